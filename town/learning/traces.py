"""The questions that runs put to a language model, with the answers that they got."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from pydantic import TypeAdapter

from agents.core.clock import from_iso
from agents.core.requests import Request
from town.inference.store import digest
from town.runfile.file import RunFile

HELD_OUT, MOST_HELD_OUT = 10, 300  # one situation in so many, up to so many questions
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


def split(traces: Sequence[Trace]) -> tuple[list[Trace], list[Trace]]:
    """Those to train on, and those to hold out. No situation is in both."""
    trained, held = list[Trace](), list[Trace]()
    for number, (_, alike) in enumerate(groupby(traces, lambda each: each.situation)):
        (held if number % HELD_OUT == 1 and len(held) < MOST_HELD_OUT else trained).extend(alike)
    return trained, held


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
