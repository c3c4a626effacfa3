"""The tables that sites are made from: our own words for both games, and each game's tables and foes."""

from msgspec import Struct

from scrounge.formats.toml import load
from scrounge.games.wasteland import CONTENT
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.encounters.creature import Terrain
from scrounge.games.wasteland.records import HazardKind, SiteKind
from scrounge.kit.world import World


class Hazard(Struct, frozen=True):
    name: str
    kind: HazardKind


class Setting(Struct, frozen=True):
    modifier: int
    terrain: tuple[Terrain, ...]
    """Where its foes come from."""
    places: tuple[tuple[str, str], ...]
    """Each a name and its first impression."""
    hazards: tuple[Hazard, ...]


class Lore(Struct, frozen=True):
    epithets: tuple[tuple[str, str], ...]
    """Each a word for a site's name and the reason for it."""
    sites: dict[SiteKind, Setting]


class Contents(Struct, frozen=True):
    cache: str
    """The table that its cache is rolled on."""
    foes: tuple[str, str, str, str]
    """Its usual ones, for each danger."""
    finds: str = ""
    """The table that scrounging draws on, where the game's rules leave that open."""


class Stocking(Struct, frozen=True):
    sites: dict[SiteKind, Contents]


def lore() -> Lore:
    return load(CONTENT / "lore.toml", Lore)


def stocking(world: World) -> Stocking:
    return load(camp_rules(world).stocking, Stocking)
