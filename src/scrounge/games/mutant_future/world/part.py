from pathlib import Path

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.world import encounters, exploring, journeys, people
from scrounge.games.wasteland.atlas import part as atlas
from scrounge.games.wasteland.encounters.part import on_the_way
from scrounge.games.wasteland.land.part import land
from scrounge.games.wasteland.region import part as region
from scrounge.games.wasteland.sites.part import sites
from scrounge.kit.game import Part

PART = Part(
    includes=(
        region.PART,
        land(CONTENT / "land" / "landmarks.toml"),
        atlas.PART,
        sites(CONTENT / "sites"),
        people.PART,
        on_the_way(encounters, CONTENT / "encounters"),
        exploring.PART,
        journeys.PART,
    ),
    rulebook=(Path(__file__).parent / "rules.toml",),
)
