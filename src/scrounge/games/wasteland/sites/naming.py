"""Which kind of site suits a hex, and what it is called."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeVar

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.region.hexes import distance, neighbours, within
from scrounge.games.wasteland.region.records import Region
from scrounge.games.wasteland.region.sites import SITE_KINDS, Site
from scrounge.games.wasteland.sites.tables import Blueprint
from scrounge.kit.world import World
from scrounge.names import fold

T = TypeVar("T")

_TOWN = "{town}"
_NAMED_WITHIN = 2
_QUARTERS = ("North", "South", "East", "West", "Old", "New", "Upper", "Lower")


def ground(region: Region, hex: str) -> set[str]:
    """What a blueprint's `stands` is matched against."""
    land = region.hexes[hex]
    ashore = land.rivers or any(it in region.hexes and region.hexes[it].terrain == "water" for it in neighbours(hex))
    town = land.terrain == "ruins" or (land.towns and land.terrain != "crater")
    features = {"town": town, "road": land.roads, "shore": ashore or land.terrain == "water"}
    return {land.terrain, *(name for name, has in features.items() if has)}


def suited_to(region: Region | None, hex: str, among: Sequence[Blueprint]) -> Sequence[Blueprint]:
    if region is None or hex not in region.hexes:
        return among
    here = ground(region, hex)
    return [each for each in among if not each.stands or here.intersection(each.stands)] or among


def blueprints_for(world: World, typed: str) -> list[Blueprint]:
    """All of them, those of a broad kind, or the one that is named."""
    every = list(world.content(Blueprint).values())
    if not every:
        raise Refusal("This game lists no kinds of site. Write one by hand, or add a kind on the Content page.")
    if not typed.strip():
        return every
    if (broad := fold(typed)) in SITE_KINDS and (alike := [each for each in every if each.kind == broad]):
        return alike
    try:
        return [world.listing(Blueprint, typed, "kind of site")]
    except Refusal as refusal:
        raise Refusal(f"{refusal.message} The broad kinds are {', '.join(SITE_KINDS)}.", field="kind") from None


def kind_names(world: World) -> list[str]:
    return sorted(each.name for each in world.content(Blueprint).values())


def town_near(region: Region | None, hex: str, dice: Dice) -> str:
    """One in the hex, or else the largest of the nearest."""
    if region is None or hex not in region.hexes:
        return ""
    if towns := region.hexes[hex].towns:
        return dice.pick(towns[:3]).name
    near = [(it, land.towns[0]) for it in within(hex, _NAMED_WITHIN) if (land := region.hexes.get(it)) and land.towns]
    return min(near, key=lambda each: (distance(hex, each[0]), -each[1].population))[1].name if near else ""


class Namer:
    """It keeps count, so that a region repeats a kind or a first sight only when it has to, and a name never."""

    def __init__(self, sites: Iterable[Site], dice: Dice) -> None:
        self.dice = dice
        self._used = Counter(text for it in sites for text in (it.blueprint, it.name, it.description, it.hook))

    def blueprint(self, among: Sequence[Blueprint]) -> Blueprint:
        return self._least(among, [each.id for each in among])

    def line(self, among: Sequence[str]) -> str:
        return self._least(among, among) if among else ""

    def name(self, blueprint: Blueprint, town: str) -> str:
        local = [each.replace(_TOWN, town) for each in blueprint.names if town and _TOWN in each]
        others = [each for each in blueprint.names if _TOWN not in each]
        first = (local or others or [blueprint.name])[0]
        quartered = [f"{quarter} {first.removeprefix('The ')}" for quarter in _QUARTERS]
        for names in (local, others, [first], quartered):
            if free := [each for each in names if not self._used[each]]:
                return self._least(free, free)
        numbered = next(name for number in count(2) if not self._used[name := f"{first} {number}"])
        return self._least([numbered], [numbered])

    def _least(self, among: Sequence[T], keys: Sequence[str]) -> T:
        fewest = min(self._used[key] for key in keys)
        at = self.dice.pick([at for at, key in enumerate(keys) if self._used[key] == fewest])
        self._used[keys[at]] += 1
        return among[at]
