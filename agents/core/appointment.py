"""A future time and place that a resident has heard of, and where they stand on it."""

from dataclasses import dataclass
from typing import Literal

Standing = Literal["open", "accepted", "declined", "dropped", "kept", "missed"]


@dataclass
class Appointment:
    """Once accepted, it is a commitment."""

    place: str
    start: int
    end: int
    what: str  # in the resident's own voice, without its date and hour
    memory: int  # where they learned of it
    teller: str | None  # None for their own idea, or a whisper
    standing: Standing = "open"
    doing: str = ""  # their activity there, once accepted
    doubt: int | None = None  # a later memory that says it is off, still to be weighed
    private: bool | None = None  # None until it has been judged. Nobody is asked to it but its `company`.
    company: tuple[str, ...] = ()  # the residents whom a private one is with, unless it is a secret
    binding: bool = False  # a private one of their own, which they keep without having to decide
