"""Things that answer when they are spoken to: a till, a notice board and a ballot box. None needs a model."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from agents.core.dealings import BALLOT_BOX, BOARD, TILL, Dealing
from agents.core.percepts import Act, Line
from agents.core.questions import AT_ONCE
from agents.core.talk import Exchange
from agents.core.text import series
from town.engine.clock import OUTSIDE, Process
from town.engine.stage import Stage
from town.engine.trade import Trade

READING = 20  # seconds for a paper


class Tool:
    name = ""

    def __init__(self, stage: Stage, matter: str) -> None:
        self._stage, self._matter = stage, matter
        self.dealings: list[Dealing] = []

    def speak(self, exchange: Exchange) -> Process[Line | None]:
        raise NotImplementedError

    def hear(self, exchange: Exchange, line: Line) -> None:
        """It goes by dealings, and not by words."""

    def learn(self, dealing: Dealing) -> None:
        self.dealings.append(dealing)

    def _line(self, exchange: Exchange, act: Act, text: str, kind: str, /, **terms: object) -> Line:
        return Line(self.name, exchange.company[0], act, text, dealing=Dealing(self._matter, kind, terms))


class Till(Tool):
    """It does what it is told, and so it is for the server to have asked the owner."""

    name = TILL

    def __init__(self, stage: Stage, matter: str, trade: Trade, store: str) -> None:
        super().__init__(stage, matter)
        self._trade, self._store = trade, store

    def speak(self, exchange: Exchange) -> Process[Line | None]:
        if (order := self.dealings[-1]).kind != "ring":
            return None
        yield self._stage.clock.after(AT_ONCE, OUTSIDE)
        why = self._trade.ring_up(order.by, order["deed"], order["goods"], self._store, order["customer"])
        return self._line(
            exchange, "serve", f"Not possible: {why}." if why else "Done.", "rung", **order.terms, why=why
        )


class Board(Tool):
    name = BOARD

    def speak(self, exchange: Exchange) -> Process[Line | None]:
        """It gives whoever asks each paper for them, once."""
        reader, papers = exchange.company[0], [each for each in self.dealings if each.kind == "paper"]
        given = [each.terms for each in papers if each.by == self.name and each.to == reader]
        unread = [
            each
            for each in papers
            if each.by != self.name and reader in each["readers"] and each.terms not in given
        ]
        asked = exchange.lines[0].dealing
        if not (unread and asked and asked.kind == "read"):
            yield self._stage.clock.after(AT_ONCE * (len(exchange.lines) == 1), OUTSIDE)
            return None
        yield self._stage.clock.after(READING, OUTSIDE)
        return self._line(
            exchange, "hand", f"From {unread[0].by}: {unread[0]['text']}", "paper", **unread[0].terms
        )


class BallotBox(Tool):
    """It tells only the totals. A tie goes by lot."""

    name = BALLOT_BOX

    def __init__(self, stage: Stage, matter: str, options: Sequence[str]) -> None:
        super().__init__(stage, matter)
        self._options = options

    def speak(self, exchange: Exchange) -> Process[Line | None]:
        if self.dealings[-1].kind != "count":
            return None
        stage = self._stage
        yield stage.clock.after(READING, OUTSIDE)
        votes = Counter({each.by: each["option"] for each in self.dealings if each.kind == "vote"}.values())
        tally = {option: votes[option] for option in self._options}
        leaders = [option for option in tally if tally[option] == max(tally.values())]
        winner = random.Random(f"{stage.dispatcher.segment.seed}|{self._matter}").choice(leaders)
        counts = series(f"{count} for {option}" for option, count in tally.items())
        text = (
            f"{winner} has won at {self._matter}{' by lot' * (len(leaders) > 1)}, where there were {counts}."
        )
        source = stage.source(self.name, text)
        return replace(
            self._line(exchange, "decide", text, "decide", option=winner, tally=tally), source=source
        )
