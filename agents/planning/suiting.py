"""Finds a known place that suits a purpose."""

from collections.abc import Sequence

from agents.core.clock import MINUTE
from agents.core.places import Place
from agents.core.routine import Routine
from agents.mind import Mind, Surroundings, Timetable
from agents.planning.activities import PLACE_OPTIONS
from agents.planning.usual_day import UsualDay

STAY = 30 * MINUTE  # for which a place must be open


def open_places(mind: Mind, start: int) -> list[Place]:
    """The public rooms that they could go to then, the nearest first."""
    around, timetable = mind[Surroundings], mind[Timetable]
    avoided = (mind[UsualDay].week or Routine()).avoided
    rooms = [
        each
        for each in around.places.values()
        if not (each.private or each.bathroom) and each.open_during(start, start + STAY)
        if each.building not in avoided and not timetable.diversion_from(start, start + STAY, each.building)
    ]
    origin = around.here or mind.persona.home
    return sorted(rooms, key=lambda each: mind.directory.walk(origin, each.address))[:PLACE_OPTIONS]


def suiting(mind: Mind, purposes: Sequence[str], places: list[Place], least: float) -> list[Place]:
    """Those whose kind or name has a cosine similarity of at least `least` to one of them, the best first."""
    names = [(each.kind.removeprefix("the "), each.building) for each in places]
    mind.similarity.embed([*(name for both in names for name in both), *purposes])  # in one batch
    fits = [max(mind.similarity.closest(name, purposes)[1] for name in both) for both in names]
    ranked = sorted(zip(fits, places, strict=True), key=lambda pair: -pair[0])
    return [place for fit, place in ranked if fit >= least]
