"""What every YAML file that we read is made of: texts, times, and mappings that allow no unknown key."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    WithJsonSchema,
    model_serializer,
    model_validator,
)

from agents.core.text import tidy
from town.scenario.times import EXAMPLE, next_time, read_time, time_of_day

LONGEST_TEXT = 20_000  # characters

Location = tuple[str | int, ...]  # keys and indexes, from the top of the file
Problem = tuple[Location, str]

# An editor reads `7` and `true` as more than text, and must not mark them as wrong.
ANY_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})


def cleaned(text: str) -> str:
    return tidy(unicodedata.normalize("NFC", text))


def _filled(text: str) -> str:
    if not text:
        raise ValueError("this must not be empty.")
    return text


Time = Annotated[
    datetime, BeforeValidator(read_time), WithJsonSchema({"type": "string", "examples": [EXAMPLE]})
]
Text = Annotated[
    str,
    BeforeValidator(lambda v: str(v).lower() if isinstance(v, bool) else v),
    Field(max_length=LONGEST_TEXT),
    AfterValidator(cleaned),
    ANY_SCALAR,
]
Name = Annotated[Text, AfterValidator(_filled)]


def such_that(read: Callable[[str], object]) -> AfterValidator:
    """Keeps a text as it is, once `read` has taken it."""

    def check(text: str) -> str:
        read(text)
        return text

    return AfterValidator(check)


TimeOfDay = Annotated[Name, such_that(time_of_day)]
Later = Annotated[Name, such_that(lambda text: next_time(text, 0))]  # a time, or a time of day


def joined(separator: str) -> BeforeValidator:
    """Lets a list stand for a text."""
    return BeforeValidator(
        lambda v: (
            separator.join(v) if isinstance(v, list) and all(isinstance(each, str) for each in v) else v
        ),
        Text | list[Text],
    )


def short_for(model: type[BaseModel], key: str) -> BeforeValidator:
    """Lets a text stand for a mapping with that one key."""
    return BeforeValidator(lambda v: {key: v} if isinstance(v, str) else v, str | model)


def one_or_more(kind: Any) -> BeforeValidator:
    """Lets one stand for a list of one."""
    return BeforeValidator(lambda v: [v] if isinstance(v, str | dict) else v, kind | list[kind])


LOWERED = BeforeValidator(lambda v: v.strip().casefold() if isinstance(v, str) else v)
ONE_OR_MORE = one_or_more(Text)
WITH_COMMAS = BeforeValidator(
    lambda v: [word for word in v.split(",") if word.strip()] if isinstance(v, str) else v, Text | list[Text]
)


class Named:
    """In what Python gives, it stands for its name."""

    name: str


class Strict(BaseModel):
    """The docstring under a field is what an editor shows for it."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, serialize_by_alias=True)

    @model_validator(mode="before")
    @classmethod
    def _forgiving_keys(cls, given: Any) -> Any:
        """Keys may have any case, and a key with nothing after it is as good as absent."""
        if not isinstance(given, dict):
            return given
        keys = [str(key).strip().casefold() for key in given]
        if len(set(keys)) < len(keys):
            raise ValueError(f"'{Counter(keys).most_common(1)[0][0]}' is given twice.")
        return {
            key: value for key, value in zip(keys, given.values(), strict=True) if value not in (None, "")
        }


class Extended(Strict):
    """It has keys that format 1 lacked. Those at their defaults are not stored, since digests are taken."""

    later_keys: ClassVar[tuple[str, ...]]

    @model_serializer(mode="wrap")
    def _as_stored(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields = type(self).model_fields
        unused = [
            fields[key].alias or key for key in self.later_keys if getattr(self, key) == fields[key].default
        ]
        return {key: value for key, value in dump(self).items() if key not in unused}
