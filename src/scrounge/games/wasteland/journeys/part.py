"""What both games' rules of journeys include."""

from pathlib import Path

from scrounge.games.wasteland.journeys import transport, travelling
from scrounge.games.wasteland.journeys.duties import TakeDuty
from scrounge.games.wasteland.journeys.forecast import AskRoute
from scrounge.games.wasteland.journeys.trek import Trek
from scrounge.games.wasteland.region.events import Arrived, Clearing
from scrounge.kit.game import Detail, Listener, Part
from scrounge.kit.seats import SEATED

PART = Part(
    records=(Trek, transport.Parked),
    commands=(
        *(AskRoute, travelling.Travel, travelling.MakeCamp, travelling.TurnAside, TakeDuty),
        *(transport.MountUp, transport.LeaveBehind, transport.TakeAlong),
    ),
    details=(Detail(transport.Parked, transport.parked_page, SEATED),),
    listeners=(
        Listener(Arrived, travelling.when_moved, order=90),
        Listener(Clearing, travelling.when_cleared),
        Listener(Clearing, transport.when_cleared),
    ),
    rulebook=(Path(__file__).parent / "rules.toml",),
)
