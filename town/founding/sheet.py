"""A table as a spreadsheet saves it."""

import re
from dataclasses import dataclass
from pathlib import Path

from town.errors import BadInput, nearest
from town.files import DELIMITERS, read_rows
from town.scenario.fields import cleaned

MOST_COLUMNS = 1000
MISSING = ("na", "n/a", "nan", "null", "#n/a", "#null!", ".", "-")  # as statistics programs write it


@dataclass(frozen=True)
class Sheet:
    """Columns are named in lower case. Each row comes with its line."""

    path: Path
    columns: list[str]
    rows: list[tuple[int, dict[str, str]]]

    def column(self, name: str) -> str:
        """Raises ValueError."""
        if (found := heading(name)) not in self.columns:
            raise ValueError(f"{self.path} has no column '{name}'. {nearest(name, self.columns)}")
        return found


def heading(text: str) -> str:
    return cleaned(text).casefold()


def read_sheet(path: Path) -> Sheet:
    if path.suffix.casefold() in (".xlsx", ".xls", ".ods", ".numbers", ".sav", ".dta"):
        raise BadInput(f"{path}: save this as CSV in UTF-8 first.")
    rows = _table(path)
    if len(rows) < 2:
        raise BadInput(f"{path}: this needs a row of column names, and at least one row below it.")
    (top, names), *body = rows
    if len(names) > MOST_COLUMNS:
        raise BadInput(f"{path}:{top}: there may be at most {MOST_COLUMNS:,} columns.")
    names = list(map(heading, names))
    for line, cells in body:
        # A first column with no name is the row numbers of R and pandas.
        if any(cell for i, cell in enumerate(cells) if i and not any(names[i : i + 1])):
            raise BadInput(
                f"{path}:{line}: a cell here has no column name. Put any text that holds a comma in quotes."
            )
    columns = list(filter(None, names))
    for twice in (name for name in columns if columns.count(name) > 1):
        raise BadInput(f"{path}:{top}: two columns are called '{twice}'.")
    found = [
        (
            line,
            dict.fromkeys(columns, "")
            | {name: _value(cell) for name, cell in zip(names, cells, strict=False) if name},
        )
        for line, cells in body
        if list(map(heading, cells)) != names  # a header that is repeated
    ]
    return Sheet(path, columns, found)


def _table(path: Path) -> list[tuple[int, list[str]]]:
    """Under the delimiter that splits the most rows evenly, and without any title above the column names."""

    def split_by(delimiter: str) -> list[tuple[int, list[str]]]:
        rows = [row for row in read_rows(path, delimiter) if not re.fullmatch("sep=.?", "".join(row[1]))]
        full = [sum(map(bool, cells)) for _, cells in rows]
        first = next((i for i, count in enumerate(full) if count > 1 and 2 * count > max(full)), 0)
        return rows[first:]

    def evenness(rows: list[tuple[int, list[str]]]) -> tuple[int, int]:
        width = len(rows[0][1]) if rows else 0
        return sum(len(cells) == width > 1 for _, cells in rows), width

    tables = [split_by(delimiter) for delimiter in DELIMITERS]
    best, whole = max(tables, key=evenness), max(tables, key=len)
    # One column whose text happens to hold a delimiter is still one column.
    return (
        best
        if 2 * evenness(best)[0] > len(best) >= len(whole) / 2
        or len(tables[0][0][1] if tables[0] else ()) > 1
        else whole
    )


def _value(cell: str) -> str:
    return "" if cell.casefold() in MISSING else cleaned(cell)
