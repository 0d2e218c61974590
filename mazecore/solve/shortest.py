"""The shortest path, by whichever method suits the maze."""

from ..costs import is_uniform
from ..maze import Maze
from ..path import Path
from ..work import Work, stage
from .cheapest import Cheapest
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
