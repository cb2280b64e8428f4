"""Tells a transcript's heading from its talk, and the interviewee from the other speakers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from agents.core.text import is_finished, is_question, sentences, words
from town.generation.cells import squashed
from town.generation.profiles.turns import INTERVIEWEES, INTERVIEWERS, LONGEST_LABEL, Turn, part_of

NAME_FIELDS = ("name", "fullname", "pseudonym", "participantname", "intervieweename", "respondentname")
MOST_SPEAKERS = 100


def split_heading(turns: list[Turn]) -> tuple[list[Turn], list[Turn]]:
    """The lines such as "Age: 34" or "Interviewer: Sam Reed" at the top, and the talk below them."""
    counts = Counter(turn.speaker for turn in turns)
    for i, turn in enumerate(turns):
        if turn.label and not _is_field(turn, counts):
            return turns[:i], turns[i:]
    return turns, []


def _is_field(turn: Turn, counts: Counter[str]) -> bool:
    value, once = turn.lines[0].split(), counts[turn.speaker] == 1
    if part_of(turn.speaker) not in (*INTERVIEWERS, *INTERVIEWEES):
        return once and not is_question(turn.text) and not _goes_on_speaking(turn, counts)
    named = len(value) <= LONGEST_LABEL and not is_finished(turn.lines[0]) and not value[-1].islower()
    return named and (once or len(value) > 1 or any(map(str.isdigit, turn.lines[0])))


def _goes_on_speaking(turn: Turn, counts: Counter[str]) -> bool:
    return " " in turn.label and any(counts[form] > 1 for form in _forms(turn.label))


def _forms(name: str) -> set[str]:
    """The labels that someone of this name may have: all of it, any word of it, or its initials."""
    parts = words(name)
    return {squashed(name), *parts, "".join(part[0] for part in parts)} - {""}


def with_full_labels(talk: list[Turn]) -> list[Turn]:
    """ "Ana" and "AC" become "Ana Costa", where one speaker has that label too."""
    labels = {turn.speaker: turn.label for turn in reversed(talk)}
    if len(labels) > MOST_SPEAKERS:
        raise ValueError(f"a transcript may have at most {MOST_SPEAKERS} different labels.")
    full = {label: _forms(label) for label in labels.values() if " " in label and not label[-1].isdigit()}
    for speaker in labels:
        if len(fitting := [label for label, forms in full.items() if speaker in forms]) == 1:
            labels[speaker] = fitting[0]
    return [replace(turn, label=labels[turn.speaker]) for turn in talk]


def interviewee(talk: list[Turn], name: str, interviewer: str, file_name: str) -> str:
    """The speaker whose words are imported. `name` and `interviewer` are from the heading, or are empty."""
    counts = Counter(turn.speaker for turn in talk)
    asking = [each for each in counts if part_of(each) in INTERVIEWERS or each in _forms(interviewer)]
    asking = asking or [turn.speaker for turn in talk if squashed(turn.aside) in INTERVIEWERS]
    others = [each for each in counts if each not in asking]
    regular = [each for each in others if counts[each] > 1] or others
    for found in (
        _called(name, talk, others),
        [each for each in others if part_of(each) in INTERVIEWEES],
        regular if asking else _asking_least(talk, regular),
        _called(file_name, talk, others),
        [each for each in regular if each != "i"],
    ):
        if len(found) == 1:
            return found[0]
    labels = ", ".join(dict.fromkeys(turn.label for turn in talk))
    raise ValueError(
        f"it is not clear who is interviewed, of {labels}. "
        "Add a first line such as 'Name: Ana', with their label, or label their turns 'Participant:'."
    )


def _called(name: str, talk: list[Turn], speakers: Iterable[str]) -> list[str]:
    """A single letter is no evidence, since it may stand for a part in the interview."""
    labels = {turn.speaker: turn.label for turn in talk}
    exact = [each for each in speakers if each == squashed(name)]
    forms = {form for form in _forms(name) if len(form) > 1}
    return exact or [each for each in speakers if each in forms or squashed(name) in _forms(labels[each])]


def _asking_least(talk: list[Turn], speakers: list[str]) -> list[str]:
    """Those whose turns hold a question less than half as often as the main questioner's."""
    turns = Counter(turn.speaker for turn in talk)
    asked = Counter(turn.speaker for turn in talk if any(map(is_question, sentences(turn.text))))
    most = max(asked[each] / turns[each] for each in turns)
    return [each for each in speakers if asked[each] / turns[each] < most / 2]
