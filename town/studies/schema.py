"""What a study file may say. docs/studies.md is the reference."""

from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from agents.core.detail import DETAILS
from town.choices import MOST_SEEDS
from town.errors import BadInput, nearest
from town.scenario.arguments import read_span
from town.scenario.fields import ONE_OR_MORE, WITH_COMMAS, Name, Strict, Time, short_for
from town.scenario.questionnaire import Questions
from town.scenario.times import EXAMPLE, read_time

FORMAT = 1
MOST_CONDITIONS, MOST_RUNS, MOST_MEASURES, MOST_TIMES = 200, 10_000, 200, 100

COUNTS = ("conversations", "lines", "memories", "insights", "density", "diffusion", "inventions")
BUILTINS = (*COUNTS, "gatherings", "acquaintance", "quiz")
KINDS = ("builtin", "knows", "believes", "gathering", "questionnaire", "questions", "function", "value")


def _span(text: str) -> str:
    try:
        read_span(text)
    except BadInput as error:
        raise ValueError(str(error).removeprefix("--for: ")) from None
    return text


def _moment(text: str) -> str:
    if text.casefold() in ("start", "end"):
        return text.casefold()
    with suppress(ValueError):
        return _span(text)
    if not any(mark in text for mark in "-/ "):
        raise ValueError(
            f"this is 'start', 'end', a span from the start such as 6h, or a time like {EXAMPLE}."
        )
    return read_time(text).isoformat(" ").removesuffix(":00")


def _builtin(name: str) -> str:
    if name.casefold() not in BUILTINS:
        raise ValueError(f"there is no built-in measure called '{name}'. {nearest(name, BUILTINS)}")
    return name.casefold()


def _detail(name: str) -> str:
    if name not in DETAILS:
        raise ValueError(f"this is {' or '.join(DETAILS)}.")
    return name


def _label(name: str) -> str:
    if "@" in name or len(name) > 80:
        raise ValueError("a name here has no @, and is at most 80 characters.")
    return name


Label = Annotated[Name, AfterValidator(_label)]


class Measure(Strict):
    """One of `KINDS`, with what goes with it."""

    name: Label | None = None
    builtin: Annotated[Name, AfterValidator(_builtin)] | None = None
    knows: Name | None = None
    ask: Name | None = None
    believes: Name | None = None
    gathering: Name | None = None
    questionnaire: Name | None = None
    questions: Questions | None = None
    function: Name | None = None
    value: Name | None = None
    at: Annotated[
        list[Annotated[Name, AfterValidator(_moment)]], ONE_OR_MORE, Field(max_length=MOST_TIMES)
    ] = []

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise ValueError(f"a measure has one of: {', '.join(KINDS)}.")
        if self.ask and not self.knows:
            raise ValueError("'ask' goes with 'knows'.")
        if self.at and (self.function or self.builtin == "gatherings"):
            raise ValueError("this is a measure of the whole run, so it takes no 'at'.")
        return self

    @property
    def kind(self) -> str:
        return self.builtin or next(kind for kind in KINDS if getattr(self, kind))

    @property
    def label(self) -> str:
        if self.value and self.value.isidentifier():
            return self.name or self.value
        return self.name or (self.function or self.kind).rpartition(":")[2]


class Models(Strict):
    """A condition's keys that are not a scenario's. A server is a name, whose address the user gives."""

    model: Name | None = None
    server: Name | None = None
    weighty_model: Name | None = None
    weighty_server: Name | None = None
    embed_model: Name | None = None
    embed_server: Name | None = None
    detail: Annotated[Name, AfterValidator(_detail)] | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    prefill: bool | None = None
    thinking_tokens: Annotated[int, Field(ge=0)] | None = None


class Changes(Models):
    """Any other key is the scenario's, and is checked once it has been laid over the scenario."""

    model_config = ConfigDict(extra="allow")


def _seeds(given: object) -> object:
    if not isinstance(given, str) or "," in given:
        return WITH_COMMAS.func(given)  # type: ignore[call-arg]
    if not (given.isdecimal() and len(given) < 9 and 1 <= int(given) <= MOST_SEEDS):
        raise ValueError(f"give how many, from 1 to {MOST_SEEDS:,}, or a list of them.")
    return list(range(1, int(given) + 1))


def _by_name(given: object) -> object:
    """A condition with nothing after its name changes nothing."""
    if not isinstance(given, dict):
        raise ValueError("write each condition as 'its name:', with what it changes below that.")
    return {name: changes or {} for name, changes in given.items()}


Seeds = Annotated[list[int], BeforeValidator(_seeds), Field(min_length=1, max_length=MOST_SEEDS)]


class Study(Strict):
    format: Annotated[int, Field(ge=1)] = FORMAT
    name: Name
    scenario: Name
    seeds: Seeds = [1, 2, 3]
    until: Time | None = None
    span: Annotated[Name, AfterValidator(_span)] | None = Field(None, alias="for")
    shared: Changes = Changes()
    conditions: Annotated[
        dict[Label, Changes], BeforeValidator(_by_name), Field(min_length=1, max_length=MOST_CONDITIONS)
    ] = {"plain": Changes()}
    measures: Annotated[
        list[Annotated[Measure, short_for(Measure, "builtin")]], Field(max_length=MOST_MEASURES)
    ] = [Measure(builtin=name) for name in ("conversations", "density", "diffusion", "gatherings")]


def scenario_keys(changes: Changes) -> dict[str, Any]:
    return dict(changes.model_extra or {})
