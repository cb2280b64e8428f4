"""Exploratory learning's examples: tree searches that found something, flattened into their moves."""

from contextlib import suppress
from dataclasses import dataclass, field

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.methods.exploratory_learning import Search
from agents.methods.own_task import OwnTask
from agents.methods.search import tree_search
from agents.models.training import Example
from agents.prompts import learning as prompts
from town.learning.examples import Lesson

EVALUATIONS, BRANCHING, DEPTH = 20, 5, 2
LONGEST = 35  # moves. A longer search is dropped.
PROMISING = 0.4  # the cosine similarity of what is sought to a thing in the room
OF_PROMISING = 3.0  # the weight of that rarer verdict, or the model learns to call every room unlikely

State = tuple[str, ...]  # nothing at the root, then a room, and then a thing in it


class _Found(Exception):
    """Ends the tree search."""


@dataclass
class TreeSearcher:
    """An errand's method, which really opens what its search comes to. The embedder proposes and values."""

    whole: Lesson = field(default_factory=Lesson)  # with every evaluation and backtrack
    best_path: Lesson = field(default_factory=Lesson)

    def pursue(self, task: OwnTask) -> Thought[None]:
        search = Search.of(task)
        things = [(room, str(each.thing)) for room, own in search.closed.items() for each in own]
        states: list[State] = [*((room,) for room in search.closed), *things]
        fits = dict(zip(states, task.likeness(search.goods, [each[-1] for each in states]), strict=True))

        def propose(state: State, tried: list[State]) -> Thought[State | None]:
            yield from ()
            untried = (each for each in states if each[:-1] == state and each not in tried)
            return max(untried, key=fits.__getitem__, default=None)

        def evaluate(state: State) -> Thought[float]:
            """A room is worth its likeliest thing, and a thing that does not hold it is worth nothing."""
            best = max(fits[each] for each in things if each[0] == state[0])
            if not (opening := _go_to(search, state, best >= PROMISING)):
                return min(1.0, best / PROMISING / 2)
            yield from task.do(opening)
            if search.found:
                raise _Found
            return 0.0

        root: State = ()
        with suppress(_Found):
            yield from tree_search(root, EVALUATIONS, BRANCHING, DEPTH, propose, evaluate)
        if search.found and search.opened and len(search.moves) <= LONGEST:
            _go_to(direct := Search(task, search.closed), (search.room, str(search.opened[-1].thing)), True)
            self.whole.add("searches", *_examples(search))
            self.best_path.add("searches", *_examples(direct))


def _go_to(search: Search, state: State, promising: bool) -> Action | None:
    """The next node may lie in another branch, to which the way leads back. Gives what is opened there."""
    room = state[0]
    if search.room != room:
        if search.room:
            search.make(None)
        search.make(room)
        if search.looks[room] == 1:
            search.note(asked := search.weighing(), asked.options[promising])
    if opening := next((each for each in search.closed[room] if (room, each.thing) == state), None):
        search.make(opening)
    return opening


def _examples(search: Search) -> list[Example]:
    promising = search.task.phrase(prompts.PROMISING)
    return [
        Example(asked.request(0), answer, OF_PROMISING if answer == promising else 1)
        for asked, answer in search.moves
        if asked.options[1:]
    ]
