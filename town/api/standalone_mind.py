"""`town.Mind`: one resident's mind, with no town and no run file around it."""

import weakref
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import count
from typing import Any, Self, TypeVar

from pydantic import Field

from agents.cognition.importance import Importance
from agents.cognition.reflection import Reflection
from agents.core.clock import moment
from agents.core.intentions import Thought
from agents.core.marks import Marked
from agents.core.persona import Persona
from agents.core.places import Place
from agents.faculties import FACULTIES
from agents.interview.live_knowledge import knowledge_of
from agents.language.grammar import in_first_person
from agents.language.marks import Marks
from agents.mind import News, mind
from agents.mind.faculty import equip
from agents.mind.plugins import PartFailed
from agents.mind.similarity import Similarity
from agents.models.judge import SURVEY_JUDGE, LocalJudge
from agents.prompts.book import PromptBook
from memory.calibration import calibrate
from memory.records import Kind, Memory
from memory.scoring import Weights
from memory.stream import Stream
from town.analysis.interviews import put
from town.analysis.tables import Row
from town.errors import BadInput, as_bad_input, in_python_terms, reported_at
from town.inference.asking import Asker
from town.inference.budget import Budget
from town.inference.cache import Cache
from town.inference.embeddings import Embeddings
from town.inference.options import ModelOptions
from town.inference.prompt_budget import with_prompt_budget
from town.inference.spending import BudgetedEmbedder
from town.scenario.arguments import Time, time_option, whole_seed, words_of
from town.scenario.document import Given
from town.scenario.fields import Strict
from town.scenario.plugins import Plugins, check_objects, object_rows
from town.scenario.questionnaire import Item
from town.scenario.schema import ResidentSpec
from town.scenario.wordings import ShortOverride, all_overridden
from town.world.atlas import Atlas
from town.world.gazetteer import Gazetteer

T = TypeVar("T")


class _Wordings(Strict):
    prompts: dict[str, ShortOverride] = Field(default_factory=dict)


class StandaloneMind:
    """It remembers, recalls, reflects and answers as it would in a town. Its clock stands at `now`.

    `people` are the names that it should take for people's. `parts` are by role, and `options` are the
    command's model options. Models are loaded when first needed, and unloaded by `close`.
    """

    @in_python_terms
    def __init__(
        self,
        name: str,
        *,
        age: int | None = None,
        traits: str = "",
        about: str = "",
        memories: Sequence[str] = (),
        people: Sequence[str] = (),
        language: str = "",
        prompts: Mapping[str, object] | None = None,
        now: Time = "2026-01-05 09:00",
        seed: int = 1,
        parts: Mapping[str, object] | None = None,
        **options: Any,
    ) -> None:
        if isinstance(memories, str) or isinstance(people, str):
            raise BadInput("`memories` and `people` are lists.")
        given = Given({"name": name, "age": age, "traits": traits, "about": about}, "mind")
        who = given.checked(ResidentSpec)
        check_objects(objects := parts or {})
        for role in sorted(objects.keys() & {"planner", "method"}):
            raise BadInput(f"parts: a mind with no town makes no plans, so try a {role} with town.run.")
        seed, wordings = whole_seed(seed), Given({"prompts": prompts}, "mind").checked(_Wordings).prompts
        with reported_at("prompts"):
            overrides = all_overridden(wordings)
        plugins = Plugins(object_rows(who.name, objects), {who.name: objects})
        models, start = ModelOptions.of(options), time_option("now", now)
        segment, embedder = models.first_segment(start, seed)
        self._model, self._judge = models.language_model(segment), LocalJudge(SURVEY_JUDGE)
        self._segment, self._control = segment, models.control()
        self._budget = Budget(self._control.caps)
        self._embedder = BudgetedEmbedder(models.embedder(*embedder, segment.tuning), self._budget)
        for model in (self._embedder, self._model):
            weakref.finalize(self, model.close)
        self._embed = Embeddings(Cache(self._embedder.embed), calibrate(self._embedder))
        persona = Persona(who.name, who.age, who.traits, who.about, "", "")
        self._mind = mind.Mind(
            PromptBook(persona, overrides, language, segment.tuning.allowances),
            seed,
            Stream(self._embed, Weights(), plugins.scorer(who.name)),
            Similarity(self._embed, self._embed.calibration),
            Marks(lambda passages: [Marked()] * len(passages)),  # with no town, it has no times to keep
            _Acquaintance(Gazetteer(Atlas(0, 0, (), (), {}), [who.name, *map(words_of, people)], [])),
            _NoRecord(),
            start,
            plugins=plugins.parts(who.name),
        )
        equip(self._mind, FACULTIES, {})
        for text in memories:
            self._learn(text, "seed")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for model in (self._embedder, self._model, self._judge):
            model.close()

    @property
    def now(self) -> datetime:
        return moment(self._mind.now)

    @property
    def memories(self) -> list[Memory]:
        return list(self._mind.stream)

    @in_python_terms
    def remember(self, text: str) -> Memory:
        """Something new, in the first person. It is taken as a whisper, and can be reflected on."""
        return self._learn(text, "whisper")

    @in_python_terms
    def recall(self, query: str, count: int = 5) -> list[Memory]:
        """By recency, importance and relevance, or by its scorer."""
        self._think(self._rated())
        with as_bad_input(PartFailed):
            return self._mind.recall("asked", words_of(query), max(count, 1))[: max(count, 0)]

    @in_python_terms
    def reflect(self) -> list[Memory]:
        """The insights that it draws from what it has learned since the last time."""
        self._think(self._rated())
        before = len(self._mind.stream)
        self._think(self._mind[Reflection].reflect(self._mind.now + 1))
        self._mind.now += 1  # so that what has been reflected on is past
        return self.memories[before:]

    @in_python_terms
    def ask(self, question: str, choices: Sequence[str] = (), scale: Sequence[str] = ()) -> Row:
        """An answer with the memories that it cites, as from `Run.interview`. It does not remember this."""
        own = self._mind
        item = Given({"ask": question, "choices": choices, "scale": scale}, "question").checked(Item)
        served = self._asker.routes.main.served  # first, since it settles the book's detail
        return self._think(put(knowledge_of(own, served=served), item, None))

    @cached_property
    def _asker(self) -> Asker:
        """The prompt budget waits for the first thought, since only the model knows how much it reads."""
        segment = with_prompt_budget(self._segment, self._model)
        self._mind.book = replace(self._mind.book, detail=segment.tuning.allowances)
        return Asker(self._model, segment, self._control, self._judge, self._budget)

    def _learn(self, text: str, kind: Kind) -> Memory:
        memory = self._mind.remember(words_of(text), kind)
        self._mind[News].keep(memory, in_first_person(memory.text))
        return memory

    def _rated(self) -> Thought[None]:
        while self._mind[Importance].unrated:
            yield from self._mind[Importance].rate()

    def _think(self, thought: Thought[T]) -> T:
        with as_bad_input(PartFailed):
            return self._asker.think([thought])[0]


@dataclass(frozen=True)
class _Acquaintance:
    """A directory with people and no places."""

    gazetteer: Gazetteer

    def places_in(self, text: str) -> list[Place]:
        return []

    def place_called(self, words: str) -> tuple[Place | None, bool]:
        return None, False

    def place_at(self, address: str) -> Place:
        raise KeyError(address)

    def people_in(self, text: str) -> list[str]:
        return self.gazetteer.people_in(text)

    def walk(self, origin: str, destination: str) -> int:
        return 0


class _NoRecord:
    """A journal that only numbers memories."""

    def __init__(self) -> None:
        self.new_memory_id = count(1).__next__

    def _ignore(self, *_: object, **__: object) -> None:
        pass

    remembered = rated = recalled = planned = decided = newsworthy = learned = viewed = _ignore
    believed = undertook = resolved = kept_private = tied = guarded = intended = settled = _ignore
    needed = felt = strove = forgot = _ignore

    def noted(self, note: object) -> int:
        return 0
