"""A character's ways to attack, with a button for each likely target."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from scrounge.games.mutant_future.combat.commands.attack import Attack
from scrounge.games.mutant_future.combat.commands.forecast import AttackOdds
from scrounge.games.mutant_future.combat.commands.reloading import Reload, can_reload
from scrounge.games.mutant_future.combat.model.fighter import Fighter, fighter_of
from scrounge.games.mutant_future.combat.model.intent import is_attack
from scrounge.games.mutant_future.combat.model.state import entrant_of
from scrounge.games.mutant_future.combat.model.weapons import Weapon, left_this_round, weapons_at_hand
from scrounge.games.mutant_future.combat.screen.targets import mutation_rows
from scrounge.games.mutant_future.combat.tracker.measuring import square_of
from scrounge.games.mutant_future.combat.tracker.supplies import supply_text
from scrounge.games.mutant_future.figures.surroundings import company
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Damage
from scrounge.games.wasteland.effects.sentences import in_words
from scrounge.games.wasteland.targets import ON_A_SHEET, nearest_first
from scrounge.kit.buttons import button, editable
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, Row, Rows, Section, Spots
from scrounge.kit.world import World
from scrounge.names import fold


def attack_rows(world: World, character: Character) -> list[Row]:
    """A row for each weapon or routine, with a button for each likely target."""
    fighter = fighter_of(world, character)
    among = weapons_at_hand(world, character)
    targets = nearest_first(world, character, company(world, character)[1])[:ON_A_SHEET]
    listed = [weapon for weapon in among if weapon.listed]
    rows = [
        _attack_row(world, fighter, list(together), among, targets)
        for _, together in groupby(listed, lambda weapon: weapon.routine or weapon.id)
    ]
    unlisted = (each for each in among if not (each.listed or (each.mutation and each.mutation.effects)))
    if others := [weapon.name for weapon in unlisted]:
        ask = ("target", "with_", "range", *["damage"] * world.seat.is_gm)
        rows.append(
            Row(
                "Something else",
                ", ".join(others),
                buttons=[button(world, Attack, "Attack…", ask=ask, who=character.id)],
            )
        )
    return rows


def _attack_row(
    world: World, fighter: Fighter, together: Sequence[Weapon], among: Sequence[Weapon], targets: list[Character]
) -> Row:
    who, first = fighter.id, together[0]
    entrant = entrant_of(world, who)
    left = sum(left_this_round(weapon, entrant.used if entrant else (), among) for weapon in together)
    # A form shows what it is given, so an id serves only to tell namesakes apart.
    named = first.name if sum(fold(each.name) == fold(first.name) for each in among) == 1 else first.id
    choice: dict[str, Any] = {"who": who, "with_": str(first.routine) if first.routine else named}
    ask = (
        ["target"]
        + ["times"] * (sum(weapon.per_round for weapon in together) > 1)
        + ["range", "cover"] * (first.effect.attack != "melee")
    )
    ask += ["modifier"] * world.seat.is_gm
    supply = supply_text(fighter, first)
    empty = supply.startswith("0 ")
    offered = targets if left and not empty else []
    buttons = [button(world, Attack, target.name, target=[target.id], **choice) for target in offered]
    if first.effect.area and len(offered) > 1 and not square_of(world, who):
        everyone = [each.id for each in company(world, world.get(Character, who))[1]]
        buttons.insert(0, button(world, Attack, "All foes", target=everyone, **choice))
    buttons.append(button(world, Attack, "More…" if buttons else "Attack…", ask=ask, **choice))
    buttons.append(button(world, AttackOdds, "Odds", ask=ask, **choice))
    if first.item and can_reload(world, first.item):
        buttons.append(button(world, Reload, item=first.item.id))
    badges = [Badge(supply, "bad" if empty else "")] if supply else []
    badges += [Badge("no attack left this round", "quiet")] * (not left)
    sources = _sources(world, world.get(Character, who), together)
    return Row(routine_name(together), "; ".join(map(weapon_text, together)), badges, buttons, edit=sources)


def _sources(world: World, who: Character, together: Sequence[Weapon]) -> Spots:
    """A mutation's figures are changed in its own row."""
    first = together[0]
    if first.item:
        ranges = [f"gear.{band}_range" for band in ("short", "medium", "long")] * bool(first.ranges)
        return editable(world, first.item, "gear.damage", "gear.to_hit", "loaded", *ranges)
    if who.foe:
        places = [place for place, attack in enumerate(who.foe.attacks, 1) if attack.routine == first.routine]
        return editable(world, who, *(f"foe.attacks.{at}.{figure}" for at in places for figure in ("damage", "count")))
    return () if first.mutation else editable(world, who, "natural_weapon", "melee_damage", "abilities.STR")


def routine_name(together: Sequence[Weapon]) -> str:
    return " + ".join(
        f"{each.per_round} × {each.name}" if each.routine and each.per_round > 1 else each.name for each in together
    )


def weapon_text(weapon: Weapon) -> str:
    effect, bonus = weapon.effect, weapon.use.bonus.total
    details = [
        re.sub(r"\[[^\[\]]*\]", "", weapon.damage),
        in_words((each for each in effect.does if not isinstance(each, Damage)), WORDS),
        "" if is_attack(effect) or effect.lasts[:1].isalpha() else effect.lasts and f"for {effect.lasts}",
        f"{effect.area.size} ft {effect.area.shape}" if effect.area else "",
        f"{effect.save.against} save" if effect.save else "",
        f"{bonus:+} to hit" if bonus else "",
        "mental" if effect.attack == "mental" else "",
        f"{'/'.join(map(str, weapon.ranges))} ft" if weapon.ranges else "",
        f"{weapon.per_round} a round" if weapon.per_round > 1 and effect.attack and not weapon.routine else "",
    ]
    return ", ".join(filter(None, details))


def attacks_on_the_sheet(world: World, character: Character) -> Iterator[Block]:
    if active(character):
        yield Section("Attacks", [Rows(attack_rows(world, character), "None.")])
    if active(character) and character.foe and (rows := list(mutation_rows(world, character))):
        yield Section("Other abilities", [Rows(rows)])
