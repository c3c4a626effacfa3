"""Where a character starts: a concept, the six abilities, and a race."""

from collections.abc import Iterator

from scrounge.games.mutant_future.creation import making
from scrounge.games.mutant_future.creation.builder import starting_over, steps
from scrounge.games.mutant_future.creation.builder.concepts import TakeConcept, words
from scrounge.games.mutant_future.creation.builder.context import Context
from scrounge.games.mutant_future.creation.generator import best_role, wanderers
from scrounge.games.mutant_future.play.captions import IN_FULL
from scrounge.games.mutant_future.play.sheet import better_or_worse
from scrounge.games.mutant_future.rules.abilities import ABILITIES, Abilities, modifiers
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.sheets import Ability, Race, RaceId, sheets
from scrounge.games.wasteland.builder.blocks import Choice, Choices, tap
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Buttons, Form, Section, Text
from scrounge.names import counted, listed

_METHODS = {
    "in-order": "Three dice for each, in order",
    "arranged": "Three dice six times, to arrange as you like",
    "4d6": "The best three of four dice for each",
}
_ORDINARY = range(9, 13)
_MUTATIONS = {
    "none": "Never a mutation",
    "rolled": "2 to 8 mutations, rolled",
    "plant": "3 to 8 mutations, rolled",
    "picked": f"{making.ANDROID_PICKS} mutations that you pick",
}


def start(context: Context) -> Iterator[Block]:
    draft, sure = context.draft, context.asking("Put this in the place of what you have chosen?")
    own = Choice(
        "Carry on" if draft.scores else "From nothing",
        "Go on with what you have." if draft.scores else "Roll your abilities, then see what they suggest.",
        tap(steps.Go, "From nothing", stage="Abilities", primary=True),
    )
    surprise = Choice("Surprise me", "Whoever suits the dice.", tap(TakeConcept, "Surprise me", confirm=sure))
    yield Choices([own, surprise])
    concepts = [
        Choice(
            it.name,
            it.about,
            tap(TakeConcept, it.name, confirm=sure, concept=it.name),
            [Badge(sheets().races[it.race].name, "quiet")],
        )
        for it in words().concepts.values()
    ]
    yield Section("Or start from a concept", [Choices(concepts)])
    opening = button(context.world, starting_over.UploadFile, "Open it", confirm=sure)
    yield Section("I have a character's file", [Buttons([opening]) if sure else Form(opening)], folded=True)


def rolling(context: Context) -> Iterator[Block]:
    told = f"{_METHODS[context.world.option('abilities')]}, and then your gold. You roll only once."
    yield Choices([Choice("Roll the dice", told, tap(steps.RollAbilities, "Roll the dice", primary=True))])
    yield Choices([Choice(IN_FULL[ability], words().abilities[ability]) for ability in ABILITIES])


def abilities(context: Context) -> Iterator[Block]:
    draft, free = context.draft, context.world.option("abilities") == "arranged"
    rolled = Abilities(*draft.scores)
    race = sheets().races[draft.race] if draft.race else None
    scores = making.with_gifts(draft.scores, race) if race else rolled

    def card(ability: Ability) -> Choice:
        score, gift = scores[ability], scores[ability] - rolled[ability]
        badges = [] if score in _ORDINARY else [Badge("high", "good") if score > 10 else Badge("low", "warn")]
        return Choice(
            IN_FULL[ability],
            words().abilities[ability],
            tap(steps.Hold, IN_FULL[ability], ability=ability) if free else None,
            badges + [Badge(f"{gift:+} for your race", "quiet")] * bool(gift),
            what_it_gives(ability, score),
            picked=free and draft.held == ability,
            figure=str(score),
        )

    if free:
        yield Text(f"Swap {IN_FULL[draft.held]} with which?" if draft.held else "Tap two scores to swap them.")
    yield Choices(list(map(card, ABILITIES)))
    suited = best_role(rolled)
    yield Text(f"These suit the {suited}. {wanderers().roles[suited].summary} Your gold is {money(draft.purse)}.")
    if not free:
        yield Text("9 to 12 is ordinary. At this table, scores stay where they fell.", "quiet")


def what_it_gives(ability: Ability, score: int) -> list[str]:
    row = modifiers(score)
    gives = {
        "STR": {"{:+} to hit in melee": row.to_hit, "{:+} damage": row.damage},
        "DEX": {
            "{:+} to hit with missiles": row.to_hit,
            f"Armor Class {better_or_worse(row.armor_class)}": row.armor_class,
        },
        "CON": {"{:+} against poison": row.poison, "{:+} against radiation": row.radiation},
        "INT": {"{:+}% with technology": row.technology},
        "WIL": {},
        "CHA": {f"Reactions {better_or_worse(row.reaction)}": row.reaction},
    }[ability]
    lines = [told.format(amount) for told, amount in gives.items() if amount]
    return lines + [f"Up to {counted(row.retainers, 'retainer')}"] * (ability == "CHA")


def races(context: Context) -> Iterator[Block]:
    yield Choices([_race(context, id, race) for id, race in sheets().races.items()])
    yield Text("Try as many as you like. Coming back to a race gives the same hit points and mutations.", "quiet")


def _race(context: Context, id: RaceId, race: Race) -> Choice:
    dice = making.with_gifts(context.draft.scores, race).CON
    usual = f"About {dice * (race.hit_die + 1) // 2} hit points"
    points = [
        f"{making.MACHINE_HIT_POINTS} hit points" if race.machine else usual,
        _MUTATIONS[race.mutations],
        listed([f"{gift:+} {IN_FULL[ability]}" for ability, gift in race.gifts.items()]) if race.gifts else "",
        "A natural weapon" * race.natural_weapon,
        "Immune to poison. Repaired, not healed" * race.machine,
        "Radiation wastes you away" * (race.irradiated == "wastes"),
    ]
    pick = tap(steps.PickRace, race.name, race=id)
    return Choice(race.name, words().races[id], pick, (), list(filter(None, points)), id == context.draft.race)
