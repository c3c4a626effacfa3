"""Wounds on the record: who falls, who wakes, who bleeds and who dies."""

from scrounge.games.hero.combat.health import Health, after_turn, conscious, dead, exert, hurt, stuns
from scrounge.games.hero.combat.stance import struck
from scrounge.games.hero.combat.wounds import Wound
from scrounge.games.phoenix.combat.records import Fight, combatant, mark, mark_stance
from scrounge.games.phoenix.records import Character
from scrounge.kit.clock import HOUR
from scrounge.kit.events import TimePassed
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene

TURN = 12


def secret(character: Character) -> bool:
    """Whether players must not learn their figures."""
    return character.side != "party"


def tell(scene: Scene, character: Character, text: str, *, seen: str = "", rule: str = "") -> None:
    """A line with someone's figures in it. If those are secret, players hear only what can be `seen`."""
    scene.say(seen if secret(character) else text, gm=text, rule=rule, about=[character])


def figures(health: Health) -> str:
    return f"STUN {health.stun}, BODY {health.body}, END {health.end}"


def latest(scene: Scene, character: Character) -> Character:
    return scene.get(Character, character.id)


def awake(character: Character) -> bool:
    return character.status == "active" and conscious(character.health, character.frame)


def inflict(scene: Scene, target: Character, wounds: list[Wound], cause: str, by: tuple[Record, ...] = ()) -> None:
    """Take the wounds of one attack. `cause` finishes the sentence 'Rook is killed …'."""
    target = latest(scene, target)
    health = hurt(target.health, sum(each.stun for each in wounds), sum(each.body for each in wounds))
    if health.body < target.health.body:
        target = scene.change(target, stable=False)
    if health != target.health:
        tell(scene, target, f"{target.name} is at {figures(health)}.")
        suffer(scene, target, health, cause, by, stunned=any(stuns(each.stun, target.frame) for each in wounds))


def suffer(
    scene: Scene, character: Character, health: Health, cause: str, by: tuple[Record, ...] = (), stunned: bool = False
) -> None:
    """Set someone's STUN, BODY and END, and say what that changes."""
    before, frame, name = character.health, character.frame, character.name
    character = scene.put(character.with_health(health))
    if dead(health, frame):
        end = f"{name} is {'wrecked' if frame.automaton else 'killed'} {cause}."
        scene.say(end, rule="dying", about=[character, *by], event="killed" if secret(character) else "death")
        scene.leave(character, "dead")
        return
    if health.body <= 0 < before.body:
        scene.say(f"{name} is dying.", rule="dying", about=[character])
    is_awake, was_awake = conscious(health, frame), conscious(before, frame)
    if is_awake != was_awake:
        scene.say(f"{name} {'comes to' if is_awake else 'is knocked out'}.", rule="knocked-out", about=[character])
    elif stunned and is_awake:
        scene.say(f"{name} is Stunned.", rule="stunned", about=[character])
    if stunned or not is_awake:
        stance = struck(combatant(scene, character.id).stance, is_awake, stunned, falls=False)
        mark(scene, character.id, stance=stance, holding=False, block="", haymaker=None, set=False, braced=False)
        let_go(scene, character)


def let_go(scene: Scene, grabber: Character) -> bool:
    fight = scene.one(Fight)
    held = [each for each in fight.combatants if each.stance.grabbed_by == grabber.id] if fight else []
    for each in held:
        mark_stance(scene, each.id, grabbed_by="")
        freed = scene.get(Character, each.id)
        scene.say(f"{grabber.name} lets go of {freed.name}.", rule="P53", about=[grabber, freed])
    return bool(held)


def pay_end(scene: Scene, character: Character, cost: int) -> None:
    character = latest(scene, character)
    if not cost or character.frame.automaton:
        return
    health, rolls = scene.dice.watch(exert, character.health, cost)
    burned = f", and for lack of it {rolls[0]} STUN" if rolls else ""
    tell(scene, character, f"{character.name} spends {cost} END{burned}: {health.end} END left.", rule="recovery")
    suffer(scene, character, health, "by exhaustion")


def end_of_turn(scene: Scene, character: Character, full_minute: bool) -> None:
    health = after_turn(character.health, character.frame, character.stable, full_minute)
    if health != character.health:
        what = "bleeds" if health.body < character.health.body else "recovers"
        tell(scene, character, f"{character.name} {what}: {figures(health)}.", rule="recovery")
        suffer(scene, character, health, "by loss of blood")


def catch_breath(scene: Scene, passed: TimePassed) -> None:
    """Away from the fight, the Turns go by as well."""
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
                suffer(scene, character, health, "by loss of blood")


def _after_turns(character: Character, turns: range) -> Health:
    health, frame = character.health, character.frame
    for turn in turns:
        before, full_minute = health, turn % 5 == 0
        health = after_turn(health, frame, character.stable, full_minute)
        if health == before and full_minute:
            break
    return health
