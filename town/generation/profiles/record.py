"""A source's fields for one person. Each is taken once, so that whatever remains can be announced."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from agents.core.persona import in_spoken_order
from town.errors import BadInput
from town.scenario.fields import LONGEST_TEXT, cleaned
from town.scenario.schema import STANDARD_ATTRIBUTES

MOST_FIELDS, MOST_ITEMS = 1000, 1000  # in one object, and in one field
LONGEST_NAME, LONGEST_ATTRIBUTE, LONGEST_PERSON = 100, 200, 1_000_000  # characters


class Record:
    """Keys may have any letter case."""

    def __init__(self, fields: Mapping[str, object], where: str, whole: "Record | None" = None) -> None:
        """`where` is the file and any position in it, for errors. `whole` is what this is a part of."""
        if len(fields) > MOST_FIELDS:
            raise BadInput(f"{where}: one object may have at most {MOST_FIELDS:,} fields.")
        self.where, self._characters = where, 0
        self._whole: Record = whole._whole if whole else self
        self.notes: list[str] = whole.notes if whole else []
        self._fields: dict[str, object] = {}
        for written, value in fields.items():
            key = cleaned(written[:LONGEST_NAME]).casefold() or "unnamed"
            if key in self._fields:
                self.notes.append(f"Left out a second '{key}', since the first is used.")
            elif value not in (None, "", [], {}):
                self._fields[key] = value

    @property
    def remaining(self) -> list[str]:
        return list(self._fields)

    def take(self, key: str) -> object:
        return self._fields.pop(key, None)

    def part(self, key: str, short_for: str | None = None) -> "Record":
        """An object within this one. Any other value stands for an object with only the key `short_for`."""
        value = self.take(key)
        return Record(value if isinstance(value, dict) else {short_for or key: value}, self.where, self)

    def parts(self, key: str, short_for: str) -> list["Record"]:
        value = self.take(key) or []
        items = self._first_items(key, iter(value if isinstance(value, list) else [value]))
        return [
            Record(each if isinstance(each, dict) else {short_for: each}, self.where, self) for each in items
        ]

    def raw_texts(self, key: str) -> list[str]:
        """Every text and number in a field, with their line breaks."""
        texts = list(map(str, self._first_items(key, _leaves(self.take(key)))))
        if any(len(text) > LONGEST_TEXT for text in texts):
            self.notes.append(f"Cut '{key}' to {LONGEST_TEXT:,} characters, the most for one text.")
        kept = [text[:LONGEST_TEXT] for text in texts]
        self._whole._characters += sum(map(len, kept))
        if self._whole._characters > LONGEST_PERSON:
            raise BadInput(f"{self.where}: one person may have at most {LONGEST_PERSON:,} characters.")
        return kept

    def texts(self, key: str) -> list[str]:
        return list(filter(None, map(cleaned, self.raw_texts(key))))

    def text(self, key: str) -> str:
        return ", ".join(self.texts(key))

    def name(self, given: str, otherwise: str, origin: str = "the file") -> str:
        """`otherwise` serves where the given name has no letter or digit, and `origin` says what it is."""
        if not any(map(str.isalnum, given)):
            self.notes.append(f"No name is given, so they are named after {origin}.")
            given = cleaned(otherwise) or "Unnamed"
        if len(given) > LONGEST_NAME:
            raise BadInput(f"{self.where}: a name may have at most {LONGEST_NAME} characters.")
        return in_spoken_order(given)

    def age(self) -> int | None:
        """One that is no number of years remains."""
        if "age" not in self._fields:
            return None
        if found := re.fullmatch(r"(\d{1,3})([.,]\d+)?", str(self._fields["age"]).strip()):
            self.take("age")
            return int(found[1])
        self.notes.append("'age' is no number of years, so they have no age.")
        return None

    def leave_out(self, why: str, *keys: str) -> None:
        if present := [key for key in keys if self.take(key) is not None]:
            self.notes.append(f"Left out {', '.join(map(repr, present))}: {why}.")

    def leave_rest(self, why: str = "a resident has nothing of the kind") -> None:
        self.leave_out(why, *self.remaining)

    def as_attributes(self, *keys: str) -> dict[str, str]:
        texts = {key: self.text(key) for key in keys}
        kept = {key: text for key, text in texts.items() if 0 < len(text) <= LONGEST_ATTRIBUTE}
        if long := [key for key, text in texts.items() if len(text) > LONGEST_ATTRIBUTE]:
            why = f"an attribute has at most {LONGEST_ATTRIBUTE} characters"
            self.notes.append(f"Left out {', '.join(map(repr, long))}: {why}.")
        if kept:
            self.notes.append(f"Kept only as attributes, unseen by the model: {', '.join(map(repr, kept))}.")
        return {f"{key} as given" if key in STANDARD_ATTRIBUTES else key: text for key, text in kept.items()}

    def _first_items(self, key: str, items: Iterator[object]) -> list[object]:
        first = list(islice(items, MOST_ITEMS + 1))
        if len(first) > MOST_ITEMS:
            self.notes.append(f"Cut '{key}' to its first {MOST_ITEMS:,} items, the most for one field.")
        return first[:MOST_ITEMS]


def _leaves(value: object, label: str = "") -> Iterator[str]:
    """The values of an object with several keys are labelled with them."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _leaves(each, f"{label}{key[:LONGEST_NAME]}: " if len(value) > 1 else label)
    elif isinstance(value, list):
        for each in value:
            yield from _leaves(each, label)
    elif value not in (None, ""):
        yield f"{label}{value}"
