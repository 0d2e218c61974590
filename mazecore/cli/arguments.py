"""The commands and their options."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import TypeVar

from ..count.budget import Budget
from ..directions import SIDES_NEEDED
from ..errors import MazeError
from ..formats.drawing import STYLES
from ..formats.link import LOCAL_SITE
from ..formats.settings import parse_cell, parse_diagonal_cost
from ..formats.writing import WRITERS
from ..generate import DENSITY, ENDS, GENERATORS
from ..search import ALGORITHMS
from . import answers, teaching, writing

T = TypeVar("T")


def _checked(convert: Callable[[str], T]) -> Callable[[str], T]:
    def checked(text: str) -> T:
        try:
            return convert(text)
        except MazeError as error:
            raise ArgumentTypeError(str(error)) from None

    return checked


def _whole(text: str) -> int:
    if not re.fullmatch("[0-9]{1,30}", digits := text.replace(",", "").replace("_", "")):
        raise ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(digits)


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="mazecore",
        description="Solve, count, check and make grid mazes. Cells are ROW,COL from 0.",
        epilog="Exit status: 0 done, 1 no path or wrong answer, 2 bad input, 3 over the budget.",
    )
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(run: Callable[[Namespace], int], reads: bool = True) -> ArgumentParser:
        summary = run.__doc__
        sub = commands.add_parser(
            run.__name__, help=summary, description=summary, allow_abbrev=False
        )
        sub.set_defaults(run=run)
        sub.add_argument("--json", action="store_true", help="print JSON")
        sub.add_argument("-q", "--quiet", action="store_true", help="leave out the notes")
        _add_maze_options(sub, reads)
        return sub

    add = command(answers.solve).add_argument
    add("--mark", default="*", help="the path's mark (default: *)")
    add("--algorithm", choices=ALGORITHMS, help="use this textbook search")

    add = command(answers.paths).add_argument
    add("--limit", type=_whole, metavar="N", help="stop after N paths")
    add("--shortest", action="store_true", help="only the shortest paths")

    add = command(answers.count).add_argument
    add("--lengths", action="store_true", help="also how many paths have each length")
    add("--longest", action="store_true", help="also a longest path")
    add("--random", action="store_true", help="also a uniformly random path")
    add("--seed", type=_whole, metavar="N", help="the seed for --random")
    add("--heat", action="store_true", help="also the share of paths through each cell")
    add("--max-work", type=_whole, default=Budget.work, metavar="N", help="default: %(default)s")
    add(
        "--max-memory",
        type=_whole,
        default=Budget.megabytes,
        metavar="MB",
        help="default: %(default)s",
    )

    add = command(teaching.check).add_argument
    add("answer", metavar="ANSWER", help="moves, cells, a marked grid or a length; or their file")

    add = command(teaching.trace).add_argument
    add("--algorithm", choices=ALGORITHMS, default="bfs")
    add("--limit", type=_whole, metavar="N", help="stop after N steps")

    sub = command(writing.generate, reads=False)
    add = sub.add_argument
    add("rows", type=_whole, metavar="ROWS", help="in rooms; in cells for scatter")
    add("cols", type=_whole, metavar="COLS")
    add("--algorithm", choices=GENERATORS, default="backtracker")
    add("--seed", type=_whole, metavar="N")
    add("--loops", type=_whole, default=0, metavar="N", help="open N extra walls")
    add("--solutions", type=_whole, metavar="N", help="exactly N paths")
    add("--ends", choices=ENDS, default=ENDS[0])
    add("--density", type=float, default=DENSITY, help="scatter's share of walls (default: 0.3)")
    _add_output_options(sub)

    _add_output_options(command(writing.convert))

    add = command(writing.link).add_argument
    add("--base", default=LOCAL_SITE, metavar="URL", help="the page (default: %(default)s)")
    add("--view", choices=("shortest", "all", "step", "check"))
    return top


def _add_maze_options(sub: ArgumentParser, reads: bool) -> None:
    add, cell = sub.add_argument_group("the maze").add_argument, _checked(parse_cell)
    if reads:
        sub.add_argument("file", nargs="?", metavar="FILE", help="text, a picture, a link, or -")
        add("--costs", action="store_const", const=True, help="digits are costs, and 0 is a wall")
    add("--wall", metavar="SYMBOL", help="what marks a wall (default: 1, or a usual symbol)")
    add("--start", type=cell, metavar="R,C")
    add("--goal", type=cell, metavar="R,C", action="append", help="may be given again")
    add("--order", help="the order in which directions are tried (default: DLRU)")
    add("--diagonal", choices=SIDES_NEEDED, help="when a diagonal move is allowed")
    add("--diagonal-cost", type=_checked(parse_diagonal_cost), metavar="1|sqrt2")


def _add_output_options(sub: ArgumentParser) -> None:
    add = sub.add_argument_group("the output").add_argument
    add("--to", choices=[*WRITERS, *writing.PICTURES], help="default: by the output's suffix")
    add("-o", "--output", metavar="FILE", help="default: standard output")
    add("--path", action="store_true", help="draw the shortest path in a picture")
    add("--style", choices=STYLES, help="how a picture's walls are drawn")
