"""Takes a study's measures of one run."""

from statistics import fmean

from agents.belief import BELIEFS
from agents.clock import iso
from agents.voice import i_as_name
from town.analysis import measures as paper
from town.analysis.tables import Row
from town.runfile.summary import IS_INSIGHT
from town.studies.design import Measure
from town.studies.functions import by_function
from town.studies.people import STRANGERS, acquaintance
from town.studies.quiz import EACH, KINDS, quiz
from town.studies.witness import Figures, Witness, share

AT = " @ "  # between a figure's name and its moment

_COUNTS = {
    "conversations": "SELECT count(DISTINCT conversation) FROM lines WHERE",
    "lines": "SELECT count(*) FROM lines WHERE",
    "memories": "SELECT count(*) FROM memory_records WHERE",
    "insights": f"SELECT count(*) FROM memory_records WHERE {IS_INSIGHT} AND",
}


def take(witness: Witness, measure: Measure) -> Figures:
    """By their columns in results.csv."""
    figures, asked = Figures(), len(witness.answers)
    times = measure.times(witness.setting.start, witness.file.end())
    for label, time in times.items():
        for part, value in _take(witness, measure, time).items():
            name = f"{measure.name} {part}".strip()
            figures[f"{name}{AT}{label}" if len(measure.at) > 1 else name] = value
    for answer in witness.answers[asked:]:
        answer["measure"] = measure.name
    return figures


def likely_questions(measure: Measure, residents: int) -> int:
    each = {"believes": 1, "acquaintance": (residents + STRANGERS) // 2, "quiz": EACH * len(KINDS)}
    return residents * each.get(measure.kind, len(measure.questions))


def _take(witness: Witness, measure: Measure, time: int) -> Figures:
    file, then = witness.file, iso(time)
    match measure.kind:
        case "density":
            return {"": [row["density"] for row in paper.density(file) if row["time"] <= then][-1]}
        case "diffusion":
            return {
                "": sum(each <= then for row in paper.diffusion(file) for each in row["by_word_of_mouth"])
            }
        case "inventions":
            return {
                "": sum(row["time"] <= then for row in paper.measures(file, witness.tracer)["inventions"])
            }
        case "gatherings":
            return _turnout(paper.gatherings(file), then)
        case "gathering":
            there = [row for row in paper.gatherings(file) if row["place"] == measure.subject]
            meant = [row for row in there if time == file.end() or row["start"] <= then <= row["end"]]
            return _turnout(sorted(meant, key=lambda row: len(row["invited"]))[-1:], iso(file.end()))
        case "acquaintance":
            return acquaintance(witness, time)
        case "quiz":
            return quiz(witness, time)
        case "knows":
            return _knowledge(witness, measure, time)
        case "believes":
            return _belief(witness, measure.subject, time)
        case "questions":
            return _survey(witness, measure, time)
        case "function":
            return by_function(witness, measure)
    return {"": file.db.execute(f"{_COUNTS[measure.kind]} time <= ?", (then,)).fetchone()[0]}


def _turnout(gatherings: list[Row], end: str) -> Figures:
    """There is nobody to count at a gathering that the run does not reach."""
    parts = ("invited", "agreed", "came", "uninvited")
    counted = parts[:2] if gatherings and all(row["start"] >= end for row in gatherings) else parts
    return {part: sum(len(row[part]) for row in gatherings) if part in counted else None for part in parts}


def _knowledge(witness: Witness, measure: Measure, time: int) -> Figures:
    """Asked, someone knows only if their answer is about it, and the record shows how it reached them."""
    links = witness.reached(measure.subject, time)
    knowers, memories = {link.resident for link in links}, {link.memory for link in links}
    if not measure.questions:
        return {"": len(knowers)}
    answers = witness.ask(time, [(name, measure.questions[0]) for name in witness.setting.cast])
    for answer in answers:
        about = memories.intersection(answer["memories"]) or witness.tracer.is_about(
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


def _belief(witness: Witness, claim: str, time: int) -> Figures:
    """Whoever has not heard of it is not asked, since the question would be their first word of it."""
    links = witness.reached(claim, time)
    heard = list(dict.fromkeys(link.resident for link in links))
    answers = witness.think(time, lambda interviews: [interviews.poll(name, claim, links) for name in heard])
    believe, doubt, reject = (sum(each["answer"] == belief for each in answers) for belief in BELIEFS)
    return {"": believe, "doubt": doubt, "reject": reject, "heard": len(heard)}


def _survey(witness: Witness, measure: Measure, time: int) -> Figures:
    figures = Figures()
    asked = witness.ask(time, [(name, item) for item in measure.questions for name in witness.setting.cast])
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
