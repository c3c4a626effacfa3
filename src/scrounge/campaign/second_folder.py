"""A second place for a campaign's backups, such as a USB stick.

It is remembered in the GM's own folder, so that it outlives the campaign's file and no file from others can set it.
"""

import shutil
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import msgspec

from scrounge import disk
from scrounge.campaign import sharing, shelf
from scrounge.campaign.home import home_folder, write_setting
from scrounge.campaign.store import Store
from scrounge.errors import Damaged, Refusal

ENDING = ".backups"
_MIRRORS = "*-*.json"


def named() -> dict[str, str]:
    """The folder that holds each campaign's copies, by the campaign's path."""
    try:
        return msgspec.json.decode(disk.patiently(_file().read_bytes), type=dict[str, str])
    except (OSError, msgspec.DecodeError):
        return {}


def of(path: Path) -> Path | None:
    folder = named().get(str(disk.true_path(path)))
    return Path(folder) if folder else None


def remember(path: Path, folder: Path | None) -> None:
    folders = named() | {str(disk.true_path(path)): str(folder or "")}
    write_setting(_file(), msgspec.json.encode({key: value for key, value in folders.items() if value}))


def choose(path: Path, place: Path) -> None:
    """Give the campaign a folder of its own inside `place`. Only here is it made, so its absence means 'unplugged'."""
    path = disk.true_path(path)
    try:
        place = disk.true_path(place.expanduser())
        if not place.is_dir():
            raise Refusal(f"There is no folder at {place}. Plug the drive in, or make the folder.", field="folder")
        if place == path.parent:
            raise Refusal("The backups are in that folder already. Name one on another drive.", field="folder")
        taken = {folder for campaign, folder in named().items() if campaign != str(path)}
        folders = (place / f"{path.name}{f'-{number}' * (number > 1)}{ENDING}" for number in count(1))
        folder = next(it for it in folders if str(it) not in taken and not _holds_another(it, path))
        folder.mkdir(exist_ok=True)
    except (OSError, ValueError, RuntimeError) as error:
        cause = disk.why(error) if isinstance(error, OSError) else "that is no path"
        raise Refusal(f"That folder cannot be used: {cause}.", field="folder") from None
    remember(path, folder)


def catch_up(path: Path, own: Path, now: datetime) -> str:
    """Copy what it lacks from the campaign's own folder. Gives what the GM should know, if that fails."""
    if (folder := of(path)) is None:
        return ""
    try:
        if not folder.is_dir():
            return f"The second folder for backups, {folder.parent}, is not there. Plug it in, and it will catch up."
        there = {it.name: it for it in shelf.backups_in(folder)}
        lacking = [it for it in shelf.backups_in(own) if it.name not in there]
        spare = shelf.surplus([*there.values(), *lacking], now)
        shelf.thin(folder, now)
        copied = [backup for backup in lacking if backup not in spare and _brought(backup, folder)]
        for mirror in disk.files_in(own, _MIRRORS):
            if not (folder / mirror.name).exists() or mirror.read_bytes() != (folder / mirror.name).read_bytes():
                _copy(mirror, folder)
        if copied:
            shelf.tidy(folder, now)
    except OSError as error:
        return f"Backups cannot be copied to the second folder, {folder.parent}: {disk.why(error)}."
    except Refusal as refusal:
        return f"Backups cannot be copied to the second folder, {folder.parent}. {refusal.message}"
    return ""


def fetch_mirrors(folder: Path, own: Path) -> None:
    """Bring back the seats and drafts that were lost with the campaign's own folder."""
    own.mkdir(parents=True, exist_ok=True)
    for mirror in disk.files_in(folder, _MIRRORS):
        if not (own / mirror.name).exists():
            _copy(mirror, own)


def _brought(backup: Path, folder: Path) -> bool:
    """One that has just been thinned out, or has lost a piece, does not hold up the rest."""
    if backup.is_file():
        with suppress(Damaged):
            sharing.copy(backup, folder)
            return True
    return False


def _copy(file: Path, folder: Path) -> None:
    with disk.unfinished(folder / file.name) as part:
        disk.patiently(lambda: shutil.copyfile(file, part))
        disk.finish(part, folder / file.name)


def _holds_another(folder: Path, path: Path) -> bool:
    """A stick may have served another campaign of the same name."""
    salts = set()
    for file in (path, *shelf.backups_in(folder)[:1]):
        with suppress(Refusal), closing(Store(file)) as store:
            salts.add(store.salt())
    return len(salts) > 1


def _file() -> Path:
    return home_folder() / "second-folders.json"
