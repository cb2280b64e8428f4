"""Takes a study's measures of one run."""

import math
import random
import sys
import traceback
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations, permutations
from numbers import Real
from statistics import fmean
from types import ModuleType

import numpy as np

from agents.core.clock import iso, seconds
from agents.core.persona import first_name
from agents.interview.belief import BELIEFS
from agents.language.grammar import i_as_name
from town.analysis import measures as paper
from town.analysis.interviews import with_totals
from town.analysis.tables import Row
from town.errors import BadInput, Stopped
from town.generation.names import invented_names
from town.runfile.state import state_at
from town.runfile.summary import IS_INSIGHT
from town.scenario.arguments import read_span
from town.scenario.questionnaire import Item
from town.scenario.scope import Scope
from town.scenario.times import read_time
from town.studies.measured_run import Figures, MeasuredRun, RecordedRun, share
from town.studies.quiz import EACH, KINDS, quiz
from town.world.gazetteer import Gazetteer

AT = " @ "  # between a figure's name and its moment
LARGEST_CAST = 100  # for `acquaintance`, which asks everyone about everyone
STRANGERS = 4  # people who do not exist, whom `acquaintance` asks each resident about
MODULE = "town_measure"  # the name under which a study's own Python runs

_COUNTS = {
    "conversations": "SELECT count(DISTINCT conversation) FROM lines WHERE",
    "lines": "SELECT count(*) FROM lines WHERE",
    "memories": "SELECT count(*) FROM memory_records WHERE",
    "insights": f"SELECT count(*) FROM memory_records WHERE {IS_INSIGHT} AND",
}


@dataclass(frozen=True)
class PlannedMeasure:
    """It holds what the files that it names held, so that it can be taken without them."""

    name: str
    kind: str
    subject: str = ""  # a topic, a claim, a building, an expression, or a function's name
    at: list[str] = field(default_factory=list)
    questions: list[Item] = field(default_factory=list)
    code: str = ""

    def times(self, start: int, end: int) -> dict[str, int]:
        """By label. A moment that the run does not reach is replaced by its end."""
        given = {label: time_of(label, start, end) for label in self.at or ["end"]}
        return {label if time <= end else "end": max(start, min(time, end)) for label, time in given.items()}


def time_of(label: str, start: int, end: int) -> int:
    if label in ("start", "end"):
        return start if label == "start" else end
    return seconds(read_time(label)) if "-" in label else start + read_span(label)


def take(measured: MeasuredRun, measure: PlannedMeasure) -> Figures:
    """By their columns in results.csv."""
    figures, asked = Figures(), len(measured.answers)
    times = measure.times(measured.setting.start, measured.file.end())
    for label, time in times.items():
        for part, value in _take(measured, measure, time).items():
            name = f"{measure.name} {part}".strip()
            figures[f"{name}{AT}{label}" if len(measure.at) > 1 else name] = value
    for answer in measured.answers[asked:]:
        answer["measure"] = measure.name
    return figures


def likely_questions(measure: PlannedMeasure, residents: int) -> int:
    each = {"believes": 1, "acquaintance": (residents + STRANGERS) // 2, "quiz": EACH * len(KINDS)}
    return residents * each.get(measure.kind, len(measure.questions))


def _take(measured: MeasuredRun, measure: PlannedMeasure, time: int) -> Figures:
    file, then = measured.file, iso(time)
    match measure.kind:
        case "density":
            return {"": [row["density"] for row in paper.density(file) if row["time"] <= then][-1]}
        case "diffusion":
            tellings = [each for row in paper.diffusion(file) for each in row["by_word_of_mouth"]]
            return {"": sum(each <= then for each in tellings)}
        case "inventions":
            inventions = paper.measures(file, measured.tracer)["inventions"]
            return {"": sum(row["time"] <= then for row in inventions)}
        case "gatherings":
            return _turnout(paper.gatherings(file), then)
        case "gathering":
            there = [row for row in paper.gatherings(file) if row["place"] == measure.subject]
            meant = [row for row in there if time == file.end() or row["start"] <= then <= row["end"]]
            return _turnout(sorted(meant, key=lambda row: len(row["invited"]))[-1:], iso(file.end()))
        case "acquaintance":
            return _acquaintance(measured, time)
        case "quiz":
            return quiz(measured, time)
        case "knows":
            return _knowledge(measured, measure, time)
        case "believes":
            return _belief(measured, measure.subject, time)
        case "questions":
            return _survey(measured, measure, time)
        case "value":
            return _value(measured, measure, time)
        case "function":
            return _by_function(measured, measure)
    return {"": file.db.execute(f"{_COUNTS[measure.kind]} time <= ?", (then,)).fetchone()[0]}


def _value(measured: MeasuredRun, measure: PlannedMeasure, time: int) -> Figures:
    scope = Scope(state_at(measured.file, measured.setting, time), measure.name)
    try:
        return {"": _figure(scope.value_of(measure.subject))}
    except (ValueError, TypeError) as error:
        raise BadInput(f"The measure {measure.name} failed: {error}") from None


def _turnout(gatherings: list[Row], end: str) -> Figures:
    """There is nobody to count at a gathering that the run does not reach."""
    parts = ("invited", "agreed", "came", "uninvited")
    counted = parts[:2] if gatherings and all(row["start"] >= end for row in gatherings) else parts
    return {part: sum(len(row[part]) for row in gatherings) if part in counted else None for part in parts}


def _knowledge(measured: MeasuredRun, measure: PlannedMeasure, time: int) -> Figures:
    """Asked, someone knows only if their answer is about it, and the record shows how it reached them."""
    links = measured.reached(measure.subject, time)
    knowers, memories = {link.resident for link in links}, {link.memory for link in links}
    if not measure.questions:
        return {"": len(knowers)}
    answers = measured.ask(time, [(name, measure.questions[0]) for name in measured.setting.cast])
    for answer in answers:
        about = memories.intersection(answer["memories"]) or measured.tracer.is_about(
            measure.subject, i_as_name(answer["answer"], answer["resident"])
        )
        claim = "supported" if answer["resident"] in knowers else "invented"
        answer["verdict"] = (claim if about else "beside the point") if answer["knows"] else "no"
    verdicts = [answer["verdict"] for answer in answers]
    return {
        "": verdicts.count("supported"),
        "on record": len(knowers),
        "invented": verdicts.count("invented"),
    }


def _belief(measured: MeasuredRun, claim: str, time: int) -> Figures:
    """Whoever has not heard of it is not asked, since the question would be their first word of it."""
    links = measured.reached(claim, time, stances=True)
    heard = list(dict.fromkeys(link.resident for link in links))
    answers = measured.think(time, lambda interviews: [interviews.poll(name, claim, links) for name in heard])
    believe, doubt, reject = (sum(each["answer"] == belief for each in answers) for belief in BELIEFS)
    return {"": believe, "doubt": doubt, "reject": reject, "heard": len(heard)}


def _survey(measured: MeasuredRun, measure: PlannedMeasure, time: int) -> Figures:
    figures = Figures()
    asked = measured.ask(time, [(name, item) for item in measure.questions for name in measured.setting.cast])
    for item in measure.questions:
        answers = [each for each in asked if each["id"] == item.id]
        if item.scale:
            values = [each["value"] for each in answers if each["knows"]]
            figures[str(item.id)] = fmean(values) if values else None
        elif item.choices:
            figures |= {
                f"{item.id} {c}": share([each["answer"] == c for each in answers]) for c in item.choices
            }
        else:
            figures[str(item.id)] = share([each["knows"] for each in answers])
    sums = with_totals(measure.questions, asked)[len(asked) :]
    for name in dict.fromkeys(each["id"] for each in sums):
        values = [each["value"] for each in sums if each["id"] == name and each["knows"]]
        figures[name] = fmean(values) if values else None
    return figures


def _acquaintance(measured: MeasuredRun, time: int) -> Figures:
    """A tie is two who each say that they know the other, and whose memories bear that out."""
    cast, met = measured.setting.cast, _people_on_record(measured, time)
    pairs = list(permutations(cast, 2))
    controls = [(name, stranger) for name in cast for stranger in _strangers(measured, name)]
    questions = [(name, Item(ask=f"Do you know {other}?", id=other)) for name, other in pairs + controls]
    answers = dict(zip(pairs + controls, measured.ask(time, questions), strict=True))
    for (name, other), answer in answers.items():
        answer["verdict"] = ("supported" if other in met[name] else "invented") if answer["knows"] else "no"
    known = {pair for pair in pairs if answers[pair]["verdict"] == "supported"}
    return {
        "": share([pair in known and pair[::-1] in known for pair in combinations(cast, 2)]),
        "on record": share([one in met[other] and other in met[one] for one, other in combinations(cast, 2)]),
        "invented": share([pair not in known for pair in pairs if answers[pair]["knows"]]),
        "strangers": share([answers[pair]["knows"] for pair in controls]),
    }


def _people_on_record(measured: MeasuredRun, time: int) -> dict[str, set[str]]:
    """For each resident, the people whom their memories or their persona name."""
    setting, met = measured.setting, defaultdict[str, set[str]](set)
    names = Gazetteer(setting.atlas, setting.cast, [])
    held = measured.file.db.execute("SELECT resident, text FROM memory_records WHERE time <= ?", (iso(time),))
    for name, text in (*held, *((r.name, f"{r.about} {r.routine}") for r in setting.scenario.residents)):
        met[name].update(names.people_in(text))
    return met


def _strangers(measured: MeasuredRun, name: str) -> list[str]:
    """Half of them have a real resident's first name, which makes them harder to deny."""
    cast, dice = measured.setting.cast, random.Random(f"{measured.setting.scenario.seed}|{name}")
    made = invented_names(dice, STRANGERS)
    return [f"{first_name(dice.choice(cast))} {each.split()[1]}" for each in made[::2]] + made[1::2]


def _by_function(measured: MeasuredRun, measure: PlannedMeasure) -> Figures:
    """Takes a measure that the user wrote in Python."""
    module = sys.modules[MODULE] = ModuleType(MODULE)  # where a dataclass looks for its own
    try:
        exec(compile(measure.code, MODULE, "exec", dont_inherit=True), vars(module))
        given = getattr(module, measure.subject)(RecordedRun(measured))
        parts = given if isinstance(given, Mapping) else {"": given}
        return {str(part): _figure(value) for part, value in parts.items()}
    except Stopped:
        raise
    except (Exception, SystemExit) as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == MODULE
        ]
        where = f" at line {lines[-1]}" if lines else ""
        raise BadInput(
            f"The measure {measure.subject} failed{where}: {type(error).__name__}: {error}"
        ) from None


def _figure(value: object) -> float | None:
    if value is not None and not isinstance(value, Real | np.bool_):
        raise TypeError(f"it gives a number, None or a dict of those, and not a {type(value).__name__}.")
    return None if value is None or not math.isfinite(value) else float(value)
