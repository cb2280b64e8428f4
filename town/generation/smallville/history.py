"""Reads the original's history file: a name, then statements split by semicolons and written as "you"."""

from collections.abc import Sequence
from pathlib import Path

from agents.core.text import as_sentence, tidy
from agents.language.grammar import you_as_i
from town.errors import BadInput, reported_at
from town.files import Rows
from town.scenario.names import Names
from town.tables import read_table

COLUMNS = ("name", "whisper")


def read_history(path: Path, cast: Sequence[str], encoding: str | None = None) -> dict[str, list[str]]:
    """Each resident's statements, in the first person."""
    table = read_table(path, COLUMNS, encoding)
    header, rows = _below_header(path, table.rows)
    name_column, text_column = header.index("name"), header.index("whisper")
    # An unquoted comma splits the last column, and the original loses what follows it.
    text_end = text_column + 1 if any(header[text_column + 1 :]) else None
    names = Names("resident", cast)
    history: dict[str, list[str]] = {}
    for line, cells in rows:
        if text_end and any(cells[len(header) :]):
            raise BadInput(f"{path}:{line}: this row has more cells than the header. Put its text in quotes.")
        if not (name := tidy("".join(cells[name_column : name_column + 1]))):
            raise BadInput(f"{path}:{line}: this row has no name.")
        with reported_at(f"{path}:{line}"):
            statements = history.setdefault(names.find(name), [])
        whole = f"{table.delimiter} ".join(cell for cell in cells[text_column:text_end] if cell)
        statements += [as_sentence(you_as_i(tidy(part))) for part in whole.split(";") if tidy(part)]
    return history


def _below_header(path: Path, rows: Rows) -> tuple[list[str], Rows]:
    """The row that names both columns, and the rows below it."""
    for i, (_, cells) in enumerate(rows):
        if set(COLUMNS) <= set(header := [cell.casefold() for cell in cells]):
            return header, rows[i + 1 :]
    raise BadInput(f"{path}:1: a history file needs a header with the columns Name and Whisper.")
