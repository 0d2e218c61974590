"""The keyboard on the board: a cursor that does what a pointer does."""

from collections.abc import Callable

from mazecore.maze import Cell

from .. import dom
from ..strokes import Stroke
from .display import Board

ARROWS = {"ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0)}
_LEAPS = {"PageDown": (10, 0), "Home": (0, -10), "End": (0, 10), "PageUp": (-10, 0)}
_ZOOMS = {"+": 1.5, "=": 1.5, "-": 1 / 1.5}
_ENDS = {"s": "start", "g": "goal"}


class Keys:
    def __init__(self, board: Board, begin: Callable[[str, Cell], Stroke]) -> None:
        self.board, self._begin = board, begin
        self._last: Cell | None = None
        dom.on(board.canvas, "keyup", self._arrive)
        dom.on(board.canvas, "blur", self._leave)

    def press(self, event: dom.Event) -> bool:
        """Whether the key was one of the board's."""
        board, key, tool = self.board, event.key, self.board.state.tool
        if key in _ZOOMS:
            board.zoom(_ZOOMS[key])
        elif key == "0":
            board.fit()
        elif key in ARROWS or key in _LEAPS:
            down, right = (ARROWS | _LEAPS)[key]
            before = self._inside(self._last)
            cell = self._inside((before[0] + down, before[1] + right))
            if event.shiftKey and tool not in ("pan", "walk"):
                self._begin(tool, before).move(cell)
            self._go(cell)
        elif key.lower() in _ENDS or (key in (" ", "Enter") and tool != "pan"):
            cell = self._inside(self._last)
            self._begin(_ENDS.get(key.lower(), tool), cell).finish()
            self._go(cell)
        else:
            return False
        return True

    def _inside(self, cell: Cell | None) -> Cell:
        maze = self.board.state.maze
        row, col = cell or maze.start
        return max(min(row, maze.rows - 1), 0), max(min(col, maze.cols - 1), 0)

    def _go(self, cell: Cell) -> None:
        self.board.cursor = self._last = cell
        self.board.view.reveal(cell)
        self.board.redraw()
        dom.set_text("spoken", self.board.describe(cell))

    def _arrive(self, event: dom.Event) -> None:
        if event.key == "Tab" and self.board.state.tool != "walk":
            self._go(self._inside(self._last))

    def _leave(self, _: dom.Event) -> None:
        self.board.cursor = None
        self.board.redraw()
