from collections.abc import Iterator

from scrounge.games.mutant_future.forecasts.hours import BareHours, Hours, item_forecast, needs_work
from scrounge.games.mutant_future.forecasts.risk import BareRisk, Risk
from scrounge.games.mutant_future.records import Item
from scrounge.kit.buttons import button
from scrounge.kit.game import Detail, Panel, Part
from scrounge.kit.seats import SEATED
from scrounge.kit.views import Block, Form, Row, Rows, Section
from scrounge.kit.world import World


def _odds_page(world: World) -> Iterator[Block]:
    yield Section("Poison and radiation", [Form(button(world, Risk, "Work out the risk", ask=["class_", "who"]))])
    rows = [
        Row(world.name(item), world.holder_name(item.holder), buttons=[button(world, Hours, "How long?", item=item.id)])
        for item in world.all(Item)
        if needs_work(item) and item.known(world)
    ]
    yield Section("Artifacts", [Rows(rows, empty="Nothing is waiting to be worked out or repaired.")])


PART = Part(
    commands=(Risk, BareRisk, Hours, BareHours),
    panels=(Panel("odds", _odds_page, SEATED, order=20),),
    details=(Detail(Item, item_forecast, SEATED, order=20, tab="Item"),),
)
