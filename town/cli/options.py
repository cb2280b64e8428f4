"""The options that several commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

from typer import Argument, Option

from town.inference.flags import FLAGS

if TYPE_CHECKING:
    from town.inference.options import ModelOptions

Models: TypeAlias = "ModelOptions"
ScenarioName = Annotated[
    str, Argument(metavar="SCENARIO", help="A scenario's path, or a bundled name such as morning.")
]
Until = Annotated[
    str | None, Option(metavar="TIME", help="Simulated time to stop at, as 'YYYY-MM-DD HH:MM'.")
]
For = Annotated[
    str | None, Option("--for", metavar="SPAN", help="Simulated time to run for, like 6h or 1d12h.")
]
Headless = Annotated[bool, Option("--headless", help="Open no window.")]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Trust = Annotated[bool, Option("--trust", help="Let a study run the Python of its own measures.")]

Run = Annotated[Path, Argument(metavar="RUN", help="A run file.")]
Whispers = Annotated[
    list[str] | None, Option(metavar='"NAME: TEXT"', help="Puts a thought in a resident's head. Repeatable.")
]


def model_option(name: str) -> Any:
    """For a parameter that has the `name` of one of `FLAGS`."""
    return Option(envvar=f"TOWN_{name.upper()}", rich_help_panel="Models", **FLAGS[name].metadata)


_MODEL_PARAMETERS = [
    Parameter(
        name,
        Parameter.KEYWORD_ONLY,
        default=each.default,
        annotation=Annotated[each.type, model_option(name)],
    )
    for name, each in FLAGS.items()
]


def taking_models(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer the model options in place of a command's `models` parameter."""
    own = [each for name, each in signature(command).parameters.items() if name != "models"]

    @wraps(command)
    def with_options(**given: Any) -> None:
        from town.inference.options import ModelOptions

        models = ModelOptions(**{name: given.pop(name) for name in FLAGS})
        command(models=models, **given)

    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in own] + _MODEL_PARAMETERS
    vars(with_options)["__signature__"] = Signature(parameters)
    with_options.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_options
