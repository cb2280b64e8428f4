"""What the language model and the judge are asked, and the judge's answer."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

SURE = 0.5  # the probability at which a judge is taken to have found for or against something
DIGITS = 5  # of a probability; the rest depend on the processor
# Opens a hypothesis for the forecaster. Verdicts are cached by text, so a new adapter needs a new number.
FORECAST = "[Forecast 1] "


@dataclass(frozen=True)
class Prompt:
    """`examples` and then `lead` open the answer: a small model completes far better than it obeys."""

    system: str
    text: str
    lead: str = ""
    examples: str = ""  # only where `system` and `text` never vary, so that the three can be cached


@dataclass(frozen=True)
class Request:
    """One call.

    - write: go on from the lead, up to any of `stop`. The reply leaves the lead out.
    - choose: reply with one of `options`, which go on from the lead.
    - rate: reply with a number from 1 to 10 for each of `items`, comma-separated. `options` are words
      for evenly spaced points of that scale, and the lead is what stands between an item and its word.
    """

    kind: Literal["write", "choose", "rate"]
    prompt: Prompt
    options: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    max_tokens: int = 0
    stop: tuple[str, ...] = ()
    temperature: float = 1.0
    seed: int = 0
    # Whose question it is, so that it can go where their prompts are cached. It is no part of the question.
    resident: str = field(default="", compare=False, repr=False)

    def plain(self) -> dict[str, object]:
        """As `dataclasses.asdict`, which is slow enough to show in a large town."""
        fields = vars(self) | {"prompt": vars(self.prompt)}
        del fields["resident"]
        return fields


class Inference(NamedTuple):
    premise: str
    hypothesis: str

    @property
    def is_forecast(self) -> bool:
        """Whether it asks what is likely, where a plain one asks what follows."""
        return self.hypothesis.startswith(FORECAST)

    @property
    def statement(self) -> str:
        return self.hypothesis.removeprefix(FORECAST)


class Verdict(NamedTuple):
    """The probabilities that a premise entails its hypothesis, and that it contradicts it."""

    entails: float
    contradicts: float

    @property
    def balance(self) -> float:
        """From -1 to 1."""
        return self.entails - self.contradicts

    @property
    def odds(self) -> float:
        """The log odds of the one over the other, which show a leaning where neither is likely."""
        return math.log((self.entails + 10**-DIGITS) / (self.contradicts + 10**-DIGITS))
