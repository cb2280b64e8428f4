"""Everyone's memories as they stood at a moment. They are on record, and so in no checkpoint."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from agents.core.clock import from_iso
from memory.records import Memory
from town.runfile.file import RunFile
from town.runfile.moments import counts_before


@dataclass
class StoredStream:
    memories: list[Memory] = field(default_factory=list)
    accessed: list[int] = field(default_factory=list)  # when each was last recalled, or else made
    importance: dict[int, int] = field(default_factory=dict)  # of those rated, in the order of rating


def streams_before(run: RunFile, time: int) -> defaultdict[str, StoredStream]:
    """By resident. Call it inside `run.undamaged`."""
    counts, seconds = counts_before(run.db, time), cache(from_iso)

    def rows(table: str, columns: str) -> list[Any]:
        return run.db.execute(
            f"SELECT {columns} FROM {table} WHERE id <= ? ORDER BY id", (counts[table],)
        ).fetchall()

    sources: dict[int, tuple[int, ...]] = {}
    for memory, source in rows("memory_links", "memory, source"):
        sources[memory] = (*sources.get(memory, ()), source)
    recalls, last_recall = dict(rows("recalls", "id, time")), dict(rows("recalled", "memory, recall"))
    streams, owners = defaultdict[str, StoredStream](StoredStream), dict[int, StoredStream]()
    for number, resident, made, kind, text in rows("memory_records", "id, resident, time, kind, text"):
        stream = owners[number] = streams[resident]
        stream.memories.append(Memory(number, str(text), kind, seconds(made), sources.get(number, ())))
        stream.accessed.append(seconds(recalls[last_recall[number]] if number in last_recall else made))
    for memory, importance in rows("ratings", "memory, importance"):
        owners[memory].importance[memory] = int(importance)
    return streams
