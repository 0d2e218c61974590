"""What one press, drag and release does to the maze. All of it is one undo."""

from mazecore.maze import OPEN, WALL, Cell, Maze

from . import edits
from .state import State


class Stroke:
    def __init__(self, state: State) -> None:
        self.state = state
        self.before = state.maze

    def move(self, cell: Cell) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """The pointer has come up."""

    def cancel(self) -> None:
        """It was the first finger of a pinch, and no stroke at all."""
        if self._has_changed():
            self.state.undo()
            self.state.future.pop()

    def _has_changed(self) -> bool:
        return bool(self.state.past) and self.state.past[-1] is self.before

    def _apply(self, maze: Maze) -> None:
        if not (merge := self._has_changed()):
            self.before = self.state.maze
        self.state.edit(maze, merge)


class Brush(Stroke):
    def __init__(self, state: State, cell: Cell, value: int) -> None:
        super().__init__(state)
        self.value, self.last = value, cell
        self.is_click_on_wall = value == WALL and not state.maze.is_open(cell)
        # A drag along a thin wall should not fill the rooms that it grazes.
        self.spares_rooms = value == WALL and state.maze.thin and not edits.is_room(cell)
        self.move(cell)

    def move(self, cell: Cell) -> None:
        self.is_click_on_wall &= cell == self.last
        cells, self.last = edits.line(self.last, cell), cell
        if self.spares_rooms:
            cells = [each for each in cells if not edits.is_room(each)]
        self._apply(edits.paint(self.state.maze, cells, self.value))

    def finish(self) -> None:
        if self.is_click_on_wall:
            self._apply(edits.paint(self.state.maze, [self.last], OPEN))


class Carry(Stroke):
    """Drags the start, or a goal while the `staying` goals stay."""

    def __init__(self, state: State, cell: Cell, staying: list[Cell] | None) -> None:
        super().__init__(state)
        self.staying = staying
        self.move(cell)

    def move(self, cell: Cell) -> None:
        # From the maze as it was, so that the walls that the end passes over come back.
        maze = self.before if self._has_changed() else self.state.maze
        row, col = max(min(cell[0], maze.rows - 1), 0), max(min(cell[1], maze.cols - 1), 0)
        if maze.thin and not maze.is_open((row, col)):
            row, col = min(row | 1, maze.rows - 2), min(col | 1, maze.cols - 2)
        if self.staying is None:
            self._apply(edits.with_ends(maze, (row, col), maze.goals))
        else:
            staying = [goal for goal in self.staying if goal in maze.goals]
            self._apply(edits.with_ends(maze, maze.start, [*staying, (row, col)]))


def begin(state: State, tool: str, cell: Cell) -> Stroke:
    """`tool` is wall, erase, start, goal, goals (which adds one), or a cost's digit."""
    maze = state.maze
    if tool == "erase" and cell in maze.goals and len(maze.goals) > 1:
        state.edit(edits.with_ends(maze, maze.start, set(maze.goals) - {cell}))
        return Brush(state, cell, OPEN)
    if tool == "goals":
        return Carry(state, cell, list(maze.goals))
    if tool == "start" or (cell == maze.start and tool != "goal"):
        return Carry(state, cell, None)
    if tool == "goal" or cell in maze.goals:
        taken = min(maze.goals, key=lambda goal: abs(goal[0] - cell[0]) + abs(goal[1] - cell[1]))
        return Carry(state, cell, [goal for goal in maze.goals if goal != taken])
    return Brush(state, cell, WALL if tool == "wall" else OPEN if tool == "erase" else int(tool))
