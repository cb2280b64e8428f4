"""Reads the original's history file: a name, then statements split by semicolons and written as "you"."""

import re
from collections.abc import Sequence
from pathlib import Path

from agents.voice import as_sentence, tidy, you_as_i
from town.errors import BadInput
from town.scenario.references import Names
from town.smallville.files import read_rows, read_text

_HEADER = re.compile(r'^[ "]*name[ "]*([,;\t|])[ "]*whisper', re.I | re.M)


def read_history(path: Path, cast: Sequence[str]) -> dict[str, list[str]]:
    """Each resident's statements, in the first person."""
    text = read_text(path)
    header = _HEADER.search(text)
    if not header:
        raise BadInput(f"{path}:1: a history file starts with the header Name,Whisper.")
    delimiter, header_line = header[1], text.count("\n", 0, header.start()) + 1
    rows = [(line, row) for line, row in read_rows(path, delimiter) if line >= header_line]
    if any(rows[0][1][2:]):
        raise BadInput(f"{path}:{header_line}: a history file has two columns, Name and Whisper.")
    names = Names("resident", cast)
    history: dict[str, list[str]] = {}
    for line, (name, *cells) in rows[1:]:
        try:
            statements = history.setdefault(names.find(name), [])
        except ValueError as error:
            raise BadInput(f"{path}:{line}: {error}") from None
        # An unquoted comma splits a row, and the original loses what follows it.
        whole = f"{delimiter} ".join(cell for cell in cells if cell)
        statements += [as_sentence(you_as_i(tidy(part))) for part in whole.split(";") if tidy(part)]
    return history
