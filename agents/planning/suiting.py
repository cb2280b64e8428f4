"""Finds a known place that suits a purpose."""

from collections.abc import Sequence

from agents.core.clock import MINUTE
from agents.core.places import Place
from agents.mind import Mind, Surroundings, Timetable
from agents.planning.activities import PLACE_OPTIONS

STAY = 30 * MINUTE  # for which a place must be open


def open_places(mind: Mind, start: int) -> list[Place]:
    """The public rooms that they could go to then, the nearest first."""
    around, timetable = mind[Surroundings], mind[Timetable]
    rooms = [
        each
        for each in around.places.values()
        if not (each.private or each.bathroom) and each.open_during(start, start + STAY)
        if not timetable.diversion_from(start, start + STAY, each.building)
    ]
    origin = around.here or mind.persona.home
    return sorted(rooms, key=lambda each: mind.directory.walk(origin, each.address))[:PLACE_OPTIONS]


def suiting(mind: Mind, purposes: Sequence[str], places: list[Place], least: float) -> list[Place]:
    """Those whose kind has a cosine similarity of at least `least` to one of them, the best first."""
    kinds = [each.kind.removeprefix("the ") for each in places]
    mind.similarity.embed([*kinds, *purposes])  # in one batch
    fits = [mind.similarity.closest(each, purposes)[1] for each in kinds]
    ranked = sorted(zip(fits, places, strict=True), key=lambda pair: -pair[0])
    return [place for fit, place in ranked if fit >= least]
