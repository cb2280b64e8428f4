"""Plays the runs that an evaluation's folder lacks, and scores every case.

A run that was stopped begins again, and gets the answers that it has had from the store.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Event
from zlib import crc32

from agents.models.interface import Model
from agents.models.judge import RUN_JUDGE, LocalJudge
from memory.failure import Misconfigured, ModelError
from town.choices import ABLATIONS
from town.errors import BadInput, Stopped, going_on
from town.evaluation.cases import Case, Twin, Visit
from town.evaluation.pool import Pool, Seat, Traffic
from town.evaluation.results import CaseResult, TwinResult
from town.evaluation.scoring import Scorer
from town.evaluation.visits import pay_visit
from town.evaluation.words import SCORING_JUDGE
from town.inference.budget import Caps
from town.inference.cache import Cache
from town.inference.control import RunControl
from town.inference.options import ModelOptions
from town.inference.prompt_budget import with_prompt_budget
from town.inference.store import Store, digest
from town.runfile.editions import this_release
from town.runfile.file import RunFile
from town.runs.launcher import Launcher
from town.scenario.setting import Setting


@dataclass(frozen=True)
class Play:
    """One run."""

    file: str  # within the folder
    setting: Setting
    visit: Visit | None


@dataclass
class Evaluation:
    options: ModelOptions
    folder: Path
    seed: int | None = None  # in place of each scenario's
    without: str | None = None  # a faculty, with which off each case is also played
    again: bool = False  # plays finished runs too
    stop: Event = field(default_factory=Event)
    tell: Callable[[str], object] = lambda notice: None
    progress: Callable[[float, str], object] = lambda share, text: None
    metered: Callable[[Model], Model] = lambda model: model  # wraps the language model, as a trial does
    played: int = field(default=0, init=False)
    traffic: Traffic = field(default_factory=Traffic, init=False)

    def __post_init__(self) -> None:
        if self.without not in (None, *ABLATIONS):
            raise BadInput(f"--without takes one of {', '.join(ABLATIONS)}.")
        self.segment, self._embedder = self.options.first_segment(0, 1)
        self._control = RunControl(self.options.concurrency, stop=self.stop)

    def run(self, cases: Sequence[Case]) -> list[CaseResult]:
        """Raises `Stopped` if it ends early, with all so far kept."""
        for case in cases:
            if any(each.model for twin in case.twins for each in twin.setting.scenario.residents):
                raise BadInput(
                    f"{case.name}: a case tests the model that --model names, so no resident has a 'model'."
                )
        with self._opened() as store:
            self._play_all(store, self._plays_of(cases))
            return self._score_all(store, cases)

    def play(self, cases: Sequence[Case], towns: Mapping[str, Setting]) -> list[Path]:
        """Plays cases and whole `towns`, by their names, and scores nothing. Gives the runs."""
        plays = [
            *(Play(f"towns/{name}.run", each, None) for name, each in towns.items()),
            *self._plays_of(cases),
        ]
        with self._opened() as store:
            self._play_all(store, plays)
        return [self.folder / each.file for each in plays]

    def _plays_of(self, cases: Sequence[Case]) -> list[Play]:
        """The longest go first, or they would end alone, with nothing to share their batches."""
        ordered = sorted(cases, key=lambda case: case.twins[0].setting.start - case.twins[0].setting.until)
        plays = (self._play_of(c, twin, off) for c in ordered for off in self._arms() for twin in c.twins)
        return list({each.file: each for each in plays}.values())

    @contextmanager
    def _opened(self) -> Iterator[Store]:
        with Store.open(self.folder) as store:
            try:
                yield store
            except Misconfigured as error:
                raise BadInput(str(error)) from None
            except (Stopped, ModelError) as stop:
                raise going_on(stop, ", without --again" * self.again) from None

    def _arms(self) -> list[str | None]:
        return [None, self.without] if self.without else [None]

    def _play_of(self, case: Case, twin: Twin, off: str | None) -> Play:
        name = "both" if case.in_one_run else re.sub(r"[^\w-]", "_", twin.name)[:60]
        name += f"-{crc32(twin.name.encode()):x}" if name not in ("both", twin.name) else ""
        changes = ({} if self.seed is None else {"seed": self.seed}) | ({off: False} if off else {})
        setting = replace(twin.setting, scenario=twin.setting.scenario.model_copy(update=changes))
        return Play(
            f"{case.group}/{case.name}/{name}{f'.without-{off}' * bool(off)}.run", setting, twin.visit
        )

    def _key(self, play: Play) -> str:
        """Of all that the user chose that decides its story."""
        setting = play.setting
        own_map = setting.map_file and crc32(setting.map_file.read_bytes())
        story = setting.scenario.model_dump_json(), own_map, play.visit and asdict(play.visit)
        return digest(story, self.segment.chosen(), self._embedder, this_release())

    def _play_all(self, store: Store, plays: list[Play]) -> None:
        budget = store.budget(self.options, self.segment, self._embedder, self.tell)
        finished = {} if self.again else store.finished()
        due = [
            p for p in plays if finished.get(p.file) != self._key(p) or not (self.folder / p.file).exists()
        ]
        store.forget([each.file for each in due])

        def finish(number: int) -> None:
            store.finish(due[number].file, self._key(due[number]))
            self.played += 1

        def report() -> None:
            calls = f"{self.traffic.asked:,} calls, of which {self.traffic.sent:,} were new"
            self.progress(self.played / len(due), f"{self.played} of {len(due)} runs played. {calls}.")

        with (
            self.options.opened(self.segment, *self._embedder) as loaded,
            closing(LocalJudge(RUN_JUDGE)) as judge,
        ):
            segment = with_prompt_budget(self.segment, loaded[0]) if due else self.segment
            options = self.options.without_limits().held_to(segment)
            models = self.metered(loaded[0]), loaded[1], judge
            pool = Pool(models, segment, self._embedder[1], store, budget, self._control)
            self.traffic = pool.traffic
            pool.run([partial(self._play, options, each) for each in due], finish, report)

    def _play(self, options: ModelOptions, play: Play, seat: Seat) -> None:
        """On a thread of its own. The pool keeps to the caps."""
        control = RunControl(stop=seat.stop)
        launcher = Launcher(
            options, control, caps=Caps(), models=(seat.model, seat.embedder), judge=seat.judge
        )
        (path := self.folder / play.file).unlink(missing_ok=True)
        with launcher.start(path, play.setting, play.setting.until) as run:
            if play.visit:
                pay_visit(run, play.visit)
            run.finish()

    def _score_all(self, store: Store, cases: Sequence[Case]) -> list[CaseResult]:
        def scored(case: Case, twin: Twin, off: str | None) -> TwinResult:
            self._control.check()
            with RunFile.open(path := self.folder / self._play_of(case, twin, off).file) as run:
                scorer = Scorer(run, twin, verdicts)
                return TwinResult(twin.name, path, [*map(scorer.finding, twin.expectations)], scorer.lines)

        results: list[CaseResult] = []
        with closing(LocalJudge(SCORING_JUDGE)) as judge:
            verdicts = Cache(judge.judge, store.verdicts(judge.name))
            for case in cases:
                self.progress(len(results) / len(cases), f"{len(results)} of {len(cases)} cases scored.")
                full, *without = ([scored(case, twin, off) for twin in case.twins] for off in self._arms())
                results.append(CaseResult(case, full, without[0] if without else []))
        return results
