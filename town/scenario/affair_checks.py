"""Checks a scenario's meetings, campaigns, organisations and counters, and spells their names properly."""

from collections.abc import Iterable

from agents.core.clock import seconds
from agents.core.persona import first_name
from agents.institutions.counter import BLANKS, START
from agents.institutions.formulas import names_in
from agents.prompts.blanks import blanks_in
from town.errors import nearest
from town.scenario.affairs import (
    CampaignSpec,
    CommitteeMeeting,
    CounterSpec,
    MeetingSpec,
    OrganisationSpec,
    StepSpec,
)
from town.scenario.events import Audience
from town.scenario.fields import Location
from town.scenario.finder import Finder
from town.scenario.names import Names, name_key
from town.scenario.task_graph import whole_graph
from town.scenario.times import next_time


def check_affairs(finder: Finder) -> None:
    seen = set()
    for key, listed in finder.scenario.affairs.items():
        for i, each in enumerate(listed):
            if name_key(each.name) in seen:
                finder.problems.append(((key, i, "name"), f"something else is called '{each.name}'."))
            seen.add(name_key(each.name))
            match each:
                case MeetingSpec():
                    _meeting(finder, each, (key, i))
                case CampaignSpec():
                    _campaign(finder, each, (key, i))
                case OrganisationSpec():
                    _organisation(finder, each, (key, i))
                case CounterSpec():
                    _counter(finder, each, (key, i))


def _meeting(finder: Finder, meeting: MeetingSpec, where: Location) -> None:
    _control(finder, meeting, where)
    meeting.chair = finder.find(finder.cast, meeting.chair, (*where, "chair"))
    _people(finder, meeting.members, (*where, "members"))
    meeting.options = [finder.cast.exactly(option) or option for option in meeting.options]
    keys = [option.casefold() for option in meeting.options]
    for i in (i for i, key in enumerate(keys) if key in keys[:i]):
        finder.problems.append(((*where, "options", i), f"'{meeting.options[i]}' is given twice."))
    meeting.first = meeting.first and finder.find(
        _options(finder, [meeting]), meeting.first, (*where, "first")
    )


def _people(finder: Finder, audience: Audience, where: Location) -> None:
    finder.audience(audience, where)
    if audience.place:
        finder.problems.append(
            ((*where, "place"), "these are settled at the start, and so cannot go by 'place'.")
        )


def _control(finder: Finder, meeting: MeetingSpec | CommitteeMeeting, where: Location) -> None:
    meeting.place = finder.reachable(meeting.place, (*where, "place"))
    if meeting.at < finder.scenario.start:
        finder.problems.append(((*where, "at"), "this is before the scenario's start."))
    if meeting.until and next_time(meeting.until, seconds(meeting.at)) <= seconds(meeting.at):
        finder.problems.append(((*where, "until"), "this must be after 'at'."))


def _options(finder: Finder, meetings: Iterable[MeetingSpec]) -> Names:
    options = [*dict.fromkeys(option for meeting in meetings for option in meeting.options)]
    return Names(
        "option", options, {(first_name(each), each) for each in options if finder.cast.exactly(each)}
    )


def _campaign(finder: Finder, campaign: CampaignSpec, where: Location) -> None:
    campaign.by = finder.find(finder.cast, campaign.by, (*where, "by"))
    _people(finder, campaign.to, (*where, "to"))
    meetings = finder.scenario.meetings
    if campaign.meeting:
        named = finder.find(
            Names("meeting", [each.name for each in meetings]), campaign.meeting, (*where, "meeting")
        )
        meetings = [each for each in meetings if each.name == named]
    if campaign.vote:
        campaign.vote = finder.find(_options(finder, meetings), campaign.vote, (*where, "vote"))
        holding = [each.name for each in meetings if campaign.vote in each.options]
        campaign.meeting = next(iter(holding), None)
        if holding[1:]:
            finder.problems.append(
                ((*where, "vote"), "several meetings have this option. Say which, with 'meeting'.")
            )
    _span(finder, campaign, where)


def _span(finder: Finder, affair: CampaignSpec | OrganisationSpec, where: Location) -> None:
    if affair.until and affair.until <= (affair.start or finder.scenario.start):
        finder.problems.append(((*where, "until"), "this must be after its start."))


def _organisation(finder: Finder, plan: OrganisationSpec, where: Location) -> None:
    plan.roles = {
        role: finder.find(finder.cast, name, (*where, "roles", role)) for role, name in plan.roles.items()
    }
    plan.board = plan.board and finder.find(finder.things, plan.board, (*where, "board"))
    for i, meeting in enumerate(plan.meets):
        _control(finder, meeting, (*where, "meets", i))
    if not (plan.board or plan.meets) and len(set(plan.roles.values())) > 1:
        finder.problems.append(
            (where, "give a 'board' or 'meets', or its members may never hand anything on.")
        )
    _span(finder, plan, where)
    known: dict[str, set[str]] = {}  # for each document, the fields that it carries
    for i, step in enumerate(plan.procedure):
        own = (*where, "procedure", i)
        taken = {name for fields in known.values() for name in fields}
        if step.document in known or taken & step.fields.keys():
            finder.problems.append((own, "an earlier step has a document or a field of this name."))
        _among(finder, "role", filter(None, (step.by, step.checked_by)), plan.roles, own)
        _among(finder, "earlier document", step.needs, known, (*own, "needs"))
        known[step.document] = _step(
            finder, step, {f for name in step.needs for f in known.get(name, ())}, own
        )


def _step(finder: Finder, step: StepSpec, fields: set[str], where: Location) -> set[str]:
    what = "field, here or in a document that this needs,"
    step.store = step.store and finder.store(step.store, (*where, "store"))
    _among(
        finder, what, (name for each in step.get.values() for name in names_in(each)), fields, (*where, "get")
    )
    for name, field in step.fields.items():
        _among(finder, what, names_in(field.formula or "0"), fields, (*where, "fields", name))
        if field.count and not any(
            each.thing == step.store and not each.lid for each in finder.scenario.stores
        ):
            finder.problems.append(
                ((*where, "fields", name), "give the step a 'store' with no lid to count in.")
            )
        fields = fields | {name}
    for i, check in enumerate(step.checks):
        _among(finder, what, names_in(check.rule), fields, (*where, "checks", i))
        _blanks(finder, check.otherwise, fields, (*where, "checks", i))
    _blanks(finder, step.announce, fields, (*where, "announce"))
    return fields


def _counter(finder: Finder, counter: CounterSpec, where: Location) -> None:
    counter.store = finder.store(counter.store, (*where, "store"))
    counter.server = finder.find(finder.cast, counter.server, (*where, "server"))
    counter.owner = finder.cast.exactly(counter.owner) or counter.owner
    if counter.owner == counter.server:
        finder.problems.append(
            ((*where, "owner"), "a server cannot ask themselves. Give another, or raise 'authority'.")
        )
    if any(each.thing == counter.store and not each.prices for each in finder.scenario.stores):
        finder.problems.append(((*where, "store"), "a counter's store needs 'prices'."))
    graph = whole_graph(counter)
    for name, node in graph.nodes.items():
        own = (*where, "nodes", name)
        _among(
            finder, "node", filter(None, (node.next, *node.edges.values())), graph.nodes.keys() - {START}, own
        )
        _among(finder, "intent", node.edges, graph.intents.keys() - {"chat"}, own)
        _blanks(finder, node.say, BLANKS, own)
        passed, following = {name}, node.next
        while following in graph.nodes and following not in passed:
            passed, following = passed | {following}, graph.nodes[following].next
        if following == name:
            finder.problems.append((own, "its 'next' leads back to it, so the server would never stop."))


def _blanks(finder: Finder, text: str, known: Iterable[str], where: Location) -> None:
    try:
        _among(finder, "blank", blanks_in(text), known, where)
    except ValueError as error:
        finder.problems.append((where, str(error)))


def _among(finder: Finder, kind: str, names: Iterable[str], known: Iterable[str], where: Location) -> None:
    valid = sorted(known)
    for name in (name for name in names if name not in valid):
        finder.problems.append((where, f"there is no {kind} called '{name}'. {nearest(name, valid)}"))
