from scrounge.games.wasteland.meetings import part as meetings
from scrounge.kit.game import Part

PART = Part(includes=[meetings.PART])
