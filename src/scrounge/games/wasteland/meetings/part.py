from scrounge.games.wasteland.meetings.records import Meeting
from scrounge.kit.game import Part

PART = Part(records=[Meeting])
