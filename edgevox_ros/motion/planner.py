"""The shortest safe way on a grid."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from edgevox_ros.motion.geometry import Points
from edgevox_ros.motion.senses import Grid

FIRST_MARGIN_M = 4.0  # round the start and the goal; doubled until a way is found, so large maps stay quick
COMFORT_M = 0.35  # more room than needed is worth a detour, up to this much
CROWDING_COST = 6.0
_NEIGHBOURS = ((0, 1), (1, 0), (1, 1), (1, -1))


def plan(grid: Grid, obstacles: Points, start: Points, goal: Points, needed_m: float) -> Points | None:
    """Points from start to goal that keep `needed_m` from walls and obstacles; None if there is no way."""
    to_grid = grid.origin.inverse()
    ends, extra = (
        np.floor(to_grid.to_outer(p)[:, ::-1] / grid.cell_m).astype(int) for p in (np.array([start, goal]), obstacles)
    )
    if (ends < 0).any() or (ends >= grid.blocked.shape).any():
        return None
    margin = math.ceil(FIRST_MARGIN_M / grid.cell_m)
    while True:
        low, high = np.maximum(ends.min(axis=0) - margin, 0), np.minimum(ends.max(axis=0) + margin, grid.blocked.shape)
        blocked = grid.blocked[low[0] : high[0], low[1] : high[1]].copy()
        blocked[tuple((extra[((extra >= low) & (extra < high)).all(axis=1)] - low).T)] = True
        room_m = (distance_transform_edt(np.pad(~blocked, 1))[1:-1, 1:-1] - 0.5) * grid.cell_m
        if room_m[tuple(ends[1] - low)] < needed_m:
            return None
        cells = _search(room_m, ends - low, needed_m, grid.cell_m)
        if cells is not None:
            return np.vstack([grid.origin.to_outer((cells + low + 0.5)[:, ::-1] * grid.cell_m), goal])
        if blocked.shape == grid.blocked.shape:
            return None
        margin *= 2


def _search(room_m: NDArray[np.float64], ends: NDArray[np.int_], needed_m: float, cell_m: float) -> Points | None:
    rows, columns = np.indices(room_m.shape)
    # A robot that already stands too close may leave, as long as it gets no closer.
    near_start = np.hypot(rows - ends[0, 0], columns - ends[0, 1]) * cell_m < needed_m
    free = (room_m >= needed_m) | (near_start & (room_m >= max(room_m[tuple(ends[0])], cell_m)))
    cost = (1 + CROWDING_COST * np.clip(1 - (room_m - needed_m) / COMFORT_M, 0, None) ** 2).ravel()

    width = room_m.shape[1]
    sources, targets, weights = [], [], []
    for down, across in _NEIGHBOURS:
        source = np.flatnonzero(free & np.roll(free, (-down, -across), (0, 1)))  # the rim is never free, so no wrap
        source = source[source + down * width + across < free.size]
        sources.append(source)
        targets.append(source + down * width + across)
        weights.append(math.hypot(down, across) * (cost[source] + cost[targets[-1]]))
    edges = np.concatenate(sources).astype(np.int32), np.concatenate(targets).astype(np.int32)
    graph = coo_array((np.concatenate(weights), edges), shape=(free.size, free.size))
    first, last = (int(row * width + column) for row, column in ends)
    distances, towards_goal = dijkstra(graph, directed=False, indices=last, return_predecessors=True)
    if not np.isfinite(distances[first]):
        return None
    way = [first]
    while way[-1] != last:
        way.append(towards_goal[way[-1]])
    return np.column_stack(np.divmod(way, width)).astype(float)
