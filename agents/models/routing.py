"""Decides which of a run's language models answers each question."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from agents.core.questions import WEIGHTY
from agents.core.requests import Request
from agents.models.interface import Model, Reply


@dataclass(frozen=True)
class ModelSpec:
    """A language model and where it runs. It holds no address, but says which option gives one."""

    name: str
    option: Literal["base_url", "weighty_url", "server"] | None = None  # None for a local model
    server: str | None = None  # the name that goes with the option `server`

    @classmethod
    def on(cls, name: str, server: str | None) -> "ModelSpec":
        """On a named server, or local if there is none."""
        return cls(name, "server", server) if server else cls(name)

    @property
    def served(self) -> bool:
        return self.option is not None


@dataclass(frozen=True)
class Routes:
    """A resident's own model takes all of their questions. Those of the others are divided by purpose."""

    main: ModelSpec
    weighty: ModelSpec | None = None
    own: Mapping[str, ModelSpec] = field(default_factory=dict)  # by resident

    @cached_property
    def specs(self) -> tuple[ModelSpec, ...]:
        """Each model once, with the main one first."""
        return tuple(dict.fromkeys(filter(None, (self.main, self.weighty, *self.own.values()))))

    def spec_for(self, resident: str, purpose: str = "") -> ModelSpec:
        return self.own.get(resident, self.weighty if self.weighty and purpose in WEIGHTY else self.main)


class Router:
    """One copy of each model that the routes name.

    It is passed along as a `Model`, and stands for the main one. Whoever sends questions asks `model_for`.
    """

    def __init__(self, routes: Routes, make: Callable[[ModelSpec], Model]) -> None:
        self.routes, self.models = routes, {spec: make(spec) for spec in routes.specs}
        self._main = self.models[routes.main]
        self.name, self.batched = self._main.name, self._main.batched

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return self._main.answer(requests)

    def close(self) -> None:
        for model in self.models.values():
            model.close()


def model_for(model: Model, resident: str, purpose: str) -> Model:
    """A model that is not a router answers everything itself."""
    return model.models[model.routes.spec_for(resident, purpose)] if isinstance(model, Router) else model


def members(model: Model) -> tuple[Model, ...]:
    """In the order of `Routes.specs`."""
    return tuple(model.models.values()) if isinstance(model, Router) else (model,)


def each_wrapped(model: Model, wrap: Callable[[Model], Model]) -> Model:
    """With the same routes, and `wrap(member)` in the place of each member."""
    if not isinstance(model, Router):
        return wrap(model)
    return Router(model.routes, lambda spec: wrap(model.models[spec]))
