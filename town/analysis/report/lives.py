"""Each resident's part of the report: plans, conversations and reflection trees."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from town.analysis.tables import Row
from town.runfile.file import RunFile
from town.runfile.head import Heads, RecordedMemory

DEEPEST = 3  # levels of evidence


@dataclass(frozen=True)
class Tree:
    memory: RecordedMemory
    evidence: list["Tree"]


@dataclass
class Life:
    plans: dict[str, list[Row]] = field(default_factory=dict)  # by date, as last revised
    conversations: list[int] = field(default_factory=list)
    reflections: list[Tree] = field(default_factory=list)


def conversations(run: RunFile) -> dict[int, list[Row]]:
    found: defaultdict[int, list[Row]] = defaultdict(list)
    for talk, time, name, listeners, place, text in run.db.execute(
        "SELECT conversation, time, resident, listeners, place, text FROM lines"
    ):
        found[talk].append(
            {"time": time, "speaker": name, "listeners": json.loads(listeners), "place": place, "text": text}
        )
    return found


def lives(run: RunFile, talks: dict[int, list[Row]], names: Sequence[str]) -> dict[str, Life]:
    found = {name: Life() for name in names}
    plans = run.db.execute("SELECT resident, time, entries FROM plans WHERE level = 'day'")
    for name, revised, entries in (plan for plan in plans if plan[0] in found):
        by_date: defaultdict[str, list[Row]] = defaultdict(list)
        for entry in json.loads(entries):
            by_date[entry["start"][:10]] += [entry] if entry["reason"] != "sleep" else []
        # A new day's plan no longer holds the whole of the day before.
        for date, blocks in by_date.items():
            past = [old for old in found[name].plans.get(date, []) if old["end"] <= revised]
            past = [
                old
                for old in past
                if not any(new["start"] < old["end"] and old["start"] < new["end"] for new in blocks)
            ]
            found[name].plans[date] = sorted(past + blocks, key=lambda block: block["start"])
    for number, lines in talks.items():
        for name in {
            name for line in lines for name in (line["speaker"], *line["listeners"]) if name in found
        }:
            found[name].conversations.append(number)
    heads = Heads(run)
    heads.now = run.time("clock")
    for name, number in run.db.execute("SELECT resident, id FROM memory_records WHERE kind = 'reflection'"):
        if name in found and (memory := heads.memory(number)):
            found[name].reflections.append(_tree(heads, memory, DEEPEST))
    return found


def _tree(heads: Heads, memory: RecordedMemory, depth: int) -> Tree:
    sources = heads.sources(memory.id) if depth and memory.kind == "reflection" else []
    return Tree(memory, [_tree(heads, source, depth - 1) for source in sources])
