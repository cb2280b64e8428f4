"""How much a map may ask for. It may come from a stranger, and a small file can describe a vast one."""

LARGEST_MAP = 4_000_000  # tiles
LARGEST_FILE = 100_000_000  # bytes
ALL_LAYERS = 25 * LARGEST_MAP  # tiles, in all the tile layers together
ALL_SHAPES = 10 * LARGEST_MAP  # tiles, covered or crossed by all the objects together
ALL_IMAGES = 5 * LARGEST_FILE  # bytes


class Allowance:
    """A running total, which is charged before the work is done."""

    def __init__(self, most: int, refusal: str) -> None:
        self._left, self._refusal = most, refusal

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise ValueError(self._refusal)
