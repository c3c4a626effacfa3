"""Moving, and diving for cover."""

from fractions import Fraction
from math import ceil
from typing import Annotated, Literal

from scrounge.dice.hero_roll import succeeds
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.motion import half_move
from scrounge.games.phoenix.combat.commands.fields import InPhase, Who
from scrounge.games.phoenix.combat.model import deeds
from scrounge.games.phoenix.combat.model.events import Tried, only
from scrounge.games.phoenix.combat.model.state import Fight, Wall
from scrounge.games.phoenix.combat.resolver.moving import roll_to_dive, speed
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.measuring import At, square_at
from scrounge.games.phoenix.combat.tracker.odds import Managed, chance_of_roll
from scrounge.games.phoenix.combat.tracker.order import (
    actor,
    bar_to_aborting,
    check_able,
    claim_phase,
    enlist,
    whose_turn,
)
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.combat.fight import the_fight
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.records import the_board
from scrounge.games.wasteland.maps.spacing import field_of
from scrounge.games.wasteland.maps.tokens import in_the_way
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Way = Literal[
    "running", "leaping", "swimming", "flight", "gliding", "teleportation", "tunneling", "swinging", "clinging"
]


def _landing(world: World, who: Character, at: str, *, through_walls: bool = False) -> tuple[Square | None, int]:
    """The square that they make straight for, and its metres, if their seat knows of nothing in the way."""
    known = world.seen_by(world.seat)
    board, to = the_board(known), square_at(known, who.id, at)
    field = field_of(known, board)
    if not to or to == field.at[who.id] or any(to in each for each in in_the_way(known, board, who)):
        raise Refusal("Someone is standing there.", field="at")
    if not (through_walls or field.ground.is_clear(field.at[who.id], to)):
        raise Refusal("There is no straight way there.", field="at")
    return to, ceil(field.metres(field.at[who.id], to))


class Run(InPhase, frozen=True, kw_only=True):
    """Move. Up to half of Running takes half a Phase, and more takes it all. On a map, leap or fly at a square."""

    verb = "move"

    metres: Annotated[int | None, Ask("How far", arg=True, low=1, high=1000)] = None
    who: Who = ""
    at: At = ""
    by: Annotated[Way, Ask("The way of moving")] = "running"
    noncombat: Annotated[bool, Ask("Twice as far, at OCV 0 and half DCV")] = False
    into: Annotated[tuple[str, ...], Ask("Whose Suppression Fire they enter", pick=Character, where=active)] = ()
    around: Annotated[str, Ask("A Barrier that they go round, with a Full Move", pick=Wall)] = ""

    def apply(self, scene: Scene) -> Facts:
        character, by = claim_phase(scene, actor(scene, self.who)), "" if self.by == "running" else self.by
        fighter = fighter_of(scene, character)
        to, metres = (
            _landing(scene, character, self.at, through_walls=by == "tunneling") if self.at else (None, self.metres)
        )
        if not metres:
            raise Refusal("Metres is needed.", field="metres")
        if to and not by:
            raise Refusal("On a map, running is done with walk.", field="by")
        most = speed(fighter, by) * (2 if self.noncombat else 1)
        if by and not most:
            scene.protest(f"{character.name} has no {by}.")
        if fighter.is_held and by != "teleportation":
            scene.protest(f"{character.name} is {'entangled' if fighter.tangle else 'grabbed'}.")
        if self.around and metres <= half_move(most):
            scene.protest(f"Going round takes a Full Move: more than {half_move(most)} m.")
        if metres > (most := half_move(most) if fighter.half_spent else most):
            scene.protest(f"{character.name} can move {most} m in what is left of the Phase.")
        around = scene.get(Wall, self.around).name if self.around else ""
        into = tuple(self.into)
        play(
            scene,
            deeds.Run(
                character.id,
                metres=metres,
                by=by,
                noncombat=self.noncombat,
                into=into,
                around=around,
                path=(to,) if to else (),
            ),
        )
        return whose_turn(scene)


class Dive(InPhase, frozen=True, kw_only=True):
    """Dive For Cover, out of the way of a blast. Out of turn it aborts the next Phase."""

    verb = "dive"
    title = "Dive For Cover"

    metres: Annotated[int, Ask("How far: -1 to the DEX roll for each 2 m", arg=True, low=1, high=1000)] = 4
    who: Who = ""
    at: At = ""

    def apply(self, scene: Scene) -> Facts:
        character, fight = actor(scene, self.who), the_fight(scene, Fight)
        fighter = fighter_of(scene, enlist(scene, check_able(scene, character)))
        if not fight.may_act(character.id) and (bar := bar_to_aborting(fight, character.id)):
            scene.protest(f"{character.name} {bar}.")
        if fighter.is_held:
            scene.protest(f"{character.name} is {'entangled' if fighter.tangle else 'grabbed'}.")
        if fighter.has_run and fight.may_act(character.id):
            claim_phase(scene, character)
        to, metres = _landing(scene, character, self.at) if self.at else (None, self.metres)
        if metres > fighter.running:
            scene.protest(f"{character.name} can dive {fighter.running} m at most.")
        tried = next(only(Tried, play(scene, deeds.Dive(character.id, metres=metres, to=to))))
        return {"success": tried.success, **whose_turn(scene)}

    def odds(self, world: World) -> Odds[Managed]:
        return odds_of(succeeds, self._needs(world)).map(Managed)

    def chance(self, world: World) -> Fraction:
        return chance_of_roll(self._needs(world))

    def _needs(self, world: World) -> int:
        who = actor(world, self.who)
        metres = _landing(world, who, self.at)[1] if self.at else self.metres
        return roll_to_dive(fighter_of(world, who), metres)
