"""Kills the command line and the server while they write. Every acknowledged action must be there, and none half done.

python3 run.py trial kills [KILLS]

A kill counts only if it leaves a journal, which shows that it fell inside a transaction. Each victim is the real
`scrounge` command, forked from this process so that it need not import everything again. The party is in a ruin, real
dice wait, and orders store pictures and lift fog. A fifth as many more kills fall in the making of a backup.
"""

import json
import os
import signal
import sys
import time
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import Random
from select import select
from tempfile import TemporaryDirectory
from typing import Any, TextIO
from urllib.parse import urlsplit

import scrounge.web.server  # noqa: F401
from scrounge import Upload, open_campaign
from scrounge.api.campaigns import set_second_folder
from scrounge.api.games import titles
from scrounge.campaign import backups, second_folder, sharing, shelf
from scrounge.cli.root import root
from scrounge.games.wasteland.nights.records import tonight
from trials.books import Audit, audit, open_books
from trials.midgame import SQUARES, leave_dice_waiting, noise

KILLS_A_CAMPAIGN = 25
BACKUPS_A_CAMPAIGN = 10
CLIENTS = 3
HOT = bytes.fromhex("d9d505f920a163d7")
"""SQLite starts a journal with this just before it touches the database, which must then be rolled back."""

_OPTIONS = ("count", "picture", "map")

Order = tuple[str, dict[str, Any]]


class Trial:
    """One campaign, and what it has been told and has acknowledged."""

    def __init__(self, path: Path, title: str, random: Random) -> None:
        self.path, self.journal, self.random = path, Path(f"{path}-journal"), random
        self.books = open_books(path, title)
        self.audit = audit(path)
        self.unseen = [(x, y) for x in range(SQUARES[0]) for y in range(1, SQUARES[1])]
        random.shuffle(self.unseen)

    def order(self) -> Order:
        """A note of three pages or with a picture, a gift, which changes two records, a square's fog, or a turn."""
        word = self.random.randbytes(8).hex()
        match self.random.choice(("note", "picture", "give", "fog", "turn")):
            case "note":
                return "note", {"text": f"{word} {self.random.randbytes(4_900).hex()}"}
            case "picture":
                (file := self.path.with_name(f"{word}.png")).write_bytes(noise((128, 128), self.random))
                return "note", {"text": word, "picture": file}
            case "give":
                return "give", {"item": self.books.stack, "to": self.books.taker, "count": 1}
            case "fog":
                x, y = self.unseen.pop()
                return "fog", {"how": "reveal", "x1": x, "y1": y, "x2": x + 1, "y2": y + 1, "map": self.books.map}
        return "ruin-turn", {}

    def terminal(self) -> tuple[list[Order], list[Order]]:
        """The orders that were acknowledged, and those that were under way."""
        orders = [self.order() for _ in range(8)]
        lines = [
            [verb, *(f"--{name}={it}" if name in _OPTIONS else str(it) for name, it in fields.items())]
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
            verb, fields = order
            route, body = (f"dice/{waiting.id}", fields) if verb == "dice" else (f"do/{verb}", {"fields": fields})
            client.request("POST", f"/api/{route}", json.dumps(body, default=_as_sent), headers)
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

        done, unanswered, orders = [], [], [self.order() for _ in range(CLIENTS)]
        orders.insert(self.random.randrange(CLIENTS), ("dice", {"dice": [self.random.randint(1, 10)]}))
        with open_campaign(self.path) as campaign:
            (waiting,) = campaign.waitlist.all()
        with self._victim([["serve", "--port", "0"]]) as (pid, output):
            link = urlsplit(json.loads(output.readline())["gm"])
            hear(*send(orders[0]))
            sent = [send(order) for order in orders[1:]]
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
            found = audit(self.path)
            board = campaign.world().record(self.books.map.replace("map", "board"))
            campaign.do("fog", how="reveal", map=self.books.map)
            campaign.undo()
            assert campaign.world().record(board.id) == board
            campaign.undo()
            assert audit(self.path).marks <= found.marks
            campaign.redo()
            assert audit(self.path) == found
            if not campaign.waitlist.all():
                leave_dice_waiting(campaign, self.random.randint(1, 20))
        was, sure, maybe = self.audit, _effects(done), _effects(under_way)
        assert was.marks | sure.marks <= found.marks <= was.marks | sure.marks | maybe.marks
        assert 0 <= found.handed - was.handed - sure.handed <= maybe.handed
        assert 0 <= found.turns - was.turns - sure.turns <= maybe.turns
        assert found.faces in (was.faces + sure.faces, was.faces + sure.faces + maybe.faces)
        self.audit = audit(self.path)
        return "missed" if left is None else "cold" if left != HOT else "torn" if mended else "hot"

    def backing_up(self) -> bool:
        """A night ends, and its backup is killed. Says whether the kill fell in that. No backup may be the worse."""
        if not second_folder.of(self.path):
            with open_campaign(self.path) as campaign:
                campaign.do("note", text="Large", picture=Upload("a.png", noise((1200, 1200), self.random)))
            (stick := self.path.with_suffix(".stick")).mkdir()
            set_second_folder(self.path, stick)
        with open_campaign(self.path) as campaign:
            if tonight(campaign.world()) is None:
                campaign.do("start-night")
        folders = backups.folder_of(self.path), second_folder.of(self.path)
        before, watched = _held_in(folders), self.random.choice(folders) / self.random.choice(("", sharing.FOLDER))
        old = set(watched.glob("*.part"))
        with self._victim([["end-night"]]) as (_, output):
            while not (ended := select([output], [], [], 0.0005)[0]) and set(watched.glob("*.part")) <= old:
                pass
            ended = ended or select([output], [], [], self.random.choice((0, 0.002, 0.02, 0.1)))[0]
        after = _held_in(folders)
        assert before.items() <= after.items()
        assert audit(self.path).faces == self.audit.faces
        return not ended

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
        stamp, give_up = self.path.stat().st_mtime_ns, time.monotonic() + 2
        moment = self.random.choice(("begun", "hot", "touched"))
        while time.monotonic() < give_up:
            with suppress(FileNotFoundError), self.journal.open("rb", buffering=0) as journal:
                if moment == "begun" or (
                    journal.read(len(HOT)) == HOT and (moment == "hot" or self.path.stat().st_mtime_ns != stamp)
                ):
                    break
            time.sleep(0.00002)
        os.kill(pid, signal.SIGKILL)


def _as_sent(file: Path) -> dict[str, str]:
    return {"name": file.name, "data": b64encode(file.read_bytes()).decode()}


def _effects(orders: list[Order]) -> Audit:
    def given(wanted: str) -> list[dict[str, Any]]:
        return [fields for verb, fields in orders if verb == wanted]

    marks = {it["text"].split()[0] for it in given("note")} | {f"{it['x1']},{it['y1']}" for it in given("fog")}
    return Audit(marks, len(given("give")), len(given("ruin-turn")), [it["dice"][0] for it in given("dice")])


def _held_in(folders: tuple[Path, Path]) -> dict[Path, int]:
    """The length of the log in each backup, all of which must be sound."""
    held = {}
    for backup in (it for folder in folders for it in shelf.backups_in(folder)):
        with closing(sharing.opened(backup)) as store:
            store.verify()
            held[backup] = store.value("SELECT count(*) FROM log")
    return held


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
        fell = Counter()
        while fell[True] < kills // 5:
            if fell.total() % BACKUPS_A_CAMPAIGN == 0:
                trial = Trial(Path(folder) / f"backups-{fell.total()}.scrounge", random.choice(titles()).id, random)
            fell[trial.backing_up()] += 1
        print(f"Backups: {fell[True]} kills in the making of one, and {fell[False]} after. All of them stay sound.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
