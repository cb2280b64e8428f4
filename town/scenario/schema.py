"""What a scenario file may say. docs/scenarios.md is the reference."""

import unicodedata
from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from agents.voice import tidy
from memory.records import Kind
from town.scenario import looks
from town.scenario.times import read_time

FORMAT = 1
LARGEST_CAST = 20_000
LONGEST_TEXT = 20_000  # characters


def cleaned(text: str) -> str:
    return tidy(unicodedata.normalize("NFC", text))


def _filled(text: str) -> str:
    if not text:
        raise ValueError("this must not be empty.")
    return text


def _joined(separator: str) -> BeforeValidator:
    """Lets a list stand for a text."""
    return BeforeValidator(
        lambda v: separator.join(v) if isinstance(v, list) and all(isinstance(item, str) for item in v) else v
    )


Time = Annotated[datetime, BeforeValidator(read_time)]
Text = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(cleaned)]
Name = Annotated[Text, AfterValidator(_filled)]
Weight = Annotated[float, Field(ge=0, le=1000)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _forgiving_keys(cls, given: Any) -> Any:
        """Keys may have any case, and a key with nothing after it is as good as absent."""
        if not isinstance(given, dict):
            return given
        keys = [str(key).strip().casefold() for key in given]
        if twice := [key for key in keys if keys.count(key) > 1]:
            raise ValueError(f"'{twice[0]}' is given twice.")
        return {
            key: value for key, value in zip(keys, given.values(), strict=True) if value not in (None, "")
        }


class SeedMemory(Strict):
    text: Name
    kind: Kind = "seed"
    time: Time | None = None
    importance: Annotated[int, Field(ge=1, le=10)] | None = None
    id: str | None = None
    sources: list[str] = []  # ids of this resident's earlier memories


def _colour(named: dict[str, str]) -> AfterValidator:
    return AfterValidator(lambda text: looks.colour(text, named))


def _listed(given: object) -> object:
    return [word for word in given.split(",") if word.strip()] if isinstance(given, str) else given


class Look(Strict):
    """Whatever is left out is picked by `looks.usual_appearance`."""

    skin: Annotated[Text, _colour(looks.SKINS)] | None = None
    hair: Annotated[Text, _colour(looks.HAIRS)] | None = None
    hairstyle: Annotated[Text, AfterValidator(lambda text: looks.choice(text, looks.HAIRSTYLES))] | None = (
        None
    )
    top: Annotated[Text, _colour(looks.CLOTHS)] | None = None
    trousers: Annotated[Text, _colour(looks.CLOTHS)] | None = None
    wears: Annotated[
        tuple[Annotated[Text, AfterValidator(lambda text: looks.choice(text, looks.EXTRAS))], ...],
        BeforeValidator(_listed),
    ] = ()


class Resident(Strict):
    name: Name
    age: Annotated[int, Field(ge=0, le=1000)] | None = None
    traits: Annotated[Text, _joined(", ")] = ""
    about: Annotated[Text, _joined(" ")] = ""
    routine: Annotated[Text, _joined("; ")] = ""
    look: Look | None = None
    home: Name
    work: Name | None = None
    at: Name | None = None
    tile: tuple[int, int] | None = None
    knows: list[Name] | None = None
    memories: list[
        Annotated[SeedMemory, BeforeValidator(lambda v: {"text": v} if isinstance(v, str) else v)]
    ] = []


class Whisper(Strict):
    to: Name
    text: Name


class Change(Strict):
    thing: Name
    state: Name


class Event(Strict):
    at: Time
    whisper: Whisper | None = None
    change: Change | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.whisper is None) == (self.change is None):
            raise ValueError("an event has either a 'whisper' or a 'change'.")
        return self


class Recall(Strict):
    recency: Weight = 1.0
    importance: Weight = 1.0
    relevance: Weight = 1.0
    decay: Annotated[float, Field(gt=0, le=1)] = 0.995


class Scenario(Strict):
    format: Annotated[int, Field(ge=1)] = FORMAT
    name: Name
    start: Time
    until: Time | None = None
    seed: int = 1
    map: Annotated[str, Field(min_length=1)]
    residents: Annotated[list[Resident], Field(min_length=1, max_length=LARGEST_CAST)]
    events: list[Event] = []
    recall: Recall = Recall()
    reflect_after: Annotated[int, Field(ge=10)] = 80
    sight: Annotated[int, Field(ge=1, le=100)] = 5
