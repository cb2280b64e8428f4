"""Writes a scenario and a Tiled map from a simulation folder of the original project."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, NaiveDatetime
from ruamel.yaml import YAML

from agents.core.persona import first_name
from agents.core.text import as_sentence, sentences, tidy
from agents.language.grammar import name_as_i, you_as_i
from town.errors import BadInput, reported_at
from town.files import Rows, read_json
from town.generation.smallville.maze import landscaped, read_maze
from town.scenario.loading import load
from town.scenario.names import Names
from town.tables import read_table
from town.world.atlas import Atlas
from town.world.mapfile import IMAGES, write_map
from town.world.routes import Routes

WRITTEN = ("scenario.yaml", "map.tmj", *IMAGES)
LENGTH = timedelta(days=2)  # as in the paper

HISTORY_COLUMNS = ("name", "whisper")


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
        resident = _read_persona(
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
        if os.path.isdir(parent / inside):  # noqa: PTH112  (Path.is_dir raises if a name is too long)
            return parent / inside
    raise BadInput(f"No folder above {folder} holds the maze, {inside}. Keep storage/ beside static_dirs/.")


class _Scratch(BaseModel):
    age: int | None = None
    innate: str | None = None
    learned: str | None = None
    currently: str | None = None
    lifestyle: str | None = None
    daily_plan_req: str | None = None
    living_area: str


class _Node(BaseModel):
    node_count: int
    type: Literal["event", "thought", "chat"]
    created: NaiveDatetime
    description: str
    poignancy: int
    predicate: str | None = None
    filling: list[str] | list[tuple[str, str]] | str | None = None


def _read_persona(folder: Path, name: str, atlas: Atlas, history: list[str], now: datetime) -> dict[str, Any]:
    """One persona, with its known places and saved memories, as a scenario file gives a resident."""
    scratch = read_json(folder / "scratch.json", _Scratch)
    worlds = read_json(folder / "spatial_memory.json", dict[str, dict[str, dict[str, list[str]]]])
    known = [
        f"{sector.strip()}:{arena.strip()}"
        for world in worlds.values()
        for sector in world
        for arena in world[sector]
    ]
    # `currently` is news to be passed on or kept, which makes it memory rather than persona.
    current = sentences(name_as_i(tidy(scratch.currently or ""), name, first_name(name)))
    nodes = folder / "associative_memory" / "nodes.json"
    saved = _saved_memories(read_json(nodes, dict[str, _Node]), name, now) if nodes.is_file() else ()
    resident = {
        "name": name,
        "age": scratch.age,
        "traits": tidy(scratch.innate or ""),
        "about": tidy(scratch.learned or ""),
        "routine": " ".join(
            as_sentence(tidy(part)) for part in (scratch.lifestyle, scratch.daily_plan_req) if part
        ),
        "home": ":".join(part.strip() for part in scratch.living_area.split(":")[1:3]),
        "knows": [address for address in known if address in atlas.by_address],
        "memories": [*saved, *current, *history],
    }
    return {key: value for key, value in resident.items() if value not in (None, "")}


def _saved_memories(nodes: dict[str, _Node], name: str, now: datetime) -> Iterator[dict[str, Any]]:
    """Oldest first, without the idle sights. Embeddings are left, since their model is not named."""
    kept = set()
    for key, node in sorted(nodes.items(), key=lambda item: item[1].node_count):
        text = tidy(node.description)
        if not text or text.endswith(" is idle") or text == "idle":
            continue
        filling = [node.filling] if isinstance(node.filling, str) else node.filling or []
        kind = {"chat": "speech", "thought": "plan" if node.predicate == "plan" else "reflection"}.get(
            node.type, "observation"
        )
        common = {
            "time": min(node.created, now).isoformat(" "),
            "importance": min(max(node.poignancy, 1), 10),
        }
        sources = list(dict.fromkeys(item for item in filling if item in kept))
        for i, line in enumerate(filling):
            if isinstance(line, tuple):  # a transcript
                sources.append(f"{key}.{i}")
                said = f'{"I" if line[0] == name else line[0]} said: "{tidy(line[1])}"'
                yield {"id": f"{key}.{i}", "kind": "speech", **common, "text": said}
        yield {"id": key, "kind": kind, **common, "text": text} | ({"sources": sources} if sources else {})
        kept.add(key)


def read_history(path: Path, cast: Sequence[str], encoding: str | None = None) -> dict[str, list[str]]:
    """Each resident's statements, as "I". A row has a name, and statements as "you", split by semicolons."""
    table = read_table(path, HISTORY_COLUMNS, encoding)
    header, rows = _below_header(path, table.rows)
    name_column, text_column = header.index("name"), header.index("whisper")
    # An unquoted comma splits the last column, and the original loses what follows it.
    text_end = text_column + 1 if any(header[text_column + 1 :]) else None
    names = Names("resident", cast)
    history: dict[str, list[str]] = {}
    for line, cells in rows:
        if text_end and any(cells[len(header) :]):
            raise BadInput(f"{path}:{line}: this row has more cells than the header. Put its text in quotes.")
        if not (name := tidy("".join(cells[name_column : name_column + 1]))):
            raise BadInput(f"{path}:{line}: this row has no name.")
        with reported_at(f"{path}:{line}"):
            statements = history.setdefault(names.find(name), [])
        whole = f"{table.delimiter} ".join(cell for cell in cells[text_column:text_end] if cell)
        statements += [as_sentence(you_as_i(tidy(part))) for part in whole.split(";") if tidy(part)]
    return history


def _below_header(path: Path, rows: Rows) -> tuple[list[str], Rows]:
    """The row that names both columns, and the rows below it."""
    for i, (_, cells) in enumerate(rows):
        if set(HISTORY_COLUMNS) <= set(header := [cell.casefold() for cell in cells]):
            return header, rows[i + 1 :]
    raise BadInput(f"{path}:1: a history file needs a header with the columns Name and Whisper.")
