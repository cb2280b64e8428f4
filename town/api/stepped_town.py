"""`town.Simulation`: a town that a program steps, reads and acts on."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from agents.core.clock import MINUTE, moment, stamp
from town.analysis.run import Run
from town.analysis.tables import Row, Table
from town.api.resident_now import ResidentNow
from town.api.running import Progress, on_a_thread, opened, started
from town.api.sending import Sendings
from town.errors import BadInput, RuleFailed, Stopped, in_python_terms, reported_at
from town.inference.options import ModelOptions
from town.runfile.amendments import amendment_count
from town.runfile.file import RunFile
from town.runfile.inbox import Input
from town.runfile.routes import tile_at
from town.runfile.state import values_at
from town.scenario.arguments import Time, read_span, time_option, words_of
from town.scenario.audience import EVERYONE
from town.scenario.loading import Source
from town.scenario.names import cast_names, refusal_of
from town.scenario.plugins import Objects
from town.scenario.setting import Setting
from town.scenario.state import Value

if TYPE_CHECKING:
    from PIL.Image import Image

LOOK_EVERY = 5  # simulated seconds, while a visitor waits for an answer
LONGEST_WAIT = 15 * MINUTE


class Residents(Mapping[str, ResidentNow]):
    """Those who live in town now. Anyone who has lived there can be looked up, also by their first name."""

    def __init__(self, town: "SteppedTown") -> None:
        self._town = town

    def __getitem__(self, name: str) -> ResidentNow:
        try:
            return ResidentNow(cast_names(self._town._sendings.setting.scenario).find(name), self._town._read)
        except ValueError as error:
            raise KeyError(str(error)) from None

    def __iter__(self) -> Iterator[str]:
        setting, now = self._town._setting(), self._town._handle.now
        return (name for name in setting.cast if setting.is_present(name, now + 1))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) and self[str(name)].name in [*self]


class SteppedTown:
    """It takes what `town.run` takes. What it is sent takes effect in the first second of the next step."""

    @in_python_terms
    def __init__(
        self,
        scenario: Source,
        out: str | os.PathLike[str] | None = None,
        *,
        until: Time | None = None,
        span: str | timedelta | None = None,
        seed: int | None = None,
        parts: Objects | None = None,
        progress: Progress | None = None,
        **options: Any,
    ) -> None:
        self._models, self._parts, self._progress = ModelOptions.of(options), parts, progress
        self._handle = handle = started(scenario, out, until, span, seed, parts, self._models)
        self.path, self.end, self.residents = handle.file.path, moment(handle.end), Residents(self)
        self._closed, self._since, self._visitors = False, handle.now, set[str]()
        self._sendings, self._lives = Sendings(setting := handle.file.setting()), (0, setting)
        try:
            self._advance(lambda: handle.advance(handle.now))  # nobody has a place before the first second
        except BaseException as failure:
            handle.__exit__(type(failure), failure, failure.__traceback__)
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self.close(take_what_was_sent=kind is None)

    def __repr__(self) -> str:
        return f"<Simulation at {stamp(self._handle.now)}, in {self.path}>"

    def close(self, *, take_what_was_sent: bool = True) -> None:
        """Anything that has been sent since the last step is given one more second. It can still be read."""
        if not self._closed:
            with self._handle as handle:
                try:
                    if take_what_was_sent and handle.control.outbox and not self.done:
                        self._advance(lambda: handle.advance(handle.now + 1))
                finally:
                    self._closed = True
                    if "run" in vars(self):
                        self.run.close()

    @property
    def now(self) -> datetime:
        return moment(self._handle.now)

    @property
    def done(self) -> bool:
        return self._handle.now >= self._handle.end

    @in_python_terms
    def step(self, span: str | timedelta | None = None, *, until: Time | None = None) -> list[Row]:
        """Goes on for so long, or `until` a time, and never past the end. Returns `events`."""
        handle = self._handle
        if (span is None) == (until is None):
            raise BadInput('Give a length of time, such as "10m", or else `until`.')
        target = handle.now + read_span(span) if until is None else time_option("--until", until)
        if target < handle.now:
            raise BadInput(
                f"The town stands at {stamp(handle.now)}, and cannot step back. Fork its run instead."
            )
        self._since = handle.now + 1
        if min(target, handle.end) > handle.now:
            handle.control.visitors.clear()  # so they leave
            self._advance(lambda: handle.advance(min(target, handle.end), flush=target >= handle.end))
        return self.events

    @property
    def events(self) -> list[Row]:
        """What happened in the last step."""
        return self.new("events")

    def new(self, table: str) -> list[Row]:
        """The rows that the last step added to a table of the story, such as "lines" or "state_changes"."""
        with self._read() as file:
            return Table(file, table).since(self._since)

    @property
    def state(self) -> Row:
        """The scenario's own values. One that each resident or building has is a dict, by their names."""
        with self._read() as file:
            return values_at(file, self._setting(), file.end())

    @cached_property
    def run(self) -> Run:
        """All that can be asked of a run, as of now."""
        return opened(self.path, self._models, self._parts)

    def send(self, event: Mapping[str, object]) -> None:
        """Any event of a scenario, without its `at`."""
        self._handle.control.outbox.append(self._ready().event(event, moment(self._handle.now + 1)))

    def whisper(self, to: object, text: str) -> None:
        self.send({"whisper": {"to": to, "text": text}})

    def broadcast(self, source: str, text: str, to: object = EVERYONE[0]) -> None:
        self.send({"broadcast": {"from": source, "text": text, "to": to}})

    def set(self, name: str, value: Value, holder: object = None) -> None:
        """`holder` is a resident, a building, or several, for a value that is not the world's."""
        plain = value.item() if isinstance(value, np.generic) else value
        if not isinstance(plain, bool | int | float | str):
            raise BadInput("A value is a number, a text, True or False.")
        spec = self._sendings.setting.scenario.state.get(str(name).casefold())
        if spec and spec.of != "world" and holder is None:
            raise BadInput(f"Each of the {spec.of} has its own {name}. Say whose, with `holder`.")
        self.send({"set": {name: repr(plain)}, "for": holder})

    def edit(self, name: str, **persona: object) -> None:
        """Gives them a new `about`, `traits`, `age` or `routine`."""
        self.send({"persona": {"who": name, **persona}})

    def add_resident(self, resident: Mapping[str, object]) -> None:
        """With a scenario's keys for one. Their `home` must be on the map."""
        control = self._handle.control
        sent = self._ready().newcomer(resident, moment(self._handle.now + 1), self._visitors)
        shared = {
            role: part
            for name, own in (self._parts or {}).items()
            if name in EVERYONE
            for role, part in own.items()
        }
        assert isinstance(control.parts, dict)
        control.parts[str(sent.event.move_in)] = shared
        control.outbox.append(sent)

    def remove_resident(self, name: str) -> None:
        self.send({"move_away": name})

    @in_python_terms
    def say(self, to: str, text: str, *, name: str = "Visitor") -> list[Row]:
        """Speaks as a visitor, and steps until they have been answered. Returns the lines that they heard.

        The visitor stays for the next `say`, and leaves at the next `step`.
        """
        handle, setting, name, text = self._handle, self._ready().setting, words_of(name), words_of(text)
        with reported_at("say"):
            to = cast_names(setting.scenario).find(to)
        if cause := refusal_of(name, setting.cast):
            raise BadInput(cause)
        if (tile := tile_at(handle.file, to, handle.now)) is None:
            raise BadInput(f"{to} is not in town.")
        self._visitors.add(name)
        handle.control.visitors.add(name)
        handle.control.outbox.extend((Input.move("enter", name, tile), Input.line(name, to, text)))
        self._since = handle.now + 1
        self._advance(lambda: self._await_answer(name))
        for refusal in (
            each for each in self.events if (each["kind"], each["resident"]) == ("refused", name)
        ):
            raise BadInput(refusal["text"])
        return [each for each in self.new("lines") if name in json.loads(each["listeners"])]

    def interview(self, resident: str, question: str, *, after: Row | None = None) -> Row:
        """It takes no time, and leaves no memory."""
        return self.run.interview(resident, question, after=after)

    @in_python_terms
    def draw(
        self,
        *,
        size: tuple[int, int] = (1280, 720),
        zoom: int | str = "fit",
        follow: str | None = None,
        colour_by: str | None = None,
    ) -> "Image":
        """A Pillow image, which a notebook shows."""
        from town.viewer.recording import picture_of  # slow to import
        from town.viewer.viewer import Framing

        framing = Framing(follow=follow, colour_by=colour_by).checked(
            None, "x".join(map(str, np.ravel(size))), str(zoom)
        )
        return picture_of(self.path, framing)

    def _await_answer(self, visitor: str) -> None:
        handle, last = self._handle, min(self._handle.now + LONGEST_WAIT, self._handle.end)
        while handle.now < last:
            handle.advance(min(handle.now + LOOK_EVERY, last), flush=False)
            events = Table(handle.file, "events").since(self._since)
            own = [each["kind"] for each in events if each["resident"] == visitor]
            if "refused" in own or ("say" in own and handle.is_idle(visitor)):
                return

    def _ready(self) -> Sendings:
        if self._closed or self.done:
            raise BadInput(
                "The simulation is closed."
                if self._closed
                else f"The town is at its end, {stamp(self._handle.end)}."
            )
        if not self._handle.control.outbox:  # a rule may have changed a life
            self._sendings.setting = self._setting()
        return self._sendings

    def _advance(self, work: Callable[[], None]) -> None:
        """After an interrupt or a stop, the next step goes on from the last whole second."""
        handle = self._handle
        if self._closed:
            raise BadInput(f"The simulation is closed. Go on with town.resume({os.fspath(self.path)!r}).")
        handle.control.stop.clear()
        try:
            on_a_thread(handle, work, self._progress)
        except Stopped as stop:
            if isinstance(stop.__cause__, RuleFailed):
                handle.control.outbox.clear()
                self._sendings = Sendings(handle.file.setting())
            raise
        finally:
            handle.now = handle.file.end()

    def _setting(self) -> Setting:
        """With the changes of life that have happened."""
        with self._read() as file:
            if (count := amendment_count(file.db)) != self._lives[0]:
                self._lives = count, file.setting()
        return self._lives[1]

    @contextmanager
    def _read(self) -> Iterator[RunFile]:
        if self._closed:
            with RunFile.open(self.path) as file:
                yield file
        else:
            yield self._handle.file
