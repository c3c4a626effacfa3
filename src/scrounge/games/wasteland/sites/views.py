"""The Sites page: what is at hand, and then the rest by how far off it is."""

from collections import Counter
from collections.abc import Iterator

from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import is_here, party_hex, way_to
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.commands import StockSite
from scrounge.games.wasteland.sites.room import Room
from scrounge.games.wasteland.sites.site import found_sites
from scrounge.games.wasteland.sites.site_page import badges_of, searchers, ways_in
from scrounge.games.wasteland.sites.writing import WriteSite
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Buttons, Card, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import counted

_CARDS = 6
_NEAREST = 8


def sites_page(world: World) -> Iterator[Block]:
    sites, here, is_gm = world.all(Site), party_hex(world), world.seat.is_gm
    stock = button(world, StockSite, ask=["kind", "danger", "name", "found"], primary=not sites)
    yield Buttons([stock, button(world, WriteSite, ask=["description", "story", "kind", "danger"])])
    if not sites:
        yield Text("No ruin is stocked yet." if is_gm else "The party has heard of no ruins yet.", "quiet")
    rooms = world.all(Room)
    made, entered = Counter(room.site for room in rooms), Counter(room.site for room in rooms if room.entered)

    def facts(site: Site) -> str:
        progress = f"{counted(entered[site.id], 'room')} entered" * bool(entered[site.id])
        if is_gm and made[site.id]:
            progress = (
                f"{entered[site.id]} of " * bool(progress)
                + counted(made[site.id], "room")
                + " entered" * bool(progress)
            )
        where = "" if is_here(world, site) else way_to(world, site.hex)
        return " · ".join(filter(None, (site.what, where, progress)))

    def rows(some: list[Site]) -> Rows:
        return Rows([Row(site.name, facts(site), badges_of(world, site), link=site.id) for site in some])

    at_hand = sorted((site for site in sites[::-1] if is_here(world, site)), key=lambda site: site.hidden)[:_CARDS]
    for site in at_hand:
        blocks: list[Block] = [Text(site.description), Buttons(ways_in(world, site))]
        if scrounging := list(searchers(world, site)):
            planned = any(isinstance(block, Rows) for block in scrounging)
            blocks += [Section("Scrounge in downtime", scrounging, folded=not planned)] if is_gm else scrounging
        badges = badges_of(world, site) + [Badge("not found", "secret")] * site.hidden
        yield Card(site.name, blocks, facts(site), badges, link=site.id)
    shown = {site.id for site in at_hand}
    rest = [site for site in sites if site.id not in shown]
    rest.sort(key=lambda site: distance(here, site.hex) if here and site.hex else 0)
    known, secret = [site for site in rest if not site.hidden], [site for site in rest if site.hidden]
    if known:
        yield Section("Known to the party", [rows(known)])
    if secret:
        yield Section("Not found yet, nearest first", [rows(secret[:_NEAREST])])
    if farther := secret[_NEAREST:]:
        yield Section(f"{len(farther)} more, farther off", [rows(farther)], folded=True)


def on_the_screen(world: World) -> Iterator[Block]:
    if sites := found_sites(world):
        yield Card(sites[-1].name, [Text(sites[-1].description)])
