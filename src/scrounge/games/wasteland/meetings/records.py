"""A meeting, as it is stored."""

from typing import ClassVar

from scrounge.games.wasteland.region.records import Rolled
from scrounge.kit.world import World


class Meeting(Rolled, frozen=True, kw_only=True):
    noun: ClassVar[str] = "meeting"

    hidden: bool = True
    hex: str = ""
    text: str = ""
    over: bool = False


def open_meeting(world: World) -> Meeting | None:
    """The one that is going on, if the seat knows of it."""
    meeting = world.one(Meeting)
    return meeting if meeting and not meeting.over else None
