"""What a resident knows that may bear on what they do, and what of it is still to be interpreted."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from agents.core.intentions import Thought
from agents.core.percepts import Claim, Forgotten, Mention, NewLife, Percept
from agents.core.persona import first_name, short_name
from agents.core.places import familiar
from agents.core.text import clip
from agents.language.grammar import i_as_name, name_as_i, without_names, you_as_i
from agents.language.quoting import spoken
from agents.mind.faculty import Faculty
from agents.mind.judging import odds
from agents.prompts.book import PromptBook
from agents.prompts.hypotheses import IS_A_SECRET

SEARCHED = 6  # claims that are recalled, of which the nearest in meaning are kept
MOST_TIED = 5  # pieces of evidence that are weighed together
SECRET = 4.0  # the judge's log odds that something is a secret, from which it is one
LONGEST = 600  # characters of one, for the judge


@dataclass(frozen=True)
class Note:
    """A claim, or a sentence of the persona."""

    own: str  # as the resident would say it
    narrated: str  # in the third person
    memory: int | None = None
    teller: str | None = None
    buildings: frozenset[str] = frozenset()  # that it names
    fit: float = field(default=0.0, compare=False)  # its cosine similarity to the cue that it was found by


@dataclass
class Claims(Faculty):
    name = "claims"
    known: dict[int, Claim] = field(default_factory=dict)  # by memory
    people: list[str] = field(default_factory=list)  # whose mentions are followed. Not all are residents.
    unread: list[Claim | Mention] = field(default_factory=list)
    read_by: int = 0  # how many faculties have interpreted the first of those
    earlier: list[Claim] = field(default_factory=list)  # from before an upgrade, and still to be added
    knows_self: bool = False  # the persona has been searched for secrets and people
    unspoken: dict[int, str] = field(default_factory=dict)  # its secret statements, by the memory of each
    spent: set[int] = field(default_factory=set)  # memories whose intentions have ended
    to_say: set[int] = field(
        default_factory=set
    )  # memories that call for words, and are no way to spend a day

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Claim):
            self.add(percept)
        elif isinstance(percept, Forgotten):
            self.known = {n: each for n, each in self.known.items() if n not in percept.memories}
            vars(self).pop("_notes", None)
        elif isinstance(percept, NewLife):
            vars(self).pop("_statements", None)
            self.knows_self = False

    def relies_on(self) -> Iterable[int | None]:
        claims = (each if isinstance(each, Claim) else each.claim for each in self.unread)
        return (each.memory.id for each in claims if each)

    def add(self, claim: Claim) -> None:
        if not (self.mind.settings.memory and claim.text.strip()):
            return
        note = self.note(claim)
        named = [*self.mind.others_in(claim.text), *([claim.teller] if claim.teller else [])]
        for other in named:
            self.meet(other)
        named += [other for other in self._outsiders if self.names(note.narrated, other)]
        self.known[claim.memory.id] = claim
        self.unread += [claim, *(Mention(other, note.narrated, claim) for other in dict.fromkeys(named))]

    def keep(self, claim: Claim) -> None:
        """For a conclusion that has had its effect, and is not to be interpreted."""
        self.known[claim.memory.id] = claim

    def note_intention(self, memory: int, *, ended: bool) -> None:
        """To ask or tell someone something."""
        (self.spent if ended else self.to_say).add(memory)

    def take_up(self, claim: Claim) -> None:
        """For a mind that is rebuilt from the record, and will go through it when it next looks."""
        self.earlier.append(claim)

    def meet(self, other: str) -> None:
        """From now on, what the resident knows of this person is interpreted, and so is what they knew."""
        if other not in self.people:
            self.people.append(other)
            vars(self).pop("_outsiders", None)
            self.unread += [
                Mention(other, each.narrated, self.known.get(each.memory or 0)) for each in self.about(other)
            ]

    def understand(self) -> Thought[None]:
        """Has every faculty interpret whatever is new."""
        if not self.knows_self:
            self.knows_self = True
            yield from self._find_secrets()
            for other in self.mind.others_in(" ".join(self.mind.book.statements)):
                self.meet(other)
        while self.earlier:
            self.mind.notice(self.earlier.pop(0))
        # A matter stays first in line until all have read it, since a checkpoint may break this off.
        while self.unread:
            matter, turn, faculties = self.unread[0], self.read_by, [*self.mind.faculties.values()]
            for faculty in faculties[turn:]:
                yield from faculty.interpret(matter)
                if not self.unread or self.unread[0] is not matter or self.read_by != turn:
                    break  # they were spoken to meanwhile, and read on for their answer
                self.read_by = turn = turn + 1
            else:
                self.read_by = 0
                del self.unread[0]

    @property
    def public_book(self) -> PromptBook:
        """For words that others will hear."""
        book = self.mind.book
        return replace(book, withheld=tuple(self.unspoken.values())) if self.unspoken else book

    def note(self, claim: Claim) -> Note:
        if (key := (claim.memory.id, claim.text)) not in self._notes:
            named = frozenset(each.building for each in self.mind.directory.places_in(claim.text))
            self._notes[key] = replace(self._worded(claim), buildings=named)
        return self._notes[key]

    def _worded(self, claim: Claim) -> Note:
        """What was said to their face is quoted, since it may be an order or an insult as well as news."""
        if statement := self.unspoken.get(claim.memory.id):
            return Note(claim.text, self._narrated(statement), claim.memory.id)
        me, text = self.mind.persona.first, clip(claim.text, LONGEST)
        if not claim.teller or claim.passed_on:
            own = you_as_i(text) if claim.teller else text
            return Note(
                own, i_as_name(own, me) if " said: " not in own else own, claim.memory.id, claim.teller
            )
        teller, words = familiar(claim.teller, self.mind.directory), clip(spoken(claim.memory.text), LONGEST)
        return Note(you_as_i(text), f'{teller} told {me}: "{words}"', claim.memory.id, claim.teller)

    def every(self) -> list[Note]:
        """The persona first, and then the oldest."""
        return [*self._persona(), *map(self.note, self.known.values())]

    def written(self) -> list[Note]:
        """The sentences of the persona, other than its secrets."""
        book = self.mind.book
        notes = zip(book.statements, self._statements, strict=True)
        return [note for each, note in notes if each in book.written and each not in self.unspoken.values()]

    def about(self, other: str) -> list[Note]:
        first = first_name(other)
        claims = (each for each in self.known.values() if first in each.text or each.teller == other)
        return [
            each for each in (*self._persona(), *map(self.note, claims)) if self.names(each.narrated, other)
        ]

    def last_from(self, teller: str) -> Claim | None:
        return next((each for each in reversed(self.known.values()) if each.teller == teller), None)

    def names(self, text: str, other: str) -> bool:
        """Someone who is no resident is known by their first name."""
        if first_name(other) not in text:
            return False
        if other in self.mind.directory.people_in(other):
            return other in self.mind.directory.people_in(text)
        return bool(re.search(rf"\b{re.escape(short_name(other))}\b", text))

    def bearing_on(
        self, purpose: str, cue: str, count: int, least: float, besides: Collection[int] = ()
    ) -> list[Note]:
        """The most relevant first. Each has a cosine similarity of at least `least` to `cue`."""
        mind, among = self.mind, [each for each in self.known if each not in besides]
        recalled = mind.recall(purpose, cue, SEARCHED, among)
        notes = [*(self.note(self.known[each.id]) for each in recalled), *self._persona()]
        # A shared name outweighs all else for an embedder, so texts are also compared without theirs.
        texts = [each.own for each in notes]
        nameless = mind.similarity.of(without_names(cue), [*map(without_names, texts)])
        fits = ((mind.similarity.of(cue, texts) + nameless) / 2).tolist()
        ranked = sorted(zip(fits, notes, strict=True), key=lambda pair: -pair[0])
        return [replace(note, fit=fit) for fit, note in ranked[:count] if fit >= least]

    def tied_to(self, notes: Collection[Note]) -> list[Note]:
        """The evidence of each insight that is among these, or that rests on one of them."""
        found = {each.memory for each in notes}
        insights = (each.memory for each in self.known.values() if each.memory.kind == "reflection")
        tied = {
            n for each in insights if not found.isdisjoint((each.id, *each.sources)) for n in each.sources
        }
        claims = (self.known[n] for n in sorted(tied) if n in self.known)
        return [self.note(each) for each in claims if each.memory.kind != "reflection"][-MOST_TIED:]

    def nearest(self, text: str, least: float) -> list[Note]:
        """The one thing known that is most like `text`, if any is like enough. This is no recall."""
        notes = self.every()
        best, fit = self.mind.similarity.closest(text, [each.own for each in notes])
        return [notes[best]] if fit >= least else []

    @cached_property
    def _outsiders(self) -> list[str]:
        return [each for each in self.people if each not in self.mind.directory.people_in(each)]

    @cached_property
    def _notes(self) -> dict[tuple[int, str], Note]:
        return {}

    @cached_property
    def _statements(self) -> list[Note]:
        who, statements = self.mind.persona, self.mind.book.statements
        return [Note(name_as_i(each, who.name, who.first), self._narrated(each)) for each in statements]

    def _narrated(self, statement: str) -> str:
        """By itself, "He fears dogs." is about nobody."""
        first = self.mind.persona.first
        return statement if first in statement else f"About {first}: {statement}"

    def _persona(self) -> list[Note]:
        notes = zip(self.mind.book.statements, self._statements, strict=True)
        return [note for statement, note in notes if statement not in self.unspoken.values()]

    def _find_secrets(self) -> Thought[None]:
        """A secret in the persona becomes a memory, and is guarded like any other."""
        mind = self.mind
        for statement, note in zip(mind.book.statements, self._statements, strict=True):
            if (
                statement in mind.book.written
                and statement not in self.unspoken.values()
                and (yield from odds(mind, note.narrated, IS_A_SECRET)) > SECRET
            ):
                memory = mind.remember(note.own, "seed")
                self.unspoken[memory.id] = statement
                self.unread = [
                    each for each in self.unread if isinstance(each, Claim) or each.narrated != note.narrated
                ]
                mind.notice(Claim(memory, note.own))


def told(notes: Collection[Note]) -> str:
    """As one premise, the oldest first."""
    return " ".join(
        each.narrated for each in sorted(notes, key=lambda each: (each.memory or 0, each.narrated))
    )
