"""How much a model is given to work with, and how free a hand. Every such allowance is here."""

import sys
from dataclasses import dataclass, replace

PERSONA_SHARE = 0.4  # of the room in a prompt, at most


@dataclass(frozen=True)
class Detail:
    name: str
    persona: int  # characters of it that open every prompt. The rest comes back when it is relevant.
    memories: int  # recalled for one prompt
    memory_length: int  # characters
    relevance: float  # the least cosine similarity to its cue, for a recalled memory to be shown
    lines: int  # of the talk so far
    line_tokens: int
    sentences: int  # of a line
    drafts: int  # of a line, at most
    free_hand: bool  # the model is given no first words, and no decision is settled without it
    room: int = sys.maxsize  # bytes, for the persona and the context together

    def within(self, room: int) -> "Detail":
        return replace(self, room=room, persona=min(self.persona, int(room * PERSONA_SHARE)))


BRIEF = Detail("brief", 600, 2, 240, 0.25, 3, 32, 2, 3, free_hand=False)
FULL = Detail("full", sys.maxsize, 12, 2000, -1.0, sys.maxsize, 80, 4, 1, free_hand=True)
DETAILS = {each.name: each for each in (BRIEF, FULL)}
