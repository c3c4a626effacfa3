from pathlib import Path

from scrounge.games.wasteland.inventory.card import Handle, ItemCard
from scrounge.games.wasteland.inventory.lists import Pack, beside_ones_own
from scrounge.kit.game import Panel, Part
from scrounge.kit.seats import PLAYERS

HERE = Path(__file__).parent

PART = Part(
    commands=[Handle],
    panels=[Panel("gear", beside_ones_own, PLAYERS, order=60)],
    blocks=[Pack, ItemCard],
    templates=HERE / "templates",
    static=HERE / "static",
)
