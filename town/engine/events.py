"""Carries out events, whether the scenario has scheduled them, or a rule or a program has sent them."""

from collections.abc import Callable
from dataclasses import replace

from agents.cognition.perception import take_in
from agents.core.clock import iso
from agents.core.places import lies_in
from agents.core.wares import Goods
from agents.errands.agenda import Agenda
from agents.errands.beliefs import Beliefs
from agents.institutions.affair import Affairs
from agents.institutions.counter import Customer
from agents.mind import Surroundings
from town.engine.failures import blamed_on
from town.engine.lives import change_life
from town.engine.media import Media
from town.engine.posting import Posting
from town.engine.stage import Inhabitant, Stage
from town.engine.trade import Trade
from town.engine.values import Values
from town.runfile.amendments import PROGRAM, as_stored
from town.scenario.audience import Audience
from town.scenario.economy import errand_of
from town.scenario.events import Broadcast, Event, Notice, Order, Post, draws_of
from town.scenario.names import Finder
from town.scenario.schema import ResidentSpec
from town.scenario.scope import Holder, Scope


class Events:
    """`put` begins a decision or a survey. `by_number` is for a run that the first edition began, which drew
    people by an event's number.
    """

    def __init__(
        self,
        stage: Stage,
        trade: Trade | None,
        values: Values,
        media: Media,
        put: Callable[[Event, list[str]], None],
        by_number: bool,
    ) -> None:
        self._stage, self._trade, self._values, self._media, self._put = stage, trade, values, media, put
        self._scheduled = events = stage.setting.first.scenario.events
        self._draws = list(map(str, range(len(events)))) if by_number else draws_of(events)
        self._finder: Finder | None = None

    @property
    def finder(self) -> Finder:
        """For the names in an event that is made up during the run."""
        scenario = self._stage.setting.scenario
        if not self._finder or len(self._finder.scenario.residents) != len(scenario.residents):
            self._finder = Finder(scenario, self._stage.setting.atlas)
        return self._finder

    def carry_out(self, number: int) -> None:
        """One of the scenario's own."""
        with blamed_on(self._stage, "events", number):
            draw = self._draws[number]
            self._apply(
                self._scheduled[number], f"event {number + 1}", self._values.scope(draw), draw, number + 1
            )

    def send(
        self, event: Event, sender: str, scope: Scope, draw: str, newcomer: ResidentSpec | None = None
    ) -> int:
        """One from a rule or a program. Returns how many residents it reached. Raises ValueError.

        Nothing comes of moving someone who has moved already.
        """
        stage = self._stage
        if (
            not newcomer
            and (mover := event.move_in or event.move_away)
            and stage.bodies[mover].away != bool(event.move_in)
        ):
            return 0
        if sender == PROGRAM or not event.set:  # a change of value has a row of its own
            stage.story.add("sent_events", iso(stage.clock.now), sender, *as_stored(event, newcomer))
        if event.whose_life and not newcomer:
            stage.setting = stage.setting.amended([event], [])
        return self._apply(event, sender, scope, draw, None)

    def _apply(self, event: Event, cause: str, scope: Scope, draw: str, number: int | None) -> int:
        """The table `inputs` gets a row for each resident whom it is aimed at."""
        stage, names = self._stage, self._aimed_at(event.audience, draw) if event.audience else []

        def record(target: str, text: str, source: int | None = None) -> None:
            stage.story.add("inputs", iso(stage.clock.now), event.kind, target, text, 0, number, source)

        if event.set:
            self._set(event, cause, scope, draw)
        if event.decide or event.survey:
            self._put(event, names)
        if event.whose_life:
            record(event.whose_life, change_life(stage, event))
        if event.change:
            place, _, thing = event.change.thing.rpartition(":")
            stage.change(place, thing, event.change.state, None)
            record(event.change.thing, event.change.state)
        if event.whisper:
            for name in names:
                stage.bodies[name].whisper(event.whisper.text)
                record(name, event.whisper.text)
        if message := event.broadcast or event.notice:
            posting = Posting.of(message, self._as_source(message))
            for name in (each for each in names if each != message.source):
                stage.bodies[name].post(posting)
                record(name, message.as_read, posting.announcement.memory)
        if event.post:
            self._media.publish(event.post.source, event.post.text, source := self._as_source(event.post))
            record(event.post.source, event.post.text, source)
        if event.errand:
            for name in (each for each in names if each != event.errand.person):
                record(name, self._send(stage.bodies[name], event.errand, event.lasts))
        if request := event.request:
            for body in map(stage.bodies.__getitem__, names):
                for affair in (
                    a for a in body.mind[Affairs].sides if isinstance(a, Customer) and a.matter == request.at
                ):
                    affair.wish(request.says)
                    body.nudge()
                    record(body.name, " ".join(request.says))
        if move := event.move:
            goods = self._known(move.goods)
            assert self._trade
            self._trade.ship("move", goods, move.giver, move.to)
            record(move.giver or move.to or "", self._trade.economy.wares.listed(goods))
        if event.shut:
            self._shut(event.shut.place, until := stage.clock.now + event.lasts)
            record(event.shut.place, iso(until))
        return len(names) + bool(event.post or event.whose_life)

    def _set(self, event: Event, cause: str, scope: Scope, draw: str) -> None:
        """With `for`, each of those stands in turn as `me`, or as `place`."""
        values, scopes = self._values, [scope := replace(scope, dice=f"{scope.dice}|{draw}")]
        if holders := event.holders:
            of_places = {values.specs[key].of for key in event.set or () if key in values.specs} - {
                "world"
            } == {"places"}
            names = holders.people or [*values.buildings] if of_places else self._aimed_at(holders, draw)
            scopes = [scope.about(name, is_place=of_places) for name in names]
        for each in scopes:
            for key, expression in (event.set or {}).items():
                owner, _, name = key.rpartition(".")
                holder = each.value_of(owner) if owner else None
                if owner and (
                    not isinstance(holder, Holder)
                    or values.specs[name].of != ("places" if holder.is_place else "residents")
                ):
                    raise ValueError(f"{owner} has no '{name}'.")
                values.set(
                    name, str(holder) if owner else each.holder_of(name), each.value_of(expression), cause
                )

    def _known(self, goods: Goods) -> Goods:
        wares = self._trade and self._trade.economy.wares
        for name in (name for name in goods if not (wares and wares.item(name))):
            raise ValueError(f"this town has no goods called '{name}'.")
        return wares.spelt(goods) if wares else {}

    def _shut(self, place: str, until: int) -> None:
        world = self._stage.world
        for room in world.atlas.rooms_of(place):
            world.shut[room.address] = max(until, world.shut.get(room.address, until))
            self._stage.catch_eyes(world.occupants(room.address))

    def _send(self, body: Inhabitant, order: Order, lasts: int) -> str:
        """Whoever is sent is told where to take the goods."""
        mind, world, trade = body.mind, self._stage.world, self._trade
        self._known(order.get)
        assert trade
        errand = errand_of(order, mind.now, mind.now + lasts, trade.economy.wares, world.atlas)
        if errand.place:
            room = world.atlas.by_address[errand.place]
            mind[Surroundings].learn(world.access.place(room, body.name, seen=False))
        if order.into:
            mind[Beliefs].learn_of(trade.stock.stores[order.into])
        body.nudge()
        return mind[Agenda].take_on(errand).text

    def _aimed_at(self, audience: Audience, draw: str) -> list[str]:
        stage = self._stage
        cast, bodies = stage.setting.covariates, stage.bodies
        named = (
            sorted({*audience.people} & bodies.keys(), key=lambda name: bodies[name].rank)
            if audience.people
            else cast
        )
        return audience.among(
            {name: cast[name] for name in named if stage.setting.is_present(name, stage.clock.now + 1)},
            lambda name, place: lies_in(stage.world.place_of(name), place),
            f"{stage.dispatcher.segment.seed}|{audience.draw or draw}",
        )

    def _as_source(self, message: Broadcast | Notice | Post) -> int:
        """A memory of the source's own, so that news can be traced to it."""
        stage = self._stage
        if body := stage.bodies.get(message.source):
            body.nudge()
            return take_in(body.mind, message.as_read, "whisper").id
        return stage.source(message.source, message.as_read)
