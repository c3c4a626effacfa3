"""Everything about a character that the rules could not have given them, all at once."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from scrounge.games.mutant_future.creation import making
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.growth import full_hit_points
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.mutant_future.gear.describing import pounds
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.abilities import ABILITIES, HIGHEST_SCORE
from scrounge.games.mutant_future.rules.described import Kind
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.experience import MINDS
from scrounge.games.mutant_future.rules.movement import movement_for
from scrounge.games.mutant_future.rules.mutations import MutationLists
from scrounge.games.mutant_future.rules.rolling_mutations import without_extras
from scrounge.kit.game import Finding
from scrounge.names import capitalized, counted, listed

_MOST_ROLLED = 4


def findings(figures: Figures) -> list[Finding]:
    character, lists = figures.character, mutation_lists(figures.world)
    return [
        *_abilities(character),
        *_hit_points(character, lists),
        *_natural_weapon(character),
        *_each_mutation(character, lists),
        *_mutations_for_race(character, lists),
        *_gear(figures),
    ]


def error(message: str, fix: str, rule: str = "making") -> Finding:
    return Finding(severity="error", message=message, fix=fix, rule=rule)


def warning(message: str, fix: str, rule: str = "making") -> Finding:
    return Finding(severity="warning", message=message, fix=fix, rule=rule)


def _abilities(character: Character) -> Iterator[Finding]:
    best = making.with_gifts([making.HIGHEST_ROLL] * len(ABILITIES), character.kind)
    needed = character.melee_damage + character.extra_attacks
    for ability in ABILITIES:
        score = character.abilities[ability]
        if score > HIGHEST_SCORE:
            yield error(f"{ability} is {score}, but gains stop at {HIGHEST_SCORE}.", "Lower it.", "M1")
        elif score < 3 and ability == "CON" and score:
            yield warning(f"CON is {score}, which only poison can cause.", "Raise it to 3, unless that happened.", "M1")
        elif score < 3:
            yield error(f"{ability} is {score}, but the dice give at least 3.", "Give the score before mutations.")
        elif score > best[ability] and character.machine and ability not in MINDS:
            yield error(f"A {character.kind.name} cannot raise {ability} to {score}.", "Lower it to 18.", "M3")
        else:
            needed += max(0, score - best[ability])
    if needed >= character.level:
        bonuses = counted(needed, "level bonus", "level bonuses")
        yield error(
            f"Scores above the dice, extra damage and extra attacks take {bonuses},"
            f" and level {character.level} has had {character.level - 1}.",
            "Lower them, giving scores before mutations, or raise xp.",
            "levels",
        )


def _hit_points(character: Character, lists: MutationLists) -> Iterator[Finding]:
    race, constitution = character.kind, character.abilities.CON
    full = full_hit_points(character, lists)
    more = full - character.max_hp
    low, high = (making.MACHINE_HIT_POINTS,) * 2 if race.machine else (constitution, constitution * race.hit_die)
    low, high = max(1, low + min(0, more)), high + max(0, more)
    if not low <= full <= high:
        allowed = f"{low} to {high}" if low < high else str(low)
        yield error(
            f"A {race.name} with CON {constitution} has {allowed} hit points, not {full}.",
            f"Give {making.MACHINE_HIT_POINTS}." if race.machine else f"Roll {constitution}d{race.hit_die}.",
            "races",
        )


def _natural_weapon(character: Character) -> Iterator[Finding]:
    race, weapon = character.kind, character.natural_weapon
    if race.natural_weapon and weapon.lower().replace(" ", "").removeprefix("1") not in ("d4", "d6", "d8"):
        fix = "Roll a d6: 1-2 is 1d4, 3-4 is 1d6, and 5-6 is 1d8."
        yield error(f"A {race.name}'s natural weapon is 1d4, 1d6 or 1d8, not {weapon or 'nothing'}.", fix, "races")
    elif weapon and not race.natural_weapon:
        yield warning(f"A {race.name} has no natural weapon by race.", "Remove it, unless a mutation gave it.", "races")


def _nearest(name: str, names: list[str], otherwise: str) -> str:
    close = get_close_matches(name[:100].title(), names, n=1) or [
        each for each in names if name.lower() in each.lower()
    ]
    return f"Did you mean {close[0]}? If not, {otherwise}" if close else capitalized(otherwise)


def _each_mutation(character: Character, lists: MutationLists) -> Iterator[Finding]:
    for name, times in Counter(lists.of(each).name for each in character.mutations).items():
        if times > 1:
            yield error(f"{name} is listed {times} times.", "Roll the second again.", "M2")
    for mutated in character.mutations:
        mutation, fix = lists.of(mutated), "It is rolled when the character joins a campaign."
        if not mutation.id:
            fix = _nearest(mutated.name, [each.name for each in lists.mutations.values()], "the GM can define it.")
            yield warning(f"No mutation is called {mutated.name}, so it is only a name.", fix, "mutations")
        elif mutation.forms:
            forms = listed((form.name for form in lists.forms(mutation)), "or")
            yield warning(f"{mutation.name} has not been settled as {forms}.", fix, "M18")
        elif mutation.is_poisonous:
            yield warning(f"{mutation.name} has no poison class, as in '{mutation.name} (class 4)'.", fix, "mutations")
        elif mutation.not_for_players and character.side == "party":
            yield error(f"{mutation.name} is not for a player's character.", "Roll it again.", "mutations")


def _mutations_for_race(character: Character, lists: MutationLists) -> Iterator[Finding]:
    race, had = character.kind, [lists.of(each) for each in without_extras(lists, character.mutations)]
    if race.mutations == "none":
        if had:
            yield error(f"A {race.name} has no mutations.", f"Remove {listed(each.name for each in had)}.", "races")
        return
    if race.mutations == "picked":
        if len(had) != making.ANDROID_PICKS:
            yield error(f"A {race.name} picks 3 mutations, and has {len(had)}.", "Pick exactly 3.", "races")
        for mutation in had:
            if mutation.drawback or mutation.kind == "plant":
                message = (
                    f"A {race.name} picks beneficial physical or mental mutations, and {mutation.name} is not one."
                )
                yield error(message, "Pick another.", "races")
        return
    fewest: dict[Kind, int] = {"physical": 1, "mental": 1}
    if race.mutations == "plant":
        fewest = {"plant": making.PLANT_MUTATIONS, "physical": 1}
    for kind, least in fewest.items():
        on_table = {lists.on(row).id for row in lists.table(kind).rows}
        sure = sum(bool(each.id) and each.kind == kind for each in had)
        perhaps = sum(not each.id or each.kind == kind or each.id in on_table for each in had)
        if perhaps < least:
            message = f"A {race.name} has at least {counted(least, f'{kind} mutation')}, not {perhaps}."
            yield error(message, f"Roll on the table of {kind} mutations.", "races")
        elif sure > _MOST_ROLLED:
            message = f"{sure} {kind} mutations are more than anyone is born with."
            yield warning(message, "Keep them if radiation brought the rest.", "races")


def _gear(figures: Figures) -> Iterator[Finding]:
    for item in figures.items:
        if not item.gear.id:
            names = [gear.name for gear in figures.world.content(Equipment).values() if gear.for_sale]
            fix = _nearest(item.name, names, "give it a weight and any other figures.")
            lists = "list" if figures.world.seat.is_gm else "price list"
            yield warning(f"No {lists} has '{item.name}', so it weighs nothing and does nothing.", fix, "prices")
    for weapon in figures.weapons:
        if weapon.gear.ammunition and not weapon.loaded and not rounds_for(figures.items, weapon):
            yield warning(f"{weapon.name} has nothing to fire.", f"Get some {weapon.gear.ammunition_called}.", "prices")
    if not movement_for(figures.load).turn:
        yield warning(f"Under {pounds(figures.load)}, they cannot move.", "Carry 160 lb at most.", "M16")
