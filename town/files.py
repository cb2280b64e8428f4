"""Reads text, JSON and CSV files, naming the file and the cause when one is wrong."""

import codecs
import csv
import io
from itertools import islice
from pathlib import Path
from typing import TypeVar

import webencodings
from pydantic import TypeAdapter, ValidationError

from town.errors import BadInput

T = TypeVar("T")
Rows = list[tuple[int, list[str]]]  # each row's line number and cells

LARGEST_FILE = 32_000_000  # bytes


class NotText(BadInput):
    """A file's bytes are not in the encoding that it was read with."""


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadInput(f"{path}: this may be at most {LARGEST_FILE // 10**6} MB.")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None


def read_text(path: Path, encoding: str = "UTF-8") -> str:
    """A byte order mark overrides `encoding`. Every line ends in a line feed."""
    codec = webencodings.Encoding(encoding, codecs.lookup(encoding))
    try:
        text, _ = webencodings.decode(read_bytes(path), codec, errors="strict")
    except UnicodeError:
        raise NotText(f"{path}: this is not {encoding} text. Save it as UTF-8.") from None
    return io.StringIO(text, newline=None).read()


def read_json(path: Path, shape: type[T]) -> T:
    try:
        return TypeAdapter(shape).validate_json(read_text(path))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{path}: {'.'.join(map(str, first['loc'])) or 'contents'}: {first['msg']}.") from None


def read_rows(path: Path) -> Rows:
    """Reads a CSV file that a program wrote. `town.tables` reads those that people save."""
    return split_rows(path, read_text(path), ",")


def split_rows(path: Path, text: str, delimiter: str, most: int | None = None) -> Rows:
    """The rows that are not blank, or the first `most` of them."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = ((reader.line_num, [cell.strip() for cell in row]) for row in reader if "".join(row).strip())
    try:
        return list(islice(rows, most))
    except csv.Error as error:
        raise BadInput(f"{path}:{reader.line_num}: {error}. Look for a quote that is not closed.") from None
