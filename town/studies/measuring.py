"""Takes a study's measures of one run."""

from statistics import fmean

from agents.core.clock import iso
from agents.interview.belief import BELIEFS
from agents.language.grammar import i_as_name
from town.analysis import measures as paper
from town.analysis.tables import Row
from town.runfile.summary import IS_INSIGHT
from town.studies.design import PlannedMeasure
from town.studies.functions import by_function
from town.studies.measured_run import Figures, MeasuredRun, share
from town.studies.people import STRANGERS, acquaintance
from town.studies.quiz import EACH, KINDS, quiz

AT = " @ "  # between a figure's name and its moment

_COUNTS = {
    "conversations": "SELECT count(DISTINCT conversation) FROM lines WHERE",
    "lines": "SELECT count(*) FROM lines WHERE",
    "memories": "SELECT count(*) FROM memory_records WHERE",
    "insights": f"SELECT count(*) FROM memory_records WHERE {IS_INSIGHT} AND",
}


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
            return {
                "": sum(each <= then for row in paper.diffusion(file) for each in row["by_word_of_mouth"])
            }
        case "inventions":
            return {
                "": sum(row["time"] <= then for row in paper.measures(file, measured.tracer)["inventions"])
            }
        case "gatherings":
            return _turnout(paper.gatherings(file), then)
        case "gathering":
            there = [row for row in paper.gatherings(file) if row["place"] == measure.subject]
            meant = [row for row in there if time == file.end() or row["start"] <= then <= row["end"]]
            return _turnout(sorted(meant, key=lambda row: len(row["invited"]))[-1:], iso(file.end()))
        case "acquaintance":
            return acquaintance(measured, time)
        case "quiz":
            return quiz(measured, time)
        case "knows":
            return _knowledge(measured, measure, time)
        case "believes":
            return _belief(measured, measure.subject, time)
        case "questions":
            return _survey(measured, measure, time)
        case "function":
            return by_function(measured, measure)
    return {"": file.db.execute(f"{_COUNTS[measure.kind]} time <= ?", (then,)).fetchone()[0]}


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
    links = measured.reached(claim, time)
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
    return figures
