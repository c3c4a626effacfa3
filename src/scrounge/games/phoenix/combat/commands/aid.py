"""First aid."""

from typing import Annotated, NamedTuple

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.combat.commands.fields import InPhase, Who
from scrounge.games.phoenix.combat.model.deeds import Tend
from scrounge.games.phoenix.combat.model.events import Tried, only
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.narration.narrate import secret_from
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tracker.fighters import involving
from scrounge.games.phoenix.combat.tracker.measuring import need_reach
from scrounge.games.phoenix.combat.tracker.order import actor, claim_any_time
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.kit.basics.time_requests import ask_for_time
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def needs_first_aid(character: Character) -> bool:
    return character.bleeding or (active(character) and bool(cured(character.effects, "bleeding")))


class Aided(NamedTuple):
    success: bool

    def __str__(self) -> str:
        return "the bleeding stops" if self.success else "it goes on"


class FirstAid(InPhase, frozen=True, kw_only=True):
    """Stop someone bleeding to death, with Paramedics. It takes a Phase in a fight, and otherwise a Turn."""

    verb = "first-aid"

    patient: Annotated[str, Ask("Someone who is dying", arg=True, pick=Character, where=active)]
    who: Who = ""
    modifier: Annotated[int, Ask("For tools and conditions", low=-20, high=20, gm=True)] = 0

    def takes_time(self, world: World) -> bool:
        """The request must name the medic, since the GM who allows it could mean anyone."""
        return bool(self.who) and not world.one(Fight) and needs_first_aid(world.get(Character, self.patient))

    def apply(self, scene: Scene) -> Facts:
        medic, patient, fight = actor(scene, self.who), scene.get(Character, self.patient), scene.one(Fight)
        if not needs_first_aid(patient):
            raise Refusal(f"{patient.name} is not bleeding to death.", field="patient")
        if not (fight or scene.seat.is_gm):
            ask_for_time(scene, structs.replace(self, who=medic.id))
            return {}
        claim_any_time(scene, medic)
        need_reach(scene, medic, patient)
        (tried,) = only(Tried, play(scene, Tend(medic.id, (patient.id,), modifier=self.modifier)))
        if not fight:
            scene.advance(TURN)
        return {"success": tried.success}

    def odds(self, world: World) -> Odds[Aided] | None:
        patient = world.get(Character, self.patient)
        if secret_from(world, patient):
            return None
        medic = actor(world, self.who)
        involved, deed = involving(world, [medic, patient]), Tend(medic.id, (patient.id,), modifier=self.modifier)
        return odds_of(lambda dice: Aided(next(only(Tried, resolve(involved, deed, dice)[1])).success))
