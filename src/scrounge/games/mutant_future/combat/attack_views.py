"""A character's ways to attack, with a button for each likely target."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from scrounge.games.mutant_future.combat.attack import Attack
from scrounge.games.mutant_future.combat.forecast import AttackOdds
from scrounge.games.mutant_future.combat.means import Means, left_this_round, means_at_hand
from scrounge.games.mutant_future.combat.state import Fight, fighter_of, standing, team_of
from scrounge.games.mutant_future.combat.supplies import Reload, can_reload, supply_text
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character
from scrounge.kit.buttons import button
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import fold

_MOST_TARGETS = 6


def attack_rows(world: World, character: Character) -> list[Row]:
    """A row for each weapon or routine, with a button for each likely target."""
    figures = Figures(world, character)
    among = means_at_hand(world, character)
    targets = _targets(world, character)
    listed = [means for means in among if means.listed]
    rows = [
        _attack_row(figures, list(together), among, targets)
        for _, together in groupby(listed, lambda means: means.routine or means.id)
    ]
    if others := [means.name for means in among if not means.listed]:
        ask = ("with_", "range", "damage") if world.seat.is_gm else ("with_", "range")
        rows.append(
            Row(
                "Something else",
                ", ".join(others),
                buttons=[button(world, Attack, "Attack…", ask=ask, who=character.id)],
            )
        )
    return rows


def _targets(world: World, character: Character) -> list[Character]:
    fight, own = world.one(Fight), fighter_of(world, character.id)
    if fight and own:
        return [who for fighter, who in standing(world, fight) if fighter.team != own.team][:_MOST_TARGETS]
    others = (each for each in world.all(Character) if active(each) and not each.hidden and not each.away)
    return [each for each in others if team_of(each) != team_of(character)][:_MOST_TARGETS]


def _attack_row(figures: Figures, together: Sequence[Means], among: Sequence[Means], targets: list[Character]) -> Row:
    world, who, first = figures.world, figures.character.id, together[0]
    fighter = fighter_of(world, who)
    left = sum(left_this_round(means, fighter.used if fighter else (), among) for means in together)
    # A form shows what it is given, so an id serves only to tell namesakes apart.
    named = first.name if sum(fold(each.name) == fold(first.name) for each in among) == 1 else first.id
    choice: dict[str, Any] = {"who": who, "with_": str(first.routine) if first.routine else named}
    ask = ["times"] * (sum(means.per_round for means in together) > 1) + ["range", "cover"] * (
        first.blow.delivery != "melee"
    )
    ask += ["modifier"] * world.seat.is_gm
    supply = supply_text(figures, first)
    empty = supply.startswith("0 ")
    offered = targets if left and not empty else []
    buttons = [button(world, Attack, target.name, target=[target.id], **choice) for target in offered]
    buttons.append(button(world, Attack, "More…" if buttons else "Attack…", ask=ask, **choice))
    buttons.append(button(world, AttackOdds, "Odds", ask=ask, **choice))
    if first.item and can_reload(world, first.item):
        buttons.append(button(world, Reload, item=first.item.id))
    badges = [Badge(supply, "bad" if empty else "")] if supply else []
    badges += [Badge("no attack left this round", "quiet")] * (not left)
    title = " + ".join(
        f"{each.per_round} × {each.name}" if each.routine and each.per_round > 1 else each.name for each in together
    )
    return Row(title, "; ".join(map(_means_text, together)), badges, buttons)


def _means_text(means: Means) -> str:
    blow = means.blow
    details = [
        re.sub(r"\[.*?\]", "", blow.damage.text) if blow.damage else "",
        *(f"class {hazard_class} {hazard}" for hazard, hazard_class in blow.hazards),
        blow.inflicts or "",
        f"{blow.save} save" if blow.save else "",
        f"{blow.bonus:+} to hit" if blow.bonus else "",
        "mental" if blow.delivery == "mental" else "",
        f"{'/'.join(map(str, means.ranges))} ft" if means.ranges else "",
        f"{means.per_round} a round" if means.per_round > 1 and not means.routine else "",
        means.note,
    ]
    return ", ".join(filter(None, details))


def attacks_on_the_sheet(world: World, character: Character) -> Iterator[Block]:
    if active(character):
        yield Section("Attacks", [Rows(attack_rows(world, character), "None.")])
