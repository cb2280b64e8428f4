"""Local models that run on a Ray cluster's workers, as the simulation sees them."""

import logging
from collections.abc import Callable, Sequence
from threading import Lock
from typing import Any

import numpy as np

from agents.core.requests import Request
from agents.models.interface import AMPLE, Bounded, Model, Reply
from agents.models.routing import members
from memory.child import Child
from memory.embedder import Embedder, Vectors, pieces
from memory.failure import ModelError
from town.inference.cluster.pool import Batch, Pool
from town.inference.cluster.worker import Recipe

PATIENCE = 30.0  # seconds that a worker may take to start, before its node counts as busy

_log = logging.getLogger(__name__)


class Cluster:
    """The connection lives in a child process, because Ray ends a process whose cluster has gone.

    That also leaves the caller's signals and any Ray of their own alone, and lets a stop end it at once.
    """

    def __init__(self, address: str) -> None:
        self._child, self._calling = Child("Ray", Pool, address, PATIENCE), Lock()
        self._recipes: list[Recipe] = []

    def add(self, make: Callable[[str], object], name: str) -> Recipe:
        """Each worker is to have this model. Add them all before the first call."""
        self._recipes.append(recipe := Recipe.of(make, name))
        return recipe

    def call(self, batch: Batch | None = None) -> list[Any]:
        """The first call joins the cluster, and waits until its workers have loaded the models."""
        with self._calling:
            try:
                outcome = self._child.call((self._recipes, batch))
            except ModelError as error:
                raise ModelError("The connection to the Ray cluster is lost. Is its head running?") from error
        for notice in outcome.notices:
            _log.warning(notice)
        if isinstance(outcome.results, ModelError):
            raise outcome.results
        return list(outcome.results)

    def close(self) -> None:
        """Ray then ends the workers, and frees their processors."""
        self._child.close()


class ClusterModel:
    batched = True

    def __init__(self, cluster: Cluster, make: Callable[[str], Model], name: str) -> None:
        self.name, self.cluster, self._recipe = name, cluster, cluster.add(make, name)

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        residents = [request.resident for request in requests]
        return self.cluster.call(Batch(self._recipe, _answer, list(requests), residents))

    def context_length(self) -> int | None:
        length: int | None = self.cluster.call(Batch(self._recipe, _context_length, [None], [""]))[0]
        return length

    def close(self) -> None:
        self.cluster.close()


class ClusterEmbedder:
    def __init__(self, cluster: Cluster, make: Callable[[str], Embedder], name: str) -> None:
        self.name, self.cluster, self._recipe = name, cluster, cluster.add(make, name)

    def embed(self, texts: Sequence[str]) -> Vectors:
        parts = pieces(texts)
        return np.concatenate(self.cluster.call(Batch(self._recipe, _embed, parts, [""] * len(parts))))

    def close(self) -> None:
        self.cluster.close()


def cluster_of(model: Model) -> Cluster | None:
    return next((each.cluster for each in members(model) if isinstance(each, ClusterModel)), None)


def _answer(model: Model, requests: list[Request]) -> list[Reply]:
    return model.answer(requests)


def _context_length(model: Model, _: list[None]) -> list[int | None]:
    return [model.context_length() if isinstance(model, Bounded) else AMPLE]


def _embed(embedder: Embedder, parts: list[list[str]]) -> list[Vectors]:
    return [embedder.embed(texts) for texts in parts]
