"""Kills the command line and the server while they write. Every acknowledged action must be there, and none half done.

python -m trials.kills [KILLS]

A kill counts only if it leaves a journal, which shows that it fell inside a transaction. Each victim is the real
`scrounge` command, forked from this process so that it need not import everything again.
"""

import json
import os
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TextIO
from urllib.parse import urlsplit

import scrounge.web.server  # noqa: F401
from scrounge import open_campaign
from scrounge.api.games import titles
from scrounge.cli.root import root
from trials.books import audit, open_books

KILLS_A_CAMPAIGN = 25
CLIENTS = 3
HOT = bytes.fromhex("d9d505f920a163d7")
"""SQLite starts a journal with this just before it touches the database, which must then be rolled back."""

Order = tuple[str, dict[str, str]]


class Trial:
    """One campaign, and what it has been told and has acknowledged."""

    def __init__(self, path: Path, title: str, random: Random) -> None:
        self.path, self.journal, self.random = path, Path(f"{path}-journal"), random
        self.stack, self.taker = open_books(path, title)
        self.notes, self.handed = audit(path)

    def order(self) -> Order:
        """A note of up to three pages, or a gift, which changes two records."""
        if self.random.random() < 0.5:
            return "give", {"item": self.stack, "to": self.taker, "count": "1"}
        return "note", {"text": f"{self.random.randbytes(8).hex()} {self.random.randbytes(4_900).hex()}"}

    def terminal(self) -> tuple[list[Order], list[Order]]:
        """The orders that were acknowledged, and those that were under way."""
        orders = [self.order() for _ in range(8)]
        lines = [
            [verb, *(f"--count={value}" if name == "count" else value for name, value in fields.items())]
            for verb, fields in orders
        ]
        with self._victim(lines) as (pid, output):
            done = [output.readline() for _ in range(self.random.randrange(3))]
            self._kill_in_a_write(pid)
            done += output.readlines()
        return orders[: len(done)], orders[len(done) : len(done) + 1]

    def server(self) -> tuple[list[Order], list[Order]]:
        def send(order: Order) -> tuple[Order, HTTPConnection]:
            client = HTTPConnection("127.0.0.1", link.port, timeout=60)
            headers = {"authorization": f"Bearer {link.path.rpartition('/')[2]}"}
            client.request("POST", f"/api/do/{order[0]}", json.dumps({"fields": order[1]}), headers)
            return order, client

        def hear(order: Order, client: HTTPConnection) -> None:
            with closing(client):
                try:
                    status = client.getresponse().status
                except (HTTPException, ConnectionError):
                    unanswered.append(order)
                else:
                    assert status == 200, status
                    done.append(order)

        done, unanswered = [], []
        with self._victim([["serve", "--port", "0"]]) as (pid, output):
            link = urlsplit(json.loads(output.readline())["gm"])
            hear(*send(self.order()))
            sent = [send(self.order()) for _ in range(CLIENTS)]
            self._kill_in_a_write(pid)
        for order, client in sent:
            hear(order, client)
        return done, unanswered

    def check(self, done: list[Order], under_way: list[Order]) -> str:
        """Says what the kill left behind."""
        left = self.journal.read_bytes()[: len(HOT)] if self.journal.exists() else None
        before = self.path.read_bytes()
        with open_campaign(self.path) as campaign:
            campaign.show()
            mended = self.path.read_bytes() != before
            campaign.do("wait", minutes=1)
        notes, handed = audit(self.path)
        (sure, gifts), (maybe, maybe_gifts) = _effects(done), _effects(under_way)
        assert self.notes | sure <= notes <= self.notes | sure | maybe
        assert 0 <= handed - self.handed - gifts <= maybe_gifts
        self.notes, self.handed = notes, handed
        return "missed" if left is None else "cold" if left != HOT else "torn" if mended else "hot"

    @contextmanager
    def _victim(self, lines: list[list[str]]) -> Iterator[tuple[int, TextIO]]:
        read, write = os.pipe()
        if not (pid := os.fork()):
            try:
                os.dup2(write, sys.stdout.fileno())
                for line in lines:
                    assert not root(["-c", str(self.path), *line, "--json"], standalone_mode=False)
            finally:
                os._exit(0)
        os.close(write)
        try:
            with os.fdopen(read) as output:
                yield pid, output
        finally:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)

    def _kill_in_a_write(self, pid: int) -> None:
        """As soon as there is a journal, or it is hot, or the database itself has been touched."""
        stamp, give_up = self.path.stat().st_mtime_ns, time.monotonic() + 0.5
        moment = self.random.choice(("begun", "hot", "touched"))
        while time.monotonic() < give_up:
            with suppress(FileNotFoundError), self.journal.open("rb", buffering=0) as journal:
                if moment == "begun" or (
                    journal.read(len(HOT)) == HOT and (moment == "hot" or self.path.stat().st_mtime_ns != stamp)
                ):
                    break
            time.sleep(0.00002)
        os.kill(pid, signal.SIGKILL)


def _effects(orders: list[Order]) -> tuple[set[str], int]:
    notes = {fields["text"].split()[0] for verb, fields in orders if verb == "note"}
    return notes, len(orders) - len(notes)


def main(kills: int = 500) -> None:
    random = Random(1)
    with TemporaryDirectory() as folder:
        os.environ["SCROUNGE_HOME"] = folder
        for victim in (Trial.terminal, Trial.server):
            left, acknowledged = Counter(), 0
            while left.total() - left["missed"] < kills // 2:
                if left.total() % KILLS_A_CAMPAIGN == 0:
                    path = Path(folder) / f"{victim.__name__}-{left.total()}.scrounge"
                    trial = Trial(path, random.choice(titles()).id, random)
                done, under_way = victim(trial)
                left[trial.check(done, under_way)] += 1
                acknowledged += len(done)
            print(
                f"The {victim.__name__}: {kills // 2} kills inside a transaction, and {left['missed']} outside. "
                f"{left['hot'] + left['torn']} left a hot journal, {left['torn']} of them with the file partly "
                f"rewritten. All {acknowledged:,} acknowledged actions are there, and none is half done.",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
