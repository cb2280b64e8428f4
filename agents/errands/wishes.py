"""Finds the errand that English words set, such as "I need two eggs by noon". Anything doubtful is none."""

import re
from dataclasses import dataclass

from agents.core.clock import DAY, HOUR, midnight
from agents.core.errand import Errand
from agents.core.marks import ENDS, STARTS
from agents.core.persona import first_name
from agents.core.places import Directory
from agents.core.text import sentences
from agents.core.wares import Wares
from agents.language.clock_times import clock_time
from agents.language.dates import day_in
from agents.language.marks import Marks

_FETCHING = "get|buy|fetch|bring|find|make|bake|take|give|borrow|deliver|pick up"
_WISH = re.compile(
    rf"""(?:(?:^|(?<=[.!?]\s))(?:please\s)?
        | \bI\s(?:\w+\s)?(?:need\sto|must|have\sto|should|want\sto|ought\sto|will)\s(?:go\s(?:and\s|to\s)?)?
        )(?:{_FETCHING.replace(" ", "[ ]")})\b
      | \bI\s(?:\w+\s)?need\b(?!\sto\b) | \bI\s(?:have\srun|am)\sout\sof\b""",
    re.I | re.X,
)
# Goods must be the verb's object, and so come before any of these.
_PAST_THE_OBJECT = re.compile(
    r"[,;:]|\b(out|rid|care|about|who|whether|if|how|why|what|that|on|to|at|in|from|with|for)\b", re.I
)
DAY_BEGINS = 6 * HOUR  # for an hour with no am or pm


@dataclass(frozen=True)
class Wish:
    errand: Errand
    words: str
    before: str  # the words that lead up to it, which may name a gathering


def wish_in(
    text: str, said_at: int, me: str, wares: Wares, marks: Marks, directory: Directory
) -> Wish | None:
    """`text` is in the first person."""
    if not (found := _WISH.search(text)):
        return None
    wish = sentences(text[found.start() :])[0]
    marked = marks.note(wish)
    day = day_in(marked, said_at) or midnight(said_at)
    timeless = "".join(each.without(*STARTS, *ENDS) for each in marked.clauses)
    places = directory.places_in(wish)
    for place in places:  # "Apple Barn" is no apple
        timeless = re.sub(re.escape(place.building), "", timeless, flags=re.I)
    direct = wares.mentioned(_PAST_THE_OBJECT.split(text[found.end() : found.start() + len(wish)])[0])
    if not direct or not (wants := wares.mentioned(timeless)):
        return None
    start, by = max(day, said_at), day + DAY
    for tag, words in (span for each in marked.clauses for span in each.tagged(*STARTS, *ENDS)):
        if hour := clock_time(words):
            time = hour.after(max(start, day + (0 if hour.exact else DAY_BEGINS)))
            is_due = tag in ENDS or words.casefold().startswith(("by ", "before "))
            start, by = (start, time) if is_due else (time, max(by, time + HOUR))
    people = (name for name in directory.people_in(wish) if name != me)
    person = next(
        (n for n in people if not re.search(rf"\b(from|at|with) {re.escape(first_name(n))}", wish)), None
    )
    there = person and re.search(rf"{re.escape(first_name(person))}\b.*?\b(?:at|in) (.*)", wish)
    meeting = directory.places_in(there[1]) if there else []
    errand = Errand(wants, start, by, person, meeting[0].address if meeting else None)
    return Wish(errand, wish, text[: found.start()]) if start < by else None
