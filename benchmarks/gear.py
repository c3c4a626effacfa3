"""A pack of 500 items: building its page, drawing it, and opening an item's card. And what notices cost an action."""

from itertools import cycle, islice
from typing import Any

from msgspec import structs

from benchmarks.measure import duration, report, seconds, within
from scrounge import Campaign, scratch_campaign
from scrounge.dice.source import TableDice
from scrounge.kit.notices import noticed
from scrounge.kit.records import Character, Item
from scrounge.kit.seats import Seat
from scrounge.web.drawing import draw

ITEMS = 500
GRANTS = {"phoenix": ("add-item", "name"), "mutant-future": ("grant", "item")}


def laden(campaign: Campaign) -> Character:
    """With the game's listed items in turn."""
    campaign.do("generate", count=4, seed=1)
    world, (verb, field) = campaign.world(), GRANTS[campaign.game.id]
    who = world.party(Character)[0]
    kind = next(shelf.type for shelf in campaign.game.shelves if shelf.kind == "item")
    with campaign.writing():
        scene = campaign.scene(world, TableDice(seed=1))
        command: Any = campaign.game.commands[verb]
        for id in world.content(kind):
            command(to=who.id, **{field: id}).apply(scene)
        listed = scene.held_by(Item, who.id)
        for item in listed[ITEMS:]:
            scene.remove(item)
        for item in islice(cycle(listed), max(0, ITEMS - len(listed))):
            scene.put(structs.replace(item, id=""))
        campaign.commit(scene, verb, {}, {})
    return who


def measure(game: str) -> None:
    with scratch_campaign(game) as campaign:
        who = laden(campaign)
        seat, items = Seat(role="player", name="Pat", characters=(who.id,)), campaign.world().held_by(Item, who.id)
        page = campaign.page("gear", seat)
        scene = campaign.scene(campaign.world(), TableDice())
        scene.hand(items[-1], "stash")
        scene.change(who, player="Pat")
        built, drawn, card, notices = seconds(
            lambda: campaign.page("gear", seat),
            lambda: draw("result", title="", blocks=page.blocks, world=campaign.world(seat)),
            lambda: campaign.ask("handle", item=items[-1].id, seat=seat),
            lambda: noticed(campaign.world(), scene),
            rounds=3,
        )
        within(f"{game}: the page of {len(items)} items", built + drawn, 0.25)
        within(f"{game}: an item's card", card, 0.1)
        report(f"{game}: an action's notices", duration(notices))


def main() -> None:
    for game in GRANTS:
        measure(game)
