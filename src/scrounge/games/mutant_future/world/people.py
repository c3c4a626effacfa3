from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.camp import market
from scrounge.games.mutant_future.play.shop import shop
from scrounge.games.mutant_future.world import services
from scrounge.games.wasteland.journeys.forecast import AskRoute
from scrounge.games.wasteland.people import part as people
from scrounge.games.wasteland.people.game import PeopleRules
from scrounge.games.wasteland.people.tables import shelves
from scrounge.games.wasteland.trade import part as trade
from scrounge.games.wasteland.trade.game import TradeRules
from scrounge.kit.game import Panel
from scrounge.kit.menu import AT_THE_TABLE, MenuPage
from scrounge.kit.seats import SEATED

_TRADE = TradeRules(
    includes=(trade.PART,),
    pages=[MenuPage("shop", "Shop", 81, SEATED, under=AT_THE_TABLE, searchable=False)],
    panels=[Panel("shop", shop, SEATED)],
    market=market,
    premium=market.premium,
)

PART = PeopleRules(
    includes=(_TRADE, people.PART),
    shelves=shelves(CONTENT / "people"),
    rulebook=(CONTENT / "people" / "rules.toml",),
    services=services,
    route=AskRoute,
)
