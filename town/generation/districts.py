"""The districts of a new town, and the names, places and news that they are drawn from."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Annotated, Any, NamedTuple

from town.scenario.document import read_stock
from town.scenario.fields import WITH_COMMAS, Name, Strict

DISTRICT = 60  # residents, at most
MOST_IN_WORDS = 100  # residents in a town whose routines are written as sentences
Words = Annotated[list[Name], WITH_COMMAS]
Fields = dict[str, Any]  # of one resident, as a scenario has them


class Amenity(Strict):
    name: str
    hours: str = ""
    shift: str
    jobs: Words
    by_day: str = ""
    by_evening: str = ""
    for_pupils: str = ""


class Ingredients(Strict):
    women: Words
    men: Words
    surnames: Words
    beginnings: Words
    endings: Words
    warmths: Words
    habits: Words
    home_jobs: Words
    places: list[Amenity]
    gatherings: Words
    news: list[tuple[str, Words]]  # a sentence, and what may fill its gap


@cache
def ingredients() -> Ingredients:
    return read_stock("town.yaml", Ingredients)


class Habit(NamedTuple):
    words: str  # such as: reads at {place} from 2 pm to 4 pm
    place: str

    @property
    def text(self) -> str:
        return self.words.format(place=self.place)

    @property
    def data(self) -> Fields:
        doing, _, hours = self.words.partition(" from ")
        start, _, end = hours.partition(" to ")
        return {"from": start, "to": end, "place": self.place, "doing": doing.format(place=self.place)}


@dataclass
class District:
    name: str
    amenities: list[Amenity]
    residents: list[Fields]

    as_data: bool = False  # its routines need no reading, which would take long in a large town

    def routine(
        self, dice: random.Random, occupied: Sequence[Habit] = (), evening: bool = True
    ) -> str | list[Fields]:
        """`occupied` is how the day is spent, if not in outings."""
        by_day, by_evening = (
            [Habit(getattr(each, when), each.name) for each in self.amenities if getattr(each, when)]
            for when in ("by_day", "by_evening")
        )
        wakes = "6" if any(" 7 am" in each.words for each in occupied) else dice.choice(("6:30", "7", "7"))
        habits = [*(occupied or [dice.choice(by_day)]), *([dice.choice(by_evening)] if evening else [])]
        sleeps = dice.choice(("10", "10:30", "11"))
        if self.as_data:
            return [
                {"from": f"{sleeps} pm", "to": f"{wakes} am", "doing": "sleeping"},
                *(each.data for each in habits),
            ]
        return ", ".join((f"Up at {wakes}", *(each.text for each in habits), f"asleep by {sleeps}."))


def districts(sizes: list[int], dice: random.Random) -> list[District]:
    """Districts for that many residents each, with nobody in them yet. A larger one has more places."""
    names = ["".join(pair) for pair in product(ingredients().beginnings, ingredients().endings)]
    town = []
    for name, size in zip(dice.sample(names, len(sizes)), sizes, strict=True):
        places = ingredients().places[: 3 + size // 5]
        named = [each.model_copy(update={"name": each.name.format(district=name)}) for each in places]
        town.append(District(name, named, [], sum(sizes) > MOST_IN_WORDS))
    return town


class Namer:
    """No two full names are the same, and first names come round again only once all have been used."""

    def __init__(self, dice: random.Random) -> None:
        self._dice, self._taken = dice, set[str]()
        self._women, self._men, self._surnames = (
            self._dealt(each) for each in (ingredients().women, ingredients().men, ingredients().surnames)
        )

    def surname(self) -> str:
        return next(self._surnames)

    def name(self, surname: str | None = None, woman: bool | None = None) -> str:
        """It keeps to the surname while that has first names left."""
        firsts = self._women if (self._dice.random() < 0.5 if woman is None else woman) else self._men
        for _ in range(len(ingredients().men)):
            if (name := f"{next(firsts)} {surname or self.surname()}") not in self._taken:
                self._taken.add(name)
                return name
        return self.name()

    def _dealt(self, words: list[str]) -> Iterator[str]:
        while True:
            yield from self._dice.sample(words, len(words))
