"""The options of every command that needs a model, and the models that they lead to."""

import json
import math
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from typing import Annotated, Any
from urllib.parse import urlsplit

from typer import Option

from agents.models.interface import Model
from agents.models.local import LocalModel
from agents.models.tuning import SMALLEST_PROMPT, Tuning
from memory.embedder import Embedder, LocalEmbedder
from town.engine.absent import Absent
from town.engine.budget import Caps, Prices
from town.engine.sitting import Sitting
from town.errors import BadInput
from town.runfile.file import RunFile
from town.runfile.legs import Leg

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
        for flag, url in (("--base-url", self.base_url), ("--embed-url", self.embed_url)):
            if url:
                _check_address(flag, url)
        for name, value in vars(self).items():
            if isinstance(value, float) and not math.isfinite(value):
                raise BadInput(f"--{name.replace('_', '-')} must be a number.")
        if self.max_cost is not None and prices(self.price_in, self.price_out) is None:
            raise BadInput("--max-cost needs --price-in and --price-out, each per million tokens.")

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
        if not leg.served:
            return LocalModel(leg.model)
        if not self.base_url:
            return Absent(leg.model, needs_address("--base-url"))
        from agents.models.server import ServerModel  # slow to import

        return ServerModel(leg.model, self.base_url, leg.tuning)

    def embedder(self, name: str, served: bool, tuning: Tuning) -> Embedder:
        if not served:
            return LocalEmbedder(name)
        if not self.embed_url:
            return Absent(name, needs_address("--embed-url"))
        from agents.models.server import ServerEmbedder  # slow to import

        return ServerEmbedder(name, self.embed_url, tuning)

    def require_names(self) -> None:
        if self.base_url and not self.model:
            raise BadInput("--base-url needs --model, the name by which that server knows the model.")
        if self.embed_url and not self.embed_model:
            raise BadInput("--embed-url needs --embed-model, the name by which that server knows the model.")

    def leg_after(self, old: Leg, time: int, seed: int | None = None) -> Leg:
        """The recorded model and settings, with whatever the user has given in their place."""
        same_model = self.model in (None, old.model)
        if self.base_url and not (self.model or old.served):
            raise BadInput("--base-url needs --model, the name by which that server knows the model.")
        return Leg(
            time,
            old.seed if seed is None else seed,
            self.model or old.model,
            bool(self.base_url) or (same_model and old.served),
            self.tuned(old.tuning if same_model else Tuning()),
        )

    def recorded_embedder(self, file: RunFile) -> tuple[str, bool]:
        name, served = str(file.value("embedder")), bool(file.value("embedder_served"))
        if self.embed_model not in (None, name) or (self.embed_url and not served):
            raise BadInput(
                f"This run's memories are embedded with {name}, {'on a server' if served else 'locally'}, "
                f"and vectors from {self.embed_model or 'a server'} cannot be compared with them."
            )
        return name, served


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


def _check_address(flag: str, url: str) -> None:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if "@" in url or "?" in url:  # the address is shown in messages
        raise BadInput(f"{flag} cannot hold a password or a query. A key goes in OPENAI_API_KEY.")
    if not (sound and url.isprintable() and " " not in url):
        raise BadInput(f"{flag}: '{url}' is not an address like http://localhost:11434/v1.")
