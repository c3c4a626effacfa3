"""Hexes as people type them."""

import re

from scrounge.errors import Refusal
from scrounge.games.wasteland.region.hexes import hex_id
from scrounge.games.wasteland.region.places import party_hex, the_region
from scrounge.kit.world import World

_TYPED = re.compile(r"(?:hex *)?#?(?:([0-9]{1,2})[ .,:/-]+([0-9]{1,2})|([0-9]{1,2})([0-9]{2}))", re.IGNORECASE)


def as_hex(typed: str) -> str:
    """Of '0712', '712', '7,12' or 'hex 0712'. Nothing, if it is no such number."""
    found = _TYPED.fullmatch(typed.strip())
    return hex_id(*map(int, filter(None, found.groups()))) if found else ""


def hex_meant(world: World, typed: str, field: str = "hex") -> str:
    """The refusal is the same whatever the party has seen."""
    region = the_region(world)
    if not region.has(hex := as_hex(typed)):
        last = hex_id(region.columns, region.rows)
        raise Refusal(f"There is no hex '{typed[:40]}'. Give a column and a row, from 0101 to {last}.", field=field)
    return hex


def hex_or_here(world: World, typed: str) -> str:
    """The party's, unless one is typed. Nothing, with no region."""
    return hex_meant(world, typed) if typed.strip() else party_hex(world)
