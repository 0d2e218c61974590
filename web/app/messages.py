"""What the page says apart from the answer: problems, confirmations and progress."""

import re
from time import monotonic

from js import console, document

from mazecore import MazeError, OverBudget

from . import dom
from .jobs import Jobs

_PATIENCE = 0.25  # seconds of work before its progress shows
# The library's remedies name command-line options. The page has fields instead.
_REMEDIES = (
    (r"try --wall \S+ to swap walls and floor", "swap walls and floor"),
    (r"(?:try )?--wall (\S+)", r"set Wall to \1"),
    (r"(?:give|choose one with) --start ROW,COL and --goal ROW,COL", "set Start and Goal"),
    (r"(?:give|choose one with) --(start|goal) ROW,COL", r"set the \1"),
    (r"use --costs", "say so under Options"),
)


def sentence(error: Exception | str) -> str:
    text = str(error)
    for option, field in _REMEDIES:
        text = re.sub(option, field, text)
    return f"{text[:1].upper()}{text[1:]}."


class Messages:
    def __init__(self) -> None:
        self.is_broken = False  # whether an unexpected error is on show
        self._fade = dom.Timer(lambda: dom.set_text("toast", ""))
        for holder in document.querySelectorAll(".working"):
            holder.append(dom.by_id("working").content.cloneNode(True))
        self._bars: dict[str, dom.Element] = {}
        dom.on_click({"dismiss": self.dismiss})

    def report(self, error: Exception) -> None:
        if isinstance(error, MazeError | OverBudget):
            self.complain(sentence(error))
            return
        import traceback

        console.error("".join(traceback.format_exception(error)))
        self.is_broken = True
        cause = f"{type(error).__name__}: {str(error)[:200]}"
        self.complain(f"Something went wrong in the page ({cause}). Your maze is kept.")

    def complain(self, text: str) -> None:
        if place := document.querySelector("dialog[open] .problem"):
            place.textContent = text
            place.scrollIntoView(dom.record(block="center"))
        else:
            dom.show("notice", True)
            dom.set_text("notice-text", text)

    def dismiss(self) -> None:
        self.is_broken = False
        dom.show("notice", False)

    def confirm(self, text: str) -> None:
        if place := document.querySelector("dialog[open] .notes"):
            place.textContent = text
        else:
            dom.set_text("toast", text)
            self._fade.set(2 + len(text) / 25)

    def copy(self, text: str, confirmation: str) -> None:
        def done(worked: bool) -> None:
            if worked:
                self.confirm(confirmation)
            else:
                self.complain("The browser would not copy it. Select it and copy it by hand.")

        dom.copy(text, done)

    def show_progress(self, jobs: Jobs) -> None:
        for group, place in ("panel", "#side .working"), ("dialog", "dialog[open] .working"):
            job = jobs.find(group)
            if job and (group in self._bars or monotonic() - job.began > _PATIENCE):
                if bar := document.querySelector(place):
                    self._bars[group], bar.hidden = bar, False
                    bar.children[0].textContent, bar.children[1].value = f"{job.title}…", job.share
            elif group in self._bars:
                self._bars.pop(group).hidden = True
