"""How speech reads as a memory, and what can be read back from that."""

import re

from agents.core.persona import first_name
from memory.records import Memory

TOLD = ("I told ", "→ ")  # how their own words begin. In another language a frame has marks and no words.
_FRAME = re.compile(r'^(?:.*? said|I told [^:]*|[^:"]+): "|"$')


def as_heard(speaker: str, words: str, foreign: bool = False) -> str:
    return f'{speaker}{"" if foreign else " said"}: "{words}"'


def as_told(listener: str, words: str, foreign: bool) -> str:
    return f'{TOLD[foreign]}{listener}: "{words}"'


def spoken(text: str) -> str:
    """The words alone."""
    return _FRAME.sub("", text)


def teller_of(memory: Memory) -> str | None:
    """Who said it, if it is something that the resident heard."""
    speaker, said, _ = memory.text.partition(': "')
    heard = said and memory.kind == "speech" and not speaker.startswith(TOLD)
    return speaker.removesuffix(" said") if heard else None


def is_retelling(memory: Memory) -> bool:
    """Whether it is the resident passing on one of their own memories, which teaches them nothing."""
    return memory.kind == "speech" and bool(memory.sources) and memory.text.startswith(TOLD)


def quoted(speaker: str, words: str) -> str:
    """A line, for a prompt."""
    return f'{first_name(speaker)} says: "{words}"'
