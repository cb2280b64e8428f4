"""What kind of act a line is, when it was typed by a person and came with no act of its own."""

import re
from collections.abc import Sequence

from agents.occasions import occasion_in
from agents.percepts import Act, Line
from agents.places import Directory
from agents.voice import is_question, words

SHORTEST_CLAIM = 4  # words

_GOODBYE = re.compile(r"\b(good ?bye|bye|farewell|see you)\b[\w ,]{0,20}[.!]*$", re.I)
_GREETING = re.compile(r"(hi|hey|hello|good (morning|afternoon|evening))\b", re.I)


def act_in(text: str, now: int, directory: Directory, before: Sequence[Line]) -> Act:
    occasion = occasion_in(text, now, directory, None)
    if occasion and occasion.start > now:
        return "invite"
    if is_question(text):
        return "ask"
    if _GOODBYE.search(text):
        return "leave"
    greets = _GREETING.match(text)
    if len(words(text)) < SHORTEST_CLAIM + (2 if greets else 0):
        return "greet" if greets else "reply"
    return "reply" if before and before[-1].act == "invite" else "tell"
