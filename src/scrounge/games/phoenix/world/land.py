"""What the survivors call the land."""

from functools import partial
from pathlib import Path

from scrounge.games.wasteland.land import part as land
from scrounge.games.wasteland.phrases import Phrases
from scrounge.kit.game import Part, Shelf
from scrounge.tables.loader import load_listings

_NAMES = Path(__file__).parents[1] / "content" / "land" / "landmarks.toml"

PART = Part(
    includes=[land.PART], shelves=[Shelf("phrases", Phrases, partial(load_listings, _NAMES, "phrases", Phrases))]
)
