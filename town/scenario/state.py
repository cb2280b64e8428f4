"""What a scenario may say about values of its own. docs/rules.md is the reference."""

import keyword
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from town.scenario.fields import LOWERED, WITH_COMMAS, Name, Strict, Text

MOST_VALUES = 200
ANY = "*"  # the key of words that are for any value

Value = bool | int | float | str
Bound = Annotated[float, Field(allow_inf_nan=False)]


def _usable(name: str) -> str:
    if not name.isidentifier() or keyword.iskeyword(name) or name.startswith("_") or len(name) > 40:
        raise ValueError(
            f"'{name}' cannot be used in an expression. Use letters, digits and _, as in days_ill."
        )
    return name


Identifier = Annotated[Name, LOWERED, AfterValidator(_usable)]
_SAME = {
    "resident": "residents",
    "people": "residents",
    "place": "places",
    "town": "world",
    "all": "everyone",
}
_FORGIVING = BeforeValidator(lambda v: _SAME.get(word := str(v).strip().casefold(), word))
Owner = Annotated[Literal["world", "residents", "places"], _FORGIVING]


class ValueSpec(Strict):
    of: Owner = "world"
    """Whether the world has one, or each resident or each building does."""
    start: Name = "0"
    """An expression, which is worked out for each that has one."""
    start_for: dict[Name, Name] = {}
    """In place of that, for the residents or buildings that are named."""
    values: Annotated[list[Annotated[Name, LOWERED]], WITH_COMMAS, Field(max_length=50)] = []
    """The words that it can be, such as: well, ill. It starts as the first."""
    min: Bound | None = None
    max: Bound | None = None
    seen_by: Annotated[Literal["nobody", "self", "nearby", "everyone"], _FORGIVING] = "nobody"
    words: Annotated[
        dict[Annotated[Name, LOWERED], Name],
        BeforeValidator(lambda v: {ANY: v} if isinstance(v, str) else v, Text | dict[str, Text]),
    ] = {}
    """How it is seen, such as '{me} has a cough.', or a sentence for each value that shows."""

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.values and "start" not in self.model_fields_set:
            self.start = self.values[0]
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("'min' is above 'max'.")
        if self.seen_by == "self" and self.of != "residents":
            raise ValueError("only a value of residents can be seen by 'self'.")
        if self.seen_by == "nearby" and self.of == "world":
            raise ValueError("the world is near nobody. Make it a value of places, or let 'everyone' see it.")
        if self.words and self.seen_by == "nobody":
            raise ValueError("nobody would read these 'words'. Give 'seen_by': self, nearby or everyone.")
        for word in (each for each in self.words if self.values and each not in (ANY, *self.values)):
            raise ValueError(f"'words' has '{word}', which is not one of its 'values'.")
        return self

    def kept(self, given: object) -> Value:
        """As it is stored. Raises ValueError for what it cannot be."""
        if self.values:
            if (word := str(given).casefold()) not in self.values:
                raise ValueError(f"it cannot be '{given}'. Its values are {', '.join(self.values)}.")
            return word
        if isinstance(given, bool | str):
            if self.min is not None or self.max is not None:
                raise ValueError(f"it has a 'min' or a 'max', and '{given}' is no number.")
            return given
        if not isinstance(given, int | float):
            raise ValueError("a value is a number, a word, or true or false.")
        number = max(given, self.min) if self.min is not None else given
        number = min(number, self.max) if self.max is not None else number
        if not abs(number) <= 1e15:
            raise ValueError("that number is too large.")
        return int(number) if number == int(number) else number


def _value(given: object) -> object:
    """Its start alone may stand for it."""
    return given if isinstance(given, dict | ValueSpec) else {"start": given}


State = Annotated[
    dict[Identifier, Annotated[ValueSpec, BeforeValidator(_value, Text | ValueSpec)]],
    Field(max_length=MOST_VALUES),
]
