"""For a topic: who knew it, when, from whom and in what words."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

import numpy as np

from agents.language.grammar import in_first_person
from agents.language.quoting import as_heard, spoken
from memory.embedder import Vectors
from memory.keywords import stems
from town.analysis.stance import AFFIRMS, Statement, Verdicts, stances
from town.analysis.tables import Row
from town.analysis.topic import Topic
from town.inference.embeddings import Embeddings
from town.runfile.file import RunFile

# How someone came by a topic.
FIRST_HAND, TOLD, MENTIONED, INVENTED = "first hand", "told", "mentioned", "invented"
SUGGESTED = 3  # memories, for a topic that matches none
RIVAL = 0.85  # of the best origin's fit, for another to count as the same topic

# A resident's own thoughts are no source.
_MEMORIES = """SELECT m.id, resident, time, kind, text, iif(kind = 'speech', min(source), NULL)
    FROM memory_records m LEFT JOIN memory_links ON memory = m.id
    WHERE kind IN ('seed', 'whisper', 'speech', 'observation') GROUP BY m.id ORDER BY m.id"""
_READ = """SELECT e.time, e.resident, author, text, kind FROM engagements e JOIN messages m ON m.id = message
    WHERE e.act = 'read'"""


@dataclass(frozen=True)
class Link:
    time: str
    resident: str
    teller: str | None
    how: str
    words: str
    stance: str  # empty until it is asked for
    likeness: float | None  # of the words to those that they began as
    memory: int | None
    parent: int | None  # the teller's memory
    first: bool  # that the resident knew of it
    via: str | None = None  # talk, message, post or announcement


@dataclass(frozen=True)
class _Held:
    id: int
    resident: str
    time: str
    kind: str
    text: str
    source: int | None
    speaker: str | None  # if it was heard in the run
    via: str | None

    @property
    def statement(self) -> Statement:
        return (
            Statement(spoken(self.text), self.speaker)
            if self.speaker
            else Statement(self.text, self.resident)
        )


class Tracer:
    """Reads a run's memories once, for any number of topics."""

    def __init__(self, run: RunFile, vectors: Embeddings, places: list[str], judge: Verdicts) -> None:
        self._run, self._vectors, self._judge = run, vectors, judge
        self._cast = {name for (name,) in run.db.execute("SELECT name FROM residents")}
        self._names = [{stem for each in stems(names) for stem in each} for names in ([*self._cast], places)]
        lines = run.db.execute("SELECT time, resident, listeners, text FROM lines")
        heard = (
            (time, listener, speaker, text, "talk")
            for time, speaker, listeners, text in lines
            for listener in json.loads(listeners)
        )
        speakers = {
            (time, listener, as_heard(speaker, text, foreign)): (speaker, via)
            for time, listener, speaker, text, via in (*heard, *run.db.execute(_READ))
            for foreign in (False, True)
        }
        overheard = {(time, text) for time, _, text in speakers}
        self._held: dict[int, _Held] = {}
        for number, name, time, kind, text, source in run.db.execute(_MEMORIES):
            teller = self._held[source].resident if source in self._held else name  # as of a broadcast
            other = (
                (None, None)
                if teller == name
                else (teller, "announcement" if (time, text) not in overheard else "talk")
            )
            speaker, via = speakers.get((time, name, text), other)
            if speaker or source is None:  # the rest are a speaker's notes of having told someone
                self._held[number] = _Held(number, name, time, kind, text, source, speaker, via)
        self._by_text, self._told_from = defaultdict(list), defaultdict(list)
        for held in self._held.values():
            self._by_text[held.text].append(held)
            self._told_from[held.source].append(held.id)
        # What someone says or knows at first hand may be about them without naming them.
        owners = {held.text: held.speaker or held.resident for held in self._held.values()}
        self._texts = list(owners)
        self._stems = [
            set(each) for each in stems([f"{owners[text]} {spoken(text)}" for text in self._texts])
        ]
        self._matrix = vectors(self._texts)

    def trace(self, topic: str) -> Row:
        links = self.with_stances(topic, self.links(topic))
        firsts = [link for link in links if link.first and link.resident in self._cast]
        return {
            "topic": topic,
            "residents": len(self._cast),
            "links": [asdict(link) for link in links],
            "curve": [{"time": link.time, "knowers": count} for count, link in enumerate(firsts, 1)],
            "inventions": [asdict(link) for link in links if link.how == INVENTED],
            "secrets": self._fates({link.memory for link in links}),
            "nearest": [] if links else self._nearest(topic),
        }

    def is_about(self, topic: str, text: str) -> bool:
        wanted = Topic(topic, self._names[0], self._names[1], strict=False)
        return bool(wanted.fits(stems([text]), self._likeness(topic, self._vectors([text]))))

    def _fates(self, memories: set[int | None]) -> list[Row]:
        """What became of those of the memories that their owners held as secrets."""
        columns = ("time", "resident", "memory", "fate", "other")
        rows = self._run.db.execute(f"SELECT {', '.join(columns)} FROM secrets ORDER BY id")
        return [dict(zip(columns, row, strict=True)) for row in rows if row[2] in memories]

    def _likeness(self, text: str, others: Vectors) -> Vectors:
        return self._vectors.calibration.similarity(others @ self._vectors([text])[0])

    def _nearest(self, topic: str) -> list[str]:
        """Of the memories that news began as."""
        began = {held.text for held in self._held.values() if not held.speaker and held.kind != "observation"}
        if not began:
            return []
        order = np.argsort(-self._likeness(topic, self._matrix), kind="stable")
        return [self._texts[row] for row in order if self._texts[row] in began][:SUGGESTED]

    def links(self, text: str, *, strict: bool = False, owner: str | None = None) -> list[Link]:
        """A recorded link is followed whatever its words. Speech with none is matched by what it says.

        A `strict` trace matches closely, and gives only the inventions. `owner` is the "I" of the text.
        The judge reads only the lines that may be inventions.
        """
        if not self._held:
            return []
        topic = Topic(text, self._names[0], self._names[1], strict)
        rows = topic.fits(self._stems, self._likeness(text, self._matrix))
        fits = {self._texts[row]: fit for row, fit in rows.items()}
        whole = {self._texts[row] for row in rows if topic.shares(self._stems[row]) == 1}
        origins = self._origins(fits, set() if strict else whole)
        concerned, unsourced = self._concerned(fits, origins), list[Statement]()

        def noted(statement: Statement) -> bool:
            unsourced.append(statement)
            return False

        # With no inventions the fewest people know, so this finds every line that may be one.
        links = self._followed(concerned, fits, origins, strict, noted)
        found = stances(
            Statement(in_first_person(text), owner).narrated if owner else text, unsourced, self._judge
        )
        if AFFIRMS in found.values():
            return self._followed(concerned, fits, origins, strict, lambda each: found[each] == AFFIRMS)
        return links

    def with_stances(self, topic: str, links: list[Link]) -> list[Link]:
        """A telling was checked to carry a memory, so it has that memory's stance and is not judged."""
        unread = {
            link: Statement(
                link.words if link.teller else in_first_person(link.words), link.teller or link.resident
            )
            for link in links
            if link.how in (FIRST_HAND, MENTIONED)
        }
        found, by_memory, read = stances(topic, unread.values(), self._judge), dict[int | None, str](), []
        for link in links:
            stance = found[unread[link]] if link in unread else link.stance or by_memory[link.parent]
            by_memory[link.memory] = stance
            read.append(replace(link, stance=stance))
        return read

    def _followed(
        self,
        concerned: list[_Held],
        fits: dict[str, float],
        origins: set[int],
        strict: bool,
        claims: Callable[[Statement], bool],
    ) -> list[Link]:
        """`claims` says whether a line by someone whom the topic has not reached states it."""
        links: list[Link] = []
        began: dict[int, str] = {}  # for each memory in the trace, the text that its chain began with
        known: defaultdict[str, list[int | None]] = defaultdict(list)

        def add(held: _Held, resident: str, how: str, memory: int | None, parent: int | None) -> None:
            if strict and how != INVENTED:  # only those are wanted
                known[resident].append(memory)
                began[memory or 0] = ""
                return
            words, root = held.statement.words, began[parent] if parent else None
            likeness = round(float(self._likeness(root, self._vectors([words]))[0]), 3) if root else None
            teller = held.speaker if how in (TOLD, MENTIONED) else None
            stance, first = AFFIRMS if how == INVENTED else "", not known[resident]
            links.append(
                Link(
                    held.time,
                    resident,
                    teller,
                    how,
                    words,
                    stance,
                    likeness,
                    memory,
                    parent,
                    first,
                    teller and held.via,
                )
            )
            known[resident].append(memory)
            if memory:
                began[memory] = root or words

        for held in concerned:
            if held.id in origins and (held.kind != "observation" or not known[held.resident]):
                add(held, held.resident, FIRST_HAND, held.id, None)
            elif held.speaker and held.source in began:
                add(held, held.resident, TOLD, held.id, held.source)
            elif held.speaker and held.text in fits:
                unsourced = held.source is None and not known[held.speaker] and held.speaker in self._cast
                if unsourced and claims(held.statement):
                    add(held, held.speaker, INVENTED, None, None)
                if known[held.speaker] or held.speaker not in self._cast:
                    add(held, held.resident, MENTIONED, held.id, next(iter(known[held.speaker]), None))
        return links

    def _concerned(self, fits: dict[str, float], origins: set[int]) -> list[_Held]:
        """In order: the memories that fit, their origins, and all that were told from any of those."""
        found = [*origins, *(held.id for text in fits for held in self._by_text[text])]
        seen = set(found)
        while found:
            told = set(self._told_from.get(found.pop(), ())) - seen
            seen |= told
            found += told
        return [self._held[number] for number in sorted(seen)]

    def _origins(self, fits: dict[str, float], whole: set[str]) -> set[int]:
        """The memories that nobody was told, and that fit the topic as they are or as they were retold.

        Texts in `whole` have every word of the topic, so no better match rules them out.
        """
        best: defaultdict[int, float] = defaultdict(float)
        for held in (held for text in fits for held in self._by_text[text]):
            root = held
            while root.source in self._held and root.source < root.id:
                root = self._held[root.source]
            if not root.speaker:
                best[root.id] = max(best[root.id], fits[held.text])
        enough = RIVAL * max(best.values(), default=0)
        return {origin for origin, fit in best.items() if fit >= enough or self._held[origin].text in whole}
