"""The sheet's layout, and what is written into it. With nothing written, it is the blank sheet."""

from collections.abc import Sequence

from scrounge.games.mutant_future.rules.abilities import ABILITIES
from scrounge.games.mutant_future.rules.combat import RANGE_BANDS
from scrounge.games.mutant_future.rules.hazards import FAILURES_TO_MUTATE, SAVES
from scrounge.games.wasteland.paper.layout import (
    Beside,
    Box,
    Column,
    Figures,
    Grid,
    Piece,
    Rows,
    Ruled,
    Sheet,
    Ticks,
    Track,
    Written,
    countdown,
    in_halves,
)

ARMOR_CLASSES = range(9, -3, -1)
WILLS = range(3, 22)

_ATTACKS = (
    Column("ATTACK", share=1),
    Column("DAMAGE", 24, style="figure"),
    Column("TO HIT", 12, style="figure"),
    *(
        Column(str(ac), 6.6, style="quiet", group="The d20 to hit each AC, with your modifiers counted")
        for ac in ARMOR_CLASSES
    ),
)
_MIND = (Column("THEIR WIL", share=1), *(Column(str(wil), 7.8, style="quiet") for wil in WILLS))
_MUTATIONS = (Column("MUTATION", 42), Column("WHAT IT DOES", share=1), Column("USES", 16))
_GEAR = (Column("ITEM", share=1), Column("LB", 11, style="quiet"))
_SUPPLIES = (Column("ITEM", 50), Column("LEFT", share=1))
_EMPTY_POOL = 80
_EMPTY_SUPPLY = 30


class Entries(Written, frozen=True, kw_only=True):
    hit_points: Ticks = countdown("", _EMPTY_POOL)
    failed_saves: int | None = 0
    """Against radiation, today. None for someone who is not changed by them."""
    attacks: Rows = ()
    mind: Rows = (("You hit them on", *[""] * len(WILLS)), ("They hit you on", *[""] * len(WILLS)))
    mutations: Rows = ()
    gear: Rows = ()
    load: str = ""
    supplies: Rows = (("", [countdown("", _EMPTY_SUPPLY)]),) * 2
    remarks: Sequence[Piece] = ()


def laid_out(entries: Entries) -> Sheet:
    figures, room = entries.labelled, entries.room
    wounds = [entries.hit_points]
    if entries.failed_saves is not None:
        failures = [str(count) for count in range(1, FAILURES_TO_MUTATE + 1)]
        wounds.append(Ticks("Radiation saves failed", failures, crossed=failures[: entries.failed_saves]))
    bands = ", ".join(f"{band.name} {band.modifier:+}" for band in RANGE_BANDS if band.modifier)
    pieces: list[Piece] = [
        Figures(figures(*ABILITIES)),
        Beside(
            [
                [Box("Saves", [Figures(figures(*map(str.capitalize, SAVES)))], "d20, at or over.")],
                [Box("In the wastes", [Figures(figures("AC", "Move", "Initiative", "Tech", "Doors"))])],
            ]
        ),
        Box("Wounds", [Track(figures("HP")[0], wounds)]),
        Box("Attacks", [Grid(_ATTACKS, entries.attacks, room(4, 1))], f"At range: {bands}."),
        Box("Mind to mind", [Grid(_MIND, entries.mind)], "d20, at or over. A dash cannot succeed.", True),
        Box("Mutations", [Grid(_MUTATIONS, entries.mutations, room(4, 0))]),
        *([Box("Ammunition and charges", [Grid(_SUPPLIES, entries.supplies)])] if entries.supplies else []),
        Box("Gear", [in_halves(_GEAR, entries.gear, room(10, 2))], entries.load),
        *entries.remarks,
        Ruled("Notes"),
    ]
    return Sheet(entries.name, figures("Race", "Level", "Alignment", "Experience", "Purse", "Player"), pieces)
