"""What positions make of a deed before it is resolved: its range, its cover and its area (P100, P102). All is pure."""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.geometry import cover_penalty
from scrounge.games.phoenix.combat.model.deeds import Apply, Spot, Strike
from scrounge.games.phoenix.combat.model.fighter import Fighter, Involved
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.terrain import swept
from scrounge.games.phoenix.rules.hostility import is_hostile
from scrounge.games.phoenix.rules.senses import perceives, perceives_along
from scrounge.games.wasteland.combat.fight import PARTY
from scrounge.games.wasteland.effects.effect import Area, Effect
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.senses import Sightline

Aimed = TypeVar("Aimed", Strike, Apply)

REACH = 3
"""Metres within which a hand weapon strikes."""
TOE_TO_TOE = 2
"""Metres between two who have closed, with no map."""
WHOLLY = 100
"""Per cent hidden."""


class _Delivery(NamedTuple):
    """What matters here of an attack or a trait."""

    name: str
    range: int
    area: Area | None
    mental: bool
    picks: str
    """'foes' or 'friends', if its area takes only those."""


def reach_of(fighter: Fighter, attack: Attack) -> int:
    return attack.range or max(attack.area, REACH + fighter.figures.of("reach"))


def area_of(attack: Attack) -> Area | None:
    if not (attack.area or attack.at_a_point):
        return None
    return Area(size=attack.area, shape=attack.shape, around_user=bool(attack.area) and not attack.ranged)


def area_in(effect: Effect) -> Area | None:
    """With no range it starts at its user."""
    return effect.area and replace(effect.area, around_user=effect.area.around_user or not effect.range)


def picks_of(effect: Effect) -> str:
    return "friends" if not is_hostile(effect) else "foes" * (effect.attack == "mental")


def _delivery(deed: Strike | Apply) -> _Delivery:
    if isinstance(deed, Strike):
        it = deed.move.attack
        return _Delivery(it.name, it.range, area_of(it), it.mental, "friends" if it.helps else "foes" * it.selective)
    effects = deed.reaching
    effect = next((each for each in effects if each.area), effects[0])
    far = max(each.range for each in effects)
    return _Delivery(deed.trait.name, far, area_in(effect), effect.attack == "mental", picks_of(effect))


def is_kindly(deed: Strike | Apply) -> bool:
    if isinstance(deed, Strike):
        return deed.move.attack.helps
    return not any(map(is_hostile, deed.reaching))


def sightline(involved: Involved | Exchange, one: str, other: str) -> Sightline | None:
    """By the map if both stand on it, and otherwise as the fight remembers, if it does."""
    if (field := involved.field) and one in field.at and other in field.at:
        return field.between(one, other)
    foes = [each for id in (one, other) if (each := involved.fighters[id]).side not in ("", PARTY)]
    if len(foes) == 1 and (metres := foes[0].metres) is not None:
        return Sightline(metres, foes[0].cover * (foes[0].id == other), metres <= REACH)
    return None


def sees(involved: Involved | Exchange, viewer: str, other: str) -> bool:
    """Well enough to aim, if no wall were in the way."""
    mine, theirs = (involved.fighters[id].figures.senses for id in (viewer, other))
    field = involved.field
    if field and (field.light == "dark" or field.clouds) and viewer in field.at and other in field.at:
        return perceives_along(mine, theirs, field.between(viewer, other))
    return perceives(mine, theirs)


def in_area(involved: Involved | Exchange, who: str, area: Area, aim: Square, picks: str = "") -> dict[str, int]:
    """The living who are in it, nearest first, with their metres from where it starts."""
    field, fighters = involved.field, involved.fighters
    inside = field.inside(area.shape, area.size, field.at[who], aim) if field else {}
    spared = who if area.around_user and picks != "friends" else ""
    return {
        id: ceil(metres)
        for id, metres in inside.items()
        if id in fighters and id != spared and fighters[id].alive
        if not picks or (fighters[id].side == fighters[who].side) == (picks == "friends")
    }


def _spot(line: Sightline, ranged: bool) -> Spot:
    """A blow reaches the squares around, whatever their size."""
    metres = ceil(line.metres)
    if not ranged:
        metres = min(metres, REACH) if line.adjacent else max(metres, REACH + 1)
    return Spot(metres, round(WHOLLY * line.cover))


def placed(involved: Involved, deed: Aimed, at: Square | None = None, *, told: Collection[str] = ()) -> Aimed:
    """It keeps whichever of its 'range', 'cover', 'velocity' and 'targets' it was `told`."""
    if isinstance(deed, Apply) and not deed.reaching:
        return deed
    field, who, delivery = involved.field, deed.who, _delivery(deed)
    sweeps = isinstance(deed, Strike) and deed.move.maneuver.does == "suppress"
    aim = at or (field.at.get(deed.targets[0] if deed.targets else who) if field else None)
    if field and aim and who in field.at and (delivery.area or sweeps):
        own, area = field.at[who], delivery.area
        aim = own if area and area.around_user and area.shape == "radius" else aim
        thrown = not area or (area.shape == "radius" and not area.around_user)
        line = field.line(own, aim)
        spots = [Spot(ceil(line.metres), WHOLLY * (line.cover == 1)) if thrown else Spot(0)]
        if "targets" not in told:
            zone = swept(field, own, aim, deed.areas) if isinstance(deed, Strike) and sweeps else ()
            there = (id for id in involved.fighters if field.at.get(id) in zone and id != who)
            inside = there if sweeps or not area else in_area(involved, who, area, aim, delivery.picks)
            deed = replace(deed, at=aim, targets=tuple(sorted(inside, key=lambda id: id not in deed.targets)))
    else:
        lines = [sightline(involved, who, id) if id != who else None for id in deed.targets]
        spots = [_spot(line, bool(delivery.range or delivery.mental)) if line else Spot(0) for line in lines] or [
            Spot(0)
        ]
    return _measured(involved, deed, spots, told)


def _measured(involved: Involved, deed: Aimed, spots: list[Spot], told: Collection[str]) -> Aimed:
    if isinstance(deed, Apply):
        metres, hidden = spots[0]
        return replace(deed, metres=deed.metres if "range" in told else metres, hidden=hidden * ("range" not in told))
    move = deed.move
    spots = [
        Spot(move.metres if "range" in told else metres, deed.hidden if "cover" in told else hidden)
        for metres, hidden in spots
    ]
    if move.maneuver.charges and "velocity" not in told and involved.field and deed.who in involved.field.at:
        move = move._replace(velocity=involved.fighters[deed.who].walked)
    several = len(set(spots)) > 1 and not move.attack.area and move.attacks > 1
    first = from_spot(replace(deed, move=move, spots=tuple(spots) * several), spots[0])
    return replace(first, move=first.move._replace(cover=move.cover)) if "cover" in told else first


def from_spot(strike: Strike, spot: Spot) -> Strike:
    """A mental power needs only a glimpse."""
    cover = 0 if strike.move.attack.mental else cover_penalty(spot.hidden)
    return replace(strike, move=strike.move._replace(metres=spot.metres, cover=cover), hidden=spot.hidden)


def out_of_reach(fighter: Fighter, deed: Strike | Apply) -> str:
    """Why a deed that has been placed cannot land, if it cannot."""
    if isinstance(deed, Apply) and not deed.reaching:
        return ""
    delivery = _delivery(deed)
    if isinstance(deed, Strike):
        spots, reach = deed.spots or (Spot(deed.move.metres, deed.hidden),), reach_of(fighter, deed.move.attack)
    else:
        spots, reach = (Spot(deed.metres, deed.hidden),), delivery.range or REACH + fighter.figures.of("reach")
    if any(each.hidden == WHOLLY for each in spots) and not (isinstance(deed, Strike) and deed.move.attack.indirect):
        return f"{delivery.name} has no clear line to there."
    metres = max(each.metres for each in spots)
    unlimited = delivery.mental and (isinstance(deed, Strike) or not delivery.range)
    return f"{delivery.name} reaches {reach} m, not {metres}." if metres > reach and not unlimited else ""
