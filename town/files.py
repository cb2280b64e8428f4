"""Reads text, JSON and CSV files, naming the file and the cause when one is wrong."""

import csv
import io
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from town.errors import BadInput

T = TypeVar("T")

LARGEST_FILE = 32_000_000  # bytes
DELIMITERS = ",;\t|"


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadInput(f"{path}: this may be at most {LARGEST_FILE // 10**6} MB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from None


def read_json(path: Path, shape: type[T]) -> T:
    try:
        return TypeAdapter(shape).validate_json(read_text(path))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{path}: {'.'.join(map(str, first['loc'])) or 'contents'}: {first['msg']}.") from None


def read_rows(path: Path, delimiter: str = ",") -> list[tuple[int, list[str]]]:
    """The rows that are not blank, each with its line number."""
    reader = csv.reader(io.StringIO(read_text(path)), delimiter=delimiter, skipinitialspace=True)
    try:
        return [(reader.line_num, [cell.strip() for cell in row]) for row in reader if "".join(row).strip()]
    except csv.Error as error:
        raise BadInput(f"{path}:{reader.line_num}: {error}.") from None
