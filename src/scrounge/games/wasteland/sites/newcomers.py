"""What moves into the rooms that the party cleared. It is worked out when they return, so no site is ever ticked."""

from scrounge.dice.source import Dice
from scrounge.games.wasteland.region.sites import DANGERS
from scrounge.games.wasteland.sites.room import rooms_of
from scrounge.games.wasteland.sites.stocking import Stocker
from scrounge.games.wasteland.sites.tenants import bands_for, fitting, roomful, step_of
from scrounge.kit.clock import DAY
from scrounge.names import counted, listed

_ROOMS_TO_A_NEWCOMER = 4
_MOST_ROLLS = 12


def arrivals(periods: int, dice: Dice) -> int:
    """In each whole period, something comes on 1 to 3 of a d6."""
    return sum(dice.die(6) <= 3 for _ in range(min(periods, _MOST_ROLLS)))


def move_in(stocker: Stocker) -> None:
    """Strays come first. A new band takes over only where the old one has gone. Nobody brings back the salvage."""
    scene, site, variety = stocker.scene, stocker.site, stocker.variety
    days, period = (scene.clock - site.last_entered) // DAY, scene.number("site_restock")
    rooms = rooms_of(scene, site)
    free = [it for it in rooms if it.entered and not (it.waiting or it.kept or (it.door and not it.door.forced))]
    if not (period and free and (coming := arrivals(days // period, stocker.dice))):
        return
    free = variety.shuffled(free)[: min(coming, max(1, len(free) // _ROOMS_TO_A_NEWCOMER) + 1)]
    newcomers, about = [], site.tenants
    lords = any(room.inhabitants and room.inhabitants.fight and room.waiting for room in rooms)
    if len(free) > 1 and not lords and not any(room.waiting and room.entered for room in rooms):
        top = max(1, DANGERS.index(site.danger))
        bands = [it for it in bands_for(scene, stocker.blueprint) if it.about != about]
        if bands := [it for it in bands if step_of(scene, it.dwellers[0]) <= top]:
            band = variety.pick(bands, lambda each: each.about)
            dwellers = (band.dwellers[0], *fitting(scene, site, band.dwellers[1:]))
            newcomers, about = [roomful(scene, site, each, variety) for each in dwellers], band.about
    taken = []
    for room in free:
        if inhabitants := newcomers.pop(0) if newcomers else stocker.stray():
            taken.append(scene.change(room, inhabitants=inhabitants))
    if taken:
        scene.change(site, tenants=about)
        where = listed(f"{room.number} ({room.name})" for room in sorted(taken, key=lambda room: room.number))
        scene.whisper(f"In {counted(days, 'day')}, something has moved into {site.name}: {where}.", rule="newcomers")
