from functools import partial
from pathlib import Path

from scrounge.games.wasteland.land.making import MakeRegion, Populate
from scrounge.games.wasteland.phrases import Phrases
from scrounge.kit.game import Part, Shelf
from scrounge.tables.loader import load_listings

_HERE = Path(__file__).parent

PART = Part(
    commands=[MakeRegion, Populate],
    shelves=[Shelf("phrases", Phrases, partial(load_listings, _HERE / "content", "phrases", Phrases))],
    rulebook=(_HERE / "rules.toml",),
)
