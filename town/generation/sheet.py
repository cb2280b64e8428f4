"""A table of people or ties, as named columns and rows of values."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from town.errors import BadInput, nearest
from town.files import Rows
from town.generation.cells import column_values, heading, is_missing, is_number, squashed, unread_figure
from town.generation.header import find_header, header_at
from town.tables import MOST_COLUMNS, MOST_ROWS, read_table, too_long

SUMMARIES = ("total", "totals", "grandtotal", "average", "mean")  # what a spreadsheet calls a last row


@dataclass(frozen=True)
class CastSheet:
    """Columns are named in lower case. Each row comes with its line."""

    path: Path
    columns: list[str]
    rows: list[tuple[int, dict[str, str]]]
    labels: dict[str, str]  # what a second header row says of each column
    notes: list[str]  # on what was skipped or left as text, for the user

    def lacks(self, name: str) -> str | None:
        """A sentence that says so, if there is no such column."""
        if heading(name) in self.columns:
            return None
        return f"{self.path} has no column '{name}'. {nearest(name, self.columns)}"

    def values(self, column: str) -> list[str]:
        """The column's values that are not empty."""
        return [row[column] for _, row in self.rows if row[column]]


def read_sheet(
    path: Path,
    known: Collection[str],
    encoding: str | None,
    header: str | None = None,
    ask: bool = True,
    most: int = MOST_ROWS,
) -> CastSheet:
    """`known` are names that its columns may well have. `header` is its lines, if the user gave them.

    Without `ask`, a row that may be part of the header is data, for the caller to check.
    """
    table = read_table(path, known, encoding, most)
    if len(table.rows) < 2:
        raise BadInput(f"{path}: this needs a row of column names, and at least one row below it.")
    for line, cells in table.rows:
        if any(cells[MOST_COLUMNS:]):
            raise BadInput(f"{path}:{line}: there may be at most {MOST_COLUMNS:,} columns.")
    head = header_at(table.rows, header) if header else find_header(table.rows, known)
    if head.doubt and ask:
        raise BadInput(f"{path}:{head.doubt}")
    names = list(map(heading, head.names))
    skipped = {"a title": head.title, "part of the header": head.labels}
    body = [row for row in head.body if list(map(heading, row[1])) != names]  # a header may be repeated
    if body and _is_summary(body[-1][1]):
        skipped["a summary"] = [body.pop()]
    if len(body) > most:
        raise too_long(path, most)
    _check(path, head.line, names, body)
    columns = {
        name: column_values(["".join(cells[i : i + 1]) for _, cells in body], table.delimiter != ",")
        for i, name in enumerate(names)
        if name
    }
    notes = [
        f"{path}:{line}: skipped as {what}: {', '.join(filter(None, cells))[:60]}"
        for what, rows in skipped.items()
        for line, cells in rows
    ]
    notes += [
        f"{path}: '{figure}' under '{name}' can be read in two ways, so it stays text. "
        "If it is a number, save it with no comma."
        for name, values in columns.items()
        if (figure := unread_figure(values))
    ]
    rows = [(line, {name: values[i] for name, values in columns.items()}) for i, (line, _) in enumerate(body)]
    labels = dict(zip(names, head.labels[0][1], strict=False)) if head.labels else {}
    return CastSheet(path, list(columns), rows, labels, notes)


def _is_summary(cells: list[str]) -> bool:
    first, *rest = (cell for cell in cells if cell)
    return squashed(first) in SUMMARIES and all(is_number(cell) or is_missing(cell) for cell in rest)


def _check(path: Path, top: int, names: list[str], body: Rows) -> None:
    if not any(
        not is_missing(cell) for _, cells in body for cell, name in zip(cells, names, strict=False) if name
    ):
        raise BadInput(f"{path}: there are no rows below the column names.")
    for line, cells in body:
        # A first column with no name is the row numbers of R and pandas.
        if any(cell for i, cell in enumerate(cells) if i and not any(names[i : i + 1])):
            raise BadInput(
                f"{path}:{line}: a cell here has no column name on line {top}. "
                "Put any text that holds a comma in quotes."
            )
    for twice in (name for name, count in Counter(filter(None, names)).items() if count > 1):
        raise BadInput(f"{path}:{top}: two columns are called '{twice}'.")
    if _ends_in_a_note(names, body):
        line, cells = body[-1]
        raise BadInput(
            f"{path}:{line}: '{''.join(cells)[:60]}' looks like a note below the table. "
            "Delete it, or fill in its row."
        )


def _ends_in_a_note(names: list[str], body: Rows) -> bool:
    """A lone cell, which is set off by the only blank line or has marks that no name or id has."""
    first, *rest = body[-1][1]
    if any(rest) or sum(map(bool, names)) < 2 or len(body) < 2:
        return False
    lines = [line for line, _ in body[-3:]]
    set_off = lines[-1] - lines[-2] > max(1, lines[-2] - lines[0])
    return set_off or ": " in first or not first[0].isalnum()
