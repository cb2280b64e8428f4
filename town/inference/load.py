"""Counts of calls and tokens, and what they cost."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import astuple, dataclass, field

from agents.core.requests import Request
from agents.models.interface import Model
from agents.models.tuning import Tuning, prompt_size


@dataclass(frozen=True)
class TokenCount:
    calls: int = 0
    tokens_in: int = 0
    tokens_out: int = 0


@dataclass(frozen=True)
class Load:
    """The totals are of all language models. Only what is `served` or `embedded` has a cost."""

    calls: int
    tokens_in: int
    tokens_out: int
    served: dict[str, TokenCount] = field(default_factory=dict)  # by model on a server; part of the totals
    embedded: dict[str, TokenCount] = field(default_factory=dict)  # by embedder on a server; not part of them

    @classmethod
    def of(cls, use: TokenCount, served: str | None) -> "Load":
        """Of one language model, which is named if it is on a server."""
        own = {served: use} if served and use != TokenCount() else {}
        return cls(use.calls, use.tokens_in, use.tokens_out, own)

    @classmethod
    def of_embedder(cls, name: str, calls: int, tokens: int) -> "Load":
        return cls(0, 0, 0, embedded={name: TokenCount(calls, tokens)} if calls or tokens else {})

    @classmethod
    def at_most(cls, model: Model, requests: Sequence[Request], tuning: Tuning) -> "Load":
        use = TokenCount(
            len(requests), sum(map(prompt_size, requests)), sum(map(tuning.output_limit, requests))
        )
        return cls.of(use, None if model.batched else model.name)  # only a local model takes batches

    @property
    def tokens(self) -> int:
        return self.tokens_in + self.tokens_out

    @property
    def totals(self) -> dict[str, int]:
        return {"calls": self.calls, "tokens_in": self.tokens_in, "tokens_out": self.tokens_out}

    @property
    def embedding(self) -> TokenCount:
        """By all embedders together."""
        return TokenCount(*map(sum, zip(*map(astuple, self.embedded.values()), strict=True)))

    def __add__(self, other: "Load") -> "Load":
        return self._combined(other, operator.add)

    def __sub__(self, other: "Load") -> "Load":
        return self._combined(other, operator.sub)

    def beyond(self, other: "Load") -> "Load":
        """The difference, with no amount below zero."""
        return self._combined(other, lambda ours, theirs: max(ours - theirs, 0))

    def _combined(self, other: "Load", combine: Callable[[int, int], int]) -> "Load":
        def amounts(a: "TokenCount | Load", b: "TokenCount | Load") -> tuple[int, int, int]:
            return (
                combine(a.calls, b.calls),
                combine(a.tokens_in, b.tokens_in),
                combine(a.tokens_out, b.tokens_out),
            )

        def by_name(a: dict[str, TokenCount], b: dict[str, TokenCount]) -> dict[str, TokenCount]:
            uses = {
                name: TokenCount(*amounts(a.get(name, TokenCount()), b.get(name, TokenCount())))
                for name in a | b
            }
            return {name: use for name, use in uses.items() if use != TokenCount()}

        served, embedded = by_name(self.served, other.served), by_name(self.embedded, other.embedded)
        return Load(*amounts(self, other), served, embedded)


NOTHING = Load(0, 0, 0)


@dataclass(frozen=True)
class Price:
    """Of a million tokens."""

    tokens_in: float
    tokens_out: float = 0

    def of(self, use: TokenCount | Load) -> float:
        return (use.tokens_in * self.tokens_in + use.tokens_out * self.tokens_out) / 1e6


@dataclass(frozen=True)
class Prices:
    by_model: Mapping[str, Price]

    def of(self, load: Load) -> float:
        uses = (*load.served.items(), *load.embedded.items())
        return sum(self.by_model[name].of(use) for name, use in uses if name in self.by_model)

    def left_out(self, load: Load) -> str:
        """Words to follow a cost, if it is not the whole."""
        names = [name for name in load.served | load.embedded if name not in self.by_model]
        return f" (without {' and '.join(names)}, for want of a --price)" if names else ""
