"""Gives a command the model options, and loads local models ahead of their use."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from agents.models.interface import Model
from agents.models.local import LocalModel
from memory.embedder import Embedder, LocalEmbedder
from memory.failure import ModelError
from town.cli.terminal import warn
from town.errors import BadInput
from town.models import ModelOptions


def taking_models(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer each field of `ModelOptions` in place of a command's `models` parameter."""
    shared = inspect.signature(ModelOptions).parameters
    own = [each for name, each in inspect.signature(command).parameters.items() if name != "models"]

    @wraps(command)
    def with_options(**given: Any) -> None:
        models = ModelOptions(**{name: given.pop(name) for name in shared})
        command(models=models, **given)

    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *shared.values())]
    vars(with_options)["__signature__"] = inspect.Signature(parameters)
    with_options.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_options


def warm_up(model: Model, embedder: Embedder) -> None:
    """Loads the local ones side by side, so that a wrong name fails before anything is written."""
    local = [each for each in (model, embedder) if isinstance(each, LocalModel | LocalEmbedder)]
    if local:
        warn(f"Loading {' and '.join(each.name for each in local)}")
    try:
        for each in local:
            each.child.start()
        for each in local:
            each.child.call([])
    except ModelError as error:
        raise BadInput(str(error)) from None
