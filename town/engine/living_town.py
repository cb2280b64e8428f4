"""All of a town that lives as SimPy processes, which cannot be saved. It lasts until the next checkpoint."""

from agents.faculties import FACULTIES
from agents.institutions.affair import Affairs
from agents.mind import Mind, Surroundings
from agents.mind.faculty import equip, saved_faculties
from town.engine.body import Body
from town.engine.casting import first_places, seed_life, seed_memories, seed_ties
from town.engine.checkpoint import Checkpoint
from town.engine.clock import Process
from town.engine.introductions import introduce
from town.engine.lives import set_life
from town.engine.meetings import hold
from town.engine.outside import Outside
from town.engine.stage import Stage
from town.engine.tools import BallotBox, Board, Till, Tool
from town.engine.trade import Trade
from town.runfile.file import RunFile
from town.scenario.affairs import MeetingSpec
from town.scenario.charters import Charters, hours_of
from town.scenario.setting import Setting
from town.world.gazetteer import TownDirectory


class LivingTown:
    """It is made from `saved`, or else from the scenario. The `stage` has nobody on it yet."""

    def __init__(
        self, run: RunFile, setting: Setting, stage: Stage, minds: dict[str, Mind], saved: Checkpoint | None
    ) -> None:
        self.stage, self._setting, scenario = stage, setting, setting.scenario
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
        self.outside = Outside(stage, trade, run, setting)
        if saved:
            self._restore(saved)
        else:
            self._populate()
        self._set_going(beginning=saved is None)

    def in_meeting(self, time: int) -> bool:
        meetings = self._setting.scenario.meetings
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
        )

    def _restore(self, saved: Checkpoint) -> None:
        stage = self.stage
        stage.conversations, self._meetings_over = saved.conversations, saved.meetings_over
        stage.world.restore(saved.world)
        stage.queues.restore(saved.queues)
        if self._trade:
            self._trade.stock.holdings.update(saved.holdings)
            self._trade.stock.opened.update(saved.opened)
        for matter, dealings in saved.tools.items():
            self._tools[matter].dealings = dealings
        for name, body in self._bodies.items():
            body.restore(saved.bodies[name])
        for name, visitor in saved.visitors.items():
            self.outside.visitor(name).restore(visitor)

    def _populate(self) -> None:
        world = self.stage.world
        if self._trade:
            self._trade.begin()
        for resident in self._setting.scenario.residents:
            body = self._bodies[resident.name]
            start = world.atlas.rooms_of(resident.at)[0].address if resident.at else body.mind.persona.home
            if not body.away:
                body.appear(start, resident.tile)
            for place in first_places(resident, TownDirectory(world, self.stage.gazetteer, resident.name)):
                body.mind[Surroundings].learn(place)
            if self._trade:
                self._trade.acquaint(body.mind)
            seed_memories(body.mind, resident)
            seed_life(body.mind, self._setting, resident)
            seed_ties(body.mind, resident)

    def _set_going(self, *, beginning: bool) -> None:
        """A meeting that an upgrade broke off is held again, or lapses if its members have gone."""
        clock, charters = self.stage.clock, Charters(self._setting)
        if beginning:
            clock.env.process(introduce(clock, self._bodies))
        for body in self._bodies.values():
            clock.env.process(body.live())
            body.mind[Affairs].join(charters.affairs_of(body.mind))
            for affair in body.mind[Affairs].sides if beginning else ():
                affair.begin()
        for meeting in self._setting.scenario.meetings:
            if meeting.name not in self._meetings_over:
                clock.env.process(self._hold(meeting, charters.members[meeting.name]))

    def _hold(self, meeting: MeetingSpec, members: set[str]) -> Process[None]:
        yield from hold(self.stage, meeting, members)
        self._meetings_over.append(meeting.name)
