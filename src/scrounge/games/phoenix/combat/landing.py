"""What a hit does: wounds, falls, holds and effects on the mind."""

from collections.abc import Sequence

from scrounge.dice.source import Roll, TableDice
from scrounge.games.hero.combat.contests import overpowers, step_reached
from scrounge.games.hero.combat.move import Plan, strength_for
from scrounge.games.hero.combat.wounds import Hit, Wound, can_floor, knockback, roll_damage, roll_hit, wound
from scrounge.games.phoenix.combat.arms import carried, weapons_of
from scrounge.games.phoenix.combat.declaring import Declared
from scrounge.games.phoenix.combat.effects import blind, entangle
from scrounge.games.phoenix.combat.injuries import awake, inflict, latest, secret, tell
from scrounge.games.phoenix.combat.records import combatant, mark, mark_stance
from scrounge.games.phoenix.combat.wording import defenses, dice_of_hit, step
from scrounge.games.phoenix.gear.armor import armor_was_hit
from scrounge.games.phoenix.records import Character
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene

Struck = Sequence[tuple[Character, Plan]]


def dice_of(scene: Scene, character: Character) -> TableDice:
    """A player's typed faces never make a foe's roll."""
    return scene.secret_dice if secret(character) else scene.dice


def land(scene: Scene, declared: Declared, struck: Struck, hits: int) -> list[list[Wound]]:
    """The wounds of each hit."""
    attacker, attack, maneuver = declared.attacker, declared.move.attack, declared.move.maneuver
    wounds: list[list[Wound]] = [[] for _ in range(hits)]
    if maneuver.does == "damage" and attack.effect == "damage":
        wounds = _damage(scene, declared, struck, hits)
    elif maneuver.does == "damage":
        _effect(scene, declared, struck)
    for target, _ in struck:
        if latest(scene, target).status == "active":
            _maneuver(scene, declared, target)
    if maneuver.falls_too:
        _fall(scene, attacker, "goes down too")
    if attack.note:
        tell(scene, attacker, f"{attack.name}: {attack.note}")
    return wounds


def _damage(scene: Scene, declared: Declared, struck: Struck, hits: int) -> list[list[Wound]]:
    attacker, first = declared.attacker, struck[0][1]
    if first.classes.total:
        tell(scene, attacker, f"Damage Classes: {', '.join(first.classes.steps)}.", rule="str-minimum")
    rolled: list[Hit] = []
    wounds: list[list[Wound]] = []
    for _ in range(hits):
        hit, rolls = scene.dice.watch(roll_hit, first.force)
        tell(scene, attacker, dice_of_hit(hit, rolls, first.force), rule="hit-locations" if hit.location else "damage")
        rolled.append(hit)
        wounds.append([_wound(scene, attacker, target, plan, hit) for target, plan in struck])
    by = (attacker, *([item] if (item := declared.weapon.item) and not secret(attacker) else []))
    for place, (target, plan) in enumerate(struck):
        if plan.force.does_body:
            armor_was_hit(scene, target)
        inflict(scene, target, [each[place] for each in wounds], f"by {attacker.name}", by)
        if not declared.move.maneuver.falls:
            _knock(scene, declared, latest(scene, target), plan, max(hit.body for hit in rolled))
    return wounds


def _wound(scene: Scene, attacker: Character, target: Character, plan: Plan, hit: Hit) -> Wound:
    result = wound(hit, plan.force, plan.guard)
    takes = f"{target.name} takes {result}."
    full = f"{defenses(hit, plan.force, plan.guard)}: {takes}"
    if secret(target):
        seen = "" if any(result) else f"{target.name} is not hurt."
    else:
        seen = takes if secret(attacker) else full
    scene.say(seen, gm=full, rule="damage", about=[target])
    return result


def _knock(scene: Scene, declared: Declared, target: Character, plan: Plan, body: int) -> None:
    rule = scene.option("knockback")
    if rule == "nothing" or not can_floor(plan.force, awake(target), combatant(scene, target.id).stance.prone):
        return
    metres, rolls = scene.dice.watch(knockback, body, plan.force.damage.killing or declared.move.maneuver.martial)
    if rolls:
        result = "stays up" if not metres else f"is thrown {metres} m" if rule == "knockback" else "is knocked down"
        full = f"{rule.capitalize()}: {body} BODY against {rolls[0]}. {target.name} {result}."
        seen = (f"{target.name} {result}." if metres else "") if secret(declared.attacker) else full
        scene.say(seen, gm=full, rule="knockback", about=[target])
        mark_stance(scene, target.id, prone=metres > 0)


def _effect(scene: Scene, declared: Declared, struck: Struck) -> None:
    attacker, attack, damage = declared.attacker, declared.move.attack, struck[0][1].force.damage
    counts_body = attack.effect in ("flash", "entangle")
    (total, body), rolls = scene.dice.watch(roll_damage, damage, counts_body)
    if rolls:
        result = f"{body} BODY" if counts_body else total
        tell(scene, attacker, f"{attack.name}, {damage.notation}: {_faces(rolls)}, for {result}.")
    if attack.effect == "other":
        scene.say("The GM applies its effect.")
    for target, _ in struck:
        if attack.effect == "flash":
            blind(scene, target, body)
        elif attack.effect == "entangle":
            entangle(scene, target, body, defense=damage.dice)
        elif attack.effect == "mental power":
            _sway(scene, target, total)


def _sway(scene: Scene, target: Character, total: int) -> None:
    ego, defense = target.profile.characteristics.EGO, target.profile.mental_defense
    result = f"On {target.name} it {step(step_reached(total, ego + defense), 'EGO')}."
    tell(scene, target, f"Against EGO {ego} and Mental Defense {defense}. {result}", seen=result, rule="presence")


def _maneuver(scene: Scene, declared: Declared, target: Character) -> None:
    attacker, maneuver = declared.attacker, declared.move.maneuver
    strength = strength_for(attacker.profile, maneuver)
    if maneuver.falls:
        _fall(scene, target, "falls")
    if maneuver.grabs or maneuver.does == "grab":
        mark_stance(scene, target.id, grabbed_by=attacker.id)
        mark(scene, target.id, grip=strength)
        scene.say(f"{attacker.name} has hold of {target.name}.", rule="P53", about=[attacker, target])
    elif maneuver.does == "disarm":
        _disarm(scene, attacker, strength, target)
    elif maneuver.does == "shove":
        scene.say(f"{target.name} is shoved back. The GM says how far.", about=[target])
    elif maneuver.does == "cover":
        scene.say(f"{attacker.name} has {target.name} covered, and may deal the damage at any moment.", about=[target])


def wrestle(scene: Scene, character: Character, strength: int, other: Character, against: int) -> bool:
    """STR against STR. It holds the other's figures, so players' faces make it only within the party."""
    won, rolls = dice_of(scene, other).watch(overpowers, strength, against)
    line = f"BODY of STR {strength} against STR {against}: {_faces(rolls)}."
    scene.say("" if secret(character) or secret(other) else line, gm=line, rule="P53")
    return won


def _disarm(scene: Scene, attacker: Character, strength: int, target: Character) -> None:
    state = combatant(scene, target.id)
    items = [each.item for each in weapons_of(target.profile, carried(scene, target)) if each.item]
    item = next((each for each in items if each.id == state.weapon), items[0] if items else None)
    if item is None:
        scene.say(f"{target.name} has no weapon to lose.")
    elif wrestle(scene, attacker, strength, target, target.profile.characteristics.STR):
        item = scene.hand(item, LOOT)
        mark(scene, target.id, dropped=(*state.dropped, item.id))
        scene.say(f"{target.name} drops {item.name}.", rule="P53", about=[target, item])
    else:
        scene.say(f"{target.name} keeps hold of the weapon.", rule="P53", about=[target])


def _fall(scene: Scene, character: Character, how: str) -> None:
    mark_stance(scene, character.id, prone=True)
    scene.say(f"{character.name} {how}.", rule="maneuvers", about=[character])


def _faces(rolls: Sequence[Roll]) -> str:
    return ", then ".join(map(str, rolls))
