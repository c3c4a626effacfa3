"""What one fighter keeps up on another, and when that gives way (M40). The tracker and the simulator both ask."""

from collections.abc import Collection, Mapping, Sequence

from scrounge.games.mutant_future.combat.model.deeds import End
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Status
from scrounge.games.wasteland.effects.in_force import InForce, is_helpless

Living = Mapping[str, Sequence[InForce]]
"""What is in force on each, by id."""

_MARK = ">"
_POSSESSING = "possessing"


def mark_for(effect: InForce, target: str) -> InForce | None:
    """What it costs its user, if that is their attention or their own body."""
    if not effect.kept_up_by or not (effect.concentration or effect.rule == "possess"):
        return None
    possessing = effect.rule == "possess"
    return InForce(
        source=effect.source + _MARK,
        name=effect.name,
        does=(Status(status="absent" if possessing else "concentrating"),),
        kept_up_by=effect.kept_up_by,
        concentration=not possessing,
        rule=_POSSESSING * possessing,
        by=target * possessing,
    )


def is_mark(effect: InForce) -> bool:
    return effect.source.endswith(_MARK)


def possessor_of(effects: Sequence[InForce]) -> str:
    """The id of whoever is in their body, if anyone is."""
    return next((each.kept_up_by for each in effects if each.rule == "possess"), "")


def loose_end(living: Living, fled: Collection[str], dead: Collection[str]) -> tuple[str, End] | None:
    """Someone who bears what can go on no longer, if anyone does. A host who leaves alive lets its possessor go."""
    for id, effects in living.items():
        if loose := [each for each in effects if each.kept_up_by and not _holds(each, id, living, fled)]:
            fatal = any(each.rule == _POSSESSING and each.by in dead for each in loose)
            return id, End(tuple(each.source for each in loose), fatal)
    return None


def _holds(effect: InForce, bearer: str, living: Living, fled: Collection[str]) -> bool:
    keeper = effect.kept_up_by
    if keeper not in living:
        return False
    if is_mark(effect):
        kept = (each for id, effects in living.items() if id != bearer for each in effects)
        return any(each.kept_up_by == keeper and each.source + _MARK == effect.source for each in kept)
    marked = any(each.source == effect.source + _MARK for each in living[keeper])
    if effect.rule == "possess":
        return marked
    if is_helpless(living[keeper], WORDS):
        return False
    return keeper == bearer or (keeper not in fled and bearer not in fled and (marked or not effect.concentration))
