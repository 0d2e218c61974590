"""The text forms that a maze can be written in. Each reads back as the same maze."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ..maze import Cell, Maze, is_weighted, rows_of
from .art import art_drops, write_art
from .settings import rules_of, write_settings


class Writer(NamedTuple):
    title: str
    suffix: str
    write: Callable[[Maze], str]
    drops: Callable[[Maze], list[str]] = lambda maze: []


def digit_rows(maze: Maze) -> list[str]:
    """1 for a wall and 0 for the rest; with costs, 0 for a wall and each other cell's cost."""
    digits = b"0123456789" if is_weighted(maze) else b"10"
    return [row.decode() for row in rows_of(maze.grid.translate(digits.ljust(256)), maze.cols)]


def spread(row: str, separator: str) -> str:
    return row.replace("", separator)[len(separator) : -len(separator)]


def marked_rows(rows: list[str], marks: Iterable[tuple[Cell, str]]) -> list[str]:
    changed: dict[int, list[str]] = {}
    for (row, col), mark in marks:
        if row not in changed:
            changed[row] = list(rows[row])
        changed[row][col] = mark
    return ["".join(changed[index]) if index in changed else row for index, row in enumerate(rows)]


def _table(maze: Maze, separator: str) -> str:
    # A first row of costs could pass for a size, so the true size goes above it.
    header = [f"{maze.rows}{separator}{maze.cols}"] * is_weighted(maze)
    rows = [spread(row, separator) for row in digit_rows(maze)]
    return "\n".join(header + rows + write_settings(maze))


def _symbols(maze: Maze) -> str:
    cells = maze.grid.translate(b"#.23456789".ljust(256))
    rows = [row.decode() for row in rows_of(cells, maze.cols)]
    if shown := maze.start not in maze.goals and not is_weighted(maze):
        rows = marked_rows(rows, [(maze.start, "S"), *((goal, "G") for goal in maze.goals)])
    return "\n".join(rows + write_settings(maze, shown))


def _literal(maze: Maze, declaration: str, brackets: str, comment: str) -> str:
    opening, closing = brackets[0], brackets[1]
    lines = [f"{comment} {line}" for line in write_settings(maze)]
    lines.append(f"{declaration} = {opening}")
    lines += [f"    {opening}{spread(row, ', ')}{closing}," for row in digit_rows(maze)]
    return "\n".join([*lines, brackets[1:]])


def write_json(maze: Maze, extras: Mapping[str, object] = {}) -> str:
    facts = {**extras, "start": maze.start, "goals": maze.goals}
    for name, value in rules_of(maze).items():
        facts[name.replace("-", "_")] = {"true": True, "1": 1}.get(value, value)
    if is_weighted(maze):
        facts["costs"] = True
    rows = ",\n".join(f"    [{spread(row, ', ')}]" for row in digit_rows(maze))
    members = [f'  "{name}": {json.dumps(value)}' for name, value in facts.items()]
    return "{\n" + ",\n".join([*members, f'  "grid": [\n{rows}\n  ]']) + "\n}"


WRITERS = {
    "matrix": Writer("0/1 matrix", "txt", lambda maze: _table(maze, " ")),
    "csv": Writer("CSV", "csv", lambda maze: _table(maze, ",")),
    "symbols": Writer("Symbols", "txt", _symbols),
    "art": Writer("Thin-wall art", "txt", write_art, art_drops),
    "json": Writer("JSON", "json", write_json),
    "python": Writer("Python", "py", lambda maze: _literal(maze, "maze", "[]", "#")),
    "java": Writer("Java", "java", lambda maze: _literal(maze, "int[][] maze", "{};", "//")),
    "c": Writer(
        "C", "c", lambda maze: _literal(maze, f"int maze[{maze.rows}][{maze.cols}]", "{};", "//")
    ),
}
