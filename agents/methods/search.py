"""Four ways to search over imagined states. Each grows a tree, and returns the node that it settles on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from typing import Generic, TypeVar

from agents.core.errand import Note
from agents.core.intentions import Thought
from agents.mind.journal import Journal

S = TypeVar("S")
Score = Callable[[list[S]], Thought[list[float]]]  # each from 0 to 1

EXPLORATION = 1.0


@dataclass(eq=False)
class Node(Generic[S]):
    state: S
    parent: "Node[S] | None" = None
    children: "list[Node[S]]" = field(default_factory=list)
    value: float | None = None  # in a tree search, the mean over its visits
    visits: int = 0
    remark: str = ""

    def grow(self, state: S) -> "Node[S]":
        self.children.append(Node(state, self))
        return self.children[-1]

    def lineage(self) -> "Iterator[Node[S]]":
        """From itself up to the root."""
        yield self
        yield from self.parent.lineage() if self.parent else ()


def best_of(start: S, count: int, draw: Callable[[list[S]], Thought[S]], score: Score[S]) -> Thought[Node[S]]:
    """`draw` is given what it has drawn before."""
    root = Node(start)
    for _ in range(count):
        root.grow((yield from draw([node.state for node in root.children])))
    return (yield from _ranked(root.children, score))[0]


def revise(
    start: S,
    rounds: int,
    draft: Callable[[Sequence[Node[S]]], Thought[S]],
    criticise: Callable[[S], Thought[str | None]],
    score: Score[S],
) -> Thought[Node[S]]:
    """`draft` is given the earlier drafts, each with its criticism as its remark. None means no fault.

    A rewrite may be worse, so the best draft is taken, and of equals the last.
    """
    root = Node(start)
    latest = root.grow((yield from draft([])))
    for _ in range(rounds):
        if (fault := (yield from criticise(latest.state))) is None:
            break
        latest.remark = fault
        latest = root.grow((yield from draft(root.children)))
    return (yield from _ranked(root.children[::-1], score))[0] if root.children[1:] else latest


def beam(
    start: S, width: int, extend: Callable[[S], list[S]], score: Score[S], solved: Callable[[S], bool]
) -> Thought[Node[S]]:
    """Breadth first, keeping the best `width` of each level, until one is solved or none can go on."""
    kept = [Node(start)]
    while grown := [node.grow(state) for node in kept if not node.children for state in extend(node.state)]:
        if solution := next((node for node in grown if solved(node.state)), None):
            return solution
        kept = (yield from _ranked(grown, score))[:width] if grown[1:] else grown
    return kept[0]


def tree_search(
    start: S,
    evaluations: int,
    branching: int,
    depth: int,
    propose: Callable[[S, list[S]], Thought[S | None]],
    evaluate: Callable[[S], Thought[float]],
    *,
    open_loop: bool = False,
) -> Thought[Node[S]]:
    """Monte Carlo tree search with PUCT. It returns the root's most visited child, or the root if none.

    `propose` gives a next state other than those already tried, likeliest first, or None if there is none.
    A node gains children as it gains visits, so that a small search pays only for what it evaluates.
    With `open_loop` a state stands for many ways that things may go, so it is evaluated at every visit.
    """
    root = Node(start)
    for _ in range(evaluations):
        node = root
        for _ in range(depth):
            if len(node.children) < min(branching, 1 + sqrt(node.visits)) and (
                state := (yield from propose(node.state, [child.state for child in node.children]))
            ):
                node = node.grow(state)
                break
            if not node.children:
                break
            node = _most_promising(node)
        value = (yield from evaluate(node.state)) if open_loop or node.value is None else node.value
        for each in node.lineage():
            each.visits += 1
            each.value = (each.value or 0) + (value - (each.value or 0)) / each.visits
    return max(root.children, key=lambda child: (child.visits, child.value or 0), default=root)


def record(journal: Journal, title: Note, chosen: Node[S], told: Callable[[Node[S]], str]) -> None:
    """The whole tree, under `title`."""
    *taken, root = chosen.lineage()

    def below(node: Node[S], parent: int) -> None:
        for child in node.children:
            kind, text = (
                "chosen" if child in taken else "weighed",
                ". ".join(filter(None, (told(child), child.remark))),
            )
            note = replace(
                title, kind=kind, text=text, parent=parent, value=child.value, visits=child.visits or None
            )
            below(child, journal.noted(note))

    below(root, journal.noted(title))


def _most_promising(node: Node[S]) -> Node[S]:
    """A child's prior halves with each place further down the order in which it was proposed."""
    bonuses = [
        EXPLORATION * 0.5**rank * sqrt(node.visits) / (1 + child.visits)
        for rank, child in enumerate(node.children, 1)
    ]
    return max(zip(node.children, bonuses, strict=True), key=lambda pair: (pair[0].value or 0) + pair[1])[0]


def _ranked(nodes: list[Node[S]], score: Score[S]) -> Thought[list[Node[S]]]:
    for node, value in zip(nodes, (yield from score([node.state for node in nodes])), strict=True):
        node.value = value
    return sorted(nodes, key=lambda node: -(node.value or 0))
