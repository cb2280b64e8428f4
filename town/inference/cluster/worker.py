"""A Ray actor that has its own copy of each of a run's local models."""

import os
import platform
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

import numpy as np

import agents.models
import memory
from memory.failure import Misconfigured, ModelError
from town.inference.cluster.placement import Slot

Task = Callable[[Any, list[Any]], list[Any]]  # has a model give a result for each item, whatever the others


@dataclass(frozen=True)
class Recipe:
    """How a worker makes a local model."""

    make: Callable[[str], Any]
    name: str
    is_path: bool

    @classmethod
    def of(cls, make: Callable[[str], Any], name: str) -> Self:
        """A path is made absolute, since a worker has another working directory."""
        if os.path.exists(name):  # noqa: PTH110 (`Path.exists` raises for a name that no file can have)
            return cls(make, os.path.abspath(name), True)  # noqa: PTH100 (a worker may have other links)
        return cls(make, name, Path(name).is_absolute())


def code_digest() -> int:
    """Of the code that turns a request into a reply, since a worker with other code may answer otherwise."""
    folders = (Path(each).parent for each in (agents.models.__file__, memory.__file__, __file__))
    sources = (path.read_text("utf-8") for folder in folders for path in sorted(folder.rglob("*.py")))
    return zlib.crc32("".join(sources).encode())


class Worker:
    def __init__(self, slot: Slot) -> None:
        from joblib import cpu_count

        physical = cpu_count(only_physical_cores=True) // slot.on_node  # Ray counts each hardware thread
        os.environ["LOKY_MAX_CPU_COUNT"] = str(max(min(slot.cores, physical), 1))
        if not slot.gpu:  # or else a model would take one that Ray has not given it
            os.environ["CUDA_VISIBLE_DEVICES"] = ""
        self._models: dict[Recipe, Any] = {}

    def load(self, recipes: Sequence[Recipe], code: int) -> str:
        """Returns what else its floating-point results depend on."""
        if code != code_digest():
            raise Misconfigured("It has another release of generative-town. Install the same one there.")
        for model in [self._model(recipe) for recipe in recipes]:  # they load side by side
            model.child.call([])
        features = np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])
        releases = map(version, ("torch", "transformers", "numba", "scipy"))
        return " ".join([platform.system(), platform.machine(), *features, *releases])

    def work(self, recipe: Recipe, do: Task, items: list[Any]) -> tuple[list[Any], bool]:
        """Also returns whether the model had died, and so had to be loaded again."""
        reloaded = recipe not in self._models
        try:
            return do(self._model(recipe), items), reloaded
        except ModelError:
            if failed := self._models.pop(recipe, None):  # so that Ray's next try has a fresh process
                failed.close()
            raise

    def _model(self, recipe: Recipe) -> Any:
        if recipe not in self._models:
            if recipe.is_path and not Path(recipe.name).exists():
                raise Misconfigured(
                    f"It has no {recipe.name}. Put the model at that path on every worker, "
                    "or give a Hugging Face name."
                )
            self._models[recipe] = recipe.make(recipe.name)
            self._models[recipe].child.start()
        return self._models[recipe]
