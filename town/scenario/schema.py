"""What a scenario file may say. docs/scenarios.md is the reference."""

import json
import re
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import GenerateJsonSchema

from agents.core.places import Hours
from agents.language.opening_hours import read_hours
from memory.records import Kind
from town.scenario import inner_life as inner
from town.scenario import looks
from town.scenario.affairs import MOST, CampaignSpec, CounterSpec, MeetingSpec, OrganisationSpec
from town.scenario.benches import BenchSpec, ExperimentSpec, MachineSpec
from town.scenario.events import Event
from town.scenario.fields import (
    LOWERED,
    WITH_COMMAS,
    Extended,
    Name,
    Strict,
    Text,
    Time,
    joined,
    one_or_more,
    short_for,
)
from town.scenario.goods import MOST_STORES, MOST_VERBS, Amount, Amounts, Recipe, StoreSpec, VerbSpec
from town.scenario.media import FeedSpec
from town.scenario.rules import MOST_RULES, ActionSpec, RuleSpec
from town.scenario.state import State
from town.scenario.weeks import MOST_PARTS, AppointmentSpec, Holidays, RoutineParts
from town.scenario.wordings import ShortOverride
from town.world.atlas import STREET

FORMAT = 1
LARGEST_CAST = 20_000
MOST_PLACES, MOST_ROOMS, MOST_OBJECTS = 2000, 100, 40  # the last two in each place or room
LONGEST_TIE = 200  # characters of the word for one
STANDARD_ATTRIBUTES = ("number", "name", "id", "age", "home", "work")

Weight = Annotated[float, Field(ge=0, le=1000)]


class SeedMemory(Strict):
    text: Name
    kind: Kind = "seed"
    time: Time | None = None
    importance: Annotated[int, Field(ge=1, le=10)] | None = None
    id: str | None = None
    sources: list[str] = []  # ids of this resident's earlier memories


def _one_of(valid: tuple[str, ...]) -> AfterValidator:
    return AfterValidator(lambda text: looks.choice(text, valid))


def _colour(named: dict[str, str]) -> AfterValidator:
    return AfterValidator(lambda text: looks.colour(text, named))


def _offering(examples: tuple[str, ...] | dict[str, str]) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "examples": list(examples)})


Cloth = Annotated[Text, _colour(looks.CLOTHS), _offering(looks.CLOTHS)]


class LookSpec(Strict):
    """Whatever is left out is picked so that residents differ."""

    skin: Annotated[Text, _colour(looks.SKINS), _offering(looks.SKINS)] | None = None
    hair: Annotated[Text, _colour(looks.HAIRS), _offering(looks.HAIRS)] | None = None
    hairstyle: Annotated[Text, _one_of(looks.HAIRSTYLES), _offering(looks.HAIRSTYLES)] | None = None
    top: Cloth | None = None
    trousers: Cloth | None = None
    wears: Annotated[tuple[Annotated[Text, _one_of(looks.EXTRAS)], ...], WITH_COMMAS] = ()


class MindParts(Strict):
    """Each is the name of an installed entry point, or 'usual'."""

    scorer: Name | None = None
    rater: Name | None = None
    planner: Name | None = None
    reflector: Name | None = None
    methods: Annotated[list[Annotated[Name, LOWERED]], WITH_COMMAS, Field(max_length=20)] | None = None
    """How errands are gone about, such as: react, reflexion."""
    calls: Annotated[int, Field(ge=0, le=10_000)] | None = None
    """That each method may make on one errand. The default is the method's own."""


Mind = Annotated[
    MindParts,
    BeforeValidator(
        lambda v: {"methods": v} if isinstance(v, str | list) else v, str | list[str] | MindParts
    ),
]


def _own_names(attributes: dict[str, str | None]) -> dict[str, str | None]:
    if taken := [name for name in attributes if name in STANDARD_ATTRIBUTES]:
        raise ValueError(f"'{taken[0]}' is taken. Give this attribute another name.")
    return attributes


def bare_word(word: str) -> str:
    """As it fits into "Omar is my ..."."""
    return re.sub(r"^(?:(?:[Mm]y|[Aa]n?) )+", "", word).rstrip(". ")


class TieSpec(Strict):
    word: Annotated[Text, Field(max_length=LONGEST_TIE)] = Field("", alias="is")
    """What the other is to this resident, such as 'husband' or 'former teacher'."""
    closeness: Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)] | None = None
    """From 0, for a stranger, to 1."""
    feeling: Annotated[float, Field(ge=-1, le=1, allow_inf_nan=False)] | None = None
    """From -1, for hatred, to 1. The other need not share it."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        self.word = bare_word(self.word)
        if self.word and not any(map(str.isalpha, self.word)):
            raise ValueError("give a word, such as friend, or name the number: {closeness: 0.5}.")
        if not self.word and self.closeness is None and self.feeling is None:
            raise ValueError("say what they are, such as friend, or give a 'closeness' or a 'feeling'.")
        return self

    def sentence(self, other: str) -> str:
        """As the resident remembers it. There is none for numbers alone."""
        return self.word and f"{other} is my {self.word}."


def _by_name(ties: object) -> object:
    if not isinstance(ties, dict):
        raise ValueError("give each name with what they are, such as {Omar Vale: husband}.")
    return {name: {} if tie is None else tie for name, tie in ties.items()}


GivenTies = dict[Name, Annotated[TieSpec, short_for(TieSpec, "is")]]


class ResidentSpec(Extended):
    later_keys = (
        "model",
        "server",
        "ties",
        "appointments",
        "needs",
        "sociability",
        "mood",
        "goals",
        "follows",
    )
    name: Name
    id: Name | None = None
    """Your own id for them. It reaches the exports, and never the model."""
    age: Annotated[int, Field(ge=0, le=1000)] | None = None
    traits: Annotated[Text, joined(", ")] = ""
    """A few adjectives."""
    about: Annotated[Text, joined(" ")] = ""
    """In the third person, with their role in the first sentence."""
    routine_parts: RoutineParts = Field(default=[], alias="routine")
    """Such as: Up at 7, studies in the library from 9 to noon on weekdays, asleep by 11. Or a list."""
    look: LookSpec | None = None
    home: Text = ""
    """Where they sleep. With 'places', one is made for whoever has none."""
    work: Name | None = None
    """A place that they can enter when it is closed or full."""
    at: Name | None = None
    """Where they start. The default is at home."""
    tile: tuple[int, int] | None = None
    knows: list[Name] | None = None
    """The places that they know. The default is every public one."""
    memories: list[Annotated[SeedMemory, short_for(SeedMemory, "text")]] = []
    """What only they know, in the first person, one fact each."""
    ties: Annotated[GivenTies, BeforeValidator(_by_name)] = {}
    """What other residents are to them, such as: {Omar: husband, Rolf: {is: landlord, feeling: -0.6}}."""
    attributes: Annotated[dict[Name, Text | None], AfterValidator(_own_names)] = {}
    """Covariates, for exports and for aiming events. The model never sees them."""
    mind: Mind = MindParts()
    """Their methods, or a mapping with those and other parts."""
    model: Name | None = None
    """A language model of their own, in place of the run's."""
    server: Name | None = None
    """Where that model runs: 'local', or a name whose address is given with --server NAME=URL."""
    coins: Amount = 0
    carries: Amounts = {}
    """At the start, such as: 2 eggs, a basket."""
    appointments: Annotated[
        list[AppointmentSpec], one_or_more(AppointmentSpec), Field(max_length=MOST_PARTS)
    ] = []
    """Times and places to be at, given as data."""
    needs: inner.Needs = {}
    """Their own levels and settings, such as: {food: 0.2}."""
    sociability: inner.Share | None = None
    """From 0 to 1. The default follows from the persona."""
    mood: inner.Feeling | None = None
    """At the start."""
    goals: inner.Goals = []
    """What they work at over days, in the first person."""
    follows: Annotated[list[Name], WITH_COMMAS] | None = None
    """Whom they follow on the feed at the start. The default is the people whom they know well."""

    @property
    def routine(self) -> str:
        """All of it, in words."""
        return "; ".join(each.words for each in self.routine_parts)

    @property
    def covariates(self) -> dict[str, str]:
        standard = {"name": self.name, "id": self.id, "age": self.age, "home": self.home.split(":")[0]}
        standard["work"] = self.work and self.work.split(":")[0]
        return {
            key: "" if value is None else str(value) for key, value in (standard | self.attributes).items()
        }


def _on_a_map(name: str) -> str:
    if ":" in name or len(name) > 100 or name.casefold() in ("home", STREET.split(":")[0].casefold()):
        raise ValueError(
            "a name here has no colon, is at most 100 characters, and is not 'home' or 'outdoors'."
        )
    return name


MapName = Annotated[Name, AfterValidator(_on_a_map)]
Objects = Annotated[list[MapName], WITH_COMMAS, Field(max_length=MOST_OBJECTS)]


class RoomSpec(Strict):
    name: MapName
    objects: Objects = []
    """In place of those that its name suggests."""


def _by_day(hours: object) -> object:
    listed = [f"{days} {span}" for days, span in hours.items()] if isinstance(hours, dict) else hours
    return "; ".join(map(str, listed)) if isinstance(listed, list) else listed


class PlaceSpec(Strict):
    name: MapName
    kind: Name | None = None
    """What it is, such as 'cafe', where its name does not say."""
    rooms: Annotated[
        list[Annotated[RoomSpec, short_for(RoomSpec, "name")]],
        BeforeValidator(WITH_COMMAS.func, str | list[str | RoomSpec]),
        Field(max_length=MOST_ROOMS),
    ] = []
    """Besides the main one."""
    objects: Objects = []
    """Of the main room, besides those that its kind suggests."""
    hours: Annotated[Text, BeforeValidator(_by_day, Text | list[Text] | dict[str, Text])] = ""
    """Such as 8 am to 10 pm, or Mon-Fri 9-17; Sat 10-14. The default is always open."""
    capacity: Annotated[int, Field(ge=1, le=10 * LARGEST_CAST)] | None = None
    outdoors: bool | None = None

    @model_validator(mode="after")
    def _readable_hours(self) -> Self:
        read_hours(self.hours, self.name)
        return self

    @property
    def open(self) -> Hours | None:
        return read_hours(self.hours, self.name)


class RecallWeights(Strict):
    recency: Weight = 1.0
    importance: Weight = 1.0
    relevance: Weight = 1.0
    decay: Annotated[float, Field(gt=0, le=1)] = 0.995
    """Of recency, for each simulated hour."""


class Scenario(Extended):
    """A Generative Town scenario."""

    later_keys = (
        "holidays",
        "needs",
        "mood",
        "goals",
        "forgetting",
        "state",
        "rules",
        "actions",
        "attempts",
        "messages",
        "feed",
        "experiments",
        "machines",
    )
    format: Annotated[int, Field(ge=1)] = FORMAT
    name: Name
    start: Time
    until: Time | None = None
    """The default is a day after the start."""
    seed: int = 1
    """Decides every random draw."""
    map: str = ""
    """'riverside', or the path of a Tiled map."""
    places: Annotated[
        list[Annotated[PlaceSpec, short_for(PlaceSpec, "name")]], Field(max_length=MOST_PLACES)
    ] = []
    """In plain words, in place of a map."""
    residents: Annotated[list[ResidentSpec], Field(min_length=1, max_length=LARGEST_CAST)]
    events: list[Event] = []
    stores: Annotated[list[StoreSpec], Field(max_length=MOST_STORES)] = []
    """The things that hold goods."""
    recipes: Annotated[list[Recipe], Field(max_length=MOST_VERBS)] = []
    """What can be made, and of what."""
    verbs: Annotated[list[VerbSpec], Field(max_length=MOST_VERBS)] = []
    """Besides take, put, open, buy and give, or in place of one."""
    meetings: Annotated[list[MeetingSpec], Field(max_length=MOST)] = []
    campaigns: Annotated[list[CampaignSpec], Field(max_length=MOST)] = []
    organisations: Annotated[list[OrganisationSpec], Field(max_length=MOST)] = []
    counters: Annotated[list[CounterSpec], Field(max_length=MOST)] = []
    experiments: Annotated[list[ExperimentSpec], Field(max_length=MOST)] = []
    """Recipes that a resident tries to improve."""
    machines: Annotated[list[MachineSpec], Field(max_length=MOST)] = []
    """That a resident is asked to repair."""
    recall: RecallWeights = RecallWeights()
    """The weights of the three factors."""
    reflect_after: Annotated[int, Field(ge=10)] = 80
    """The summed importance that sets off a reflection."""
    sight: Annotated[int, Field(ge=1, le=100)] = 5
    """Outdoors, in tiles."""
    habits: bool = True
    """Whether residents answer what is routine from habit, with no call to the model."""
    memory: bool = True
    """Without it, residents recall nothing, and so pass nothing on."""
    reflection: bool = True
    """Without it, they draw no insights and form no views of others."""
    planning: bool = True
    """Without it, they decide each hour as it begins."""
    chat: bool = True
    """Without it, they talk only on business, or to a visitor."""
    mind: Mind = MindParts()
    """Methods and parts for everyone who names none of their own."""
    language: Annotated[Text, Field(max_length=60)] = ""
    """That residents speak and reflect in. The default is English."""
    prompts: dict[Name, ShortOverride] = {}
    """Wording of your own, by the names that `town prompts` lists."""
    holidays: Holidays = []
    """Dates that count as Sundays, each with or without a name."""
    needs: inner.Needs = {}
    """'off', or settings for food, rest, company and needs of your own."""
    mood: Annotated[inner.MoodSpec, inner.switch(inner.MoodSpec)] = inner.MoodSpec()
    goals: Annotated[inner.GoalsSpec, inner.switch(inner.GoalsSpec)] = inner.GoalsSpec()
    forgetting: Annotated[inner.ForgettingSpec, inner.switch(inner.ForgettingSpec)] = inner.ForgettingSpec()
    state: State = {}
    """Values of your own, by name."""
    rules: Annotated[list[RuleSpec], Field(max_length=MOST_RULES)] = []
    actions: Annotated[list[ActionSpec], Field(max_length=MOST_RULES)] = []
    attempts: bool = True
    """Whether, with full detail, residents may try what no rule covers."""
    messages: bool = False
    """Whether residents send messages to those whom they know."""
    feed: Annotated[
        Annotated[FeedSpec, inner.switch(FeedSpec)] | None,
        AfterValidator(lambda v: v if v and v.enabled else None),
    ] = None
    """'on', or its settings."""

    @property
    def affairs(
        self,
    ) -> dict[str, Sequence[MeetingSpec | CampaignSpec | OrganisationSpec | CounterSpec | BenchSpec]]:
        keys = ("meetings", "campaigns", "organisations", "counters", "experiments", "machines")
        return {key: getattr(self, key) for key in keys}


def json_schema() -> str:
    """For editors. It is stricter than the reader, which takes keys in any case."""
    return (
        json.dumps({"$schema": GenerateJsonSchema.schema_dialect, **Scenario.model_json_schema()}, indent=1)
        + "\n"
    )
