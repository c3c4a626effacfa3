"""What both games' rules of journeys include."""

from pathlib import Path

from scrounge.games.wasteland.journeys import following, transport, travelling
from scrounge.games.wasteland.journeys.duties import TakeDuty
from scrounge.games.wasteland.journeys.forecast import AskRoute
from scrounge.games.wasteland.journeys.records import Journey
from scrounge.games.wasteland.region.events import Arrived, Clearing, RegionMade
from scrounge.kit.events import TimePassed
from scrounge.kit.game import Detail, Listener, Part
from scrounge.kit.seats import SEATED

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
