"""What can go wrong."""

from .words import digits


class MazeError(ValueError):
    """Bad input. `line` and `column` count from 1, and are None where no place is to blame."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message, line, column)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = f"line {self.line}" if self.line else ""
        if self.column:
            place += f", column {self.column}"
        return f"{place}: {self.args[0]}" if place else str(self.args[0])


class OverBudget(Exception):
    """Work stopped at its budget.

    After a count, `at_least` is a proven lower bound on the number of paths; otherwise it is 0.
    """

    def __init__(self, message: str, at_least: int = 0) -> None:
        super().__init__(message)
        self.at_least = at_least

    def __repr__(self) -> str:
        return f"OverBudget({str(self)!r}, at_least={digits(self.at_least)})"
