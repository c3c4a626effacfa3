"""A ruin: steps through the largest kinds, to 8 seats, by the whole party and by single tokens.

A step's time runs from sending it until the last stream has the whole update. The peer is a plain dice roll at the
same table, which changes nothing but the log.
"""

import asyncio
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.measure import duration, report, within
from benchmarks.table import Seat, busy, delays, prepared, table
from scrounge import open_campaign
from scrounge.games.wasteland.sites.room import Room

STEPS = 40


def at_the_door(path: Path, game: str) -> list[str]:
    """The rooms of a mall, with nothing in them that would stop the party."""
    with open_campaign(prepared(path, game, 6, fight=False)) as campaign:
        site = campaign.do("site", kind="mall", danger="easy", seed=1).facts["id"]
        rooms = sorted((it for it in campaign.world().all(Room) if it.site == site), key=lambda it: it.number)
        for room in rooms:
            for what in ("door", "hazard", "inhabitants"):
                if getattr(room, what):
                    campaign.do("clear-room", room=room.id, what=what)
        campaign.do("set", option="ruin_visitors", value="0")
        campaign.do("explore", site=site, anyway=True)
    return [room.id for room in rooms]


def _next_door(path: Path, luck: Random) -> str:
    with open_campaign(path) as campaign:
        exits = campaign.page("fight").blocks[0].exits
    return luck.choice([each for each in exits if each.new] or exits).key


def _next_square(path: Path, who: str, luck: Random) -> dict[str, object]:
    with open_campaign(path) as campaign:
        near = campaign.ask("reach", who=who).facts["squares"]
    x, y = luck.choice([each["at"] for each in near[1:30] if each["free"]])
    return {"who": who, "x": x, "y": y}


async def timed(seats: list[Seat], orders) -> list[float]:
    await asyncio.sleep(1)
    for seat in seats:
        seat.arrivals.clear()
    sent = []
    for seat, verb, fields in islice(orders, STEPS):
        sent.append(perf_counter())
        await seat.act(f"do/{verb}", fields)
        await delays(seats, sent)
    return await delays(seats, sent)


async def in_a_mall(path: Path, game: str) -> None:
    rooms, luck = at_the_door(path, game), Random(1)
    async with table(path, fight=True, pages=["fight"]) as (seats, server):
        gm, players = seats[0], [each for each in seats if each.character]
        steps = {
            "the party through a door": ((gm, "go", {"way": _next_door(path, luck)}) for _ in range(STEPS)),
            "a token": ((it, "walk", _next_square(path, it.character, luck)) for it in cycle(players)),
        }
        for name, orders in steps.items():
            before = busy(server)
            times = await timed(seats, orders)
            work = (busy(server) - before) / STEPS
            within(f"{game}, {len(rooms)} rooms: {name}, median", median(times), 0.1)
            report(f"{game}: the same, 95th percentile", duration(quantiles(times, n=20)[-1]))
            report(f"{game}: the same, in the server's processor time", duration(work))
        rolls = await timed(seats, cycle([(gm, "roll", {"expression": "3d6"})]))
        report(f"{game}: a plain roll, median", duration(median(rolls)))


def main() -> None:
    with TemporaryDirectory() as folder:
        for game in ("phoenix", "mutant-future"):
            asyncio.run(in_a_mall(Path(folder) / f"{game}.scrounge", game))
