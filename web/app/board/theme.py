"""The board's colours, read from the style sheet so that dark mode is decided in one place."""

from js import document, getComputedStyle

from mazecore.solve.distances import SHADES

from .pixels import Palette

_NAMES = (
    "text quiet accent bad wall floor terrain route start on-marker heat"
    " waiting visited waiting-back visited-back"
)
_CLEAR = bytes(4)


class Theme(dict[str, str]):
    def __init__(self) -> None:
        style = getComputedStyle(document.body)
        super().__init__({n: style.getPropertyValue(f"--{n}").strip() for n in _NAMES.split()})
        self.font: str = style.fontFamily
        costs = [self._blend("terrain", 0.04 + cost / 13) for cost in range(2, 10)]
        self.terrain = Palette([self._solid("wall"), self._solid("floor"), *costs])
        levels = [self._blend("heat", 0.22 + 0.78 * level / SHADES) for level in range(SHADES)]
        self.levels = Palette([_CLEAR, *levels])
        marks = "waiting", "visited", "waiting-back", "visited-back"
        self.marks = Palette([_CLEAR, *map(self._solid, marks)])

    def _solid(self, name: str) -> bytes:
        return bytes.fromhex(self[name][1:] + "ff")

    def _blend(self, name: str, share: float) -> bytes:
        pairs = zip(self._solid("floor"), self._solid(name), strict=True)
        return bytes(round(under + (over - under) * share) for under, over in pairs)
