from scrounge.games.wasteland.land.making import MakeRegion
from scrounge.kit.game import Part

PART = Part(commands=[MakeRegion])
