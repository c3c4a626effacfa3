"""What reaches a fighter from outside the order of play: the clock, the GM's `edit`, and a tool's Concentration."""

from msgspec import structs

from scrounge.games.hero.combat.health import Health, after_turn, dead
from scrounge.games.phoenix.combat.maneuvers import concentration
from scrounge.games.phoenix.combat.narrate import secret
from scrounge.games.phoenix.combat.order import mark
from scrounge.games.phoenix.combat.playing import suffer
from scrounge.games.phoenix.combat.state import Fight
from scrounge.games.phoenix.gear.inventory import owner
from scrounge.games.phoenix.gear.using import Wielded
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.kit.clock import HOUR, duration
from scrounge.kit.events import Edited, TimePassed
from scrounge.kit.scene import Scene


def keep_to_the_turn(scene: Scene, passed: TimePassed) -> None:
    if passed.seconds > TURN and scene.one(Fight):
        scene.protest(f"That takes {duration(passed.seconds)}, and a fight is going on. End the fight first.")


def catch_breath(scene: Scene, passed: TimePassed) -> None:
    """Away from the fight, the Turns go by as well (P57)."""
    fight = scene.one(Fight)
    turns = range(passed.start // TURN + 1, (passed.start + passed.seconds) // TURN + 1)
    for character in scene.all(Character):
        hurting = character.stun_lost or character.end_lost or character.health.body <= 0
        if hurting and character.status == "active" and not (fight and fight.has(character.id)):
            health = _after_turns(character, turns)
            if dead(health, character.frame) and not secret(character) and passed.seconds > TURN:
                scene.protest(f"{character.name} is dying, and would bleed to death. Give first aid before that.")
            elif passed.seconds >= HOUR:
                health = character.frame.full._replace(body=health.body)
            if health != character.health:
                suffer(scene, character, health, "loss of blood")


def _after_turns(character: Character, turns: range) -> Health:
    health, frame = character.health, character.frame
    for turn in turns:
        before, full_minute = health, turn % 5 == 0
        health = after_turn(health, frame, character.stable, full_minute)
        if health == before and full_minute:
            break
    return health


def follow_edit(scene: Scene, edit: Edited) -> None:
    """STUN or BODY set by hand knocks out, wakes or kills, as a wound would."""
    before, after = edit.before, edit.after
    if not (isinstance(before, Character) and isinstance(after, Character) and after.status == "active"):
        return
    if (after.stun_lost, after.body_lost) != (before.stun_lost, before.body_lost):
        unhurt = scene.change(after, stun_lost=before.stun_lost, body_lost=before.body_lost)
        suffer(scene, unhurt, after.health, "wounds")


def concentrate(scene: Scene, wielded: Wielded) -> None:
    """A tool's Concentration costs DCV in a fight, as a weapon's does."""
    fight, user = scene.one(Fight), owner(scene, wielded.item)
    if fight and user and (made := concentration(wielded.item.name, wielded.item.wear.c)):
        stance = fight.of(user.id).stance
        mark(scene, [user.id], stance=structs.replace(stance, openings=tuple(dict.fromkeys(stance.openings + made))))
