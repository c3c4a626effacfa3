"""The course of a meeting."""

from scrounge.games.wasteland.meetings.records import Meeting
from scrounge.kit.scene import Scene


def leave_meeting(scene: Scene) -> None:
    for meeting in scene.all(Meeting):
        scene.remove(meeting)
