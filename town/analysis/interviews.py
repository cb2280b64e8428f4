"""Puts questions to residents as they were at a moment of a run."""

from collections.abc import Sequence
from functools import cache

from agents import interview, passages
from agents.clock import iso
from agents.intentions import Thought
from agents.interview import Answer
from agents.persona import Persona
from agents.retrieval import Knowledge
from memory.scoring import Weights
from town.analysis.memories import Memories
from town.analysis.questionnaire import Item
from town.analysis.tables import Row
from town.analysis.vectors import RunVectors
from town.runfile.file import RunFile
from town.runfile.head import Heads
from town.scenario.setting import Setting
from town.world.directory import TownDirectory
from town.world.gazetteer import Gazetteer
from town.world.state import World


class Interviews:
    def __init__(self, run: RunFile, setting: Setting, vectors: RunVectors, now: int) -> None:
        self._run, self._vectors, self._now = run, vectors, now
        self._residents = {each.name: each for each in setting.scenario.residents}
        self._world = World(setting.atlas, setting.access, setting.scenario.sight)
        self._gazetteer = Gazetteer(setting.atlas, setting.cast, self._world.public)
        for (visitor,) in run.db.execute("SELECT DISTINCT target FROM inputs WHERE kind = 'enter'"):
            self._gazetteer.introduce(visitor)
        self.knowledge = cache(self._know)

    def put(self, name: str, item: Item) -> Thought[Row]:
        knowledge, options = self.knowledge(name), item.choices or item.scale
        thought = (
            interview.choose(knowledge, item.ask, options)
            if options
            else interview.answer(knowledge, item.ask)
        )
        answer: Answer = yield from thought
        return {
            **{"resident": name, "time": iso(self._now), "id": item.id, "question": item.ask},
            **{"answer": answer.text, "knows": answer.knows},
            "value": item.scale.index(answer.text) + 1 if answer.knows and item.scale else None,
            "memories": [each.memory for each in answer.cites if each.memory],
            "evidence": [each.own for each in answer.cites],
        }

    def _know(self, name: str) -> Knowledge:
        who, heads = self._residents[name], Heads(self._run)
        heads.now = self._now
        persona = Persona(name, who.age, who.traits, who.about, who.routine, who.home, who.work)
        held = Memories(self._run, name, self._now, self._vectors, Weights())
        news = dict(self._run.db.execute("SELECT memory, text FROM news WHERE resident = ?", (name,)))
        known = [
            *(
                each
                for memory in held.records
                for each in passages.of_memory(name, memory, news.get(memory.id))
            ),
            *passages.of_persona(persona),
            *passages.of_plan(name, heads.plan(name, "day"), self._now),
        ]

        def search(query: str) -> Sequence[int]:
            return [row["id"] for row in held.search(query)]

        return Knowledge(
            persona,
            self._now,
            known,
            search,
            self._vectors,
            TownDirectory(self._world, self._gazetteer, name),
        )
