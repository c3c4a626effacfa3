"""Whether someone may act now. Each objection is one that the Mutant Lord may overrule."""

from collections.abc import Iterable, Sequence

from scrounge.games.mutant_future.combat.model.intent import is_attack
from scrounge.games.mutant_future.combat.model.sequence import may_attack_in
from scrounge.games.mutant_future.combat.model.state import STEPS, Fight, Step, entrant_of, the_fight
from scrounge.games.mutant_future.combat.model.weapons import Weapon, left_this_round, weapons_at_hand
from scrounge.games.mutant_future.combat.resolver.ties import possessor_of
from scrounge.games.mutant_future.figures.figures import figures_of
from scrounge.games.mutant_future.figures.surroundings import allegiance
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.fight import change_entrants
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed


def why_not_now(world: World, character: Character) -> str:
    """All of the side that has the initiative may act, in any order."""
    name = character.name
    if character.helpless:
        out = (it.name for it in map(WORDS.condition, statuses(character.effects)) if it.helpless)
        return f"{name} is {listed(out)}."
    if character.has("changing"):
        return f"{name} is busy changing shape."
    if not (fight := world.one(Fight)):
        return ""
    entrant, acting = entrant_of(world, character.id), fight.entrant(fight.acting)
    if not entrant:
        return f"{name} is not in the fight."
    if entrant.surprised:
        return f"{name} is surprised, and loses this round."
    if fight.is_reloading(entrant):
        return f"{name} is busy reloading."
    if entrant.ran:
        return f"{name} has run, which takes the round."
    whose = world.record(fight.acting)
    if not acting or not whose or (whose.hidden and not world.seat.is_gm):
        return "It is nobody's turn."
    return "" if acting.initiative == entrant.initiative else f"It is {whose.name}'s turn, not {name}'s."


def why_not_move(world: World, character: Character) -> str:
    """Movement comes first in the sheet's sequence (M81)."""
    entrant = entrant_of(world, character.id)
    if not character.hp or character.helpless or (entrant and entrant.surprised):
        return f"{character.name} cannot move now."
    return f"{character.name} has acted, and moving comes first." * bool(entrant and entrant.used)


def check_turn(scene: Scene, character: Character) -> None:
    if why := why_not_now(scene, character):
        scene.protest(why)


def why_not_attack(world: World, character: Character) -> str:
    """For one whose turn it is."""
    figures, entrant = figures_of(world, character), entrant_of(world, character.id)
    if hindrance := figures.hindrance:
        return f"{character.name} is {WORDS.condition(hindrance).name}, and cannot attack."
    if entrant and not may_attack_in(the_fight(world).round, entrant.attacked_in, figures):
        return (
            f"{character.name} is too slow to attack again before round {entrant.attacked_in + figures.attacks_every}."
        )
    return ""


def check_attacker(scene: Scene, character: Character, targets: Sequence[str]) -> None:
    check_turn(scene, character)
    if why := why_not_attack(scene, character):
        scene.protest(why)
    if character.has("controlled"):
        side, aimed_at = allegiance(scene, character), [scene.get(Character, id) for id in targets]
        if aimed_at and all(allegiance(scene, each) == side for each in aimed_at):
            scene.protest(f"{character.name} is controlled, and fights for the other side.")


def check_hosts(scene: Scene, character: Character, struck: Iterable[str]) -> None:
    """`struck` is those who are named, and those who stand inside an area."""
    for host in (scene.get(Character, id) for id in dict.fromkeys(struck)):
        guest = scene.maybe(Character, possessor_of(host.effects))
        if guest and guest.side == character.side == "party":
            scene.protest(f"{guest.name} is in {host.name}'s body, and dies if it does.")


def step_of(weapon: Weapon) -> Step:
    """Mental combat comes with melee, but mental mutations before it."""
    if weapon.effect.attack == "melee":
        return "melee"
    return "missile" if weapon.effect.attack == "missile" and not weapon.mutation else "mutation"


def check_attacks(scene: Scene, character: Character, blows: Sequence[Weapon]) -> None:
    """Object to more than a round allows."""
    entrant = entrant_of(scene, character.id)
    among = weapons_at_hand(scene, character)
    used, too_many = entrant.used if entrant else (), False
    for weapon in blows:
        too_many = too_many or not left_this_round(weapon, used, among)
        used = (*used, weapon.id)
    if too_many:
        scene.protest(f"That is more attacks than {character.name} has left in this round.")


def note_attack(scene: Scene, character: Character, weapon: Weapon) -> None:
    if not (entrant := entrant_of(scene, character.id)):
        return
    step = step_of(weapon)
    allies = (each for each in the_fight(scene).side(entrant.side) if each.initiative == entrant.initiative)
    if not entrant.used and any(each.used and STEPS.index(each.step) > STEPS.index(step) for each in allies):
        scene.whisper("Out of sequence: a side's missiles come first, then mutations, then melee.", rule="sequence")
    attacked_in = the_fight(scene).round if is_attack(weapon.effect) else entrant.attacked_in
    change_entrants(scene, character.id, used=(*entrant.used, weapon.id), step=step, attacked_in=attacked_in)
