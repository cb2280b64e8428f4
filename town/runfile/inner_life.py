"""A resident's needs, mood and goals, as the record has them at a moment."""

from dataclasses import dataclass

from agents.core.clock import HOUR, from_iso, iso
from agents.mind.mood import SHOWS
from town.runfile.file import RunFile


@dataclass(frozen=True)
class RecordedMood:
    feeling: str = "calm"
    strength: float = 0.0
    memory: int | None = None  # that caused it


@dataclass(frozen=True)
class RecordedGoal:
    memory: int
    text: str
    standing: str
    steps: int
    needed: int


def needs_at(run: RunFile, name: str, now: int) -> dict[str, float]:
    rows = (
        "SELECT need, level, hourly, time FROM needs WHERE id IN (SELECT max(id) FROM needs {}) ORDER BY need"
    )
    latest = rows.format("WHERE resident = ? AND time <= ? GROUP BY need")
    with run.undamaged():
        return {
            str(need): min(1.0, max(0.0, level + hourly * (now - from_iso(time)) / HOUR))
            for need, level, hourly, time in run.db.execute(latest, (name, iso(now)))
        }


def mood_at(run: RunFile, name: str, now: int) -> RecordedMood:
    """One that is too faint to show counts as calm."""
    latest = """SELECT feeling, strength, half_life, memory, time FROM moods
        WHERE resident = ? AND time <= ? ORDER BY time DESC, id DESC LIMIT 1"""
    with run.undamaged():
        for feeling, peak, half_life, memory, time in run.db.execute(latest, (name, iso(now))):
            if (strength := peak * 0.5 ** ((now - from_iso(time)) / max(half_life, 1))) >= SHOWS:
                return RecordedMood(str(feeling), strength, memory)
    return RecordedMood()


def goals_at(run: RunFile, name: str, now: int) -> list[RecordedGoal]:
    """The oldest first."""
    rows = (
        "SELECT memory, text, standing, steps, needed FROM goals WHERE resident = ? AND time <= ? ORDER BY id"
    )
    with run.undamaged():
        found = run.db.execute(rows, (name, iso(now)))
        latest = {(m, t): RecordedGoal(int(m), str(t), str(s), int(n), int(of)) for m, t, s, n, of in found}
    return [*latest.values()]
