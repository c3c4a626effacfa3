from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.camp import market
from scrounge.games.wasteland.people import part as people
from scrounge.games.wasteland.trade import part as trade
from scrounge.games.wasteland.trade.game import TradeRules

PART = TradeRules(includes=(trade.PART, people.PART), market=market, traders=CONTENT / "people" / "traders.toml")
