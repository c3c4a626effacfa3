"""The rolls that make a character. The builder and the generator both make them."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.figures.growth import with_mutation
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.abilities import ABILITIES, Abilities, Method, roll_score
from scrounge.games.mutant_future.rules.coins import copper
from scrounge.games.mutant_future.rules.described import Kind
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation, MutationLists
from scrounge.games.mutant_future.rules.rolling_mutations import gain, roll_on_list
from scrounge.games.mutant_future.rules.sheets import Ability, Race, RaceId, sheets

MACHINE_HIT_POINTS = 50
ANDROID_PICKS = 3
PLANT_MUTATIONS = 2
HIGHEST_ROLL = 18
NATURAL_WEAPONS = ("1d4", "1d4", "1d6", "1d6", "1d8", "1d8")
_BORN_WITH: tuple[Kind, ...] = ("physical", "mental")


def roll_scores(method: Method, dice: Dice) -> tuple[int, ...]:
    return tuple(roll_score(method, dice.named(f"for {ability}")) for ability in ABILITIES)


def roll_purse(dice: Dice) -> int:
    return copper(dice.named("for gold").total(3, 8) * 10)


def arranged(scores: Sequence[int], best_first: Sequence[Ability]) -> tuple[int, ...]:
    """The scores in the sheet's order, with the highest given to the first ability named."""
    given = dict(zip(best_first, sorted(scores, reverse=True), strict=True))
    return tuple(given[ability] for ability in ABILITIES)


def with_gifts(scores: Sequence[int], race: Race) -> Abilities:
    """A race's gift never takes CON past 18."""
    abilities = Abilities(*scores)
    for ability, gift in race.gifts.items():
        abilities = abilities.raised(ability, min(gift, HIGHEST_ROLL - abilities.CON) if ability == "CON" else gift)
    return abilities


def roll_kinds(race: Race, dice: Dice) -> list[Kind]:
    """The table for each mutation that they are born with. A plant's odd one is physical (M22)."""
    counts: dict[Kind, int] = {}
    if race.mutations == "rolled":
        counts = {kind: dice.named(f"for how many {kind} mutations").die(4) for kind in _BORN_WITH}
    elif race.mutations == "plant":
        more = dice.named("for how many more mutations").die(6)
        counts = {"plant": PLANT_MUTATIONS, "physical": more - more // 2, "mental": more // 2}
    return [kind for kind, count in counts.items() for _ in range(count)]


def roll_mutations(race: Race, lists: MutationLists, dice: Dice, *, details: Dice | None = None) -> tuple[Mutated, ...]:
    """Androids pick theirs instead. `details` rolls what is rolled once, which a player could not foresee."""
    mutations: tuple[Mutated, ...] = ()
    for kind in roll_kinds(race, dice):
        mutations += gain(lists, roll_on_list(lists, kind, mutations, dice), mutations, details or dice)
    return mutations


def settle_picks(lists: MutationLists, picks: Sequence[Mutated], dice: Callable[[str], Dice]) -> tuple[Mutated, ...]:
    """An android's, in order, and then any that they bring. `dice` gives the dice for each by its name."""
    gained = [gain(lists, lists.current(pick), picks, dice(pick.name)) for pick in picks]
    return (*(each[0] for each in gained), *(extra for each in gained for extra in each[1:]))


def pickable(lists: MutationLists) -> list[Mutation]:
    """What an android may pick: anything physical or mental that is no drawback. Its form is still rolled."""
    forms = {form.id for mutation in lists.mutations.values() for form in lists.forms(mutation)}
    return [
        each for each in lists.mutations.values() if each.kind != "plant" and not each.drawback and each.id not in forms
    ]


def roll_body(race_id: RaceId, scores: Sequence[int], dice: Dice) -> Character:
    """A nameless character with no mutations yet: any natural weapon, and then hit points, after the gifts (M2)."""
    race = sheets().races[race_id]
    abilities = with_gifts(scores, race)
    natural_weapon = NATURAL_WEAPONS[dice.named("for the natural weapon").die(6) - 1] if race.natural_weapon else ""
    hp = MACHINE_HIT_POINTS if race.machine else dice.named("for hit points").total(abilities.CON, race.hit_die)
    return Character(race=race_id, abilities=abilities, natural_weapon=natural_weapon, hp=hp, max_hp=hp)


def born_with(body: Character, mutations: Iterable[Mutated], lists: MutationLists, purse: int) -> Character:
    for mutated in mutations:
        body = with_mutation(body, mutated, lists)
    return structs.replace(body, copper=purse)
