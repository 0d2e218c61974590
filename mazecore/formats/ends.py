"""Where the start and the goals are, and the last step from a grid to a `Maze`."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..directions import DEFAULT_ORDER
from ..errors import MazeError
from ..maze import ROOT_TWO, Cell, Maze, Options
from ..words import listed, quoted


class Grid(NamedTuple):
    rows: int
    cols: int
    cells: bytes
    other_wall: str | None = None  # the `wall` option that would swap walls and floor
    thin: bool = False

    def is_open(self, cell: Cell) -> bool:
        row, col = cell
        return (
            0 <= row < self.rows and 0 <= col < self.cols and self.cells[row * self.cols + col] > 0
        )

    def open_from(self, last: bool) -> Cell | None:
        """The first open cell, or the last."""
        if last:
            at = len(self.cells.rstrip(b"\0")) - 1
        else:
            at = len(self.cells) - len(self.cells.lstrip(b"\0"))
        return divmod(at, self.cols) if 0 <= at < len(self.cells) else None


class Ends(NamedTuple):
    """One source of a start, of goals, or of both."""

    origin: str  # completes "The start is ..."
    starts: list[Cell]
    goals: list[Cell]


class Reading(NamedTuple):
    maze: Maze
    other_wall: str | None
    problem: str = ""  # why the ends had to be placed at the first and last open cells


def given(options: Options, origin: str) -> Ends:
    start, goal = options.get("start"), options.get("goal")
    goals: list[Any] = list(goal) if isinstance(goal, Iterable) else [] if goal is None else [goal]
    if goals and not isinstance(goals[0], Iterable):
        goals = [goal]
    return Ends(origin, [] if start is None else [start], goals)


def check_keywords(options: Options) -> Options:
    """The options that are set."""
    if unknown := sorted(options.keys() - Options.__annotations__.keys()):
        raise TypeError(f"unknown keyword {quoted(unknown[0])}")
    return {key: value for key, value in options.items() if value is not None}  # type: ignore[return-value]


def assemble(
    grid: Grid, options: Options, sources: list[Ends], notes: list[str], lenient: bool = False
) -> Reading:
    """Take each end from the first source that has it, then from the grid's shape.

    When `lenient`, ends that nothing settles go to the first and last open cells.
    """
    starts = next((ends for ends in sources if ends.starts), None)
    goals = next((ends for ends in sources if ends.goals), None)
    problem = ""
    if starts and len(starts.starts) > 1:
        many = "two starts" if len(starts.starts) == 2 else "several starts"
        raise MazeError(
            f"there are {many}, {listed(starts.starts, most=4)}: choose one with --start ROW,COL"
        )
    if not starts or not goals:
        taken = (starts.starts if starts else []) + (goals.goals if goals else [])
        shape = _by_shape(grid, [tuple(cell) for cell in taken if isinstance(cell, Iterable)])
        wanted = [("start", shape.starts[0])] * (not starts) + [("goal", shape.goals[0])] * (
            not goals
        )
        for name, cell in wanted:
            if not grid.is_open(cell):
                problem = problem or (
                    f"the {name} {cell} is a wall: {_swap_advice(grid)}give --{name} ROW,COL"
                )
        if problem:
            first, last = grid.open_from(last=False), grid.open_from(last=True)
            if not (lenient and first and last):
                raise MazeError(problem)
            shape = Ends("only a guess", [first], [last])
        starts, goals = starts or shape, goals or shape
    maze = Maze(
        rows=grid.rows,
        cols=grid.cols,
        grid=grid.cells,
        start=starts.starts[0],
        goals=tuple(goals.goals),
        order=options.get("order") or DEFAULT_ORDER,
        diagonal=options.get("diagonal") or "never",
        diagonal_cost=ROOT_TWO if (cost := options.get("diagonal_cost")) is None else cost,
        thin=bool(options.get("thin", grid.thin)),
    )
    goal = "goal {} is" if len(maze.goals) == 1 else "goals {} are"
    ends = (
        f"The start {maze.start} is {starts.origin};"
        f" the {goal.format(listed(maze.goals, most=4))} {goals.origin}."
    )
    object.__setattr__(maze, "notes", (*notes[:1], ends, *notes[1:]))
    return Reading(maze, grid.other_wall, problem)


def _swap_advice(grid: Grid) -> str:
    if not (wall := grid.other_wall):
        return ""
    typed = "space" if wall == " " else wall if wall.isalnum() else f"'{wall}'"
    return f"try --wall {typed} to swap walls and floor, or "


def _by_shape(grid: Grid, taken: list[tuple[Any, ...]]) -> Ends:
    rows, cols, cells = grid[:3]
    corners = Ends("a corner", [(0, 0)], [(rows - 1, cols - 1)])
    if min(rows, cols) < 3 or any(cells[at] for at in (0, cols - 1, -cols, -1)):
        return corners
    sides = cells[:cols], cells[-cols:], cells[::cols], cells[cols - 1 :: cols]
    if sum(len(side) - side.count(0) for side in sides) > 2:
        return corners
    gaps = sorted(
        [(0, at), (rows - 1, at), (at, 0), (at, cols - 1)][which]
        for which, side in enumerate(sides)
        for at, cell in enumerate(side)
        if cell
    )
    free = [gap for gap in gaps if gap not in taken]
    if len(free) == 2 - bool(taken):
        return Ends("a gap in the border", free[:1], free[-1:])
    first, last = grid.open_from(last=False), grid.open_from(last=True)
    if gaps or not first or not last:
        return corners
    return Ends("as near to its corner as the solid border allows", [first], [last])


def bare_ends(grid: Grid, start: Cell, goal: Cell) -> Ends:
    """Ends given as bare numbers. Only one of counting from 0 and from 1 may make sense."""
    readings = {
        base: cells
        for base in (0, 1)
        if all(map(grid.is_open, cells := [(row - base, col - base) for row, col in (start, goal)]))
    }
    if len(readings) == 1:
        [(base, (start, goal))] = readings.items()
        return Ends(f"from the numbers beside the grid, counted from {base}", [start], [goal])
    problem = "could count from 0 or from 1" if readings else "are not both open cells"
    swap = "" if readings else _swap_advice(grid)
    raise MazeError(
        f"the ends beside the grid, {start} and {goal}, {problem}:"
        f" {swap}give --start ROW,COL and --goal ROW,COL, counted from 0"
    )
