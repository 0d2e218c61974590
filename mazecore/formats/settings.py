"""Labelled values beside a grid, such as `start: 0,0`, `goal = (4, 4)` or `"order": "RDLU"`."""

import re
from collections.abc import Iterable

from ..costs import is_uniform
from ..directions import DEFAULT_ORDER
from ..errors import MazeError
from ..maze import Cell, Maze, Options, is_weighted
from ..words import quoted

STARTS = "start|source|src|entrance"
GOALS = "goals?|end|target|dest|destination|exit|finish"
_LINK = r"""\b[\]\["' \t]{0,8}(?:[:=]|\bat\b|\bis\b)?[ \t]*(?:new \w+[\[\] ]+)?"""
_SETTING = re.compile(
    rf"""\b(?:(?P<end>{STARTS}|{GOALS})(?:\[\d*\])?{_LINK}
            (?P<numbers>[\[({{][-\d\s,\[\](){{}}]++|[-\d][-\d \t,;]++)
         | order{_LINK}["']?(?P<order>[DLRU]{{4}}\b|(?:[DLRU]{{1,2}},){{7}}[DLRU]{{1,2}})
         | diagonal{_LINK}["']?(?P<diagonal>never|strict|corner|always)\b
         | diagonal[-_ ]cost{_LINK}(?P<diagonal_cost>1)(?![.\d])
         | (?P<flag>costs|thin){_LINK}(?:true|yes)\b)""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)


def parse_cell(text: str) -> Cell:
    if not (match := re.fullmatch(r"[\s(\[]*(-?\d{1,9})[\s,]+(-?\d{1,9})[\s)\]]*", text)):
        raise MazeError(f"{quoted(text)} is not a cell: write ROW,COL, like 0,4")
    return int(match[1]), int(match[2])


def parse_diagonal_cost(text: str) -> float:
    try:
        return 2**0.5 if text == "sqrt2" else float(text)
    except ValueError:
        raise MazeError(f"the diagonal cost {quoted(text)} must be 1 or sqrt2") from None


def read_settings(text: str, settings: Options) -> bool:
    """Add what `text` sets to `settings`, and return whether there was anything."""
    found = False
    starts = [settings["start"]] if settings.get("start") else []
    goals: list[Cell] = []
    for match in _SETTING.finditer(text):
        if match["end"]:
            numbers = [int(number) for number in re.findall(r"-?\d{1,9}", match["numbers"])]
            if not numbers or len(numbers) % 2:
                continue
            cells = list(zip(numbers[::2], numbers[1::2], strict=True))
            (starts if match["end"].lower() in STARTS.split("|") else goals).extend(cells)
        elif match["order"]:
            settings["order"] = match["order"]
        elif match["diagonal"]:
            settings["diagonal"] = match["diagonal"].lower()
        elif match["diagonal_cost"]:
            settings["diagonal_cost"] = 1
        elif match["flag"].lower() == "costs":
            settings["costs"] = True
        else:
            settings["thin"] = True
        found = True
    if len(distinct := list(dict.fromkeys(starts))) > 1:
        raise MazeError(f"the text gives two starts, {distinct[0]} and {distinct[1]}: remove one")
    if starts:
        settings["start"] = starts[0]
    if goals:
        settings["goal"] = [*(settings.get("goal") or ()), *goals]
    return found


def has_setting(text: str) -> bool:
    return bool(_SETTING.search(text))


def without_settings(text: str) -> str:
    return _SETTING.sub("", text)


def rules_of(maze: Maze) -> dict[str, str]:
    """The maze's rules by name, leaving out those that are as usual."""
    rules = {
        "order": maze.order if maze.order != DEFAULT_ORDER else "",
        "diagonal": maze.diagonal if maze.diagonal != "never" else "",
        "diagonal-cost": "1" if maze.diagonal_cost == 1 else "",
        "thin": "true" if maze.thin else "",
    }
    return {name: value for name, value in rules.items() if value}


def write_ends(start: Cell, goals: Iterable[Cell]) -> list[str]:
    return ["start: {},{}".format(*start), "goal: " + " ".join(f"{r},{c}" for r, c in goals)]


def write_settings(maze: Maze, ends_shown: bool = False) -> list[str]:
    """The lines that must go beside a grid for it to read back as this maze."""
    lines = []
    corners = (0, 0), ((maze.rows - 1, maze.cols - 1),)
    if not ends_shown and (maze.start, maze.goals) != corners:
        lines += write_ends(maze.start, maze.goals)
    lines += [f"{name}: {value}" for name, value in rules_of(maze).items()]
    return lines + ["costs: true"] * is_weighted(maze)


def describe_rules(maze: Maze) -> str:
    """The conventions behind an answer, in a line."""
    moves = "4 directions" if maze.diagonal == "never" else f"8 directions ({maze.diagonal})"
    order = maze.order.replace(",", " ") if "," in maze.order else " ".join(maze.order)
    parts = ["costs 1 to 9" if is_weighted(maze) else "1 = wall", "(row, column) from 0"]
    parts.append(f"{moves}, tried {order}")
    if maze.diagonal != "never":
        parts.append(f"a diagonal costs {'1' if maze.diagonal_cost == 1 else '√2'}")
    parts.append("steps are moves" if is_uniform(maze) else "entering a cell pays its cost")
    return " · ".join(parts)
