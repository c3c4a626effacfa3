"""An item's condition and ammunition in a few words, with the house rules' codes in small print."""

from functools import cache

from msgspec import structs

from scrounge.forecast.odds import odds_of
from scrounge.games.phoenix.gear.inventory import knows_condition
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.condition import LETTERS, PRISTINE, TOP, Condition
from scrounge.games.phoenix.rules.hindrances import hindrance
from scrounge.games.phoenix.rules.wear import use
from scrounge.kit.buttons import editable
from scrounge.kit.views import Badge, percent
from scrounge.kit.world import World
from scrounge.names import capitalized

CONDITION = ("fault", "slowing", "handling")
"""The paths by which the GM changes it."""

_LOW_AMMO = 9
_PLENTY_OF_AMMO = 14
_UNRELIABLE = 9


def in_a_phrase(condition: Condition, item: Item) -> str:
    """'jams on 26% of shots'."""
    return _phrase(condition, item.is_armor, "shots" if item.gear.uses_ammo else "uses")


@cache
def _phrase(condition: Condition, armor: bool, uses: str) -> str:
    if condition.broken or condition == PRISTINE:
        return "only parts" if condition.broken else "pristine"
    if armor:
        a, b = f"{condition.a} defence worn away", f"slows by {condition.b} m"
    else:
        stops = percent(odds_of(use, condition).chance(lambda use: use.stopped))
        a, b = f"burns out after {stops} of {uses}", f"jams on {stops} of {uses}"
    told = {"A": a, "B": b, "C": str(hindrance(condition, armor))}
    return ", ".join(told[letter] for letter in condition.letters)


@cache
def single_faults() -> dict[str, str]:
    """Each condition of one letter, by its code, in words."""
    faults = (PRISTINE.at(letter, level) for letter in LETTERS for level in range(1, TOP[letter] + 1))
    return {str(it): f"{capitalized(_phrase(it, False, 'uses'))} (armor: {_phrase(it, True, '')})" for it in faults}


def state_badges(world: World, item: Item) -> list[Badge]:
    shown = []
    if item.gear.usable:
        shown.append(structs.replace(_condition_badge(world, item), edit=editable(world, item, *CONDITION)))
    if item.gear.uses_ammo:
        shown.append(structs.replace(_ammo_badge(item), edit=editable(world, item, "ammo", "stockpile")))
    return shown


def _ammo_badge(item: Item) -> Badge:
    if item.ammo.dry:
        return Badge("out of ammo", "bad", f"+{item.stockpile}" * bool(item.stockpile))
    if item.ammo_roll <= _LOW_AMMO and not item.stockpile:
        return Badge("low on ammo", "warn", str(item.ammo))
    return Badge("plenty of ammo" if item.ammo_roll >= _PLENTY_OF_AMMO else "some ammo", code=str(item.ammo))


def _condition_badge(world: World, item: Item) -> Badge:
    if item.unrolled and not (item.preset and world.seat.is_gm):
        return Badge("not looked over", "quiet")
    if not (item.unrolled or knows_condition(world, item)):
        return Badge("condition unknown", "warn")
    wear = item.wear
    words, code = in_a_phrase(wear, item), str(wear) * (wear != PRISTINE)
    if item.unrolled or item.seen:
        return Badge(f"{words}, {'not looked over' if item.unrolled else 'partly hidden'}", "secret", code)
    poor = wear.broken or wear.c > 1 or (wear.reliability or 18) <= _UNRELIABLE
    return Badge(words, "good" if wear == PRISTINE else "bad" if poor else "warn", code)
