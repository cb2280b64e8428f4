"""Tells which rows of a table name its columns, below any title and above any further header rows."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from town.errors import BadInput
from town.files import Rows
from town.generation.cells import is_missing, is_number, squashed

LONGEST_TITLE = 30  # rows
MOST_LABELS = 2  # rows under the names
SAMPLED = 200  # rows, from which a column's usual contents are told
SURVEY_MONKEY = ("response", "openendedresponse")  # under a question that has one column

_YEAR = re.compile(r"\b(19|20)\d\d\b")


@dataclass(frozen=True)
class Header:
    title: Rows
    line: int
    names: list[str]
    labels: Rows  # such as each question's wording, or units
    body: Rows
    doubt: str = ""  # starts with a line's number


def header_at(rows: Rows, lines: str) -> Header:
    """The header that --header gives: a line, or a range of lines whose first has the names."""
    found = re.fullmatch(r"(\d{1,7})(?: ?- ?(\d{1,7}))?", lines.strip())
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (1, 0)
    within = [i for i, (line, _) in enumerate(rows) if first <= line <= last]
    if not within:
        raise BadInput(
            f"--header: '{lines}' is no line with column names, like 2, or range of them, like 1-3."
        )
    return _split(rows, within[0], len(within) - 1)


def find_header(rows: Rows, known: Collection[str]) -> Header:
    """`known` are names that its columns may well have. A row that is in doubt is left in the body."""
    top, doubt = _top(rows, {squashed(name) for name in known})
    names, below = rows[top][1], [cells for _, cells in rows[top + 1 : top + SAMPLED]]
    for i, cells in enumerate(below[:MOST_LABELS]):
        if _is_qualtrics(cells):
            return _split(rows, top, i + 1)
    count = 0
    while count < min(MOST_LABELS, len(below)):
        labels = _are_labels(names, below[count], below[count + 1 :])
        if not labels:
            doubt = _doubt(rows, top, top + count + 1) if labels is None else doubt
            break
        count += 1
    return replace(_split(rows, top, count), doubt=doubt)


def _doubt(rows: Rows, top: int, odd: int) -> str:
    first, before, line = rows[top][0], rows[odd - 1][0], rows[odd][0]
    return (
        f"{line}: this row may not be data. Give --header {first}{f'-{before}' * (before > first)} if it is, "
        f"--header {first}-{line} if it describes the columns, or --header {line} if it names them."
    )


def _split(rows: Rows, top: int, count: int) -> Header:
    (line, names), labels = rows[top], rows[top + 1 : top + 1 + count]
    return Header(
        rows[:top], line, _joined(names, labels[0][1]) if labels else names, labels, rows[top + 1 + count :]
    )


def _joined(names: list[str], labels: list[str]) -> list[str]:
    """A name that spans several columns, as a grid of questions has, takes the label of each."""
    names = names + [""] * (len(labels) - len(names))
    labels = labels + [""] * (len(names) - len(labels))
    spanned = [not name and bool(label) for name, label in zip(names, labels, strict=True)] + [False]
    joined, group = [], ""
    for i, (name, label) in enumerate(zip(names, labels, strict=True)):
        group = name or group
        joined.append(" - ".join(filter(None, (group, label))) if spanned[i] or spanned[i + 1] else name)
    return joined


def _top(rows: Rows, known: set[str]) -> tuple[int, str]:
    """Of the rows that could name every column, the one with most known names, or else the first.

    With any doubt about it.
    """
    sample = [cells for _, cells in rows[:SAMPLED]]
    # Further right, ID may be a value: Idaho or Indonesia.
    scores = [
        len(known & ({squashed(cell) for cell in cells} - {"id"} | {squashed(cells[0])}))
        for cells in sample[: min(LONGEST_TITLE, len(sample) - 1)]
    ]
    able = [
        i
        for i, score in enumerate(scores)
        if _spans(sample[i], sample[i + 1 :]) or score > 1 or score == len(_used(sample[i]))
    ] or [0]
    # One known word may be somebody's answer, if it stands beside a number or below rows like its own.
    likely = [
        i
        for above, i in enumerate(able)
        if not above
        or scores[i] > 1
        or not (any(map(is_number, sample[i])) or (above > 1 and len(_used(sample[able[above - 2]])) > 2))
    ]
    best = max(likely, key=lambda i: (scores[i] > 0 and _spans(sample[i], sample[i + 1 :]), scores[i]))
    if not scores[best]:
        return _top_unaided(rows, best)
    # Labels may hold the known names, as "Age" under "Q2", and then describe the row above them.
    labels = _is_survey_monkey(sample[best]) or _is_qualtrics(sample[best + 1])
    above = best - 1 in able and (labels or _echoes(sample[best - 1], sample[best]))
    return best - 1 if above else best, ""


def _spans(cells: list[str], below: list[list[str]]) -> bool:
    """Whether it has a cell over every column, but for the row numbers of pandas and R."""
    own, used = _used(cells), [_used(each) for each in below]
    if len(own) == 1 < min(map(len, used)):
        return False
    return _is_survey_monkey(below[0]) or 2 * sum(bool(each - own - {0}) for each in used) < len(used)


def _top_unaided(rows: Rows, first: int) -> tuple[int, str]:
    """With no known name to go by, `first` may be a title as wide as the table, or already data."""
    if len(rows) < first + 3:
        return first, ""
    (line, cells), (next_line, following), (third_line, _) = rows[first : first + 3]
    rest = [each for _, each in rows[first + 2 : first + SAMPLED]]
    numeric = _numeric(rest)
    dated = any(_YEAR.search(cell) for cell in cells)
    marked = dated or next_line - line > third_line - next_line or len(cells) > max(map(len, rest))
    if numeric and all(is_number(_cell(each, i)) for each in (cells, following) for i in numeric):
        return first, f"{line}: this looks like data. Add a row of column names, or give --header {line}."
    if not marked or _are_labels(cells, following, rest) or any(map(is_number, following)):
        return first, ""
    if numeric and all(_cell(following, i) for i in numeric):
        return first + 1, ""
    if any(cell == _cell(each, i) for i, cell in enumerate(following) for each in rest):
        return first, ""
    return first, _doubt(rows, first, first + 1)


def _are_labels(names: list[str], cells: list[str], below: list[list[str]]) -> bool | None:
    """Whether `cells` describe the columns, where `below` hold data. None if that is in doubt."""
    if _is_survey_monkey(cells) or all(map(is_missing, cells)):
        return True
    numeric = _numeric(below)
    if any(is_number(_cell(cells, i)) for i in numeric):
        return False
    filled = [i for i, cell in enumerate(cells) if not is_missing(cell)]
    worded = {cells[i].casefold() for i in filled if i in numeric}
    telling = {
        i
        for i in filled
        if _describes(_cell(names, i), cells[i])
        and not any(_describes(_cell(names, i), _cell(other, i)) for other in below)
    }
    signs = len(telling | numeric.intersection(filled))
    if (telling and (signs > 1 or len(filled) == 1)) or len(worded) > 2:
        return True
    if worded and numeric.issuperset(filled) and len(_used(below[0])) > len(filled):  # units
        return True
    named = any(squashed(name).endswith("name") for name in names)
    return None if len(worded) > 1 or (signs and not named) or 2 * len(telling) >= len(filled) else False


def _describes(name: str, cell: str) -> bool:
    """It is a question, or repeats its column's name."""
    words = re.findall(r"\w+", cell.casefold())
    return cell.endswith(("?", "？")) or (bool(name) and squashed(name) in (squashed(cell), *words))


def _echoes(names: list[str], cells: list[str]) -> bool:
    return sum(squashed(a) == squashed(b) != "" for a, b in zip(names, cells, strict=False)) > 1


def _is_qualtrics(cells: list[str]) -> bool:
    return any(cell.startswith('{"ImportId"') for cell in cells)


def _is_survey_monkey(cells: list[str]) -> bool:
    return not cells[0] and any(squashed(cell) in SURVEY_MONKEY for cell in cells)


def _numeric(rows: list[list[str]]) -> set[int]:
    """The columns that hold nothing but numbers, dates and times."""
    filled = {i for cells in rows for i, cell in enumerate(cells) if not is_missing(cell)}
    return {i for i in filled if all(is_missing(_cell(c, i)) or is_number(_cell(c, i)) for c in rows)}


def _used(cells: list[str]) -> set[int]:
    return {i for i, cell in enumerate(cells) if cell}


def _cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""
