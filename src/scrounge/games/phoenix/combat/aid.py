"""First aid, and harm that comes from no attack."""

from typing import Annotated, NamedTuple

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.attack import Against
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.combat.health import first_aid_penalty, stop_bleeding
from scrounge.games.hero.combat.wounds import Force, roll_hit, wound
from scrounge.games.phoenix.combat.arms import fighter_of
from scrounge.games.phoenix.combat.flow import Several, Who
from scrounge.games.phoenix.combat.injuries import TURN, inflict, secret, suffer, tell
from scrounge.games.phoenix.combat.records import Fight
from scrounge.games.phoenix.combat.taps import InPhase
from scrounge.games.phoenix.combat.turns import actor, check_able, claim_phase, end_phase, skip_the_felled
from scrounge.games.phoenix.combat.wording import defenses, dice_of_hit
from scrounge.games.phoenix.gear.aftermath import owe_when_calm
from scrounge.games.phoenix.gear.armor import armor_was_hit
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.basics.waiting import ask_for_time
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Edited
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def bleeding(character: Character) -> bool:
    return (
        character.status == "active" and character.health.body <= 0 and character.frame.bleeds and not character.stable
    )


class Aided(NamedTuple):
    success: bool

    def __str__(self) -> str:
        return "the bleeding stops" if self.success else "it goes on"


class FirstAid(InPhase, frozen=True, kw_only=True):
    """Stop someone bleeding to death, with Paramedics. It takes a Phase in a fight, and otherwise a Turn."""

    verb = "first-aid"
    page = "fight"
    open_to = "players"

    patient: Annotated[str, Ask("Someone who is dying", arg=True, pick=Character, where=active)]
    who: Who = ""
    modifier: Annotated[int, Ask("For tools and conditions", low=-20, high=20, gm=True)] = 0

    def takes_time(self, world: World) -> bool:
        """The request must name the medic, since the GM who allows it could mean anyone."""
        return bool(self.who) and not world.one(Fight) and bleeding(world.get(Character, self.patient))

    def apply(self, scene: Scene) -> Facts:
        medic, patient, fight = actor(scene, self.who), scene.get(Character, self.patient), scene.one(Fight)
        if not bleeding(patient):
            raise Refusal(f"{patient.name} is not bleeding to death.", field="patient")
        if not (fight or scene.seat.is_gm):
            ask_for_time(scene, structs.replace(self, who=medic.id))
            return {}
        if fight:
            medic = claim_phase(scene, medic)
        else:
            check_able(scene, medic)
        skill, body = medic.profile.roll("paramedics"), patient.health.body
        success, (roll,) = scene.dice.watch(stop_bleeding, skill + self.modifier, body)
        changes = {f"for BODY {body}": -first_aid_penalty(body), "modifier": self.modifier}
        working = "".join(f", {amount:+} {why}" for why, amount in changes.items() if amount)
        start, result = f"{medic.name} gives {patient.name} first aid", f"{str(Aided(success)).capitalize()}."
        full = f"{start}: {roll} against Paramedics {skill}-{working}. {result}"
        seen = f"{start}. {result}" if secret(medic) or secret(patient) else full
        scene.say(seen, gm=full, rule="dying", about=[medic, patient])
        scene.change(patient, stable=success)
        if fight:
            end_phase(scene, medic)
        else:
            scene.advance(TURN)
        return {"success": success}

    def odds(self, world: World) -> Odds[Aided] | None:
        patient = world.get(Character, self.patient)
        if secret(patient) and not world.seat.is_gm:
            return None
        skill = actor(world, self.who).profile.roll("paramedics") + self.modifier
        return odds_of(stop_bleeding, skill, patient.health.body).map(Aided)


class Hurt(Action, frozen=True, kw_only=True):
    """Deal damage that needs no roll to hit: a fall, a fire, a trap, or a shot at someone who is covered."""

    verb = "hurt"
    page = "fight"

    damage: Annotated[str, Ask("Like 4d6, or 1d6+1 killing", arg=True)]
    who: Several
    against: Annotated[Against, Ask("The defense that counts")] = "PD"
    cause: Annotated[str, Ask("Like 'a fall'")] = "misadventure"

    def apply(self, scene: Scene) -> Facts:
        force = Force(read_damage(self.damage), does_body=self.against in ("PD", "ED"))
        hit, rolls = scene.dice.watch(roll_hit, force)
        scene.whisper(dice_of_hit(hit, rolls, force), rule="damage")
        wounds = {}
        for id in self.who:
            target = scene.get(Character, id)
            if force.does_body:
                armor_was_hit(scene, target)
            guard = fighter_of(scene, target).guard(self.against)
            result = wound(hit, force, guard)
            tell(scene, target, f"{defenses(hit, force, guard)}: {target.name} takes {result}.", rule="damage")
            inflict(scene, target, [result], f"by {self.cause}")
            wounds[target.name] = result._asdict()
            owe_when_calm(scene, [item for item in scene.held_by(Item, id) if item.is_armor])
        skip_the_felled(scene)
        return {"wounds": wounds}


def follow_edit(scene: Scene, edit: Edited) -> None:
    """STUN or BODY set by hand knocks out, wakes or kills, as a wound would."""
    before, after = edit.before, edit.after
    if not (isinstance(before, Character) and isinstance(after, Character) and after.status == "active"):
        return
    if (after.stun_lost, after.body_lost) != (before.stun_lost, before.body_lost):
        suffer(scene, before, after.health, "by wounds")
        skip_the_felled(scene)
