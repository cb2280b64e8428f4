"""Reads the layout of a closed question: what its options stand for, and the statement that it puts."""

import re
from collections.abc import Sequence

from agents.core.text import as_sentence, is_finished, is_question, prose, sentences, words
from memory.keywords import stems

SHORTEST_STATEMENT = 2  # words

_NUMBER = re.compile(r"[-+]?\d{1,9}")
_SPELLED = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LETTER = r"[^\d,;:.?!()=]"
_MEANS = r" (?:is|are|being|mean\w*|for|the|if|represent\w*|indicat\w*) "
_LEGENDS = (
    rf"{{}}\s*\(({_LETTER}+)\)",  # 1 (never)
    rf"{{}}\s*[=:–-]\s*({_LETTER}+)",  # 1 = never
    rf"(?<!\w)((?:(?!\b(?:from|to|and) ){_LETTER})+)\({{}}\)",  # never (1)
    rf"{{}}{_MEANS}({_LETTER}+)",  # 1 is never
)


def as_numbers(options: Sequence[str]) -> list[int] | None:
    """If every option is one."""
    return list(map(int, options)) if all(map(_NUMBER.fullmatch, options)) else None


def full_key(question: str, options: Sequence[str]) -> tuple[str, list[str]] | None:
    """Where options are letters or numbers, and it lists them all, as in `A) tea` or `1 = bus`.

    That is the question without its list, and the words for each option.
    """
    if not (as_numbers(options) or all(len(option) == 1 for option in options)):
        return None
    keys = "|".join(map(re.escape, options))
    marks = {mark[1]: mark for mark in re.finditer(rf"(?<![\w.-])\(?({keys})(?:[).:]| ?=| [–-]) ?", question)}
    if len(marks) < len(options):
        return None
    starts = sorted(mark.start() for mark in marks.values())
    labels, after = [], ""
    for mark in (marks[option] for option in options):
        end = next((start for start in starts if start > mark.start()), None)
        label, *rest = re.split(r"[,;:.?!()]|\s(?:or|and)\s*$", question[mark.end() : end], maxsplit=1)
        labels.append(label.strip())
        after = "".join(rest) if end is None else after
    asks = f"{question[: starts[0]].strip(' ,;(')} {after.strip()}".strip()
    return (asks or question, labels) if all(labels) else None


def legend(question: str, ends: Sequence[int]) -> tuple[str, list[str]]:
    """The question without the clauses about these two numbers, and its words for each, where it has any."""
    for end in ends:
        if end in range(len(_SPELLED)) and not re.search(_whole(end), question):
            question = re.sub(rf"(?i)\b{_SPELLED[end]}\b(?={_MEANS})", str(end), question)
    readings = [[_label(layout.format(_whole(end)), question) for end in ends] for layout in _LEGENDS]
    labels = max(readings, key=lambda labels: sum(map(bool, labels)))

    def explains(text: str) -> bool:
        named = [bool(re.search(_whole(end), text)) for end in ends]
        return all(named) or any(
            has and label and label in text for has, label in zip(named, labels, strict=True)
        )

    plain = re.sub(r"\([^()]*\)", lambda aside: "" if explains(aside[0]) else aside[0], question)
    rest = " ".join(clause for clause in re.split(r"(?<=[,;:.?!])\s+", plain) if not explains(clause))
    if len(words(rest)) < SHORTEST_STATEMENT:
        rest = re.split("|".join(map(_whole, ends)), question)[0].strip() or question
    return rest.strip(" ,;:("), labels


def statement_in(question: str, options: Sequence[str]) -> str | None:
    """What is to be agreed with: all but what introduces it, or speaks to the reader about the options.

    There is none if it asks anything but which option holds.
    """
    if quoted := re.search(r'["“](\S+(?: \S+){2,}?)["”][.?]?$', question):
        question = quoted[1] if is_finished(quoted[1]) or is_question(question) else question
    naming, found = tuple(stem for each in stems(options) for stem in each), []
    for sentence in sentences(question):
        introduction, _, piece = sentence.rpartition(": ")
        head, _, clause = piece.partition(" that ")
        to_the_reader = is_question(piece) or not {"you", "your"}.isdisjoint(words(head))
        if to_the_reader and any(word.startswith(naming) for word in words(head)):
            found.append(clause)
        elif is_question(piece) and not introduction:
            return None
        else:
            found.append(
                piece[1:-1] if piece.startswith(('"', "“")) and piece.endswith(('"', "”")) else piece
            )
    return (
        prose(as_sentence(each.rstrip("?")) for each in found if len(words(each)) >= SHORTEST_STATEMENT)
        or None
    )


def _whole(number: int) -> str:
    return rf"(?<![\w.])(?<!\s-){number}(?!\d)"


def _label(pattern: str, question: str) -> str:
    """The last that it gives, without any word that only joins it to the next number."""
    found = (re.sub(r"\b(and|or|to|through)\s*$", "", each) for each in re.findall(pattern, question))
    return ["", *filter(None, (each.strip(" \"'“”") for each in found))][-1]
