from functools import partial
from pathlib import Path

from scrounge.games.wasteland.land.making import MakeRegion, Populate
from scrounge.games.wasteland.phrases import Phrases
from scrounge.kit.game import Part, Shelf
from scrounge.tables.loader import load_listings

_HERE = Path(__file__).parent


def land(landmarks: Path) -> Part:
    """For a game to include, with its file of what the survivors call the land."""
    shelves = [
        Shelf("phrases", Phrases, partial(load_listings, each, "phrases", Phrases))
        for each in (_HERE / "content", landmarks)
    ]
    return Part(commands=[MakeRegion, Populate], shelves=shelves, rulebook=(_HERE / "rules.toml",))
