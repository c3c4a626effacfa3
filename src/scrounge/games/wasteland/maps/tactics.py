"""Where a fighter who plays itself would go. The simulator asks often, so each ranking is made once, and kept."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import chain, islice, product
from math import dist
from typing import NamedTuple

from scrounge.games.wasteland.maps.features import Square, steps_between
from scrounge.games.wasteland.maps.ground import Ground
from scrounge.games.wasteland.maps.paths import Paths

_ELBOW_ROOM = 1.5
"""A group spreads out to so many squares apart, where it can."""
_SPOTS_TRIED = 14
_MOST_SEARCHED = 300
_TOO_CLOSE = 2.5
"""In squares, for someone who would rather shoot."""


class Route(NamedTuple):
    squares: tuple[Square, ...]
    """From where they stand to where they stop. With one square, they stay."""
    metres: float


_Worth = Callable[[Route], tuple[float, ...]]


class Crowd(NamedTuple):
    """Where the others stand."""

    foes: Container[Square]
    friends: Container[Square]


@lru_cache(maxsize=256)
def gathered(ground: Ground, around: Square, count: int, taken: frozenset[Square]) -> tuple[Square, ...]:
    """Free squares for a group around one, on the same side of any wall."""
    near = islice(Paths(ground, around).nearest_first(), 6 * count + len(taken))
    free = [each for each in near if each not in taken and each not in ground.hazards]
    # A group that fits in one room stays in it.
    in_sight = [each for each in free if ground.is_clear(around, each)]
    spread: list[Square] = []
    for _ in range(count):
        roomy = (each for each in in_sight if all(dist(each, other) > _ELBOW_ROOM for other in spread))
        spread.append(next(roomy, None) or next((each for each in (*in_sight, *free) if each not in spread), around))
    return tuple(spread)


def closing(ground: Ground, start: Square, metres: float, target: Square, crowd: Crowd) -> Route:
    """To within reach of the target, or as near as they can get."""
    return _first_open(_approaches(ground, start, metres, target, crowd), crowd)


def shooting(ground: Ground, start: Square, metres: float, target: Square, best: float, crowd: Crowd) -> Route:
    """To a clear shot from behind cover, within `best` metres if they can. With none to be had, they close in."""
    ranked = chain(_shooting(ground, start, metres, target, best), _approaches(ground, start, metres, target, crowd))
    return _first_open(ranked, crowd)


def fleeing(ground: Ground, start: Square, metres: float, threat: Square, crowd: Crowd) -> Route:
    ranked = _fleeing(ground, start, metres, threat)
    return _getting_past(ground, metres, ranked, _distance_from(threat), crowd)


def escaping(ground: Ground, start: Square, metres: float, threat: Square, crowd: Crowd) -> Route:
    """To the map's edge if they can reach it, and by a way that leads from the threat."""
    ranked = _escaping(ground, start, metres, threat)
    return _getting_past(ground, metres, ranked, _safety(ground, start, threat), crowd)


def _getting_past(ground: Ground, metres: float, ranked: Sequence[Route], worth: _Worth, crowd: Crowd) -> Route:
    """The kept rankings know of nobody. Where foes bar all the best ways, there may yet be one round them."""
    route = _first_open(ranked, crowd)
    if len(route.squares) > 1 or route is ranked[0]:
        return route
    start = route.squares[0]
    others = _along(Paths(ground, start, crowd.foes, through_doors=True), ground, start, metres)
    return _first_open(sorted(others, key=worth, reverse=True), crowd)


def is_on_the_edge(ground: Ground, square: Square) -> bool:
    return square[0] in (0, ground.map.width - 1) or square[1] in (0, ground.map.height - 1)


def walking_distance(ground: Ground, start: Square, target: Square) -> float:
    """In metres. Infinite, if there is no way."""
    return _paths(ground, target).metres_to(start)


def is_in_reach(ground: Ground, one: Square, other: Square) -> bool:
    return steps_between(one, other) <= 1 and ground.cover(one, other) < 1


def _first_open(ranked: Iterable[Route], crowd: Crowd) -> Route:
    """Staying put is always among them."""
    return next(
        route
        for route in ranked
        if len(route.squares) == 1
        or not (route.squares[-1] in crowd.friends or any(each in crowd.foes for each in route.squares[1:]))
    )


@lru_cache(maxsize=1_024)
def _paths(ground: Ground, start: Square) -> Paths:
    return Paths(ground, start, through_doors=True)


@lru_cache(maxsize=2_048)
def _routes(ground: Ground, start: Square, metres: float) -> Sequence[Route]:
    return _along(_paths(ground, start), ground, start, metres)


def _along(paths: Paths, ground: Ground, start: Square, metres: float) -> Sequence[Route]:
    """Nearest first."""
    ways: dict[Square, tuple[Square, ...]] = {start: (start,)}
    reached = paths.within(metres)
    for square in reached:
        if square != start:
            ways[square] = (*ways[paths.before(square)], square)
    return [Route(ways[it], cost) for it, cost in reached.items() if it == start or it not in ground.hazards]


def _approaches(ground: Ground, start: Square, metres: float, target: Square, crowd: Crowd) -> Iterator[Route]:
    """Straight for a free square beside the target, which is quick to find and nearly always serves."""
    if start != target and is_in_reach(ground, start, target):
        yield Route((start,), 0)
    x, y = target
    beside = sorted(product(range(x - 1, x + 2), range(y - 1, y + 2)), key=lambda each: dist(start, each))
    for goal in beside:
        taken = goal == target or goal in crowd.friends or goal in crowd.foes
        if not taken and ground.map.has(goal) and is_in_reach(ground, goal, target):
            if not (way := _way(ground, start, goal)):
                break
            if within := [each for each in way[1:] if each[1] <= metres]:
                yield Route((start, *(square for square, _ in within)), within[-1][1])
    yield from _closing(ground, start, metres, target)


@lru_cache(maxsize=20_000)
def _way(ground: Ground, start: Square, goal: Square) -> Sequence[tuple[Square, float]]:
    """By A*, clear of hazards: each square, with the metres to it. It is empty if the way is long to find."""
    waiting = [(0.0, 0.0, start, start)]
    found: dict[Square, tuple[Square, float]] = {}
    while waiting and goal not in found and len(found) < _MOST_SEARCHED:
        _, cost, square, before = heappop(waiting)
        if square not in found:
            found[square] = before, round(-cost * ground.map.metres, 3)
            for to, step in ground.steps(square, through_doors=True):
                if to not in found and to not in ground.hazards:
                    across, down = abs(to[0] - goal[0]), abs(to[1] - goal[1])
                    least = max(across, down) + (2**0.5 - 1) * min(across, down)
                    # Costs are kept below zero, so that of equal ways the one that has got furthest goes on.
                    heappush(waiting, (round(least + step - cost, 6), cost - step, to, square))
    way = [goal] * (goal in found)
    while way and way[-1] != start:
        way.append(found[way[-1]][0])
    return [(each, found[each][1]) for each in reversed(way)]


@lru_cache(maxsize=20_000)
def _closing(ground: Ground, start: Square, metres: float, target: Square) -> Sequence[Route]:
    def how_far(route: Route) -> tuple[float, float]:
        end = route.squares[-1]
        near = end != target and is_in_reach(ground, end, target)
        return 0 if near else min(walking_distance(ground, end, target), 1e6 + dist(end, target)), route.metres

    return _best(sorted(_routes(ground, start, metres), key=how_far))


@lru_cache(maxsize=20_000)
def _shooting(ground: Ground, start: Square, metres: float, target: Square, best: float) -> Sequence[Route]:
    def worth(route: Route) -> float:
        end = route.squares[-1]
        squares = dist(end, target)
        too_far = max(0, squares * ground.map.metres / best - 1) / 2
        shelter = min(ground.cover(target, end), 0.6)
        return (
            shelter - ground.cover(end, target) - too_far - (squares < _TOO_CLOSE) - route.metres / (metres or 1) / 10
        )

    stay, *routes = _routes(ground, start, metres)
    nearer = islice(_approaches(ground, start, metres, target, Crowd((), ())), 2)
    tried = [stay, *[each for each in routes if _is_by_cover(ground, each.squares[-1])][:_SPOTS_TRIED], *nearer]
    if dist(start, target) < _TOO_CLOSE:
        tried += _fleeing(ground, start, metres, target)[:3]
    clear = [each for each in tried if ground.cover(each.squares[-1], target) < 1]
    return sorted(clear, key=worth, reverse=True)


@lru_cache(maxsize=4_096)
def _fleeing(ground: Ground, start: Square, metres: float, threat: Square) -> Sequence[Route]:
    return _best(sorted(_routes(ground, start, metres), key=_distance_from(threat), reverse=True))


def _distance_from(threat: Square) -> _Worth:
    return lambda route: (dist(route.squares[-1], threat),)


@lru_cache(maxsize=4_096)
def _escaping(ground: Ground, start: Square, metres: float, threat: Square) -> Sequence[Route]:
    return _best(sorted(_routes(ground, start, metres), key=_safety(ground, start, threat), reverse=True))


def _safety(ground: Ground, start: Square, threat: Square) -> _Worth:
    def safety(route: Route) -> tuple[bool, float]:
        gained = dist(end := route.squares[-1], threat) - dist(start, threat)
        away = is_on_the_edge(ground, end) and gained >= 0
        return away, gained * ground.map.metres - route.metres if away else gained

    return safety


def _best(ranked: Sequence[Route]) -> list[Route]:
    """Enough to find room in a crowd."""
    return [*ranked[:24], next(each for each in ranked if len(each.squares) == 1)]


@lru_cache(maxsize=20_000)
def _is_by_cover(ground: Ground, square: Square) -> bool:
    steps = ground.steps(square)
    return len(steps) < 8 or any(cost > dist(square, to) + 0.1 and to not in ground.hard_going for to, cost in steps)
