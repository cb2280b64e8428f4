"""The values in a table's cells, however a spreadsheet spelt them."""

import re
from decimal import Decimal

from town.scenario.fields import cleaned

# As statistics programs and spreadsheets write it. Case matters, for Nan is a name.
MISSING = ("", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", ".", "-")
ERRORS = ("#N/A", "#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!")

NUMBER = re.compile(r"-?\d+(\.\d+)?")
_EXPONENT = re.compile(r"-?\d(\.\d+)?[eE][+-]\d\d")
_FIGURES = re.compile(r"-?\d+([., ']\d+)*")
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # from full-width forms
# A number with a decimal point or comma, and perhaps a mark between thousands.
_SPELLINGS = {
    ".": re.compile(r"-?(\d+|[1-9]\d{0,2}([, '])\d{3}(\2\d{3})*)(\.\d+)?"),
    ",": re.compile(r"-?(\d+|[1-9]\d{0,2}([. '])\d{3}(\2\d{3})*)(,\d+)?"),
}


def heading(text: str) -> str:
    """A form marks the questions that must be answered with an asterisk."""
    return cleaned(text).strip("* ").casefold()


def squashed(text: str) -> str:
    """Only the letters and digits, so that first_name, FirstName and "First name" are the same."""
    return "".join(filter(str.isalnum, text.casefold()))


def is_missing(cell: str) -> bool:
    return cell in MISSING or cell in ERRORS


def is_number(cell: str) -> bool:
    """An amount of money, a date and a time count as numbers too."""
    return bool(re.fullmatch(r"[-+$€£]?\d[\d\s.,:/'+TZEe-]*[%€]?", cell))


def column_values(cells: list[str], decimal_commas: bool) -> list[str]:
    """Numbers in plain digits, where the column as a whole can be read in only one way.

    Without `decimal_commas`, 1,2 may be two ticked boxes, and so is no number.
    """
    texts = ["" if is_missing(cell) else cleaned(cell) for cell in cells]
    texts = [narrow if _FIGURES.fullmatch(narrow := text.translate(_NARROW)) else text for text in texts]
    texts = [f"{Decimal(text):f}" if _EXPONENT.fullmatch(text) else text for text in texts]
    figures = {text for text in texts if _FIGURES.fullmatch(text)}
    marks = [mark for mark, form in _SPELLINGS.items() if all(map(form.fullmatch, figures))]
    if marks == [","] and not (decimal_commas or any(re.search(r"[. ']|\d{3}", text) for text in figures)):
        return texts
    if not marks or (len(marks) > 1 and any("," in text for text in figures)):
        return texts
    plain = {text: re.sub(rf"[^-\d{marks[0]}]", "", text).replace(",", ".") for text in figures}
    if all(re.fullmatch(r"-?\d+(\.0{1,2})?", number) for number in plain.values()):
        plain = {text: number.partition(".")[0] for text, number in plain.items()}
    return [plain.get(text, text) for text in texts]


def unread_figure(values: list[str]) -> str | None:
    """The first value that may have been meant as a number, and was left as text."""
    return next((v for v in values if "," in v and _FIGURES.fullmatch(v)), None)
