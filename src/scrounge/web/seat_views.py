"""The page about who plays whom, and whether their phones can reach the table."""

import sys
from math import inf
from typing import Any

from scrounge.kit.seats import GM_SEAT
from scrounge.web.arrivals import THIS_COMPUTER, Device
from scrounge.web.menus import SEATS
from scrounge.web.network import link
from scrounge.web.views import ViewContext

NEWS_MINUTES = 20
"""After this long, a player who has not scanned again has probably gone home."""


def seats(context: ViewContext) -> dict[str, Any]:
    network = context.service.network
    nearby, party = network.nearby(), {who.id: who.name for who in context.table.seating.party()}
    devices = {place.id: _devices(context, place.id) for place in context.moment.places.values()}
    places = [
        {
            "id": place.id,
            "role": place.role,
            "name": place.name,
            "characters": [id for id in place.characters if id in party],
            "link": link(nearby, place.token),
            "public_link": link(network.public, place.token) if network.public else "",
            "devices": [it._asdict() for it in devices[place.id]],
        }
        for place in context.moment.places.values()
    ]
    chosen, everyone = network.chosen(), [*devices.values(), _devices(context, GM_SEAT)]
    phones = [it for each in everyone for it in each if it.kind != THIS_COMPUTER]
    # A remote player, and a phone that was here once, say nothing of whether the room's phones can get in now.
    here = sum(it.state == "here" and bool(it.came_to) for it in phones)
    proven = here or any(chosen and it.came_to == chosen.address for it in phones)
    waited = context.service.arrivals.waited_long(nearby)
    return {
        "lan": network.lan,
        "reachable": chosen is not None,
        "address": nearby,
        "interfaces": [
            it._asdict() | {"chosen": it == chosen, "in_the_room": it.in_the_room} for it in network.interfaces()
        ],
        "picked": network.picked[0],
        "phones_here": here,
        "phones_quiet": sum(it.state == "quiet" and bool(it.came_to) for it in phones),
        "overdue": chosen is not None and waited and not proven,
        "stranded": _stranded(context),
        "system": {"win32": "Windows", "darwin": "macOS"}.get(sys.platform, "Linux"),
        "port": network.port,
        "local": network.local,
        "public": network.public,
        "gm_link": link(nearby, context.service.home.settings.key),
        "party": party,
        "seats": places,
    }


def stranded(context: ViewContext) -> list[str]:
    """For the GM's other pages, since nobody has Seats open in mid-evening."""
    return [] if context.address.page == SEATS.id else _stranded(context, NEWS_MINUTES)


def _stranded(context: ViewContext, minutes: float = inf) -> list[str]:
    """The seats whose phones know only an address that this computer no longer has."""
    found = []
    for place in context.moment.places.values() if context.service.network.lan else ():
        phones = [it for it in context.service.arrivals.at(place.id) if it.kind != THIS_COMPUTER]
        if phones and all(it.minutes < minutes and _cut_off(context, it) for it in phones):
            found.append(place.name)
    return found


def _devices(context: ViewContext, seat: str) -> list[Device]:
    found = context.service.arrivals.at(seat)
    return [it._replace(state="quiet") if _cut_off(context, it) else it for it in found]


def _cut_off(context: ViewContext, device: Device) -> bool:
    return bool(device.came_to) and all(it.address != device.came_to for it in context.service.network.interfaces())
