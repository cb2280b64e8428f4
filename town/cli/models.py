"""Gives a command the model options."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from town.cli.terminal import warn
from town.inference.flags import ModelFlags
from town.inference.limits import Limits
from town.inference.options import ModelOptions
from town.runfile.file import RunFile


def taking_models(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer each field of `ModelFlags` in place of a command's `models` parameter."""
    shared = inspect.signature(ModelFlags).parameters
    own = [each for name, each in inspect.signature(command).parameters.items() if name != "models"]

    @wraps(command)
    def with_options(**given: Any) -> None:
        models = ModelOptions(**{name: given.pop(name) for name in shared})
        command(models=models, **given)

    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *shared.values())]
    vars(with_options)["__signature__"] = inspect.Signature(parameters)
    with_options.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_options


def show_limits_for_questions(given: ModelOptions, path: Path) -> None:
    with RunFile.open(path) as file:
        show_limits(given.limits(), given.for_questions(file)[0].limits())


def show_limits(given: Limits, in_force: Limits) -> None:
    """Only if some come from a file."""
    if in_force != given:
        warn(f"With what was recorded, the budget is {in_force}.")
