"""The model options as they are given, on a command line or in Python, and their checks.

`town --help` imports this, so it must import nothing slow.
"""

import json
import math
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any
from urllib.parse import urlsplit

from typer import Option

from agents.models.address import SHORTEST_KEY, USUAL_KEY, Address, origin
from agents.models.tuning import SMALLEST_PROMPT, Tuning
from town.choices import USUAL_CONCURRENCY
from town.errors import BadInput

# Fields of a request that --extra may not set. The caps rely on the limits on output.
OUR_FIELDS = ("model", "messages", "stream", "n", "max_tokens", "max_completion_tokens", "n_predict")
LIFTED = math.inf  # a cap given as "none", which replaces a recorded one as a number would
LARGEST_CAP = 10**18  # SQLite's integers end soon after
# For each option that takes an address, the one that names the variable with its key.
KEY_OPTIONS = {"base_url": None, "embed_url": "embed_key_env", "weighty_url": "weighty_key_env"}


def flag_of(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _option(
    flag: str, text: str, least: float | None = None, most: float | None = None, **more: Any
) -> object:
    variable = "TOWN_" + flag.split("/")[0].removeprefix("--").replace("-", "_").upper()
    return Option(flag, envvar=variable, help=text, rich_help_panel="Models", min=least, max=most, **more)


def _cap(flag: str, text: str, kind: Callable[[float], float]) -> object:
    def read(given: object) -> float:
        with suppress(ValueError):
            number = LIFTED if str(given).strip().casefold() == "none" else float(str(given))
            if number == LIFTED or (0 <= number <= LARGEST_CAP and kind(number) == number):
                return number if number == LIFTED else kind(number)
        raise BadInput(f"{flag} takes a {'whole ' * (kind is int)}number from 0, or 'none' to lift the cap.")

    return _option(flag, f"{text} 'none' lifts a recorded cap.", parser=read, metavar="N|none")


def _key_option(flag: str, server: str) -> object:
    return _option(flag, f"The environment variable that holds the key for {server}.", metavar="VARIABLE")


PriceIn = Annotated[float | None, _option("--price-in", "Price of a million prompt tokens.", 0)]
EmbedUrl = Annotated[str | None, _option("--embed-url", "A server for embeddings.")]
EmbedKeyEnv = Annotated[str | None, _key_option("--embed-key-env", "--embed-url")]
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
    embed_key_env: EmbedKeyEnv = None
    weighty_model: Annotated[
        str | None, _option("--weighty-model", "A larger model for weighty questions.")
    ] = None
    weighty_url: Annotated[str | None, _option("--weighty-url", "Its server, if that is not --base-url.")] = (
        None
    )
    weighty_key_env: Annotated[str | None, _key_option("--weighty-key-env", "--weighty-url")] = None
    concurrency: Annotated[int, _option("--concurrency", "Calls in flight to a server.", 1, 1000)] = (
        USUAL_CONCURRENCY
    )
    max_calls: Annotated[float | None, _cap("--max-calls", "Stop at this many calls in the run.", int)] = None
    max_tokens: Annotated[float | None, _cap("--max-tokens", "Stop at this many tokens in the run.", int)] = (
        None
    )
    max_cost: Annotated[float | None, _cap("--max-cost", "Stop at this cost. Needs prices.", float)] = None
    price_in: PriceIn = None
    price_out: PriceOut = None
    price: Annotated[
        list[str] | None,
        _option(
            "--price",
            "Another model's prices, or MODEL=PRICE for an embedder. Repeatable.",
            metavar="MODEL=IN,OUT",
        ),
    ] = None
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
        for option, key_option in KEY_OPTIONS.items():
            if url := getattr(self, option):
                check_address(flag_of(option), url)
            if key_option and (variable := getattr(self, key_option)):
                check_variable(flag_of(key_option), variable)
                if not url:
                    raise BadInput(
                        f"{flag_of(key_option)} needs {flag_of(option)}, the server that gets the key."
                    )
        for name, value in vars(self).items():
            is_lifted = name.startswith("max_") and value == LIFTED
            if isinstance(value, float) and not (math.isfinite(value) or is_lifted):
                raise BadInput(f"{flag_of(name)} must be a number.")

    def address(self, option: str) -> Address | None:
        """For one of `KEY_OPTIONS`."""
        if not (url := getattr(self, option)):
            return None
        if not (key_option := KEY_OPTIONS[option]):
            return Address(url, USUAL_KEY)
        return self.other_address(url, getattr(self, key_option), flag_of(option), flag_of(key_option))

    def other_address(self, url: str, variable: str | None, flag: str, key_flag: str) -> Address:
        """Unless the user names a variable, it has a key only if it shares the origin of --base-url."""
        shared = self.base_url and origin(url) == origin(self.base_url)
        return Address(url, variable or (USUAL_KEY if shared else None), flag, key_flag)

    def tuned(self, tuning: Tuning) -> Tuning:
        """`tuning` with whatever the user has given in its place."""
        if tuning.extra and self.extra is None:  # a proxy may take such a field as where to send the key
            raise BadInput(
                f"This run sent extra request fields: {json.dumps(tuning.extra)}. "
                "A run file is not trusted with those, so give them again with --extra, or give --extra '{}'."
            )
        given = {name: getattr(self, name) for name in vars(tuning)}
        given["extra"] = None if self.extra is None else _fields(self.extra, self._keys())
        return replace(tuning, **{name: value for name, value in given.items() if value is not None})

    def _keys(self) -> set[str]:
        addresses = filter(None, map(self.address, KEY_OPTIONS))
        return {os.environ.get(USUAL_KEY, "").strip(), *(each.key() for each in addresses)} - {""}


def _fields(text: str, keys: set[str]) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise BadInput("""--extra takes a JSON object, like '{"reasoning_effort": "none"}'.""")
    if taken := [name for name in OUR_FIELDS if name in fields]:
        raise BadInput(f"--extra cannot set '{taken[0]}'. For longer output, give --thinking-tokens.")
    written = json.dumps(fields)
    holds_key = any((key if len(key) >= SHORTEST_KEY else f'"{key}"') in written for key in keys)
    if holds_key or re.search(r'(?i)"(?:(?:x-)?api[_-]key|authorization)":', written):
        raise BadInput("--extra is recorded in the run file, so it cannot hold a key. Use OPENAI_API_KEY.")
    return fields


def check_address(flag: str, url: str) -> None:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if "@" in url or "?" in url:  # the address is shown in messages
        raise BadInput(f"{flag} cannot hold a password or a query. A key goes in an environment variable.")
    if not (sound and url.isprintable() and " " not in url):
        raise BadInput(f"{flag}: '{url}' is not an address like http://localhost:11434/v1.")


def check_variable(flag: str, name: str) -> None:
    """What was given is not repeated, since it may be the key itself."""
    if not (name.isascii() and name.isidentifier()):
        raise BadInput(f"{flag} takes the name of an environment variable, such as MY_KEY, and not the key.")
