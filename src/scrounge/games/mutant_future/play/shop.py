"""The price list as a page."""

from collections.abc import Iterator

from scrounge.games.mutant_future.figures.lists import wares
from scrounge.games.mutant_future.gear.describing import gear_in_words, pounds
from scrounge.games.mutant_future.play.shopping import Buy
from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.wasteland.trade.blocks import Line, PriceList, Purse, Shelf
from scrounge.games.wasteland.trade.prices import reasons, share
from scrounge.games.wasteland.trade.sellers import NO_SELLER, dearest, sellers
from scrounge.games.wasteland.trade.shelves import grouped
from scrounge.kit.forms import SEEN
from scrounge.kit.taps import mark_of
from scrounge.kit.views import Block, Button, Text
from scrounge.kit.world import World
from scrounge.names import capitalized


def shop(world: World) -> Iterator[Block]:
    open_here, rates = sellers(world)
    buyers = [who for who in world.present(Character) if has_sheet(who) and world.is_mine(who)]
    if not open_here:
        yield Text(NO_SELLER, "warn")
    can_buy, lines = buyers and (open_here or world.seat.is_gm), []
    for gear in wares(world):
        price, seller = dearest(rates, item := Item.of(gear))
        detail = capitalized(" · ".join(filter(None, (gear_in_words(gear), pounds(gear.weight), gear.note))))
        buy = [Button("Buy", Buy.key(), {"item": gear.id, SEEN: mark_of(price)}, ("who",))] if can_buy else []
        markups = seller.markups(item)
        line = Line(gear.id, gear.name, money(price), 1, detail, (), reasons(markups), share(markups) > 100, buy)
        lines.append((seller.market.ware(item), line))
    yield PriceList(Shelf("", grouped(lines)), [Purse(who.id, who.name, money(who.copper)) for who in buyers])
    yield Text("Everyday goods, at the prices of this place.", "quiet", rule="price-list")
