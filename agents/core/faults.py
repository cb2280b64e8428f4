"""Why the engine's checks reject something that a model wrote."""

from enum import Enum


class Fault(Enum):
    """Each value goes on from "The answer", in a critique for a model or a report for a person."""

    MALFORMED = "is not of the kind that was asked for"
    UNFINISHED = "never finishes its sentence"
    REPEATS = "repeats what was already said"
    WRONG_PERSON = "mixes up who is speaking to whom"
    STRAYS = "strays from the point"
    OUT_OF_STORY = "steps out of the story"
    SWEARS = "swears"
    UNFAITHFUL = "changes or leaves out part of the news"
    WRONG_ACT = "does not do what the speaker meant to"
    UNFOUNDED = "says what the facts do not bear out"
    INAPT = "does not answer the question"
