"""Who sells from a game's price list. It goes by what every player knows."""

from collections.abc import Sequence
from typing import NamedTuple

from scrounge.games.wasteland.region.places import party_hex, places_at
from scrounge.games.wasteland.trade.prices import Rates, rates_of
from scrounge.games.wasteland.trade.records import Marketplace
from scrounge.games.wasteland.trade.trader import traders_at_hand
from scrounge.kit.records import Item
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World

NO_SELLER = "Nobody sells anything here. Find a settlement or a trader."


class Sellers(NamedTuple):
    any: bool
    rates: Sequence[Rates]
    """Of the place itself, and of the traders who are there."""


def sellers(world: World) -> Sellers:
    table = world.seen_by(SCREEN)
    hex, traders = party_hex(table), traders_at_hand(table)
    town = next((each for each in places_at(table, hex) if hex and isinstance(each, Marketplace)), None)
    unlike = {(each.settlement, each.favour): each for each in traders}.values()
    return Sellers(bool(town or traders or not hex), [Rates(table, town), *(rates_of(table, each) for each in unlike)])


def dearest(rates: Sequence[Rates], item: Item) -> tuple[int, Rates]:
    """The list never runs out, so it must undercut nobody: a trader would buy from the party at a profit."""
    return max(((each.asked(item), each) for each in rates), key=lambda pair: pair[0])
