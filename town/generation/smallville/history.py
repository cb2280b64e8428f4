"""Reads the original's history file: a name, then statements split by semicolons and written as "you"."""

from collections.abc import Sequence
from pathlib import Path

from agents.core.text import as_sentence, tidy
from agents.language.grammar import you_as_i
from town.errors import BadInput
from town.files import Rows
from town.scenario.names import Names
from town.tables import read_table

COLUMNS = ("name", "whisper")


def read_history(path: Path, cast: Sequence[str], encoding: str | None = None) -> dict[str, list[str]]:
    """Each resident's statements, in the first person."""
    delimiter, header, rows = _table(path, encoding)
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
        try:
            statements = history.setdefault(names.find(name), [])
        except ValueError as error:
            raise BadInput(f"{path}:{line}: {error}") from None
        whole = f"{delimiter} ".join(cell for cell in cells[text_column:text_end] if cell)
        statements += [as_sentence(you_as_i(tidy(part))) for part in whole.split(";") if tidy(part)]
    return history


def _table(path: Path, encoding: str | None) -> tuple[str, list[str], Rows]:
    """The delimiter, the row that names both columns, and the rows below it."""
    table = read_table(path, COLUMNS, encoding)
    for i, (_, cells) in enumerate(table.rows):
        if set(COLUMNS) <= set(header := [cell.casefold() for cell in cells]):
            return table.delimiter, header, table.rows[i + 1 :]
    raise BadInput(f"{path}:1: a history file needs a header with the columns Name and Whisper.")
