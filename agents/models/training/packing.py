"""Lays sequences out as one tree of tokens, so that what they share from their start is read once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from agents.models.local.reader import Tokens


@dataclass
class Tree:
    tokens: list[int] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)  # -1 for a first token
    positions: list[int] = field(default_factory=list)
    _rows: dict[tuple[int, int], int] = field(default_factory=dict)  # by parent and token

    def add(self, sequence: Tokens) -> int:
        """Gives the row of its last token."""
        row = -1
        for position, token in enumerate(sequence):
            if (row, token) not in self._rows:
                self._rows[row, token] = len(self.tokens)
                self.tokens.append(token)
                self.parents.append(row)
                self.positions.append(position)
            row = self._rows[row, token]
        return row

    @property
    def is_chain(self) -> bool:
        return self.positions[-1] + 1 == len(self.tokens)

    def sees(self) -> NDArray[np.bool_]:
        """For each token, which it attends to: itself and its ancestors."""
        sees = np.eye(len(self.tokens), dtype=np.bool_)
        for row, parent in enumerate(self.parents):
            if parent >= 0:
                sees[row] |= sees[parent]
        return sees


def tree_of(sequences: Iterable[Tokens]) -> Tree:
    tree = Tree()
    for each in sequences:
        tree.add(each)
    return tree


def packs(groups: list[list[Tokens]], most: int) -> Iterator[list[int]]:
    """The numbers of the groups, in sets whose trees have at most `most` tokens. No group is divided.

    A set with a long group may exceed that group by half of `most`, or long prompts would never be shared.
    """
    pack, tree = list[int](), Tree()
    for number in sorted(range(len(groups)), key=groups.__getitem__):
        for sequence in groups[number]:
            tree.add(sequence)
        alone = tree_of(groups[number])
        if pack and len(tree.tokens) > (most and max(most, len(alone.tokens) + most // 2)):
            yield pack
            pack, tree = [], alone
        pack.append(number)
    if pack:
        yield pack
