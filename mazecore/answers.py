"""The library's questions. Each runs the same work that the page runs in slices, to its end."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from .count.budget import Budget
from .maze import Cell, Maze
from .path import Path
from .solve.listing import listing
from .solve.shortest import count_shortest, shortest
from .work import Progress, finish

if TYPE_CHECKING:
    from .count.census import Census


def shortest_path(maze: Maze) -> Path | None:
    """A path of least cost, or None. Among equals, the first in the maze's direction order."""
    return finish(shortest(maze))


def all_paths(maze: Maze, shortest_only: bool = False) -> Iterator[Path]:
    """Each path that repeats no cell, lazily, in the order that backtracking finds them."""
    return filter(None, listing(maze, shortest_only))


def count_shortest_paths(maze: Maze, *, progress: Progress | None = None) -> int:
    """How many paths tie for the least cost. This is never exponential, so it has no budget."""
    return finish(count_shortest(maze), progress)


def count_paths(
    maze: Maze, *, budget: Budget | None = None, progress: Progress | None = None
) -> int:
    """The exact number of paths, or `OverBudget` with a lower bound.

    `progress` is called often with the share done, and cancels the count by raising.
    """
    return finish(_census(maze, budget).count(), progress)


def path_lengths(
    maze: Maze, *, budget: Budget | None = None, progress: Progress | None = None
) -> dict[int, int]:
    """Steps -> how many paths take that many, shortest first. Keywords as for `count_paths`."""
    return finish(_census(maze, budget).lengths(), progress)


def cell_shares(
    maze: Maze, *, budget: Budget | None = None, progress: Progress | None = None
) -> dict[Cell, float]:
    """Each cell on some path -> the share of paths through it. Keywords as for `count_paths`."""
    return finish(_census(maze, budget).shares(), progress)


def longest_path(
    maze: Maze, *, budget: Budget | None = None, progress: Progress | None = None
) -> Path | None:
    """A path with the most steps, or None. Keywords as for `count_paths`."""
    return finish(_census(maze, budget).longest_path(), progress)


def random_path(
    maze: Maze,
    seed: int | None = None,
    *,
    budget: Budget | None = None,
    progress: Progress | None = None,
) -> Path | None:
    """A path chosen uniformly from all of them, or None. Keywords as for `count_paths`."""
    return finish(_census(maze, budget).random_path(Random(seed)), progress)


def _census(maze: Maze, budget: Budget | None) -> "Census":
    from .count.census import Census  # the page's first answer does not need the counter

    return Census(maze, budget)
