"""What resistances and absorbing pools leave of some damage."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from scrounge.games.wasteland.effects.effect import Absorb, Resist
from scrounge.games.wasteland.effects.in_force import InForce


class Soaked(NamedTuple):
    taken: int
    in_force: tuple[InForce, ...]
    """With its pools drawn down, and without those that are empty."""
    absorbed: tuple[tuple[InForce, int], ...]
    """Each pool as it is left, and what it took."""
    resisted: tuple[tuple[str, int], ...]
    """Each source's name and percentage."""


def soak(damage: int, type: str, resistances: Iterable[tuple[str, Resist]], in_force: Sequence[InForce]) -> Soaked:
    """Immunity comes first, and spares the pools. Then come the pools, the best resistance and the worst weakness."""
    shares = sorted(((name, it.percent) for name, it in resistances if _covers(it, type)), key=lambda each: each[1])
    if shares and not shares[0][1]:
        return Soaked(0, tuple(in_force), (), (shares[0],))
    left, absorbed = [], []
    for each in in_force:
        if damage and each.pool and any(isinstance(does, Absorb) and _covers(does, type) for does in each.does):
            points = min(damage, each.pool)
            damage, each = damage - points, structs.replace(each, pool=each.pool - points)
            absorbed.append((each, points))
            if not each.pool:
                continue
        left.append(each)
    resisted = [*(it for it in shares[:1] if it[1] < 100), *(it for it in shares[-1:] if it[1] > 100)] if damage else []
    for _, percent in resisted:
        damage = damage * percent // 100
    return Soaked(damage, tuple(left), tuple(absorbed), tuple(resisted))


def _covers(does: Absorb | Resist, type: str) -> bool:
    return not does.types or type in does.types
