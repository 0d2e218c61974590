"""Mouse, pen and fingers on the board."""

from collections.abc import Callable
from math import dist, exp

from mazecore.maze import Cell

from .. import dom, edits
from ..strokes import Stroke
from .display import Board

Point = tuple[float, float]
_MIDDLE, _RIGHT = 1, 2
_GRAB = 9  # pixels from an end's centre, within which a press takes hold of it


class Pointer:
    def __init__(self, board: Board, begin: Callable[[str, Cell], Stroke]) -> None:
        self.board, self._begin = board, begin
        self._down: dict[int, Point] = {}
        self._stroke: Stroke | None = None
        self._pane: Point = 0, 0
        dom.on(board.canvas, "pointerdown", self._press)
        dom.on(board.canvas, "pointermove", self._move)
        dom.on(board.canvas, "pointerup pointercancel", self._release)
        dom.on(board.canvas, "wheel", self._wheel)
        # The right button would open a menu, and on Linux the middle one would paste.
        dom.on(board.canvas, "contextmenu pointerup", lambda event: event.preventDefault())

    def _enter_pane(self, event: dom.Event) -> None:
        board = self.board
        board.painter.arrange(board.state.maze, len(board.scenes))
        x, y = max(event.offsetX, 0), max(event.offsetY, 0)
        self._pane = max(pane for pane in board.painter.panes if pane[0] <= x and pane[1] <= y)

    def _point(self, event: dom.Event) -> Point:
        return event.offsetX - self._pane[0], event.offsetY - self._pane[1]

    def _press(self, event: dom.Event) -> None:
        board, state = self.board, self.board.state
        event.preventDefault()
        board.canvas.focus(dom.record(preventScroll=True, focusVisible=False))
        board.canvas.setPointerCapture(event.pointerId)
        board.cursor = None
        board.redraw()
        if event.isPrimary:
            self._down.clear()
            self._enter_pane(event)
        elif self._stroke:
            self._stroke.cancel()
        self._stroke = None
        point = self._down[event.pointerId] = self._point(event)
        pans = state.tool == "pan" or event.shiftKey or event.button == _MIDDLE
        if event.isPrimary and not pans and edits.is_on(state.maze, cell := self._target(point)):
            self._stroke = self._begin("erase" if event.button == _RIGHT else state.tool, cell)

    def _target(self, point: Point) -> Cell:
        """The cell under `point`, or an end whose marker is, when the cells are tiny."""
        maze, view = self.board.state.maze, self.board.view
        end = min(maze.start, *maze.goals, key=lambda end: dist(view.centre(end), point))
        return end if dist(view.centre(end), point) <= _GRAB else view.cell_at(*point)

    def _move(self, event: dom.Event) -> None:
        if event.pointerId not in self._down:
            return
        view, before = self.board.view, list(self._down.values())
        point = self._down[event.pointerId] = self._point(event)
        if self._stroke:
            self._stroke.move(view.cell_at(*point))
            return
        after = list(self._down.values())
        (x, y), (from_x, from_y) = _middle(after), _middle(before)
        view.pan(x - from_x, y - from_y)
        if len(after) > 1 and (spread := dist(*before[:2])):
            view.zoom(dist(*after[:2]) / spread, x, y)
        self.board.redraw()

    def _release(self, event: dom.Event) -> None:
        if self._down.pop(event.pointerId, None) and self._stroke:
            stroke, self._stroke = self._stroke, None
            stroke.finish()

    def _wheel(self, event: dom.Event) -> None:
        event.preventDefault()
        if not self._down:
            self._enter_pane(event)
        pixels = max(min(event.deltaY * (30 if event.deltaMode else 1), 150), -150)
        # A touchpad's pinch arrives as a wheel with Ctrl held, in small steps.
        factor = exp(-pixels / (100 if event.ctrlKey and abs(pixels) < 50 else 400))
        self.board.view.zoom(factor, *self._point(event))
        self.board.redraw()


def _middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
