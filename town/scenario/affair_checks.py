"""Checks a scenario's meetings, campaigns, organisations and counters, and spells their names properly."""

from collections.abc import Iterable

from agents.core.clock import seconds
from agents.core.persona import first_name
from agents.institutions.counter import BLANKS, START
from agents.institutions.formulas import names_in
from agents.prompts.templates import blanks_in
from town.scenario.affairs import (
    CampaignSpec,
    CommitteeMeeting,
    CounterSpec,
    MeetingSpec,
    OrganisationSpec,
    StepSpec,
)
from town.scenario.events import Audience
from town.scenario.finder import Finder
from town.scenario.names import Names, name_key
from town.scenario.task_graph import whole_graph
from town.scenario.times import next_time


def check_affairs(finder: Finder) -> None:
    seen = set()
    for key, listed in finder.scenario.affairs.items():
        for i, each in enumerate(listed):
            if name_key(each.name) in seen:
                finder.refuse(f"something else is called '{each.name}'.", key, i, "name")
            seen.add(name_key(each.name))
            with finder.within(key, i):
                match each:
                    case MeetingSpec():
                        _meeting(finder, each)
                    case CampaignSpec():
                        _campaign(finder, each)
                    case OrganisationSpec():
                        _organisation(finder, each)
                    case CounterSpec():
                        _counter(finder, each)


def _meeting(finder: Finder, meeting: MeetingSpec) -> None:
    _place_and_time(finder, meeting)
    meeting.chair = finder.resident(meeting.chair, "chair")
    _people(finder, meeting.members, "members")
    meeting.options = [finder.cast.exactly(option) or option for option in meeting.options]
    keys = [option.casefold() for option in meeting.options]
    for i in (i for i, key in enumerate(keys) if key in keys[:i]):
        finder.refuse(f"'{meeting.options[i]}' is given twice.", "options", i)
    meeting.first = meeting.first and finder.find(_options(finder, [meeting]), meeting.first, "first")


def _people(finder: Finder, audience: Audience, key: str) -> None:
    finder.audience(audience, key)
    if audience.place:
        finder.refuse("these are settled at the start, and so cannot go by 'place'.", key, "place")


def _place_and_time(finder: Finder, meeting: MeetingSpec | CommitteeMeeting) -> None:
    meeting.place = finder.reachable(meeting.place, "place")
    if meeting.at < finder.scenario.start:
        finder.refuse("this is before the scenario's start.", "at")
    if meeting.until and next_time(meeting.until, seconds(meeting.at)) <= seconds(meeting.at):
        finder.refuse("this must be after 'at'.", "until")


def _options(finder: Finder, meetings: Iterable[MeetingSpec]) -> Names:
    options = [*dict.fromkeys(option for meeting in meetings for option in meeting.options)]
    candidates = {(first_name(each), each) for each in options if finder.cast.exactly(each)}
    return Names("option", options, candidates)


def _campaign(finder: Finder, campaign: CampaignSpec) -> None:
    campaign.by = finder.resident(campaign.by, "by")
    _people(finder, campaign.to, "to")
    meetings = finder.scenario.meetings
    if campaign.meeting:
        named = finder.find(Names("meeting", [each.name for each in meetings]), campaign.meeting, "meeting")
        meetings = [each for each in meetings if each.name == named]
    if campaign.vote:
        campaign.vote = finder.find(_options(finder, meetings), campaign.vote, "vote")
        holding = [each.name for each in meetings if campaign.vote in each.options]
        campaign.meeting = next(iter(holding), None)
        if holding[1:]:
            finder.refuse("several meetings have this option. Say which, with 'meeting'.", "vote")
    _span(finder, campaign)


def _span(finder: Finder, affair: CampaignSpec | OrganisationSpec) -> None:
    if affair.until and affair.until <= (affair.start or finder.scenario.start):
        finder.refuse("this must be after its start.", "until")


def _organisation(finder: Finder, spec: OrganisationSpec) -> None:
    spec.roles = {role: finder.resident(name, "roles", role) for role, name in spec.roles.items()}
    spec.board = spec.board and finder.find(finder.things, spec.board, "board")
    for i, meeting in enumerate(spec.meets):
        with finder.within("meets", i):
            _place_and_time(finder, meeting)
    if not (spec.board or spec.meets) and len(set(spec.roles.values())) > 1:
        finder.refuse("give a 'board' or 'meets', or its members may never hand anything on.")
    _span(finder, spec)
    known: dict[str, set[str]] = {}  # for each document, the fields that it carries
    for i, step in enumerate(spec.procedure):
        with finder.within("procedure", i):
            if step.document in known or any(fields & step.fields.keys() for fields in known.values()):
                finder.refuse("an earlier step has a document or a field of this name.")
            finder.among("role", (step.by, step.checked_by), spec.roles)
            finder.among("earlier document", step.needs, known, "needs")
            inherited = {field for name in step.needs for field in known.get(name, ())}
            known[step.document] = _step(finder, step, inherited)


def _step(finder: Finder, step: StepSpec, fields: set[str]) -> set[str]:
    """`fields` are those of the documents that it needs. Returns them with its own."""
    what = "field, here or in a document that this needs,"
    step.store = step.store and finder.store(step.store, "store")
    finder.among(what, (name for each in step.get.values() for name in names_in(each)), fields, "get")
    countable = any(each.thing == step.store and not each.lid for each in finder.scenario.stores)
    for name, field in step.fields.items():
        finder.among(what, names_in(field.formula or "0"), fields, "fields", name)
        if field.count and not countable:
            finder.refuse("give the step a 'store' with no lid to count in.", "fields", name)
        fields = fields | {name}
    for i, check in enumerate(step.checks):
        finder.among(what, names_in(check.rule), fields, "checks", i)
        _blanks(finder, check.otherwise, fields, "checks", i)
    _blanks(finder, step.announce, fields, "announce")
    return fields


def _counter(finder: Finder, counter: CounterSpec) -> None:
    counter.store = finder.store(counter.store, "store")
    counter.server = finder.resident(counter.server, "server")
    counter.owner = finder.cast.exactly(counter.owner) or counter.owner
    if counter.owner == counter.server:
        finder.refuse("a server cannot ask themselves. Give another, or raise 'authority'.", "owner")
    if any(each.thing == counter.store and not each.prices for each in finder.scenario.stores):
        finder.refuse("a counter's store needs 'prices'.", "store")
    graph = whole_graph(counter)
    for name, node in graph.nodes.items():
        finder.among("node", (node.next, *node.edges.values()), graph.nodes.keys() - {START}, "nodes", name)
        finder.among("intent", node.edges, graph.intents.keys() - {"chat"}, "nodes", name)
        _blanks(finder, node.say, BLANKS, "nodes", name)
        passed, following = {name}, node.next
        while following in graph.nodes and following not in passed:
            passed, following = passed | {following}, graph.nodes[following].next
        if following == name:
            finder.refuse("its 'next' leads back to it, so the server would never stop.", "nodes", name)


def _blanks(finder: Finder, text: str, known: Iterable[str], *keys: str | int) -> None:
    with finder.within(*keys):
        finder.among("blank", blanks_in(text), known)
