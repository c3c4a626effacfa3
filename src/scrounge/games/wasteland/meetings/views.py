"""The meeting that is going on."""

from collections.abc import Iterator

from scrounge.games.wasteland.meetings.records import open_meeting
from scrounge.kit.views import Block, Text
from scrounge.kit.world import World


def meeting_now(world: World) -> Iterator[Block]:
    if meeting := open_meeting(world):
        yield Text(meeting.text)
