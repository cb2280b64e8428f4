"""Finds the places and people that a piece of text names."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar
from unicodedata import normalize

from agents.core.persona import first_name
from agents.core.places import Place
from agents.core.text import tokens
from town.world.access import bathrooms
from town.world.atlas import Atlas, Room
from town.world.state import World

T = TypeVar("T")
A_WORD = 4  # letters, from which a word is taken to be no article or preposition
A_HOME = ("home", "house", "place", "their")  # words that may stand with a name for where they live


class Gazetteer:
    def __init__(self, atlas: Atlas, cast: Sequence[str], public: Sequence[Room]) -> None:
        self._atlas = atlas
        # "the library" or "the pub" will do where only one public place answers to it.
        # "The bathroom" is whichever is at hand, and never the one in the cafe.
        restrooms = bathrooms(atlas)
        public = [room for room in public if room.address not in restrooms]
        short = [(word, room) for room in public for word in dict.fromkeys(self._short_names(room))]
        claims = Counter(word for word, _ in {(word, room.building) for word, room in short})
        self._short = {word: room for word, room in reversed(short) if claims[word] == 1}
        self._places: dict[tuple[str, ...], Room] = {
            ("the", word): room for word, room in self._short.items()
        }
        named = {(word, room.building): room for room in reversed(public) for word in _stems(room.building)}
        counts = Counter(word for word, _ in named)
        self._parts = {
            word: room for (word, _), room in named.items() if counts[word] == 1 and word[A_WORD - 1 :]
        }
        for name, rooms in atlas.buildings.items():
            stems = _stems(name)
            self._places[stems[1:] if stems[0] == "the" and len(stems) > 1 else stems] = rooms[0]
        firsts = Counter(first_name(name) for name in cast)
        self._people = {_words(first_name(name)): name for name in cast if firsts[first_name(name)] == 1}
        self._people |= {_words(name): name for name in cast}
        self._longest = max(map(len, (*self._places, *self._people)))
        self._first_words = {name[0] for name in (*self._places, *self._people)}
        self._first_words |= {_stems(name)[0] for name in {room.name for room in atlas.rooms}}

    def introduce(self, visitor: str) -> None:
        for form in (_words(visitor), _words(first_name(visitor))):
            self._people.setdefault(form, visitor)
            self._longest = max(self._longest, len(form))
            self._first_words.add(form[0])

    def rooms_in(self, text: str) -> list[Room]:
        """For each building named, the room that is also named, or else its main one."""
        stems = _stems(text)
        found: dict[str, Room] = {}
        for room in self._matches(stems, self._places):
            named = {_stems(other.name): other for other in self._atlas.buildings[room.building]}
            own = _stems(room.building)
            others = (
                other for other in self._matches(stems, named) if not set(_stems(other.name)) <= set(own)
            )
            found.setdefault(room.building, next(others, room))
        return list(found.values())

    def room_called(self, words: str) -> tuple[Room | None, bool]:
        """Where words are known to name a place, part of its name will do. Other words make it a guess."""
        stems = _stems(words)
        loose = (
            names[word] for names in (self._short, self._parts) for word in reversed(stems) if word in names
        )
        if rooms := self.rooms_in(words):
            return rooms[0], True
        room = next(loose, None)
        own = _stems(room.address) if room else ()
        return room, all(word in own or len(word) < A_WORD for word in stems)

    def people_in(self, text: str) -> list[str]:
        """Capitals matter here, so that "will" is not Will."""
        return list(dict.fromkeys(self._matches(_words(text), self._people)))

    def _matches(self, words: tuple[str, ...], names: Mapping[tuple[str, ...], T]) -> Iterator[T]:
        """Left to right, the longest name first."""
        past = 0  # the end of the last name found
        for at, word in enumerate(words):
            if word in self._first_words and at >= past:
                length = next((n for n in range(self._longest, 0, -1) if words[at : at + n] in names), 0)
                if length:
                    yield names[words[at : at + length]]
                    past = at + length

    @staticmethod
    def _short_names(room: Room) -> Iterator[str]:
        yield _stems(room.building)[-1]
        if len(name := _stems(room.name)) == 1:
            yield name[0]


def _words(text: str) -> tuple[str, ...]:
    return tuple(tokens(text)) or (text,)


def _stems(text: str) -> tuple[str, ...]:
    """Words without case, accents, possessives or plurals, which people and models spell loosely."""
    plain = re.sub(r"['’]s\b", "", normalize("NFKD", text.casefold()).replace("&", " and "))
    plain = re.sub("[\u0300-\u036f]", "", plain)
    return tuple(word.removesuffix("s") for word in _words(plain))


@dataclass(frozen=True)
class TownDirectory:
    """What the engine works out for one resident: what a name refers to, and how long a walk takes."""

    world: World
    gazetteer: Gazetteer
    resident: str

    def places_in(self, text: str) -> list[Place]:
        rooms = self.gazetteer.rooms_in(text)
        return [self.world.access.place(room, self.resident, seen=False) for room in rooms]

    def place_called(self, words: str) -> tuple[Place | None, bool]:
        """Words that name only a person, such as "at Jo's", mean their home."""
        homes = [
            self.world.access.homes[each] for each in self.people_in(words) if each in self.world.access.homes
        ]
        room, exact = self.gazetteer.room_called(words)
        if homes and not self.gazetteer.rooms_in(words) and (not room or room.building in homes):
            own = _stems(" ".join((*self.people_in(words), homes[0], *A_HOME)))
            room = self.world.atlas.rooms_of(homes[0])[0]
            exact = all(word in own or len(word) < A_WORD for word in _stems(words))
        return self.place_at(room.address) if room else None, exact

    def place_at(self, address: str) -> Place:
        return self.world.access.place(self.world.atlas.by_address[address], self.resident, seen=False)

    def people_in(self, text: str) -> list[str]:
        return self.gazetteer.people_in(text)

    def walk(self, origin: str, destination: str) -> int:
        return self.world.walk(origin, destination)
