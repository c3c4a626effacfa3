"""What someone who plays itself would do from where it stands on a map, and where it would aim (P112)."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from scrounge.games.phoenix.combat.model.deeds import Apply, Strike
from scrounge.games.phoenix.combat.model.fighter import Involved
from scrounge.games.phoenix.combat.resolver.positions import (
    REACH,
    Aimed,
    area_in,
    area_of,
    in_area,
    out_of_reach,
    picks_of,
    placed,
    reach_of,
)
from scrounge.games.phoenix.combat.tactics.deciding import Option, ready_tricks, would_serve, would_tell
from scrounge.games.phoenix.rules.hostility import is_hostile
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.effects.effect import Area
from scrounge.games.wasteland.maps.features import Square

_TRIED = 6
"""Of a crowd, only the nearest are aimed at."""
_AROUND = [way for way in product((-1, 0, 1), repeat=2) if any(way)]


class Company(NamedTuple):
    """Those who are still fighting, as the one who acts knows them."""

    enemies: Sequence[str]
    """The best target first."""
    friends: Sequence[str]
    """With the one who acts."""


def strike_from_here(now: Involved, options: Sequence[Option], company: Company) -> Strike | None:
    """The first option that reaches anyone."""
    field, fighter = now.field, now.fighters[who := now.acting]
    assert field
    for option in options:
        attack = option.move.attack
        if area := area_of(attack):
            targets = [id for id in company.enemies[:_TRIED] if would_serve(now, option, id)]
            blast = Strike(who, weapon=option.weapon, move=option.move)
            if deed := _best_area(now, blast, area, targets, () if attack.selective else company.friends):
                return deed
            continue
        # A blow reaches the next square, whatever its size.
        far = max(reach_of(fighter, attack), 1.5 * field.map.metres)
        for id in company.enemies[:_TRIED]:
            if (attack.mental or field.metres(field.at[who], field.at[id]) <= far) and would_serve(now, option, id):
                deed = placed(now, Strike(who, (id,), weapon=option.weapon, move=option.move))
                if not out_of_reach(fighter, deed):
                    return deed
    return None


def tricks_from_here(now: Involved, tricks: Sequence[Trait], company: Company) -> Iterator[Apply]:
    """Those that would do some good."""
    field, fighter = now.field, now.fighters[who := now.acting]
    assert field
    for trick, effect in ready_tricks(now, tricks):
        deed, hostile, area = Apply(who, trait=trick, option=effect.option), is_hostile(effect), area_in(effect)
        meant = [who] if effect.on == "self" else company.enemies[:_TRIED] if hostile else company.friends
        if not (useful := [id for id in meant if would_tell(trick, effect, now.fighters[id])]):
            continue
        if effect.on == "self":
            yield deed
        elif area:
            useful = [id for id in useful if not (area.around_user and id == who)]
            if best := _best_area(now, deed, area, useful, () if picks_of(effect) else company.friends):
                yield best
        else:
            far = max(effect.range, REACH + fighter.figures.of("reach"), 1.5 * field.map.metres)
            near = (
                id for id in useful if effect.attack == "mental" or field.metres(field.at[who], field.at[id]) <= far
            )
            tried = (placed(now, Apply(who, (id,), trait=trick, option=effect.option)) for id in near)
            yield from [each for each in tried if not out_of_reach(fighter, each)][:1]


def _best_area(now: Involved, deed: Aimed, area: Area, wanted: Sequence[str], spared: Sequence[str]) -> Aimed | None:
    """Aimed to catch the most who are `wanted`, and none who are `spared`."""
    best, most = None, 0
    for aim in _aims(now, area, wanted):
        caught = in_area(now, deed.who, area, aim)
        if (count := sum(id in caught for id in wanted)) > most and caught.keys().isdisjoint(spared):
            tried = placed(now, deed, aim)
            if not out_of_reach(now.fighters[deed.who], tried):
                best, most = tried, count
                if most == len(wanted):
                    break
    return best


def _aims(now: Involved, area: Area, wanted: Sequence[str]) -> list[Square]:
    """At each, then between any two, then to one side."""
    field = now.field
    assert field
    own = field.at[now.acting]
    if area.around_user:
        wanted = [id for id in wanted if field.metres(own, field.at[id]) <= area.size]
        if area.shape == "radius":
            return [own] * bool(wanted)
    squares = [field.at[id] for id in wanted[:_TRIED]]
    between = [((x1 + x2) // 2, (y1 + y2) // 2) for (x1, y1), (x2, y2) in product(squares, repeat=2)]
    far = max(1, int(area.size / field.map.metres)) if area.shape == "radius" else 1
    aside = [(x + dx * far, y + dy * far) for x, y in squares[:2] for dx, dy in _AROUND]
    return [each for each in dict.fromkeys((*squares, *between, *aside)) if field.map.has(each) and each != own]
