"""What residents chose and attempted, for the report."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from town.runfile.file import RunFile
from town.runfile.happenings import ATTEMPT

MOST_ATTEMPTS = 30  # that are listed, the latest


@dataclass
class ChosenAction:
    made: int = 0
    done: int = 0
    residents: set[str] = field(default_factory=set)
    wordings: Counter[str] = field(default_factory=Counter)  # such as "catch 6 tons"


@dataclass(frozen=True)
class Choices:
    actions: dict[str, ChosenAction]  # attempts count as one
    attempts: list[tuple[str, str, str, int, str]]  # time, resident, words, whether it worked, and the ruling


def choices(run: RunFile) -> Choices:
    actions = defaultdict[str, ChosenAction](ChosenAction)
    for name, resident, text, done in run.db.execute("SELECT action, resident, text, done FROM choices"):
        action = actions[name]
        action.made, action.done = action.made + 1, action.done + bool(done)
        action.residents.add(resident)
        action.wordings[text] += 1
    attempts = """SELECT c.time, c.resident, c.text, done, e.text FROM choices c
        JOIN events e ON e.resident = c.resident AND e.kind = 'attempt' AND e.time = c.time
        WHERE action = ? ORDER BY c.id DESC LIMIT ?"""
    return Choices(dict(actions), run.db.execute(attempts, (ATTEMPT, MOST_ATTEMPTS)).fetchall()[::-1])
