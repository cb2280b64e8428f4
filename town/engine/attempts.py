"""Has a referee rule on what a resident tries, and lets those who are there see what comes of it."""

from collections.abc import Iterator

from agents.core.percepts import Claim
from agents.core.persona import first_name
from agents.core.places import building_of
from agents.institutions.referee import Referee, Ruling
from agents.language.grammar import name_as_i
from agents.mind import News, Ties
from agents.planning.choosing import pick
from agents.prompts import actions as prompts
from town.engine.clock import Process
from town.engine.occurrences import action_done
from town.engine.stage import Inhabitant, Stage
from town.engine.thinking import Thinker
from town.engine.trade import Trade
from town.engine.values import Values
from town.runfile.calls import REFEREE

MOST_PEOPLE = 8  # of those in sight, whom the referee is told of


class Attempts:
    """An attempt can change a thing and what people remember. Goods and values change only by rules."""

    def __init__(self, stage: Stage, trade: Trade | None, values: Values) -> None:
        self._stage, self._trade, self._values = stage, trade, values

    def rule_on(self, body: Inhabitant, action: str) -> Process[None]:
        stage, mind, place = self._stage, body.mind, self._stage.world.place_of(body.name)
        thinker, named = Thinker(mind, body.rank, stage, REFEREE), mind.others_in(action)
        near = [each.name for each in stage.in_order(stage.world.in_sight(body.name))]
        near = sorted(near, key=lambda name: name not in named)[:MOST_PEOPLE]
        referee = Referee(mind.book, action, " ".join(self._facts(body, place, near)))
        needed = yield from thinker.think(referee.needed([*dict.fromkeys((*named, *near))]))
        for name in needed:
            if not (name in near and (yield from self._goes_along(name, body, action))):
                note = mind.book.note(
                    "refused" if name in near else "tried", other=body.name, action=action, refuser=name
                )
                return self._conclude(body, action, place, Ruling(False, note))
        room = stage.world.atlas.by_address.get(place)
        things = [each.name for each in room.things] if room else []
        ruling = yield from thinker.think(
            referee.rule(things, lambda text: bool({*mind.others_in(text)} - {*needed, *named}))
        )
        self._conclude(body, action, place, ruling)

    def _facts(self, body: Inhabitant, place: str, near: list[str]) -> Iterator[str]:
        stage, book = self._stage, body.mind.book
        yield book.phrase(prompts.FACTS["place"], room=place.rpartition(":")[2], place=building_of(place))
        for thing in room.things if (room := stage.world.atlas.by_address.get(place)) else ():
            yield book.phrase(
                prompts.FACTS["thing"], thing=thing.name, state=stage.world.states[place, thing.name]
            )
        for name in near:
            yield book.phrase(
                prompts.FACTS["person"], other=name, doing=stage.people[name].appearance().doing
            )
        if not near:
            yield book.phrase(prompts.FACTS["alone"])
        if self._trade and (goods := self._trade.stock.held_by(body.name)):
            yield book.phrase(
                prompts.FACTS["goods"], other=body.name, goods=self._trade.economy.wares.listed(goods)
            )
        yield from (each.text for each in self._values.seen_by(body.name, near))
        yield from body.mind.book.statements[:1]

    def _goes_along(self, name: str, asker: Inhabitant, action: str) -> Process[bool]:
        """It is for their own mind to say. A sleeper or a visitor cannot be asked, and so does not."""
        if (body := self._stage.bodies.get(name)) is None or body.asleep:
            return False
        mind = body.mind
        yes, no = (mind.book.phrase(each) for each in (prompts.TAKE_PART, prompts.STAY_OUT))
        question = mind.book.phrase(prompts.ASKED_ALONG, other=asker.name, action=action)
        thought = pick(mind, question, {yes: asker.name, no: asker.name})
        return (yield from Thinker(mind, body.rank, self._stage).think(thought)) == yes

    def _conclude(self, body: Inhabitant, action: str, place: str, ruling: Ruling) -> None:
        stage, mind = self._stage, body.mind
        stage.story.event(mind.now, "attempt", body.name, place, ruling.text)
        own = name_as_i(ruling.text, body.name, first_name(body.name))
        seeing = [each for each in stage.in_order(stage.world.in_sight(body.name)) if not each.asleep]
        for each, text in (
            (body, own),
            *((stage.bodies[p.name], ruling.text) for p in seeing if p.name in stage.bodies),
        ):
            memory = each.mind.remember(text, "observation")
            each.mind[News].keep(memory, text)
            each.mind.notice(Claim(memory, text))
            for name in {body.name, *(person.name for person in seeing)} - {each.name}:
                each.mind[Ties].note_shared(name, memory.id)
        stage.record_choice(body.name, "attempt", {}, action, done=ruling.succeeds)
        if ruling.change:
            stage.change(place, *ruling.change, body.name)
        if ruling.succeeds:
            stage.happen(action_done(body.name, "attempt", action))
