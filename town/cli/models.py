"""From the model options to loaded models."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from agents.models.interface import Model
from agents.models.local import DEFAULT_MODEL, LocalModel
from memory.embedder import DEFAULT_EMBEDDER, Embedder, LocalEmbedder
from memory.failure import ModelError
from town.cli.terminal import warn
from town.engine.budget import Caps
from town.errors import BadInput
from town.runfile.file import Casting


@dataclass(frozen=True)
class ModelOptions:
    model: str | None
    base_url: str | None
    embed_model: str | None
    embed_url: str | None

    def __post_init__(self) -> None:
        for flag, url in (("--base-url", self.base_url), ("--embed-url", self.embed_url)):
            if url and not _is_address(url):
                raise BadInput(f"{flag}: '{url}' is not an address like http://localhost:11434/v1.")

    def for_new_run(self) -> Casting:
        if self.base_url and not self.model:
            raise BadInput("--base-url needs --model, the name by which that server knows the model.")
        if self.embed_url and not self.embed_model:
            raise BadInput("--embed-url needs --embed-model, the name by which that server knows the model.")
        model, embedder = self.model or DEFAULT_MODEL, self.embed_model or DEFAULT_EMBEDDER
        return Casting(model, bool(self.base_url), embedder, bool(self.embed_url))

    def check_against(self, recorded: Casting) -> None:
        for flag, given, name in (
            ("--model", self.model, recorded.model),
            ("--embed-model", self.embed_model, recorded.embedder),
        ):
            if given and given != name:
                raise BadInput(f"This run was made with {name}, and continues with it. Leave out {flag}.")
        for flag, url, served in (
            ("--base-url", self.base_url, recorded.model_served),
            ("--embed-url", self.embed_url, recorded.embedder_served),
        ):
            if served and not url:
                raise BadInput(
                    f"This run used a server, and a run file holds no addresses. Give {flag} again."
                )
            if url and not served:
                raise BadInput(f"This run used a local model, and continues with it. Leave out {flag}.")

    @contextmanager
    def loaded(self, casting: Casting) -> Iterator[tuple[Model, Embedder]]:
        from agents.models.server import ServerEmbedder, ServerModel

        warn(f"Loading {casting.model} and {casting.embedder}")
        with ExitStack() as stack:
            model: Model = (
                ServerModel(casting.model, self.base_url) if self.base_url else LocalModel(casting.model)
            )
            stack.enter_context(closing(model))
            name = casting.embedder
            embedder: Embedder = (
                ServerEmbedder(name, self.embed_url) if self.embed_url else LocalEmbedder(name)
            )
            stack.enter_context(closing(embedder))
            try:  # both are loading by now, and a wrong name should fail before a run file exists
                model.answer([])
                embedder.embed(["ready"])
            except ModelError as error:
                raise BadInput(str(error)) from None
            yield model, embedder


def caps(
    calls: int | None, tokens: int | None, cost: float | None, price_in: float | None, price_out: float | None
) -> Caps:
    if cost is not None and (price_in is None or price_out is None):
        raise BadInput("--max-cost needs --price-in and --price-out, each per million tokens.")
    return Caps(calls, tokens, cost, price_in or 0.0, price_out or 0.0)


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
