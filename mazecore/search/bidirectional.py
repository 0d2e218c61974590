"""Bidirectional search: breadth-first from the start and from the goals, until the two meet.

The sides take turns, a whole ring of cells at a time. Until they touch, every path is longer
than the two radii together, so the first touch is a path of the fewest steps. Two small discs
often hold fewer cells than one large one; time is linear.

>>> from mazecore import parse
>>> list(bidirectional(parse("000")))[-1].path.moves
'RR'
"""

from ..containers import Queue
from ..maze import Cell, Maze
from ..path import Path, lineage, path_through
from .steps import CameFrom, Discover, Found, Steps, Visit


def bidirectional(maze: Maze) -> Steps:
    queues = Queue[Cell](), Queue[Cell]()
    came_from: list[CameFrom] = [{}, {}]
    ends = [(False, maze.start)]
    ends += [(True, goal) for goal in maze.goals]
    for back, end in ends:
        came_from[back][end] = None
        queues[back].enqueue(end)
        yield Discover(end, backward=back)
    if maze.start in maze.goals:
        yield Found(maze.start, Path(maze, ""))
        return
    back = False
    while queues[back]:
        for _ in range(len(queues[back])):  # one ring
            cell = queues[back].dequeue()
            yield Visit(cell, back)
            for neighbor in maze.neighbors(cell):
                if neighbor in came_from[back]:
                    continue
                came_from[back][neighbor] = cell
                if neighbor in came_from[not back]:
                    path = join(maze, neighbor, came_from)
                    yield Found(neighbor, path)
                    return
                queues[back].enqueue(neighbor)
                yield Discover(neighbor, backward=back)
        back = not back


def join(maze: Maze, meeting: Cell, came_from: list[CameFrom]) -> Path:
    to_start, to_goal = (lineage(meeting, side) for side in came_from)
    return path_through(maze, to_start[::-1] + to_goal[1:])
