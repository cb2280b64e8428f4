"""What kind of act a line is, when it was typed by a person and came with no act of its own."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from agents.core.percepts import Act, Line
from agents.core.persona import first_name
from agents.core.places import Directory
from agents.core.requests import Inference, Verdict
from agents.core.text import is_question, sentences, words
from agents.language.appointments import appointments_in
from agents.language.marks import Marks
from agents.prompts import hypotheses

SHORTEST_CLAIM = 4  # words
A_STANCE = 4.5  # the judge's log odds, either way, that the speaker is in favour

Judged = Callable[[Sequence[Inference]], list[Verdict]]

_FILLERS = {"a", "an", "the", "and", "at", "for", "in", "of", "on", "to"}  # which name no option
_GOODBYE = re.compile(r"\b(good ?bye|bye|farewell|see you)\b[\w ,]{0,20}[.!]*$", re.I)
_GREETING = re.compile(r"(hi|hey|hello|good (morning|afternoon|evening))\b", re.I)


def act_in(text: str, now: int, marks: Marks, directory: Directory, before: Sequence[Line]) -> Act:
    if any(each.start > now for each in appointments_in(marks.note(text), now, directory, None)):
        return "invite"
    if any(map(is_question, sentences(text))):
        return "ask"
    if _GOODBYE.search(text):
        return "leave"
    greets = _GREETING.match(text)
    if len(words(text)) < SHORTEST_CLAIM + (2 if greets else 0):
        return "greet" if greets else "reply"
    return "reply" if before and before[-1].act == "invite" else "tell"


def stance_in(
    line: Line, options: Sequence[str], before: Sequence[Line], judged: Judged
) -> tuple[str, str] | None:
    """What it does in a meeting, and to which option: the only one named, or else the last proposed."""
    said, speaker = set(words(line.text)), first_name(line.speaker)
    counts = Counter(word for option in options for word in set(words(option)) - _FILLERS)
    named = [
        option for option in options if any(word in said and counts[word] == 1 for word in words(option))
    ]
    dealings = (each.dealing for each in before if each.dealing)
    proposed = [each["option"] for each in dealings if each.kind == "propose"][-1:]
    if named[1:] or is_question(line.text) or not (option := next(iter(named or proposed), None)):
        return None
    text = f'At a meeting, {option} has been proposed. {speaker} says: "{line.text}"'
    (verdict,) = judged([Inference(text, hypotheses.IN_FAVOUR.format(other=speaker, option=option))])
    if abs(verdict.odds) < A_STANCE:
        return None
    return "object" if verdict.odds < 0 else "agree" if option in proposed else "propose", option
