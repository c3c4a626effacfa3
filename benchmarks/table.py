"""The live table: 8 seats in a fight, then 100 seats at 20 actions a second for five minutes.

The server is a process of its own, on loopback. An action's time runs from sending it until the last stream has
received the whole update. SCROUNGE_SOAK_SECONDS shortens the five minutes.
"""

import asyncio
import gzip
import json
import os
import re
import socket
import subprocess
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlsplit

import psutil

from benchmarks.measure import SCROUNGE, duration, report, within
from scrounge import new_campaign, open_campaign
from scrounge.campaign.seating import Seating

MB = 1_000_000
ACTIONS, RATE = 200, 20
SOAK_SECONDS = int(os.environ.get("SCROUNGE_SOAK_SECONDS", 300))
PAGES = ("sheet", "sheet", "fight", "gear")
ROLLS = {"phoenix": ("skill", {"skill": "Perception"}), "mutant-future": ("save", {"against": "poison"})}
WOUNDS = {"phoenix": ("hurt", {"damage": "1d6"}), "mutant-future": ("hurt", {"amount": "1"})}


class Seat:
    """A browser, reduced to its sockets so that it takes little of the machine."""

    def __init__(self, port: int, role: str, token: str, character: str = "") -> None:
        self.port, self.role, self.character = port, role, character
        self.cookie = f"scrounge-{port}-{role}={token}"
        self.arrivals: list[float] = []
        """When each entry since the stream opened was first in sight."""
        self.skipped = 0

    def head(self, method: str, path: str, more: str = "") -> bytes:
        return f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.cookie}\r\n{more}\r\n".encode()

    async def fetch(self, method: str, path: str, body: bytes = b"") -> bytes:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        more = f"Content-Length: {len(body)}\r\nAccept-Encoding: gzip\r\nConnection: close\r\n"
        writer.write(self.head(method, path, more) + body)
        head, _, content = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        assert head.startswith(b"HTTP/1.1 200"), (path, content)
        return content

    async def act(self, path: str, fields: dict[str, object], **rest: object) -> None:
        await self.fetch("POST", f"/{self.role}/{path}", json.dumps({"fields": fields, **rest}).encode())

    async def watch(self, page: str, ready: asyncio.Barrier) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=MB)
        writer.write(self.head("GET", f"/{self.role}/events?page={page}"))
        try:
            await reader.readuntil(b"\r\n\r\n")
            while (update := await _chunk(reader)).startswith(b"event: ping"):
                pass
            self.first_update = update
            latest = max(_entries(self.first_update))
            await ready.wait()
            while True:
                news = [number for number in _entries(await _chunk(reader)) if number > latest]
                count = max(news, default=latest) - latest
                self.arrivals += [perf_counter()] * count
                self.skipped += count - len(news)
                latest += count
        finally:
            writer.close()


async def _chunk(reader: asyncio.StreamReader) -> bytes:
    """The server sends each update as one chunk."""
    return await reader.readexactly(int(await reader.readline(), 16) + 2)


def _entries(update: bytes) -> list[int]:
    return [int(number) for number in re.findall(rb'class="when" title="Entry (\d+)', update)]


def prepared(path: Path, game: str, players: int, fight: bool) -> Path:
    """Each player has a character of their own."""
    with new_campaign(path, game, demo=True) as campaign:
        while (missing := players - len(Seating(campaign).party())) > 0:
            campaign.do("generate", count=min(missing, 10), seed=missing)
        if fight:
            campaign.do("quick-foe", name="Raider", count=4)
            campaign.do("start-fight")
    return path


@asynccontextmanager
async def table(
    path: Path, fight: bool, pages: Sequence[str] = PAGES, gm_page: str = "party"
) -> AsyncIterator[tuple[list[Seat], psutil.Process]]:
    """The GM's seat comes first. The players are on these pages by turns."""
    with open_campaign(path) as campaign:
        seating = Seating(campaign)
        seating.lay()
        places = seating.all()
    command = [SCROUNGE, "serve", path, "--port", "0", "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, env=os.environ | {"SCROUNGE_HOME": str(path.parent)}
    ) as server:
        link = urlsplit(json.loads(server.stdout.readline())["gm"])
        seats = [Seat(link.port, "gm", link.path.rpartition("/")[2])]
        seats += [Seat(link.port, place.role, place.token, *place.characters) for place in places]
        shown = {"gm": cycle(["fight" if fight else gm_page]), "screen": cycle(["screen"]), "player": cycle(pages)}
        ready = asyncio.Barrier(len(seats) + 1)
        streams = [asyncio.create_task(seat.watch(next(shown[seat.role]), ready)) for seat in seats]
        try:
            # A stream ends only by failing.
            (first, *_), _ = await asyncio.wait(
                [asyncio.create_task(ready.wait()), *streams], return_when="FIRST_COMPLETED"
            )
            first.result()
            yield seats, psutil.Process(server.pid)
        finally:
            for stream in streams:
                stream.cancel()
            server.terminate()


def evening(game: str, seats: list[Seat], fight: bool) -> Iterator[tuple[Seat, str, dict[str, object]]]:
    """Rolls, wounds and undos by turns, and in a fight the passing of the turn."""
    gm, (roll, rolled), (wound, amount) = seats[0], ROLLS[game], WOUNDS[game]
    for seat in cycle(seat for seat in seats if seat.character):
        yield seat, f"do/{roll}", {"who": seat.character, **rolled}
        yield gm, f"do/{wound}", {"who": seat.character, **amount}
        yield gm, "undo", {}
        yield (gm, "do/next", {}) if fight else (seat, "do/roll", {"expression": "3d6"})


def busy(server: psutil.Process) -> float:
    """Its own processor time, which other work on the machine stretches less than it does the clock's."""
    return sum(server.cpu_times()[:2])


async def delays(seats: list[Seat], sent: list[float]) -> list[float]:
    async with asyncio.timeout(60):
        while any(len(seat.arrivals) < len(sent) for seat in seats):
            await asyncio.sleep(0.01)
    return [max(seat.arrivals[number] for seat in seats) - time for number, time in enumerate(sent)]


async def eight_seats(folder: Path, game: str) -> None:
    async with table(prepared(folder / f"{game}.scrounge", game, 6, fight=True), fight=True) as (seats, server):
        sent: list[float] = []
        before = busy(server)
        for _, (seat, path, fields) in zip(range(ACTIONS), evening(game, seats, fight=True), strict=False):
            sent.append(perf_counter())
            await seat.act(path, fields)
            await delays(seats, sent)
        within(f"{game}: 8 seats, 95th percentile", quantiles(await delays(seats, sent), n=20)[-1], 0.05)
        report(f"{game}: the server's processor time for one", duration((busy(server) - before) / ACTIONS))
        for seat, page in ((seats[0], "party"), (seats[1], "sheet")):
            html = await seat.fetch("GET", f"/{seat.role}/{page}")
            assets = {*re.findall(r'"(/static/[^"#]+)', gzip.decompress(html).decode())}
            weight = sum(map(len, [html, seat.first_update, *[await seat.fetch("GET", each) for each in assets]]))
            figures = f"{weight / 1000:.0f} KB with its stream's first update; target 150 KB"
            report(f"{game}: first page, {seat.role}", figures, weight < 150_000)
        memory = server.memory_info().rss / MB
        report(f"{game}: the server's memory", f"{memory:.0f} MB; target 100 MB", memory < 100)


async def hundred_seats(folder: Path, game: str) -> None:
    path = folder / "crowd.scrounge"
    async with table(prepared(path, game, 98, fight=False), fight=False) as (seats, server):
        with open_campaign(path) as campaign:
            before = len(campaign.log())
        with socket.create_connection(("127.0.0.1", seats[1].port)) as stalled:
            stalled.sendall(seats[1].head("GET", "/player/events?page=party"))
            sent: list[float] = []
            memory, began = [], perf_counter()
            for number, (seat, route, fields) in zip(
                range(RATE * SOAK_SECONDS), evening(game, seats, False), strict=False
            ):
                await asyncio.sleep(began + number / RATE - perf_counter())
                sent.append(perf_counter())
                await seat.act(route, fields)
                memory.append(server.memory_info().rss / MB)
            rate = len(sent) / (perf_counter() - began)
            times = await delays(seats, sent)
    with open_campaign(path) as campaign:
        lost, skipped = before + len(sent) - len(campaign.log()), sum(seat.skipped for seat in seats)
    report("100 seats and a stalled phone", f"{rate:.1f} actions a second for {SOAK_SECONDS} s", rate > 0.98 * RATE)
    report(
        "100 seats: lost", f"{lost} of {len(sent):,} actions; {skipped} entries missed by a stream", not lost + skipped
    )
    report(
        "100 seats: to every stream",
        f"median {duration(median(times))}, 95th percentile {duration(quantiles(times, n=20)[-1])}",
    )
    early, late = memory[len(memory) // 5], memory[-1]
    report(
        "100 seats: memory", f"{early:.0f} MB after a fifth of the time, {late:.0f} MB at the end", late < 1.1 * early
    )


def main() -> None:
    with TemporaryDirectory() as folder:
        for game in ROLLS:
            asyncio.run(eight_seats(Path(folder), game))
        asyncio.run(hundred_seats(Path(folder), "mutant-future"))
