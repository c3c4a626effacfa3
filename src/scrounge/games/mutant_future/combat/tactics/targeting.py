"""Aiming an area so that it catches as many enemies as it can, and no friend (M92)."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import dist

from scrounge.games.mutant_future.combat.model.weapons import Weapon
from scrounge.games.mutant_future.combat.resolver.positions import FOOT, caught, feet, is_aimed, out_of_reach
from scrounge.games.mutant_future.combat.tactics.deciding import Aim, used_from
from scrounge.games.mutant_future.combat.tactics.knowing import Other
from scrounge.games.mutant_future.combat.tactics.worth import worth
from scrounge.games.wasteland.maps.battlefield import Battlefield
from scrounge.games.wasteland.maps.features import Square

_ENEMIES_TRIED = 5


def best_aim(
    field: Battlefield, who: str, weapon: Weapon, known: Sequence[str], everyone: Mapping[str, Other]
) -> Aim | None:
    """From where they stand. Its targets are the enemies that they know it will catch."""
    effect, origin, best = weapon.effect, field.at[who], None
    for square in dict.fromkeys(_spots(field, origin, weapon, known)) if is_aimed(weapon) else [origin]:
        inside = [id for id in caught(field, effect, who, square) if worth(effect, everyone[id].numbers.kinds)]
        enemies = tuple(id for id in inside if id in known)
        if len(enemies) > len(best.targets if best else ()) and not any(everyone[id].friend for id in inside):
            line = field.line(origin, square)
            if not is_aimed(weapon) or (feet(line.metres) <= _throw(weapon) and not out_of_reach(weapon, line)):
                best = Aim(enemies, square)
    return best


def _throw(weapon: Weapon) -> float:
    """A cone or a line is only pointed."""
    area = weapon.effect.area
    return used_from(weapon) if area and area.shape == "radius" else float("inf")


def _spots(field: Battlefield, origin: Square, weapon: Weapon, known: Sequence[str]) -> Iterator[Square]:
    """On each enemy, between each two, and for a burst behind each, where it may spare whoever faces them."""
    area, squares = weapon.effect.area, [field.at[id] for id in known[:_ENEMIES_TRIED]]
    spots = [*squares, *(((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in combinations(squares, 2))]
    if area and area.shape == "radius":
        beyond = area.size * FOOT / field.map.metres - 0.5
        for x, y in squares:
            share = beyond / (dist(origin, (x, y)) or 1)
            spots.append((round(x + (x - origin[0]) * share), round(y + (y - origin[1]) * share)))
    return (each for each in spots if each != origin and field.map.has(each))
