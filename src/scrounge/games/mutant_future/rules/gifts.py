"""Senses, ways of moving and other gifts: what each says, and the figures that it changes (M36, M37)."""

from typing import NamedTuple

from scrounge.games.mutant_future.rules.statuses import changes
from scrounge.games.wasteland.effects.effect import Lasting, Resist


class Gift(NamedTuple):
    words: str
    does: tuple[Lasting, ...] = ()
    pierces: tuple[str, ...] = ()
    """What hides nobody from it."""
    needs: str = ""
    """The status that takes it away."""


def _falls(percent: int) -> Resist:
    return Resist(percent=percent, types=("falling",))


_ANYTHING = ("dim", "dark", "darkened", "obscured", "invisible", "camouflage", "blind")

GIFTS = {
    "night_vision": Gift("sees in faint light, and half as well in the dark", pierces=("dim",), needs="blind"),
    "thermal_vision": Gift("sees heat, through darkness, smoke and disguise", pierces=_ANYTHING, needs="blind"),
    "ultraviolet_vision": Gift(
        "sees ultraviolet light, so in the dark and what is invisible",
        pierces=("dim", "dark", "invisible"),
        needs="blind",
    ),
    "xray_vision": Gift("sees through walls, smoke and darkness", changes(searching=3), _ANYTHING, "blind"),
    "far_sight": Gift("sees far, for +2 in 6 to search", changes(searching=2), needs="blind"),
    "echolocation": Gift("finds foes by echoes, with no need of eyes", changes(sound_save=-2), _ANYTHING, "deaf"),
    "motion_sense": Gift("senses whatever moves, with no need of eyes", changes(surprised_on=-1), _ANYTHING),
    "keen_hearing": Gift("hears keenly, listening on 5 in 6", changes(listening=4), needs="deaf"),
    "keen_smell": Gift(
        "smells keenly, tracking on 5 in 6 and less easily surprised", changes(tracking=4, surprised_on=-1)
    ),
    "keen_taste": Gift("tastes poison, for +2 to saves against it", changes(poison_save=2)),
    "poison_sense": Gift("senses poison and gas, for +2 to saves against them", changes(poison_save=2)),
    "radiation_sense": Gift("senses radiation, for +2 to saves against it", changes(radiation_save=2)),
    "mind_sense": Gift("senses minds, even unseen ones", pierces=("invisible", "camouflage")),
    "direction": Gift("is never lost", changes(navigating=6)),
    "telepathy": Gift("speaks mind to mind, for reactions 1 better", changes(reaction=-1)),
    "telekinesis": Gift("moves things by thought, for +2 in 6 to force them", changes(forcing=2)),
    "camouflage": Gift("blends in: -2 to be shot, and surprises foes more easily", changes(sneaking=3, surprises=1)),
    "light": Gift("lights up the dark"),
    "flight": Gift(
        "flies: never falls, and is -2 to be hit in melee from the ground", (*changes(climbing=6), _falls(0))
    ),
    "climbing": Gift("climbs on 5 in 6, and takes half damage from falls", (*changes(climbing=3), _falls(50))),
    "swimming": Gift("swims surely", changes(swimming=3)),
    "water_breathing": Gift("breathes under water", changes(swimming=6)),
    "closed_mind": Gift("is immune to mental attacks"),
    "numb": Gift("feels no pain, so the GM keeps their hit points in secret"),
}
