"""Maps: importing tomb.dd2vtt, and moves on it with 20 tokens and 8 seats, then with ten times the walls.

A move's time runs from sending it until the last stream has the whole update, with its new fog. The peer for sight is
shapely's own way: the map less the union of every wall's shadow.
"""

import asyncio
import gzip
import json
import re
from base64 import b64encode
from contextlib import suppress
from copy import copy
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
import shapely

from benchmarks.measure import compare, duration, report, seconds, within
from benchmarks.table import MB, Seat, delays, prepared, table
from scrounge import Upload, open_campaign
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.maps.battlefield import Battlefield
from scrounge.games.wasteland.maps.ground import Ground
from scrounge.games.wasteland.maps.records import Board, Map
from scrounge.games.wasteland.maps.senses import Senses
from scrounge.games.wasteland.maps.sweep import seen_by

TOMB = Path(__file__).parents[2] / "shared/samples/maps/tomb.dd2vtt"
PARTY, FOES = (29, 11), (36, 11)
MOVES = 120


def with_more_walls(times: int) -> Upload:
    """Short walls are strewn over it, clear of nothing, until it has so many times its own."""
    data, luck = json.loads(TOMB.read_bytes()), Random(1)
    own = sum(len(each) - 1 for each in data["line_of_sight"] + data.get("objects_line_of_sight", []))
    for _ in range(own * (times - 1)):
        x, y = luck.randrange(48) + luck.choice((0.02, 0.9)), luck.randrange(27) + luck.uniform(0.1, 0.3)
        data["line_of_sight"].append([{"x": x, "y": y}, {"x": x + 0.08, "y": y + 0.1}])
    return Upload(TOMB.name, json.dumps(data).encode())


async def imported(gm: Seat, server: psutil.Process, file: Upload) -> tuple[float, float, float]:
    """Its seconds, and the most memory of the server and of the process that cuts the picture."""
    body = json.dumps({"fields": {"file": {"name": file.name, "data": b64encode(file.data).decode()}}}).encode()
    began, work = perf_counter(), asyncio.create_task(gm.fetch("POST", "/gm/do/map", body))
    own = cutter = 0.0
    while not work.done():
        with suppress(psutil.Error):
            own = max(own, server.memory_info().rss / MB)
            cutter = max([cutter, *(each.memory_info().rss / MB for each in server.children())])
        await asyncio.wait([work], timeout=0.02)
    work.result()
    return perf_counter() - began, own, cutter


async def moves(path: Path, seats: list[Seat]) -> list[float]:
    """The party explores, each going to a square in reach that is as yet untrodden."""
    luck, trodden, sent = Random(1), set(), []
    await _settled(seats)
    for seat in islice(cycle(each for each in seats if each.character), MOVES):
        with open_campaign(path) as campaign:
            near = campaign.ask("reach", who=seat.character).facts["squares"]
        free = [tuple(each["at"]) for each in near[1:40] if each["free"]]
        trodden.add(square := luck.choice([each for each in free if each not in trodden] or free))
        sent.append(perf_counter())
        await seat.act("do/walk", {"who": seat.character, "x": square[0], "y": square[1]})
        await delays(seats, sent)
    return await delays(seats, sent)


async def moves_in_a_fight(path: Path, seats: list[Seat]) -> list[float]:
    """The first player to have a turn makes one move after another, and the GM takes each back."""
    gm = seats[0]
    await gm.act("do/start-fight", {"surprise": "nobody"})
    with open_campaign(path) as campaign:
        while not (mover := next((it for it in seats if it.character == campaign.world().one(Fight).acting), None)):
            await gm.act("do/next", {})
        near = campaign.ask("reach", who=mover.character).facts["squares"]
    await _settled(seats)
    sent = []
    for x, y in islice(cycle(each["at"] for each in near[1:] if each["free"] and not each["pace"]), MOVES // 2):
        for seat, route, fields in ((mover, "do/walk", {"who": mover.character, "x": x, "y": y}), (gm, "undo", {})):
            sent.append(perf_counter())
            await seat.act(route, fields)
            await delays(seats, sent)
    return (await delays(seats, sent))[::2]


async def _settled(seats: list[Seat]) -> None:
    await asyncio.sleep(1)
    for seat in seats:
        seat.arrivals.clear()


async def first_view(seat: Seat) -> int:
    """The page, its stream's first update, and every tile that it could ask for, at the largest size."""
    html = await seat.fetch("GET", "/player/fight")
    text = gzip.decompress(html).decode()
    paths = {
        *re.findall(r'"(/static/[^"#]+)', text),
        *(f"/player/{it}-1" for it in re.findall(r'data-tile="([^"]+)', text)),
    }
    return 2 * len(html) + len(text) + sum([len(await seat.fetch("GET", each)) for each in paths])


async def on_the_tomb(folder: Path, game: str, times: int) -> float:
    path = prepared(folder / f"{game}-{times}.scrounge", game, 6, fight=False)
    async with table(path, fight=True, pages=["fight"]) as (seats, server):
        gm, name = seats[0], f"{game}{', ten times the walls' * (times > 1)}"
        took, own, cutter = await imported(gm, server, with_more_walls(times))
        await gm.act("do/quick-foe", {"name": "Raider", "count": 14})
        for side, (x, y) in (("party", PARTY), ("foes", FOES)):
            await gm.act("do/place-side", {"side": side, "x": x, "y": y})
        with open_campaign(path) as campaign:
            doors = [each.middle for each in campaign.world().one(Map).walls if each.kind == "door"]
        for x, y in doors:
            await gm.act("do/swing-door", {"how": "open", "x": x, "y": y})
        weight = await first_view(next(each for each in seats if each.character))
        times_taken = await moves(path, seats)
        within(f"{name}: a move, 95th percentile", quantiles(times_taken, n=20)[-1], 0.1 if times == 1 else 0.3)
        if times == 1:
            within(f"{name}: the same in a fight", quantiles(await moves_in_a_fight(path, seats), n=20)[-1], 0.1)
            within(f"{name}: importing", took, 5)
            report(f"{name}: a phone's first view", f"{weight / 1000:.0f} KB; target 500 KB", weight < 500_000)
            own = max(own, server.memory_info().rss / MB)
            report(f"{name}: the server's memory", f"{own:.0f} MB; target 300 MB", own < 300)
            report(f"{name}: cutting the picture", f"{cutter:.0f} MB, in a process that then ends")
    return median(times_taken)


def sight(path: Path) -> None:
    with open_campaign(path) as campaign:
        map, opened = campaign.world().one(Map), campaign.world().one(Board).opened
    ground, eye = Ground(map, opened), (PARTY[0] + 0.5, PARTY[1] + 0.5)

    def far(x: float, y: float) -> tuple[float, float]:
        return x + (x - eye[0]) * 1_000, y + (y - eye[1]) * 1_000

    def by_shadows() -> object:
        ends = ((tuple(each[:2]), tuple(each[2:])) for each in ground.opaque.lines)
        shadows = [shapely.MultiPoint([a, b, far(*a), far(*b)]).convex_hull for a, b in ends]
        return shapely.box(0, 0, map.width, map.height).difference(shapely.union_all(shadows))

    ours, peer = seconds(lambda: seen_by(Battlefield(copy(ground), {}), [(PARTY, Senses())]), by_shadows)
    compare("all that is seen from a square", ours, {"shapely": peer}, 1)


def main() -> None:
    if not TOMB.exists():
        report("maps", "skipped: tomb.dd2vtt is not part of the project")
        return
    with TemporaryDirectory() as name:
        folder = Path(name)
        usual, _ = (asyncio.run(on_the_tomb(folder, game, 1)) for game in ("phoenix", "mutant-future"))
        walled = asyncio.run(on_the_tomb(folder, "phoenix", 10))
        figures = f"median {duration(walled)} against {duration(usual)}: {walled / usual:.1f} times; target 3"
        report("ten times the walls", figures, walled <= 3 * usual)
        sight(folder / "phoenix-1.scrounge")
