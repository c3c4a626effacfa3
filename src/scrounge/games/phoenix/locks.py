"""The stored values that play never reads, which the GM is therefore not offered to edit."""

from collections.abc import Iterator

from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.rules.gear import Gear

_OF_WEAPONS = (
    *("damage", "ocv", "range", "str_min", "area", "armor_piercing", "penetrating", "nnd"),
    *("stun_multiplier", "end", "energy", "autofire"),
)


def of_character(build: Build, foe: Foe | None) -> Iterator[str]:
    yield from ("gear_filed", "build_filed")
    if foe:
        # Its gear became items when it arrived, and those are edited instead.
        yield from ("build", "foe.id", "foe.source", "foe.gear", "used")
        if not foe.damage:
            yield "foe.range"
        if foe.automaton:
            yield from ("stun", "stun_lost", "foe.stun")
        return
    yield "foe"
    if build.origin != "Topsider":
        yield "build.high_maximum"
    if build.origin != "TMP":
        yield "build.vocation"


def of_item(gear: Gear, unrolled: bool) -> Iterator[str]:
    kind = gear.kind
    fires, carries = kind == "weapon" or (gear.usable and bool(gear.ammo_type)), kind in ("vehicle", "mount")
    applies = {
        ("gear.id", "gear.name", "gear.source", "ammo_roll", "unrolled", "preset"): False,
        tuple(f"gear.{figure}" for figure in _OF_WEAPONS): kind == "weapon",
        ("gear.familiarity",): kind == "weapon" or carries,
        ("gear.ammo_type",): gear.usable or kind == "ammo",
        ("gear.ammo_dc",): gear.uses_ammo or kind == "ammo",
        ("gear.charges",): fires,
        ("gear.recoverable", "stockpile", "fired"): gear.uses_ammo,
        ("gear.pd", "gear.ed"): kind == "armor" or carries,
        ("gear.body", "gear.speed"): carries,
        ("gear.bonus",): bool(gear.skill),
        ("dents", "worn"): kind == "armor",
        ("seen",): gear.usable and not unrolled,
        ("condition", "wears", "stopped", "maintenance", "picked_up"): gear.usable,
        ("gear.upkeep", "gear.one_use"): gear.usable,
    }
    yield from (path for paths, matters in applies.items() if not matters for path in paths)
