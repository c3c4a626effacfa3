"""Moving the game clock."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from scrounge.errors import Refusal
from scrounge.kit.clock import DAY, HOUR, MINUTE, duration, moment
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Wait(Action, frozen=True, kw_only=True):
    """Let time pass, on the road or otherwise busy."""

    verb = "wait"
    title = "Let time pass"
    page = "camp"
    passed = "The clock has moved since you looked, so no more time has passed."
    usual: ClassVar[int] = 0
    """The seconds that pass if no time is given."""

    hours: Annotated[float, Ask("Hours", arg=True, low=0, high=1_000)] = 0
    days: Annotated[int, Ask("Days", low=0, high=365)] = 0
    minutes: Annotated[int, Ask("Minutes", low=0, high=1_000)] = 0

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return world.clock

    def apply(self, scene: Scene) -> Facts:
        seconds = self.days * DAY + round(self.hours * HOUR) + self.minutes * MINUTE or self.usual
        if not seconds:
            raise Refusal("Say for how long, in hours, days or minutes.", field="hours")
        resting = self.resting(scene)
        what = "The party rests for" if resting else "Time passes:"
        scene.say(f"{what} {duration(seconds)}. It is {moment(scene.clock + seconds)}.")
        scene.advance(seconds, resting=resting)
        return {"clock": moment(scene.clock)}

    def resting(self, scene: Scene) -> list[str]:
        return []


class Rest(Wait, frozen=True, kw_only=True):
    """Let time pass with the whole party at rest: 8 hours, unless given."""

    verb = "rest"
    title = "Rest"
    usual = 8 * HOUR

    def resting(self, scene: Scene) -> list[str]:
        return [who.id for who in scene.all(Character) if who.side != "foe"]
