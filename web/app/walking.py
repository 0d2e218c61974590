"""An answer that is walked on the board, a cell at a time."""

from collections.abc import Sequence

from mazecore.maze import Cell, Maze

from .edits import is_room, line


def stepped(maze: Maze, walked: Sequence[Cell], down: int, right: int) -> list[Cell]:
    """One move more, legal or not; a move back takes the last one away.

    Between thin walls, a move goes from room to room.
    """
    cells = list(walked)
    for _ in range(1 + maze.thin):
        ahead = cells[-1][0] + down, cells[-1][1] + right
        cells = cells[:-1] if cells[-2:-1] == [ahead] else [*cells, ahead]
        if is_room(ahead) or not maze.is_open(ahead) or ahead in (maze.start, *maze.goals):
            break
    return cells


def dragged(maze: Maze, walked: Sequence[Cell], target: Cell) -> list[Cell]:
    """Straight on towards `target` as far as is legal, or back to it if it has been walked."""
    cells = list(walked)
    if target in cells:
        return cells[: cells.index(target) + 1]
    is_next = target in maze.neighbors(cells[-1])
    for ahead in [target] if is_next else line(cells[-1], target)[1:]:
        if cells[-1] in maze.goals or ahead in cells or ahead not in maze.neighbors(cells[-1]):
            break
        cells.append(ahead)
    return cells
