"""The menu. It has a few entries, and each page is a tab under one. Panels fill the pages."""

from dataclasses import KW_ONLY, dataclass

from scrounge.kit.seats import GM_ONLY, PLAYERS, SEATED, Role


@dataclass(frozen=True)
class MenuEntry:
    """It leads to the first of its pages that a seat has."""

    title: str
    order: int
    icon: str
    """An SVG path on a grid of 24 by 24, which is drawn as a line."""
    pinned: tuple[Role, ...] = ()
    """Whose phones have it in the bar at the bottom."""


AT_THE_TABLE = MenuEntry("Table", 10, "M12 2.5l8.5 5v9l-8.5 5-8.5-5v-9zM12 7.5l4.5 8h-9zM12 2.5v5", SEATED)
MY_SHEET = MenuEntry("Sheet", 20, "M5 3h14v18H5zM12 7a2.2 2.2 0 1 0 .01 0M8 17c0-4.5 8-4.5 8 0", PLAYERS)
MY_GEAR = MenuEntry(
    "Gear",
    30,
    "M6 10a4 4 0 0 1 4-4h4a4 4 0 0 1 4 4v11H6zM10 6V3h4v3M9 21v-6h6v6M6 11h12M6 14H3.5v5H6M18 14h2.5v5H18",
    PLAYERS,
)
THE_PARTY = MenuEntry(
    "Party", 40, "M9 5a3 3 0 1 0 .01 0M3 20c0-8 12-8 12 0M16 5.5a2.8 2.8 0 0 1 0 5.5M18 14c2 1 3 3 3 6", GM_ONLY
)
THE_WORLD = MenuEntry("World", 50, "M7 3.5h10l5 8.5-5 8.5H7L2 12zM7 15l3.5-6 2.5 4 1.5-2 2.5 4", SEATED)
THE_FOES = MenuEntry("Foes", 60, "M8 21v-4l-3.5-2V11a7.5 8 0 0 1 15 0v4L16 17v4zM9 10.5v2M15 10.5v2M12 18v3")
THE_JOURNAL = MenuEntry("Journal", 70, "M5 3h14v18l-2.3-2-2.4 2-2.3-2-2.3 2-2.4-2L5 21zM9 8h6M9 12h6", GM_ONLY)
THE_LIBRARY = MenuEntry("Library", 80, "M12 6C9 4 6 4 3 4v14c3 0 6 0 9 2 3-2 6-2 9-2V4c-3 0-6 0-9 2v14")
THE_CAMPAIGN = MenuEntry("Campaign", 90, "M5 22V3M5 4h15l-4 4.5 4 4.5H5")


@dataclass(frozen=True)
class MenuPage:
    id: str
    title: str
    order: int
    """Its place among its entry's tabs, lowest first."""
    roles: tuple[Role, ...] = GM_ONLY
    _: KW_ONLY
    under: MenuEntry = THE_WORLD
    searchable: bool = True
    """It gets a search box when it is long."""
    per_character: bool = False
    """It has a section for each of a player's characters, and shows one at a time."""


# Every game has these.
TABLE = MenuPage("table", "Now", 0, SEATED, under=AT_THE_TABLE)
"""It has no panels of its own, and shows whichever page is `Happening`."""
SHEET = MenuPage("sheet", "Sheet", 10, PLAYERS, under=MY_SHEET, searchable=False, per_character=True)
GEAR = MenuPage("gear", "Gear", 20, PLAYERS, under=MY_GEAR, per_character=True)
PARTY = MenuPage("party", "Party", 30, SEATED, under=THE_PARTY, searchable=False)
REFEREE = MenuPage("referee", "Referee", 90, under=AT_THE_TABLE, searchable=False)
NOTES = MenuPage("notes", "Notes", 110, SEATED, under=THE_JOURNAL)
REFERENCE = MenuPage("reference", "Reference", 95, SEATED, under=THE_LIBRARY)
OPTIONS = MenuPage("options", "Options", 150, under=THE_CAMPAIGN)
SCREEN = MenuPage("screen", "The table", 160, ("screen",), under=AT_THE_TABLE, searchable=False)
