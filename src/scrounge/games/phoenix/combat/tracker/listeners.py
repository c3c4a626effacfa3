"""What reaches a fighter from outside the order of play: the clock, the GM's `edit`, and a tool's Concentration."""

from zlib import crc32

from msgspec import structs

from scrounge.dice.source import TableDice
from scrounge.games.hero.combat.health import dead
from scrounge.games.phoenix.combat.model.deeds import Wait
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.narration.narrate import secret
from scrounge.games.phoenix.combat.resolver.maneuvers import concentration
from scrounge.games.phoenix.combat.resolver.ticking import after_turns, has_business
from scrounge.games.phoenix.combat.tracker.fighters import involving
from scrounge.games.phoenix.combat.tracker.playing import play, play_among, suffer
from scrounge.games.phoenix.figures import on_person, traits_of
from scrounge.games.phoenix.gear.inventory import owner
from scrounge.games.phoenix.gear.using import Wielded
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.lingering import Upkeep, origin
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.wasteland.combat.fight import change_entrants
from scrounge.games.wasteland.effects.in_force import cured, run_out
from scrounge.kit.clock import MINUTE, duration
from scrounge.kit.events import Edited, TimePassed
from scrounge.kit.scene import Scene


def object_to_long_waits(scene: Scene, passed: TimePassed) -> None:
    if passed.seconds > TURN and scene.one(Fight):
        scene.protest(f"That takes {duration(passed.seconds)}, and a fight is going on. End the fight first.")


def pass_time(scene: Scene, passed: TimePassed) -> None:
    """Away from the fight, the Turns go by as well (P57, P73)."""
    fight = scene.one(Fight)
    for id in [each.id for each in scene.all(Character)]:
        if not isinstance(character := scene.record(id), Character) or character.status != "active":
            continue
        if not (fight and fight.has(id)):
            _pass_the_time(scene, character, passed)
        elif run_out(character.effects, scene.clock):
            play(scene, Wait(id, until=scene.clock), leads=False)


def _pass_the_time(scene: Scene, character: Character, passed: TimePassed) -> None:
    start, until, health = passed.start, passed.start + passed.seconds, character.health
    if character.stun_lost or character.end_lost or health.body <= 0:
        health = after_turns(health, character.frame, character.stable, start, until)
        if dead(health, character.frame) and not secret(character) and passed.seconds > TURN:
            scene.protest(f"{character.name} is dying, and would bleed to death. Give first aid before that.")
    timed = (
        it.when.startswith("each")
        for trait in traits_of(character, on_person(scene, character))
        for it in trait.effects
    )
    if character.effects or character.lingering or any(timed):
        character = _without_idle_upkeep(scene, character)
        before = structs.replace(involving(scene, [character]), clock=start, fighting=False)
        if has_business(fighter := before.fighters[character.id], start, until):
            if passed.seconds > MINUTE and not secret(character) and (harm := _endless_harm(fighter)):
                scene.protest(f"{character.name} is {harm}. See to that before so much time goes by.")
            # Nobody is asked for the dice of a long wait, unless their mind is at stake.
            dice = scene.dice if passed.seconds <= MINUTE or fighter.sways else _unasked(scene, character)
            play_among(scene, before, Wait(character.id, until=until), dice, leads=False)
            return
    if health != character.health:
        suffer(scene, character, health, "loss of blood")


def _unasked(scene: Scene, character: Character) -> TableDice:
    """They fall alike each time that a waiting action is played again."""
    return TableDice(seed=crc32(f"{scene.entry} {scene.clock} {character.id}".encode()))


def _endless_harm(fighter: Fighter) -> str:
    if any(each.until is None for each in cured(fighter.figures.effects, "breathless")):
        return "holding their breath"
    harms = (name for effect, name, does in fighter.figures.ongoing if not (does.heals or effect.until or effect.save))
    return "" if not (name := next(harms, "")) else name if name == "on fire" else f"being harmed by {name}"


def _without_idle_upkeep(scene: Scene, character: Character) -> Character:
    def is_borne(upkeep: Upkeep) -> bool:
        bearers = (it for id in upkeep.on if isinstance(it := scene.record(id), Character))
        return any(origin(each.source) == upkeep.source for it in bearers for each in it.effects)

    left = tuple(each for each in character.lingering if not isinstance(each, Upkeep) or is_borne(each))
    return character if left == character.lingering else scene.change(character, lingering=left)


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
        change_entrants(
            scene, user.id, stance=structs.replace(stance, openings=tuple(dict.fromkeys(stance.openings + made)))
        )
