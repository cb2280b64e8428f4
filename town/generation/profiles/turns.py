"""Splits a transcript into labelled turns, by its layout alone."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from agents.core.text import is_finished
from town.generation.cells import squashed

# Labels that name a part in the interview, without any number after them.
INTERVIEWERS = ("interviewer", "int", "researcher", "moderator", "facilitator", "host", "question", "q")
INTERVIEWEES = ("interviewee", "participant", "respondent", "subject", "informant", "guest", "answer")
LONGEST_LABEL = 4  # words

_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,-]\d{1,3})?(?: ?[AaPp][Mm])?"
_STAMP = rf"[\[(#]?{_CLOCK}[\])#]?"
_LABEL = r"(?P<label>[^\W\d_][^:：()\[\]\t,?!\"]{0,39}?)"
_ASIDE = rf"(?: ?[(\[](?P<aside>[^()\[\]]{{1,40}})[)\]]| +{_CLOCK})?"
_COLON, *_OTHER_LAYOUTS = (
    re.compile(rf"{layout}\s*(?P<text>.*)")
    for layout in (
        rf"{_LABEL}{_ASIDE} ?(?:(?<!\d):|:(?!\d\d)|：)(?!//)",
        rf"{_LABEL}{_ASIDE}(?: [-–—] |\t)",
        rf"\[{_LABEL}\]{_ASIDE}:?",
        rf"<v {_LABEL}>",
        r"(?P<label>[QA]\d{0,3})[.)](?=\s)",
        rf"{_LABEL}{_ASIDE}(?<![.。])$",
    )
)
_BEFORE_LABEL = re.compile(rf"^(?:[-•>]+ |\d{{1,4}}[.)]\s|{_STAMP}(?: -)?(?:\s|$)|\s)+")
_NOT_SPEECH = re.compile(rf"[\[(#]{_CLOCK}[\])#]|</v>|\*\*|(?<!\w)__|__(?!\w)")
_CUE = re.compile(rf"^(?:\d+\n)?{_CLOCK} --> .*$|\AWEBVTT.*$", re.M)
_REMARK = re.compile(r"#+ .*|\[[^\]]*\]")
_LABEL_IN_LINE = re.compile(r"(?<=[.?!？。])\s*(?=(\w{1,20}(?: \w{1,20})?)[:：])")
_INTERJECTION = re.compile(r"[\[(](\w{1,20}(?: \w{1,20})?): [^\[\]()]{0,500}[\])]")


@dataclass
class Turn:
    line: int
    label: str  # empty for text above the first label
    lines: list[str]
    aside: str = ""  # what stands in brackets after the label

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def speaker(self) -> str:
        return speaker_key(self.label)


def speaker_key(label: str) -> str:
    """The same for every spelling of a label, and for numbered questions and answers."""
    return re.sub(r"^(q|a|question|answer)\d+$", r"\1", squashed(label))


def part_of(speaker: str) -> str:
    return speaker.rstrip("0123456789")


def split_turns(text: str, notes: list[str]) -> list[Turn]:
    """A line with no label goes on with the turn before it."""
    text = unicodedata.normalize("NFC", text)
    bare = _NOT_SPEECH.sub("", _CUE.sub(lambda cue: "\n" * cue[0].count("\n"), text))
    lines = [(i, _BEFORE_LABEL.sub("", line).rstrip()) for i, line in enumerate(bare.split("\n"), 1)]
    if re.search(rf"^{_STAMP}|[\[(#]{_CLOCK}", text, re.M):
        notes.append("Left out the timestamps: they say nothing of the person.")
    layout = max((_COLON, *_OTHER_LAYOUTS), key=lambda each: _fit(_labels(each, lines)))
    speakers = {key for key, count in _labels(layout, lines).items() if count > 1}
    turns = [Turn(1, "", [])]
    for number, whole in lines:
        for line in _parted(whole, speakers, notes):
            if found := _labelled(line, layout, speakers, turns[-1]):
                aside = found.groupdict().get("aside") or ""
                turns.append(
                    Turn(number, found["label"].strip(), [found["text"]] if found["text"] else [], aside)
                )
            elif _REMARK.fullmatch(line):
                notes.append("Left out section titles and lines in square brackets: they are nobody's words.")
            elif any(map(str.isalnum, line)):
                turns[-1].lines.append(line)
    return [turn for turn in turns if turn.lines]


def _labels(layout: re.Pattern[str], lines: list[tuple[int, str]]) -> Counter[str]:
    found = filter(None, (layout.match(line) for _, line in lines))
    return Counter(
        speaker_key(each["label"]) for each in found if len(each["label"].split()) <= LONGEST_LABEL
    )


def _fit(labels: Counter[str]) -> int:
    """How many turns a layout finds for the less frequent of two speakers."""
    return sum(count for _, count in labels.most_common(2)[1:])


def _is_speaker(label: str, speakers: set[str]) -> bool:
    key = speaker_key(label)
    return key in speakers or part_of(key) in (*INTERVIEWERS, *INTERVIEWEES)


def _parted(line: str, speakers: set[str], notes: list[str]) -> list[str]:
    """Where a turn begins within a line. What another speaker puts in between brackets is taken out."""
    kept = _INTERJECTION.sub(lambda each: "" if _is_speaker(each[1], speakers) else each[0], line)
    if kept != line:
        notes.append("Left out what another speaker says in brackets within a turn.")
    known = speakers | {"a"} if "q" in speakers else speakers
    starts = [each.end() for each in _LABEL_IN_LINE.finditer(kept) if _is_speaker(each[1], known)]
    return [kept[start:end].strip() for start, end in zip([0, *starts], [*starts, None], strict=True)]


def _labelled(line: str, layout: re.Pattern[str], speakers: set[str], before: Turn) -> re.Match[str] | None:
    """A label that is seen once must be shaped like a name, or be one word that opens a sentence."""
    if (found := _COLON.match(line)) and len(label := found["label"].split()) <= LONGEST_LABEL:
        opens = len(label) == 1 and is_finished("".join(before.lines[-1:]))
        if opens or _is_name(found["label"]) or _is_speaker(found["label"], speakers):
            return found
    for each in _OTHER_LAYOUTS:
        # A word alone under a label is what was said, as "Yes" may be many times.
        if not (found := each.match(line)) or (found["label"] == line and before.label and not before.lines):
            continue
        if _is_speaker(found["label"], speakers):
            if each is layout or not found["label"].islower():
                return found
        elif each is layout and found["label"] != line and _is_name(found["label"]):
            return found
    return None


def _is_name(label: str) -> bool:
    parts = label.split()
    return len(parts) <= LONGEST_LABEL and not (parts[0][0].islower() or parts[-1][0].islower())
