"""A character, written into the sheet. Every figure comes from the function that uses it in play."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec import structs

from scrounge.dice.source import Dice, TableDice
from scrounge.games.mutant_future.combat.model.fighter import body_of
from scrounge.games.mutant_future.combat.model.weapons import Weapon, weapons_of
from scrounge.games.mutant_future.figures.figures import Figures, hides_wounds
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.foes.writer import stat_line
from scrounge.games.mutant_future.gear.describing import pounds
from scrounge.games.mutant_future.paper.form import ARMOR_CLASSES, WILLS, Entries, laid_out
from scrounge.games.mutant_future.paper.gear import gear_row, supply_rows
from scrounge.games.mutant_future.play.reactions import retainers_of
from scrounge.games.mutant_future.play.sheet import ability_hint, title_of
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.abilities import ABILITIES
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.combat import mental_needs, needs_to_hit, roll_attack, roll_mental_attack
from scrounge.games.mutant_future.rules.experience import xp_for
from scrounge.games.mutant_future.rules.hazards import SAVES, roll_save
from scrounge.games.wasteland.effects.effect import Expose
from scrounge.games.wasteland.paper.layout import Box, Cell, Entry, Figure, Sheet, Words, countdown
from scrounge.kit.world import World

_MOST_USES = 15
_BONUS = re.compile(r" ([+-]) ([0-9]+)\[[^\[\]]*\]")


def blank(world: World) -> Sheet:
    return laid_out(Entries())


def sheet(world: World, who: Character) -> Sheet:
    # Paper outlasts sleep, slowing and the like.
    figures, items = Figures(world, structs.replace(who, effects=())), world.held_by(Item, who.id)
    remarks = list(_remarks(world, who))
    entries = Entries(
        name=who.name,
        figures={figure.label: figure for figure in (*_standing(figures), *_figures(figures))},
        hit_points=countdown("", figures.max_hp, figures.max_hp if hides_wounds(world, who) else who.hp),
        failed_saves=None if who.foe or who.kind.irradiated == "nothing" else who.failed_radiation_saves,
        attacks=[
            _attack(figures, weapon)
            for weapon in weapons_of(body_of(figures.world, figures.character), figures)
            if weapon.listed
        ],
        mind=_mind(figures),
        mutations=list(_mutations(world, who)),
        gear=[gear_row(world, item) for item in items],
        load=f"{pounds(figures.load)} carried.",
        supplies=supply_rows(world, items),
        remarks=[Box("About them", remarks)] if remarks else [],
    )
    return laid_out(entries)


def _standing(figures: Figures) -> Iterator[Figure]:
    who = figures.character
    yield from (Figure("Purse", money(who.copper)), Figure("Player", who.player))
    if who.foe:
        yield from (Figure("Race", who.foe.name), Figure("WIL", str(figures.abilities.WIL)))
        return
    yield from (Figure("Race", who.kind.name), Figure("Level", str(who.level)), Figure("Alignment", who.alignment))
    yield Figure("Experience", f"{who.xp:,} of {xp_for(who.level + 1):,}")
    for ability in ABILITIES:
        yield Figure(ability, str(figures.abilities[ability]), ability_hint(ability, figures.abilities[ability]))
    yield Figure(
        "Move",
        f"{figures.movement.turn}'",
        f"flies {figures.flying}'" if figures.flying else f"{figures.movement.encounter}' a round",
    )
    yield Figure("Tech", f"{figures.technology.total:+}%", "on d100")
    yield Figure("Doors", str(figures.chance_in_6("force")), "in 6")


def _figures(figures: Figures) -> Iterator[Figure]:
    for save in SAVES:
        needs, bonus = figures.save_needs(save), figures.save_bonus(save)
        yield Figure(
            save.capitalize(), _face(roll_save, needs, bonus.total), f"{needs}, {bonus.itemized()}" * bool(bonus.parts)
        )
    yield Figure("AC", str(figures.armor_class))
    alone = figures.world.option("initiative") == "individual"
    yield Figure(
        "Initiative",
        f"d6{figures.initiative.total:+}" if alone and figures.initiative.total else "d6",
        "by side" * (not alone),
    )
    told = f"Dead at 0. Armor Class: {figures.armor_class_explained}. Surprised on {figures.surprised_on} or less in 6."
    yield Figure("HP", str(figures.max_hp), told)


def _attack(figures: Figures, weapon: Weapon) -> Sequence[Cell]:
    effect, bonus, mental = weapon.effect, weapon.use.bonus, weapon.effect.attack == "mental"
    about = (
        f"{'/'.join(map(str, weapon.ranges))}'" * bool(weapon.ranges),
        f"{weapon.per_round} a round" * (weapon.per_round > 1),
        f"{effect.area.size}' {effect.area.shape}" if effect.area else "",
        f"save against {effect.save.against}" if effect.save else "",
        *(f"class {each.strength} {each.hazard}" for each in effect.does if isinstance(each, Expose)),
        "mind to mind" if mental else bonus.itemized(),
    )
    name, damage = Entry(weapon.name, "; ".join(filter(None, about))), _added_up(weapon.damage)
    if mental or not effect.attack:
        return name, damage, "", *[""] * len(ARMOR_CLASSES)
    needs = (_face(roll_attack, needs_to_hit(figures.attack_base, ac), bonus.total) for ac in ARMOR_CLASSES)
    return name, damage, f"{bonus.total:+}", *needs


def _added_up(damage: str) -> str:
    """Without the label that each part has in the log."""
    bonus = sum(int(sign + number) for sign, number in _BONUS.findall(damage))
    return re.sub(r"\[[^\[\]]*\]| ", "", _BONUS.sub("", damage)) + f"{bonus:+}" * bool(bonus)


def _mind(figures: Figures) -> list[Sequence[Cell]]:
    power, own, defense = figures.mental_power, figures.abilities.WIL, figures.mental_defense.total
    return [
        ("You hit them on", *(_face(roll_mental_attack, mental_needs(power, theirs), 0) for theirs in WILLS)),
        ("They hit you on", *(_face(roll_mental_attack, mental_needs(theirs, own), defense) for theirs in WILLS)),
    ]


def _mutations(world: World, who: Character) -> Iterator[Sequence[Cell]]:
    lists = mutation_lists(world)
    for mutated in map(lists.current, who.mutations):
        mutation = lists.of(mutated)
        uses = [countdown("", mutation.cost.uses, most=_MOST_USES)] if mutation.cost.uses else ""
        about = f"{'drawback' if mutation.drawback else mutation.kind}, {mutation.mark}" if mutation.id else ""
        yield Entry(str(mutated), about), f"{mutation.in_words} {mutation.credit}".strip(), uses


def _remarks(world: World, who: Character) -> Iterator[Words]:
    if who.foe:
        yield Words(stat_line(who.foe))
    if who.bonuses:
        yield Words(f"{'; '.join(who.bonuses)}.", "From levels:")
    if retainers := retainers_of(world, who):
        yield Words("; ".join(f"{each.name}, {title_of(each)}" for each in retainers), "Retainers:")
    if who.backstory:
        yield Words(who.backstory)


@cache
def _face(rule: Callable[[int, int, Dice], bool], needs: int, bonus: int) -> str:
    """The lowest face of the d20 on which the rule succeeds."""
    return next((str(face) for face in range(1, 21) if rule(needs, bonus, TableDice([face]))), "—")
