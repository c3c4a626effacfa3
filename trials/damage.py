"""Cuts and scribbles all over a campaign's file, then shows, reads the log, acts, gives real dice and undoes.

python3 run.py trial damage [HARMS]

Each command must give the answer that the sound file gives, or offer the backup and leave the file as it is.
"""

import shutil
import sqlite3
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from click.testing import CliRunner

from scrounge import Campaign, Damaged, Refusal, back_up, open_campaign
from scrounge.api.campaigns import with_advice
from scrounge.api.games import titles
from scrounge.campaign import pictures
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.waitlist import GM_SEAT
from scrounge.cli.root import root
from scrounge.games.wasteland.maps.backdrop import tiles
from scrounge.games.wasteland.maps.records import Board, Map
from scrounge.kit.seats import GM, SCREEN
from trials.books import open_books
from trials.midgame import MAP

PAGE = 4096

Command = list[str] | Callable[[Campaign], object]
"""Words for the terminal, or what only the live table does."""


class Result(NamedTuple):
    exit_code: int
    stdout: str = ""
    stderr: str = ""
    exception: BaseException | None = None


def waiting_dice(campaign: Campaign) -> object:
    return campaign.waitlist.all()


def giving_dice(campaign: Campaign) -> object:
    return RealDice(campaign, {}).answer(campaign.waitlist.all()[0].id, [5], GM_SEAT, GM).lines


def players_tiles(campaign: Campaign) -> object:
    map = campaign.world().find(Map, MAP)
    names = [f"{tile.name}-4" for tile in tiles(map, campaign.world().get(Board, map.board_id).seen)]
    parts = [pictures.part_shown_to(campaign.world(SCREEN), campaign.store, map.id, name) for name in names]
    return sha256(b"".join(parts)).hexdigest()


def prepare(path: Path, title: str) -> list[Command]:
    """Makes the campaign and its backup, and gives the commands to try on it."""
    stack, taker, map = open_books(path, title)
    with open_campaign(path) as campaign:
        for number in range(30):
            campaign.do("note", text=f"Note {number}", shared=number % 2 == 0)
        campaign.undo()
        back_up(campaign)
    give, show, undo = ["give", stack, taker, "--count", "1"], ["show", "--json"], ["undo"]
    reading = [show, waiting_dice, ["log"], ["show", stack], ["redo"]]
    on_the_map = [["use-map", map], ["fog", "reveal", "0", "0", "20", "9"], players_tiles, undo, players_tiles, undo]
    return [*reading, give, *on_the_map, ["ruin-turn", "--seed", "1"], *[undo] * 4, *[giving_dice] * 2, show, ["log"]]


def harmed(sound: bytes, roots: list[int], random: Random) -> tuple[str, bytes]:
    """A third of the harms fall on the first page of a table or an index, which is all that a short one has."""
    data, size = bytearray(sound), len(sound)
    aimed = random.random() < 1 / 3
    page = (random.choice(roots) - 1 if aimed else random.randrange(size // PAGE)) * PAGE
    place = random.choice(
        [it for it in (range(page, page + PAGE) if aimed else random.sample(range(size), 50)) if data[it]]
    )
    kind = random.choice(("cut", "bit", "bit", "page's header", "page's header", "scribble", "blank", "copied page"))
    match kind:
        case "cut":
            del data[random.choice((page, place)) :]
        case "bit":
            data[place] ^= 1 << random.randrange(8)
        case "page's header":
            place = page + random.randrange(24 if page else 120)
            data[place] = random.choice((data[place] + 1, data[place] - 1, random.randrange(256))) % 256
        case "scribble":
            length = min(random.choice((2, 8, 64, 1_000)), size - place)
            data[place : place + length] = random.randbytes(length)
        case "blank":
            place = place // 512 * 512
            data[place : place + 512] = bytes(512)
        case "copied page":
            place = place // PAGE * PAGE
            data[place : place + PAGE] = sound[page : page + PAGE]
    return f"{kind} at {place}", bytes(data)


def run(path: Path, command: Command) -> Result:
    if isinstance(command, list):
        result = CliRunner().invoke(root, ["-c", str(path), *command])
        return Result(result.exit_code, result.stdout, result.stderr, result.exception)
    try:
        with open_campaign(path) as campaign:
            return Result(0, repr(command(campaign)))
    except Refusal as refusal:
        return Result(2, stderr=with_advice(refusal, path) if isinstance(refusal, Damaged) else refusal.message)
    except Exception as error:
        return Result(1, exception=error)


def verdict(path: Path, commands: list[Command], answers: list[str]) -> str:
    for command, answer in zip(commands, answers, strict=True):
        before, name = path.read_bytes(), command[0] if isinstance(command, list) else command.__name__
        result = run(path, command)
        if result.exit_code == 0:
            if result.stdout != answer:
                return f"FAULT: a wrong answer to {name}"
        elif result.exit_code != 2:
            return f"FAULT: {name} raised {result.exception!r:.80}"
        elif "last good backup" not in result.stderr:
            return f"FAULT: {name} offered no backup: {result.stderr[:80].strip()}"
        elif path.read_bytes() != before:
            return f"FAULT: {name} was refused, but changed the file"
        elif run(path, ["restore"]).exit_code or [run(path, it).stdout for it in commands[:2]] != answers[:2]:
            return "FAULT: the backup was not restored"
        else:
            return "refused, and restored from the backup"
    return "every answer right"


def main(harms: int = 1_000) -> int:
    verdicts = Counter()
    for title in titles():
        with TemporaryDirectory() as folder:
            first = Path(folder) / "sound" / "a.scrounge"
            first.parent.mkdir()
            commands, sound = prepare(first, title.id), first.read_bytes()
            with closing(sqlite3.connect(first)) as db:
                roots = [page for (page,) in db.execute("SELECT rootpage FROM sqlite_master")]
            results = [run(first, command) for command in commands]
            assert not (failed := [result for result in results if result.exit_code]), failed
            answers = [result.stdout for result in results]
            for seed in range(harms // len(titles())):
                path = shutil.copytree(first.parent, Path(folder) / "harmed") / first.name
                harm, data = harmed(sound, roots, Random(seed))
                path.write_bytes(data)
                verdicts[found := verdict(path, commands, answers)] += 1
                if found.startswith("FAULT"):
                    print(f"{title.id}, seed {seed}, {harm}: {found}", flush=True)
                shutil.rmtree(path.parent)
    for found, count in verdicts.most_common():
        print(f"{count:>6,} {found}")
    return any(found.startswith("FAULT") for found in verdicts)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
