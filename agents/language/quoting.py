"""How speech reads as a memory, and what can be read back from that."""

import re

from agents.core.persona import first_name
from memory.records import Memory

_FRAME = re.compile(r'^.*?(?: said|^I told [^:]*): "|"$')


def as_heard(speaker: str, words: str) -> str:
    return f'{speaker} said: "{words}"'


def as_told(listener: str, words: str) -> str:
    return f'I told {listener}: "{words}"'


def spoken(text: str) -> str:
    """The words alone."""
    return _FRAME.sub("", text)


def teller_of(memory: Memory) -> str | None:
    """Who said it, if it is something that the resident heard."""
    speaker, said, _ = memory.text.partition(' said: "')
    return speaker if said and memory.kind == "speech" and not speaker.startswith("I told ") else None


def is_retelling(memory: Memory) -> bool:
    """Whether it is the resident passing on one of their own memories, which teaches them nothing."""
    return memory.kind == "speech" and bool(memory.sources) and memory.text.startswith("I told ")


def quoted(speaker: str, words: str) -> str:
    """A line, for a prompt."""
    return f'{first_name(speaker)} says: "{words}"'
