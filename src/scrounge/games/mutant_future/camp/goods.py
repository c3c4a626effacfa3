"""Gear as loads, provisions and stock, and hoards."""

import re
from typing import Annotated

from msgspec import structs

from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.gear.carrying import receive
from scrounge.games.mutant_future.play.advancement import share_treasure
from scrounge.games.mutant_future.play.finds import discover
from scrounge.games.mutant_future.play.inventory import item_row
from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.mutant_future.rules.coins import copper, money
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.wasteland.camp_rules import Rations
from scrounge.kit import records
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Row
from scrounge.kit.world import World
from scrounge.names import match, several
from scrounge.tables.rolling import Draw, draw
from scrounge.tables.table import RollTable

UNIT = "lb"

_GOLD = re.compile(r"\b(\d{1,9}) gp\b")


def weight(item: Item) -> float:
    return item.gear.weight


def capacity(item: Item) -> float:
    return item.gear.carries if item.usable else 0


def nourishment(item: Item) -> Rations:
    return Rations(item.gear.food, item.gear.water) if item.usable else Rations()


def row(world: World, item: Item) -> Row:
    return structs.replace(item_row(world, item), buttons=())


def _yielded(scene: Scene, drawn: Draw, holder: str) -> list[tuple[Item, int]]:
    listed = ((scene.content(Equipment).get(id), count) for id, count in drawn.items() if count)
    return [
        ((discover if gear.complexity else receive)(scene, gear, holder, count), count)
        for gear, count in listed
        if gear
    ]


def stock(scene: Scene, holder: str, table_id: str, /) -> None:
    _yielded(
        scene, draw(table(scene, table_id), scene.content(RollTable), scene.secret_dice.named("for the stock")), holder
    )


def unearth(scene: Scene, hoard: RollTable, holder: str, opening: str, *finders: Character) -> list[str]:
    """Roll a hoard. Its things go to the holder and its coins are shared out. Gives it all as players know it."""
    drawn = draw(hoard, scene.content(RollTable), scene.secret_dice.named("for the hoard"))
    scene.whisper("; ".join(drawn.explain()) + ".", rule="hoards")
    found = []
    for item, count in _yielded(scene, drawn, holder):
        found.append(several(item.known_as(), count))
        scene.say(
            f"{opening} {found[-1]}.",
            gm=f"{opening} {several(item.name, count)}.",
            about=[item, *finders],
            event="found",
        )
    sharers = [who for who in scene.party(Character) if has_sheet(who) and not who.away]
    if coins := sum(copper(int(gp)) for gp in _GOLD.findall(drawn.text)):
        found.append(money(coins))
        scene.say(f"{opening} {money(coins)}.", event="found")
        if sharers:
            share_treasure(scene, sharers, coins)
    if not found:
        scene.say(f"{opening} nothing worth the carrying.")
    return found


def _hoards(world: World) -> list[RollTable]:
    return [each for each in world.content(RollTable).values() if each.id.startswith("hoard")]


class Hoard(Action, frozen=True, kw_only=True):
    """Roll a hoard. Its things go to the loot, and its coins are shared out with their experience."""

    verb = "hoard"
    title = "Roll a hoard"
    page = "sites"

    kind: Annotated[
        str, Ask("Any, unless given", arg=True, suggest=lambda world: [each.name for each in _hoards(world)])
    ] = ""

    def apply(self, scene: Scene) -> Facts:
        hoards = {each.id: each for each in _hoards(scene)}
        hoard = hoards.get(self.kind or "hoards") or match(self.kind, hoards.values(), "hoard", lambda each: each.name)
        return {"found": unearth(scene, hoard, records.LOOT, "The party finds")}
