"""Guesses at what the model will write next. A right one saves a pass, and a wrong one changes nothing."""

from agents.models.local.reader import Tokens

CONTEXTS = (4, 3, 2, 1)  # tokens that a guess goes by, most first
LONGEST = 4  # tokens of one guess, past which it is seldom right
KEPT = 200_000


class Guesses:
    """A small model repeats its prompt and itself, so the guess is what last followed the same tokens."""

    def __init__(self) -> None:
        self._next: dict[Tokens, int] = {}

    def learn(self, prompt: Tokens, written: list[int]) -> None:
        if len(self._next) > KEPT:
            self._next.clear()
        self._next |= _following((*prompt[-CONTEXTS[0] :], *written))

    def after(self, prompt: Tokens, written: list[int], count: int) -> Tokens:
        if count < 1:
            return ()
        tokens, sources = (*prompt, *written), (_following(prompt), self._next)
        for _ in range(min(count, LONGEST)):
            ends = [tokens[-size:] for size in CONTEXTS]
            guess = next((source[end] for end in ends for source in sources if end in source), None)
            if guess is None:
                break
            tokens += (guess,)
        return tokens[len(prompt) + len(written) :]


def _following(tokens: Tokens) -> dict[Tokens, int]:
    return {tokens[at - size : at]: tokens[at] for size in CONTEXTS for at in range(size, len(tokens))}
