"""Every table of the two sheets, worked out by the rules from the campaign's own lists and options."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from msgspec import structs

from scrounge.games.mutant_future.figures.figures import monsters_hit_better
from scrounge.games.mutant_future.figures.lists import table, wares
from scrounge.games.mutant_future.gear.describing import gear_in_words
from scrounge.games.mutant_future.play.shopping import price_of
from scrounge.games.mutant_future.rules import combat, hazards
from scrounge.games.mutant_future.rules.abilities import ABILITIES
from scrounge.games.mutant_future.rules.coins import COINS, money
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.reactions import relations
from scrounge.games.mutant_future.rules.sheets import AttackRow, Band, RaceId, sheets
from scrounge.kit.reference import shown
from scrounge.kit.views import Table
from scrounge.kit.world import World

_ARMOR_CLASSES = range(-2, 10)
_SEQUENCE = (
    "Players say what their characters will do.",
    "Each side rolls 1d6 for initiative.",
    "The highest side goes first. The Mutant Lord may check morale.",
    "It moves.",
    "It shoots and throws, with DEX, cover and range.",
    "It uses mental mutations, and physical ones that have a range.",
    "It fights hand to hand, with STR, or mind to mind.",
    "The other sides take steps 4 to 7, in order.",
    "If the fight goes on, a new round begins.",
)


def tables(world: World) -> Iterator[Table]:
    for part in (_abilities, _combat, _hazards, _people, _technology, _experience, _goods):
        yield from part(world)


def _table(title: str, columns: Sequence[object], rows: Iterable[Sequence[object]], note: str = "") -> Table:
    return Table(title, list(map(str, columns)), [list(map(str, row)) for row in rows], note, "original")


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def _spans(
    rows: Sequence[Band], last: str = "+", step: float = 1, word: Callable[[float], str] = "{:g}".format
) -> list[str]:
    """'4–5' for each row, from where it and the next one start."""
    ends = [(word(row.start), word(after.start - step)) for row, after in pairwise(rows)]
    return [low if low == high else f"{low}–{high}" for low, high in ends] + [word(rows[-1].start) + last]


def _hit_dice(rank: float) -> str:
    return "<1" if rank < 1 else f"{int(rank)}{'+' if rank % 1 else ''}"


def _abilities(world: World) -> Iterator[Table]:
    rows = list(zip(_spans(sheets().abilities, ""), sheets().abilities, strict=True))
    for title, columns, note in (
        (
            "Strength",
            {"Melee and doors": "to_hit", "Melee damage": "damage"},
            "Hand to hand only. A hit does at least 1.",
        ),
        (
            "Dexterity",
            {"AC": "armor_class", "Missiles": "to_hit", "Initiative": "initiative"},
            "Missiles get it to hit, not to damage. Initiative counts only if it is individual.",
        ),
        ("Constitution", {"Poison save": "poison", "Radiation save": "radiation"}, ""),
        ("Intelligence", {"Technology, %": "technology"}, ""),
    ):
        cells = ([span, *(_signed(getattr(row, field)) for field in columns.values())] for span, row in rows)
        yield _table(title, ["Score", *columns], cells, note)
    charisma = ((span, _signed(row.reaction), row.retainers, row.morale) for span, row in rows)
    yield _table("Charisma", ["Score", "Reaction", "Retainers", "Their morale"], charisma)


def _attacks(title: str, by: str, spans: list[str], rows: Sequence[AttackRow], better: int = 0) -> Table:
    cells = (
        [span, *(combat.needs_to_hit(row.base - better, armor_class) for armor_class in _ARMOR_CLASSES)]
        for span, row in zip(spans, rows, strict=True)
    )
    return _table(title, [by, *_ARMOR_CLASSES], cells, "The d20 needed against each Armor Class.")


def _mental(attacker: int, defender: int) -> object:
    needs = combat.mental_needs(attacker, defender)
    return "F" if needs > 20 else "S" if needs < 1 else needs


def _combat(world: World) -> Iterator[Table]:
    printed, scores = sheets(), range(3, 22)
    yield _table("Combat sequence", ["Step", "What happens"], enumerate(_SEQUENCE, start=1))
    yield _attacks("Character attacks", "Level", _spans(printed.character_attacks), printed.character_attacks)
    spans = ["to 1", *_spans(printed.monster_attacks, "", 0.5, _hit_dice)[1:]]
    yield _attacks("Monster attacks", "HD", spans, printed.monster_attacks, monsters_hit_better(world))
    cells = ([attacker, *(_mental(attacker, defender) for defender in scores)] for attacker in scores)
    note = "The attacker's WIL is down the side, and the defender's along the top. F always fails; S always succeeds."
    yield _table("Mental attacks", ["WIL", *scores], cells, note)
    ranges = ([gear.name, *(f"{feet}'" for feet in gear.ranges)] for gear in wares(world) if gear.ranges)
    yield _table(
        "Missile ranges",
        ["Weapon", *(f"{band.name.capitalize()}, {_signed(band.modifier)}" for band in combat.RANGE_BANDS)],
        ranges,
    )
    shots = ((trigger.replace("-", " ").capitalize(), most) for trigger, most in printed.shots.items())
    note = "The shooter may fire fewer. Each extra attack adds a shot, unless reloading prevents it."
    yield _table("Firearms", ["Trigger", "Shots a round"], shots, note)
    armor: dict[int, list[str]] = {combat.UNARMORED: ["Unarmored"]}
    for gear in world.content(Equipment).values():
        if gear.kind == "armor" and gear.armor_class is not None and (gear.for_sale or gear.source == "original"):
            armor.setdefault(gear.armor_class, []).append(gear.name)
    by_class = ((ac, ac + combat.SHIELD, ", ".join(names)) for ac, names in sorted(armor.items(), reverse=True))
    yield _table("Armor Class", ["AC", "With a shield", "Armor"], by_class, "DEX modifies it.")


def _rolled(world: World, id: str) -> Callable[[int], str]:
    """The faces on which a table gives each number."""
    rows = shown(table(world, id)).rows
    return lambda number: ", ".join(faces for faces, result in rows if re.findall(r"\d+", result)[:1] == [str(number)])


def _hazards(world: World) -> Iterator[Table]:
    saves = sheets().saves
    cells = (
        (span, row.energy, row.poison, row.stun, row.radiation) for span, row in zip(_spans(saves), saves, strict=True)
    )
    yield _table("Saving throws", ["Level", "Energy", "Poison or death", "Stun", "Radiation"], cells)
    kinds: tuple[hazards.Hazard, ...] = ("radiation", "poison")
    for hazard in kinds:
        classes, faces = table(world, f"{hazard}-class"), _rolled(world, f"{hazard}-class")
        rows = (
            (faces(number), number, hazards.dose_in_words(row.failed), hazards.dose_in_words(row.saved))
            for number, row in enumerate(hazards.hazard_classes(hazard), start=1)
        )
        yield _table(f"{hazard.capitalize()} class", [classes.die, "Class", "Failed save", "Successful save"], rows)


def _people(world: World) -> Iterator[Table]:
    printed = sheets()
    spans = ["2 or less", *_spans(printed.reactions, " or more")[1:]]
    rows = ((span, f"{row.attitude}, {row.manner}") for span, row in zip(spans, printed.reactions, strict=True))
    yield _table("Reaction", ["2d6", "Reaction"], rows, "Add the modifiers for CHA and race.")
    names: dict[RaceId, str] = {race: printed.races[race].name for race in printed.relations} | {"synthetic": "Android"}
    cells = (
        [name, *("" if race == other else " / ".join(map(_signed, relations(race, other))) for other in names)]
        for race, name in names.items()
    )
    note = "Added to the rolls for reaction / hiring / a retainer's morale. The character is down the side."
    yield _table("Racial modifiers", ["Character", *names.values()], cells, note)
    yield Table(
        "Races",
        ["Race", "In short"],
        [(race.name, race.summary) for race in printed.races.values()],
        source="unverified",
    )


def _technology(world: World) -> Iterator[Table]:
    faces, grades = _rolled(world, "condition-grade"), reversed(list(enumerate(sheets().works_on)))
    rows = ((faces(grade), grade, f"1–{works_on}" if works_on else "never") for grade, works_on in grades)
    yield _table("Condition grade", [table(world, "condition-grade").die, "Grade", "Works on a d20 of"], rows)
    divided = ", a positive one divided by the complexity" if world.option("technology_modifier") == "divided" else ""
    note = (
        f"To work it out, roll d100 at or under the base plus the technology modifier{divided}. To repair it, add 20 to"
        " the modifier, divide by the complexity, rounding down, add the base, and take 1 for each grade below 5."
    )
    cells = (
        (number, f"{row.base}%", f"{row.hours} hours", row.such_as)
        for number, row in enumerate(sheets().complexities, 1)
    )
    yield _table("Technology and repair", ["Complexity", "Base", "Time", "Such as"], cells, note)


def _experience(world: World) -> Iterator[Table]:
    printed = sheets()
    spans = _spans(printed.monster_experience, ", 21+", 0.5, _hit_dice)
    rows = (
        (span, f"{row.base:,}", f"{row.bonus:,}") for span, row in zip(spans, printed.monster_experience, strict=True)
    )
    note = f"Each hit die above 21 adds {printed.each_further_hit_die} to both."
    yield _table("Monster experience", ["HD", "Base", "For each mutation or ability"], rows, note)
    levels = ((level, f"{xp:,}") for level, xp in enumerate(printed.levels, start=1))
    yield _table("Levels", ["Level", "XP"], levels, f"Each further level takes {printed.each_further_level:,} more.")
    note = f"The ability, on a d6: {', '.join(ABILITIES)}. Basic Androids and Synthetics raise only INT, WIL or CHA."
    yield structs.replace(shown(table(world, "level-bonus")), note=note)


def _ware_name(gear: Equipment) -> str:
    """What the sheets do not list is marked with its source."""
    return gear.name if gear.source == "original" else f"{gear.name} ({gear.source})"


def _goods(world: World) -> Iterator[Table]:
    paces = ((f"to {row.up_to} lb", f"{row.turn}'", f"{row.encounter}'", f"{row.turn}'") for row in sheets().movement)
    note = (
        "Anyone in armor moves one row slower." if world.flag("armor_slows") else "Worn armor counts toward the load."
    )
    yield _table("Movement", ["Load", "A turn", "A round", "Running"], paces, note)
    for title, kinds in (("Weapons", ("weapon", "ammunition")), ("Armor prices", ("armor", "shield"))):
        rows = (
            (
                _ware_name(gear),
                money(price_of(gear)),
                f"{gear.weight:g}",
                gear.damage or gear_in_words(gear) or f"{gear.charges} shots",
            )
            for gear in wares(world)
            if gear.kind in kinds
        )
        yield _table(title, ["Item", "Price", "lb", "Damage" if "weapon" in kinds else "AC"], rows)
    goods = (
        (_ware_name(gear), money(price_of(gear)), f"{gear.weight:g}") for gear in wares(world) if gear.kind == "gear"
    )
    yield _table("Adventuring gear", ["Item", "Price", "lb"], goods)
    coins = list(reversed(COINS))
    yield _table(
        "Coins", ["One", *coins], ([coin, *(Fraction(COINS[coin], COINS[other]) for other in coins)] for coin in coins)
    )
