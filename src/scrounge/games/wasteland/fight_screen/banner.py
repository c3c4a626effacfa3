"""Whose turn it is, above every other page."""

from collections.abc import Iterator

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.fight_screen.game import fight_rules
from scrounge.kit.views import Block, CustomBlock, Text
from scrounge.kit.world import World


class TurnCall(CustomBlock, frozen=True):
    template = "turn_call.html"

    text: str
    yours: bool

    def fallback(self) -> Iterator[Block]:
        yield Text(self.text, "good" if self.yours else "")


def whose_turn(world: World) -> Iterator[Block]:
    if fight := world.one(Fight):
        acting, heading = world.record(fight.acting), fight_rules(world).heading(world)
        yours = acting is not None and not world.seat.is_gm and world.is_mine(acting)
        whose = (f"Your turn, {acting.name}." if yours else f"{acting.name}'s turn.") if acting else ""
        yield TurnCall(f"{whose} {heading}.".strip(), yours)
