import inspect
from random import Random

import pytest

from mazecore.search import ALGORITHMS, replay
from mazecore.search.narration import narrate
from mazecore.search.replay import Trace, source_of
from mazecore.work import finish
from tests.oracles import grid, open_grid, random_maze


def real_frontiers(steps):
    """The very containers that the running search holds."""
    held = inspect.getgeneratorlocals(steps)
    return [list(each) for each in held.get("queues") or [held.get("queue", held.get("stack"))]]


@pytest.mark.parametrize("name", ALGORITHMS)
def test_each_prefix_rebuilds_the_real_frontier_and_line(name):
    algorithm = ALGORITHMS[name]
    source = source_of(algorithm)
    for seed in range(40):
        maze = random_maze(seed, 6, rules=True)
        trace, steps = Trace(maze, algorithm), algorithm.search(maze)
        for count, step in zip(range(1, 300), steps, strict=False):
            finish(trace.seek(count))
            for side, real in enumerate(real_frontiers(steps)):
                assert list(map(trace.cell, trace.state.frontier(algorithm, side))) == real
            assert f"yield {type(step).__name__}(" in source[trace.state.last.line]
            assert trace.path() == getattr(step, "path", None)
            assert narrate(trace).endswith(".")


@pytest.mark.parametrize("name", ALGORITHMS)
def test_seeking_back_and_forth_lands_on_the_same_state(name, monkeypatch):
    monkeypatch.setattr(replay, "_SAVED_BYTES", 600_000)  # so that saved states are thinned
    maze, random = open_grid(90, 90, goal=(89, 1), order="RLUD"), Random(5)
    wandering, straight = (Trace(maze, ALGORITHMS[name], most=20_000) for _ in range(2))
    finish(wandering.record(20_000))
    stops, seen = [random.randint(0, wandering.head.step) for _ in range(25)], {}
    for step in sorted(stops):
        finish(straight.seek(step))
        seen[step] = straight.state.copy()
    for step in stops:
        finish(wandering.seek(step))
        assert wandering.state == seen[step]
        assert list(wandering.state.waiting[0]) == list(seen[step].waiting[0])


def test_steps_are_made_lazily_and_up_to_a_limit():
    trace = Trace(open_grid(12, 12), ALGORITHMS["backtracking"], most=5000)
    finish(trace.seek(10))
    assert trace.head.step < 200
    finish(trace.seek(10**9))
    assert trace.at_end and not trace.finished and trace.state.step < 5200
    assert "the search itself would go on" in narrate(trace)


def last_words(name, maze):
    trace = Trace(maze, ALGORITHMS[name])
    finish(trace.seek(10**6))
    return narrate(trace)


def test_only_a_guaranteed_path_is_called_shortest():
    plain, weighted = grid("00/00", goal=(1, 0), order="RDLU"), grid("191/111", costs=True)
    assert "this is a shortest path: 1 step" in last_words("bfs", plain)
    assert "no promise that it is the shortest" in last_words("dfs", plain)
    assert "no promise that it is the cheapest" in last_words("bfs", weighted)
    assert "this is a cheapest path" in last_words("astar", weighted)
    assert "fewest steps" in ALGORITHMS["bfs"].guarantee(weighted)


@pytest.mark.parametrize("name", ALGORITHMS)
def test_the_last_step_says_when_there_is_no_path(name):
    assert last_words(name, grid("0010")).endswith("so there is no path.")
