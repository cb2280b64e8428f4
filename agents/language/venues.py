"""Finds on the map the place that the reader has marked in a clause."""

from itertools import product
from typing import NamedTuple

from agents.core.marks import Clause
from agents.core.places import Directory, Place


class Venue(NamedTuple):
    place: Place | None = None
    doubt: str = ""  # what could not be found, or was guessed at


def venue_of(clause: Clause, directory: Directory, home: Place | None, work: Place | None) -> Venue:
    """`home` and `work` are those of whoever the clause is about, where they are known."""
    marked = [words for _, words in clause.tagged("at")]
    for words in (*marked, *(words for _, words in clause.tagged("home", "job"))):
        place, exact = directory.place_called(words)
        if place and (exact or words in marked):
            return Venue(place, "" if exact else f"'{words}' is taken to mean {place.building}")
    for words, name in product(marked, directory.people_in(clause.text)):  # with Jo, at her place
        place, exact = directory.place_called(f"{name} {words}")
        if place and exact and place != home:
            return Venue(place)
    missing = f"'{marked[0]}' is not on the map" if marked else ""
    if (own := home if clause.has("home") else work if clause.has("job") else None) and not marked:
        return Venue(own)
    usual = work if clause.kind == "work" else None
    text = clause.without("old")
    for name in (each for each in directory.people_in(text) if directory.places_in(each)):  # such as Jo Park
        text = text.replace(name, "")
    place = next(iter(directory.places_in(text)), usual)
    if not (place or marked) and clause.kind == "work" and (place := directory.place_called(clause.text)[0]):
        return Venue(place, f"it is taken to be at {place.building}")  # as in "bakery shifts"
    return Venue(place, f"{missing}, so {place.building} is taken" if place and missing else missing)
