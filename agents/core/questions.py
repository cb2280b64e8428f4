"""The typed questions that a mind can ask. The language model writes, chooses and rates, and a judge checks.

A question for the model gives the request for an attempt, and reads a reply into a value, or None if it is
unusable. After the last attempt the mind is sent None and uses its default, which the record counts.
A question with a `habit` is not put to the model: that is its reply, and the record says so.
"""

import re
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

from agents.core.clock import MINUTE
from agents.core.faults import Fault
from agents.core.requests import Inference, Prompt, Request

ATTEMPTS = 2
# The purposes on which the most hangs. No habit answers them, and a second, larger model may.
WEIGHTY = ("attend", "urgency", "response", "aim", "insight", "decision")

# Simulated seconds that one attempt takes.
AT_ONCE = 5  # picking a speech act, or whether to stop for someone
SPEECH = 15
REACTION = 20
LEISURE = 3 * MINUTE  # plans made ahead, ratings and reflection

# Thinking that can wait is left for the quarter hour, when everyone else does theirs, so calls go in batches.
LULL = 15 * MINUTE
ROUNDS = 3  # of LEISURE from the start of a lull, at each of which such a thought may begin


def in_lull(time: int) -> bool:
    return time % LULL in range(0, ROUNDS * LEISURE, LEISURE)


def next_lull(time: int) -> int:
    return (time // LULL + 1) * LULL


# A thought that gives what the mind would keep of a usable answer, or why it would keep none of it.
Review = Callable[[Any], Generator[Any, Any, str | Fault]]


@dataclass(frozen=True)
class Write:
    purpose: str
    prompt: Prompt
    retry: Prompt  # greedy decoding would only repeat itself on the same prompt
    parse: Callable[[str, int], Any]  # takes the text and the attempt, and may give a `Fault` or None
    max_tokens: int
    takes: int
    stop: tuple[str, ...] = ("\n",)
    habit: str | None = None
    # The checks that the mind goes on to make. They change nothing, so that training can try other answers.
    review: Review | None = None

    def request(self, attempt: int) -> Request:
        prompt = self.retry if attempt else self.prompt
        return Request("write", prompt, max_tokens=self.max_tokens, stop=self.stop, temperature=0.7)

    def read(self, text: str, attempt: int) -> Any:
        return None if isinstance(value := self.parsed(text, attempt), Fault) else value

    def parsed(self, text: str, attempt: int) -> Any:
        """Like `read`, with the `Fault` of an unusable answer."""
        for stop in self.stop:
            head, found, rest = text.partition(stop)
            finished = stop in ".?" and not rest.startswith(".")  # and not trailing off
            text = head + (found if finished else "")  # a sentence keeps its last mark
        return Fault.MALFORMED if (value := self.parse(text, attempt)) is None else value


@dataclass(frozen=True)
class Choose:
    purpose: str
    prompt: Prompt
    options: tuple[str, ...]
    takes: int
    temperature: float = 1.0
    habit: str | None = None

    def request(self, attempt: int) -> Request:
        return Request("choose", self.prompt, self.options, temperature=self.temperature)

    def read(self, text: str, attempt: int) -> str | None:
        return text if text in self.options else None


@dataclass(frozen=True)
class Rate:
    purpose: str
    prompt: Prompt
    scale: tuple[str, ...]
    items: tuple[str, ...]
    takes: int
    habit: str | None = None

    def request(self, attempt: int) -> Request:
        return Request("rate", self.prompt, self.scale, self.items, temperature=0.7 * attempt)

    def read(self, text: str, attempt: int) -> list[int] | None:
        ratings = [int(number) for number in re.findall(r"-?\d{1,3}", text)]
        return ratings if len(ratings) == len(self.items) and all(1 <= r <= 10 for r in ratings) else None


Question = Write | Choose | Rate


@dataclass(frozen=True)
class Together:
    """Questions that are asked side by side, each once. It is answered with a list, when the slowest is."""

    questions: tuple[Question, ...]
    optional: bool = False  # the mind needs no default if none is usable, having other answers to turn to


@dataclass(frozen=True)
class Check:
    """Answered at once, with the judge's `Verdict` on each."""

    inferences: tuple[Inference, ...]
