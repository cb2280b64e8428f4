"""A run's segments: from when each seed, model and set of settings applies. Their table is called `legs`."""

import json
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from pydantic import TypeAdapter

from agents.core.clock import from_iso, iso
from agents.models.routing import ModelSpec, Routes
from agents.models.tuning import SAFE_PROMPT, Tuning
from town.runfile.editions import this_release
from town.runfile.file import RunFile
from town.scenario.own_models import MOST_LOCAL_MODELS, local_models

_TUNING = TypeAdapter(Tuning)
_ADAPTERS = TypeAdapter(dict[str, str])
_OWN_MODELS = TypeAdapter(dict[str, tuple[str, str | None]])  # by resident, the model and any server's name


@dataclass(frozen=True)
class Segment:
    """It holds no address: a run file must not choose where a key goes."""

    time: int
    seed: int
    model: str
    served: bool = False
    tuning: Tuning = field(default_factory=Tuning)
    restart: str | None = None  # why the residents were rebuilt from the record here, if they were
    weighty: str | None = None  # a second model, for weighty questions
    weighty_served: bool = False
    weighty_apart: bool = False  # at an address of its own
    own_models: dict[str, ModelSpec] = field(default_factory=dict)  # by resident, as the scenario has them
    adapters: dict[str, str] = field(default_factory=dict)  # for each local model that is one, its digest

    @cached_property
    def routes(self) -> Routes:
        main = ModelSpec(self.model, "base_url" if self.served else None)
        if not self.weighty:
            return Routes(main, None, self.own_models)
        weighty = ModelSpec(self.weighty, "weighty_url" if self.weighty_served else None)
        return Routes(main, weighty, self.own_models)

    @property
    def models(self) -> tuple[str, ...]:
        """Stored work is recognised by these, so a second model is listed even if it has the first's name."""
        shared = (self.model, self.weighty) if self.weighty else (self.model,)
        return (*shared, *dict.fromkeys(each.name for each in self.routes.specs if each.name not in shared))

    @property
    def served_models(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.name for each in self.routes.specs if each.served))

    @property
    def manner(self) -> tuple[object, ...]:
        """What decides an answer besides the model and the request."""
        tuning = self.tuning
        return tuning.extra, tuning.thinking_tokens, tuning.prefill, *self.adapters.values()

    def chosen(self) -> dict[str, object]:
        """What the user chose that decides the story. The time-out changes no answer."""
        chosen = asdict(self) | {"time": 0, "restart": None, "tuning": self.tuning.chosen() | {"timeout": 0}}
        # Stored digests were taken without these keys.
        return {key: value for key, value in chosen.items() if value or key not in ("own_models", "adapters")}


def read_segments(run: RunFile) -> list[Segment]:
    columns = "time, seed, model, served, settings, restart, weighty, weighty_served"
    rows = run.db.execute(f"SELECT {columns} FROM legs ORDER BY time, id")
    with run.undamaged():
        segments = [_segment(*row) for row in rows]
        if segments[0].time != run.time("start"):
            raise ValueError
    return segments


def _segment(
    time: str,
    seed: str,
    model: object,
    served: int,
    settings: str,
    restart: str | None,
    weighty: object,
    far: int,
) -> Segment:
    tuning, second = _TUNING.validate_json(settings), str(weighty) if weighty else None
    stored = json.loads(settings)
    if "detail" not in stored:  # the first release had one budget, unless another was given
        tuning = replace(tuning, prompt_tokens_given=tuning.prompt_tokens != SAFE_PROMPT)
    named = _OWN_MODELS.validate_python(stored.get("own_models", {}))
    own = {resident: ModelSpec.on(*each) for resident, each in named.items()}
    if len(local_models(own.values())) > MOST_LOCAL_MODELS:
        raise ValueError
    segment = Segment(
        from_iso(time), int(seed), str(model), bool(served), tuning, restart, second, bool(far), far == 2, own
    )
    return replace(segment, adapters=_ADAPTERS.validate_python(stored.get("adapters", {})))


def _settings(segment: Segment) -> str:
    own = {resident: (each.name, each.server) for resident, each in segment.own_models.items()}
    more = {"own_models": own, "adapters": segment.adapters}
    return json.dumps(asdict(segment.tuning) | {key: value for key, value in more.items() if value})


def add_segment(run: RunFile, segment: Segment) -> None:
    row = (
        iso(segment.time),
        str(segment.seed),
        segment.model,
        segment.served,
        _settings(segment),
        segment.restart,
        this_release(),
        segment.weighty,
        segment.weighty_served + segment.weighty_apart,
    )
    run.db.execute("INSERT INTO legs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def segment_at(segments: list[Segment], time: int) -> Segment:
    return next(segment for segment in reversed(segments) if segment.time <= time)


def segments_to_follow(segments: list[Segment], segment: Segment) -> list[Segment]:
    """For a fork whose first `segment` changes nothing: the later ones that its model can serve."""
    if replace(segment_at(segments, segment.time), time=segment.time, restart=None) != segment:
        return []
    later = (replace(each, restart=None) for each in segments if each.time > segment.time)
    return list(takewhile(lambda each: (each.models, each.manner) == (segment.models, segment.manner), later))


def retune(run: RunFile, segment: Segment) -> None:
    """Puts `segment`'s settings in force for the rest of the run, with any corrected second model."""
    run.share()
    if (old := segment_at(read_segments(run), segment.time).weighty) != segment.weighty:
        run.db.execute("UPDATE legs SET weighty = ? WHERE weighty = ?", (segment.weighty, old))
    if segment_at(read_segments(run), segment.time).tuning == segment.tuning:
        return
    run.db.execute("UPDATE legs SET settings = ? WHERE time > ?", (_settings(segment), iso(segment.time)))
    add_segment(run, segment)
