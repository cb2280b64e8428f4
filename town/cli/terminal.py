"""Writing to the terminal. Text from users and models is never read as markup or as escape codes."""

import logging
import re
from decimal import Decimal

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
