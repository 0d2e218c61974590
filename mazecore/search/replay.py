"""A search as something to step through: recorded lazily, and replayed to any step.

Each step is packed into a few bytes. The state is saved now and then, so that seeking is a
restore and a short replay. When the saved states outgrow their allowance, every second one goes.
"""

from __future__ import annotations

import sys
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from struct import Struct
from types import GeneratorType
from typing import Any, NamedTuple, cast

from ..maze import Cell, Maze
from ..path import Path, path_through
from ..work import Work
from . import Algorithm, Frontier
from .steps import Advance, Discover, Found, Retreat, Step, Steps, Visit

MOST_STEPS = 250_000  # a search that has gone much further takes too long to let go of
_SAVED_BYTES = 48 * 2**20
_KINDS = Discover, Visit, Advance, Retreat, Found
DISCOVER, VISIT, ADVANCE, RETREAT, FOUND = range(len(_KINDS))
UNSEEN, WAITING, VISITED, WAITING_BACK, VISITED_BACK = range(5)
_RECORD = Struct("<BHi?qq")


class Record(NamedTuple):
    kind: int
    line: int  # of the search's source
    cell: int  # row * cols + column
    backward: bool
    g: int
    h: int


@dataclass
class State:
    """All that can be shown about a search, after some number of its steps."""

    marks: bytearray  # a byte a cell: UNSEEN, WAITING, ...
    step: int = 0
    last: Record | None = None
    current: int | None = None
    # For each side, each waiting cell's (g, h), in the order in which they came.
    waiting: tuple[dict[int, tuple[int, int]], ...] = field(default_factory=lambda: ({}, {}))
    labels: dict[int, int] = field(default_factory=dict)  # cell -> steps from its end, or its g
    moved_up: bool = False  # whether the last step found a better way to a waiting cell
    visits: int = 0
    largest: int = 0  # frontier
    paths: int = 0

    def copy(self) -> State:
        waiting = tuple(side.copy() for side in self.waiting)
        return replace(self, marks=self.marks[:], waiting=waiting, labels=self.labels.copy())

    def size(self) -> int:
        return sum(map(sys.getsizeof, (self.marks, self.labels, *self.waiting)))

    def apply(self, records: Iterator[tuple[Any, ...]], algorithm: Algorithm) -> None:
        marks, waiting, labels = self.marks, self.waiting, self.labels
        record = None
        for record in records:
            kind, _, cell, back, g, h = record
            self.step += 1
            if kind == DISCOVER:
                self.moved_up = waiting[back].pop(cell, None) is not None
                waiting[back][cell] = g, h
                marks[cell] = WAITING_BACK if back else WAITING
                if algorithm.scores:
                    labels[cell] = g + h
                else:
                    labels[cell] = 0 if self.current is None else labels[self.current] + 1
            elif kind == VISIT:
                del waiting[back][cell]
                marks[cell] = VISITED_BACK if back else VISITED
                self.current = cell
                self.visits += 1
            elif kind == ADVANCE:
                waiting[0][cell] = 0, 0
                marks[cell] = WAITING
                self.current = cell
                self.visits += 1
            elif kind == RETREAT:
                waiting[0].popitem()
                marks[cell] = UNSEEN if algorithm.forgets else VISITED
                self.current = next(reversed(waiting[0]), None)
            else:
                self.paths += 1
            if (size := len(waiting[0]) + len(waiting[1])) > self.largest:
                self.largest = size
        if record:
            self.last = Record(*record)

    def frontier(self, algorithm: Algorithm, backward: bool = False) -> list[int]:
        """The cells of the queue or stack, in the order in which they would leave it."""
        waiting = self.waiting[backward]
        if algorithm.frontier is Frontier.PRIORITY:
            return sorted(waiting, key=lambda cell: (sum(waiting[cell]), waiting[cell][1]))
        return list(reversed(waiting) if algorithm.frontier is Frontier.STACK else waiting)


def record_of(step: Step, steps: Steps, maze: Maze) -> Record:
    """`step`, which `steps` has just yielded."""
    frame = cast("GeneratorType[Step, None, None]", steps).gi_frame
    return Record(
        _KINDS.index(type(step)),
        frame.f_lineno if frame else 0,
        step.cell[0] * maze.cols + step.cell[1],
        getattr(step, "backward", False),
        getattr(step, "g", 0),
        getattr(step, "h", 0),
    )


class Trace:
    def __init__(self, maze: Maze, algorithm: Algorithm, most: int = MOST_STEPS) -> None:
        self.maze, self.algorithm, self.most = maze, algorithm, most
        self.state = State(bytearray(len(maze.grid)))  # at the step last sought
        self.head = self.state.copy()  # at the last step recorded
        self.finished = False  # whether the search itself has ended
        self.found_at: list[int] = []
        self.first_path: Path | None = None
        self._steps = algorithm.search(maze)
        self._records = bytearray()
        self._saved = [self.state.copy()]
        self._interval = 2048

    @property
    def is_complete(self) -> bool:
        """Whether there is nothing more to record: the search has ended, or the trace is full."""
        return self.finished or self.head.step >= self.most

    def record(self, until: int) -> Work[None]:
        """Run the search until there are `until` steps, or no more."""
        head = self.head
        while head.step < until and not self.is_complete:
            batch: list[Record] = []
            for step in self._steps:
                batch.append(record_of(step, self._steps, self.maze))
                if isinstance(step, Found):
                    self.found_at.append(head.step + len(batch))
                    self.first_path = self.first_path or step.path
                if not (head.step + len(batch)) % 128 or isinstance(step, Found):
                    break
            else:
                self.finished = True
            self._records += b"".join([_RECORD.pack(*record) for record in batch])
            head.apply(iter(batch), self.algorithm)
            if batch and not head.step % self._interval:
                self._save()
            yield head.step / until

    def seek(self, step: int) -> Work[None]:
        """Bring `state` to `step`, or as near as the trace goes."""
        yield from self.record(step + 1)
        step = max(min(step, self.head.step), 0)
        nearest = self._saved[bisect(self._saved, step, key=lambda saved: saved.step) - 1]
        state = self.state
        if not nearest.step <= state.step <= step or step - state.step > 256:
            state = (self.head if step == self.head.step else nearest).copy()
        while state.step < step:
            end = min(step, state.step + 512)
            packed = self._records[state.step * _RECORD.size : end * _RECORD.size]
            state.apply(_RECORD.iter_unpack(packed), self.algorithm)
            if end < step:
                yield 1
        self.state = state

    @property
    def at_end(self) -> bool:
        return self.is_complete and self.state.step == self.head.step

    def path(self) -> Path | None:
        """The path that the step in `state` found, if it found one."""
        if not self.state.last or self.state.last.kind != FOUND:
            return None
        if self.state.paths == 1:
            return self.first_path
        return path_through(self.maze, map(self.cell, self.state.waiting[0]))

    def cell(self, index: int) -> Cell:
        return divmod(index, self.maze.cols)

    def _save(self) -> None:
        self._saved.append(self.head.copy())
        if sum(state.size() for state in self._saved) > _SAVED_BYTES and len(self._saved) > 2:
            self._interval *= 2
            self._saved = [state for state in self._saved if not state.step % self._interval]


def source_of(algorithm: Algorithm) -> dict[int, str]:
    """The lines of the search's function, by number, read from the module that is running."""
    module, code = sys.modules[algorithm.search.__module__], algorithm.search.__code__
    lines = cast(Any, module.__loader__).get_source(module.__name__).split("\n")
    last = max(line or 0 for _, _, line in code.co_lines())
    return {number: lines[number - 1] for number in range(code.co_firstlineno, last + 1)}
