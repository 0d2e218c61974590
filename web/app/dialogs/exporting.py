"""Save or copy the maze, as text or as a picture."""

from js import URL

from mazecore import Maze
from mazecore.formats.drawing import is_lattice, picture_drops
from mazecore.formats.png import draw_png
from mazecore.formats.svg import draw_svg
from mazecore.formats.writing import WRITERS
from mazecore.solve.shortest import shortest
from mazecore.work import Work

from .. import dom
from . import Dialog

_PICTURES = {"svg": "image/svg+xml", "png": "image/png"}
_LINES_SHOWN, _WIDTH_SHOWN, _LARGEST_SHOWN = 60, 200, 500_000


class Exporting(Dialog):
    _url = _text = ""

    def wire(self) -> None:
        titles = {name: writer.title for name, writer in WRITERS.items()}
        titles |= {name: f"{name.upper()} picture" for name in _PICTURES}
        dom.set_choices(self.field("format"), titles)
        dom.on_click({"copy-export": lambda: self.page.messages.copy(self._text, "Copied.")})

    def prepare(self) -> None:
        maze, style = self.state.maze, self.field("style")
        style.value = "thin" if maze.thin else "block"
        style.options.item(1).disabled = not (maze.thin or is_lattice(maze))

    def preview(self) -> None:
        self.release()
        form = self.field("format").value
        for part in self.element.querySelectorAll(".for-pictures"):
            part.hidden = form not in _PICTURES
        self.part(".notes").textContent = ""
        self.part(".primary").disabled = dom.by_id("copy-export").disabled = True
        self.run("Writing", self._write(self.state.maze, form))

    def accept(self) -> None:
        form = self.field("format").value
        suffix = WRITERS[form].suffix if form in WRITERS else form
        dom.make("a", href=self._url, download=f"maze.{suffix}").click()

    def release(self) -> None:
        dom.show("export-picture", False)
        dom.show("export-text", True)
        dom.set_text("export-text", "")
        URL.revokeObjectURL(self._url)
        self._url = self._text = ""

    def _write(self, maze: Maze, form: str) -> Work[None]:
        style, path, data = self.field("style").value, None, b""
        if form in WRITERS:
            notes = WRITERS[form].drops(maze) or ["It reads back as this maze, with its rules."]
            lines = []
            for line in WRITERS[form].lines(maze):
                lines.append(line)
                yield len(lines) / maze.rows
            self._text = "\n".join([*lines, ""])
        else:
            notes = picture_drops(maze)
            if self.field("path").checked and not (path := (yield from shortest(maze))):
                notes.append("There is no path to draw.")
            if form == "svg":
                self._text = yield from draw_svg(maze, path, style)
            else:
                data = yield from draw_png(maze, path, style)
        yield 1
        data = data or self._text.encode()
        yield 1
        self._url = dom.blob_url(data, _PICTURES.get(form, "text/plain"))
        if form in WRITERS:
            top = lines[:_LINES_SHOWN] + ["…"] * (len(lines) > _LINES_SHOWN)
            cut = [line[:_WIDTH_SHOWN] + "…" * (len(line) > _WIDTH_SHOWN) for line in top]
            dom.set_text("export-text", "\n".join(cut))
        elif len(data) <= _LARGEST_SHOWN:
            dom.by_id("export-picture").src = self._url
            dom.show("export-picture", True)
            dom.show("export-text", False)
        else:
            dom.set_text("export-text", f"{len(data) / 1e6:.1f} MB: too large to preview.")
        self.part(".notes").textContent = "\n".join(notes)
        self.part(".primary").disabled = False
        dom.by_id("copy-export").disabled = not self._text
