"""Where the forecasts are offered."""

from collections.abc import Iterator

from scrounge.games.phoenix.forecasts.hours import Worth
from scrounge.games.phoenix.forecasts.lasting import Lasts
from scrounge.games.phoenix.play.describing import badges
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.buttons import button
from scrounge.kit.views import Block, Buttons, Card, Row, Rows, Section
from scrounge.kit.world import World


def odds_page(world: World) -> Iterator[Block]:
    if cards := list(_cards(world)):
        yield Section("How long will it last, and is the work worth it?", cards, folded=len(cards) > 1)


def _cards(world: World) -> Iterator[Card]:
    for who in filter(world.is_mine, world.party(Character)):
        usable = [item for item in world.held_by(Item, who.id) if item.gear.usable]
        rows = [
            Row(item.name, badges=badges(world, item), buttons=[button(world, Lasts, "How long?", item=item.id)])
            for item in usable
        ]
        hours = [button(world, Worth, f"Hours of {job}", who=who.id, job=job) for job in ("repair", "scrounging")]
        yield Card(who.name, [Rows(rows, empty="Nothing that wears out."), Buttons(hours)], link=who.id)


def item_forecast(world: World, item: Item) -> Iterator[Block]:
    if item.gear.usable and not item.unrolled:
        asked = ["uses", "bursts"] if item.gear.autofire else [] if item.is_armor else ["uses"]
        yield Buttons([button(world, Lasts, ask=asked, item=item.id)])
