"""`town.open_run`: the Python side of analysis. The commands print what these methods return."""

import os
import weakref
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from functools import cached_property, partial
from numbers import Integral
from pathlib import Path
from typing import Any, Self, get_args

from agents.core.clock import moment
from agents.mind.plugins import PartFailed
from agents.models.judge import SURVEY_JUDGE, Judge, LocalJudge
from agents.models.reranker import LocalReranker
from agents.prompts.languages import ENGLISH, code_of
from memory.embedder import Embedder
from memory.records import Kind
from memory.scoring import Weights
from town.analysis import asking, export, measures, relationships
from town.analysis.interviews import Interviews, with_totals
from town.analysis.memories import Filter, Memories
from town.analysis.outcomes import outcomes
from town.analysis.tables import Row, Table
from town.analysis.trace import Link, Tracer
from town.choices import EXPORT_FORMATS
from town.errors import BadInput, as_bad_input, in_python_terms, nearest
from town.inference.asking import Asker, verdicts_of
from town.inference.budget import Budget
from town.inference.cache import Cache, Judgements
from town.inference.control import RunControl
from town.inference.embeddings import Embeddings, reader_embeddings
from town.inference.options import ModelOptions
from town.inference.prompt_budget import with_prompt_budget
from town.inference.spending import BudgetedEmbedder
from town.runfile import explanation
from town.runfile.amendments import amendment_count
from town.runfile.file import RunFile
from town.runfile.records.querying import RunRecords
from town.runfile.segments import read_segments
from town.runfile.state import values_at
from town.runfile.summary import usage_by_purpose
from town.runs.launcher import verify
from town.scenario.arguments import Time, time_option, words_of
from town.scenario.names import cast_names
from town.scenario.plugins import Objects, for_each
from town.scenario.questionnaire import Item, read_questionnaire


@in_python_terms
def open_run(path: str | os.PathLike[str], *, parts: Objects | None = None, **options: Any) -> "Run":
    """Opens a finished or live run. Interviews use the run's own model, unless `options` name another.

    A run holds no addresses, so one that used servers needs theirs again. Nor does it hold the objects that
    it was given as `parts`, which `verify` and recall need.
    """
    return Run(Path(path), ModelOptions.of(options), parts)


class Run:
    """Results are lists and dicts of plain values, with times as ISO 8601 text. A list of rows goes straight
    into `pandas.DataFrame`. Each call sees a live run as it is then. Bad input raises `town.BadInput`."""

    def __init__(self, path: Path, models: ModelOptions, parts: Objects | None = None) -> None:
        self.path, self._models = path, models
        self._given, self._amendments = parts or {}, -1
        with RunFile.open(path) as file:
            self._follow(file)
        self.name: str = self._setting.scenario.name
        self.start: datetime = self._setting.scenario.start

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Run {self.name!r}: {len(self._setting.cast)} residents, in {self.path}>"

    def close(self) -> None:
        """Unloads any model. The run can still be used."""
        if embedder := vars(self).pop("_embedder", None):
            embedder.close()
        if asker := vars(self).pop("_asker", None):
            asker.close()
        if reranker := vars(self).pop("_reranker", None):
            reranker.close()
        if judge := vars(self).pop("_judge", None):
            vars(self).pop("_verdicts", None)
            judge.close()

    @property
    def residents(self) -> list[str]:
        with self._read():
            return list(self._setting.cast)

    @property
    def end(self) -> datetime:
        """The latest moment that has been written."""
        with self._read() as file:
            return moment(self._time(file, None))

    def table(self, name: str) -> list[Row]:
        """One of the tables that `export` writes."""
        with self._read() as file:
            return [row for rows in Table(file, name).batches() for row in rows]

    def memories(
        self,
        resident: str,
        query: str | None = None,
        *,
        at: Time | None = None,
        kind: str | None = None,
        since: Time | None = None,
        min_importance: int = 0,
        recall: bool = False,
        limit: int | None = None,
        rerank: bool = True,
    ) -> list[Row]:
        """Oldest first, or with a query the best first: by search, or with `recall` by the paper's score.

        `limit` keeps the best, or the latest. In a town that speaks English, a search ends with a reranker.
        """
        if kind is not None and (kind := kind.casefold()) not in get_args(Kind):
            raise BadInput(f"There is no kind of memory called '{kind}'. {nearest(kind, get_args(Kind))}")
        if recall and query is None:
            raise BadInput("Recall needs a query, as its cue.")
        if limit is not None and limit < 1:
            raise BadInput("The limit must be at least 1.")
        wanted = Filter(kind, None if since is None else time_option("--since", since), min_importance)
        weights = Weights(**self._setting.scenario.recall.model_dump())
        with self._read() as file:
            name = self._resident(resident)
            held = Memories(file, name, self._time(file, at), self._vectors(file), weights)
            if query is None:
                return list(filter(wanted.lets, held.rows.values()))[-(limit or 0) :]
            if not recall:
                reranks = rerank and code_of(self._setting.scenario.language) == ENGLISH
                return held.search(words_of(query), wanted, self._reranker if reranks else None)[:limit]
            with as_bad_input(PartFailed):
                scorer = file.plugins(self._parts, name, "scorer").scorer(name)
                return list(filter(wanted.lets, held.recall(words_of(query), scorer)))[:limit]

    def explain(
        self, resident: str | None = None, *, at: Time | None = None, event: int | None = None
    ) -> Row:
        """What was in mind for an event, or for a resident's latest deed as of `at`."""
        if (resident is None) == (event is None) or (event is not None and at is not None):
            raise BadInput("Give either a resident, with any moment, or an event.")
        if not isinstance(event, Integral | None):
            raise BadInput("An event is given by its id, a whole number.")
        with self._read() as file:
            if event is not None:
                return explanation.explain(file, int(event) if abs(event) < 2**63 else 0)
            name, time = self._resident(resident or ""), self._time(file, at)
            if (latest := explanation.latest_deed(file, name, time)) is None:
                raise BadInput(f"{name} has done nothing by then.")
            return explanation.explain(file, latest, time)

    def ties(
        self, resident: str | None = None, *, at: Time | None = None, history: bool = False
    ) -> list[Row]:
        """How each resident, or one, stood with others. With `history`, for each stretch until then."""
        with self._read_long() as file:
            names = self._setting.cast if resident is None else [self._resident(resident)]
            rows = relationships.ties_over_time if history else relationships.ties_as_of
            return list(rows(file, names, self._time(file, at)))

    def state(self, *, at: Time | None = None) -> Row:
        """The scenario's own values. One that each resident or building has is a dict, by their names."""
        with self._read() as file:
            return values_at(file, self._setting, self._time(file, at))

    def interview(
        self, resident: str, question: str, *, at: Time | None = None, after: Row | None = None
    ) -> Row:
        """An answer with the memories that it cites. `after` is the last answer, for a follow-up question."""
        with self._read_long() as file:
            name, item = self._resident(resident), Item(ask=words_of(question), id="1")
            return self._asker.think([self._interviews(file, at).put(name, item, after)])[0]

    def survey(
        self,
        questions: str | os.PathLike[str] | Sequence[str],
        residents: str | Sequence[str] | None = None,
        *,
        at: Time | None = None,
    ) -> list[Row]:
        """Puts a questionnaire file, a bundled one or a list of open questions to everyone, or to some."""
        if isinstance(questions, str | os.PathLike):
            items = read_questionnaire(os.fspath(questions))
        else:
            items = [Item(ask=words_of(text), id=str(number)) for number, text in enumerate(questions, 1)]
        asked = [residents] if isinstance(residents, str) else residents
        with self._read_long() as file:
            names = self._setting.cast if asked is None else list(map(self._resident, asked))
            interviews = self._interviews(file, at)
            return with_totals(
                items, self._asker.think([interviews.put(name, item) for item in items for name in names])
            )

    def ask(self, question: str, *, at: Time | None = None) -> Row:
        """Answers a question about the run by a query that a model writes, with that `sql` and its `rows`.

        Where it cannot, `answer` is None and `why` says why.
        """
        with self._read_long() as file:
            records, vectors = RunRecords(file, self._setting, self._time(file, at)), self._vectors(file)
            return asking.answer(words_of(question), records, vectors, self._asker)

    def query(self, sql: str, *, at: Time | None = None) -> Row:
        """The same for a query of your own, on the tables that `ask` reads."""
        with self._read_long() as file:
            return asking.result(sql, RunRecords(file, self._setting, self._time(file, at)))

    def trace(self, topic: str, *, poll: bool = False) -> Row:
        """Who knew of a topic, when, from whom and in what words. `poll` asks each if they believe it."""
        with self._read_long() as file:
            topic = words_of(topic)
            with file.undamaged():
                trace = self._tracer(file).trace(topic)
            if poll:
                interviews, links = self._interviews(file, None), [Link(**link) for link in trace["links"]]
                cast = set(self._setting.cast)
                knowers = (link.resident for link in links if link.first and link.resident in cast)
                polls = [interviews.poll(name, topic, links) for name in knowers]
                trace["poll"] = self._asker.think(polls)
            return trace

    def measures(self) -> Row:
        """Diffusion, network density, gatherings and inventions."""
        with self._read_long() as file:
            return measures.measures(file, self._tracer(file))

    def outcomes(self) -> list[Row]:
        """What came of each meeting, campaign, organisation, counter, experiment and machine."""
        with self._read() as file, file.undamaged():
            return outcomes(file, file.setting().scenario)

    def usage(self) -> list[Row]:
        """The calls and tokens for each purpose, as in the summary at the end of a run."""
        with self._read() as file:
            return [*map(asdict, usage_by_purpose(file))]

    def report(self, out: str | os.PathLike[str]) -> Path:
        """Writes one HTML page that needs no other file."""
        from town.analysis.report.page import write_report  # slow to import

        with self._read_long() as file:
            write_report(file, self._setting, measures.measures(file, self._tracer(file)), Path(out))
        return Path(out)

    def export(self, out: str | os.PathLike[str], formats: Collection[str] = EXPORT_FORMATS) -> list[Path]:
        """Writes the tables and networks into a folder, and returns the files."""
        with self._read_long() as file:
            return export.export(file, Path(out), [formats] if isinstance(formats, str) else formats)

    def verify(self) -> bool:
        """Whether running it again on its recorded answers gives the same story."""
        return not any(verdict.difference for verdict in verify(self.path, self._parts))

    @contextmanager
    def _read(self) -> Iterator[RunFile]:
        with RunFile.open(self.path) as file, file.held_still():
            self._follow(file)
            yield file

    @contextmanager
    def _read_long(self) -> Iterator[RunFile]:
        with RunFile.open(self.path) as opened, opened.held_long() as file:
            self._follow(file)
            yield file

    def _follow(self, file: RunFile) -> None:
        """A live run may have gained residents, or had their personas edited."""
        if (count := amendment_count(file.db)) != self._amendments:
            self._setting, self._amendments = file.setting(), count
            self._parts = for_each(self._setting.scenario, self._given)

    @cached_property
    def _embedder(self) -> Embedder:
        with self._read() as file:
            embedder = self._models.embedder(
                *self._models.recorded_embedder(file), read_segments(file)[-1].tuning
            )
        weakref.finalize(self, embedder.close)
        return BudgetedEmbedder(embedder, self._budget)

    @cached_property
    def _asker(self) -> Asker:
        with self._read() as file:
            segment = self._models.segment_after(last := read_segments(file)[-1], file.end())
        model = self._models.language_model(segment)
        weakref.finalize(self, model.close)
        segment = with_prompt_budget(segment, model, last)
        return Asker(model, segment, RunControl(self._models.concurrency), self._judge, self._budget)

    @cached_property
    def _reranker(self) -> LocalReranker:
        return LocalReranker()

    @cached_property
    def _judge(self) -> Judge:
        """It is loaded at its first question."""
        return LocalJudge(SURVEY_JUDGE)

    @cached_property
    def _verdicts(self) -> Judgements:
        """Apart from the asker's, since a trace needs no language model."""
        return Cache(partial(verdicts_of, self._judge))

    @cached_property
    def _budget(self) -> Budget:
        """The run's caps and prices, unless others were given, for all that is asked through this object."""
        with self._read() as file:
            models, served = self._models.for_questions(file)
        return Budget(models.limits().caps(served))

    def _interviews(self, file: RunFile, at: Time | None) -> Interviews:
        return Interviews(file, self._setting, self._vectors(file), self._time(file, at), self._asker)

    def _vectors(self, file: RunFile) -> Embeddings:
        return reader_embeddings(file, lambda texts: self._embedder.embed(texts))  # loads it only if needed

    def _tracer(self, file: RunFile) -> Tracer:
        with file.undamaged():
            return Tracer(file, self._vectors(file), list(self._setting.atlas.buildings), self._verdicts)

    def _resident(self, name: str) -> str:
        try:
            return cast_names(self._setting.scenario).find(name)
        except ValueError as error:
            raise BadInput(str(error)[0].upper() + str(error)[1:]) from None

    def _time(self, file: RunFile, at: Time | None) -> int:
        start, end = self._setting.start, file.end()
        if not start <= (time := end if at is None else time_option("--at", at)) <= end:
            raise BadInput(f"There is no such moment: {file.extent()}")
        return time
