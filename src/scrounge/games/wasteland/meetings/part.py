from pathlib import Path

from scrounge.games.wasteland.meetings.records import Meeting, Tally
from scrounge.kit.game import Part

PART = Part(records=[Meeting, Tally], rulebook=[Path(__file__).parent / "rules.toml"])
