"""Which columns serve for the keys that a template leaves out.

A survey's "Work" may be "Full-time", and its "Household" a head count. So a column shapes the town unasked
only where its values can be nothing else.
"""

import re
from collections import Counter
from collections.abc import Collection

from agents.core.persona import last_name
from town.errors import BadInput
from town.generation.cells import squashed
from town.generation.sheet import CastSheet
from town.scenario.places.kinds import known_kind

# Headings, without spaces or marks, and without any of `_WHOSE` before them.
FULL_NAMES = ("name", "fullname", "names")
FIRST_NAMES = ("firstname", "firstnames", "givenname", "givennames", "forename", "forenames", "fname")
LAST_NAMES = ("lastname", "surname", "familyname", "lname")
_WHOSE = re.compile("^(whatisyour|your|recipient|respondent|participant|resident)s?")
KNOWN_COLUMNS = (*FULL_NAMES, *FIRST_NAMES, *LAST_NAMES, "id", "age")

LARGEST_HOUSEHOLD = 20  # people. Only a number above it cannot be a household's size.

_CODE = re.compile(r"[^\W\d_]+[ _#-]*\d+\w?|[A-MO-XZ]")  # h1, Flat 2b or C, but not Y or N
_ADDRESS = re.compile(r"\d+\w?,? [A-Z]\S* \S.*")

_USES = {
    "work": "name workplaces, or may say what work people do",
    "home": "name houses, or may say what kind of home people have",
    "household": "label those who live together, or may give each household's size or kind",
}


def name_pieces(sheet: CastSheet) -> list[str]:
    """The blanks that make up a name, such as {first} and {last}. There are none if names are invented."""
    filled = [column for column in sheet.columns if sheet.values(column) and not set("{}") & set(column)]
    plain = {column: {_plain(column), _plain(sheet.labels.get(column, ""))} for column in filled}
    pair = {"first", "last"} <= set().union(*plain.values())
    full, first, last = (
        [column for column in filled if plain[column].intersection(headings)]
        for headings in (FULL_NAMES, (*FIRST_NAMES, *["first"] * pair), (*LAST_NAMES, *["last"] * pair))
    )
    full = ["name"] if "name" in full else full
    if full and all(_holds(row[full[0]], row[part]) for _, row in sheet.rows for part in first[:1] or last):
        chosen = [full]
    else:  # a "Name" beside one part is the other part
        chosen = list(filter(None, (first or full, last or (first and full)))) if first or full else []
    doubtful = next((each for each in chosen if len(each) > 1), None)
    if not chosen:
        doubtful = [column for column in filled if re.search(r"name(s|\b|_)", column)]
    if doubtful:
        raise BadInput(
            f"{sheet.path}: it is not clear whether the column '{doubtful[0]}' has the residents' names. "
            f'In a --template, write name: "{{{doubtful[0]}}}" with the columns that do, '
            "or name: with nothing after it to invent them."
        )
    return [f"{{{column}}}" for (column,) in chosen]


def _plain(heading: str) -> str:
    """A part of a question is headed "question - part"."""
    return _WHOSE.sub("", squashed(heading.rpartition(" - ")[2]))


def refuse_ambiguous(sheet: CastSheet, keys: Collection[str], names: list[str]) -> None:
    """`keys` are those that the template leaves to a column of the same name. `names` has each row's."""
    causes = []
    for key in (key for key in _USES if key in keys):
        groups: dict[str, list[str]] = {}
        for (_, row), name in zip(sheet.rows, names, strict=True):
            groups.setdefault(row[key], []).append(name)
        groups.pop("", None)
        if key == "household" and _needs_no_asking(sheet.values(key)):
            continue
        unclear = (
            value
            for value, members in groups.items()
            if not (_is_place(value) if key == "work" else _is_dwelling(value, members))
        )
        if odd := next(unclear, None):
            causes.append(
                f"{sheet.path}: the column '{key}' is ambiguous. "
                f"Values such as '{odd[:60]}' may {_USES[key]}. "
                f'In a --template, write {key}: "{{{key}}}" for the first, '
                f"or {key}: with nothing after it to keep the column as an attribute."
            )
    if causes:
        raise BadInput("\n".join(causes))


def _needs_no_asking(households: list[str]) -> bool:
    """No two rows share one, or they are numbers that can be neither sizes nor round amounts."""
    counts = Counter(value.casefold() for value in households)
    if len(counts) == len(households):
        return True
    if not all(value.isdecimal() for value in counts) or all(value.endswith("00") for value in counts):
        return False
    sizes = [
        value for value in counts if len(value) < 3 and value[0] != "0" and int(value) <= LARGEST_HOUSEHOLD
    ]
    return (not sizes or len(counts) > LARGEST_HOUSEHOLD) and max(counts.values()) <= LARGEST_HOUSEHOLD


def _is_dwelling(value: str, members: list[str]) -> bool:
    """A code, an address, a name that holds its members' own, or one like Rose Cottage."""
    if _CODE.fullmatch(value) or _ADDRESS.fullmatch(value):
        return True
    if any(last and _holds(value, last) for last in map(last_name, members)):
        return True
    kind = known_kind(value)
    return bool(kind and kind.homely and " " in value and value.istitle() and _is_place(value))


def _is_place(value: str) -> bool:
    """It ends in a known kind of place, as "Mill Lane Bakery" does and "school nurse" does not."""
    kind = known_kind(value)
    return bool(kind and re.search(rf"\b(?:{kind.cues})$", value, re.I))


def _holds(text: str, part: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(part)}(?!\w)", text, re.I)) or not part
