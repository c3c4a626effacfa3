"""The foes that hold a site: of its terrain, and as many as make it as dangerous as was asked for."""

from bisect import bisect_left
from itertools import count

from scrounge.games.wasteland.encounters.arena import find_foe
from scrounge.games.wasteland.encounters.creature import STRENGTHS, Creature, Terrain
from scrounge.games.wasteland.encounters.prepared import Group, PreparedFight
from scrounge.games.wasteland.encounters.rating import danger
from scrounge.games.wasteland.encounters.wandering import dwellers
from scrounge.games.wasteland.lore import lore, stocking
from scrounge.games.wasteland.records import DANGERS, Site
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_BANDS = (1, 2, 3, 4, 6, 8, 12)
"""The sizes that a site's band of foes may have."""
_CROWD = 8
_USUAL_IN_SIX = 2


def garrison(scene: Scene, site: Site, terrain: Terrain | None = None) -> PreparedFight:
    living = dwellers(scene, [terrain] if terrain else lore().sites[site.kind].terrain)
    usual = not terrain and scene.dice.named("for its foes").die(6) <= _USUAL_IN_SIX

    def draw(step: int) -> Creature:
        if not usual and STRENGTHS[step] in living:
            return scene.dice.pick(living[STRENGTHS[step]])
        return find_foe(scene, stocking(scene).sites[site.kind].foes[step])

    wanted = DANGERS.index(site.danger)
    step, tried = wanted, set()
    # A crowd is slow to run, so a strong party meets a tougher foe instead. Where one is too many, it meets a weaker.
    while step not in tried and 0 <= step < len(STRENGTHS):
        tried.add(step)
        foe = draw(step)
        size = _band(scene, foe.id, wanted)
        step += (size > _CROWD) - (size == 1 and _rank(scene, foe.id, 1) > wanted)
    taken = {fight.name for fight in scene.all(PreparedFight)}
    names = (f"{foe.name} lair{f' {number}' if number > 1 else ''}" for number in count(1))
    name = next(name for name in names if name not in taken)
    return scene.put(PreparedFight(name=name, groups=(Group(foe.id, size),), place=site.id))


def _rank(world: World, foe: str, size: int) -> int:
    rating = danger(world, PreparedFight(groups=(Group(foe, size),)))
    return [*map(str, DANGERS)].index(rating.word) if rating else 0


def _band(world: World, foe: str, wanted: int) -> int:
    """The fewest foes that the simulator rates as dangerous as was asked for; for an easy fight, up to three."""
    if not world.present(Character):
        return _BANDS[1]
    # Each size that is tried is a wait, so the sizes are halved and not counted through.
    sizes = _BANDS if wanted else _BANDS[:3]
    place = bisect_left(sizes, max(wanted, 1), key=lambda size: _rank(world, foe, size))
    if place == len(sizes):
        return sizes[-1]
    too_hard = not wanted or _rank(world, foe, sizes[place]) > wanted + 1
    return sizes[max(0, place - too_hard)]
