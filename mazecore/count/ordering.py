"""The order in which to cross a tangle's junctions.

The frontier is the junctions not yet crossed that touch a crossed one. Each junction more in it
multiplies the counter's states by about 2.5, so a good order is worth searching for. Straight
sweeps are tried first, then beam searches, each wider than the last while that looks cheaper
than the count that it could save.
"""

from collections.abc import Callable, Sequence

from ..maze import Cell
from ..work import Work
from .budget import Meter
from .network import Graph

WIDEST = 48  # no budget could pay for a frontier as wide as this
STATES = [2.5**width for width in range(WIDEST + 1)]
_SWEEPS = (1, 0), (0, 1), (1, 1), (1, -1)
_BEAM_LIMIT = 3000  # junctions; a beam's sets are integers with a bit for each


def narrow_order(graph: Graph, place: Callable[[int], Cell], meter: Meter) -> Work[list[int]]:
    best, least = list(graph), float("inf")
    places, seeds = {}, list[int]()
    for count, junction in enumerate(graph):
        places[junction] = place(junction)
        if not count & 1023:
            yield 0
    for down, right in _SWEEPS:
        lines: dict[int, list[int]] = {}
        for count, (junction, (row, col)) in enumerate(places.items()):
            lines.setdefault(down * row + right * col, []).append(junction)
            if not count & 1023:
                yield 0
        order = []
        for line in sorted(lines):
            order += sorted(lines[line], key=places.__getitem__)
            yield 0
        seeds += order[0], order[-1]
        widths = yield from frontier_widths(graph, order)
        if (cost := _cost(widths)) < least:
            best, least = order, cost
    beam = 1
    while len(graph) <= _BEAM_LIMIT and least < STATES[WIDEST] + beam * 1e30:
        for seed in dict.fromkeys(seeds):
            effort = 24 * beam * len(graph)
            if least < 6 * effort or meter.work + effort > meter.budget.work // 4:
                return best
            if found := (yield from _beam_search(graph, seed, beam, least, meter)):
                best, least = found
        if least > meter.budget.work * 10_000 / beam**2:
            break
        beam *= 3
    return best


def frontier_widths(graph: Graph, order: Sequence[int]) -> Work[list[int]]:
    """The frontier's size after each junction. The list stops short if that reaches `WIDEST`."""
    touched: set[int] = set()
    widths = []
    for count, junction in enumerate(order, 1):
        touched.add(junction)
        touched.update(graph[junction])
        widths.append(min(len(touched) - count, WIDEST))
        if widths[-1] == WIDEST:
            break
        if not count & 1023:
            yield 0
    return widths


def _cost(widths: list[int]) -> float:
    return sum(map(STATES.__getitem__, widths))


def _beam_search(
    graph: Graph, seed: int, beam: int, to_beat: float, meter: Meter
) -> Work[tuple[list[int], float] | None]:
    """Grow the crossed set from `seed`, keeping the `beam` sets with the smallest frontiers."""
    names = {1 << index: junction for index, junction in enumerate(graph)}
    bits = {junction: bit for bit, junction in names.items()}
    around = {bit: sum(map(bits.__getitem__, graph[junction])) for bit, junction in names.items()}
    kept = [(0.0, 0.0, 0, bits[seed], 0, 0)]  # rank, cost, crossed, frontier, parent, last bit
    history = []
    for _ in graph:
        grown: dict[int, tuple[float, float, int, int, int, int]] = {}
        for parent, (_, cost, crossed, frontier, _, _) in enumerate(kept):
            unseen, rest, options = ~(crossed | frontier), frontier, []
            while rest:
                rest ^= (bit := rest & -rest)
                options.append(((new := around[bit] & unseen).bit_count(), bit, new))
            # Crossing a junction that does not widen the frontier is never a mistake.
            if (least := min(options))[0] <= 1:
                options = [least]
            for _, bit, new in options:
                after = frontier ^ bit | new
                states = STATES[min(after.bit_count(), WIDEST)]
                total, now = cost + states, crossed | bit
                if total < to_beat and (now not in grown or total < grown[now][1]):
                    grown[now] = (states + total / 64, total, now, after, parent, bit)
            if not parent & 31:
                yield 0
        meter.spend(24 * len(kept))
        if not (kept := sorted(grown.values())[:beam]):
            return None
        history.append([entry[4:] for entry in kept])
    order, index = [], 0
    for level in reversed(history):
        index, bit = level[index]
        order.append(names[bit])
    return order[::-1], kept[0][1]
