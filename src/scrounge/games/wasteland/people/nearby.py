"""What lies within a walk. Each search is bounded, so it costs the same in a region of any size."""

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.region.hexes import neighbours
from scrounge.games.wasteland.region.places import party_hex, places
from scrounge.games.wasteland.region.records import Region
from scrounge.games.wasteland.region.sites import Danger, Site, SiteKind
from scrounge.games.wasteland.sites.making import new_site
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

TALK_CARRIES = 7
"""The hexes within which a settlement knows of things."""

_DANGER_BY_STEPS: tuple[Danger, ...] = ("easy", "easy", "easy", "risky", "risky", "risky", "dangerous", "deadly")


def walk(world: World, start: str, reach: int) -> dict[str, int]:
    """The steps over land to each hex within reach, the nearest first."""
    land = region.hexes if (region := world.one(Region)) else {}
    if start not in land:
        return {}
    steps, edge = {start: 0}, [start]
    for hex in edge:
        for beside in neighbours(hex) if steps[hex] < reach else ():
            if beside not in steps and beside in land and land[beside].terrain != "water":
                steps[beside] = steps[hex] + 1
                edge.append(beside)
    return steps


def unvisited_sites(world: World, start: str) -> list[Site]:
    """With no region, those on no map."""
    near = walk(world, start, TALK_CARRIES)
    return [site for site in world.all(Site) if not entered(site) and (site.hex in near if near else not site.hex)]


def entered(site: Site) -> bool:
    return bool(site.visited or site.last_entered or site.taken)


def fresh_site(scene: Scene, start: str, kinds: tuple[SiteKind, ...], dice: Dice, *, easy: bool = False) -> Site:
    """In an empty hex if there is one. The farther off, the worse it is."""
    near, used = walk(scene, start, 2 if easy else TALK_CARRIES), {place.hex for place in places(scene)}
    hex = dice.pick([hex for hex in near if hex not in used] or list(near) or [""])
    danger = "easy" if easy else _DANGER_BY_STEPS[near.get(hex, 3)]
    return new_site(scene, kind=dice.pick(kinds) if kinds else "", danger=danger, hex=hex)


def dry_hex(world: World, typed: str) -> str:
    """The party's, unless one is typed. Nothing, with no region."""
    hex, region = typed.strip() or party_hex(world), world.one(Region)
    if hex and (not region or hex not in region.hexes):
        raise Refusal(f"The region has no hex {hex[:20]}. Its number is four digits, like 0712.", field="hex")
    if region and hex and region.hexes[hex].terrain == "water":
        raise Refusal(f"Hex {hex} is water. Pick one on land.", field="hex")
    return hex
