"""A table as a spreadsheet saves it."""

import re
from dataclasses import dataclass
from pathlib import Path
from statistics import median_high

from town.errors import BadInput, nearest
from town.files import DELIMITERS, read_rows
from town.scenario.fields import cleaned

Rows = list[tuple[int, list[str]]]

MOST_COLUMNS = 1000
# As statistics programs write it. Case matters, for Nan is a name.
MISSING = ("NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "#N/A", "#NULL!", ".", "-")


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
    delimiter, rows = _table(path)
    if len(rows) < 2:
        raise BadInput(f"{path}: this needs a row of column names, and at least one row below it.")
    (top, names), *body = rows
    if len(names) > MOST_COLUMNS:
        raise BadInput(f"{path}:{top}: there may be at most {MOST_COLUMNS:,} columns.")
    names = list(map(heading, names))
    if any(cell.startswith('{"ImportId"') for _, cells in body[1:2] for cell in cells):
        body = body[2:]  # Qualtrics has each question's wording and id under its name
    for line, cells in body:
        # A first column with no name is the row numbers of R and pandas.
        if any(cell for i, cell in enumerate(cells) if i and not any(names[i : i + 1])):
            raise BadInput(
                f"{path}:{line}: a cell here has no column name. Put any text that holds a comma in quotes."
            )
    if not body:
        raise BadInput(f"{path}: there are no rows below the column names.")
    columns = list(filter(None, names))
    for twice in (name for name in columns if columns.count(name) > 1):
        raise BadInput(f"{path}:{top}: two columns are called '{twice}'.")
    found = [
        (
            line,
            dict.fromkeys(columns, "")
            | {name: _value(cell, delimiter) for name, cell in zip(names, cells, strict=False) if name},
        )
        for line, cells in body
        if list(map(heading, cells)) != names  # a header that is repeated
    ]
    return Sheet(path, columns, found)


def _table(path: Path) -> tuple[str, Rows]:
    """Under the delimiter that splits the most rows as it does the column names, or else as one column."""
    tables = {delimiter: _from_header(read_rows(path, delimiter)) for delimiter in DELIMITERS}

    def evenness(delimiter: str) -> tuple[int, int]:
        widths = [len(cells) for _, cells in tables[delimiter]] or [0]
        return widths.count(widths[0]) * (widths[0] > 1), widths[0]

    best = max(tables, key=evenness)
    return best, tables[best]


def _from_header(rows: Rows) -> Rows:
    """Without any title above the column names. A title is shorter than most rows."""
    rows = [row for row in rows if not re.fullmatch("sep=.?", "".join(row[1]))]
    filled = [sum(map(bool, cells)) for _, cells in rows]
    usual = median_high(filled or [0])
    return rows[next((i for i, count in enumerate(filled) if 2 * count > usual), 0) :]


def _value(cell: str, delimiter: str) -> str:
    """A comma that parts no cells is a decimal mark, though 1,234 is ambiguous and stays text."""
    if delimiter != "," and re.fullmatch(r"-?\d+,(?!\d{3}$)\d+", cell):
        return cell.replace(",", ".")
    return "" if cell in MISSING else cleaned(cell)
