"""A maze in an address.

A small one is spelled out in the query, so that it can be typed. A larger one goes compressed
into the fragment, which is never sent to a server. `maze` is written last and `size` first, so
a link that was cut short never passes for a whole one.
"""

import base64
import binascii
import re
import zlib
from collections.abc import Mapping
from urllib.parse import parse_qs, urlencode

from ..errors import MazeError
from ..maze import Maze, Options, check_input, check_size, is_weighted, rows_of
from ..words import quoted
from ..work import Work
from .ends import Grid, Reading, assemble, check_keywords, given
from .settings import parse_cell, parse_diagonal_cost, rules_of

LOCAL_SITE = "http://127.0.0.1:8000/"  # where `build.py --serve` puts the page
LONGEST_SPELLED = 1200  # cells and dashes
_PIECE = 1 << 15  # cells; a multiple of 8

# In a spelled link 1 is a wall, 0 costs 1, and the other digits are their own cost.
_TO_DIGITS = b"1023456789".ljust(256, b"?")
_FROM_DIGITS = bytes.maketrans(b"1023456789", bytes(range(10)))
_DAMAGED = "the link is damaged or cut short: copy it again in full"


def is_link(text: str) -> bool:
    return bool(re.match(r"\s*(?:(?:https?|file)://|[^\s\[{(]{0,2000}[?#&](?:maze|size)=)", text))


def site_of(address: str) -> str:
    """An address without its query and fragment."""
    return address.split("#")[0].split("?")[0]


def write_link(maze: Maze, view: Mapping[str, str] = {}, packed: str = "") -> Work[str]:
    """The query or fragment. `packed` saves work when the same grid's `pack` is at hand."""
    spelled = len(maze.grid) + maze.rows <= LONGEST_SPELLED
    if spelled:
        cells = b"-".join(rows_of(maze.grid.translate(_TO_DIGITS), maze.cols)).decode()
    else:
        cells = packed or (yield from pack(maze))
    pairs = [("size", f"{maze.rows}x{maze.cols}"), ("start", "{},{}".format(*maze.start))]
    pairs += [("goal", f"{row},{col}") for row, col in maze.goals]
    pairs += [*rules_of(maze).items(), *view.items()]
    return f"{'?' if spelled else '#'}{urlencode(pairs, safe=',')}&maze={cells}"


def pack(maze: Maze) -> Work[str]:
    """`v1.` for a bit a cell, or `v1c.` for a byte of cost a cell, then zlib in URL-safe base64."""
    weighted, squeezer, parts = is_weighted(maze), zlib.compressobj(), []
    for begin in range(0, len(maze.grid), _PIECE):
        piece = maze.grid[begin : begin + _PIECE]
        if not weighted:
            size = (len(piece) + 7) // 8
            piece = int(piece.translate(_TO_DIGITS).ljust(8 * size, b"0"), 2).to_bytes(size)
        parts.append(squeezer.compress(piece))
        yield begin / len(maze.grid)
    data = base64.urlsafe_b64encode(b"".join(parts) + squeezer.flush())
    return ("v1c." if weighted else "v1.") + data.decode().rstrip("=")


def parameters(link: str) -> dict[str, list[str]]:
    """The parameters of the query and of the fragment, which wins."""
    check_input(len(link))
    before, _, fragment = link.strip().partition("#")
    return parse_qs(before.split("?", 1)[-1]) | parse_qs(fragment)


def last_values(link: str) -> dict[str, str]:
    return {name: values[-1] for name, values in parameters(link).items()}


def read_link(link: str, options: Options) -> Work[Reading]:
    found = parameters(link)
    if "maze" not in found:
        raise MazeError(_DAMAGED if "size" in found else "the link has no maze= in it")
    last = {name: values[-1] for name, values in found.items()}
    stated = Options(
        wall=last.get("wall"),
        start=parse_cell(last["start"]) if "start" in last else None,
        goal=[parse_cell(goal) for goal in found["goal"]] if "goal" in found else None,
        order=last.get("order"),
        diagonal=last.get("diagonal"),
        diagonal_cost=parse_diagonal_cost(last.get("diagonal-cost", "sqrt2")),
        thin=last.get("thin") in ("true", "1"),
    )
    options = check_keywords(stated) | check_keywords(options)
    size = None
    if "size" in last:
        if not (match := re.fullmatch(r"([0-9]{1,9})x([0-9]{1,9})", last["size"])):
            raise MazeError(f"the link's size {quoted(last['size'])} must be like 5x8")
        check_size(*(size := (int(match[1]), int(match[2]))))
    cells = "".join(last["maze"].split())
    if version := re.match(r"v[0-9]+[a-z]*\.", cells):
        if version[0] not in ("v1.", "v1c."):
            raise MazeError("the link is from a later version of mazecore: reload or upgrade")
        if not size:
            raise MazeError(_DAMAGED)
        grid = Grid(*size, (yield from _unpack(cells[version.end() :], size, version[0] == "v1c.")))
    else:
        rows = cells.split("-")
        if size and (len(rows), len(rows[-1])) != size:
            raise MazeError(_DAMAGED)
        if "wall" in options or not re.fullmatch("[0-9-]+", cells):
            return (yield from _read_as_text(rows, options))
        for index, row in enumerate(rows):
            if len(row) != len(rows[0]) or not row:
                raise MazeError(
                    f"row {index} of the link's maze is not as long as the first: {_DAMAGED}"
                )
        check_size(len(rows), len(rows[0]))
        grid = Grid(len(rows), len(rows[0]), "".join(rows).encode().translate(_FROM_DIGITS))
    return assemble(grid, options, [given(options, "in the link")], ["Read as a link."])


def _read_as_text(rows: list[str], options: Options) -> Work[Reading]:
    from .reading import read_text  # the page needs links at start-up, but not the text readers

    try:
        return (yield from read_text("\n".join(rows), options))
    except MazeError as error:
        raise MazeError(f"the link's maze cannot be read: {error.args[0]}") from None


def _unpack(text: str, size: tuple[int, int], weighted: bool) -> Work[bytes]:
    count = size[0] * size[1]
    expected = count if weighted else (count + 7) // 8
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), expected + 1)
    except (binascii.Error, zlib.error, ValueError):
        raise MazeError(_DAMAGED) from None
    if len(data) != expected or not inflater.eof:
        raise MazeError(_DAMAGED)
    if weighted:
        return data
    pieces = []
    for begin in range(0, len(data), _PIECE // 8):
        piece = data[begin : begin + _PIECE // 8]
        pieces.append(
            f"{int.from_bytes(piece):0{8 * len(piece)}b}".encode().translate(_FROM_DIGITS)
        )
        yield begin / len(data)
    return b"".join(pieces)[:count]
