from pathlib import Path

from scrounge.games.wasteland.phrases import Deck
from scrounge.games.wasteland.region.events import Arrived, Rerolling
from scrounge.games.wasteland.trade import deals, trader, views
from scrounge.games.wasteland.trade.blocks import BLOCKS
from scrounge.games.wasteland.trade.records import Trader
from scrounge.kit.basics.backstories import gm_notes
from scrounge.kit.events import Revealing
from scrounge.kit.game import Detail, Listener, Panel, Part
from scrounge.kit.menu import AT_THE_TABLE, MenuPage
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SEATED

HERE = Path(__file__).parent


def _reveal(scene: Scene, revealing: Revealing) -> None:
    if isinstance(revealing.record, Trader):
        trader.meet(scene, revealing.record)


PART = Part(
    pages=[
        MenuPage("trade", "Trade", 80, SEATED, under=AT_THE_TABLE, searchable=False),
    ],
    records=(Trader, Deck),
    commands=(trader.NewTrader, trader.Meet, trader.PartWays, trader.Haggle, deals.Offer, deals.Deal),
    panels=(
        Panel("trade", views.trade_page, SEATED),
        Panel("screen", views.on_the_screen, ("screen",), order=15),
        Panel("screen", views.in_passing, ("screen",), order=60),
    ),
    details=(Detail(Trader, views.stall, SEATED, tab="Stall"), Detail(Trader, gm_notes, order=90, tab="Stall")),
    blocks=BLOCKS,
    templates=HERE / "templates",
    static=HERE / "static",
    listeners=(
        Listener(Revealing, _reveal),
        Listener(Rerolling, trader.reroll),
        Listener(Arrived, trader.leave_behind, order=5),
    ),
)
