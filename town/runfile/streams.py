"""Everyone's memories as they stood at a moment. They are on record, and so in no checkpoint."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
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
    ratings: dict[str, int] = field(default_factory=dict)  # the latest of each text
    forgotten: list[int] = field(default_factory=list)


def streams_before(run: RunFile, time: int) -> defaultdict[str, StoredStream]:
    """By resident. Call it inside `run.undamaged`. Most of what a resume costs as a run grows is here."""
    counts = counts_before(run.db, time)

    def rows(table: str, columns: str) -> Iterable[Any]:
        return run.db.execute(f"SELECT {columns} FROM {table} WHERE id <= ? ORDER BY id", (counts[table],))

    sources: dict[int, tuple[int, ...]] = {}
    for memory, source in rows("memory_links", "memory, source"):
        sources[memory] = (*sources.get(memory, ()), source)
    recalls = {number: from_iso(when) for number, when in rows("recalls", "id, time")}
    last_recall = dict(rows("recalled", "memory, recall"))
    streams, owners = defaultdict[str, StoredStream](StoredStream), dict[int, tuple[StoredStream, str]]()
    for number, resident, made, kind, text in rows("memory_records", "id, resident, time, kind, text"):
        stream, text = owners[number] = streams[resident], str(text)
        stream.memories.append(Memory(number, text, kind, created := from_iso(made), sources.get(number, ())))
        stream.accessed.append(recalls[last_recall[number]] if number in last_recall else created)
    for memory, importance in rows("ratings", "memory, importance"):
        stream, text = owners[memory]
        stream.importance[memory] = stream.ratings[text] = int(importance)
    for (memory,) in rows("forgotten", "memory"):
        owners[memory][0].forgotten.append(memory)
    return streams
