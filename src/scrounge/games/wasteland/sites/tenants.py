"""Who lives in a site: a band that suits it, as many as make it as dangerous as was asked for, and a few strays."""

from collections import Counter
from collections.abc import Sequence

from scrounge.games.wasteland.foes.creature import STRENGTHS, Creature, Terrain
from scrounge.games.wasteland.foes.dwellers import dwellers
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.prepared import Group, PreparedFight
from scrounge.games.wasteland.foes.rating import danger
from scrounge.games.wasteland.region.sites import DANGERS, Site
from scrounge.games.wasteland.sites.room import Inhabitants
from scrounge.games.wasteland.sites.tables import Blueprint, Dweller, Tenants, contents, suits
from scrounge.games.wasteland.sites.variety import Variety
from scrounge.games.wasteland.wording import free_name
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import slug
from scrounge.tables.listing import BUILT_IN

_SIZES = (1, 2, 3, 4, 6, 8, 12)
"""Of the band that holds a site."""
_SIMULATIONS = 3
_MOST_SIMULATIONS = 6
"""While the best that has been tried is weaker than was asked for."""
_EASY_LINEUPS = 3
_MOST_AT_PEACE = 4
_OWN_BAND_CHANCE = 60
"""Of one that was written for the very kind of site, where there is one."""
_WORTH = (1, 2, 5, 12)
"""Of one foe of each strength, in slight ones."""
_WORTH_FOR_EACH = (1, 2, 3, 5)
"""Of the party, at each danger."""
_ROOMFUL = (3, 4, 6, 9)
"""The most, in slight foes, that any other room has at each danger."""


def foe_of(world: World, name: str) -> Creature | None:
    listed = world.content(foe_rules(world).foe)
    return listed.get(name) or listed.get(slug(name))


def step_of(world: World, dweller: Dweller) -> int:
    """The place of its foe's strength among the four. One that is not listed is past them all."""
    foe = foe_of(world, dweller.foe)
    return STRENGTHS.index(foe_rules(world).strength(foe)) if foe else len(STRENGTHS)


def fitting(world: World, site: Site, among: Sequence[Dweller]) -> list[Dweller]:
    """Whoever is too strong for the site is left out, unless they mean no harm."""
    top = DANGERS.index(site.danger)
    most = {"hostile": max(top, 1), "friendly": len(STRENGTHS) - 1}
    return [each for each in among if step_of(world, each) <= most.get(each.mood, min(top + 1, len(STRENGTHS) - 1))]


def strays(world: World, site: Site, blueprint: Blueprint) -> list[Dweller]:
    bands = [each for each in world.content(Tenants).values() if each.strays and suits(each.at, blueprint)]
    return fitting(world, site, [each for band in bands for each in band.dwellers])


def bands_for(world: World, blueprint: Blueprint, terrain: Terrain | None = None) -> list[Tenants]:
    """The listed ones that suit it, and the GM's own foes of its terrain. With a terrain, any foe of that."""
    if terrain and (living := _living(world, [terrain])):
        return [_band_of(foe) for foe in living]
    own = [foe for foe in _living(world, contents(world, blueprint.kind).terrain) if foe.source not in BUILT_IN]
    listed = [it for it in world.content(Tenants).values() if it.dwellers and not it.strays and suits(it.at, blueprint)]
    return [each for each in listed if foe_of(world, each.dwellers[0].foe)] + [_band_of(foe) for foe in own]


def holders(world: World, site: Site, bands: Sequence[Tenants], variety: Variety) -> tuple[Tenants, tuple[Group, ...]]:
    """A band, and its numbers in its lair."""
    wanted = DANGERS.index(site.danger)
    steps = {each.name: step_of(world, each.dwellers[0]) for each in bands}
    nearest = max(1, min(abs(step - wanted) for step in steps.values()))

    def draw(among: Sequence[Tenants]) -> tuple[Tenants, list[tuple[Group, ...]]]:
        own = [each for each in among if site.blueprint in each.at and not variety.heard(each.about)]
        band = variety.pick(own if own and variety.chance(_OWN_BAND_CHANCE) else among, lambda it: it.about or it.name)
        return band, _lineups(world, band)[: None if wanted else _EASY_LINEUPS]

    band, lineups = draw([each for each in bands if abs(steps[each.name] - wanted) <= nearest])
    tried, off = [], 0
    # Each try is a wait, so the lineups are halved. A band that cannot fit gives way to a tougher or a weaker.
    for tries in range(1, _MOST_SIMULATIONS + 1):
        middle = (len(lineups) - (off > 0)) // 2 if off else _likeliest(world, lineups, wanted)
        off = _rank(world, lineups[middle], wanted) - wanted
        tried.append((abs(off), off, band, lineups[middle]))
        best = min(reversed(tried), key=lambda each: each[:2])
        if tries >= (_MOST_SIMULATIONS if best[1] < 0 else _SIMULATIONS):
            break
        lineups = lineups[:middle] if off > 0 else lineups[middle + 1 :]
        others = [each for each in bands if (steps[each.name] - steps[band.name]) * off < 0]
        if others and not lineups:
            band, lineups = draw(others)
        if not (off and lineups):
            break
    return best[2:]


def in_lair(scene: Scene, site: Site, band: Tenants, groups: tuple[Group, ...]) -> Inhabitants:
    """Theirs is a prepared fight too, which is rated for the party and can be started from anywhere."""
    taken = {fight.name for fight in scene.all(PreparedFight)}
    foe = scene.content(foe_rules(scene).foe)[groups[0].foe]
    fight = scene.put(PreparedFight(name=free_name(f"{foe.name} lair", taken), groups=groups, place=site.id))
    chief = band.dwellers[0]
    return Inhabitants(groups=groups, doing=chief.doing, mood=chief.mood, wants=chief.wants, fight=fight.id)


def roomful(world: World, site: Site, dweller: Dweller, variety: Variety) -> Inhabitants:
    foe = foe_of(world, dweller.foe)
    assert foe
    most = max(2, _ROOMFUL[DANGERS.index(site.danger)] // _WORTH[step_of(world, dweller)])
    most = most if dweller.mood == "hostile" else min(most, _MOST_AT_PEACE)
    number = 1 if dweller.alone else 1 + variety.dice.die(most - 1)
    return Inhabitants(groups=(Group(foe.id, number),), doing=dweller.doing, mood=dweller.mood, wants=dweller.wants)


def _living(world: World, terrains: Sequence[Terrain]) -> list[Creature]:
    return [foe for alike in dwellers(world, terrains).values() for foe in alike]


def _band_of(foe: Creature) -> Tenants:
    about = f"{foe.name}. {foe.description}".strip()
    return Tenants(name=foe.name, about=about, dwellers=(Dweller(foe=foe.id, alone=True, followers=foe.id),))


def _lineups(world: World, band: Tenants) -> list[tuple[Group, ...]]:
    """From the weakest to the strongest. A crowd is slow to run, so heavies come instead of one."""
    chief = band.dwellers[0]
    foe, followers, heavies = (foe_of(world, name) for name in (chief.foe, chief.followers, band.heavies))
    assert foe
    sizes = _SIZES[:-2] if heavies else _SIZES
    if followers:
        lineups = [Counter([foe.id, *[followers.id] * (size - 1)]) for size in sizes]
    else:
        lineups = [Counter({foe.id: size}) for size in (sizes[:1] if chief.alone else sizes[1:])]
    lineups += [lineups[-1] + Counter({heavies.id: size}) for size in _SIZES[:-2]] if heavies else []
    return [tuple(Group(*each) for each in lineup.items()) for lineup in lineups]


def _likeliest(world: World, lineups: list[tuple[Group, ...]], wanted: int) -> int:
    """A first guess, which is about right for new characters."""
    due = max(1, len(world.present(Character))) * _WORTH_FOR_EACH[wanted]
    worths = [sum(it.count * _WORTH[step_of(world, Dweller(foe=it.foe))] for it in each) for each in lineups]
    return min(range(len(lineups)), key=lambda at: abs(worths[at] - due))


def _rank(world: World, groups: tuple[Group, ...], unrated: int) -> int:
    rating = danger(world, PreparedFight(groups=groups))
    return [*map(str, DANGERS)].index(rating.word) if rating else unrated
