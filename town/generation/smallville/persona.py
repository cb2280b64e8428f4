"""Turns one of the original's personas, with its known places and saved memories, into a resident."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from agents.core.persona import first_name
from agents.core.text import as_sentence, sentences, tidy
from agents.language.grammar import name_as_i
from town.files import read_json
from town.world.atlas import Atlas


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
    created: datetime
    description: str
    poignancy: int
    predicate: str | None = None
    filling: list[str] | list[tuple[str, str]] | str | None = None


def read_persona(folder: Path, name: str, atlas: Atlas, history: list[str], now: datetime) -> dict[str, Any]:
    """The resident as a scenario file gives one."""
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
