"""The options of every command that needs a model, and the models that they lead to."""

import json
import math
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from typing import Annotated, Any, get_args, get_type_hints
from urllib.parse import urlsplit

from pydantic import Field, TypeAdapter, ValidationError
from typer import Option

from agents.models.interface import Model
from agents.models.local import DEFAULT_MODEL, LocalModel
from agents.models.pair import Pair, members
from agents.models.tuning import SMALLEST_PROMPT, Tuning
from memory.embedder import DEFAULT_EMBEDDER, Embedder, LocalEmbedder
from memory.failure import ModelError
from town.engine.absent import Absent
from town.engine.budget import Caps, Prices
from town.engine.sitting import Sitting
from town.errors import BadInput, nearest
from town.runfile.file import RunFile
from town.runfile.legs import Leg, leg_at, read_legs

# Fields of a request that --extra may not set. The caps rely on the limits on output.
OUR_FIELDS = ("model", "messages", "stream", "n", "max_tokens", "max_completion_tokens", "n_predict")


def _option(flag: str, text: str, least: float | None = None, most: float | None = None) -> object:
    variable = "TOWN_" + flag.split("/")[0].removeprefix("--").replace("-", "_").upper()
    return Option(flag, envvar=variable, help=text, rich_help_panel="Models", min=least, max=most)


PriceIn = Annotated[float | None, _option("--price-in", "Price of a million prompt tokens.", 0)]
PriceOut = Annotated[float | None, _option("--price-out", "Price of a million output tokens.", 0)]


@dataclass(frozen=True)
class ModelOptions:
    model: Annotated[str | None, _option("--model", "Language model: a name or a folder.")] = None
    base_url: Annotated[
        str | None, _option("--base-url", "An OpenAI-compatible server. The key is OPENAI_API_KEY.")
    ] = None
    embed_model: Annotated[str | None, _option("--embed-model", "Embedding model: a name or a folder.")] = (
        None
    )
    embed_url: Annotated[str | None, _option("--embed-url", "A server for embeddings.")] = None
    weighty_model: Annotated[
        str | None, _option("--weighty-model", "A larger model for weighty questions.")
    ] = None
    weighty_url: Annotated[str | None, _option("--weighty-url", "Its server, if that is not --base-url.")] = (
        None
    )
    concurrency: Annotated[int, _option("--concurrency", "Calls in flight to a server.", 1, 1000)] = (
        Sitting.concurrency
    )
    max_calls: Annotated[int | None, _option("--max-calls", "Stop at this many calls in the run.", 0)] = None
    max_tokens: Annotated[int | None, _option("--max-tokens", "Stop at this many tokens in the run.", 0)] = (
        None
    )
    max_cost: Annotated[float | None, _option("--max-cost", "Stop at this cost. Needs both prices.", 0)] = (
        None
    )
    price_in: PriceIn = None
    price_out: PriceOut = None
    temperature: Annotated[float | None, _option("--temperature", "Replaces the questions' own.", 0, 2)] = (
        None
    )
    timeout: Annotated[
        float | None, _option("--timeout", "Seconds of silence to wait through.", 0.01, 86400)
    ] = None
    prompt_tokens: Annotated[
        int | None, _option("--prompt-tokens", "The most tokens in one prompt.", SMALLEST_PROMPT)
    ] = None
    thinking_tokens: Annotated[
        int | None, _option("--thinking-tokens", "Further output for a model that reasons first.", 0)
    ] = None
    prefill: Annotated[
        bool | None, _option("--prefill/--no-prefill", "The server can go on from the opening of an answer.")
    ] = None
    extra: Annotated[str | None, _option("--extra", "A JSON object of fields to add to each request.")] = None

    def __post_init__(self) -> None:
        urls = {"--base-url": self.base_url, "--embed-url": self.embed_url, "--weighty-url": self.weighty_url}
        for flag, url in urls.items():
            if url:
                check_address(flag, url)
        for name, value in vars(self).items():
            if isinstance(value, float) and not math.isfinite(value):
                raise BadInput(f"--{name.replace('_', '-')} must be a number.")
        if self.max_cost is not None and prices(self.price_in, self.price_out) is None:
            raise BadInput("--max-cost needs --price-in and --price-out, each per million tokens.")

    @classmethod
    def of(cls, options: dict[str, Any]) -> "ModelOptions":
        """From Python's keyword arguments, held to the limits of the flags."""
        given: dict[str, Any] = {
            name: json.dumps(value) if isinstance(value, dict) else value for name, value in options.items()
        }
        hints = get_type_hints(cls, include_extras=True)
        for name, value in given.items():
            if name not in hints:
                raise BadInput(f"There is no option called '{name}'. {nearest(name, hints)}")
            kind, flag = get_args(hints[name])
            limited: Any = Annotated[kind, Field(ge=flag.min, le=flag.max)]
            try:
                value = os.fspath(value) if isinstance(value, os.PathLike) else value
                given[name] = TypeAdapter(limited).validate_python(value)
            except ValidationError as error:
                raise BadInput(f"{name}: {error.errors()[0]['msg']}.") from None
        return cls(**given)

    def sitting(self) -> Sitting:
        caps = Caps(self.max_calls, self.max_tokens, self.max_cost, prices(self.price_in, self.price_out))
        return Sitting(self.concurrency, caps)

    def tuned(self, tuning: Tuning) -> Tuning:
        """`tuning` with whatever the user has given in its place."""
        if tuning.extra and self.extra is None:  # a proxy may take such a field as where to send the key
            raise BadInput(
                f"This run sent extra request fields: {json.dumps(tuning.extra)}. "
                "A run file is not trusted with those, so give them again with --extra, or give --extra '{}'."
            )
        given = {name: getattr(self, name) for name in vars(tuning)}
        given["extra"] = None if self.extra is None else _fields(self.extra)
        return replace(tuning, **{name: value for name, value in given.items() if value is not None})

    @contextmanager
    def opened(self, leg: Leg, embedder_name: str, embedder_served: bool) -> Iterator[tuple[Model, Embedder]]:
        """Nothing is loaded or contacted until it is needed, or `warm_up` is called."""
        model, embedder = self.language_model(leg), self.embedder(embedder_name, embedder_served, leg.tuning)
        with closing(model), closing(embedder):
            yield model, embedder

    def language_model(self, leg: Leg) -> Model:
        everyday = _model(leg.model, leg.served, "--base-url", self.base_url, leg.tuning)
        if not leg.weighty:
            return everyday
        url = self._weighty_address(leg)
        return Pair(everyday, _model(leg.weighty, leg.weighty_served, "--weighty-url", url, leg.tuning))

    def _weighty_address(self, leg: Leg) -> str | None:
        return self.weighty_url or (None if leg.weighty_apart else self.base_url)

    def embedder(self, name: str, served: bool, tuning: Tuning) -> Embedder:
        if not served:
            return LocalEmbedder(name)
        if not self.embed_url:
            return Absent(name, needs_address("--embed-url"))
        from agents.models.server import ServerEmbedder  # slow to import

        return ServerEmbedder(name, self.embed_url, tuning)

    def first_leg(self, start: int, seed: int) -> tuple[Leg, tuple[str, bool]]:
        """For something new. With it come the embedder's name, and whether that is served."""
        if self.base_url and not self.model:
            raise BadInput("--base-url needs --model, the name by which that server knows the model.")
        if self.embed_url and not self.embed_model:
            raise BadInput("--embed-url needs --embed-model, the name by which that server knows the model.")
        leg = Leg(start, seed, self.model or DEFAULT_MODEL, bool(self.base_url), self.tuned(Tuning()))
        return self._with_weighty(leg), (self.embed_model or DEFAULT_EMBEDDER, bool(self.embed_url))

    def resumed_leg(self, file: RunFile) -> tuple[Leg, tuple[str, bool]]:
        """The same for a run that goes on, with the models that it had."""
        last = leg_at(read_legs(file), following := file.time("clock") + 1)
        if self.model not in (None, last.model) or (self.base_url and not last.served):
            raise BadInput(
                f"This run uses {last.model}, {'on a server' if last.served else 'locally'}. "
                "To go on with another model, use 'town fork'."
            )
        # A wrong name shows only at its first question, so until it has answered it can be put right.
        answered = "SELECT 1 FROM calls WHERE answered_by = ?"
        if self.weighty_model and last.weighty and not file.db.execute(answered, (last.weighty,)).fetchone():
            last = replace(last, weighty=self.weighty_model)
        if self.weighty_model not in (None, last.weighty) or (self.weighty_url and not last.weighty_served):
            where = f"{last.weighty}, {'on a server' if last.weighty_served else 'locally'}"
            raise BadInput(
                f"This run gives weighty questions to {where if last.weighty else 'its one model'}. "
                "To go on with another model, use 'town fork'."
            )
        embedder = self.recorded_embedder(file)
        if missing := self.missing_address(last, embedder[1]):
            raise BadInput(missing)
        return replace(last, time=following, tuning=self.tuned(last.tuning), restart=None), embedder

    def missing_address(self, leg: Leg, embedder_served: bool) -> str | None:
        if leg.served and not self.base_url:
            return needs_address("--base-url")
        if leg.weighty_served and not self._weighty_address(leg):
            return needs_address("--weighty-url")
        return needs_address("--embed-url") if embedder_served and not self.embed_url else None

    def leg_after(self, old: Leg, time: int, seed: int | None = None) -> Leg:
        """The recorded model and settings, with whatever the user has given in their place."""
        same_model = self.model in (None, old.model)
        if self.base_url and not (self.model or old.served):
            raise BadInput("--base-url needs --model, the name by which that server knows the model.")
        leg = Leg(
            time,
            old.seed if seed is None else seed,
            self.model or old.model,
            bool(self.base_url) or (same_model and old.served),
            self.tuned(old.tuning if same_model else Tuning()),
        )
        if self.weighty_model not in (None, old.weighty) or not old.weighty:
            return self._with_weighty(leg)
        apart = old.weighty_apart or bool(self.weighty_url)
        return replace(
            leg, weighty=old.weighty, weighty_served=old.weighty_served or apart, weighty_apart=apart
        )

    def _with_weighty(self, leg: Leg) -> Leg:
        if self.weighty_url and not self.weighty_model:
            raise BadInput(
                "--weighty-url needs --weighty-model, the name by which that server knows the model."
            )
        served = bool(self.weighty_model and (self.weighty_url or self.base_url))
        return replace(
            leg,
            weighty=self.weighty_model or None,
            weighty_served=served,
            weighty_apart=bool(self.weighty_url),
        )

    def recorded_embedder(self, file: RunFile) -> tuple[str, bool]:
        name, served = str(file.value("embedder")), bool(file.value("embedder_served"))
        if self.embed_model not in (None, name) or (self.embed_url and not served):
            raise BadInput(
                f"This run's memories are embedded with {name}, {'on a server' if served else 'locally'}, "
                f"and vectors from {self.embed_model or 'a server'} cannot be compared with them."
            )
        return name, served


def warm_up(model: Model, embedder: Embedder, say: Callable[[str], object] = lambda _: None) -> None:
    """Loads the local ones side by side, so that a wrong name fails before anything is written."""
    local = [each for each in (*members(model), embedder) if isinstance(each, LocalModel | LocalEmbedder)]
    if local:
        say(f"Loading {' and '.join(each.name for each in local)}")
    try:
        for each in local:
            each.child.start()
        for each in local:
            each.child.call([])
    except ModelError as error:
        raise BadInput(str(error)) from None


def _model(name: str, served: bool, flag: str, url: str | None, tuning: Tuning) -> Model:
    if not served:
        return LocalModel(name)
    if not url:
        return Absent(name, needs_address(flag))
    from agents.models.server import ServerModel  # slow to import

    return ServerModel(name, url, tuning, flag)


def needs_address(flag: str) -> str:
    return f"This run uses a server, and a run file holds no addresses. Give {flag} again."


def prices(price_in: float | None, price_out: float | None) -> Prices | None:
    if price_in is None and price_out is None:
        return None
    if price_in is None or price_out is None or not math.isfinite(price_in + price_out):
        raise BadInput("Give both --price-in and --price-out, each as the price of a million tokens.")
    return Prices(price_in, price_out)


def _fields(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise BadInput("""--extra takes a JSON object, like '{"reasoning_effort": "none"}'.""")
    if taken := [name for name in OUR_FIELDS if name in fields]:
        raise BadInput(f"--extra cannot set '{taken[0]}'. For longer output, give --thinking-tokens.")
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if (key and f'"{key}"' in text) or {"api_key", "authorization"} & {name.casefold() for name in fields}:
        raise BadInput("--extra is recorded in the run file, so it cannot hold a key. Use OPENAI_API_KEY.")
    return fields


def check_address(flag: str, url: str) -> None:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if "@" in url or "?" in url:  # the address is shown in messages
        raise BadInput(f"{flag} cannot hold a password or a query. A key goes in OPENAI_API_KEY.")
    if not (sound and url.isprintable() and " " not in url):
        raise BadInput(f"{flag}: '{url}' is not an address like http://localhost:11434/v1.")
