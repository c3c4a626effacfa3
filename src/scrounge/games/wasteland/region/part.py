from pathlib import Path

from scrounge.games.wasteland.region.records import Region, Whereabouts
from scrounge.games.wasteland.region.rerolling import Lock, Reroll, lock_what_is_renamed
from scrounge.kit.events import Edited
from scrounge.kit.game import Listener, Part
from scrounge.kit.menu import MenuPage
from scrounge.kit.seats import SEATED

PART = Part(
    pages=[MenuPage("region", "Region", 25, SEATED)],
    records=(Region, Whereabouts),
    commands=(Reroll, Lock),
    listeners=(Listener(Edited, lock_what_is_renamed, order=90),),
    rulebook=(Path(__file__).parent / "rules.toml",),
)
