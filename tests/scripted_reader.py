"""A stand-in for the reader, which knows the few plain wordings that tests use."""

import re

from agents.core.clock import MONTHS, WEEKDAYS
from agents.core.marks import DAY_NAMES, Clause, Marked, Span
from agents.core.text import sentences
from assets.readings.markup import parse

MONTH = "|".join(MONTHS)
CLOCK = r"(?:\d\d?(?::\d\d)?(?: ?[ap]m)?|noon|midnight)(?![\w-])"
TAGS = {
    "old": rf"(?<=moved )from {CLOCK}",
    "date": rf"(?:on )?(?:(?:{MONTH}) \d\d?(?:th|st|nd|rd)?(?:,? \d{{4}})?|\d{{4}}-\d\d-\d\d)",
    "start": rf"(?:(?<=moved )|(?<=postponed ))(?:to|until) {CLOCK}"
    rf"|(?:at|from|by|around|before|between) {CLOCK}(?! (?-i:[A-Z])| eggs)",
    "end": rf"(?:to|until|till|(?<=m )and) {CLOCK}(?! (?-i:[A-Z]))",
    **{tag: rf"(?:on |every |next )?{day}s?" for tag, day in zip(DAY_NAMES, WEEKDAYS, strict=True)},
    **{tag: tag for tag in ("today", "tonight", "tomorrow", "yesterday", "breakfast", "lunch", "dinner")},
    **{tag: rf"in the {tag}s?" for tag in ("morning", "afternoon", "evening")},
    "weekdays": "on weekdays",
    "weekend": "(?:on|at) weekends",
    "daily": "every day",
    "home": "(?:at|in) (?:home|(?:my|her|his) (?:place|house|home|room))",
    "at": r"at [\w ]{1,20}'s (?:place|house)",
    "job": "at work",
}
KINDS = {
    "routine": {
        "no": r"\bnever\b",
        "wake": r"^\W*(up|wakes)\b|gets up|awakes|wakes up",
        "bed": r"asleep|\bbed (by|at|around)|sleeps",
        "nap": r"\bnap\b",
        "meal": r"\b(eats|eating|having (breakfast|lunch|dinner))\b",
        "work": r"\b(works|teaches)\b",
        "do": "",
    },
    "note": {
        "no": r"cancelled|\bnot (going|come)\b",
        "past": r"\b(yesterday|was|saw|met|had)\b",
        "aim": "determined to",
        "do": r"\bevery\b",
        "other": r"\b(closes|opens)\b",
        "plan": rf"\b{CLOCK}|today|tomorrow",
    },
}
FEELINGS = {"glad": "won the lottery", "sad": "has died", "angry": "outrage", "anxious": "dreading"}
SPAN = re.compile("|".join(rf"(?P<{tag}>\b(?:{cue})\b)" for tag, cue in TAGS.items()), re.I)


def marks_of(*lines):
    """By their texts, from the markup of the reader's examples."""
    every = [parse(line)[0] for line in lines]
    return {"".join(clause.text for clause in each.clauses): each for each in every}


def usual_marks(passage):
    cuts = r"(?<=[,;] )" if passage.sort == "routine" else r"(?<=, )(?=and )"
    whole = re.split(r"\n(?!It )", " \n".join(sentences(passage.text)))
    texts = [piece for each in whole for piece in re.split(cuts, each.replace("\n", ""))]
    feeling = next((feeling for feeling, cue in FEELINGS.items() if cue in passage.text), "calm")
    return Marked(tuple(_clause(passage.sort, text) for text in texts), feeling, float(feeling != "calm"))


def _clause(sort, text):
    kind = next((kind for kind, cue in KINDS[sort].items() if re.search(cue, text, re.I)), "other")
    return Clause(kind, text, tuple(Span(_tag(kind, each), *each.span()) for each in SPAN.finditer(text)))


def _tag(kind, found):
    if found.lastgroup not in ("start", "end"):
        return found.lastgroup
    hour = int((re.findall(r"\d+", found[0]) or [12])[0])
    pm = 5 < hour < 12 if kind == "bed" else kind != "wake" and (hour < 7 + (kind == "plan") or hour == 12)
    return "-" * (found.lastgroup == "end") + ("pm" if pm or "tonight" in found.string else "am")
