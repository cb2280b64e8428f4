"""Exploratory learning, from ExACT (Yu et al., 2025): a search with no tree, learned from trees.

The resident looks into a room, says how promising it is, and opens something there or turns back. Each move
is chosen after all the moves so far. `town.learning.exploratory` makes the examples that teach it.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from agents.core.intentions import Thought
from agents.core.places import building_of
from agents.core.questions import AT_ONCE, Choose
from agents.core.text import series
from agents.core.verbs import Action
from agents.methods.own_task import OwnTask
from agents.prompts import learning as prompts

MOST_ROOMS, MOST_THINGS = 8, 10  # that are named in a prompt: the nearest, and so many in each


class ExploratoryLearning:
    calls = 40

    def pursue(self, task: OwnTask) -> Thought[None]:
        """Whatever is not a search is done a step at a time."""
        while options := [each for each in task.now.options if not task.now.obstacle(each)]:
            if any(each.item for each in options) or not (search := Search.of(task)).left:
                yield from task.do((yield from task.pick(task.now, options)) or options[0])
            else:
                yield from _explore(search)


@dataclass
class Search:
    """The moves of a search in one building, each with the question that it answers."""

    task: OwnTask
    closed: dict[str, list[Action]]  # by the name of the room, what could be opened there at the start
    room: str = ""  # that they are looking into
    opened: list[Action] = field(default_factory=list)
    looks: Counter[str] = field(default_factory=Counter)  # into each room
    moves: list[tuple[Choose, str]] = field(default_factory=list)
    story: str = ""

    @classmethod
    def of(cls, task: OwnTask) -> Self:
        """In the building of the nearest thing that could be opened."""
        now, closed = task.now, dict[str, list[Action]]()
        openings = [each for each in now.workable if each.verb.opens]
        for each in openings:
            if building_of(each.place) == building_of(openings[0].place):
                closed.setdefault(now.outlook.places[each.place].room, []).append(each)
        return cls(task, {room: closed[room][:MOST_THINGS] for room in [*closed][:MOST_ROOMS]})

    @property
    def left(self) -> dict[str, list[Action]]:
        unopened = {room: [a for a in own if a not in self.opened] for room, own in self.closed.items()}
        return {room: own for room, own in unopened.items() if own}

    @property
    def goods(self) -> str:
        return self.task.now.outlook.economy.wares.listed(self.task.now.outlook.errand.wants)

    @property
    def found(self) -> bool:
        return any(each.item for each in self.task.now.options)

    def choices(self) -> dict[str, str | Action | None]:
        """What they may do now, by its words: look into a room, open a thing, or with None turn back."""
        phrase = self.task.phrase
        if not self.room:
            return {phrase(prompts.LOOKS_IN, room=room): room for room in self.left}
        things = {phrase(prompts.OPENS, thing=each.thing): each for each in self.left.get(self.room, ())}
        return things | ({phrase(prompts.TURNS_BACK): None} if {*self.left} - {self.room} else {})

    def question(self, options: tuple[str, ...], verb: str = "") -> Choose:
        place = building_of(next(iter(self.closed.values()))[0].place)
        values = {"place": place, "goods": self.goods, "rooms": series(self.closed), "moves": self.story}
        prompt = self.task.prompt(prompts.EXPLORING, verb=verb and f" {verb}", **values)
        return Choose(prompts.EXPLORING.name, prompt, options, AT_ONCE, temperature=0)

    def weighing(self) -> Choose:
        prospects = tuple(map(self.task.phrase, (prompts.UNLIKELY, prompts.PROMISING)))
        return self.question(prospects, self.task.phrase(prompts.FINDS_IT, goods=self.goods))

    def make(self, move: str | Action | None) -> None:
        """One of `choices`. A search ends at what is found, so whatever is opened is told as empty."""
        words = next(text for text, each in self.choices().items() if each == move)
        asked, seen = self.question(tuple(self.choices())), ""
        if isinstance(move, Action):
            self.opened.append(move)
            seen = self.task.phrase(prompts.NOT_THERE)
        else:
            self.room = move or ""
            self.looks[self.room] += 1
            seen = (
                move and self.task.phrase(prompts.SEES, things=series(str(a.thing) for a in self.left[move]))
            ) or ""
        self.note(asked, words, seen)

    def note(self, asked: Choose, answer: str, seen: str = "") -> None:
        self.moves.append((asked, answer))
        self.story = f"{asked.prompt.lead} {answer}. {seen}".rstrip() + "\n"


def _explore(search: Search) -> Thought[None]:
    """A small model can go to and fro for ever, so whoever comes back to a room must open something there."""
    came_back = False
    while not search.found and (choices := search.choices()):
        offered = tuple(text for text, move in choices.items() if move or not came_back)
        move = choices[(offered[1:] and (yield search.question(offered))) or offered[0]]
        search.make(move)
        came_back = isinstance(move, str) and search.looks[move] > 1
        if isinstance(move, Action):
            yield from search.task.do(move)
        elif move and not came_back:
            asked = search.weighing()
            search.note(asked, verdict := (yield asked) or asked.options[0])
            search.task.note("thought", f"The {move} is {verdict}.")
