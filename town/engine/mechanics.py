"""The mechanics that a scenario adds to a town: its values, rules, actions, rounds, attempts and media."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from agents.core.intentions import Attempt, Consider, Engage, Perform, Read, Send
from agents.core.percepts import SeenValue
from town.engine.actions import Actions
from town.engine.attempts import Attempts
from town.engine.body import Body
from town.engine.clock import Process
from town.engine.effects import Effects
from town.engine.events import Events
from town.engine.media import Media, SavedMedia
from town.engine.rounds import Round, Rounds
from town.engine.rulebook import Rulebook
from town.engine.stage import Inhabitant, Stage
from town.engine.trade import Trade
from town.engine.values import SavedValues, Values
from town.scenario.functions import Functions


@dataclass
class SavedMechanics:
    values: SavedValues = field(default_factory=SavedValues)
    media: SavedMedia = field(default_factory=SavedMedia)
    rounds: list[Round] = field(default_factory=list)


class Mechanics:
    def __init__(
        self,
        stage: Stage,
        trade: Trade | None,
        bodies: dict[str, Body],
        functions: Functions,
        saved: SavedMechanics,
        by_number: bool,
    ) -> None:
        self.values = values = Values(stage, trade)
        self._media = Media(stage, values, functions, saved.media)
        self.events = Events(
            stage, trade, values, self._media, lambda *asked: self._rounds.begin(*asked), by_number
        )
        effects = Effects(stage, self.events)
        self._actions, self._attempts = Actions(stage, trade, values, effects), Attempts(stage, trade, values)
        self._rounds: Rounds = Rounds(stage, bodies, values, self._actions)
        for each in saved.rounds:
            self._rounds.go_on(each)
        Rulebook(stage, values, effects, functions)

    def save(self) -> SavedMechanics:
        return SavedMechanics(self.values.save(), self._media.saved, self._rounds.open)

    def seen_by(self, name: str, others: Sequence[str]) -> tuple[SeenValue, ...]:
        return self.values.seen_by(name, others)

    def has_messages(self, name: str) -> bool:
        return self._media.has_messages(name)

    def perform(
        self, body: Inhabitant, intention: Consider | Perform | Attempt | Read | Send | Engage
    ) -> Process[Any]:
        match intention:
            case Consider(names):
                return self._actions.offers(body.name, names)
            case Read(feed):
                return self._media.read(body.name, feed=feed)
            case Perform(choice):
                self._actions.perform(body.name, choice)
            case Attempt(text):
                yield from self._attempts.rule_on(body, text)
            case Send():
                self._media.send(intention)
            case Engage():
                self._media.engage(body.name, intention)
        return None
