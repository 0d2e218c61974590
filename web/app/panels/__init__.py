"""One panel for each view. A panel reads the state, starts jobs, and shows what they find."""

from typing import TYPE_CHECKING

from mazecore.maze import Cell
from mazecore.work import Work

from .. import dom, strokes
from ..board.scene import Scene

if TYPE_CHECKING:
    from ..page import Page

PANELS = {
    "shortest": "shortest.Shortest",
    "all": "paths.AllPaths",
    "step": "stepping.StepThrough",
    "check": "checking.Check",
}


class Panel:
    def __init__(self, page: "Page") -> None:
        self.page, self.state, self.board = page, page.state, page.board
        self.wire()

    def wire(self) -> None:
        """Listen to the panel's own controls. This runs once."""

    def start(self) -> None:
        """Answer afresh for the current maze and options."""
        raise NotImplementedError

    def stop(self) -> None:
        """Let go of whatever belongs to the last maze."""

    def cancelled(self) -> None:
        """The user has stopped the panel's jobs."""
        if dom.by_id("answer").textContent.endswith("…"):
            self.answer("Stopped", "There is no answer yet.")
        dom.show("again", True)

    def take_focus(self) -> None:
        """The user has just come to this view."""

    def press(self, event: dom.Event) -> bool:
        """Whether the panel took the key."""
        return False

    def take_text(self, text: str) -> bool:
        """Whether the panel took what was pasted on the page."""
        return False

    def begin_stroke(self, tool: str, cell: Cell) -> strokes.Stroke:
        return strokes.begin(self.state, tool, cell)

    def restart(self) -> None:
        self.page.jobs.cancel("panel")
        dom.show("again", False)
        self.board.show(Scene())
        self.start()
        # A small maze is answered before the next frame, so the old answer gives way to the new.
        if self.state.is_modest:
            self.page.jobs.run_slice()

    def choose(self, option: str, value: str) -> None:
        self.state.set_option(option, value)
        self.restart()

    def is_set(self, option: str) -> bool:
        return self.state.options.get(option) in ("true", "1")

    def run(self, title: str, work: Work[None]) -> None:
        self.page.jobs.start("panel", title, work)

    def answer(self, headline: str, detail: str = "") -> None:
        dom.set_text("answer", headline)
        dom.by_id("answer").classList.toggle("long", len(headline) > 20)
        dom.set_text("detail", detail)
