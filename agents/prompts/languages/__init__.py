"""The engine's notes and plain lines in the languages that the reader knows, by prompt."""

import re
import tomllib
from functools import cache
from pathlib import Path

from agents.prompts.templates import Phrases

ENGLISH = "en"
NAMES = {
    ENGLISH: "english",
    "es": "spanish|español|espanol|castellano|castilian",
    "de": "german|deutsch",
    "fr": "french|français|francais",
    "zh": "chinese|mandarin|中文|汉语|普通话|简体中文",
}


def code_of(language: str) -> str | None:
    """None for one that is not here."""
    for code, names in NAMES.items():
        if re.fullmatch(rf"{code}([-_]\w+)?|.*\b({names})\b.*", language or ENGLISH, re.I):
            return code
    return None


@cache
def phrases_in(code: str | None) -> dict[str, Phrases]:
    if code in (None, ENGLISH):
        return {}
    given = tomllib.loads(Path(__file__).with_name(f"{code}.toml").read_text("utf-8"))
    return {
        name: Phrases(name, (each,) if isinstance(each, str) else (*each,)) for name, each in given.items()
    }
