"""Whether someone may act now. Each objection is one that the Mutant Lord may overrule."""

from collections.abc import Sequence

from scrounge.games.mutant_future.combat.state import STEPS, Fight, Step, change_entrants, entrant_of, the_fight
from scrounge.games.mutant_future.combat.weapons import Weapon, left_this_round, weapons_at_hand
from scrounge.games.mutant_future.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def why_not_now(world: World, character: Character) -> str:
    """All of the side that has the initiative may act, in any order."""
    name = character.name
    if character.helpless:
        return f"{name} is asleep or paralyzed."
    if not (fight := world.one(Fight)):
        return ""
    entrant, acting = entrant_of(world, character.id), fight.entrant(fight.acting)
    if not entrant:
        return f"{name} is not in the fight."
    if entrant.surprised:
        return f"{name} is surprised, and loses this round."
    if entrant.reloading_through >= fight.round:
        return f"{name} is busy reloading."
    whose = world.record(fight.acting)
    if not acting or not whose or (whose.hidden and not world.seat.is_gm):
        return "It is nobody's turn."
    return "" if acting.initiative == entrant.initiative else f"It is {whose.name}'s turn, not {name}'s."


def check_turn(scene: Scene, character: Character) -> None:
    if why := why_not_now(scene, character):
        scene.protest(why)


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
    change_entrants(scene, character.id, used=(*entrant.used, weapon.id), step=step)
