"""Writes a scenario and a Tiled map from a simulation folder of the original project."""

import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from pydantic import BaseModel
from ruamel.yaml import YAML

from town.errors import BadInput
from town.files import read_json
from town.generation.smallville.history import read_history
from town.generation.smallville.landscape import landscaped
from town.generation.smallville.maze import read_maze
from town.generation.smallville.persona import read_persona
from town.scenario.loading import load
from town.world.mapfile import IMAGES, write_map
from town.world.routes import Routes

WRITTEN = ("scenario.yaml", "map.tmj", *IMAGES)
LENGTH = timedelta(days=2)  # as in the paper


class _Meta(BaseModel):
    curr_time: str
    maze_name: str
    persona_names: list[str]
    step: int


class _Position(BaseModel):
    x: int
    y: int


def import_simulation(folder: Path, history_file: Path | None, out: Path, encoding: str | None = None) -> str:
    """Returns a sentence on what was written."""
    if taken := [out / name for name in WRITTEN if (out / name).exists()]:
        raise BadInput(f"{taken[0]} already exists. Give another --out.")
    meta_file = folder / "reverie" / "meta.json"
    if not meta_file.is_file():
        raise BadInput(f"{folder} is not a Smallville simulation: it has no reverie/meta.json.")
    meta = read_json(meta_file, _Meta)
    try:
        start = datetime.strptime(meta.curr_time, "%B %d, %Y, %H:%M:%S")
    except ValueError:
        raise BadInput(f"{meta_file}: curr_time should read like 'February 13, 2023, 00:00:00'.") from None
    atlas = read_maze(_find_maze(folder, meta.maze_name), meta.persona_names)
    history = read_history(history_file, meta.persona_names, encoding) if history_file else {}
    positions = read_json(folder / "environment" / f"{meta.step}.json", dict[str, _Position])
    reachable, residents = Routes(atlas), []
    for name in meta.persona_names:
        resident = read_persona(
            folder / "personas" / name / "bootstrap_memory", name, atlas, history.get(name, []), start
        )
        if (at := positions.get(name)) and (at.x, at.y) in reachable:
            resident["tile"] = [at.x, at.y]
        residents.append(resident)
    times = {"start": start.isoformat(" "), "until": (start + LENGTH).isoformat(" ")}
    scenario = {"name": folder.resolve().name, **times, "seed": 1, "map": "map.tmj", "residents": residents}
    try:
        with tempfile.TemporaryDirectory() as scratch:  # so that a failed import leaves nothing behind
            write_map(*landscaped(atlas), Path(scratch) / "map.tmj")
            yaml = YAML()
            yaml.width = 4096
            yaml.dump(scenario, Path(scratch) / "scenario.yaml")
            load(scratch)
            out.mkdir(parents=True, exist_ok=True)
            for name in WRITTEN:
                shutil.copyfile(Path(scratch) / name, out / name)
    except OSError as error:
        raise BadInput(f"Cannot write to {out}: {error.strerror}.") from None
    memories = sum(len(resident["memories"]) for resident in residents)
    counts = f"{len(residents)} residents, {memories:,} memories, {len(atlas.buildings)} buildings"
    return f"Wrote {out / 'scenario.yaml'}: {counts}."


def _find_maze(folder: Path, name: str) -> Path:
    inside = Path("static_dirs", "assets", name, "matrix")
    for parent in folder.resolve().parents:
        if (parent / inside).is_dir():
            return parent / inside
    raise BadInput(f"No folder above {folder} holds the maze, {inside}. Keep storage/ beside static_dirs/.")
