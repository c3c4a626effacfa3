"""Whether someone may act now. Each objection is one that the Mutant Lord may overrule."""

from collections.abc import Sequence

from scrounge.games.mutant_future.combat.means import Means, left_this_round, means_of
from scrounge.games.mutant_future.combat.state import STEPS, Fight, Step, change_fighter, fighter_of, the_fight
from scrounge.games.mutant_future.figures.figures import Figures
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
    fighter, acting = fighter_of(world, character.id), fight.fighter(fight.turn)
    if not fighter:
        return f"{name} is not in the fight."
    if fighter.surprised:
        return f"{name} is surprised, and loses this round."
    if fighter.reloading_through >= fight.round:
        return f"{name} is busy reloading."
    whose = world.record(fight.turn)
    if not acting or not whose or (whose.hidden and not world.seat.is_gm):
        return "It is nobody's turn."
    return "" if acting.initiative == fighter.initiative else f"It is {whose.name}'s turn, not {name}'s."


def check_turn(scene: Scene, character: Character) -> None:
    if why := why_not_now(scene, character):
        scene.protest(why)


def step_of(means: Means) -> Step:
    """Mental combat comes with melee, but mental mutations before it."""
    if means.blow.delivery == "melee":
        return "melee"
    return "missile" if means.blow.delivery == "missile" and not means.mutation else "mutation"


def check_attacks(scene: Scene, character: Character, blows: Sequence[Means]) -> None:
    """Object to more than a round allows."""
    fighter = fighter_of(scene, character.id)
    among = means_of(Figures(scene, character))
    used, too_many = fighter.used if fighter else (), False
    for means in blows:
        too_many = too_many or not left_this_round(means, used, among)
        used = (*used, means.id)
    if too_many:
        scene.protest(f"That is more attacks than {character.name} has left in this round.")


def note_attack(scene: Scene, character: Character, means: Means) -> None:
    if not (fighter := fighter_of(scene, character.id)):
        return
    step = step_of(means)
    allies = (each for each in the_fight(scene).team(fighter.team) if each.initiative == fighter.initiative)
    if not fighter.used and any(each.used and STEPS.index(each.step) > STEPS.index(step) for each in allies):
        scene.whisper("Out of sequence: a side's missiles come first, then mutations, then melee.", rule="sequence")
    change_fighter(scene, character.id, used=(*fighter.used, means.id), step=step)
