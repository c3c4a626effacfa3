"""The pages that a part puts in the menu. Panels fill them, and each lists the commands that name it."""

from dataclasses import KW_ONLY, dataclass

from scrounge.kit.seats import GM_ONLY, PLAYERS, SEATED, Role


@dataclass(frozen=True)
class MenuPage:
    id: str
    title: str
    order: int
    """Its place in the menu, lowest first."""
    roles: tuple[Role, ...] = GM_ONLY
    _: KW_ONLY
    icon: str = "M5 3h14v18H5z"
    """An SVG path on a grid of 24 by 24, which is drawn as a line."""
    pinned: tuple[Role, ...] = ()
    """Whose phones have it in the bar at the bottom."""
    apart: bool = False
    """It starts a group in the menu."""
    searchable: bool = True
    """It gets a search box when it is long."""
    commands_shown: bool = False
    """Its commands are what it is for, so their list is not folded away."""
    per_character: bool = False
    """It has a section for each of a player's characters, and shows one at a time."""


# Every game has these.
SHEET = MenuPage(
    "sheet",
    "Sheet",
    10,
    PLAYERS,
    pinned=PLAYERS,
    searchable=False,
    per_character=True,
    icon="M5 3h14v18H5zM12 7a2.2 2.2 0 1 0 .01 0M8 17c0-4.5 8-4.5 8 0",
)
GEAR = MenuPage(
    "gear",
    "Gear",
    20,
    PLAYERS,
    pinned=PLAYERS,
    per_character=True,
    icon=("M6 10a4 4 0 0 1 4-4h4a4 4 0 0 1 4 4v11H6zM10 6V3h4v3M9 21v-6h6v6M6 11h12M6 14H3.5v5H6M18 14h2.5v5H18"),
)
NOTES = MenuPage("notes", "Notes", 110, SEATED, apart=True, icon="M4 4h16v10l-6 6H4zM14 20v-6h6M8 9h8M8 13h3")
REFERENCE = MenuPage(
    "reference", "Reference", 140, SEATED, icon="M12 6C9 4 6 4 3 4v14c3 0 6 0 9 2 3-2 6-2 9-2V4c-3 0-6 0-9 2v14"
)
OPTIONS = MenuPage(
    "options", "Options", 150, icon="M3 7h9m4 0h5M3 17h4m4 0h10M14 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0"
)
PARTY = MenuPage(
    "party",
    "Party",
    30,
    SEATED,
    pinned=GM_ONLY,
    searchable=False,
    icon="M9 5a3 3 0 1 0 .01 0M3 20c0-8 12-8 12 0M16 5.5a2.8 2.8 0 0 1 0 5.5M18 14c2 1 3 3 3 6",
)
REFEREE = MenuPage(
    "referee",
    "Referee",
    90,
    commands_shown=True,
    icon=(
        "M12 10.5a1.5 1.5 0 1 0 .01 0M9.5 8 7 3.5A10 10 0 0 0 2 12h5z"
        "M14.5 8 17 3.5a10 10 0 0 1 5 8.5h-5zM9.5 16.5 7 21a10 10 0 0 0 10 0l-2.5-4.5z"
    ),
)
SCREEN = MenuPage("screen", "The table", 160, ("screen",), searchable=False)
