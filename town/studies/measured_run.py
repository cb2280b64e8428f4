"""A finished run as a measure sees it: its record, and its residents to ask."""

from collections.abc import Callable, Sequence
from functools import cached_property

from agents.core.clock import iso
from agents.core.intentions import Thought
from town.analysis.interviews import Interviews
from town.analysis.questionnaire import Item
from town.analysis.tables import Row
from town.analysis.trace import INVENTED, Link, Tracer
from town.inference.asking import Asker
from town.inference.embeddings import Embeddings
from town.runfile.file import RunFile

# By part of a measure, where "" is its main one. None means that there was nothing to count.
Figures = dict[str, float | None]


class MeasuredRun:
    def __init__(self, file: RunFile, asker: Asker, vectors: Embeddings) -> None:
        self.file, self.asker, self.vectors, self.setting = file, asker, vectors, file.setting()
        self.answers: list[Row] = []  # all that it has been given

    @cached_property
    def tracer(self) -> Tracer:
        return Tracer(self.file, self.vectors, list(self.setting.atlas.buildings))

    def reached(self, topic: str, time: int) -> list[Link]:
        """How it had come to residents by then. Making it up is not knowing it."""
        links, cast = self.tracer.links(topic), set(self.setting.cast)
        return [k for k in links if k.time <= iso(time) and k.how != INVENTED and k.resident in cast]

    def ask(self, time: int, questions: Sequence[tuple[str, Item]]) -> list[Row]:
        """Each comes with whom to ask. A verdict that is added to an answer is kept with it."""
        return self.think(time, lambda interviews: [interviews.put(name, item) for name, item in questions])

    def think(self, time: int, thoughts: Callable[[Interviews], list[Thought[Row]]]) -> list[Row]:
        interviews = Interviews(self.file, self.setting, self.vectors, time, self.asker.served)
        answers = self.asker.think(thoughts(interviews))
        self.answers += answers
        return answers


def share(outcomes: Sequence[object]) -> float | None:
    return sum(map(bool, outcomes)) / len(outcomes) if outcomes else None
