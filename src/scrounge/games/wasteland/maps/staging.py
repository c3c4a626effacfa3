"""The map that a simulated fight is played on, and where everyone starts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from scrounge.games.wasteland.foes.game import Lineup, Venue
from scrounge.games.wasteland.maps.features import Cloud, Light, Square, Wall
from scrounge.games.wasteland.maps.records import Board, Map, board_in_play
from scrounge.kit.world import World

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.battlefield import Battlefield


class Stage(NamedTuple):
    """Plain values, so that it pickles for other processes."""

    map: Map
    squares: tuple[Square, ...]
    """The party's, and then the foes'."""
    hidden: tuple[int, ...] = ()
    """The places in `squares` of those who wait in hiding."""
    opened: tuple[Wall, ...] = ()
    light: Light = "lit"
    clouds: tuple[Cloud, ...] = ()

    def field(self, ids: Sequence[str]) -> "Battlefield":
        """With these ids for those in `squares`. Every fight in a process shares the ground and what it has learnt."""
        from scrounge.games.wasteland.maps.battlefield import Battlefield
        from scrounge.games.wasteland.maps.ground import ground_of

        at = dict(zip(ids, self.squares, strict=True))
        return Battlefield(ground_of(self.map, self.opened), at, self.light, None, self.clouds)


def stage(world: World, venue: Venue, party: Sequence[str], foes: Lineup) -> Stage | None:
    """None with no map, or if anyone has no place on it. `party` is their ids."""
    hidden = tuple(len(party) + place for place in venue.hidden)
    if venue.foes and (board := board_in_play(world)):
        squares = tuple(token.square for id in (*party, *venue.foes) if (token := board.token(id)))
        if len(squares) == len(party) + len(venue.foes):
            return Stage(world.get(Map, board.map), squares, hidden, board.opened, board.light, board.clouds)
    if isinstance(map := world.record(venue.map), Map) and map.party_start and map.foes_start:
        from scrounge.games.wasteland.maps.ground import ground_of
        from scrounge.games.wasteland.maps.tactics import gathered

        # Without its names, a map is the same ground in any campaign, and what was learnt of it serves again.
        light, plain = world.get(Board, map.board_id).light, structs.replace(map, id="", name="", notes="")
        ours = gathered(ground_of(plain, ()), map.party_start, len(party), frozenset())
        theirs = gathered(ground_of(plain, ()), map.foes_start, sum(count for _, count in foes), frozenset(ours))
        return Stage(plain, (*ours, *theirs), hidden, light=light)
    return None
