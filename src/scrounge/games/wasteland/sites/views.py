"""The sites page, and a site's own."""

from collections.abc import Iterator

from scrounge.games.wasteland.camp.downtime import Downtime, TakeJob
from scrounge.games.wasteland.camp.record import camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.encounters.views import prepared_row
from scrounge.games.wasteland.records import Site
from scrounge.games.wasteland.sites.site import fights_at, found_sites
from scrounge.games.wasteland.sites.stocking import FindSite, Plunder, Spring, StockSite
from scrounge.kit.basics.backstories import gm_notes
from scrounge.kit.basics.editing import Edit
from scrounge.kit.buttons import button
from scrounge.kit.records import Character, Item
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Row, Rows, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, listed, several


def sites_page(world: World) -> Iterator[Block]:
    yield Buttons([button(world, StockSite, ask=["kind", "danger", "terrain", "name", "found"], primary=True)])
    sites = world.all(Site)
    if not sites:
        yield Text("No ruin is stocked yet." if world.seat.is_gm else "The party has found no ruins yet.", "quiet")
    for site in [*found_sites(world)[::-1], *(site for site in sites if site.hidden)]:
        secrets = [Badge(site.danger, "secret"), *[Badge("not found", "secret")] * site.hidden] * world.seat.is_gm
        yield Card(site.name, list(site_page(world, site)), badges=[Badge(site.kind, "quiet"), *secrets], link=site.id)


def on_the_screen(world: World) -> Iterator[Block]:
    if sites := found_sites(world):
        yield Card(sites[-1].name, [Text(sites[-1].description)])


def site_page(world: World, site: Site) -> Iterator[Block]:
    yield Text(site.description)
    if world.seat.is_gm:
        yield from _behind_the_screen(world, site)
    else:
        yield Stats([Stat("Scrounging", f"{site.modifier:+}")])
        if site.sprung and site.hazard:
            yield Text(f"Beware {site.hazard}.", "warn")
    if not site.hidden:
        yield from _searchers(world, site)
    if site.taken:
        yield Section(f"Taken from here: {len(site.taken)}", [Text("; ".join(site.taken))], folded=True)


def _searchers(world: World, site: Site) -> Iterator[Block]:
    """Who will scrounge here in the next downtime, and who else might."""
    here = {plan.who for plan in camp(world).plans if plan.on == site.id}
    party = world.present(Character)
    if going := [who.name for who in party if who.id in here]:
        run = button(world, Downtime, "Run the downtime", primary=True)
        yield Rows([Row(f"{listed(going)} will scrounge here", "When the GM runs the downtime", buttons=[run])])
    mine = [who for who in party if world.is_mine(who)]
    labels = {
        who.id: f"Send {who.name}" if len(mine) > 1 else "Scrounge here next" for who in mine if who.id not in here
    }
    yield Buttons([button(world, TakeJob, label, who=id, job="scrounge", on=site.id) for id, label in labels.items()])


def _behind_the_screen(world: World, site: Site) -> Iterator[Block]:
    def change(field: str, label: str) -> Button:
        return button(world, Edit, label, ask=["value"], what=site.id, field=field, value=str(getattr(site, field)))

    yield Stats(
        [
            Stat("Scrounging", f"{site.modifier:+}", button=change("modifier", "Change the modifier")),
            Stat("Finds left", str(site.loot), tone="secret", button=change("loot", "Change the finds")),
        ]
    )
    rows = [prepared_row(world, fight) for fight in fights_at(world, site)]
    if site.hazard:
        spring = [] if site.sprung else [button(world, Spring, "Spring it", site=site.id)]
        state = Badge("sprung", "quiet") if site.sprung else Badge("hazard", "secret")
        rows.append(Row(capitalized(site.hazard), camp_rules(world).ruins.hazard_told(site), [state], spring))
    if cache := world.held_by(Item, site.id):
        things = listed(several(item.name, item.count) for item in cache)
        rows.append(Row("The cache", things, buttons=[button(world, Plunder, "Open it", site=site.id)]))
    yield Rows(rows)
    find = [button(world, FindSite, primary=True, site=site.id)] * site.hidden
    yield Buttons([*find, change("name", "Rename"), change("description", "Describe")])
    yield from gm_notes(world, site)
