"""The options that several commands share, and what their values mean."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

ScenarioName = Annotated[
    str, Argument(metavar="SCENARIO", help="A bundled name, such as morning, or a path.")
]
Until = Annotated[
    str | None, Option(metavar="TIME", help="Simulated time to stop at, as 'YYYY-MM-DD HH:MM'.")
]
For = Annotated[
    str | None, Option("--for", metavar="SPAN", help="Simulated time to run for, like 6h or 1d12h.")
]
Headless = Annotated[bool, Option("--headless", help="Open no window.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value.")]
Trust = Annotated[bool, Option("--trust", help="Let a study run the Python of its own measures.")]

Run = Annotated[Path, Argument(metavar="RUN", help="A run file.")]
Whispers = Annotated[
    list[str] | None, Option(metavar='"NAME: TEXT"', help="Puts a thought in a resident's head. Repeatable.")
]
