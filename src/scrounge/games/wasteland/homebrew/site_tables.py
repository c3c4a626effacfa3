"""A GM's own table can be used at a kind of site, or at one site."""

from typing import get_args

from scrounge.games.wasteland.region.sites import Site, SiteKind
from scrounge.kit.world import World


def site_uses(world: World) -> dict[str, str]:
    kinds = {f"sites:{kind}": f"Any site: {kind}" for kind in get_args(SiteKind)}
    return kinds | {site.id: site.name for site in world.all(Site)}


def places_of(site: Site | None) -> tuple[str, ...]:
    """The keys under which to look for a table, the narrowest first."""
    return (site.id, f"sites:{site.kind}") if site else ()
