"""The two ends that are farthest apart."""

from dataclasses import replace

from ..maze import Cell, Maze
from ..solve.distances import Distances
from ..work import Work

_EFFORT = 1_500_000  # cells visited before the best pair so far is taken


def farthest_apart(maze: Maze, is_perfect: bool) -> Work[tuple[Maze, bool]]:
    """The maze with its ends moved, within the start's region, and whether no pair is farther.

    A cell d steps from a source whose farthest cell is e away has nothing farther than d + e.
    Sources are tried until no cell's bound beats the best pair (after Takes and Kosters). In a
    perfect maze, the farthest cell from anywhere is always one end.
    """
    bounds: dict[Cell, float] = {}
    source, best, longest = maze.start, maze, -1.0
    for turn in range(max(_EFFORT // len(maze.grid), 2)):
        distances = Distances(replace(maze, start=source))
        yield from distances.measure()
        if (reach := distances.of(*distances.farthest) or 0) > longest:
            start, goal = sorted([source, distances.farthest])
            best, longest = replace(maze, start=start, goals=(goal,)), reach
        if is_perfect or len(maze.grid) * 3 > _EFFORT:
            if turn:
                return best, is_perfect
            source = distances.farthest
            continue
        if not turn:
            step = 1 + maze.thin
            rows, cols = range(maze.thin, maze.rows, step), range(maze.thin, maze.cols, step)
            bounds = {(row, col): float("inf") for row in rows for col in cols}
        kept = {}
        for count, (cell, bound) in enumerate(bounds.items()):
            if (away := distances.of(*cell)) is not None and min(bound, away + reach) > longest:
                kept[cell] = min(bound, away + reach)
            if not count & 511:
                yield 1
        if not (bounds := kept):
            return best, True
        # Far cells raise the best pair, and central ones lower the bounds.
        source = (min if turn % 2 else max)(bounds, key=bounds.__getitem__)
    return best, False
