"""Writing to the terminal, and taking Ctrl-C from it.

Text from users and models is never read as markup or as escape codes.
"""

import logging
import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from threading import Event

from rich.console import Console
from rich.text import Text

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def plain(text: object, style: str = "") -> Text:
    return Text(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", str(text)), style)


def say(text: str, style: str = "") -> None:
    out.print(plain(text, style), soft_wrap=True)


def warn(text: str, style: str = "") -> None:
    err.print(plain(text, style), soft_wrap=True)


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        warn(record.getMessage(), "yellow")


def show_warnings() -> None:
    for package in ("town", "agents"):
        logging.getLogger(package).handlers = [_Warnings()]


def roughly(amount: float) -> str:
    """To two significant figures."""
    return f"{Decimal(f'{amount:.2g}'):,f}"


@contextmanager
def signals_set(stop: Event) -> Iterator[None]:
    """Ctrl-C only asks: the engine stops at a point where the run file is whole."""
    numbers = (signal.SIGINT, signal.SIGTERM)

    def ask(number: int, _: object) -> None:
        stop.set()
        signal.signal(number, signal.SIG_DFL)  # a second one kills, which a run survives too

    before = {number: signal.signal(number, ask) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
