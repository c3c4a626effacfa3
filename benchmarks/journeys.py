"""A day's travel over new ground, to 8 seats that all watch the region, in 660 hexes and in 6,650.

A day's time runs from sending it until the last stream has the whole update. Each seat then fetches the tiles of the
map that the update newly names, which is timed apart. The peer is drawing and sending the GM's whole map.
Food and water are counted. Encounters are off, so that each action is a whole day; the part `encounters` times them.
"""

import asyncio
import gzip
import re
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.measure import duration, once, report, within
from benchmarks.table import Seat, busy, delays, prepared, table
from scrounge import Refusal, open_campaign
from scrounge.games.wasteland.atlas.layers import LAYERS
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import party_hex, the_region

JOURNEYS, DAYS, HEXES_AWAY = 8, 4, 9
USUAL, TENFOLD = (30, 22), (95, 70)


class Days(NamedTuple):
    times: list[float]
    work: list[float]
    tile_times: list[float]
    tile_bytes: list[int]
    page_bytes: int
    taps: list[float]


def with_region(path: Path, game: str, size: tuple[int, int]) -> list[str]:
    """Gives destinations that can be walked to."""
    with open_campaign(prepared(path, game, 6, fight=False)) as campaign:
        campaign.do("region", columns=size[0], rows=size[1], seed=3, anyway=True)
        campaign.do("set", option="provisions", value="food-and-water", anyway=True)
        campaign.do("set", option="road_encounters", value="no", anyway=True)
        home, found = party_hex(campaign.world()), []
        for hex in (each for each in the_region(campaign.world()).hexes if distance(each, home) == HEXES_AWAY):
            try:
                found += [hex] * (campaign.ask("route", to=hex).facts["days"] > DAYS)
            except Refusal:
                continue
    return list(islice(cycle(found[:: max(1, len(found) // JOURNEYS)]), JOURNEYS))


async def page_of(seat: Seat) -> str:
    return gzip.decompress(
        await seat.fetch("GET", f"/{seat.role}/{'screen' if seat.role == 'screen' else 'region'}")
    ).decode()


async def new_tiles(seats: list[Seat], had: dict[Seat, set[str]]) -> tuple[float, int]:
    """The seconds until every seat has them, and the most bytes that one needed."""

    async def fetched(seat: Seat, names: set[str]) -> int:
        had[seat] |= names
        return sum([len(await seat.fetch("GET", f"/{seat.role}/pictures/region/{name}")) for name in names])

    named = {seat: set(" ".join(re.findall('data-tiles="(.*?)"', await page_of(seat))).split()) for seat in seats}
    began = perf_counter()
    sizes = await asyncio.gather(*(fetched(seat, names - had[seat]) for seat, names in named.items()))
    return perf_counter() - began, max(sizes)


async def travelled(path: Path, destinations: list[str]) -> Days:
    """Each journey is undone after some days, so that the next starts from home with the party whole."""
    async with table(path, fight=False, pages=["region"], gm_page="region") as (seats, server):
        gm, sent, had = seats[0], [], {seat: set[str]() for seat in seats}
        days = Days([], [], [], [], len(await page_of(gm)), [])
        await new_tiles(seats, had)
        for hex in destinations:
            began = perf_counter()
            await gm.act("do/hex", {"hex": hex})
            days.taps.append(perf_counter() - began)
            for route, fields in [("do/travel", {"to": hex, "days": 1})] * DAYS + [("undo", {})] * DAYS:
                before = busy(server)
                sent.append(perf_counter())
                await gm.act(route, fields)
                took, work = (await delays(seats, sent))[-1], busy(server) - before
                if route != "undo":
                    for column, value in zip(days, (took, work, *await new_tiles(seats, had)), strict=False):
                        column.append(value)
    return days


def whole_map(path: Path) -> str:
    with open_campaign(path) as campaign:
        world, drawn = campaign.world(), []
        took = once(lambda: drawn.extend(tile.draw() for layer in LAYERS.values() for tile in layer(world)))
    return f"{duration(took)} and {len(gzip.compress(''.join(drawn).encode())) / 1000:.0f} KB"


def measured(folder: Path, game: str, size: tuple[int, int]) -> float:
    path, name = folder / f"{game}-{size[0]}.scrounge", f"{game}, {size[0] * size[1]:,} hexes"
    days = asyncio.run(travelled(path, with_region(path, game, size)))
    within(f"{name}: a day, 95th percentile", quantiles(days.times, n=20)[-1], 0.1)
    report(f"{name}: the server's processor time for it", duration(mean(days.work)))
    tiles = f"median {duration(median(days.tile_times))} and {median(days.tile_bytes) / 1000:.1f} KB"
    report(f"{name}: its new tiles", f"{tiles}; the whole map is {whole_map(path)}")
    report(
        f"{name}: a tap on a hex",
        f"median {duration(median(days.taps))}; the GM's page is {days.page_bytes // 1000} KB",
    )
    return mean(days.work)


def main() -> None:
    with TemporaryDirectory() as name:
        measured(Path(name), "mutant-future", USUAL)
        usual, large = (measured(Path(name), "phoenix", size) for size in (USUAL, TENFOLD))
        figures = f"{duration(large)} of work a day against {duration(usual)}: {large / usual:.2f} times; target 1.25"
        report("ten times the region", figures, large <= 1.25 * usual)
