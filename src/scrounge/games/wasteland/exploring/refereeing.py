"""The GM's commands in a ruin: turns, noise and visitors."""

from collections.abc import Mapping
from typing import Annotated, Literal

from scrounge.games.wasteland.exploring import turns
from scrounge.games.wasteland.exploring.records import the_delve
from scrounge.games.wasteland.exploring.tasks import InARuin, laid_out
from scrounge.games.wasteland.exploring.visitors import send_visitors
from scrounge.kit.clock import moment
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class NextTurn(InARuin, frozen=True, kw_only=True):
    """Let a turn pass in a ruin, or as many as the players have used. Lights burn, and visitors may come."""

    verb = "ruin-turn"
    title = "Next turn"
    passed = "That turn has already passed, so no more time has."

    @classmethod
    def shown(cls, world: World, args: Mapping[str, object]) -> object:
        return world.clock

    def apply(self, scene: Scene) -> Facts:
        laid_out(scene)
        turns.pass_turns(scene, max(1, turns.turns_due(the_delve(scene))))
        scene.say(f"Turn {turns.turn_number(scene)}. It is {moment(scene.clock)}.", rule="ruin-turns")
        return {"turn": turns.turn_number(scene), "clock": moment(scene.clock)}


class MakeNoise(InARuin, frozen=True, kw_only=True):
    """Count a noise that the party makes in a ruin, which may draw visitors as the turn ends."""

    verb = "noise"
    title = "They make a noise"

    loudness: Annotated[Literal["shout", "shot", "blast"], Ask("As loud as a", arg=True)] = "shout"

    def apply(self, scene: Scene) -> Facts:
        the_delve(scene)
        turns.add_noise(scene, {"shout": turns.SCUFFLE, "shot": turns.GUNFIRE, "blast": turns.BLAST}[self.loudness])
        scene.say("The noise carries a long way.", rule="ruin-visitors")
        return {"noise": the_delve(scene).noise}


class Visitors(InARuin, frozen=True, kw_only=True):
    """Have something come to the party's room now, with no check."""

    verb = "visitors"
    title = "Something comes"
    invents = True

    def apply(self, scene: Scene) -> None:
        send_visitors(scene, laid_out(scene))
