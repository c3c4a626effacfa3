"""First aid, and harm that comes from no attack."""

from typing import Annotated, NamedTuple

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.attack import Against
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.combat.wounds import Force
from scrounge.games.phoenix.combat.commands.fields import InPhase, Several, Who
from scrounge.games.phoenix.combat.model.deeds import Harm, Tend
from scrounge.games.phoenix.combat.model.events import Tried, Wounded
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.narration.narrate import secret
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tracker.fighters import involving
from scrounge.games.phoenix.combat.tracker.measuring import need_reach
from scrounge.games.phoenix.combat.tracker.order import actor, check_able, claim_phase
from scrounge.games.phoenix.combat.tracker.playing import only, play
from scrounge.games.phoenix.gear.aftermath import owe_when_calm
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.kit.basics.waiting import ask_for_time
from scrounge.kit.commands import Action, Facts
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
        (claim_phase if fight else check_able)(scene, medic)
        need_reach(scene, medic, patient)
        (tried,) = only(Tried, play(scene, Tend(medic.id, (patient.id,), modifier=self.modifier)))
        if not fight:
            scene.advance(TURN)
        return {"success": tried.success}

    def odds(self, world: World) -> Odds[Aided] | None:
        patient = world.get(Character, self.patient)
        if secret(patient) and not world.seat.is_gm:
            return None
        medic = actor(world, self.who)
        involved, deed = involving(world, [medic, patient]), Tend(medic.id, (patient.id,), modifier=self.modifier)
        return odds_of(lambda dice: Aided(next(only(Tried, resolve(involved, deed, dice)[1])).success))


class Hurt(Action, frozen=True, kw_only=True):
    """Deal damage that needs no roll to hit: a trap, a fire or a falling roof."""

    verb = "hurt"
    page = "fight"

    damage: Annotated[str, Ask("Like 4d6, or 1d6+1 killing", arg=True)]
    who: Several
    against: Annotated[Against, Ask("The defense that counts")] = "PD"
    cause: Annotated[str, Ask("Like 'a fall'")] = "misadventure"

    def apply(self, scene: Scene) -> Facts:
        force = Force(read_damage(self.damage), against=self.against)
        happened = play(scene, Harm(targets=tuple(self.who), force=force, cause=self.cause or "misadventure"))
        owe_when_calm(scene, [item for id in self.who for item in scene.held_by(Item, id) if item.is_armor])
        return {"wounds": {scene.get(Character, it.who).name: it.wound._asdict() for it in only(Wounded, happened)}}
