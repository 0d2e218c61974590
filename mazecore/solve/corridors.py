"""The maze as junctions joined by corridors, which is all that choosing a path depends on.

S . . a . . G       S -RRR- a -RRR- G
# # # . # # #   ->          |
# # . . # # #              DDL      a dead end, which is left out
"""

from ..maze import Maze
from .flat import Flat, by_exits

# How far a corridor leads, as an offset in the flat grid, and the letters of its moves.
Corridor = tuple[int, str]

_LONGEST = 1024  # a corridor is cut here, so that following one is always quick


class Corridors(Flat):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        letters = [move.letter for move in self.moves]
        self._ways = by_exits(list(zip(self.offsets, letters, strict=True)))
        self._stops = {self.start, *self.goals}

    def leaving(self, junction: int) -> tuple[Corridor, ...]:
        """The corridors from a junction to another, in the maze's order."""
        ways, exits, fill, stops = self._ways, self.exits, self.fill, self._stops
        corridors = []
        for offset, letters in ways[exits[junction] or fill(junction)]:
            cell = junction + offset
            while len(here := ways[exits[cell] or fill(cell)]) == 2 and cell not in stops:
                if len(letters) == _LONGEST:
                    stops.add(cell)
                    break
                offset, letter = here[here[0][0] == -offset]
                cell += offset
                letters += letter
            if cell != junction and (len(here) > 1 or cell in stops):
                corridors.append((cell - junction, letters))
        return tuple(corridors)
