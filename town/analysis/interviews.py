"""Puts questions to residents as they were at a moment of a run."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from agents.core.clock import iso
from agents.core.intentions import Thought
from agents.interview import answering as interview
from agents.interview import passages
from agents.interview.belief import Testimony, belief
from agents.interview.putting import answer_to
from agents.interview.retrieval import Knowledge
from agents.mind.similarity import Similarity
from agents.prompts import daily as prompts
from memory.scoring import Weights
from town.analysis.memories import Memories
from town.analysis.stance import AFFIRMS, DENIES
from town.analysis.tables import Row
from town.analysis.trace import Link
from town.inference.asking import Asker, ResidentThought
from town.inference.embeddings import Embeddings
from town.runfile.file import RunFile
from town.runfile.head import Heads
from town.scenario.fields import LONGEST_TEXT
from town.scenario.questionnaire import Item, totals
from town.scenario.setting import Setting
from town.world.gazetteer import Gazetteer, TownDirectory
from town.world.state import World


def put(knowledge: Knowledge, item: Item, after: Row | None) -> Thought[Row]:
    """`after` is the last answer, for a question that follows it up."""
    asked = interview.followed_up(knowledge, item.ask, " ".join(after["evidence"])) if after else item.ask
    return _row(knowledge, item, (yield from answer_to(knowledge, asked, item.choices, item.scale)))


def with_totals(items: Sequence[Item], rows: list[Row]) -> list[Row]:
    """Adds a row for each total of each resident who has answered `items`."""
    by_resident = defaultdict(list)
    for row in rows:
        by_resident[row["resident"]].append(row)
    blank: Row = {"question": "", "answer": "", "memories": [], "evidence": []}
    return rows + [
        own[0] | blank | {"id": name, "knows": value is not None, "value": value}
        for own in by_resident.values()
        for name, value in totals(items, {each["id"]: each["value"] for each in own}).items()
    ]


def _row(knowledge: Knowledge, item: Item, answer: interview.Answer) -> Row:
    return {
        "resident": knowledge.book.persona.name,
        "time": iso(knowledge.now),
        "id": item.id,
        "question": item.ask,
        "answer": answer.text,
        "knows": answer.knows,
        "value": item.value_of(answer.text) if answer.knows and item.scale else None,
        "memories": [each.memory for each in answer.cites if each.memory],
        "evidence": [each.own for each in answer.cites],
    }


class Interviews:
    def __init__(self, run: RunFile, setting: Setting, vectors: Embeddings, now: int, asker: Asker) -> None:
        """`asker` is the one that will answer."""
        self._routes, self._detail = asker.routes, asker.detail
        self._run, self._vectors, self._now, self._setting = run, vectors, now, setting
        self._residents = {each.name: each for each in setting.scenario.residents}
        self._world = World(setting.atlas, setting.access, setting.scenario.sight)
        self._gazetteer = Gazetteer(setting.atlas, setting.cast, self._world.public)
        for (visitor,) in run.db.execute("SELECT DISTINCT target FROM inputs WHERE kind = 'enter'"):
            self._gazetteer.introduce(visitor)
        self.knowledge = cache(self._know)

    def put(self, name: str, item: Item, after: Row | None = None) -> ResidentThought[Row]:
        return ResidentThought(name, put(self.knowledge(name), item, after))

    def poll(self, name: str, claim: str, links: Sequence[Link]) -> ResidentThought[Row]:
        """`links` are how the claim has spread so far."""
        return ResidentThought(name, self._poll(name, claim, links))

    def _poll(self, name: str, claim: str, links: Sequence[Link]) -> Thought[Row]:
        knowledge = self.knowledge(name)
        accounts = [
            Testimony(link.words, link.teller, link.stance == AFFIRMS, link.memory)
            for link in links
            if link.resident == name
            and link.stance in (AFFIRMS, DENIES)
            and self._setting.mind_settings.memory
        ]
        question = knowledge.book.phrase(prompts.BELIEF, claim=claim)
        answer = yield from belief(knowledge, claim, accounts)
        return _row(knowledge, Item(ask=question[:LONGEST_TEXT]), answer)

    def _know(self, name: str) -> Knowledge:
        who, heads = self._residents[name], Heads(self._run, self._now)
        book = self._setting.prompt_book(self._setting.resident_at(who, self._now + 1), self._detail)
        held = Memories(self._run, name, self._now, self._vectors, Weights(), forgotten=False)
        news = dict(self._run.db.execute("SELECT memory, text FROM news WHERE resident = ?", (name,)))
        able = self._setting.mind_settings
        # Without planning, these are only what they have done, which takes memory to know.
        blocks = [
            block
            for block in heads.plan(name, "day")
            if able.planning or (able.memory and block.start <= self._now)
        ]
        known = [
            *(
                each
                for memory in held.records
                if able.memory
                for each in passages.of_memory(name, memory, news.get(memory.id), self._now)
            ),
            *passages.of_persona(book.persona),
            *passages.of_plan(name, blocks, self._now),
        ]

        def search(query: str) -> Sequence[int]:
            return [row["id"] for row in held.search(query)]

        similarity = Similarity(self._vectors, self._vectors.calibration)
        directory = TownDirectory(self._world, self._gazetteer, name)
        served = self._routes.spec_for(name).served
        return Knowledge(book, self._now, known, search, similarity, directory, served)
