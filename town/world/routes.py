"""Shortest paths over the tiles, and which tiles can be reached at all."""

import heapq
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from math import inf

from town.world.atlas import Atlas, Tile

SECONDS_PER_TILE = 4
TRESPASS = 50  # tiles of detour worth taking to avoid one tile of a room that the walker may not use


def neighbours(atlas: Atlas, tile: Tile) -> Iterator[Tile]:
    x, y = tile
    return filter(atlas.walkable, ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)))


def shortest_path(atlas: Atlas, start: Tile, goal: Tile, shun: Callable[[Tile], bool]) -> list[Tile] | None:
    """The tiles from `start` to `goal`, both included, by A*.

    Shunned tiles are crossed only where there is no other way, as to a flat behind a closed shop.
    """
    came_from, cost = {start: start}, {start: 0}
    frontier = [(0, 0, start)]
    while frontier:
        _, _, tile = heapq.heappop(frontier)
        if tile == goal:
            path = [goal]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for step in neighbours(atlas, tile):
            so_far = cost[tile] + 1 + TRESPASS * shun(step)
            if so_far < cost.get(step, so_far + 1):
                came_from[step], cost[step] = tile, so_far
                left = abs(goal[0] - step[0]) + abs(goal[1] - step[1])
                heapq.heappush(frontier, (so_far + left, left, step))
    return None


def distances(
    atlas: Atlas, origins: Iterable[Tile], most: float = inf, barred: Callable[[Tile], bool] | None = None
) -> dict[Tile, int]:
    """Steps from the nearest origin to every tile that can be reached in `most`."""
    found = dict.fromkeys(origins, 0)
    queue = deque(found)
    while queue:
        tile = queue.popleft()
        for step in neighbours(atlas, tile):
            if step not in found and found[tile] < most and not (barred and barred(step)):
                found[step] = found[tile] + 1
                queue.append(step)
    return found


def mainland(atlas: Atlas) -> set[Tile]:
    """The connected stretch of tiles that touches the most rooms. The town happens there."""
    unseen = {tile for room in atlas.rooms for tile in room.tiles if atlas.walkable(tile)}
    regions = []
    while unseen:
        regions.append(set(distances(atlas, [min(unseen)])))
        unseen -= regions[-1]
    return max(
        regions, key=lambda tiles: (len({atlas.address_at(t) for t in tiles}), len(tiles)), default=set()
    )
