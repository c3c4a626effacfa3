"""Who is asked for a roll."""

from collections.abc import Mapping
from typing import NamedTuple

from scrounge.campaign.waitlist import Begun
from scrounge.kit.seats import GM_SEAT, Seat
from scrounge.kit.world import World


class Roller(NamedTuple):
    """A seat whose device has been heard from."""

    seat: Seat
    real_dice: bool


Rollers = Mapping[str, Roller]
"""By the seat's id."""


def whom_to_ask(world: World, rollers: Rollers, begun: Begun, actor: str, by: str, secret: bool) -> str:
    """The id of the seat that rolls for the record `by` with real dice, or none if Scrounge rolls."""
    seat = _roller(world, rollers, begun, actor, by, secret)
    real = begun.real if seat == begun.owner else seat in rollers and rollers[seat].real_dice
    return seat if real and seat not in begun.excused else ""


def _roller(world: World, rollers: Rollers, begun: Begun, actor: str, by: str, secret: bool) -> str:
    by_gm = begun.seat.is_gm
    if secret or begun.secret:
        # A player who had to wait for the GM would learn that a secret roll is being made.
        return begun.owner if by_gm else ""
    if not by or (not by_gm and (record := world.record(by)) and world.is_mine(record)):
        return begun.owner
    keepers = world.keepers(by)
    players = {id: each for id, each in rollers.items() if not each.seat.confidences.isdisjoint(keepers)}
    if players:
        # One who has left their dice to Scrounge keeps to that, unless the GM is acting for them.
        acts_for_them = by_gm and by == actor
        return next((id for id, each in players.items() if each.real_dice), begun.owner if acts_for_them else "")
    return GM_SEAT if world.record(by) or by_gm else ""
