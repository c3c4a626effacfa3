"""All that one use does to a piece of gear, in a fight or out of one."""

from typing import NamedTuple

from msgspec import Struct

from scrounge.dice.source import Dice, Roll
from scrounge.games.phoenix.rules import wear
from scrounge.games.phoenix.rules.ammo import DRY, Ammo, check_burst, runs_empty
from scrounge.games.phoenix.rules.condition import PRISTINE, Condition
from scrounge.games.phoenix.rules.gear import Gear


class Piece(NamedTuple):
    """An item, as far as using it goes."""

    id: str
    name: str
    gear: Gear
    condition: Condition = PRISTINE
    ammo: Ammo = DRY
    wears: bool = True
    picked_up: bool = False

    @property
    def at_stake(self) -> Condition:
        """What is gone after one use cannot burn out (P45)."""
        return self.condition.at("A", 0) if self.gear.one_use and self.condition.a else self.condition

    @property
    def to_work(self) -> str:
        """The name of its roll against jamming or burning out, which does not say which."""
        return f"for {self.name} to work"


class Usage(Struct, frozen=True):
    use: wear.Use
    """Whether it worked and whether it stopped, with the conditions that its owner may then pick from."""
    ammo: Ammo
    """What it has left."""
    gone: bool = False
    """Used up, like a grenade."""
    fired: bool = False
    """It will owe an ammo roll."""
    worn: bool = False
    """It will owe a maintenance roll."""
    use_rolls: tuple[Roll, ...] = ()
    ammo_rolls: tuple[Roll, ...] = ()


def use_piece(piece: Piece, burst: bool, dice: Dice) -> Usage:
    """Its roll to work, and then its ammunition's, if it fires a burst or was picked up in the fight (P28)."""
    trying = dice.named(piece.to_work, by=piece.id)
    use = trying.step(wear.use, piece.at_stake)
    use_rolls = trying.made
    if use.works and piece.gear.one_use:
        return Usage(use, piece.ammo, gone=True, use_rolls=use_rolls)
    worn = (piece.wears or use.stopped) and not piece.condition.broken
    if not (use.works and piece.gear.uses_ammo) or piece.ammo.dry:
        return Usage(use, piece.ammo, worn=worn, use_rolls=use_rolls)
    firing = dice.named(f"for the ammunition of {piece.name}", by=piece.id)
    left = _after_firing(piece, burst, firing)
    return Usage(use, left, fired=True, worn=worn, use_rolls=use_rolls, ammo_rolls=firing.made)


def _after_firing(piece: Piece, burst: bool, dice: Dice) -> Ammo:
    if piece.picked_up:
        return DRY if dice.step(runs_empty, piece.gear.charges) else piece.ammo
    return dice.step(check_burst, piece.ammo) if burst else piece.ammo
