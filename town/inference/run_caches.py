"""A running town's vectors, verdicts and marks: from its run file, or from the models and into the file."""

from collections.abc import Callable
from contextlib import nullcontext

from agents.core.marks import Marked, Passage
from agents.core.requests import Inference, Verdict
from agents.models.judge import Judge
from memory.calibration import Calibration
from memory.embedder import Embedder, Vectors
from town.errors import Diverged
from town.inference.budget import Budget
from town.inference.cache import Cache, Judgements
from town.inference.control import RunControl
from town.inference.embeddings import Embeddings
from town.inference.spending import ServedEmbedder, paying_from
from town.runfile.calibration import read_calibration
from town.runfile.file import RunFile
from town.runfile.judgements import VerdictTable
from town.runfile.marks import MarkTable
from town.runfile.vectors import VectorTable


def run_caches(
    run: RunFile,
    embedder: Embedder,
    judge: Judge,
    budget: Budget,
    control: RunControl,
    now: Callable[[], int],
    recorded_until: int,
) -> tuple[Embeddings, Judgements, Cache[Passage, Marked]]:
    """Call them only from the simulation thread, in story order, so that batches are the same in every run.

    Through the second `recorded_until` they raise `Diverged` for what the file lacks. Neither takes any
    simulated time, and judging takes nothing from the caps.
    """
    recorded_until = -1 if control.onlooker else recorded_until
    served = isinstance(embedder, ServedEmbedder)
    table = VectorTable(run, embedder.name, paid_for=served)

    def embed(texts: list[str]) -> Vectors:
        if now() <= recorded_until:
            raise Diverged(now(), f"{texts[0][:200]!r} comes up, and is not recorded")
        with paying_from(run, budget, embedder, texts) if served else nullcontext():
            control.await_any([future := control.begin(embedder.embed, texts)])
        return table.fitting(future.result())

    def judge_new(inferences: list[Inference]) -> list[Verdict]:
        if now() <= recorded_until:
            raise Diverged(now(), f"{inferences[0].premise[:200]!r} is judged, and is not recorded")
        control.await_any([future := control.begin(judge.judge, inferences)])
        return future.result()

    def mark(passages: list[Passage]) -> list[Marked]:
        if now() <= recorded_until:
            raise Diverged(now(), f"{passages[0].text[:200]!r} is read, and is not recorded")
        control.await_any([future := control.begin(judge.mark, passages)])
        return future.result()

    embeddings = Embeddings(Cache(embed, table), read_calibration(run) or Calibration(), table.size)
    verdicts = Cache(judge_new, VerdictTable(run.db, judge.name, run.undamaged))
    return embeddings, verdicts, Cache(mark, MarkTable(run.db, run.undamaged))
