"""The model options as they are given, on a command line or in Python, and their checks.

`town --help` imports this, so it must import nothing slow.
"""

import json
import math
import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any
from urllib.parse import urlsplit

from agents.core.detail import DETAILS
from agents.models.address import SHORTEST_KEY, USUAL_KEY, Address, origin
from agents.models.tuning import SMALLEST_PROMPT, Tuning
from town.choices import MOST_RULE_LIMIT, USUAL_CONCURRENCY
from town.errors import BadInput, nearest

# Fields of a request that --extra may not set. The caps rely on the limits on output.
OUR_FIELDS = ("model", "messages", "stream", "n", "max_tokens", "max_completion_tokens", "n_predict")
LIFTED = math.inf  # a cap given as "none", which replaces a recorded one as a number would
LARGEST_CAP = 10**18  # SQLite's integers end soon after
# For each option that takes an address, the one that names the variable with its key.
KEY_OPTIONS = {"base_url": None, "embed_url": "embed_key_env", "weighty_url": "weighty_key_env"}


def flag_of(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _flag(text: str, default: object = None, **more: object) -> Any:
    """A field whose metadata are the arguments of typer's `Option`."""
    return field(default=default, metadata={"help": text, **more})


def _cap(flag: str, text: str, kind: Callable[[float], float]) -> Any:
    def read(given: object) -> float:
        with suppress(ValueError):
            number = LIFTED if str(given).strip().casefold() == "none" else float(str(given))
            if number == LIFTED or (0 <= number <= LARGEST_CAP and kind(number) == number):
                return number if number == LIFTED else kind(number)
        raise BadInput(f"{flag} takes a {'whole ' * (kind is int)}number from 0, or 'none' to lift the cap.")

    return _flag(f"{text} 'none' lifts a recorded cap.", parser=read, metavar="N|none")


def _key_variable(server: str) -> Any:
    return _flag(f"The environment variable that holds the key for {server}.", metavar="VARIABLE")


@dataclass(frozen=True)
class ModelFlags:
    model: str | None = _flag("The language model, as a name, a folder or a GGUF file.")
    base_url: str | None = _flag(
        "The URL of an OpenAI-compatible server, whose key is read from OPENAI_API_KEY."
    )
    embed_model: str | None = _flag("The embedding model, as a name or a folder.")
    embed_url: str | None = _flag("The URL of a server for embeddings.")
    embed_key_env: str | None = _key_variable("--embed-url")
    weighty_model: str | None = _flag("A second, larger model for the decisions that matter most.")
    weighty_url: str | None = _flag("The server of --weighty-model, if it is not --base-url.")
    weighty_key_env: str | None = _key_variable("--weighty-url")
    server: list[str] | None = _flag(  # noqa: RUF009
        "The address of a server that a scenario or a study names. Repeatable.", metavar="NAME=URL"
    )
    server_key_env: list[str] | None = _flag(  # noqa: RUF009
        "The environment variable that holds the key for a --server. Repeatable.", metavar="NAME=VARIABLE"
    )
    ray: str | None = _flag("A Ray cluster, for the local models or a study's runs.", metavar="ADDRESS")
    concurrency: int = _flag(
        "The most calls that a model on a server gets at once.", USUAL_CONCURRENCY, min=1, max=1000
    )
    rule_limit: int = _flag(
        "Multiply the hourly limits on events from a scenario's rules by this.", 1, min=1, max=MOST_RULE_LIMIT
    )
    max_calls: float | None = _cap("--max-calls", "Stop after this many model calls in all.", int)
    max_tokens: float | None = _cap("--max-tokens", "Stop after this many tokens in all.", int)
    max_cost: float | None = _cap(
        "--max-cost", "Stop at this cost, as worked out from the prices that you give.", float
    )
    price_in: float | None = _flag("The main model's price for a million prompt tokens.", min=0)
    price_out: float | None = _flag("The main model's price for a million output tokens.", min=0)
    price: list[str] | None = _flag(  # noqa: RUF009
        "Another model's prices for a million tokens, or MODEL=PRICE for an embedder. Repeatable.",
        metavar="MODEL=IN,OUT",
    )
    detail: str | None = _flag(
        "How much context the model gets. The default is full on a server, or else brief.",
        metavar="|".join(DETAILS),
    )
    temperature: float | None = _flag("The temperature for every answer that is sampled.", min=0, max=2)
    timeout: float | None = _flag("How many seconds to wait for a silent server.", min=0.01, max=86400)
    prompt_tokens: int | None = _flag("The most tokens in one prompt.", min=SMALLEST_PROMPT)
    thinking_tokens: int | None = _flag(
        "Extra output tokens for a model that reasons before it answers.", min=0
    )
    prefill: bool | None = _flag("Send the server the opening words of each answer to continue.")
    extra: str | None = _flag("A JSON object of fields to add to each request.")

    def __post_init__(self) -> None:
        check_detail(self.detail)
        for option, key_option in KEY_OPTIONS.items():
            if url := getattr(self, option):
                check_address(flag_of(option), url)
            if key_option and (variable := getattr(self, key_option)):
                check_variable(flag_of(key_option), variable)
                if not url:
                    raise BadInput(
                        f"{flag_of(key_option)} needs {flag_of(option)}, the server that gets the key."
                    )
        self.named_servers()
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
        return self._other_address(url, getattr(self, key_option), flag_of(option), flag_of(key_option))

    def named_servers(self) -> dict[str, Address]:
        """Pairs each --server with its --server-key-env. The names are in lower case."""
        urls = _by_name(self.server, "--server takes NAME=URL, like big=http://localhost:8000/v1.")
        variables = _by_name(self.server_key_env, "--server-key-env takes NAME=VARIABLE, like big=BIG_KEY.")
        for url in urls.values():
            check_address("--server", url)
        for name, variable in variables.items():
            check_variable("--server-key-env", variable)
            if name not in urls:
                raise BadInput(f"--server-key-env: no --server is called '{name}'. {nearest(name, urls)}")
        return {
            name: self._other_address(
                url, variables.get(name), "--server", f"--server-key-env {name}=VARIABLE"
            )
            for name, url in urls.items()
        }

    def _other_address(self, url: str, variable: str | None, flag: str, key_flag: str) -> Address:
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
        given = {name: getattr(self, name) for name in vars(tuning) if name in FLAGS}
        given["prompt_tokens_given"] = True if self.prompt_tokens else None
        given["extra"] = None if self.extra is None else _extra_fields(self.extra, self._keys())
        return replace(tuning, **{name: value for name, value in given.items() if value is not None})

    def _keys(self) -> set[str]:
        addresses = [*filter(None, map(self.address, KEY_OPTIONS)), *self.named_servers().values()]
        return {os.environ.get(USUAL_KEY, "").strip(), *(each.key() for each in addresses)} - {""}


FLAGS = {each.name: each for each in fields(ModelFlags)}


def _by_name(given: Sequence[str] | None, form: str) -> dict[str, str]:
    values: dict[str, str] = {}
    for name, _, value in (each.partition("=") for each in given or ()):
        if not (name.strip() and value):
            raise BadInput(form)
        if values.setdefault(name.strip().casefold(), value) != value:
            raise BadInput(f"{form} Give each name once.")
    return values


def _extra_fields(text: str, keys: set[str]) -> dict[str, Any]:
    try:
        extra = json.loads(text)
    except (ValueError, RecursionError):
        extra = None
    if not isinstance(extra, dict):
        raise BadInput("""--extra takes a JSON object, like '{"reasoning_effort": "none"}'.""")
    if taken := [name for name in OUR_FIELDS if name in extra]:
        raise BadInput(f"--extra cannot set '{taken[0]}'. For longer output, give --thinking-tokens.")
    written = json.dumps(extra)
    holds_key = any((key if len(key) >= SHORTEST_KEY else f'"{key}"') in written for key in keys)
    if holds_key or re.search(r'(?i)"(?:(?:x-)?api[_-]key|authorization)":', written):
        raise BadInput("--extra is recorded in the run file, so it cannot hold a key. Use OPENAI_API_KEY.")
    return extra


def check_detail(name: str | None) -> None:
    if name not in (None, *DETAILS):
        raise BadInput(f"--detail takes {' or '.join(DETAILS)}.")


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
