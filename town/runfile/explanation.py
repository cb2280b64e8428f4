"""Why someone did or said something: the plan, intention, decisions, memories and prompts behind an event."""

import json
from collections.abc import Callable, Collection
from dataclasses import asdict
from typing import Any

from agents.core.clock import DAY, MINUTE, from_iso, iso
from agents.core.persona import first_name
from agents.core.places import building_of
from agents.core.questions import REACTION
from agents.core.text import as_sentence
from town.errors import BadInput
from town.runfile.calls import REFEREE
from town.runfile.file import RunFile
from town.runfile.happenings import ATTEMPT
from town.runfile.head import Heads, RecordedMemory
from town.runfile.intentions import RecordedIntention, intentions_at

Row = dict[str, Any]

# Kinds of event
CHOSEN, WRITTEN = ("choose", "attempt"), ("message", "post")
DEEDS = ("act", "walk", "sleep", "say", *CHOSEN, *WRITTEN)

ROUND = 5 * MINUTE  # at most, from putting a hidden decision to showing what was chosen
TURN = MINUTE  # at most, from picking what to say to saying it
APPROACH = 5 * MINUTE  # at most, from deciding to go up to someone to greeting them
DEEPEST = 50  # memories, each the source of the last

# Purposes of decisions and recalls
OF_A_PLAN = ("plan", "attend", "give up", "go", "stay in", "stay away", "response")
ASIDE = ("plan", "aim", "reflect", "view", "go", "stay in", "stay away")  # they may go on during a talk
AT_A_BENCH = ("suspect", "remedy", "cause", "adjustment", "expectation")  # calls that settle the next step
_QUESTIONS = {
    "agree": "Agree with what {} posted?",
    "approach": "Go up to {}?",
    "attend": "{} Attend?",
    "choice": "{} Choose that?",
    "confide": "Tell {} a secret?",
    "favour": "Do {} a favour?",
    "give up": "{} Give that up?",
    "go": "Go to {}?",
    "stay in": "Stay at home?",
    "stay away": "Keep away from {}?",
}

_ANSWERS = """SELECT id, time, due, resident, purpose, answered_by, outcome, request, reply FROM calls
UNION ALL SELECT id, time, time, resident, purpose, 'habit', 'ok', request, reply FROM habits"""
_SINCE_THE_LAST_ACT = """due <= :time AND time >= (
    SELECT max(time) FROM events WHERE resident = :resident AND kind = 'act' AND time < :time)"""


def latest_deed(run: RunFile, name: str, time: int) -> int | None:
    """The id of the event. A choice or a message counts before whatever they go on to in the same second."""
    query = """SELECT time, id FROM events WHERE resident = ? AND kind = ? AND time <= ?
        ORDER BY time DESC, id DESC LIMIT 1"""
    found = [
        (when, kind in (*CHOSEN, *WRITTEN), int(event))
        for kind in DEEDS
        for when, event in run.db.execute(query, (name, kind, iso(time)))
    ]
    return max(found)[2] if found else None


def explain(run: RunFile, event: int, until: int = 0) -> Row:
    """With what the resident has decided between the event and `until`."""
    query = "SELECT id, time, kind, resident, place, text FROM events WHERE id = ?"
    if (told := _first_row(run, query, event)) is None:
        raise BadInput(f"This run has no event {event}.")
    heads, name = Heads(run), told["resident"]
    with run.undamaged():
        heads.now = from_iso(told["time"])
        plan, line = _in_force(run, name, told["time"]), _line(run, told)
        promised = [
            each
            for each in heads.commitments(name)
            if plan
            and plan[0]["reason"] == "commitment"
            and building_of(each.place) == building_of(plan[0]["place"])
            if each.start < from_iso(plan[0]["end"]) and each.standing != "declined"
        ][:1]
        message, choice = _message(run, told), _choice(run, told)
        said = line or message
        cited = [*([said["source"]] if said and said["source"] else []), *(each.memory for each in promised)]
        if line:
            in_mind = _behind_a_line(heads, told, line)
        elif message:
            in_mind = _behind_a_message(run, told, message)
        elif choice:
            in_mind = (_behind_an_attempt if told["kind"] == "attempt" else _behind_a_choice)(
                run, told, choice
            )
        else:
            in_mind = _behind_an_act(heads, told, plan, promised[0].memory if promised else None)
        return {
            "event": told,
            "plan": plan,
            "commitment": next((asdict(each) | {"start": iso(each.start)} for each in promised), None),
            "line": line,
            "message": message,
            "choice": choice,
            "memories": [
                _with_sources(heads, memory) for number in cited if (memory := heads.memory(number))
            ],
            **in_mind,
            "decided_since": decisions_between(run, name, heads.now + 1, until),
        }


def decisions_between(run: RunFile, name: str, first: int, last: int) -> list[Row]:
    """Those that reasons settled, with no call to a model."""
    query = """SELECT time, purpose, subject, answer, reasons FROM decisions
        WHERE resident = ? AND time BETWEEN ? AND ? ORDER BY time, id"""
    with run.undamaged():
        return [
            {"time": time, "purpose": purpose, "subject": subject, "answer": bool(answer)}
            | {"reasons": [str(each) for each in json.loads(reasons)]}
            for time, purpose, subject, answer, reasons in run.db.execute(
                query, (name, iso(first), iso(last))
            )
        ]


def decided(decision: Row) -> str:
    """In words, such as "Go up to Bo Birch? No."."""
    question = _QUESTIONS.get(decision["purpose"], "{1}: {0}?").format(
        decision["subject"], decision["purpose"]
    )
    return f"{question} {'Yes' if decision['answer'] else 'No'}."


def _behind_a_line(heads: Heads, event: Row, line: Row) -> Row:
    """A greeting is also explained by why they came over."""
    run, name, since = heads.run, event["resident"], from_iso(_turn_began(heads.run, event))
    greets, to = line["act"] == "greet", line["addressee"]
    towards = [each for each in intentions_at(run, name, heads.now) if each.target == to]
    meant = [each for each in towards if each.ended is not None and each.ended >= since]
    meant += [each for each in towards if greets and each.ended is None and each.act != "accuse"]
    lately = decisions_between(run, name, heads.now - APPROACH, heads.now)
    came = [each for each in lately if greets and (each["purpose"], each["subject"]) == ("approach", to)]
    turn = [
        each for each in lately if each["time"] >= iso(since) and each["purpose"] not in ("approach", *ASIDE)
    ]
    asked = "time >= :since AND due <= :time AND purpose IN ('approach', 'attend', 'decision', 'act', 'say')"
    return {
        "intention": _intention(meant[0]) if meant else None,
        "decisions": [*(each for each in came[-1:] if each["answer"]), *turn],
        "recalled": _recalled(run, name, [(since, heads.now - 1)], lambda purpose: purpose not in ASIDE),
        "calls": _calls(run, asked, event | {"since": iso(since)}),
    }


def _behind_a_message(run: RunFile, event: Row, message: Row) -> Row:
    """All that they have weighed since they last spoke or wrote, such as the posts that they have read."""
    if message["given"]:
        return {"intention": None, "decisions": [], "recalled": [], "calls": []}
    name, now = event["resident"], from_iso(event["time"])
    before = f"""SELECT coalesce(max(time), :earliest) FROM events
        WHERE resident = :resident AND kind IN {("say", *WRITTEN)} AND time >= :earliest AND time < :time"""
    (since,) = run.db.execute(before, event | {"earliest": iso(now - TURN)}).fetchone()
    asked = "time >= :since AND due <= :time AND purpose IN ('agree', 'attend', 'decision', 'act', 'say')"
    calls = _calls(run, asked, event | {"since": since})
    first, last = (
        from_iso(since),
        now - bool(calls),
    )  # after a draft, this second's thoughts are of the next thing
    aside = ("approach", "choice", "attempt", *ASIDE)
    return {
        "intention": None,
        "decisions": [
            each for each in decisions_between(run, name, first, last) if each["purpose"] not in aside
        ],
        "recalled": _recalled(run, name, [(first, last)], lambda purpose: purpose not in aside),
        "calls": calls,
    }


def _behind_a_choice(run: RunFile, event: Row, choice: Row) -> Row:
    """An action takes effect some time after it is chosen, and they may weigh other things meanwhile."""
    name, now = event["resident"], from_iso(event["time"])
    before = """SELECT coalesce(max(time), :earliest) FROM choices
        WHERE resident = :resident AND action = :action AND hidden = :hidden
        AND time >= :earliest AND time < :time"""
    earliest = iso(now - (ROUND if choice["hidden"] else 2 * DAY))
    (since,) = run.db.execute(before, event | choice | {"earliest": earliest}).fetchone()
    calls = _calls(run, "time >= :since AND due <= :time AND purpose = 'choice'", event | {"since": since})
    decisions = [
        each for each in decisions_between(run, name, from_iso(since), now) if each["purpose"] == "choice"
    ]
    naming = [each["time"] for each in calls if each["reply"] == choice["text"]]
    naming += [each["time"] for each in decisions if each["subject"] == as_sentence(choice["text"])]
    moments = sorted({from_iso(each["time"]) for each in (*calls, *decisions)})
    first = last = from_iso(max(naming)) if naming else max(moments, default=now)
    for moment in reversed(moments):  # an action and its arguments are settled one straight after another
        first = moment if 0 < first - moment <= REACTION else first
    return {
        "intention": None,
        "decisions": [each for each in decisions if iso(first) <= each["time"] <= iso(last)],
        "recalled": _recalled(run, name, [(first, last)], "choice".__eq__),
        "calls": [each for each in calls if iso(first) <= each["time"] <= iso(last)],
    }


def _behind_an_attempt(run: RunFile, event: Row, choice: Row) -> Row:
    """With the referee's calls, which are told from those about other attempts by their words."""
    name, wanted = event["resident"], "due <= :time AND purpose = 'attempt' ORDER BY time DESC LIMIT 1"
    own = _calls(run, wanted, event)
    since = own[0]["time"] if own else event["time"]
    ruling = "time >= :since AND due <= :time AND purpose = 'referee'"
    rulings = _calls(run, ruling, event | {"resident": REFEREE, "since": since})
    alike = [each for each in rulings if choice["text"] in each["prompt"]]
    theirs = [each for each in alike if f"{first_name(name)} tries to" in each["prompt"]]
    return {
        "intention": None,
        "decisions": [],
        "recalled": _recalled(run, name, [(from_iso(since), from_iso(since))], "attempt".__eq__),
        "calls": [*own, *(theirs or alike)],  # a scenario may have reworded the referee's prompts
    }


def _behind_an_act(heads: Heads, event: Row, plan: list[Row], promise: int | None) -> Row:
    """A decision counts if it was taken in the second at which the act was resolved on."""
    run, name, block = heads.run, event["resident"], plan[0] if plan else None
    trips = [
        each
        for each in (intentions_at(run, name, from_iso(block["planned"])) if block else ())
        if block and block["reason"] == "intention" and each.target == block["place"] and each.ended is None
    ]
    accepted = """SELECT max(time) FROM commitments
        WHERE resident = ? AND memory = ? AND standing = 'accepted' AND time <= ?"""
    purposes: Collection[str] = ("attend", "give up")
    if event["kind"] == "commit":
        resolved, plan, trips = event["time"], [], []
    elif promise:
        (resolved,) = run.db.execute(accepted, (name, promise, event["time"])).fetchone()
    elif trips:
        resolved, purposes = iso(trips[0].formed), ("go",)
    else:
        resolved, purposes = block and block["planned"], ("stay in", "stay away")
    weighed = "due = :resolved AND purpose = :purpose"
    calls = _calls(
        run,
        weighed,
        event | {"resolved": resolved, "purpose": "attend" if "attend" in purposes else "decision"},
    )
    calls += _calls(run, f"{_SINCE_THE_LAST_ACT} AND purpose IN {AT_A_BENCH}", event)
    calls += _planning_calls(run, event, plan)
    decisions = decisions_between(run, name, from_iso(resolved), from_iso(resolved)) if resolved else []
    decisions = [each for each in decisions if each["purpose"] in purposes]
    moments = sorted({from_iso(each["time"]) for each in (*calls, *decisions)})
    return {
        "intention": _intention(trips[0]) if trips else None,
        "decisions": decisions,
        "recalled": _recalled(run, name, [(each, each) for each in moments], OF_A_PLAN.__contains__),
        "calls": calls,
    }


def _intention(meant: RecordedIntention) -> Row:
    ended = None if meant.ended is None else iso(meant.ended)
    return asdict(meant) | {"aim": meant.aim, "formed": iso(meant.formed), "ended": ended}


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


def _message(run: RunFile, event: Row) -> Row | None:
    if event["kind"] not in WRITTEN:
        return None
    query = """SELECT id, kind, addressee, act, text, source, plain, parent FROM messages
        WHERE resident = ? AND time = ? AND kind = ? ORDER BY id LIMIT 1 OFFSET ?"""
    found = _first_row(
        run, query, event["resident"], event["time"], event["kind"], _earlier_alike(run, event)
    )
    if found is None:
        return None
    sent = "SELECT 1 FROM inputs WHERE kind = 'post' AND time = ? AND target = ? AND text = ?"
    found["given"] = bool(run.db.execute(sent, (event["time"], event["resident"], found["text"])).fetchone())
    found["answers"] = _first_row(
        run, "SELECT id, time, resident, text FROM messages WHERE id = ?", found.pop("parent")
    )
    return found


def _choice(run: RunFile, event: Row) -> Row | None:
    if event["kind"] not in CHOSEN:
        return None
    query = """SELECT action, arguments, text, done, hidden FROM choices
        WHERE resident = ? AND time = ? AND (action = ?) = ? ORDER BY id LIMIT 1 OFFSET ?"""
    which = (ATTEMPT, event["kind"] == "attempt", _earlier_alike(run, event))
    found = _first_row(run, query, event["resident"], event["time"], *which)
    return found and found | {
        "arguments": json.loads(found["arguments"]),
        "done": bool(found["done"]),
        "hidden": bool(found["hidden"]),
    }


def _earlier_alike(run: RunFile, event: Row) -> int:
    """How many events of its kind the resident had before it in the same second."""
    query = """SELECT count(*) FROM events
        WHERE resident = :resident AND kind = :kind AND time = :time AND id < :id"""
    return int(run.db.execute(query, event).fetchone()[0])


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


def _recalled(
    run: RunFile, name: str, spans: list[tuple[int, int]], bears: Callable[[str], bool]
) -> list[Row]:
    """Each memory once, from the first recall in those spans whose purpose `bears` on the event."""
    query = """SELECT m.id, m.text, purpose, query, recency, importance, relevance, score
        FROM recalls r JOIN recalled ON recall = r.id JOIN memory_records m ON m.id = memory
        WHERE r.resident = ? AND r.time BETWEEN ? AND ? ORDER BY recalled.id"""
    found: dict[int, Row] = {}
    for first, last in spans:
        for number, text, purpose, cue, *scores in run.db.execute(query, (name, iso(first), iso(last))):
            if bears(purpose) and number not in found:
                named = zip(("recency", "importance", "relevance", "score"), scores, strict=True)
                found[number] = {"id": number, "text": text, "purpose": purpose, "cue": cue}
                found[number] |= {score: round(value, 4) for score, value in named}
    return list(found.values())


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
            **_prompt(request),
            "reply": reply,
        }
        for number, time, purpose, answered_by, outcome, request, reply in run.db.execute(query, given)
    ]


def _prompt(request: str) -> dict[str, str]:
    """Whole, and as its context and the lead that the reply goes on from."""
    prompt = json.loads(request)["prompt"]
    context, lead = "\n".join(filter(None, (prompt["system"], prompt["text"]))), prompt["lead"]
    return {"prompt": "\n".join(filter(None, (context, lead))), "context": context, "lead": lead}
