"""All of a town that lives as SimPy processes, which cannot be saved. It lasts until the next checkpoint."""

from collections.abc import Callable

from agents.faculties import FACULTIES
from agents.institutions.affair import Affairs
from agents.mind import Mind, Surroundings
from agents.mind.faculty import equip, saved_faculties
from town.engine.body import Body
from town.engine.casting import first_places, seed_life, seed_memories, seed_ties
from town.engine.checkpoint import Checkpoint
from town.engine.clock import Process
from town.engine.failures import blamed_on
from town.engine.introductions import introduce
from town.engine.lives import set_life
from town.engine.mechanics import Mechanics, SavedMechanics
from town.engine.meetings import hold
from town.engine.outside import Outside
from town.engine.stage import Stage
from town.engine.tools import BallotBox, Board, Till, Tool
from town.engine.trade import Trade
from town.runfile.amendments import PROGRAM, Sent
from town.runfile.editions import FIRST_EDITION, edition_at
from town.runfile.file import RunFile
from town.runfile.records.querying import RunRecords
from town.scenario.affairs import MeetingSpec
from town.scenario.charters import Charters, hours_of
from town.scenario.events import Event
from town.scenario.functions import Functions
from town.scenario.schema import ResidentSpec
from town.world.gazetteer import TownDirectory


class LivingTown:
    """It is made from `saved`, or else from the scenario. The `stage` has nobody on it yet.

    `new_mind` makes the mind of someone whom a program adds.
    """

    def __init__(
        self,
        run: RunFile,
        stage: Stage,
        minds: dict[str, Mind],
        saved: Checkpoint | None,
        functions: Functions,
        new_mind: Callable[[ResidentSpec], Mind],
    ) -> None:
        self.stage, self._new_mind, setting, scenario = stage, new_mind, stage.setting, stage.setting.scenario
        self._run = run
        self._trade = trade = Trade(stage, scenario, setting.economy) if setting.economy else None
        self._tools: dict[str, Tool] = {
            e.name: BallotBox(stage, e.name, e.options) for e in scenario.meetings
        }
        self._tools |= {each.name: Board(stage, each.name) for each in scenario.organisations}
        self._tools |= {
            each.name: Till(stage, each.name, trade, each.store) for each in scenario.counters if trade
        }
        self._bodies = {name: Body(stage, trade, minds[name], rank) for rank, name in enumerate(minds)}
        self._meetings_over = [each.name for each in scenario.meetings if hours_of(each)[1] <= setting.start]
        stage.tools.update(self._tools)
        stage.bodies.update(self._bodies)
        stage.people.update(self._bodies)
        for name, body in self._bodies.items():
            equip(body.mind, FACULTIES, saved.minds[name] if saved else {})
        for resident in (each for each in scenario.residents if each.name in setting.changes):
            set_life(minds[resident.name], setting, resident, stage.clock.now)
            self._bodies[resident.name].away = not setting.is_present(resident.name, stage.clock.now)
        by_number = edition_at(run, setting.start) == FIRST_EDITION
        own = saved.mechanics if saved else SavedMechanics()
        stage.mechanics = self._mechanics = Mechanics(stage, trade, self._bodies, functions, own, by_number)
        self.outside = Outside(stage, trade, run, self._mechanics.events, self._take)
        if saved:
            self._restore(saved)
        else:
            self._populate()
        self._set_going(beginning=saved is None)

    def in_meeting(self, time: int) -> bool:
        meetings = self.stage.setting.scenario.meetings
        return any(hours_of(each)[0] < time and each.name not in self._meetings_over for each in meetings)

    def save(self, *, complete: bool) -> Checkpoint:
        """It changes nothing. Conversations and thoughts that are under way are left out."""
        stock = self._trade and self._trade.stock
        return Checkpoint(
            {name: saved_faculties(body.mind) for name, body in self._bodies.items()},
            {name: body.save() for name, body in self._bodies.items()},
            {name: visitor.save() for name, visitor in self.outside.visitors.items()},
            self.stage.world.save(),
            self.stage.queues.save(),
            dict(stock.holdings) if stock else {},
            {name: stores for name, stores in stock.opened.items() if stores} if stock else {},
            {matter: tool.dealings for matter, tool in self._tools.items()},
            self._meetings_over,
            self.stage.conversations,
            complete,
            self._mechanics.save(),
        )

    def _restore(self, saved: Checkpoint) -> None:
        stage = self.stage
        stage.conversations, self._meetings_over = saved.conversations, saved.meetings_over
        stage.world.restore(saved.world)
        stage.queues.restore(saved.queues)
        self._mechanics.values.restore(saved.mechanics.values)
        if self._trade:
            self._trade.stock.holdings.update(saved.holdings)
            self._trade.stock.opened.update(saved.opened)
        for matter, dealings in saved.tools.items():
            self._tools[matter].dealings = dealings
        for name, body in self._bodies.items():
            body.restore(saved.bodies[name])
        for name, visitor in saved.visitors.items():
            self.outside.visitor(name).restore(visitor)
        if not saved.world.tiles.keys() <= stage.people.keys():
            raise ValueError("someone on the map is neither a resident nor a visitor")

    def _populate(self) -> None:
        world = self.stage.world
        if self._trade:
            self._trade.begin()
        for resident in self.stage.setting.scenario.residents:
            body = self._bodies[resident.name]
            start = world.atlas.rooms_of(resident.at)[0].address if resident.at else body.mind.persona.home
            if not body.away:
                body.appear(start, resident.tile)
            self._seed(body.mind, resident)
        self._mechanics.values.begin()

    def _seed(self, mind: Mind, resident: ResidentSpec) -> None:
        for place in first_places(
            resident, TownDirectory(self.stage.world, self.stage.gazetteer, resident.name)
        ):
            mind[Surroundings].learn(place)
        if self._trade:
            self._trade.acquaint(mind)
        seed_memories(mind, resident)
        seed_life(mind, self.stage.setting, resident)
        seed_ties(mind, resident)

    def _take(self, sent: Sent) -> None:
        draw = f"{PROGRAM}|{self.stage.story.next_id('sent_events')}"
        with blamed_on(self.stage, f"program's {sent.event.kind}"):
            if sent.newcomer:
                self._add(sent.event, sent.newcomer)
            self._mechanics.events.send(
                sent.event, PROGRAM, self._mechanics.values.scope(draw), draw, sent.newcomer
            )

    def _add(self, event: Event, resident: ResidentSpec) -> None:
        """They are out of town until `event` is carried out."""
        stage, name = self.stage, resident.name
        stage.setting = stage.setting.amended([event], [resident])
        stage.world.access = stage.setting.access_at(stage.clock.now + 1)
        stage.gazetteer.introduce(name)
        stage.story.introduce(name)
        equip(mind := self._new_mind(resident), FACULTIES, {})
        body = Body(stage, self._trade, mind, len(stage.people))
        self._bodies[name] = stage.bodies[name] = stage.people[name] = body
        body.away = True
        if self._trade:
            self._trade.equip(resident)
        self._seed(mind, resident)
        self._mechanics.values.begin(name)
        mind[Affairs].join(Charters(stage.setting.first).affairs_of(mind, self._records))
        stage.clock.env.process(body.live())

    def _set_going(self, *, beginning: bool) -> None:
        """A meeting that an upgrade broke off is held again, or lapses if its members have gone."""
        clock, charters = self.stage.clock, Charters(self.stage.setting.first)
        if beginning:
            clock.env.process(introduce(clock, self._bodies))
        for body in self._bodies.values():
            clock.env.process(body.live())
            body.mind[Affairs].join(charters.affairs_of(body.mind, self._records))
            for affair in body.mind[Affairs].sides if beginning else ():
                affair.begin()
        for meeting in self.stage.setting.scenario.meetings:
            if meeting.name not in self._meetings_over:
                clock.env.process(self._hold(meeting, charters.members[meeting.name]))

    def _records(self) -> RunRecords:
        """Through the last second, which is written already, and the same in a replay."""
        return RunRecords(self._run, self.stage.setting, self.stage.clock.now - 1, public=True)

    def _hold(self, meeting: MeetingSpec, members: set[str]) -> Process[None]:
        yield from hold(self.stage, meeting, members)
        self._meetings_over.append(meeting.name)
