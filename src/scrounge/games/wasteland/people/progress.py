"""How far a job at a site has come. The words are for players too, so they name no room that has not been entered."""

from typing import NamedTuple

from scrounge.games.wasteland.combat.roster import order_of
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.on_table import fighting, foes
from scrounge.games.wasteland.people.nearby import entered
from scrounge.games.wasteland.people.records import PaidJob
from scrounge.games.wasteland.region.places import is_here
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Room, rooms_of
from scrounge.games.wasteland.sites.site import is_stub
from scrounge.kit.records import Item, active
from scrounge.kit.world import World
from scrounge.names import counted, listed


class Progress(NamedTuple):
    done: bool = False
    told: str = ""


def progress_at(world: World, job: PaidJob, site: Site) -> Progress:
    """For a scene, or the GM's world."""
    if not entered(site) or is_stub(world, site):
        return Progress()
    rooms = rooms_of(world, site)
    if job.task == "fetch":
        plundered = bool(site.taken) and not world.held_by(Item, site.id)
        searched = counted(sum(room.searched for room in rooms), "room")
        return Progress(
            plundered or any(it.cache and it.searched for it in rooms), f"{searched} searched, and no cache yet."
        )
    seen = sum(room.entered for room in rooms)
    scouted = 2 * seen >= len(rooms)
    told = f"{counted(seen, 'room')} seen, which is {'enough' if scouted else 'not yet half'}."
    if job.task == "clear":
        left = _still_hostile(world, site, rooms)
        return Progress(scouted and not left, f"{told} {left}".strip())
    return Progress(scouted and job.task == "scout", told)


def in_the_way(rooms: list[Room]) -> list[Room]:
    """Those with anything hostile that the party has seen, and the lair. A stray that is never met does not count."""
    lairs = [room for room in rooms if room.inhabitants and room.inhabitants.fight] or rooms
    held = (room for room in rooms if room.waiting and room.inhabitants and room.inhabitants.mood != "friendly")
    return [room for room in held if room.entered or room in lairs]


def _still_hostile(world: World, site: Site, rooms: list[Room]) -> str:
    them = [who for who in foes(world) if _is_a_threat(world, who)] if is_here(world, site) else []
    if (is_here(world, site) and fighting(world)) or any(not who.hidden for who in them):
        return "Some who have been met are neither beaten nor at peace."
    held = in_the_way(rooms)
    if known := [room.name for room in held if room.entered and not all(group.hidden for group in room.waiting)]:
        return f"Still held: {listed(known)}."
    return "Whoever holds it has yet to be found." * bool(held or them)


def _is_a_threat(world: World, who: object) -> bool:
    return isinstance(who, Character) and active(who) and not (who.peaceable or order_of(world).is_down(world, who))


def for_the_gm(world: World, job: PaidJob, site: Site) -> str:
    """What the players' account of it leaves out."""
    if not (rooms := rooms_of(world, site)):
        return ""
    wanted = {"fetch": [room for room in rooms if room.cache], "clear": in_the_way(rooms)}.get(job.task, [])
    where = listed(f"{room.number} ({room.name})" for room in wanted)
    half = f"{(len(rooms) + 1) // 2} of its {counted(len(rooms), 'room')} will do" * (job.task != "fetch")
    what = f"{'the cache is in' if job.task == 'fetch' else 'to be dealt with:'} {where}" * bool(where)
    return f"Only you know: {told}." if (told := "; ".join(filter(None, (half, what)))) else ""
