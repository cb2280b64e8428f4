"""Reads the layout of a closed question: what its options stand for, and the statement that it puts."""

import re
from collections.abc import Sequence

from agents.voice import as_sentence, is_question, sentences, words
from memory.keywords import stems

SHORTEST_STATEMENT = 2  # words

_NUMBER = re.compile(r"[-+]?\d{1,9}")
_SPELLED = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LETTER = r"[^\d,;:.?!()=]"
_LEGENDS = (
    rf"{{}}\s*\(({_LETTER}+)\)",  # 1 (never)
    rf"{{}}\s*[=:–-]\s*({_LETTER}+)",  # 1 = never
    rf"(?<!\w)((?:(?!\b(?:from|to|and) ){_LETTER})+)\({{}}\)",  # never (1)
    rf"{{}} \w+ ({_LETTER}+)",  # 1 is never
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
    """The question without the clauses about these numbers, and the words for each, if it gives them all."""
    for end in ends:
        if end in range(len(_SPELLED)) and not re.search(_whole(end), question):
            question = re.sub(rf"(?i)\b{_SPELLED[end]}\b", str(end), question)
    labels: list[str] = []
    for layout in _LEGENDS:
        found = [[*filter(None, map(_label, re.finditer(layout.format(_whole(e)), question)))] for e in ends]
        if all(found):
            labels = [each[-1] for each in found]
            break
    any_end = "|".join(map(_whole, ends))
    plain = re.sub(rf"\([^()]*(?:{any_end})[^()]+\)", "", question)
    clauses = re.split(r"(?<=[,;:.?!])\s+", plain)
    rest = " ".join(clause for clause in clauses if not re.search(any_end, clause))
    if len(words(rest)) < SHORTEST_STATEMENT:
        rest = re.split(any_end, question)[0].strip() or question
    return rest.strip(" ,;:("), labels


def statement_in(question: str, options: Sequence[str]) -> str | None:
    """What is to be agreed with: the last piece of the question that neither asks nor names the options.

    There is none if it asks anything but which option holds.
    """
    naming = {stem for each in stems(options) for stem in each}
    found = []
    for sentence in sentences(question):
        for number, piece in enumerate(re.split(r': |["“”]', sentence)):
            head, _, clause = piece.partition(" that ")
            if not naming.isdisjoint(stems([head])[0]):
                found.append(clause)
            elif is_question(piece) and not number:
                return None
            else:
                found.append(piece)
    found = [piece.strip(" ?") for piece in found if len(words(piece)) >= SHORTEST_STATEMENT]
    return as_sentence(found[-1]) if found else None


def _whole(number: int) -> str:
    return rf"(?<![\w.])(?<!\s-){number}(?!\d)"


def _label(match: re.Match[str]) -> str:
    """Where it runs up to the next number, its last word only joins the two."""
    label = match[1].strip()
    if re.match(r"\d", match.string[match.end() :]):
        label = label.rpartition(" ")[0]
    return label.strip(" \"'“”")
