"""The rules of position, pure and in feet, for play, the odds and the simulator alike (M80, M82, M84)."""

from typing import TYPE_CHECKING, Literal

from msgspec import structs

from scrounge.games.mutant_future.combat.model.events import Scattered
from scrounge.games.mutant_future.combat.model.weapons import Weapon
from scrounge.games.mutant_future.combat.resolver.hitting import is_lobbed
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.rules.combat import MELEE_REACH, RANGE_BANDS, range_band
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.senses import Senses, Sightline

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.battlefield import Battlefield, Shape

FOOT = 0.3048
"""In metres."""
EVERYWHERE = 300
"""Feet. An area so large takes in friend and foe, whatever stands between."""

Cover = Literal["none", "light", "half", "heavy"]
COVER: dict[Cover, int] = {"none": 0, "light": -1, "half": -2, "heavy": -4}
HIDDEN: dict[Cover, float] = {"heavy": 0.75, "half": 0.4, "light": 0.1, "none": 0}
"""The least share of a target that each hides."""

_NO_LIMIT = 100_000


def feet(metres: float) -> int:
    return round(metres / FOOT)


def cover_of(share: float) -> Cover:
    return next(name for name, least in HIDDEN.items() if share >= least)


def reach_of(weapon: Weapon) -> int | None:
    """In feet. None is no limit."""
    return weapon.ranges[-1] if weapon.ranges else MELEE_REACH if weapon.effect.attack == "melee" else None


def at_range(weapon: Weapon, far: int | None, cover: Cover = "none") -> Weapon:
    """With its range band and the target's cover counted. No cover hides a mind."""
    if far is not None and len(weapon.ranges) > 1:
        band = range_band(weapon.ranges, far) or RANGE_BANDS[-1]
        weapon = weapon.plus(f"{band.name} range", band.modifier)
    weapon = weapon._replace(use=structs.replace(weapon.use, feet=far))
    return weapon.plus(f"{cover} cover", 0 if weapon.effect.attack == "mental" else COVER[cover])


def cover_against(weapon: Weapon, share: float) -> Cover:
    """Only a shot at one target minds it: a blow goes round it, and a grenade over."""
    return cover_of(share) if weapon.effect.attack == "missile" and not weapon.effect.area else "none"


def along(weapon: Weapon, line: Sightline, cover: Cover | None = None) -> Weapon:
    """With all that lies between two squares counted."""
    weapon = at_range(weapon, feet(line.metres), cover or cover_against(weapon, line.cover))
    return weapon._replace(use=structs.replace(weapon.use, light=line.light, veil=line.veil, mapped=True))


def out_of_reach(weapon: Weapon, line: Sightline) -> Literal["", "too far", "out of sight"]:
    """On a map. A cone or a line can be pointed at any square."""
    if (area := weapon.effect.area) and area.shape != "radius":
        return ""
    if weapon.ranges and feet(line.metres) > weapon.ranges[-1]:
        return "too far"
    if line.cover == 1:
        return "out of sight"
    return "too far" if weapon.effect.attack == "melee" and not (weapon.ranges or line.adjacent) else ""


def area_of(weapon: Weapon) -> "tuple[Shape, float] | None":
    """In metres."""
    return (area.shape, area.size * FOOT) if (area := weapon.effect.area) else None


def is_aimed(weapon: Weapon) -> bool:
    """If not, it works on its user, or all around them."""
    effect = weapon.effect
    if not (area := effect.area):
        return effect.on != "self"
    thrown = bool(weapon.ranges) or is_lobbed(effect) or effect.attack == "melee"
    return area.size < EVERYWHERE and (area.shape != "radius" or (thrown and not area.around_user))


def caught(field: "Battlefield", effect: Effect, user: str, aim: Square) -> list[str]:
    """Friend and foe, nearest first."""
    if not (area := effect.area):
        return []
    inside = field.at if area.size >= EVERYWHERE else field.inside(area.shape, area.size * FOOT, field.at[user], aim)
    return [id for id in inside if not (id == user and area.around_user)]


def landing(field: "Battlefield", origin: Square, aim: Square, miss: Scattered) -> Square:
    return field.scattered(origin, aim, 45 * (miss.way - 1), miss.feet * FOOT)


def short_of_walls(field: "Battlefield", origin: Square, aim: Square) -> Square:
    """As far as something thrown gets."""
    behind = 2 * origin[0] - aim[0], 2 * origin[1] - aim[1]
    return field.scattered(behind, origin, 0, field.metres(origin, aim))


def senses_of(numbers: Numbers) -> Senses:
    def furthest(*gifts: str) -> float:
        return max(((numbers.gifts[it][1].range or _NO_LIMIT) * FOOT for it in gifts if numbers.has(it)), default=0)

    def sensed(*gifts: str) -> float:
        """To the nearest foot, as ranges are."""
        return (far := furthest(*gifts)) and far + FOOT / 2

    return Senses(
        blind="blind" in numbers.statuses,
        in_the_dark=sensed("night_vision", "ultraviolet_vision"),
        without_eyes=sensed("thermal_vision", "echolocation", "motion_sense"),
        through_walls=sensed("xray_vision"),
        unmasks=sensed("ultraviolet_vision", "mind_sense"),
        lamp=sensed("light"),
        invisible="invisible" in numbers.statuses,
    )
