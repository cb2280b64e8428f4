"""Shares out each batch among a cluster's workers, as they come and go.

Ray reserves the workers' processors, watches their nodes, restarts a worker that dies, and sends its calls
again. Only when Ray gives a worker up, as when its node is gone, do its residents move to the others.
"""

import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memory.failure import Misconfigured, ModelError
from town.errors import BadInput
from town.inference.cluster.connection import join, last_line
from town.inference.cluster.placement import Homes, Slot, slots_of
from town.inference.cluster.worker import Recipe, Task, Worker, code_digest

LOOK_EVERY = 2.0  # seconds between looks for new nodes
RETRIES = 3  # by Ray, of a call whose worker or model has died


@dataclass(frozen=True)
class Batch:
    recipe: Recipe
    do: Task
    items: list[Any]
    residents: list[str]  # whose each item is, or empty


@dataclass(frozen=True)
class Outcome:
    results: list[Any] | ModelError
    notices: list[str]  # for the user. They name machines, so they are kept out of the run file.


@dataclass(frozen=True)
class _Newcomer:
    """Ray's references to two moments in the start of a worker."""

    started: Any
    loaded: Any


class Pool:
    """It has a process to itself, and joins the cluster at its first call."""

    def __init__(self, address: str, patience: float) -> None:
        """It waits `patience` seconds for Ray to find a worker room."""
        # Ray prints a traceback for each retry. The notices say what the user needs.
        sys.stdout = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        self._address, self._patience = address, patience
        self._ray: Any = None
        self._recipes: Sequence[Recipe] = ()
        self._actors: dict[Slot, Any] = {}  # of all that were ever started, so that none is started twice
        self._newcomers: dict[Slot, _Newcomer] = {}
        self._homes = Homes()  # of the workers that are ready
        self._on_gpus: bool | None = None  # which the first workers settle
        self._platforms: set[tuple[str, str]] = set()
        self._looked = 0.0
        self._notices: list[str] = []

    def __call__(self, order: tuple[Sequence[Recipe], Batch | None]) -> Outcome:
        """With no batch, it only has the models loaded."""
        self._recipes, batch = order
        self._notices = []
        try:
            if not self._ray:
                self._start()
            return Outcome(self._spread(batch) if batch else [], self._notices)
        except BadInput as error:
            return Outcome(Misconfigured(str(error)), self._notices)
        except ModelError as error:
            return Outcome(error, self._notices)
        except Exception as error:  # Ray raises many kinds, and their messages hold addresses
            return Outcome(ModelError("The Ray cluster has failed."), [*self._notices, last_line(error)])

    def _start(self) -> None:
        self._ray = join(self._address)
        self._recruit()
        if not self._actors:
            raise BadInput("--ray: no node of the cluster offers a processor. Start a worker.")
        self._await_newcomers(at_start=True)
        if not self._homes:
            raise BadInput("--ray: no node of the cluster is free. A town takes whole nodes for its models.")

    def _spread(self, batch: Batch) -> list[Any]:
        if time.monotonic() > self._looked + LOOK_EVERY:
            self._recruit()
            for slot, newcomer in list(self._newcomers.items()):
                if self._ray.wait([newcomer.loaded], timeout=0)[0]:
                    self._admit(slot)
        results: dict[int, Any] = {}
        while unanswered := [number for number in range(len(batch.items)) if number not in results]:
            for slot, share, reference in self._send(batch, unanswered):
                try:
                    answers, reloaded = self._ray.get(reference)
                except self._ray.exceptions.RayTaskError as error:  # as it would have failed without Ray
                    self._notices.append(f"The model on {slot.host} keeps failing.")
                    raise ModelError(str(error.cause)) from None
                except self._ray.exceptions.RayError as error:
                    self._homes.remove(slot)
                    self._dismiss(slot, f"is lost. {self._cause(error)}")
                else:
                    results.update(zip(share, answers, strict=True))
                    if reloaded:
                        self._notices.append(
                            f"{batch.recipe.name} died on {slot.host}, and was loaded again."
                        )
        return [results[number] for number in range(len(batch.items))]

    def _send(self, batch: Batch, numbers: Iterable[int]) -> list[tuple[Slot, list[int], Any]]:
        if not self._homes:
            self._recruit()
            self._await_newcomers()
        if not self._homes:
            raise ModelError("Every worker of the Ray cluster is lost. Start one, or go on without --ray.")
        shares = defaultdict[Slot, list[int]](list)
        for number in numbers:
            shares[self._homes.of(batch.residents[number])].append(number)
        sent = []
        for slot, share in shares.items():
            work = self._actors[slot].work.options(retry_exceptions=[ModelError])
            sent.append((slot, share, work.remote(batch.recipe, batch.do, [batch.items[n] for n in share])))
        return sent

    def _recruit(self) -> None:
        """Starts workers on the nodes that are new, without waiting for them."""
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        self._looked = time.monotonic()
        for slot in slots_of(self._ray.nodes(), self._on_gpus):
            if slot not in self._actors:
                self._on_gpus = bool(slot.gpu)
                self._actors[slot] = actor = self._ray.remote(
                    num_cpus=slot.cores,
                    num_gpus=int(self._on_gpus),
                    # The other nodes are full, so a worker that could move would wait for ever.
                    scheduling_strategy=NodeAffinitySchedulingStrategy(slot.node, soft=False),
                    max_restarts=-1,
                    max_task_retries=RETRIES,
                )(Worker).remote(slot)
                self._newcomers[slot] = _Newcomer(
                    actor.__ray_ready__.remote(), actor.load.remote(self._recipes, code_digest())
                )

    def _await_newcomers(self, at_start: bool = False) -> None:
        """For as long as a download takes. A worker that Ray has no room for may still join later."""
        deadline = time.monotonic() + self._patience
        for slot, newcomer in list(self._newcomers.items()):
            if self._ray.wait([newcomer.started], timeout=max(deadline - time.monotonic(), 0))[0]:
                self._admit(slot, at_start)
            else:
                self._notices.append(f"The node {slot.host} is busy with other work.")

    def _admit(self, slot: Slot, at_start: bool = False) -> None:
        """A worker that cannot load the models refuses a start, and later is only kept out."""
        try:
            platform = self._ray.get(self._newcomers.pop(slot).loaded), slot.gpu
        except self._ray.exceptions.RayError as error:
            fault = self._fault(error)
            if fault and at_start:
                raise BadInput(f"--ray: the worker on {slot.host} cannot be used. {fault}") from None
            self._dismiss(slot, f"cannot be used. {fault or self._cause(error)}")
            return
        if not at_start:
            self._notices.append(f"A worker on {slot.host} has joined.")
        if self._platforms and platform not in self._platforms:
            self._notices.append(
                f"The worker on {slot.host} has other hardware or libraries than the rest. "
                "The run will verify, but its story may depend on which worker answers."
            )
        self._platforms.add(platform)
        self._homes.add(slot)

    def _dismiss(self, slot: Slot, why: str) -> None:
        self._ray.kill(self._actors[slot])
        self._notices.append(f"The worker on {slot.host} {why}")

    def _fault(self, error: Exception) -> str | None:
        """What is wrong with a worker's installation or its models, if that is why it failed to load."""
        if getattr(error, "actor_init_failed", False):
            return f"Install this release of generative-town there. {last_line(error)}"
        return str(error.cause) if isinstance(error, self._ray.exceptions.RayTaskError) else None

    def _cause(self, error: Exception) -> str:
        kinds = self._ray.exceptions
        if isinstance(error, kinds.OutOfMemoryError):
            return "Its node ran out of memory."
        if isinstance(error, kinds.ActorUnschedulableError):
            return "Its node has left the cluster."
        return "It does not answer."
