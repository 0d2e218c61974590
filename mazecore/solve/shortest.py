"""The shortest path, by whichever method suits the maze."""

from dataclasses import replace

from ..costs import is_uniform
from ..maze import Maze, rows_of
from ..path import Path
from ..work import Work, stage
from .cheapest import Cheapest
from .flat import lanes
from .flood import flood
from .sweep import Winding, sweep

# Beyond this, each step of a sweep's walk shifts so long an integer that a flood is quicker.
_WIDEST_SWEEP = 8192


def shortest(maze: Maze) -> Work[Path | None]:
    """The path of least cost that comes first in the maze's order."""
    letters = yield from _letters(maze)
    return None if letters is None else Path(maze, letters)


def count_shortest(maze: Maze) -> Work[int]:
    cheapest = Cheapest(maze)
    if not (yield from stage(cheapest.search(), 0, 0.5)):
        return 0
    return (yield from stage(cheapest.count(), 0.5, 1))


def _letters(maze: Maze) -> Work[str | None]:
    if maze.diagonal == "strict" and not _has_open_square(maze):
        maze = replace(maze, diagonal="never")
    if not is_uniform(maze):
        cheapest = Cheapest(maze)
        if (yield from cheapest.search()):
            for letters in cheapest.listing():
                if letters is not None:
                    return letters
                yield 1
        return None
    if maze.diagonal == "never" and maze.cols <= _WIDEST_SWEEP:
        try:
            return (yield from sweep(maze))
        except Winding:
            pass
    return (yield from flood(maze))


def _has_open_square(maze: Maze) -> bool:
    """Whether some 2 by 2 cells are all open, as a strict diagonal needs them to be."""
    above = 0
    for row in map(lanes, rows_of(maze.grid, maze.cols)):
        if above & (pairs := row & row >> 8):
            return True
        above = pairs
    return False
