"""Why someone did or said something: the plan, the memories and the model's answers behind an event."""

import json
from dataclasses import asdict
from typing import Any

from agents.core.clock import MINUTE, from_iso, iso
from agents.core.places import building_of
from town.analysis.tables import Row
from town.errors import BadInput
from town.runfile.file import RunFile
from town.runfile.head import Heads, RecordedMemory

DEEDS = ("act", "walk", "sleep", "say")  # kinds of event
TURN = MINUTE  # at most, from picking what to say to saying it
DEEPEST = 50  # memories, each the source of the last

_ANSWERS = """SELECT id, time, due, resident, purpose, answered_by, outcome, request, reply FROM calls
UNION ALL SELECT id, time, time, resident, purpose, 'habit', 'ok', request, reply FROM habits"""


def latest_deed(run: RunFile, name: str, time: int) -> int:
    """The id of the event."""
    query = f"SELECT max(id) FROM events WHERE resident = ? AND time <= ? AND kind IN {DEEDS}"
    if (event := run.db.execute(query, (name, iso(time))).fetchone()[0]) is None:
        raise BadInput(f"{name} has done nothing by then.")
    return int(event)


def explain(run: RunFile, event: int) -> Row:
    query = "SELECT id, time, kind, resident, place, text FROM events WHERE id = ?"
    if (told := _first_row(run, query, event)) is None:
        raise BadInput(f"This run has no event {event}.")
    heads, name = Heads(run), told["resident"]
    with run.undamaged():
        heads.now = from_iso(told["time"])
        plan = _in_force(run, name, told["time"])
        line = _line(run, told)
        cited = [line["source"]] if line and line["source"] else []
        promised = [
            each
            for each in heads.commitments(name)
            if plan
            and plan[0]["reason"] == "commitment"
            and building_of(each.place) == building_of(plan[0]["place"])
            if each.start < from_iso(plan[0]["end"]) and each.standing != "declined"
        ][:1]
        cited += [each.memory for each in promised]
        since = _turn_began(run, told) if line else None
        return {
            "event": told,
            "plan": plan,
            "commitment": next((asdict(each) | {"start": iso(each.start)} for each in promised), None),
            "line": line,
            "memories": [
                _with_sources(heads, memory) for number in cited if (memory := heads.memory(number))
            ],
            "recalled": _recalled(heads, name, since) if since else [],
            "calls": _spoken_calls(run, told, since) if since else _planning_calls(run, told, plan),
        }


def _in_force(run: RunFile, name: str, time: str) -> list[Row]:
    """The block, part and step, each with when and why it last entered the plan."""
    found: list[Row] = []
    for level in ("day", "parts", "steps"):
        revisions = "SELECT time, why, entries FROM plans WHERE resident = ? AND level = ? AND time <= ?"
        entry = None
        for revised, why, entries in run.db.execute(
            f"{revisions} ORDER BY time DESC, id DESC", (name, level, time)
        ):
            then = next((each for each in json.loads(entries) if each["start"] <= time < each["end"]), None)
            if then is None or (entry and (then["text"], then["place"]) != (entry["text"], entry["place"])):
                break
            entry = {"level": level, **(entry or then), "planned": revised, "why": why}
        if entry is None or (found and entry["reason"] != found[0]["reason"]):
            break
        found.append(entry)
    return found


def _line(run: RunFile, event: Row) -> Row | None:
    query = "SELECT conversation, addressee, act, source, plain FROM lines WHERE time = ? AND resident = ?"
    return _first_row(run, query, event["time"], event["resident"]) if event["kind"] == "say" else None


def _first_row(run: RunFile, query: str, *values: object) -> Row | None:
    row = (found := run.db.execute(query, values)).fetchone()
    return dict(zip((column[0] for column in found.description), row, strict=True)) if row else None


def _turn_began(run: RunFile, event: Row) -> str:
    earliest = iso(from_iso(event["time"]) - TURN)
    before = """SELECT coalesce(max(time), :earliest) FROM lines WHERE time >= :earliest AND time < :time
        AND conversation = (SELECT conversation FROM lines WHERE time = :time AND resident = :resident)"""
    return str(run.db.execute(before, event | {"earliest": earliest}).fetchone()[0])


def _with_sources(heads: Heads, memory: RecordedMemory, depth: int = 0) -> Row:
    sources = [_with_sources(heads, each, depth + 1) for each in heads.sources(memory.id) if depth < DEEPEST]
    return asdict(memory) | {"time": iso(memory.time), "sources": sources}


def _recalled(heads: Heads, name: str, since: str) -> list[Row]:
    recall = heads.recall(name)
    if recall is None or iso(recall.time) < since or recall.purpose != "topic":
        return []
    return [
        {"id": each.memory.id, "text": each.memory.text, "cue": recall.query}
        | {score: round(getattr(each, score), 4) for score in ("recency", "importance", "relevance", "score")}
        for each in recall.found
    ]


def _spoken_calls(run: RunFile, event: Row, since: str) -> list[Row]:
    turn = "time >= :since AND due <= :time AND purpose IN ('approach', 'attend', 'act', 'say')"
    return _calls(run, turn, event | {"since": since})


def _planning_calls(run: RunFile, event: Row, plan: list[Row]) -> list[Row]:
    """For each level, the latest answer that holds the entry's last words, which are the model's own."""
    worded = """due <= :time AND outcome = 'ok' AND purpose != 'say' AND instr(reply, :words)
        ORDER BY time DESC, id DESC LIMIT 1"""
    found = (_calls(run, worded, event | {"words": " ".join(entry["text"].split()[-3:])}) for entry in plan)
    return list({(call["answered_by"], call["id"]): call for calls in found for call in calls}.values())


def _calls(run: RunFile, condition: str, given: dict[str, Any]) -> list[Row]:
    query = f"""SELECT id, time, purpose, answered_by, outcome, request, reply FROM ({_ANSWERS})
        WHERE resident = :resident AND {condition}"""
    return [
        {
            "id": number,
            "time": time,
            "purpose": purpose,
            "answered_by": answered_by,
            "outcome": outcome,
            "prompt": _prompt(request),
            "reply": reply,
        }
        for number, time, purpose, answered_by, outcome, request, reply in run.db.execute(query, given)
    ]


def _prompt(request: str) -> str:
    prompt = json.loads(request)["prompt"]
    return "\n".join(filter(None, (prompt["system"], prompt["text"], prompt["lead"])))
