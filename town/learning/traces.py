"""The questions that runs put to a language model, with the answers that they got."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from agents.core.clock import from_iso
from agents.core.requests import Request
from town.inference.store import digest
from town.runfile.file import RunFile

ONE_IN, MOST_HELD_OUT = 10, 300  # situations are held out, and at most so many of their questions are scored
_REQUEST = TypeAdapter(Request)


@dataclass(frozen=True)
class Trace:
    run: Path
    call: int
    due: int
    key: str
    purpose: str
    attempt: int
    model: str
    request: Request
    reply: str
    usable: bool  # as far as the run's record says. A mind may have gone on to reject it.

    @property
    def is_text(self) -> bool:
        return self.request.kind == "write"

    @property
    def situation(self) -> str:
        """It is the same for the drafts of one line, and for a question and its retry."""
        return situation_of(self.request)


def situation_of(request: Request) -> str:
    prompt = request.prompt
    return digest(*((prompt.lead, request.items) if prompt.examples else (prompt.system, prompt.text)))


def read_traces(runs: Iterable[Path]) -> list[Trace]:
    """Each distinct question once, in an order that is shuffled and that keeps a situation together."""
    distinct: dict[Request, Trace] = {}
    for path in runs:
        with RunFile.open(path) as run, run.held_still(), run.undamaged():
            for trace in _traces_in(run):
                distinct.setdefault(replace(trace.request, seed=0), trace)
    return sorted(distinct.values(), key=lambda each: each.situation)


def split(traces: Sequence[Trace], one_in: int = ONE_IN) -> tuple[list[Trace], list[Trace]]:
    """Those to train on, and those to score on.

    A situation's side depends on itself alone, so a later training with more runs holds out the same ones.
    Ratings are asked in batches, so one that shares an item with a batch that is trained on is left out.
    """
    trained, held = list[Trace](), list[Trace]()
    for each in traces:
        (trained if int(each.situation, 16) % one_in else held).append(each)
    rated = {item for each in trained for item in each.request.items}
    return trained, [each for each in held if rated.isdisjoint(each.request.items)][:MOST_HELD_OUT]


def _traces_in(run: RunFile) -> Iterator[Trace]:
    rows = run.db.execute(
        "SELECT id, due, key, purpose, attempt, answered_by, request, reply, outcome FROM calls "
        "WHERE outcome != 'pending' ORDER BY id"
    )
    for call, due, key, purpose, attempt, model, request, reply, outcome in rows:
        recorded = (
            str(key),
            str(purpose),
            int(attempt),
            str(model),
            _REQUEST.validate_json(request),
            str(reply),
        )
        yield Trace(run.path, call, from_iso(due), *recorded, outcome == "ok")
