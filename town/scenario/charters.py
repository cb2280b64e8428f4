"""Turns a scenario's affairs into each resident's side of them. Nobody is given another's."""

from collections.abc import Callable, Iterator

from agents.core.clock import HOUR, MINUTE, seconds
from agents.core.records import Records
from agents.core.verbs import Store
from agents.core.wares import Wares
from agents.institutions import counter, procedure
from agents.institutions.affair import Affair
from agents.institutions.asked import BeingAsked
from agents.institutions.bench import Bench
from agents.institutions.campaign import Campaigning, Cause
from agents.institutions.clerk import Clerking
from agents.institutions.experiment import Experimenting
from agents.institutions.meeting import Meeting, MeetingNotice
from agents.institutions.organisation import Membership
from agents.institutions.repair import Repairing
from agents.institutions.serving import Serving
from agents.methods.arklex import Arklex
from agents.methods.mlagentbench import MlAgentBench
from agents.methods.swe_bench import SweBench
from agents.mind import Mind
from town.scenario.affairs import (
    CampaignSpec,
    CommitteeMeeting,
    CounterSpec,
    FieldSpec,
    MeetingSpec,
    OrganisationSpec,
    StepSpec,
    whole_graph,
)
from town.scenario.audience import Audience
from town.scenario.benches import BenchSpec
from town.scenario.economy import store_of
from town.scenario.setting import Setting
from town.scenario.times import next_time


class Charters:
    def __init__(self, setting: Setting) -> None:
        self._setting, scenario = setting, setting.scenario
        self.members = {
            each.name: {each.chair, *self._among(each.members, each.name)} for each in scenario.meetings
        }

    def affairs_of(self, mind: Mind, records: Callable[[], Records]) -> Iterator[Affair]:
        """Answering someone comes before the resident's own business. `records` are for a clerk."""
        me, scenario = mind.persona.name, self._setting.scenario
        backs = {each.meeting: each.vote for each in scenario.campaigns if each.by == me}
        for meeting in (each for each in scenario.meetings if me in self.members[each.name]):
            yield Meeting(mind, self._notice(meeting, me), backs.get(meeting.name))
        if scenario.campaigns:
            yield BeingAsked(mind)
        for plan in scenario.counters:
            if me == plan.owner:
                yield counter.Owning(mind, plan.name)
            shop = self._counter(plan)
            yield Serving(mind, shop, Arklex()) if me == plan.server else counter.Customer(mind, shop)
        for organisation in (each for each in scenario.organisations if me in each.roles.values()):
            yield Membership(mind, self._procedure(organisation, me))
        for campaign in (each for each in scenario.campaigns if each.by == me):
            yield Campaigning(mind, self._cause(campaign))
        if mind.method_with("look_up"):
            yield Clerking(mind, records)
        for machine in (each for each in scenario.machines if each.by == me):
            bench = self._bench(machine, machine.steps, machine.minutes)
            yield Repairing(mind, bench, machine.complaint, machine.needs, machine.repairs, SweBench())
        for recipe in (each for each in scenario.experiments if each.by == me):
            levels = {name: each.levels for name, each in recipe.settings.items()}
            usual = {name: each.usual for name, each in recipe.settings.items()}
            bench = self._bench(recipe, recipe.tries, recipe.minutes)
            yield Experimenting(mind, bench, levels, usual, MlAgentBench())

    @property
    def _wares(self) -> Wares:
        assert self._setting.economy
        return self._setting.economy.wares

    def _among(self, audience: Audience, label: str) -> list[str]:
        dice = f"{self._setting.scenario.seed}|{audience.draw or label}"
        return audience.among(self._setting.covariates, lambda *_: True, dice)

    def _store(self, thing: str) -> Store:
        return next(
            store_of(each, self._wares) for each in self._setting.scenario.stores if each.thing == thing
        )

    def _notice(self, plan: MeetingSpec, me: str) -> MeetingNotice:
        members, place = frozenset(self.members[plan.name]), self._setting.place(plan.place, me)
        start, end = hours_of(plan)
        return MeetingNotice(
            plan.name, plan.question, tuple(plan.options), members, place, start, end, plan.ballot, plan.first
        )

    def _cause(self, plan: CampaignSpec) -> Cause:
        setting = self._setting
        rivals = {
            each.by for each in setting.scenario.campaigns if plan.meeting and each.meeting == plan.meeting
        }
        people = frozenset(self._among(plan.to, plan.name)) - {plan.by, *rivals}
        return Cause(
            plan.name,
            plan.coins,
            plan.vote,
            plan.meeting,
            tuple(plan.points),
            plan.appeals,
            people,
            *self._span(plan),
        )

    def _bench(self, plan: BenchSpec, steps: int, minutes: int) -> Bench:
        room, _, thing = plan.at.rpartition(":")
        place = self._setting.place(room, plan.by)
        return Bench(plan.name, place, thing, steps, minutes * MINUTE, *self._span(plan))

    def _span(self, plan: CampaignSpec | OrganisationSpec | BenchSpec) -> tuple[int, int]:
        setting = self._setting
        start = seconds(plan.start) if plan.start else setting.start
        return start, seconds(plan.until) if plan.until else setting.until

    def _procedure(self, plan: OrganisationSpec, me: str) -> procedure.Procedure:
        things = [thing for thing in (plan.board, *(step.store for step in plan.procedure)) if thing]
        places = tuple(self._setting.place(thing.rpartition(":")[0], me) for thing in things)
        meetings = tuple((self._setting.place(each.place, me), *hours_of(each)) for each in plan.meets)
        steps = tuple(self._step(step, plan.roles) for step in plan.procedure)
        return procedure.Procedure(plan.name, steps, *self._span(plan), places, plan.board, meetings)

    def _step(self, plan: StepSpec, roles: dict[str, str]) -> procedure.ProcedureStep:
        return procedure.ProcedureStep(
            document=plan.document,
            author=roles[plan.by],
            needs=tuple(plan.needs),
            fields=tuple(self._field(*each) for each in plan.fields.items()),
            checks=tuple(procedure.DocumentCheck(each.rule, each.otherwise) for each in plan.checks),
            checker=roles.get(plan.checked_by or ""),
            get={self._wares.item(name) or name: count for name, count in plan.get.items()},
            store=self._store(plan.store) if plan.store else None,
            announce=plan.announce,
        )

    def _field(self, name: str, plan: FieldSpec) -> procedure.Field:
        choices, item = {each.name: each.worth for each in plan.choices}, self._wares.item(plan.count or "")
        return procedure.Field(name, plan.ask, choices, plan.first, plan.formula or "", item or "")

    def _counter(self, plan: CounterSpec) -> counter.Counter:
        graph, store = whole_graph(plan), self._store(plan.store)
        nodes = {
            name: counter.CounterNode(n.say, bool(n.needs), n.do, n.next, n.edges)
            for name, n in graph.nodes.items()
        }
        place = self._setting.place(store.place, "")  # with its hours for the public
        intents = {name: tuple(examples) for name, examples in graph.intents.items()}
        return counter.Counter(
            plan.name, store, place, plan.server, plan.owner, plan.authority, nodes, intents
        )


def hours_of(meeting: MeetingSpec | CommitteeMeeting) -> tuple[int, int]:
    start = seconds(meeting.at)
    return start, next_time(meeting.until, start) if meeting.until else start + HOUR
