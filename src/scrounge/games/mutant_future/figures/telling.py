"""Rolls in words. The table hears the party's figures; anyone else's are the Mutant Lord's alone."""

from collections.abc import Iterable, Sequence

from scrounge.dice.source import Roll
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.records import Character
from scrounge.kit.log import Particulars
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene


def tell(
    scene: Scene,
    character: Character,
    full: str,
    seen: str = "",
    *,
    rule: str = "",
    about: Iterable[Record] = (),
    event: str = "",
    detail: Particulars | None = None,
) -> None:
    """`seen` is all that players hear if the character is not of the party."""
    scene.say(
        full if character.side == "party" else seen,
        gm=full,
        rule=rule,
        about=(character, *about),
        event=event,
        detail=detail,
    )


def thrown(roll: Roll) -> str:
    """'d20 14', or '2d6 3 + 4 = 7'."""
    return f"{_dice(roll)} {roll}"


def all_thrown(rolls: Sequence[Roll]) -> str:
    return ", ".join(map(thrown, rolls))


def modified(roll: Roll, bonus: Sum) -> str:
    """'d20 14 + 1 (STR) = 15'."""
    if not bonus.parts:
        return thrown(roll)
    return f"{_dice(roll)} {' + '.join(map(str, roll.faces))}{bonus} = {roll.total + bonus.total}"


def _dice(roll: Roll) -> str:
    return f"{roll.dice}:"
