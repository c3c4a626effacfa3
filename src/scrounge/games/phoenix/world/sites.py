from scrounge.games.phoenix import CONTENT
from scrounge.games.wasteland.sites import part as sites
from scrounge.games.wasteland.sites.tables import shelves
from scrounge.kit.game import Part

PART = Part(includes=(sites.PART,), shelves=shelves(CONTENT / "sites"))
