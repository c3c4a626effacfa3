"""Who is due to check morale, and what they do once it breaks (P86, P87)."""

from collections.abc import Iterator, Sequence

from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.morale import Breaks, Check, Member, Nerve, check_for, is_led, once_broken, shocks_to
from scrounge.games.wasteland.effects.in_force import statuses

_OVERAWED = frozenset(("awed", "cowed", "frightened"))


def nerve_of(character: Character) -> Nerve:
    """A built character checks by EGO, and only as a foe."""
    if character.side != "foe":
        return Nerve()
    return character.foe.nerve if character.foe else Nerve(character.profile.characteristics.roll("EGO"), "surrenders")


def checks_due(side: Sequence[Member], standing: Sequence[tuple[Fighter, Nerve]]) -> Iterator[tuple[Fighter, Check]]:
    shared, led = shocks_to(side), is_led(side)
    for fighter, nerve in standing:
        if nerve.roll and (check := check_for(nerve, [*shared, *_own_shocks(fighter)], fighter.tested, led)):
            yield fighter, check


def _own_shocks(fighter: Fighter) -> Iterator[str]:
    if 2 * fighter.health.body <= fighter.figures.frame.full.body:
        yield "badly hurt"
    if fighter.figures.effects and not _OVERAWED.isdisjoint(statuses(fighter.figures.effects)):
        yield "overawed"


def way_out(fighter: Fighter, nerve: Nerve) -> Breaks | None:
    cornered = fighter.is_held or fighter.figures.helpless or not fighter.running
    return once_broken(nerve, bool(cornered))
