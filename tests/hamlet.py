"""A tiny town for tests: its map, a cast, and ways to run it and read the result."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from scripted import ScriptedJudge, ScriptedModel, WordEmbedder

from agents.core.clock import HOUR, iso, seconds
from agents.core.persona import Persona
from agents.core.places import Hours
from agents.prompts.book import PromptBook
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs import creation
from town.runs.launcher import verify
from town.runs.live_run import LiveRun
from town.scenario.loading import load
from town.scenario.times import read_time
from town.world.atlas import Atlas, Room, Thing
from town.world.dressing import Landscape
from town.world.mapfile import write_map

PLAN = (
    "#####.#####.#####.#######......",
    "#aaa#.#bbb#.#ccc#.#kkkkk#..ppp.",
    "#aaa#.#bbb#.#ccc#.#kkkkk#..ppp.",
    "##a##.##b##.##c##.###k###..ppp.",
    "...............................",
    "...............................",
    "##s##..........................",
    "#sss#..........................",
    "#####..........................",
)
STORY_TABLES = ("events", "memories", "memory_sources", "lines", "routes", "plans", "commitments", "recalls")
BOOK = PromptBook(Persona("Bo Birch", None, "", "Bo is a cook.", "", "Birch house:bedroom"))
PICNIC = "I am holding a picnic at Willow Park on May 4 at 3 pm, and want everyone to come."


def tiles(mark):
    return tuple((x, y) for y, row in enumerate(PLAN) for x, found in enumerate(row) if found == mark)


def room(building, name, mark, things, **rules):
    placed = tuple(Thing(thing, (tile,)) for thing, tile in zip(things, tiles(mark), strict=False))
    return Room(building, name, tiles(mark), placed, **rules)


def atlas():
    rooms = (
        room("Ash house", "bedroom", "a", ("bed", "desk")),
        room("Birch house", "bedroom", "b", ("bed", "desk")),
        room("Cedar house", "bedroom", "c", ("bed", "desk")),
        room("Kettle Cafe", "cafe", "k", ("stove", "table"), hours=Hours(8 * HOUR, 18 * HOUR)),
        room("Willow Park", "park", "p", ("bench",), outdoors=True),
        room("Tool Shed", "shed", "s", ("workbench",), capacity=1),
    )
    return Atlas(len(PLAN[0]), len(PLAN), tiles("#"), rooms, {})


def resident(name, home, routine="has coffee at Kettle Cafe from 8 am to 2 pm", **more):
    return {"name": name, "home": home, "routine": f"Up at 7, {routine}, asleep by 10.", **more}


def ann(**more):
    return resident("Ann Ash", "Ash house", **{"work": "Kettle Cafe", **more})


def bo(**more):
    return resident("Bo Birch", "Birch house", **more)


def cy(**more):
    return resident("Cy Cedar", "Cedar house", **more)


def without_gatherings():
    """A cast for a run in another process, where a gathering would load the real judge."""
    return [ann(memories=["I have bought a red canoe."]), bo(), cy()]


def write_scenario(folder, residents=None, **more):
    write_map(atlas(), Landscape(), folder / "hamlet.tmj")
    scenario = {
        "name": "Hamlet",
        "start": "2026-05-04 06:00",
        "until": "2026-05-04 23:00",
        "map": "hamlet.tmj",
        "residents": residents or [ann(memories=[PICNIC, "I have bought a red canoe."]), bo(), cy()],
    }
    path = folder / "scenario.yaml"
    path.write_text(json.dumps(scenario | more, indent=1), encoding="utf-8")
    return path


def at(text):
    """Simulated seconds for '09:30' on the first day, or for a whole time."""
    return seconds(read_time(text if "-" in text else f"2026-05-04 {text}"))


def create(scenario, path):
    setting = load(str(scenario))
    segment = Segment(setting.start, setting.scenario.seed, ScriptedModel.name)
    creation.create(path, setting, segment, WordEmbedder.name, False, setting.until)
    return path


def simulate(run, model, embedder, until, control, judge=None):
    with LiveRun(run, model, embedder, control, judge) as live:
        live.advance(until)


def advance(path, model=None, until=None, judge=None, **control):
    with RunFile.open(path, write=True) as run:
        models, end = (model or ScriptedModel(), WordEmbedder()), until or run.time("until")
        simulate(run, *models, end, RunControl(**control), judge or ScriptedJudge())
    return path


def live(folder, residents=None, model=None, judge=None, **more):
    run = create(write_scenario(folder, residents, **more), folder / "hamlet.run")
    return advance(run, model, judge=judge)


def rows(path, query, *values):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query, values).fetchall()


def column(path, query, *values):
    return [row[0] for row in rows(path, query, *values)]


def story(path):
    return {table: rows(path, f"SELECT * FROM {table}") for table in STORY_TABLES}


def place_at(path, name, time):
    arrivals = "SELECT place FROM events WHERE kind = 'arrive' AND resident = ? AND time <= ? ORDER BY id"
    return column(path, arrivals, name, iso(at(time)))[-1]


def edit(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def unrepeatable(path):
    """As if a release with other rules had told the end of its story."""
    edit(path, "UPDATE events SET text = text || '.' WHERE id = (SELECT max(id) FROM events)")


def verifies(path):
    return not any(verdict.difference for verdict in verify(Path(path)))
