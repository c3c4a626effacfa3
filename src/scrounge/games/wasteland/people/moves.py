"""Factions move as the clock does. Each move looks only at the faction's own land, which is bounded."""

from collections.abc import Callable

from scrounge.dice.source import Dice, QuickDice
from scrounge.games.wasteland.inventing import pick_by_weight
from scrounge.games.wasteland.people.factions import hand_over, set_terms
from scrounge.games.wasteland.people.news import report
from scrounge.games.wasteland.people.records import Faction, Settlement, Temper, holders
from scrounge.games.wasteland.phrases import filled, phrase
from scrounge.games.wasteland.region.hexes import distance, neighbours
from scrounge.games.wasteland.region.places import bearing, land_at, party_hex
from scrounge.kit.clock import DAY
from scrounge.kit.events import TimePassed
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

MOST_LAND = 60
MOST_MOVES = 8
"""Of one faction, however far the clock jumps."""

_RAIDING_RANGE = 8
_SPREAD = 3

Move = Callable[[Scene, Faction, int, Dice], bool]
"""It is given when it happens, and says whether it could be made."""


def as_time_passes(scene: Scene, passed: TimePassed) -> None:
    if not (period := scene.number("days_between_moves") * DAY):
        return
    moves = [
        (when, faction.id)
        for faction in scene.all(Faction)
        for when in range(faction.next_move, scene.clock + 1, period)[-MOST_MOVES:]
    ]
    for when, id in sorted(moves, key=lambda move: move[0]):
        faction = scene.change(scene.get(Faction, id), next_move=when + period)
        dice = QuickDice(f"{faction.seed}.{when}")
        if not dice.pick(_MOVES[faction.temper])(scene, faction, when, dice):
            spread(scene, faction, when, dice)


def _whereabouts(world: World, hex: str) -> str:
    """'north of Dooth', by the nearest settlement that the players know of, so that the news gives none away."""
    known = [each for each in world.all(Settlement) if each.hex and not each.hidden]
    if not (town := min(known, key=lambda each: distance(each.hex, hex), default=None)):
        return "out in the waste"
    way, far = bearing(town.hex, hex), distance(town.hex, hex) > _RAIDING_RANGE
    return f"{'far ' * far}{way} of {town.name}" if way else f"around {town.name}"


def spread(scene: Scene, faction: Faction, when: int, dice: Dice, hexes: int = _SPREAD) -> bool:
    """It takes free hexes on its border, or an enemy's, but never a seat and never from under the party."""
    held, here = holders(scene), party_hex(scene)

    def is_open(hex: str) -> bool:
        land, holder = land_at(scene, hex), held.get(hex)
        theirs = holder and (holder.id not in faction.enemies or hex == holder.land[0])
        return bool(land and land.terrain != "water" and not theirs and hex != here)

    border = sorted(filter(is_open, {hex for each in faction.land for hex in neighbours(each)}))
    if not border or len(faction.land) >= MOST_LAND:
        return False
    towns = {each.hex: each for each in scene.all(Settlement)}
    first = pick_by_weight(border, lambda hex: 4 if hex in towns or hex in held else 1, dice)
    taken = sorted(border, key=lambda hex: distance(hex, first))[: min(hexes, MOST_LAND - len(faction.land))]
    for hex in taken:
        hand_over(scene, hex, faction)
    blanks = {"faction": faction.name, "where": _whereabouts(scene, first)}
    if town := next((towns[hex] for hex in taken if hex in towns), None):
        report(scene, phrase(scene, "news-of-rule", dice, town=town.name, **blanks), when, [faction, town])
    elif loser := held.get(first):
        report(scene, phrase(scene, "news-of-war", dice, other=loser.name, **blanks), when, [faction, loser])
    else:
        report(scene, phrase(scene, "news-of-land", dice, **blanks), when, [faction])
    return True


def raid(scene: Scene, faction: Faction, when: int, dice: Dice) -> bool:
    """On a settlement within range that is not its own or an ally's, while the party is not there."""
    held, here = holders(scene), party_hex(scene)
    targets = [
        town
        for town in scene.all(Settlement)
        if faction.land and town.hex not in ("", here) and town.raided_until <= when
        if distance(town.hex, faction.land[0]) <= _RAIDING_RANGE
        if town.hex not in held or held[town.hex].id not in (faction.id, *faction.allies)
    ]
    if not targets:
        return False
    town = scene.change(dice.pick(targets), raided_until=when + scene.number("days_after_a_raid") * DAY)
    if holder := held.get(town.hex):
        set_terms(scene, faction, holder, "enemies")
    report(scene, phrase(scene, "news-of-raids", dice, faction=faction.name, town=town.name), when, [faction, town])
    return True


def parley(scene: Scene, faction: Faction, when: int, dice: Dice) -> bool:
    """Allies fall out and enemies make peace. Strangers ally if they share an enemy, and else may do either."""
    if not (others := [each for each in scene.all(Faction) if each.id != faction.id]):
        return False
    other = dice.pick(others)
    if other.id in faction.enemies:
        terms, news = "", "news-of-peace"
    elif other.id not in faction.allies and (set(faction.enemies) & set(other.enemies) or dice.die(3) > 1):
        terms, news = "allies", "news-of-alliance"
    else:
        terms, news = "enemies", "news-of-feuds"
    set_terms(scene, faction, other, terms)
    report(scene, phrase(scene, news, dice, faction=faction.name, other=other.name), when, [faction, other])
    return True


def scheme(scene: Scene, faction: Faction, when: int, dice: Dice) -> bool:
    """A step toward its aim. The last brings it land as well."""
    if faction.progress >= len(faction.steps):
        return False
    where = _whereabouts(scene, faction.land[0]) if faction.land else "out in the waste"
    report(scene, filled(faction.steps[faction.progress], {"faction": faction.name, "where": where}), when, [faction])
    faction = scene.change(faction, progress=faction.progress + 1)
    if faction.progress == len(faction.steps):
        scene.whisper(f"{faction.name}: the aim is reached. {faction.aim}", rule="factions")
        spread(scene, faction, when, dice, 3 * _SPREAD)
    return True


_MOVES: dict[Temper, tuple[Move, ...]] = {
    "warlike": (raid, raid, spread, spread, scheme, scheme, parley),
    "grasping": (raid, spread, spread, spread, scheme, scheme, parley),
    "zealous": (raid, spread, spread, scheme, scheme, scheme, parley),
    "secretive": (spread, spread, scheme, scheme, scheme, parley),
    "neighbourly": (spread, spread, scheme, scheme, parley, parley),
}
