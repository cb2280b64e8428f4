"""Which slot of the attention cache holds which token."""

from collections import OrderedDict

from agents.models.local.reader import Tokens

_ROOT = -1


class Prefixes:
    """A tree of every sequence read, one slot to a token. When full, it drops the leaf least lately used."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        # By the slot before, and the token. A slot always comes later in this order than any that follow it.
        self._slots: OrderedDict[tuple[int, int], int] = OrderedDict()

    def place(self, tokens: Tokens) -> tuple[list[int], int]:
        """A slot for each token, and how many of them were there already. The caller fills the rest.

        The slots stay theirs until `capacity` tokens have been placed, counting these.
        """
        path: list[tuple[int, int]] = []
        slots, slot = [], _ROOT
        for token in tokens:
            if (key := (slot, token)) not in self._slots:
                break
            path.append(key)
            slots.append(slot := self._slots[key])
        known = len(slots)
        self._use(path)
        if known < len(tokens):
            for token in tokens[known:]:
                path.append(key := (slot, token))
                full = len(self._slots) == self.capacity
                self._slots[key] = slot = self._slots.popitem(last=False)[1] if full else len(self._slots)
                slots.append(slot)
            self._use(path)
        return slots, known

    def clear(self) -> None:
        self._slots.clear()

    def _use(self, path: list[tuple[int, int]]) -> None:
        for key in reversed(path):
            self._slots.move_to_end(key)
