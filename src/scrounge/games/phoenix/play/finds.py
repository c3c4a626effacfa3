"""Rolling on the salvage tables for real items, and starting gear."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.gear.fields import Recipient, Who
from scrounge.games.phoenix.gear.telling import tell_ammo_find
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules import salvage
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.games.phoenix.rules.found import ConditionRoll
from scrounge.games.phoenix.rules.gear import Gear, Owned, Salvage
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.phoenix.rules.outfit import refit
from scrounge.games.phoenix.rules.printed import SalvageTable, printed
from scrounge.games.phoenix.rules.salvage import MASTER, Thing
from scrounge.games.wasteland.homebrew.site_tables import places_of
from scrounge.games.wasteland.region.sites import Site, SiteKind
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.table_uses import Drawn, own_table
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, several
from scrounge.tables.table import RollTable

MOST_ROLLS = 50
_USE = "salvage:"

KindOfPlace = Annotated[SiteKind | None, Ask("What is found will suit it", label="Kind of place")]


class Found(NamedTuple):
    owned: Owned
    working: str
    """The rolls that led to it."""

    @property
    def name(self) -> str:
        return several(self.owned.name, self.owned.count)

    @property
    def told(self) -> str:
        description = self.owned.description + "." * self.owned.description[-1:].isalnum()
        return " ".join(filter(None, (f"{self.name}.", description, self.working)))


def condition_die(world: World) -> ConditionRoll:
    return "1d20" if world.option("condition_roll") == "1d20" else "3d6"


def lists_of(world: World) -> salvage.Lists:
    return salvage.Lists(
        world.content(Salvage), world.content(RollTable), lambda id, dice: own_table(world, [_USE + id], dice)
    )


def category_uses(world: World) -> dict[str, str]:
    """Where a GM's own table can be used, besides sites."""
    return {_USE + each.id: "Any find" if each.id == MASTER else f"Rolls on {each.name}" for each in printed().salvage}


def turn_up(scene: Scene, category: str, place: Site | SiteKind | None = None) -> salvage.Find:
    """What suits the place, or else comes from a table of the GM's that is used there (P82)."""
    lists = lists_of(scene)
    if place is None:
        return salvage.unearth(category, lists, scene.dice)
    site = place if isinstance(place, Site) else Site(kind=place, danger="easy")
    if own := own_table(scene, places_of(site), scene.dice):
        return salvage.find_on(own, lists, scene.dice)
    return salvage.unearth(category, salvage.suited(lists, site.kind), scene.dice)


def category_names(world: World) -> list[str]:
    return [category.name for category in printed().salvage]


def owned_facts(owned: Owned | Item) -> dict[str, object]:
    gear = owned.gear if isinstance(owned, Item) else owned
    condition = {"condition": owned.condition} if gear.usable else {}
    return {"id": owned.id, "name": owned.name, "kind": gear.kind, "count": owned.count} | condition


def inspect(scene: Scene, thing: Thing, extra_levels: int = 0) -> Found:
    """Roll a thing's condition, or how much ammunition it is."""
    owned, rolls = scene.dice.watch(salvage.as_found, thing, condition_die(scene), extra_levels)
    if owned.kind == "ammo":
        return Found(owned, f"Amount: {tell_ammo_find(rolls[0], owned.damage_classes, owned.count)}")
    if not owned.usable:
        return Found(owned, "")
    condition = read_condition(owned.condition)
    return Found(owned, f"Condition: {rolls[0]} gives {explained(condition, owned.kind == 'armor')}.")


def roll_finds(scene: Scene, category: str, extra_levels: int = 0, place: Site | SiteKind | None = None) -> list[Found]:
    """One roll on a salvage table. A GM's own row may give several things, or none."""
    find = turn_up(scene, category, place)
    tables = "; ".join(find.working)
    if not find.things:
        scene.say(f"Nothing after all ({tables}).", rule="P10")
    inspected = [inspect(scene, thing, extra_levels) for thing in find.things]
    return [found._replace(working=f"{found.working} ({tables})".lstrip()) for found in inspected]


def roll_kit(
    scene: Scene, tables: Sequence[SalvageTable], user: Profile | None, held: Sequence[Gear]
) -> list[tuple[SalvageTable, Found]]:
    """Starting gear, made to suit a `user` who has learned any weapon. One who has not has that yet to choose (P46)."""
    finds = [(table, found) for table in tables for found in roll_finds(scene, table.id)]
    if not (user and user.weapons):
        return finds
    kit = refit([found.owned for _, found in finds], user, held, lists_of(scene))
    return [
        (table, found if owned == found.owned else Found(owned, f"Swapped for {found.name}, which was no use to them."))
        for (table, found), owned in zip(finds, kit, strict=True)
    ]


def stow(scene: Scene, holder: str, owned: Owned) -> Item:
    """Give a find to a holder. What has no condition joins a stack of its like."""
    gear = Gear(**owned.figures())
    for item in scene.held_by(Item, holder) if gear.stacks else ():
        if (item.gear, item.name, item.hidden) == (gear, gear.name, False):
            return scene.change(item, count=item.count + owned.count)
    return inventory.give(scene, holder, [owned])[0]


def keep(
    scene: Scene, holder: str, found: Found, opening: str, wear: bool = False, by: Character | None = None
) -> Item:
    """Stow a find, and begin its story."""
    item = stow(scene, holder, structs.replace(found.owned, worn=wear and found.owned.worn))
    inventory.tell(scene, item, f"{opening} {found.told}", rule="P10", event="found", by=by)
    return item


def find(
    scene: Scene,
    holder: str,
    category: str = MASTER,
    opening: str = "",
    extra_levels: int = 0,
    place: Site | SiteKind | None = None,
    by: Character | None = None,
) -> list[Item]:
    """Roll on a salvage table for a holder. `opening` begins the line, like 'In the old mill, Rook finds'."""
    opening = opening or f"For {scene.holder_name(holder)}:"
    with scene.rolling_for(holder if scene.record(holder) else ""):
        return [
            keep(scene, holder, found, opening, by=by) for found in roll_finds(scene, category, extra_levels, place)
        ]


def loot_what_was_drawn(scene: Scene, drawn: Drawn) -> None:
    """On a table that is used for finds every entry is a thing. On any other, only the listed items are."""
    lists = lists_of(scene)
    listed = (Thing(lists.items[id], count) for id, count in drawn.draw.items() if count and id in lists.items)
    for thing in salvage.things_in(drawn.draw, "", lists) if drawn.table.used else listed:
        keep(scene, LOOT, inspect(scene, thing), f"For {scene.holder_name(LOOT)}:")


def gear_points_left(world: World, who: Character) -> int:
    return settings_of(world).gear_points_left(who.build)


class RollSalvage(Action, frozen=True, kw_only=True):
    """Roll on a salvage table, for loot or for a character."""

    verb = "salvage"
    title = "Roll on a salvage table"
    page = "party"

    category: Annotated[str, Ask("Which table", arg=True, suggest=category_names)] = "Master"
    rolls: Annotated[int, Ask("How many rolls", low=1, high=MOST_ROLLS)] = 1
    to: Recipient = LOOT
    kind: KindOfPlace = None

    def apply(self, scene: Scene) -> Facts:
        category = salvage.category_named(self.category).id
        finds = (find(scene, self.to, category, place=self.kind) for _ in range(self.rolls))
        return {"finds": [owned_facts(item) for items in finds for item in items]}


class StartingGear(Action, frozen=True, kw_only=True):
    """Spend gear points on a roll on one salvage table or, with none named, spend them all."""

    verb = "starting-gear"
    page = "party"
    open_to = "players"

    who: Who
    category: Annotated[str, Ask("Which table", arg=True, suggest=category_names)] = ""

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        points = gear_points_left(scene, who)
        bought = [salvage.category_named(self.category)] if self.category else salvage.shopping_list(points)
        if not bought:
            raise Refusal(f"{who.name} has no gear points left.")
        if (cost := sum(category.cost for category in bought)) > points:
            scene.protest(f"{bought[0].name} costs {cost}, and {who.name} has {counted(points, 'gear point')} left.")
        held = [item.gear for item in scene.held_by(Item, who.id) if not item.hidden]
        items = [
            keep(scene, who.id, found, f"For {counted(category.cost, 'gear point')}, {who.name} starts with", wear=True)
            for category, found in roll_kit(scene, bought, None if self.category else who.profile, held)
        ]
        scene.change(who, build=structs.replace(who.build, gear_points_spent=who.build.gear_points_spent + cost))
        left = max(0, points - cost)
        scene.say(f"{who.name} has {counted(left, 'gear point')} left.", rule="starting-gear", about=[who])
        return {"finds": [owned_facts(item) for item in items], "points": left}
