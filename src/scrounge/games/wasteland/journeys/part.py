"""What both games' rules of journeys include."""

from functools import partial
from pathlib import Path

from scrounge.games.wasteland.journeys import following, transport, travelling
from scrounge.games.wasteland.journeys.duties import TakeDuty
from scrounge.games.wasteland.journeys.forecast import AskRoute
from scrounge.games.wasteland.journeys.records import Journey
from scrounge.games.wasteland.journeys.wayside import Wayside
from scrounge.games.wasteland.journeys.weather import Sky
from scrounge.games.wasteland.region.events import Arrived, Clearing, RegionMade
from scrounge.kit.events import TimePassed
from scrounge.kit.game import Detail, Listener, Part, Shelf
from scrounge.kit.seats import SEATED
from scrounge.tables.listing import Listing
from scrounge.tables.loader import load_listings

PART = Part(
    records=(Journey, transport.Parked),
    commands=(
        *(AskRoute, travelling.Travel, travelling.MakeCamp, travelling.EndJourney, TakeDuty),
        *(transport.MountUp, transport.LeaveBehind, transport.TakeAlong),
    ),
    details=(Detail(transport.Parked, transport.parked_page, SEATED),),
    listeners=(
        Listener(Arrived, following.when_moved, order=90),
        Listener(RegionMade, following.when_made, order=90),
        # After the harm of the time that has passed, which was done in the old weather.
        Listener(TimePassed, following.as_days_pass, order=90),
        Listener(Clearing, following.when_cleared),
        Listener(Clearing, transport.when_cleared),
    ),
    rulebook=(Path(__file__).parent / "rules.toml",),
)


def shelves(folder: Path) -> list[Shelf]:
    kinds: dict[str, type[Listing]] = {"weather": Sky, "wayside": Wayside}
    return [Shelf(kind, type, partial(load_listings, folder, kind, type)) for kind, type in kinds.items()]
