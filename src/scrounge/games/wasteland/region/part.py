from pathlib import Path

from scrounge.games.wasteland.region.records import Region, Whereabouts
from scrounge.games.wasteland.region.rerolling import Lock, Reroll
from scrounge.kit.game import Part
from scrounge.kit.menu import MenuPage
from scrounge.kit.seats import SEATED

PART = Part(
    pages=[MenuPage("region", "Region", 25, SEATED, icon="M7 3.5h10l5 8.5-5 8.5H7L2 12zM7 15l3.5-6 2.5 4 1.5-2 2.5 4")],
    records=(Region, Whereabouts),
    commands=(Reroll, Lock),
    rulebook=(Path(__file__).parent / "rules.toml",),
)
