"""Shortest paths over the tiles, and which tiles can be reached at all.

A tile is a number here, counted down each column of the map with a border of walls around it.
"""

import heapq
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from math import inf

import numpy as np

from town.world.atlas import Atlas, Tile

SECONDS_PER_TILE = 4
TRESPASS = 50  # tiles of detour worth taking to avoid one tile of a room that the walker may not use
FIRST_REACH = 128  # steps that are measured around a place, and twice as many whenever that is too few


class Routes:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas, self._column = atlas, atlas.height + 2
        self._sides = (-1, -self._column, self._column, 1)
        self._open = bytearray(np.pad(np.ones((atlas.width, atlas.height), np.uint8), 1).tobytes())
        for tile in filter(self._on_map, atlas.walls):
            self._open[self._number(tile)] = 0
        self._rooms: list[str | None] = [None] * len(self._open)  # addresses
        for tile, room in atlas.by_tile.items():
            if self._on_map(tile):
                self._rooms[self._number(tile)] = room.address
        self._measured: dict[Tile, tuple[int, dict[str, int]]] = {}

    def __contains__(self, tile: object) -> bool:
        """Whether it is in the connected stretch that touches the most rooms. The town happens there."""
        return isinstance(tile, tuple) and self._on_map(tile) and bool(self._mainland[self._number(tile)])

    def mainland(self) -> set[Tile]:
        return {self._tile(number) for number, reached in enumerate(self._mainland) if reached}

    def path(self, start: Tile, goal: Tile, shun: Callable[[str | None], bool]) -> list[Tile] | None:
        """The tiles from `start` to `goal`, both included, by A*.

        `shun` is given a room's address, or None for the street. Those tiles are crossed only where there is
        no other way, as to a flat behind a closed shop.
        """
        first, last, column = self._number(start), self._number(goal), self._column
        came_from, cost, frontier = {first: first}, {first: 0}, [(0, 0, first)]
        tolls: dict[str | None, int] = {}  # the cost of a step into each room
        across, down = divmod(last, column)
        while frontier:
            tile = heapq.heappop(frontier)[2]
            if tile == last:
                path = [last]
                while path[-1] != first:
                    path.append(came_from[path[-1]])
                return [self._tile(number) for number in reversed(path)]
            for side in self._sides:
                if self._open[step := tile + side]:
                    if (room := self._rooms[step]) not in tolls:
                        tolls[room] = 1 + TRESPASS * shun(room)
                    if (so_far := cost[tile] + tolls[room]) < cost.get(step, inf):
                        came_from[step], cost[step] = tile, so_far
                        left = abs(across - step // column) + abs(down - step % column)
                        heapq.heappush(frontier, (so_far + left, left, step))
        return None

    def around(self, start: Tile, most: int = sys.maxsize - 1) -> dict[Tile, int]:
        """Steps to each tile that can be reached in `most` without leaving the room or the street."""
        rings = self._rings(self._number(start), same_place=True)
        return {
            self._tile(tile): steps
            for steps, ring in zip(range(most + 1), rings, strict=False)
            for tile in ring
        }

    def steps_from(self, address: str, goal: Tile) -> int:
        """Steps to `goal` from a room's farthest corner. Only as much of the map is measured as it takes."""
        reach, farthest = self._measured.get(goal, (FIRST_REACH // 2, {}))
        while address not in farthest and address in self._flood.sizes:
            reach *= 2
            farthest = self._flood.farthest(self._number(goal), reach)
            self._measured[goal] = reach, farthest
        return farthest.get(address, 0)

    @cached_property
    def _flood(self) -> "_WideFlood":
        return _WideFlood(self._mainland, self._rooms, self._sides)

    @cached_property
    def _mainland(self) -> bytearray:
        unseen = {number for number, room in enumerate(self._rooms) if room and self._open[number]}
        regions = []
        while unseen:
            regions.append([tile for ring in self._rings(min(unseen)) for tile in ring])
            unseen.difference_update(regions[-1])
        largest = max(
            regions, key=lambda tiles: (len({self._rooms[t] for t in tiles}), len(tiles)), default=[]
        )
        mainland = bytearray(len(self._open))
        for tile in largest:
            mainland[tile] = 1
        return mainland

    def _rings(self, start: int, *, same_place: bool = False) -> Iterator[list[int]]:
        """The tiles that are no steps away, then one, and so on."""
        seen, ring, place = {start}, [start], self._rooms[start]
        while ring:
            yield ring
            near = dict.fromkeys(tile + side for tile in ring for side in self._sides)
            ring = [tile for tile in near if self._open[tile] and tile not in seen]
            ring = [tile for tile in ring if self._rooms[tile] == place] if same_place else ring
            seen.update(ring)

    def _on_map(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self._atlas.width and 0 <= tile[1] < self._atlas.height

    def _number(self, tile: Tile) -> int:
        return (tile[0] + 1) * self._column + tile[1] + 1

    def _tile(self, number: int) -> Tile:
        return number // self._column - 1, number % self._column - 1


class _WideFlood:
    """The same flood as `Routes._rings`, in NumPy, since every home has its neighbourhood measured."""

    def __init__(self, mainland: bytearray, rooms: list[str | None], sides: tuple[int, ...]) -> None:
        self.sizes = Counter(room for room, reached in zip(rooms, mainland, strict=True) if room and reached)
        self._addresses, numbers = [*self.sizes], {room: number for number, room in enumerate(self.sizes)}
        self._rooms = np.array([numbers.get(room or "", -1) for room in rooms], np.int32)
        self._unseen, self._sides = np.array(mainland, bool), sides

    def farthest(self, start: int, reach: int) -> dict[str, int]:
        """Steps to the far corner of each room that is wholly within reach."""
        rings = [np.array([start])]
        self._unseen[start] = False
        while len(rings) < reach and len(rings[-1]):
            pieces = []
            for side in self._sides:
                pieces.append(near := (beside := rings[-1] + side)[self._unseen[beside]])
                self._unseen[near] = False
            rings.append(np.concatenate(pieces))
        tiles = np.concatenate(rings)
        self._unseen[tiles] = True
        rooms, steps = self._rooms[tiles], np.repeat(np.arange(len(rings)), list(map(len, rings)))
        # Backwards, so that the first tile found of each room is its farthest.
        found = zip(*np.unique(rooms[::-1], return_index=True, return_counts=True), strict=True)
        return {
            self._addresses[room]: int(steps[-1 - last])
            for room, last, count in found
            if room >= 0 and count == self.sizes[self._addresses[room]]
        }
