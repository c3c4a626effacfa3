"""Turning damage back lasts only while its user stands still (M40)."""

from collections.abc import Iterable

from scrounge.games.mutant_future.combat.model.deeds import End
from scrounge.games.mutant_future.combat.model.state import Fight
from scrounge.games.mutant_future.combat.tracker.playing import carry_out
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.games.wasteland.maps.game import Moving
from scrounge.kit.clock import MINUTE
from scrounge.kit.events import TimePassed
from scrounge.kit.scene import Scene

_LONGEST_STILL = 10 * MINUTE


def on_moving(scene: Scene, moving: Moving) -> None:
    _stir(scene, [scene.get(Character, id) for id in moving.who])


def on_time_passing(scene: Scene, passed: TimePassed) -> None:
    """That long is spent on the road, at work or asleep."""
    if passed.seconds >= _LONGEST_STILL and not scene.one(Fight):
        _stir(scene, scene.all(Character))


def _stir(scene: Scene, characters: Iterable[Character]) -> None:
    for who in characters:
        if still := cured(who.effects, "turning"):
            carry_out(scene, End(tuple(each.source for each in still)), who.id)
