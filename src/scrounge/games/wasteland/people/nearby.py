"""What lies within a walk. Each search is bounded, so it costs the same in a region of any size."""

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.region.places import land_at, places, steps_by_land
from scrounge.games.wasteland.region.sites import Danger, Site, SiteKind
from scrounge.games.wasteland.region.typed import hex_or_here
from scrounge.games.wasteland.sites.making import new_site
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

TALK_CARRIES = 7
"""The hexes within which a settlement knows of things."""

_DANGER_BY_STEPS: tuple[Danger, ...] = ("easy", "easy", "easy", "risky", "risky", "risky", "dangerous", "deadly")


def unvisited_sites(world: World, start: str) -> list[Site]:
    """With no region, those on no map."""
    near = steps_by_land(world, start, TALK_CARRIES)
    return [site for site in world.all(Site) if not entered(site) and (site.hex in near if near else not site.hex)]


def entered(site: Site) -> bool:
    return bool(site.visited or site.last_entered or site.taken)


def fresh_site(scene: Scene, start: str, kinds: tuple[SiteKind, ...], dice: Dice, *, easy: bool = False) -> Site:
    """In an empty hex if there is one. The farther off, the worse it is."""
    near, used = steps_by_land(scene, start, 2 if easy else TALK_CARRIES), {place.hex for place in places(scene)}
    hex = dice.pick([hex for hex in near if hex not in used] or list(near) or [""])
    danger = "easy" if easy else _DANGER_BY_STEPS[near.get(hex, 3)]
    return new_site(scene, kind=dice.pick(kinds) if kinds else "", danger=danger, hex=hex)


def dry_hex(world: World, typed: str) -> str:
    land = land_at(world, hex := hex_or_here(world, typed))
    if land and land.terrain == "water":
        raise Refusal(f"Hex {hex} is water. Pick one on land.", field="hex")
    return hex
