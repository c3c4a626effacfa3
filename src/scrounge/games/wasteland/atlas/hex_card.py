"""What is in a hex, as far as the seat knows, and the way there."""

from collections.abc import Iterator, Sequence

from scrounge.errors import Refusal
from scrounge.games.wasteland.atlas.arranging import HideLand, MoveParty, PutPlace, RevealLand, TellOfPlace
from scrounge.games.wasteland.atlas.naming import OneHex, terrain_told, title_of
from scrounge.games.wasteland.atlas.painting import FALLOUT, NameHex
from scrounge.games.wasteland.atlas.pins import PinNote, pin_row
from scrounge.games.wasteland.atlas.records import Pin
from scrounge.games.wasteland.journeys.forecast import route_told
from scrounge.games.wasteland.journeys.planning import name_of, plan_route
from scrounge.games.wasteland.journeys.records import journey
from scrounge.games.wasteland.people.factions import ClaimHex
from scrounge.games.wasteland.people.records import Faction, Settlement, holder_of, settlement_here
from scrounge.games.wasteland.people.settlements import NewSettlement
from scrounge.games.wasteland.people.visiting import GoToMarket
from scrounge.games.wasteland.region.places import (
    bearing,
    has_set_out,
    land_at,
    length,
    party_hex,
    places,
    places_at,
    way_to,
)
from scrounge.games.wasteland.region.records import Hex, Place, Whereabouts
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.region.typed import hex_meant
from scrounge.games.wasteland.sites.commands import StockSite
from scrounge.games.wasteland.sites.site_page import ways_in
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.views import Badge, Block, Button, Buttons, CustomBlock, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import listed, lowered

_MOST_TOWNS = 3


class HexCard(CustomBlock, frozen=True, kw_only=True):
    template = "hex_card.html"

    hex: str
    title: str
    where: str
    badges: Sequence[Badge]
    blocks: Sequence[Block]
    here: bool = False
    town: tuple[str, str] | None = None
    """The id and name of the settlement that the party stands in."""
    route: Sequence[str] = ()
    """The hexes from the party to it, for the map to draw."""

    def fallback(self) -> Iterator[Block]:
        yield Rows([Row(self.title, self.where, self.badges)])
        yield from self.blocks


class LookAtHex(Question, frozen=True, kw_only=True):
    """See what is in a hex, and the way there."""

    verb = "hex"
    title = "Look at a hex"
    page = "region"
    open_to = "players"

    hex: OneHex

    def answer(self, world: World) -> Answer:
        card = hex_card(world, hex := hex_meant(world, self.hex))
        land, standing = land_at(world, hex), [world.name(each) for each in places_at(world, hex)]
        facts = {"hex": hex, "terrain": land.terrain if land else None, "places": standing, "route": card.route}
        return Answer(blocks=[card], facts=facts)


def hex_card(world: World, hex: str, *, in_brief: bool = False) -> HexCard:
    """`in_brief` leaves out its past, and the ways to change it."""
    land, here = land_at(world, hex), hex == party_hex(world)
    if here and has_set_out(world) and in_brief:
        return _on_the_way(world)
    here = here and not has_set_out(world)
    route, told = ((), ()) if here else _journey(world, hex)
    standing = sorted(places_at(world, hex), key=lambda it: not isinstance(it, Settlement))
    rows = [_place_row(world, each, here) for each in standing]
    rows += [pin_row(world, pin) for pin in world.all(Pin) if pin.hex == hex]
    if holder := holder_of(world, hex):
        rows.append(Row(holder.name, "They hold this land.", _unheard(holder.hidden), link=holder.id))
    blocks: list[Block] = [*[Rows(rows)] * bool(rows), *told]
    if not in_brief:
        blocks += _particulars(world, hex, land)
    town = settlement_here(world) if here and world.seat.role != "screen" else None
    where = "The party is here" if here else "The party has left it" if hex == party_hex(world) else way_to(world, hex)
    return HexCard(
        hex=hex,
        title=title_of(land),
        where=f"{where} · hex {hex}",
        badges=list(features(land)) + _unseen(world, hex),
        blocks=blocks,
        here=here,
        town=(town.id, town.name) if town else None,
        route=route,
    )


def _on_the_way(world: World) -> HexCard:
    """For a party between two hexes."""
    hex, stored = party_hex(world), journey(world)
    left = lowered(name_of(world, hex))
    return HexCard(
        hex=hex,
        title="On the way",
        where=f"{length(world, stored.into)} {bearing(hex, stored.toward) or 'out'} of {left}",
        badges=list(features(land_at(world, hex))),
        blocks=route_told(world, hex) * world.seat.is_gm,
        here=True,
    )


def features(land: Hex | None) -> Iterator[Badge]:
    if not land:
        return
    if land.name:
        yield Badge(terrain_told(land).lower())
    if land.rivers:
        yield Badge("river")
    if land.roads:
        yield Badge("broken highway", "warn") if land.broken else Badge("highway")
    if land.fallout:
        yield Badge(FALLOUT[land.fallout].replace("-", " "), "bad" if land.fallout > 1 else "warn")


def old_towns(land: Hex) -> str:
    named = [f"{town.name} ({town.population:,} people)" for town in land.towns[:_MOST_TOWNS]]
    more = len(land.towns) - _MOST_TOWNS
    return listed([*named, *[f"{more} more"] * (more > 0)])


def _particulars(world: World, hex: str, land: Hex | None) -> Iterator[Block]:
    if land and land.towns:
        yield Text(f"Before the war: {old_towns(land)}.", "quiet")
    yield Buttons([button(world, PinNote, ask=["shared"], hex=hex, shared=not world.seat.is_gm)])
    if world.seat.is_gm:
        yield Section("Change this hex", [Buttons(list(_changes(world, hex, land)))], folded=True)


def _journey(world: World, hex: str) -> tuple[Sequence[str], Sequence[Block]]:
    try:
        route = plan_route(world, hex).hexes
    except Refusal:
        route = ()
    return route, route_told(world, hex)


def _place_row(world: World, place: Place, here: bool) -> Row:
    buttons = [button(world, TellOfPlace, "Tell players", place=place.id)] if place.hidden else []
    if here and isinstance(place, Site):
        buttons = ways_in(world, place)
    elif here and isinstance(place, Settlement) and not place.hidden:
        buttons = [button(world, GoToMarket, "Trade", settlement=place.id)]
    return Row(world.name(place), place.summary(), _unheard(place.hidden), buttons, link=place.id)


def _unheard(hidden: bool) -> list[Badge]:
    return [Badge("unheard of", "secret")] * hidden


def _unseen(world: World, hex: str) -> list[Badge]:
    party = world.one(Whereabouts)
    return [Badge("unseen", "secret")] if world.seat.is_gm and party and hex not in party.seen else []


def _changes(world: World, hex: str, land: Hex | None) -> Iterator[Button]:
    party = world.one(Whereabouts)
    if not (party and hex == party.at):
        if not party or len(party.trodden) < 2:
            yield button(world, MoveParty, "Start the party here", hex=hex, home=True)
        yield button(world, MoveParty, "Put the party here", hex=hex)
        if party and hex in party.seen:
            yield button(world, HideLand, "Hide it", hexes=[hex])
        else:
            yield button(world, RevealLand, "Reveal it", hexes=[hex])
    yield button(world, NameHex, "Name it", ask=["name", "town", "population"], hex=hex, name=land.name if land else "")
    yield button(world, StockSite, "A new site", ask=["kind", "danger"], hex=hex)
    yield button(world, NewSettlement, "A new settlement", ask=["name", "size"], hex=hex)
    if world.all(Faction):
        yield button(world, ClaimHex, "Who holds it", ask=["faction"], hex=hex)
    if places(world):
        yield button(world, PutPlace, "Move a place here", hex=hex)
