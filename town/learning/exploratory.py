"""Exploratory learning's examples: tree searches that found something, flattened into their moves."""

from contextlib import suppress
from dataclasses import dataclass, field

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.methods.exploratory_learning import Search
from agents.methods.own_task import OwnTask
from agents.methods.search import tree_search
from agents.models.training import Example
from town.learning.examples import Lesson

EVALUATIONS, BRANCHING, DEPTH = 20, 5, 2
LONGEST = 35  # moves. A longer search is dropped.
PROMISING = 0.4  # the cosine similarity of what is sought to a thing in the room

State = tuple[str, Action | None]  # a room, or "" before any, and what is opened there


class _Found(Exception):
    """Ends the tree search."""


@dataclass
class TreeSearcher:
    """An errand's method, which really opens what its search comes to. The embedder proposes and values."""

    whole: Lesson = field(default_factory=Lesson)  # with every evaluation and backtrack
    best_path: Lesson = field(default_factory=Lesson)

    def pursue(self, task: OwnTask) -> Thought[None]:
        search = Search.of(task)
        things = [(room, each) for room, own in search.closed.items() for each in own]
        fits: dict[State, float] = dict(
            zip(things, task.likeness(search.goods, [str(each.thing) for _, each in things]), strict=True)
        )
        names = dict(zip(search.closed, task.likeness(search.goods, [*search.closed]), strict=True))

        def propose(state: State, tried: list[State]) -> Thought[State | None]:
            yield from ()
            if not state[0]:
                return max(
                    ((r, None) for r in names if (r, None) not in tried),
                    key=lambda s: names[s[0]],
                    default=None,
                )
            return max(
                (s for s in things if s[0] == state[0] and s not in tried), key=fits.__getitem__, default=None
            )

        def evaluate(state: State) -> Thought[float]:
            room, opening = state
            value = max(fit for (where, _), fit in fits.items() if where == room)
            _go_to(search, state, value >= PROMISING)
            if opening:
                yield from task.do(opening)
                if search.found:
                    raise _Found
            return 0.0 if opening else min(1.0, value / PROMISING / 2)

        root: State = "", None
        with suppress(_Found):
            yield from tree_search(root, EVALUATIONS, BRANCHING, DEPTH, propose, evaluate)
        if search.found and search.opened and len(search.moves) <= LONGEST:
            _go_to(direct := Search(task, search.closed), (search.room, search.opened[-1]), True)
            self.whole.add("searches", *_examples(search))
            self.best_path.add("searches", *_examples(direct))


def _go_to(search: Search, state: State, promising: bool) -> None:
    """The next node of a tree search may lie in another branch, to which the way leads back."""
    room, opening = state
    if search.room != room:
        if search.room:
            search.make(None)
        search.make(room)
        if search.looks[room] == 1:
            search.note(asked := search.weighing(), asked.options[promising])
    if opening:
        search.make(opening)


def _examples(search: Search) -> list[Example]:
    return [Example(asked.request(0), answer) for asked, answer in search.moves if asked.options[1:]]
