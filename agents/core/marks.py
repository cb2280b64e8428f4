"""What the reader marks in a text. assets/readings/README.md gives the meaning of each kind and tag."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

HABITS = ("nap", "work", "meal", "stop", "chore", "do")
KINDS = ("other", "wake", "bed", *HABITS, "plan", "past", "no", "wish", "rare", "aim")
LINKS = ("", "<", ">")  # a clause is on days of its own, those of the one before, or those of the one after

STARTS, ENDS = ("am", "pm"), ("-am", "-pm")
PARTS = ("morning", "midday", "afternoon", "evening", "night", "allday")
MEALS = ("breakfast", "lunch", "dinner")
DAY_NAMES = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
WEEKLY = (*DAY_NAMES, "weekdays", "weekend", "daily", "thru", "except", "alternate")
DATED = ("today", "tonight", "tomorrow", "yesterday", "now", "next", "last", "date", "shift")
TIMES = (*STARTS, *ENDS, "for", *PARTS, *WEEKLY, *DATED)
PLACES = ("at", "home", "job")
TAGS = (*TIMES, *MEALS, *PLACES, "old", "within")

FEELINGS = ("calm", "glad", "sad", "angry", "anxious")


class Passage(NamedTuple):
    """A routine tells of someone's usual life, or of one activity. Any other text is a note."""

    sort: Literal["routine", "note"]
    text: str


@dataclass(frozen=True)
class Span:
    tag: str
    start: int  # in the clause's text
    end: int
    sure: bool = True  # of its tag


@dataclass(frozen=True)
class Clause:
    kind: str
    text: str
    spans: tuple[Span, ...] = ()
    link: str = ""
    sure: bool = True  # of its kind, where one habit counts as another

    def tagged(self, *tags: str) -> list[tuple[str, str]]:
        """Each span that has one of those tags, as its tag and its words."""
        return [(each.tag, self.text[each.start : each.end]) for each in self.spans if each.tag in tags]

    def has(self, *tags: str) -> bool:
        return any(each.tag in tags for each in self.spans)

    def with_spans(self, tagged: Iterable[tuple[str, str]]) -> "Clause":
        """With words of another clause at its end."""
        text, spans = self.text, [*self.spans]
        for tag, words in tagged:
            spans.append(Span(tag, len(text) + 1, len(text := f"{text} {words}")))
        return replace(self, text=text, spans=tuple(spans))

    def without(self, *tags: str) -> str:
        text = self.text
        for each in reversed(self.spans):
            text = text[: each.start] + text[each.end :] if each.tag in tags else text
        return text


@dataclass(frozen=True)
class Marked:
    clauses: tuple[Clause, ...] = ()  # their texts add up to the passage
    feeling: str = "calm"  # that the passage would leave its "I" with
    strength: float = 0.0  # of that, from 0 to 1
