"""What a checkpoint holds: all of a town between two seconds, but for the memories, which are on record."""

import json
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from agents.core.dealings import Dealing
from agents.core.wares import Goods
from town.engine.body import SavedBody
from town.engine.mechanics import SavedMechanics
from town.engine.queues import SavedQueues
from town.engine.visitor import SavedVisitor
from town.world.state import SavedWorld


@dataclass
class Checkpoint:
    minds: dict[str, dict[str, Any]] = field(default_factory=dict)  # by resident, and then by faculty
    bodies: dict[str, SavedBody] = field(default_factory=dict)
    visitors: dict[str, SavedVisitor] = field(default_factory=dict)  # in the order in which they first came
    world: SavedWorld = field(default_factory=SavedWorld)
    queues: SavedQueues = field(default_factory=SavedQueues)
    holdings: dict[str, Goods] = field(default_factory=dict)
    opened: dict[str, set[str]] = field(default_factory=dict)  # the stores that each resident has open
    tools: dict[str, list[Dealing]] = field(default_factory=dict)  # what each has been told, by its matter
    meetings_over: list[str] = field(default_factory=list)
    conversations: int = 0
    complete: bool = True  # False where a user's own part keeps state, which only a replay can bring back
    mechanics: SavedMechanics = field(default_factory=SavedMechanics)

    def encoded(self) -> bytes:
        """JSON, which is the same for the same state in any process."""
        plain = _ADAPTER.dump_python(self, exclude={"minds"}) | {"minds": self.minds}
        return json.dumps(plain, separators=(",", ":"), default=_as_plain).encode()

    @classmethod
    def decoded(cls, encoded: bytes) -> "Checkpoint":
        """Raises ValueError."""
        return _ADAPTER.validate_python(json.loads(encoded))


_ADAPTER = TypeAdapter(Checkpoint)


def _as_plain(value: object) -> object:
    return sorted(value, key=repr) if isinstance(value, set | frozenset) else to_jsonable_python(value)
