from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.camp import market
from scrounge.games.phoenix.world import services
from scrounge.games.wasteland.journeys.forecast import AskRoute
from scrounge.games.wasteland.people import part as people
from scrounge.games.wasteland.people.game import PeopleRules
from scrounge.games.wasteland.people.tables import shelves
from scrounge.games.wasteland.trade import part as trade
from scrounge.games.wasteland.trade.game import TradeRules

PART = PeopleRules(
    includes=(TradeRules(includes=(trade.PART,), market=market), people.PART),
    shelves=shelves(CONTENT / "people"),
    rulebook=(CONTENT / "people" / "rules.toml",),
    services=services,
    route=AskRoute,
)
