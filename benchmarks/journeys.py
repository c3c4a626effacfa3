"""A day's travel: to 8 seats that all watch the region, and in a region ten times the size.

The server is a process of its own, on loopback. A day's time runs from sending it until the last stream has received
the whole update. Meetings are off, so that each action is a whole day, and food and water are counted.
"""

import asyncio
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.measure import duration, report, seconds, within
from benchmarks.table import delays, table
from scrounge import Campaign, Refusal, new_campaign, scratch_campaign
from scrounge.games.wasteland.journeys.planning import plan_route
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import party_hex, the_region

GAMES = ("phoenix", "mutant-future")
PLAYERS = 6
DAYS = 40


def set_out(
    campaign: Campaign, columns: int = 30, rows: int = 22, provisions: str = "food-and-water"
) -> dict[str, object]:
    """Gives the fields of a whole day toward a hex that is ten away."""
    campaign.do("generate", count=PLAYERS, seed=1)
    campaign.do("region", columns=columns, rows=rows, seed=1)
    campaign.do("set", option="provisions", value=provisions)
    campaign.do("set", option="road_meetings", value="no")
    world = campaign.world()
    for hex in (each for each in the_region(world).hexes if distance(each, party_hex(world)) == 10):
        try:
            plan_route(world, hex)
        except Refusal:
            continue
        break
    day = {"to": hex, "days": 1}
    while campaign.do("travel", day, seed=1).facts["hours"] != 24:
        pass
    campaign.undo()
    return day


async def eight_seats(folder: Path, game: str) -> None:
    with new_campaign(path := folder / f"{game}.scrounge", game) as campaign:
        day = set_out(campaign)
    async with table(path, fight=False, pages=["region"], gm_page="region") as (seats, server):
        sent: list[float] = []
        busy: list[float] = []
        for _ in range(DAYS):
            for route, fields in (("do/travel", day), ("undo", {})):
                began = sum(server.cpu_times()[:2])
                sent.append(perf_counter())
                await seats[0].act(route, fields)
                await delays(seats, sent)
                busy.append(sum(server.cpu_times()[:2]) - began)
        days = (await delays(seats, sent))[::2]
    within(f"{game}: a day to 8 seats, median", median(days), 0.1)
    report(f"{game}: its 95th percentile", duration(quantiles(days, n=20)[-1]))
    report(f"{game}: the server's CPU for it", duration(mean(busy[2::2])))


def ten_times_the_size(game: str) -> None:
    """The two lands differ, so nothing is counted: one party might go thirsty and the other not."""
    with scratch_campaign(game) as usual, scratch_campaign(game) as large:
        days = {usual: set_out(usual, 30, 22, "off"), large: set_out(large, 95, 70, "off")}
        small, big = seconds(*(lambda it=it: (it.do("travel", days[it], seed=1), it.undo()) for it in days))
    figures = f"{duration(small)} with 660 hexes, {duration(big)} with 6,650"
    report(f"{game}: a day and its undo", figures, big < 1.5 * small)


def main() -> None:
    with TemporaryDirectory() as folder:
        for game in GAMES:
            asyncio.run(eight_seats(Path(folder), game))
            ten_times_the_size(game)
