"""The model options as they are given, on a command line or in Python, and their checks."""

import json
import math
import os
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self, get_args, get_type_hints
from urllib.parse import urlsplit

from pydantic import Field, TypeAdapter, ValidationError
from typer import Option

from agents.models.tuning import SMALLEST_PROMPT, Tuning
from town.engine.budget import Caps, Prices
from town.engine.sitting import Sitting
from town.errors import BadInput, nearest

# Fields of a request that --extra may not set. The caps rely on the limits on output.
OUR_FIELDS = ("model", "messages", "stream", "n", "max_tokens", "max_completion_tokens", "n_predict")


def _option(flag: str, text: str, least: float | None = None, most: float | None = None) -> object:
    variable = "TOWN_" + flag.split("/")[0].removeprefix("--").replace("-", "_").upper()
    return Option(flag, envvar=variable, help=text, rich_help_panel="Models", min=least, max=most)


PriceIn = Annotated[float | None, _option("--price-in", "Price of a million prompt tokens.", 0)]
EmbedUrl = Annotated[str | None, _option("--embed-url", "A server for embeddings.")]
PriceOut = Annotated[float | None, _option("--price-out", "Price of a million output tokens.", 0)]


@dataclass(frozen=True)
class ModelFlags:
    model: Annotated[str | None, _option("--model", "Language model: a name or a folder.")] = None
    base_url: Annotated[
        str | None, _option("--base-url", "An OpenAI-compatible server. The key is OPENAI_API_KEY.")
    ] = None
    embed_model: Annotated[str | None, _option("--embed-model", "Embedding model: a name or a folder.")] = (
        None
    )
    embed_url: EmbedUrl = None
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
    def of(cls, options: dict[str, Any]) -> Self:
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
