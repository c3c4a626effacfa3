"""How the party stands."""

from collections.abc import Iterator, Sequence
from typing import cast

from msgspec import Struct

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.kit import records
from scrounge.kit.views import Badge, Block, CustomBlock, Meter, Row, Rows
from scrounge.kit.world import World


class Member(Struct, frozen=True):
    id: str
    name: str
    meters: Sequence[Meter]
    statuses: Sequence[Badge]


class Glance(CustomBlock, frozen=True):
    template = "glance.html"
    has_buttons = False

    party: Sequence[Member]

    def fallback(self) -> Iterator[Block]:
        yield Rows([Row(who.name, badges=who.statuses, link=who.id, meters=who.meters) for who in self.party])


def glance(world: World) -> Iterator[Block]:
    """The GM sees everyone who is here, and a player their own."""
    here = (who for who in world.present(records.Character) if world.is_mine(who))
    if party := [member for who in here for member in world.built(_member, who)]:
        yield Glance(party)


def _member(world: World, who: records.Character) -> Iterator[Member]:
    standing = map_rules(world).standing(world, cast(Character, who))
    yield Member(who.id, who.name, standing.meters[:2], standing.statuses)
