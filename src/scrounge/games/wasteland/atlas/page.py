"""The Region page: the map, and beside it whatever is happening on the road."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import structs

from scrounge.games.wasteland.atlas.hex_card import hex_card
from scrounge.games.wasteland.atlas.map_view import RegionMap, in_letters, region_map
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.encounters.views import encounter_now
from scrounge.games.wasteland.journeys.planning import way_ahead
from scrounge.games.wasteland.journeys.records import bound_for
from scrounge.games.wasteland.journeys.road import on_the_road
from scrounge.games.wasteland.land.views import make_a_region, start_again
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.region.places import has_set_out, party_hex, places_at
from scrounge.games.wasteland.region.records import Region
from scrounge.games.wasteland.region.typed import hex_meant
from scrounge.games.wasteland.trade.trader import is_trading
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import Block, Frame
from scrounge.kit.world import World


class RegionScreen(Frame, frozen=True, kw_only=True):
    template = "region_screen.html"

    map: RegionMap
    pressing: Sequence[Block] = ()
    """An encounter, which stands above any hex that is being looked at."""
    now: Sequence[Block] = ()

    def fallback(self) -> Iterator[Block]:
        yield from (self.map, *self.pressing, *self.now, *self.rest)


def region_page(world: World) -> Iterator[Block]:
    if not world.one(Region):
        yield from make_a_region(world)
        return
    road, here = world.built(on_the_road), world.built(_here)
    passing_through = bound_for(world) and (has_set_out(world) or not places_at(world, party_hex(world)))
    yield RegionScreen(
        map=region_map(world, world.built(way_ahead)),
        pressing=world.built(encounter_now),
        now=[*((*road, *here) if passing_through else (*here, *road)), *world.built(start_again)],
    )


def on_the_screen(world: World) -> Iterator[Block]:
    """It gives way to a fight, to the map of a ruin, and to a trade."""
    if world.one(Region) and not (world.one(Fight) or board_in_play(world) or is_trading(world)):
        yield from region_page(world)


def _here(world: World) -> Iterator[Block]:
    if hex := party_hex(world):
        yield hex_card(world, hex, in_brief=True)


class PlayersRegion(Question, frozen=True, kw_only=True):
    """See the region as the players do."""

    verb = "players-region"
    title = "The players' map"
    page = "region"

    def answer(self, world: World) -> Answer:
        return ShowRegion().answer(world.seen_by(SCREEN))


class ShowRegion(Question, frozen=True, kw_only=True):
    """See the whole of the region's map."""

    verb = "region-map"
    title = "The region's map"
    page = "region"
    open_to = "players"

    around: Annotated[str, Ask("In a terminal, the hex to keep in view, if the map is too wide", arg=True)] = ""

    def answer(self, world: World) -> Answer:
        map = structs.replace(region_map(world), mode="watch")
        around = hex_meant(world, self.around, "around") if self.around else map.party
        return Answer(blocks=[structs.replace(map, letters=in_letters(world, around))])
