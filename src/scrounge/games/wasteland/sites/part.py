from pathlib import Path

from scrounge.games.wasteland.plans import part as plans
from scrounge.games.wasteland.region.events import Clearing, RegionMade, Rerolling
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites import commands, redrawing, removing, rerolling, scattering, views, writing
from scrounge.games.wasteland.sites.printing import PrintSite
from scrounge.games.wasteland.sites.room import Room, SitePlan
from scrounge.games.wasteland.sites.site import discover
from scrounge.games.wasteland.sites.site_page import room_page, site_page
from scrounge.games.wasteland.sites.tables import shelves
from scrounge.kit.events import Finished, Removed, Revealing
from scrounge.kit.game import Detail, Listener, Panel, Part
from scrounge.kit.menu import MenuPage
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SEATED


def _reveal(scene: Scene, revealing: Revealing) -> None:
    if isinstance(revealing.record, Site):
        discover(scene, revealing.record)


def sites(content: Path) -> Part:
    """For a game to include, with the folder of its tables."""
    return Part(
        shelves=shelves(content),
        pages=[MenuPage("sites", "Sites", 70, SEATED)],
        records=(Site, Room, SitePlan),
        commands=(
            *(commands.StockSite, commands.MakeRooms, commands.FindSite, commands.Spring, commands.Plunder),
            *(writing.WriteSite, writing.AddRoom, writing.WriteRoom, redrawing.DrawSite),
            *(writing.SetDoor, writing.SetHazard, writing.SetInhabitants, writing.AddSalvage, writing.ClearRoom),
            PrintSite,
        ),
        panels=(Panel("sites", views.sites_page, SEATED), Panel("screen", views.on_the_screen, ("screen",), order=60)),
        details=(Detail(Site, site_page, SEATED, tab="Site"), Detail(Room, room_page, SEATED, tab="Room")),
        listeners=(
            Listener(Revealing, _reveal),
            Listener(Clearing, scattering.clear),
            Listener(RegionMade, scattering.scatter, order=50),
            Listener(Rerolling, rerolling.reroll),
            Listener(Removed, removing.follow_removal),
            Listener(Finished, removing.keep_lairs_in_step, order=80),
        ),
        includes=(plans.PART,),
        rulebook=(Path(__file__).parent / "rules.toml",),
    )
