"""Cuts and scribbles all over a campaign's file, then shows, reads the log, acts and undoes.

python -m trials.damage [HARMS]

Each command must give the answer that the sound file gives, or offer the backup and leave the file as it is.
"""

import json
import shutil
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from scrounge import back_up, open_campaign
from scrounge.api.games import titles
from scrounge.cli.root import root
from trials.books import open_books

PAGE = 4096


def prepare(path: Path, title: str) -> list[list[str]]:
    """Makes the campaign and its backup, and gives the commands to try on it."""
    stack, taker = open_books(path, title)
    with open_campaign(path) as campaign:
        for number in range(30):
            campaign.do("note", text=f"Note {number}", shared=number % 2 == 0)
        campaign.undo()
        back_up(campaign)
    give, show = ["give", stack, taker, "--count", "1"], ["show", "--json"]
    return [show, ["log"], ["show", stack], ["redo"], give, ["undo"], ["undo"], ["undo"], show, ["log"]]


def harmed(sound: bytes, random: Random) -> tuple[str, bytes]:
    data, size = bytearray(sound), len(sound)
    page = random.randrange(size // PAGE) * PAGE
    place = random.choice([place for place in random.sample(range(size), 50) if data[place]])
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


def run(path: Path, words: list[str]):
    return CliRunner().invoke(root, ["-c", str(path), *words])


def verdict(path: Path, commands: list[list[str]], answers: list[str]) -> str:
    for words, answer in zip(commands, answers, strict=True):
        before = path.read_bytes()
        result = run(path, words)
        if result.exit_code == 0:
            if result.stdout != answer:
                return f"FAULT: a wrong answer to {words[0]}"
        elif result.exit_code != 2:
            return f"FAULT: {words[0]} raised {result.exception!r:.80}"
        elif "last good backup" not in result.stderr:
            return f"FAULT: {words[0]} offered no backup: {result.stderr[:80].strip()}"
        elif path.read_bytes() != before:
            return f"FAULT: {words[0]} was refused, but changed the file"
        elif run(path, ["restore"]).exit_code or json.loads(run(path, commands[0]).stdout) != json.loads(answers[0]):
            return "FAULT: the backup was not restored"
        else:
            return "refused, and restored from the backup"
    return "every answer right"


def main(harms: int = 2_000) -> int:
    verdicts = Counter()
    for title in titles():
        with TemporaryDirectory() as folder:
            first = Path(folder) / "sound" / "a.scrounge"
            first.parent.mkdir()
            commands, sound = prepare(first, title.id), first.read_bytes()
            answers = [run(first, words).stdout for words in commands]
            for seed in range(harms // len(titles())):
                path = shutil.copytree(first.parent, Path(folder) / "harmed") / first.name
                harm, data = harmed(sound, Random(seed))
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
