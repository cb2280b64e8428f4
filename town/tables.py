"""The cells of a table that someone saved from a spreadsheet, as text or as an Excel workbook."""

import io
import re
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from town.errors import BadInput, nearest
from town.files import NotText, Rows, read_bytes, read_text, split_rows

DELIMITERS = ",;\t|"
WORKBOOKS = (".xlsx", ".xlsm")
OTHER_FORMATS = (".xls", ".xlsb", ".ods", ".numbers", ".sav", ".dta")
LARGEST_WORKBOOK = 100_000_000  # bytes, unpacked
MOST_COLUMNS, MOST_ROWS = 1000, 500_000
LAST_ROW = 2**20  # of any sheet in Excel
SPARE_ROWS = 100  # for titles and headers
SAMPLED = 64_000  # characters, from which the delimiter is told

ENCODING_ADVICE = (
    "Or name its encoding, as with --encoding cp1252 for Excel's CSV in western Europe and the Americas, "
    "cp1250 in central Europe, cp1251 for Cyrillic, or mac-roman on an older Mac."
)


@dataclass(frozen=True)
class RawTable:
    rows: Rows
    delimiter: str = ","


def read_table(path: Path, known: Collection[str], encoding: str | None, most: int = MOST_ROWS) -> RawTable:
    """`path` may name a sheet, as in FILE.xlsx:SHEET. `known` are names that its columns may well have.

    `most` is how many rows of data it may have. Reading stops soon after that.
    """
    file, _, sheet = path.name.rpartition(":")
    enough = most + SPARE_ROWS
    if file.casefold().endswith(WORKBOOKS):
        table = RawTable(_sheet(path.with_name(file), sheet, enough))
    elif path.suffix.casefold() in WORKBOOKS:
        table = RawTable(_sheet(path, None, enough))
    elif path.suffix.casefold() in OTHER_FORMATS:
        raise BadInput(f"{path}: save this as .xlsx, or as CSV in UTF-8, first.")
    else:
        table = _delimited(path, text_in(path, encoding or "UTF-8"), known, enough)
    if len(table.rows) >= enough - 1:
        raise too_long(path, most)
    return table


def too_long(path: Path, most: int) -> BadInput:
    return BadInput(f"{path}: this may have at most {most:,} rows.")


def _delimited(path: Path, text: str, known: Collection[str], enough: int) -> RawTable:
    delimiter = max(DELIMITERS, key=lambda each: _fit(split_rows(path, text[:SAMPLED], each), known))
    # A quote that is never closed swallows the rest of the file, and with it this added row.
    rows = split_rows(path, f"{text}\n.", delimiter, enough)
    if len(rows) < enough and rows.pop()[1] != ["."]:
        raise BadInput(f"{path}:{rows[-1][0] + 1 if rows else 1}: a quote here is never closed.")
    return RawTable([row for row in rows if not re.fullmatch("sep=.?", "".join(row[1]))], delimiter)


def text_in(path: Path, encoding: str) -> str:
    """`encoding` is as the user gave it with --encoding."""
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise BadInput(f"--encoding: there is none called '{encoding}'. Try cp1252 or utf-8.") from None
    try:
        text = read_text(path, encoding)
    except NotText as error:
        raise BadInput(f"{error} {ENCODING_ADVICE}") from None
    if "\0" in text[:4]:
        raise BadInput(f"{path}: this is not {encoding} text. Save it as UTF-8, or try --encoding utf-16-le.")
    with suppress(NotText):  # one --encoding serves two tables, and a code page takes almost any bytes
        if not (plain := read_text(path)).isascii() and plain != text:
            raise BadInput(
                f"{path}: this looks like UTF-8, which --encoding {encoding} would garble. "
                "Save each table as UTF-8 or as .xlsx, and leave the option out."
            )
    return text


def _fit(rows: Rows, known: Collection[str]) -> tuple[bool, int, int]:
    """How well a delimiter splits a table: into known names, into rows of one width, and into many cells."""
    names = {name.casefold() for name in known}
    named = any(len(names.intersection(map(str.casefold, cells))) > 1 for _, cells in rows[:SPARE_ROWS])
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    count, width = max(((count, width) for width, count in widths.items()), default=(0, 1))
    return named, count, width


def _sheet(path: Path, name: str | None, enough: int) -> Rows:
    """With no name, the one sheet that holds a table. Notes in a single column do not count."""
    sheets = _sheets(path, name, enough)
    if name is not None:
        return next(iter(sheets.values()))
    filled = [title for title, rows in sheets.items() if rows]
    tables = [title for title in filled if any(sum(map(bool, cells)) > 1 for _, cells in sheets[title])]
    if len(found := tables or filled) > 1:
        raise BadInput(
            f'{path}: this has the sheets {", ".join(map(repr, found))}. Name one, as in "{path}:{found[0]}".'
        )
    return sheets[found[0]] if found else []


def _sheets(path: Path, name: str | None, enough: int) -> dict[str, Rows]:
    """The rows of the sheet that is named, or else of every sheet that is not hidden."""
    from openpyxl import load_workbook  # slow to import

    packed, sheets = io.BytesIO(read_bytes(path)), dict[str, Rows]()
    try:
        if sum(part.file_size for part in ZipFile(packed).infolist()) > LARGEST_WORKBOOK:
            raise BadInput(f"{path}: unpacked, this may be at most {LARGEST_WORKBOOK // 10**6} MB.")
        with warnings.catch_warnings(action="ignore"):  # of styles and other parts that are not read
            book = load_workbook(packed, read_only=True, data_only=True)
            for sheet in book.worksheets:
                if sheet.title.casefold() == name.casefold() if name else sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # which some programs write wrongly
                    sheets[sheet.title] = list(islice(_filled(sheet.rows), enough))
    except BadInput:
        raise
    except Exception:  # a damaged file fails in the ways of zip, zlib, XML and openpyxl itself
        raise BadInput(
            f"{path}: this is not a workbook, or is damaged or has a password. Save it again as .xlsx."
        ) from None
    if name is not None and not (name and sheets):
        raise BadInput(f"{path}: there is no sheet called '{name}'. {nearest(name, book.sheetnames)}")
    return sheets


def _filled(rows: Iterable[Iterable[Any]]) -> Iterator[tuple[int, list[str]]]:
    """With their numbers. The library gives an empty row for each number that the file skips."""
    for line, row in enumerate(rows, 1):
        if line > LAST_ROW:
            raise ValueError("no sheet has such a row")
        if any(cells := [_shown(cell.value, cell.number_format) for cell in row]):
            yield line, cells


def _shown(value: object, number_format: str | None) -> str:
    """A cell as Excel shows it. A number has at most 15 digits, and the leading zeros of its format."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        digits = len(number_format) if number_format and not number_format.strip("0") else 0
        return f"{value:.15g}".zfill(digits)
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return "" if value is None else str(value).strip()
