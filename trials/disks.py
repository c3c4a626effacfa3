"""A really full disk and a really read-only folder. It mounts a small tmpfs, so it needs root on Linux.

python3 run.py trial disks [STEP]

The room that is left grows by STEP pages at a time.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile, TemporaryDirectory

from scrounge import Refusal, Upload, open_campaign, restore
from scrounge.campaign import sharing
from scrounge.campaign.backups import back_up_routinely
from trials.books import audit, open_books
from trials.damage import PAGE, Command, giving_dice, run
from trials.midgame import MAP, noise

NOBODY = 65_534
NOTE = Random(1).randbytes(4_900).hex()


@contextmanager
def small_disk() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)


def fill(disk: Path, free: int) -> None:
    filler = disk / "filler"
    with suppress(OSError):
        filler.write_bytes(bytes(shutil.disk_usage(disk).total))
    os.truncate(filler, filler.stat().st_size - free)


def files(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refused_cleanly(path: Path, words: Command, causes: tuple[str, ...]) -> bool:
    """False if it worked. A refusal must name the cause, and leave the campaign and its backups as they were."""
    before = files(path.parent)
    result = run(path, words)
    if result.exit_code:
        assert result.exit_code == 2, (str(words)[:40], result.exception)
        assert any(cause in result.stderr for cause in causes), (str(words)[:40], result.stderr)
        after = files(path.parent)
        changed = {file.name for file in before | after if before.get(file) != after.get(file)}
        # A restore first backs up what it replaces.
        assert all(name.endswith("before-restore.backup") for name in changed), (str(words)[:40], changed)
    return bool(result.exit_code)


def writers(path: Path, picture: Path) -> list[Command]:
    other = str(path.with_name("other"))
    makers = [["export", "-o", other], ["new", other, "--game", "phoenix", "--demo"]]
    in_play = [["note", "Look", f"--picture={picture}"], ["fog", "reveal", f"--map={MAP}"], ["ruin-turn"], giving_dice]
    return [["note", NOTE], *in_play, ["undo"], ["backup"], ["restore"], *makers]


def full_disk(sound: Path, picture: Path, step: int) -> None:
    """Each command, with every amount of room from none to enough."""
    refusals = 0
    with small_disk() as disk:
        path = disk / "home" / sound.name
        for words in writers(path, picture):
            for free in range(0, 4_000_000, step * PAGE):
                (disk / "filler").unlink(missing_ok=True)
                shutil.rmtree(path.parent, ignore_errors=True)
                shutil.copytree(sound.parent, path.parent)
                fill(disk, free)
                if not refused_cleanly(path, words, ("disk is full", "No space left")):
                    audit(path)
                    break
                refusals += 1
            else:
                raise AssertionError(f"{str(words)[:40]} never worked")
        with open_campaign(path) as campaign:
            fill(disk, 0)
            before = campaign.show()
            assert refused_cleanly(path, ["note", NOTE], ("disk is full",))
            (disk / "filler").unlink()
            assert campaign.show() == before
            campaign.do("note", text="Room again")
        assert audit(path).marks >= {"Room"}
    print(f"A full disk: {refusals} refusals, each naming the cause and changing nothing.")


def read_only_folder(sound: Path, picture: Path) -> None:
    """The file is the user's to write, but its folder is not."""
    with TemporaryDirectory() as folder:
        path = shutil.copytree(sound.parent, Path(folder), dirs_exist_ok=True) / sound.name
        for each in (path.parent, *path.parent.rglob("*")):
            os.chown(each, NOBODY, NOBODY)
            each.chmod(0o555 if each.is_dir() else 0o644)
        os.seteuid(NOBODY)
        try:
            assert run(path, ["show", "--json"]).exit_code == run(path, ["log"]).exit_code == 0
            for words in writers(path, picture):
                assert refused_cleanly(path, words, ("read-only", "Permission denied")), str(words)[:40]
        finally:
            os.seteuid(0)
    count = len(writers(path, picture))
    print(f"A read-only folder: it can be read, and all {count} writers name the cause and change nothing.")


def crowded_backups(sound: Path, step: int) -> None:
    """An older backup is slimmed down with every amount of room. If that fails, it is as it was."""
    left_whole = 0
    with small_disk() as disk:
        with open_campaign(shutil.copy(sound, disk)) as campaign:
            campaign.do("note", text="Large", picture=Upload("a.png", noise((1200, 1200), Random(1))))
            older = back_up_routinely(campaign.path, "during-play")
        whole = older.read_bytes()
        for free in range(0, 4_000_000, 4 * step * PAGE):
            fill(disk, free)
            with suppress(OSError, Refusal):
                sharing.slim_down(older)
            if older.read_bytes() != whole:
                break
            left_whole += 1
            shutil.rmtree(older.with_name(sharing.FOLDER), ignore_errors=True)
        (disk / "filler").unlink()
        assert sharing.is_slim(older)
        restore(disk / "again", older)
        assert audit(disk / "again") == audit(campaign.path)
    print(
        f"A backup with no room to be slimmed down: left whole {left_whole} times, and then restored from its pieces."
    )


def main(step: int = 1) -> None:
    with TemporaryDirectory() as folder, NamedTemporaryFile(suffix=".png") as file:
        sound, picture = Path(folder) / "a.scrounge", Path(file.name)
        picture.write_bytes(noise((256, 256), Random(1)))
        picture.chmod(0o644)
        open_books(sound, "phoenix")
        run(sound, ["backup"])
        run(sound, ["note", "After the backup"])
        full_disk(sound, picture, step)
        read_only_folder(sound, picture)
        crowded_backups(sound, step)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
