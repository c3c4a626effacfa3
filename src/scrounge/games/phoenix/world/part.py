from pathlib import Path

from scrounge.games.phoenix.world import encounters, exploring, journeys, land, people, sites
from scrounge.games.wasteland.atlas import part as atlas
from scrounge.games.wasteland.region import part as region
from scrounge.kit.game import Part

PART = Part(
    includes=(
        region.PART,
        land.PART,
        atlas.PART,
        sites.PART,
        people.PART,
        encounters.PART,
        exploring.PART,
        journeys.PART,
    ),
    rulebook=(Path(__file__).parent / "rules.toml",),
)
