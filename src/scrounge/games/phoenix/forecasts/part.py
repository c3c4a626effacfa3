from scrounge.games.phoenix.forecasts import choosing, hours, lasting, views
from scrounge.games.phoenix.records import Item
from scrounge.kit.game import Detail, Panel, Part
from scrounge.kit.pages import BANNER
from scrounge.kit.seats import SEATED

PART = Part(
    commands=(
        lasting.Lasts,
        lasting.BareLasts,
        choosing.Compare,
        choosing.BareCompare,
        hours.Worth,
        hours.BareWorth,
    ),
    panels=(Panel("odds", views.odds_page, SEATED, order=30), Panel(BANNER, choosing.advice, SEATED, order=55)),
    details=(Detail(Item, views.item_forecast, SEATED, order=20),),
)
