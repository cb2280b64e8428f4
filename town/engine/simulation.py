"""Runs a run file forward. A resume is a start from the scenario that uses recorded answers first."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event

from agents.clock import iso, seconds
from agents.models.interface import Model
from memory.embedder import Embedder
from memory.failure import ModelError
from town.engine.budget import Budget, Caps
from town.engine.casting import populate
from town.engine.clock import OUTSIDE, Clock, Process
from town.engine.desk import Desk
from town.engine.embeddings import Embeddings
from town.engine.stage import Stage
from town.errors import Stopped
from town.runfile.file import RunFile
from town.runfile.story import Story
from town.scenario import schema
from town.world.state import World

COMMIT_EVERY = 0.25  # real seconds, and whenever the clock waits for a model


@dataclass(frozen=True)
class Sitting:
    """How one stretch of a run is carried out. None of this changes the story."""

    concurrency: int = 8
    caps: Caps = field(default_factory=Caps)
    stop: Event = field(default_factory=Event)  # set from any thread to stop resumably
    progress: Callable[[int, Budget], None] = lambda time, budget: None


def simulate(run: RunFile, model: Model, embedder: Embedder, until: int, sitting: Sitting) -> None:
    """Runs through the second `until`. Raises `Stopped` if it ends sooner, with everything so far saved."""
    setting = run.setting()
    scenario, story = setting.scenario, Story(run, setting.cast)
    desk = Desk(run, story, model, scenario.seed, sitting.concurrency, sitting.caps, sitting.stop)
    stage = Stage(
        Clock(seconds(scenario.start)), World(setting.atlas, setting.access, scenario.sight), story, desk
    )
    try:
        run.share()
        run.note(status="running", cause="", until=iso(until))
        try:
            populate(stage, scenario, Embeddings(run, embedder))
            stage.clock.env.process(_outside_events(stage, scenario.events))
            _run_seconds(run, stage, until, sitting)
        except (Stopped, ModelError) as error:
            desk.close()
            run.note(status="stopped", cause=str(error))
            run.db.commit()
            raise Stopped(str(error)) from None
        desk.close()
        run.note(status="finished")
        run.db.commit()
    except sqlite3.OperationalError as error:
        raise Stopped(f"Cannot write to {run.path}: {error}.") from None


def _run_seconds(run: RunFile, stage: Stage, until: int, sitting: Sitting) -> None:
    env, committed = stage.clock.env, time.monotonic()
    while env.peek() <= until:
        second = int(env.peek())
        if sitting.stop.is_set():
            raise Stopped("Interrupted.")
        stage.desk.settle(second)
        while env.peek() == second:
            env.step()
        stage.story.close_second(second, int(min(env.peek() - 1, until)))
        sitting.progress(second, stage.desk.budget)
        if time.monotonic() - committed > COMMIT_EVERY:
            run.db.commit()
            committed = time.monotonic()


def _outside_events(stage: Stage, events: list[schema.Event]) -> Process[None]:
    for event in sorted(events, key=lambda event: event.at):
        yield stage.clock.after(seconds(event.at) - stage.clock.now, OUTSIDE)
        now = iso(stage.clock.now)
        if whisper := event.whisper:
            stage.story.add("inputs", now, "whisper", whisper.to, whisper.text)
            body = stage.bodies[whisper.to]
            body.whispers.append(whisper.text)
            body.log("whisper", whisper.text)
            body.nudge()
        elif change := event.change:
            stage.story.add("inputs", now, "change", change.thing, change.state)
            place, _, thing = change.thing.rpartition(":")
            stage.change(place, thing, change.state, None)
