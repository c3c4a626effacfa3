"""A campaign of 200 nights with over 50 maps, beside the demo: opening, acting, pages and backups.

Times are the processor's, and the two campaigns take turns. Both are given the same map and the same foes first.
"""

import asyncio
import json
import os
import resource
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from urllib.parse import urlsplit

import psutil

from benchmarks import table
from benchmarks.measure import SCROUNGE, duration, report
from benchmarks.scale import MOST_TIMES_SLOWER, open_and_read
from benchmarks.veteran import FOE, FOES, NIGHTS, PARTY, Group, import_map, veteran
from scrounge import Campaign, Refusal, Seat, new_campaign, open_campaign
from scrounge.api.games import titles
from scrounge.campaign import backups, shelf
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import party_hex, the_region
from scrounge.kit import pages
from scrounge.kit.records import Character
from scrounge.kit.seats import GM
from tests.monkey import fixed_luck

ROUNDS = 9
FIRST_NIGHT = datetime(2031, 1, 3, 19)
Order = tuple[str, dict[str, object]]


def compare(work: str, new: float, long: float, *, target: bool = True) -> None:
    figures = f"{duration(long)}; new, {duration(new)}; {long / new:.2f} times"
    if target:
        report(work, f"{figures}, target {MOST_TIMES_SLOWER}", long <= MOST_TIMES_SLOWER * new)
    else:
        report(work, figures)


def by_turns(*timings: Callable[[], float], rounds: int = ROUNDS) -> list[float]:
    times = [[timing() for timing in timings] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def timed(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def in_a_process(*command: object) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def until_the_first_page(path: Path) -> float:
    """With as much of the opening backup as is done by then. That of a large campaign follows a moment later."""
    with subprocess.Popen([SCROUNGE, "serve", path, "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
        try:
            link = urlsplit(json.loads(server.stdout.readline())["gm"])
            asyncio.run(table.Seat(link.port, "gm", link.path.rpartition("/")[2]).fetch("GET", "/gm/party"))
            return table.busy(psutil.Process(server.pid))
        finally:
            server.terminate()


def opening(paths: list[Path]) -> None:
    program = "import scrounge, sys; scrounge.open_campaign(sys.argv[1]).page('party')"
    works = {
        "a program opens it": lambda path: in_a_process(sys.executable, "-c", program, path),
        "serve, until the first page": until_the_first_page,
    }
    for work, timing in works.items():
        compare(work, *by_turns(*(partial(timing, path) for path in paths), rounds=3))
    again = (partial(timed, partial(open_and_read, path)) for path in paths)
    compare("of which, reading the records", *by_turns(*again), target=False)


def on_the_road(campaign: Campaign) -> dict[str, Order]:
    """Both start from the same hex at dawn, and nothing stops them."""
    for option in ("provisions", "road_encounters"):
        campaign.do("set", option=option, value="off" if option == "provisions" else "no", anyway=True)
    region = the_region(campaign.world())
    campaign.do("move-party", hex=region.home, anyway=True)
    hours, minutes = divmod((7 * 60 - campaign.world().clock // 60) % (24 * 60) or 24 * 60, 60)
    campaign.do("wait", hours=hours, minutes=minutes, anyway=True)
    for hex in (each for each in region.hexes if distance(each, party_hex(campaign.world())) == 9):
        with suppress(Refusal):
            campaign.ask("route", to=hex)
            return {"a roll": ("roll", {"expression": "3d6"}), "a day's travel": ("travel", {"to": hex, "days": 1})}
    raise AssertionError("There is nowhere to go.")


def on_a_map(campaign: Campaign) -> dict[str, Order]:
    import_map(campaign, 0)
    campaign.do("foe", foe=FOE[campaign.game.id], count=3, seed=1)
    for side, square in (("party", PARTY), ("foes", FOES)):
        campaign.do("place-side", side=side, **square)
    campaign.do("start-fight", surprise="nobody", seed=1)
    world = campaign.world()
    who, foe = world.party(Character)[0].id, world.all(Character)[-1].id
    return {
        "a move on the map": ("walk", {"who": who, "x": 3, "y": 8}),
        "an attack": ("attack", {"who": who, "target": foe}),
    }


def acted(campaign: Campaign, order: Order) -> float:
    with fixed_luck(1):
        took = timed(partial(campaign.do, *order, anyway=True))
    campaign.undo()
    return took


def seats_pages(campaign: Campaign) -> Iterator[tuple[str, Callable[[], object]]]:
    player = Seat(role="player", characters=(campaign.world().party(Character)[0].id,))
    for whose, seat in (("the GM's", GM), ("a player's", player)):
        for id in (pages.BANNER, *pages.pages(campaign.world(seat))):
            yield f"{whose} page {id}", partial(campaign.page, id, seat)


def drawing(campaigns: list[Campaign]) -> None:
    new, long = (dict(seats_pages(each)) for each in campaigns)
    times = {page: by_turns(partial(timed, new[page]), partial(timed, long[page])) for page in new if page in long}
    for whose in ("the GM's", "a player's"):
        own = [pair for page, pair in times.items() if page.startswith(whose)]
        compare(f"all {whose} pages", *map(sum, zip(*own, strict=True)))
    for page, (few, many) in times.items():
        if many > MOST_TIMES_SLOWER * few and many > few + 0.001:
            compare(f"  {page}", few, many, target=False)


async def live(paths: list[Path], orders: list[dict[str, Order]], page: str) -> None:
    """The server's time for an action and its undo, until every seat has both."""
    async with AsyncExitStack() as stack:
        watched = {"pages": [page, "sheet"], "gm_page": page}
        tables = [await stack.enter_async_context(table.table(path, fight=False, **watched)) for path in paths]
        for _, server in tables:
            await _idle(server)
        sent: list[list[float]] = [[], []]
        for work in orders[0]:
            took = [0.0, 0.0]
            for turn in range(ROUNDS + 1):
                for side, (seats, server) in enumerate(tables):
                    before, (verb, fields) = table.busy(server), orders[side][work]
                    for route, given in ((f"do/{verb}", fields), ("undo", {})):
                        sent[side].append(0)
                        await seats[0].act(route, given, **({"anyway": True} if given else {}))
                        await table.delays(seats, sent[side])
                    took[side] += (table.busy(server) - before) * bool(turn) / ROUNDS
            compare(f"{work}, live, with its undo", *took)


async def _idle(server: psutil.Process) -> None:
    """The opening backup is over."""
    before = -1.0
    while (now := table.busy(server)) - before > 0.02:
        before = now
        await asyncio.sleep(1)


def backups_kept() -> list[datetime]:
    """When each was made, after four hours of play each week."""
    reasons = [shelf.OPENED, *["during-play"] * 15, "night-ended", "table-closed"]
    kept: list[Path] = []
    for night in range(NIGHTS):
        for step, reason in enumerate(reasons):
            now = FIRST_NIGHT + timedelta(weeks=night, minutes=min(15 * step, 240), seconds=step)
            kept.append(Path(shelf.stem(now, reason, automatic=True) + shelf.SUFFIX))
        kept = list(set(kept) - set(shelf.surplus(kept, now)))
    return sorted(shelf.label(it).made for it in kept)


def backing_up(path: Path) -> None:
    """More nights are played, to see what a backup adds to the folder a week after another, and a month after.

    Each kept backup is reckoned at one of those, which overstates it: the campaign is at its largest now.
    """
    folder, sizes, times = backups.folder_of(path), [], []
    with fixed_luck(2), open_campaign(path) as campaign:
        campaign.after_milestone, group, number = lambda reason: None, Group(campaign), count(NIGHTS + 1)
        for nights in (0, 1, 4, 1):
            for _ in range(nights):
                group.night(next(number))
            times.append(timed(partial(backups.back_up_routinely, path, "night-ended")))
            sizes.append(sum(it.stat().st_size for it in folder.rglob("*") if it.is_file()) - path.stat().st_size)
    # The newest is whole, so a backup's own pieces come with the next.
    first, week, month = sizes[1], sizes[2] - sizes[1], sizes[3] - sizes[2]
    kept, whole = backups_kept(), path.stat().st_size
    total = whole + first + sum(week if (late - early).days <= 7 else month for early, late in pairwise(kept))
    report("a backup, which play does not wait for", duration(times[-1]))
    report("what an older one adds", f"{week / table.MB:.1f} MB after a week, {month / table.MB:.1f} MB after a month")
    figures = f"{len(kept)} in at most {total / table.MB:.0f} MB, {total / whole:.1f} times the campaign; target 10"
    report(f"the backups of {NIGHTS} weekly nights", figures, total <= 10 * whole)


def measure(folder: Path, title: str) -> None:
    new_campaign(folder / "new.scrounge", title, demo=True).close()
    paths = [folder / "new.scrounge", Path(shutil.copy(veteran(title), folder / "long.scrounge"))]
    with open_campaign(paths[1]) as campaign:
        state, entries = campaign.ledger.state(), campaign.journal.next_numbers()[0] - 1
        held = f"{len(state['map'])} maps, {sum(map(len, state.values())):,} records, {entries:,} entries"
        report("the campaign", f"{held}, {paths[1].stat().st_size / table.MB:.0f} MB")
    backing_up(Path(shutil.copy(paths[1], folder / "backed-up.scrounge")))
    opening(paths)
    for setting, page in ((on_the_road, "region"), (on_a_map, "fight")):
        with ExitStack() as stack:
            campaigns = [stack.enter_context(open_campaign(path)) for path in paths]
            orders = [setting(each) for each in campaigns]
            for work in orders[0]:
                timings = (partial(acted, each, own[work]) for each, own in zip(campaigns, orders, strict=True))
                compare(work, *by_turns(*timings))
            if setting is on_a_map:
                drawing(campaigns)
        asyncio.run(live(paths, orders, page))


def main() -> None:
    for title in titles():
        print(f"  {title.name}", flush=True)
        with TemporaryDirectory() as folder:
            os.environ["SCROUNGE_HOME"] = folder
            measure(Path(folder), title.id)
