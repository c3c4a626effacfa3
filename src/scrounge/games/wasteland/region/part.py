from pathlib import Path

from scrounge.games.wasteland.region.records import Region, Whereabouts
from scrounge.games.wasteland.region.rerolling import Lock, Reroll
from scrounge.kit.game import Part
from scrounge.kit.menu import MenuPage
from scrounge.kit.seats import SEATED

PART = Part(
    pages=[MenuPage("region", "Region", 25, SEATED)],
    records=(Region, Whereabouts),
    commands=(Reroll, Lock),
    rulebook=(Path(__file__).parent / "rules.toml",),
)
