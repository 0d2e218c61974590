"""Exact counts."""

from mazecore import OverBudget, count_paths
from tests.bench.mazes import broken, inner, open_square, perfect
from tests.bench.measuring import duration, heading, in_child, row, timed, versus
from tests.oracles import moves_from

OPEN_13 = 64528039343270018963357185158482118  # OEIS A007764


def graphillion(maze, traversal):
    from graphillion import GraphSet

    cells = [divmod(index, maze.cols) for index, cell in enumerate(maze.grid) if cell]
    edges = sorted((cell, to) for cell in cells for to, _ in moves_from(maze, cell) if cell < to)

    def count():
        GraphSet.set_universe(edges, traversal=traversal)
        return GraphSet.paths(maze.start, maze.goals[0]).len()

    return timed(count)


def best_graphillion(maze):
    """Row by row, or one of its own orders if that is quicker."""
    best = in_child(lambda: graphillion(maze, "as-is"))
    for order in "greedy", "bfs":
        best = min(best, in_child(lambda o=order: graphillion(maze, o), int(best[0]) + 2) or best)
    return best


def counting():
    heading("Counting", "maze", "mazecore", "Graphillion", "result", "target")
    cases = [
        ("41 × 41 with 60 loops", perfect(41, 60), {"faster": 50}),
        ("open 12 × 12", open_square(12), {"at_most": 1.25}),
    ]
    for name, corners, target in cases:
        for maze, ends in (corners, ""), (inner(corners), ", inner ends"):
            ours, count = timed(lambda maze=maze: count_paths(maze), 2)
            theirs, their_count = best_graphillion(maze)
            assert count == their_count
            versus(name + ends, ours, theirs, **target)
    looped = [perfect(101, 200, seed) for seed in range(1, 11)]
    budgeted = {
        "101 × 101 with 200 loops, worst of 10": looped,
        "the same with inner ends": list(map(inner, looped)),
        "101 × 101 with 200 walls or posts removed": [broken(101, 200)],
        "open 13 × 13": [open_square(13)],
    }
    for name, mazes in budgeted.items():
        try:
            seconds, count = max(timed(lambda maze=maze: count_paths(maze)) for maze in mazes)
        except OverBudget:
            row(name, "over budget", "", "", "the default budget", holds=False)
        else:
            assert count == OPEN_13 or name != "open 13 × 13"
            row(name, duration(seconds), "", f"{count:.1e} paths", "the default budget")
