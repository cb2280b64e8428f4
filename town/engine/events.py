"""Carries out a scenario's events."""

from agents.cognition.perception import take_in
from agents.core.clock import iso
from agents.core.places import lies_in
from agents.errands.agenda import Agenda
from agents.errands.beliefs import Beliefs
from agents.institutions.affair import Affairs
from agents.institutions.counter import Customer
from agents.mind import Surroundings
from town.engine.lives import change_life
from town.engine.posting import Posting
from town.engine.stage import Inhabitant, Stage
from town.engine.trade import Trade
from town.runfile.editions import FIRST_EDITION, edition_at
from town.runfile.file import RunFile
from town.scenario.economy import errand_of
from town.scenario.events import Audience, Broadcast, Notice, Order, draws_of
from town.scenario.setting import Setting


class Events:
    def __init__(self, stage: Stage, trade: Trade | None, setting: Setting, run: RunFile) -> None:
        self._stage, self._trade, self._setting, events = stage, trade, setting, setting.scenario.events
        # The first edition drew by an event's number, and a run that it began goes on with the same people.
        by_number = edition_at(run, setting.start) == FIRST_EDITION
        self._draws = list(map(str, range(len(events)))) if by_number else draws_of(events)

    def carry_out(self, number: int) -> None:
        """The table `inputs` gets a row for each resident whom it is aimed at."""
        stage, event = self._stage, self._setting.scenario.events[number]
        if event.whose_life:
            self._record(number, event.whose_life, change_life(stage, self._setting, event))
        if event.change:
            place, _, thing = event.change.thing.rpartition(":")
            stage.change(place, thing, event.change.state, None)
            self._record(number, event.change.thing, event.change.state)
        if event.whisper:
            for name in self._aimed_at(event.whisper.to, number):
                stage.bodies[name].whisper(event.whisper.text)
                self._record(number, name, event.whisper.text)
        if message := event.broadcast or event.notice:
            posting = Posting.of(message, self._as_source(message))
            for name in self._aimed_at(message.to, number):
                if name != message.source:
                    stage.bodies[name].post(posting)
                    self._record(number, name, message.as_read, posting.announcement.memory)
        if event.errand:
            for name in self._aimed_at(event.errand.to, number):
                if name != event.errand.person:
                    self._record(number, name, self._send(stage.bodies[name], event.errand, event.lasts))
        if request := event.request:
            for body in (stage.bodies[name] for name in self._aimed_at(request.to, number)):
                for affair in (
                    a for a in body.mind[Affairs].sides if isinstance(a, Customer) and a.matter == request.at
                ):
                    affair.wish(request.says)
                    body.nudge()
                    self._record(number, body.name, " ".join(request.says))
        if event.move and self._trade:
            wares, move = self._trade.economy.wares, event.move
            self._trade.ship("move", goods := wares.spelt(move.goods), move.giver, move.to)
            self._record(number, move.giver or move.to or "", wares.listed(goods))
        if event.shut:
            self._shut(event.shut.place, until := stage.clock.now + event.lasts)
            self._record(number, event.shut.place, iso(until))

    def _shut(self, place: str, until: int) -> None:
        world = self._stage.world
        for room in world.atlas.rooms_of(place):
            world.shut[room.address] = max(until, world.shut.get(room.address, until))
            self._stage.catch_eyes(world.occupants(room.address))

    def _send(self, body: Inhabitant, order: Order, lasts: int) -> str:
        """Whoever is sent is told where to take the goods."""
        mind, world, trade = body.mind, self._stage.world, self._trade
        assert trade
        errand = errand_of(order, mind.now, mind.now + lasts, trade.economy.wares, world.atlas)
        if errand.place:
            room = world.atlas.by_address[errand.place]
            mind[Surroundings].learn(world.access.place(room, body.name, seen=False))
        if order.into:
            mind[Beliefs].learn_of(trade.stock.stores[order.into])
        body.nudge()
        return mind[Agenda].take_on(errand).text

    def _aimed_at(self, audience: Audience, number: int) -> list[str]:
        world, setting = self._stage.world, self._setting
        now, cast = self._stage.clock.now, setting.covariates
        return audience.among(
            {name: own for name, own in cast.items() if setting.is_present(name, now + 1)}
            if setting.changes
            else cast,
            lambda name, place: lies_in(world.place_of(name), place),
            f"{self._stage.dispatcher.segment.seed}|{audience.draw or self._draws[number]}",
        )

    def _as_source(self, message: Broadcast | Notice) -> int:
        """A memory of the source's own, so that news can be traced to it."""
        stage = self._stage
        if body := stage.bodies.get(message.source):
            body.nudge()
            return take_in(body.mind, message.as_read, "whisper").id
        return stage.source(message.source, message.as_read)

    def _record(self, number: int, target: str, text: str, source: int | None = None) -> None:
        kind = self._setting.scenario.events[number].kind
        self._stage.story.add("inputs", iso(self._stage.clock.now), kind, target, text, 0, number + 1, source)
