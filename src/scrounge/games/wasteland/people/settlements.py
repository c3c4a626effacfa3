"""Making settlements: where they stand, what they are called, and what they have and lack."""

from typing import Annotated

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.inventing import own_dice, pick_by_weight
from scrounge.games.wasteland.people.nearby import dry_hex
from scrounge.games.wasteland.people.persons import (
    LONGEST_NAME,
    LONGEST_TEXT,
    Name,
    Written,
    make_up_person,
    new_person,
)
from scrounge.games.wasteland.people.records import SERVICES, Person, Service, Settlement, Size
from scrounge.games.wasteland.people.troubles import afflict
from scrounge.games.wasteland.people.visiting import come_to
from scrounge.games.wasteland.people.worn_names import heart_of, is_crude, wear_down
from scrounge.games.wasteland.phrases import phrase
from scrounge.games.wasteland.region.hexes import distance, neighbours, within
from scrounge.games.wasteland.region.places import land_at, party_hex, steps_by_land, the_region
from scrounge.games.wasteland.region.records import Hex, Town
from scrounge.games.wasteland.trade.records import WARES, Ware
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold

_POPULATIONS: dict[Size, range] = {
    "camp": range(20, 60, 5),
    "village": range(60, 400, 10),
    "town": range(400, 1250, 50),
}
_SERVICES: dict[Size, int] = {"camp": 3, "village": 5, "town": 7}
_SIZES: tuple[Size, ...] = ("camp", "camp", "village", "village", "village", "town")
_AT_HOME: tuple[Service, ...] = ("water", "provisions", "healer", "mechanic", "guide")
_FROM_SURPLUS: dict[Ware, Service] = {
    "food": "provisions",
    "water": "water",
    "fuel": "fuel",
    "medicine": "healer",
    "arms": "hireling",
    "tools": "mechanic",
    "relics": "sage",
    "transport": "guide",
}
_NOWHERE = Hex(terrain="plains")
_MOST, _APART, _NEIGHBOURS, _NAME_CARRIES = 60, 4, 2, 3


def settle_the_region(scene: Scene) -> None:
    """One at home, two within a few days of it, and the rest wherever people could live."""
    region, dice = the_region(scene), own_dice(scene)
    steps = steps_by_land(scene, region.home)
    standing = [each.hex for each in scene.all(Settlement) if each.hex]
    if region.home not in standing:
        new_settlement(scene, region.home, dice, size="village")
        standing.append(region.home)
    appeal = {hex: _appeal(region.hexes[hex]) * dice.die(100) for hex in steps}
    free = [hex for hex in sorted(steps, key=lambda hex: -appeal[hex]) if appeal[hex]]
    wanted = min(_MOST, max(1 + _NEIGHBOURS, len(steps) // scene.number("hexes_a_settlement")))
    for number in range(len(standing), wanted):
        crowded = {hex for each in standing for hex in within(each, _APART - 1)}
        if not (free := [hex for hex in free if hex not in crowded]):
            break
        close = (hex for hex in free if number <= _NEIGHBOURS and steps[hex] <= _APART + 2)
        standing.append(new_settlement(scene, next(close, free[0]), dice, size="town" if number == 1 else None).hex)


def _appeal(land: Hex) -> int:
    if land.fallout > 1 or land.terrain == "crater":
        return 0
    draws = 3 * bool(land.towns) + 2 * bool(land.rivers) + 2 * bool(land.roads)
    return 1 if land.fallout else draws + (1 if land.terrain in ("mountains", "desert", "swamp") else 3)


def new_settlement(scene: Scene, hex: str, dice: Dice, size: Size | None = None, name: str = "") -> Settlement:
    """Hidden. Its other people, its traders and its jobs are made when the party comes."""
    return make_up_settlement(scene, scene.put(Settlement(hex=hex)), dice, size, name)


def make_up_settlement(
    scene: Scene, town: Settlement, dice: Dice, size: Size | None = None, name: str = ""
) -> Settlement:
    size, old = size or dice.pick(_SIZES), None if name else _old_town(scene, town)
    need, surplus = _need_and_surplus(scene, town.hex, dice)
    at_home = bool(town.hex) and town.hex == the_region(scene).home
    services: set[Service] = {"beds", _FROM_SURPLUS[surplus], *_AT_HOME * at_home}
    while len(services) < _SERVICES[size]:
        services.add(dice.pick(SERVICES))
    offered = tuple(each for each in SERVICES if each in services)
    name = name or _name(scene, old, dice)
    if not (leader := scene.maybe(Person, town.leader)):
        leader = new_person(scene, role=phrase(scene, "leaders", dice), settlement=town.id, dice=dice)
    elif not leader.kept:
        make_up_person(scene, scene.change(leader, role=phrase(scene, "leaders", dice)), dice)
    town = scene.change(
        town,
        name=name,
        old_name=old.name if old else "",
        population=dice.pick(_POPULATIONS[size]),
        look=phrase(scene, "settlement-looks", dice),
        custom=phrase(scene, "customs", dice),
        need=need,
        why_needed=phrase(scene, f"{need}-needed", dice),
        surplus=surplus,
        why_plenty=phrase(scene, f"{surplus}-to-spare", dice),
        services=offered,
        premises={each: phrase(scene, f"{each}-premises", dice) for each in offered},
        leader=leader.id,
    )
    return afflict(scene, town, dice)


def _need_and_surplus(world: World, hex: str, dice: Dice) -> tuple[Ware, Ware]:
    """Its need and its surplus, which suit the land."""
    land = land_at(world, hex) or _NOWHERE
    shores = (land_at(world, each) for each in (neighbours(hex) if hex else ()))
    wet = bool(land.rivers) or any(each and each.terrain == "water" and not each.salt for each in shores)
    barren = land.terrain in ("desert", "mountains", "ruins", "crater")
    parched = land.terrain == "desert" and not wet
    weights: dict[Ware, int] = {"water": 0 if wet else 5 if parched else 1, "food": 3 if barren else 1}
    need = pick_by_weight(WARES, lambda each: weights.get(each, 1), dice)
    lacking = (need, "food" * barren, "water" * (barren and not wet))
    spare: list[Ware] = [each for each in WARES if each not in lacking]
    return need, dice.pick(spare + [each for each in spare if each == "relics" and land.terrain == "ruins"] * 3)


def _old_town(world: World, town: Settlement) -> Town | None:
    """The one that looms largest from there, of those that have not given their names already."""
    used = {each.old_name for each in world.all(Settlement) if each.id != town.id}
    near = [
        ((old.population + 1) / (1 + distance(hex, town.hex)) ** 2, old)
        for hex in (within(town.hex, _NAME_CARRIES) if town.hex else ())
        for old in (land_at(world, hex) or _NOWHERE).towns
        if old.name not in used and old.name.strip()
    ]
    return max(near, key=lambda each: each[0])[1] if near else None


def _name(scene: Scene, old: Town | None, dice: Dice) -> str:
    taken = frozenset(fold(each.name) for each in scene.all(Settlement))
    if old and (worn := wear_down(old.name, taken, dice)):
        return worn
    if old and not is_crude(old.name):
        return phrase(scene, "names-from-the-old", dice, name=heart_of(old.name) or old.name[:60])
    name = phrase(scene, "settlement-names", dice)
    return f"{name} {len(taken) + 1}" if fold(name) in taken else name


class NewSettlement(Action, frozen=True, kw_only=True):
    """Make up a settlement, or write one yourself. Players know nothing of it until they hear of it or come to it."""

    verb = "settlement"
    title = "Add a settlement"
    page = "people"
    invents = True

    name: Name = ""
    hex: Annotated[str, Ask("Its number on the map. Where the party is, unless given")] = ""
    size: Annotated[Size | None, Ask("Any, unless given")] = None
    look: Written = ""
    need: Annotated[Ware | None, Ask("What it is short of")] = None
    surplus: Annotated[Ware | None, Ask("What it has to spare")] = None
    trouble: Written = ""

    def apply(self, scene: Scene) -> Facts:
        hex = dry_hex(scene, self.hex)
        if there := next((each for each in scene.all(Settlement) if hex and each.hex == hex), None):
            raise Refusal(f"{there.name} stands in hex {hex}. Pick another.", field="hex")
        if self.need and self.need == self.surplus:
            raise Refusal(f"It cannot both lack {self.need} and have it to spare.", field="surplus")
        dice = own_dice(scene)
        town = self._written(scene, new_settlement(scene, hex, dice, self.size, self.name.strip()[:LONGEST_NAME]), dice)
        scene.whisper(f"{town.name}: {town.summary()} {town.look}", rule="settlements", about=[town])
        if hex and hex == party_hex(scene):
            come_to(scene, town)
        return {"id": town.id, "name": town.name, "hex": town.hex}

    def _written(self, scene: Scene, town: Settlement, dice: Dice) -> Settlement:
        need = self.need or (town.surplus if town.need == self.surplus else town.need)
        surplus = self.surplus or (town.need if town.surplus == need else town.surplus)
        town = scene.change(
            town,
            kept=any((self.name, self.look, self.trouble)),
            look=self.look[:LONGEST_TEXT] or town.look,
            need=need,
            why_needed=town.why_needed if need == town.need else phrase(scene, f"{need}-needed", dice),
            surplus=surplus,
            why_plenty=town.why_plenty if surplus == town.surplus else phrase(scene, f"{surplus}-to-spare", dice),
        )
        if self.trouble:
            town = scene.change(town, trouble=self.trouble[:LONGEST_TEXT], behind_it="", strained=None, trouble_id="")
        return town
