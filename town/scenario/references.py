"""Checks the names in a scenario against its map and cast, and gives each its proper spelling."""

from collections import defaultdict
from collections.abc import Iterable

from agents.core.clock import seconds
from agents.core.inner_life import USUAL_NEEDS
from agents.core.persona import first_name
from agents.institutions.counter import BLANKS, START
from agents.institutions.formulas import names_in
from agents.prompts.templates import blanks_in
from town.errors import nearest
from town.scenario.affairs import (
    CampaignSpec,
    CommitteeMeeting,
    CounterSpec,
    MeetingSpec,
    OrganisationSpec,
    StepSpec,
    whole_graph,
)
from town.scenario.audience import Audience
from town.scenario.benches import BenchSpec, MachineSpec
from town.scenario.economy import unobtainable
from town.scenario.event_references import resolve_event
from town.scenario.fields import Problem
from town.scenario.inner_life import NeedSpec
from town.scenario.names import Finder, Names, name_key
from town.scenario.rule_references import resolve_rules
from town.scenario.schema import FORMAT, ResidentSpec, Scenario
from town.scenario.times import next_time
from town.scenario.wordings import overridden
from town.world.atlas import Atlas, Room
from town.world.tileset import picture_of


def resolve(scenario: Scenario, atlas: Atlas, *, amended: bool = False) -> list[Problem]:
    """Corrects `scenario` in place, and lists what is wrong with it.

    In one that a run has `amended`, someone may have moved before the time that was set for it.
    """
    finder, bedrooms = Finder(scenario, atlas), _bedrooms(atlas)
    if scenario.format > FORMAT:
        finder.refuse("this file is from a newer release. Upgrade generative-town.", "format")
    if scenario.until and scenario.until <= scenario.start:
        finder.refuse("this must be after 'start'.", "until")
    for i, resident in enumerate(scenario.residents):
        with finder.within("residents", i):
            resolve_resident(finder, resident, bedrooms[resident.name])
    _needs(finder, scenario.needs, None)
    _goods(finder)
    _affairs(finder)
    for i, event in enumerate(scenario.events):
        if event.at < scenario.start:
            finder.refuse("this is before the scenario's start.", "events", i, "at")
        with finder.within("events", i):
            resolve_event(finder, event)
    if not amended:
        _comings_and_goings(finder)
    resolve_rules(finder)
    for name, override in scenario.prompts.items():
        with finder.within("prompts", name):
            overridden(name, override)
    return [*namesakes(scenario), *finder.problems, *unobtainable(scenario)]


def namesakes(scenario: Scenario) -> list[Problem]:
    problems: list[Problem] = []
    for group, key, what in (
        ("residents", "name", "residents called"),
        ("residents", "id", "residents with the id"),
        ("places", "name", "places called"),
        ("stores", "thing", "stores at"),
        ("verbs", "name", "verbs called"),
        ("rules", "name", "rules called"),
        ("actions", "name", "actions called"),
    ):
        seen = set()
        for i, name in enumerate(getattr(each, key) for each in getattr(scenario, group)):
            if name and name_key(name) in seen:
                problems.append(((group, i, key), f"there are two {what} '{name}'."))
            seen.add(name_key(name or ""))
    return problems


def _bedrooms(atlas: Atlas) -> defaultdict[str, list[Room]]:
    """By owner."""
    bedrooms = defaultdict(list)
    for room in atlas.rooms:
        for owner in room.owners if any(picture_of(each.name) == "bed" for each in room.things) else ():
            bedrooms[owner].append(room)
    return bedrooms


def resolve_resident(finder: Finder, resident: ResidentSpec, bedrooms: list[Room]) -> None:
    """A bedroom that the map gives them is their home, if they name none, or only its building."""
    resident.home = resident.home and finder.reachable(resident.home, "home")
    if owned := [room for room in bedrooms if resident.home in ("", room.building)]:
        resident.home = finder.reachable(owned[0].address, "home")
    if not resident.home:
        finder.refuse("this is required, as the map has no bedroom with them as its owner.", "home")
    resident.work = resident.work and finder.reachable(resident.work, "work")
    resident.at = resident.at and finder.reachable(resident.at, "at")
    if resident.knows:
        resident.knows = [finder.find(finder.places, at, "knows", i) for i, at in enumerate(resident.knows)]
    if resident.tile and resident.tile not in finder.mainland:
        finder.refuse("this tile is a wall, or is cut off from the town.", "tile")
    earlier: set[str | None] = set()
    for i, memory in enumerate(resident.memories):
        if memory.time and memory.time > finder.scenario.start:
            finder.refuse("this is after the scenario's start.", "memories", i, "time")
        for source in memory.sources:
            if source not in earlier:
                finder.refuse(f"no earlier memory has the id '{source}'.", "memories", i, "sources")
        earlier.add(memory.id)
    _ties(finder, resident)
    resident.follows = resident.follows and [finder.resident(each, "follows") for each in resident.follows]
    finder.routine(resident.routine_parts, resident.work)
    _needs(finder, resident.needs, resident)
    for i, goal in enumerate(resident.goals):
        goal.at = goal.at and finder.own_place(goal.at, resident.work, "goals", i, "at")
    for i, each in enumerate(resident.appointments):
        each.place = finder.own_place(each.place, resident.work, "appointments", i, "place")
        start = next_time(each.start, seconds(finder.scenario.start) - 1)
        if start < seconds(finder.scenario.start):
            finder.refuse("this is before the scenario's start.", "appointments", i, "from")
        if each.end and next_time(each.end, start) <= start:
            finder.refuse("this must be after 'from'.", "appointments", i, "to")


def _needs(finder: Finder, needs: dict[str, NeedSpec], resident: ResidentSpec | None) -> None:
    known = {*(each.name for each in USUAL_NEEDS), *(finder.scenario.needs if resident else ())}
    for name, need in needs.items():
        need.at = need.at and finder.own_place(
            need.at, resident.work if resident else None, "needs", name, "at"
        )
        if not (need.met_by or name in known):
            finder.refuse(f"a need of your own needs 'met_by'. {nearest(name, sorted(known))}", "needs", name)


def _comings_and_goings(finder: Finder) -> None:
    last: dict[str, str] = {}
    for i, event in sorted(enumerate(finder.scenario.events), key=lambda each: each[1].at):
        if name := event.move_in or event.move_away:
            if last.get(name) == event.kind:
                finder.refuse(
                    f"{name} has done this already, and has not moved since.", "events", i, event.kind
                )
            last[name] = event.kind


def _ties(finder: Finder, resident: ResidentSpec) -> None:
    given, resident.ties = resident.ties, {}
    for name, tie in given.items():
        other = finder.resident(name, "ties", name)
        if other == resident.name:
            finder.refuse(f"this ties {other} to themselves.", "ties", name)
        elif other in resident.ties:
            finder.refuse(f"{other} is given twice. Join the words, as in 'friend and boss'.", "ties", name)
        resident.ties[other] = tie


def _goods(finder: Finder) -> None:
    for i, store in enumerate(finder.scenario.stores):
        store.thing = finder.find(finder.things, store.thing, "stores", i, "thing")
        store.owner = store.owner and finder.resident(store.owner, "stores", i, "owner")
    for key in ("recipes", "verbs"):
        for i, verb in enumerate(getattr(finder.scenario, key)):
            with finder.within(key, i, "at"):
                verb.at = [thing for name in verb.at for thing in finder.things.every(name)]


def _affairs(finder: Finder) -> None:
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
                    case BenchSpec():
                        _bench(finder, each)


def _bench(finder: Finder, bench: BenchSpec) -> None:
    bench.by = finder.resident(bench.by, "by")
    bench.at = finder.find(finder.things, bench.at, "at")
    _span(finder, bench)
    for where, cause in bench.problems() if isinstance(bench, MachineSpec) else ():
        finder.refuse(cause, *where)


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


def _span(finder: Finder, affair: CampaignSpec | OrganisationSpec | BenchSpec) -> None:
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
