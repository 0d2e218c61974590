"""The maze: a grid, its start and goals, and the rules of movement."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypedDict, Unpack

from .directions import DEFAULT_ORDER, SIDES_NEEDED, Move, clean_order, moves_in_order
from .errors import MazeError
from .words import listed, quoted

Cell = tuple[int, int]

MAX_CELLS = 2**25
MAX_INPUT = 128 * 2**20
MAX_GOALS = 10_000
WALL, OPEN = 0, 1
ROOT_TWO = math.sqrt(2)


class Options(TypedDict, total=False):
    """The keywords of every way to read a maze. One left out, or None, comes from the input."""

    wall: str | int | None
    start: Cell | None
    goal: Cell | Iterable[Cell] | None
    order: str | None
    diagonal: str | None
    diagonal_cost: float | None
    costs: bool | None
    thin: bool | None


@dataclass(frozen=True, kw_only=True)
class Maze:
    """A whole problem. It is immutable: `dataclasses.replace` gives a changed copy.

    `grid` has a byte for each cell, row by row: the cost of entering it, or 0 for a wall.
    A `thin` maze has its rooms at odd rows and columns, and the walls between them drawn thin.
    `notes` say how the input was read, and take no part in comparisons.
    """

    rows: int
    cols: int
    grid: bytes = field(repr=False)
    start: Cell
    goals: tuple[Cell, ...]
    order: str = DEFAULT_ORDER
    diagonal: str = "never"
    diagonal_cost: float = ROOT_TWO
    thin: bool = False
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        check_size(self.rows, self.cols)
        if len(self.grid) != self.rows * self.cols:
            raise MazeError(f"{len(self.grid)} cells do not fill {self.rows} x {self.cols}")
        if self.diagonal not in SIDES_NEEDED:
            rules = listed(SIDES_NEEDED, "or")
            raise MazeError(f"the diagonal rule {quoted(self.diagonal)} must be {rules}")
        if self.diagonal_cost != 1 and not abs(self.diagonal_cost - ROOT_TWO) < 0.005:
            raise MazeError("a diagonal must cost 1 or the square root of 2")
        if self.thin and not (self.rows % 2 and self.cols % 2 and min(self.rows, self.cols) > 1):
            raise MazeError("a thin-wall maze needs an odd number of rows and columns, 3 or more")
        tidy = {
            "grid": bytes(self.grid),
            "start": self._end("start", self.start),
            "goals": tuple(sorted({self._end("goal", goal) for goal in self.goals})),
            "order": clean_order(self.order),
            "diagonal_cost": 1 if self.diagonal_cost == 1 else ROOT_TWO,
        }
        for name, value in tidy.items():
            object.__setattr__(self, name, value)
        if not 1 <= len(self.goals) <= MAX_GOALS:
            raise MazeError(f"a maze needs from 1 to {MAX_GOALS:,} goals")
        costly = self.grid.translate(None, b"\0\1")
        if costly.translate(None, bytes(range(10))):
            raise MazeError("a cell must be 0 for a wall, or a cost from 1 to 9")
        self.__dict__["_weighted"] = bool(costly)

    def _end(self, name: str, given: Any) -> Cell:
        try:
            row, col = map(operator.index, given)
        except (TypeError, ValueError):
            raise MazeError(f"the {name} must be (row, column), not {quoted(given)}") from None
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise MazeError(
                f"the {name} {row, col} is off the {self.rows} x {self.cols} grid: the row comes"
                f" first, and the last cell is {self.rows - 1, self.cols - 1}"
            )
        if not self.is_open((row, col)):
            raise MazeError(f"the {name} {row, col} is a wall: give --{name} ROW,COL")
        return row, col

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[Any]], **options: Unpack[Options]) -> Maze:
        """A maze from rows of numbers or symbols, NumPy's too. The keywords are `parse`'s."""
        from .formats.reading import from_rows  # the readers import this module

        return from_rows(rows, options)

    def is_open(self, cell: Cell) -> bool:
        """Whether `cell` is on the grid and not a wall."""
        row, col = cell
        return (
            0 <= row < self.rows and 0 <= col < self.cols and self.grid[row * self.cols + col] > 0
        )

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that one legal move leads to, in the maze's order."""
        row, col = cell
        is_open, needed = self.is_open, SIDES_NEEDED[self.diagonal]
        return [
            (row + down, col + right)
            for _, _, down, right in self._moves
            if is_open((row + down, col + right))
            and not (
                down and right and is_open((row + down, col)) + is_open((row, col + right)) < needed
            )
        ]

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        return moves_of(self)

    def _repr_svg_(self) -> str:
        from .formats.svg import to_svg

        return to_svg(self)


def moves_of(maze: Maze) -> tuple[Move, ...]:
    """The moves that the maze's rules allow, in its order."""
    return moves_in_order(maze.order, maze.diagonal != "never")


def is_weighted(maze: Maze) -> bool:
    """Whether some cell costs more than 1."""
    return bool(maze.__dict__["_weighted"])


def rows_of(grid: bytes, cols: int) -> list[bytes]:
    return [grid[begin : begin + cols] for begin in range(0, len(grid), cols)]


def check_size(rows: int, cols: int) -> None:
    if rows < 1 or cols < 1:
        raise MazeError("a maze needs at least one row and one column")
    if rows * cols > MAX_CELLS:
        raise MazeError(f"{rows:,} x {cols:,} is over the limit of {MAX_CELLS:,} cells")


def check_input(length: int) -> None:
    if length > MAX_INPUT:
        raise MazeError(f"the input is over the limit of {MAX_INPUT // 2**20} MiB")
