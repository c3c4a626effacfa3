"""What else a Phase can be spent on: defending, recovering and picking up a weapon."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.hero.combat.move import known_maneuvers
from scrounge.games.hero.combat.tables import maneuver_named, tables
from scrounge.games.phoenix.combat.commands.fields import InPhase, Who
from scrounge.games.phoenix.combat.model import deeds
from scrounge.games.phoenix.combat.model.events import Fared, only
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.narration.narrate import tell
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.measuring import need_reach
from scrounge.games.phoenix.combat.tracker.order import (
    actor,
    bar_to_aborting,
    check_able,
    claim_any_time,
    claim_phase,
    enlist,
    whose_turn,
)
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.gear.using import pick_up
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.combat.fight import change_entrants, the_fight
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def _quiet_maneuvers(world: World) -> list[str]:
    return [each.name for each in tables().maneuvers if not each.attacks]


def _need_full_phase(scene: Scene, character: Character, what: str) -> None:
    if fighter_of(scene, character).half_spent:
        scene.protest(f"{what} takes a Full Phase, and {character.name} has only half of one left.")


class UseManeuver(InPhase, frozen=True, kw_only=True):
    """Dodge, Block, Set, Brace or Escape. A Dodge or a Block out of turn aborts the next Phase."""

    verb = "maneuver"

    maneuver: Annotated[str, Ask("A maneuver that is not an attack", arg=True, suggest=_quiet_maneuvers)]
    who: Who = ""
    casual: Annotated[bool, Ask("Escape an Entangle with half of their STR, in no time")] = False

    def apply(self, scene: Scene) -> Facts:
        character, maneuver = actor(scene, self.who), maneuver_named(self.maneuver)
        fight = (scene.one(Fight) or Fight()) if maneuver.does == "escape" else the_fight(scene, Fight)
        if maneuver.attacks:
            raise Refusal(f"{maneuver.name} is an attack. Give it to the attack command as its maneuver.")
        if maneuver not in known_maneuvers(character.profile):
            scene.protest(f"{character.name} has not learned {maneuver.name}.")
        if maneuver.does in ("dodge", "block") and not fight.may_act(character.id):
            enlist(scene, check_able(scene, character))
            if bar := bar_to_aborting(fight, character.id):
                scene.protest(f"{character.name} {bar}.")
        else:
            fighter = fighter_of(scene, claim_any_time(scene, character))
            if maneuver.does == "escape" and not fighter.is_held:
                raise Refusal(f"Nobody has hold of {character.name}.")
            if self.casual and (maneuver.does != "escape" or fighter.stance.grabbed_by):
                raise Refusal(
                    "Casual STR is for an Escape from an Entangle. In a Grab it was tried at once.", field="casual"
                )
            if self.casual and fighter.stance.shrugged:
                scene.protest(f"{character.name} has tried casual STR in this Phase already.")
            if maneuver.does == "set":
                _need_full_phase(scene, character, maneuver.name)
        play(scene, deeds.Perform(character.id, maneuver=maneuver, casual=self.casual))
        return whose_turn(scene)


class LetGo(Action, frozen=True, kw_only=True):
    """Let go of whoever is grabbed. It takes no time."""

    verb = "let-go"
    page = "fight"
    open_to = "players"

    who: Who = ""

    def apply(self, scene: Scene) -> None:
        character = actor(scene, self.who)
        if not play(scene, deeds.Simple(character.id, what="let go")):
            raise Refusal(f"{character.name} has hold of nobody.")


class Recover(InPhase, frozen=True, kw_only=True):
    """Spend a Full Phase at half DCV, to get back REC in STUN and END."""

    verb = "recover"
    title = "Take a Recovery"

    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        character = claim_phase(scene, actor(scene, self.who))
        _need_full_phase(scene, character, "A Recovery")
        if "breathless" in fighter_of(scene, character).figures.statuses:
            scene.protest(f"{character.name} is holding their breath, and cannot take a Recovery.")
        (rested,) = only(Fared, play(scene, deeds.Simple(character.id, what="recover")))
        return {**rested.health._asdict(), **whose_turn(scene)}


def within_reach(record: Record) -> bool:
    if isinstance(record, Item):
        return record.gear.kind == "weapon" and record.holder == LOOT
    return isinstance(record, Character) and not record.awake


class PickUp(InPhase, frozen=True, kw_only=True):
    """Pick up a weapon, with half a Phase. Another's may run empty with any shot, and is dry after the fight."""

    verb = "pick-up"

    item: Annotated[
        str, Ask("A weapon on the ground, or someone fallen", arg=True, pick=(Item, Character), where=within_reach)
    ]
    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        character = claim_phase(scene, actor(scene, self.who))
        if item := self._weapon(scene, character):
            if item.id in fighter_of(scene, character).dropped:
                scene.hand(item, character.id)
                start = f"{character.name} takes back"
                tell(scene, character, f"{start} {item.name}.", seen=f"{start} the weapon.")
            else:
                item = pick_up(scene, item, character)
            change_entrants(scene, character.id, weapon=item.id)
        scene.headline(f"{character.name} {'picks up a' if item else 'finds no'} weapon")
        play(scene, deeds.Simple(character.id, what="spend half"))
        return whose_turn(scene)

    def _weapon(self, scene: Scene, character: Character) -> Item | None:
        """What a foe holds is a secret, so looking costs a player the time even if there is nothing."""
        found = scene.record(self.item)
        if isinstance(found, Item):
            return found
        fallen = scene.get(Character, self.item)
        need_reach(scene, character, fallen)
        for weapon in weapons_of(fallen.profile, on_person(scene, fallen)):
            if weapon.item and weapon.item.gear.kind == "weapon":
                return weapon.item
        if scene.seat.is_gm or fallen.shows_holdings(scene):
            raise Refusal(f"{fallen.name} holds no weapon. Whatever was dropped lies with the loot.")
        scene.say(f"{character.name} finds no weapon on {fallen.name}.", about=[character, fallen])
        return None
