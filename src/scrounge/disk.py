"""Files, on every system: writing one whole, waiting out a passing lock, and saying why one cannot be had."""

import errno
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep
from typing import TypeVar

T = TypeVar("T")

WINDOWS = sys.platform == "win32"
MAC = sys.platform == "darwin"
HOLDER = "another program, such as OneDrive or a virus scanner,"
UNFINISHED = ".part"

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)
_SHARING_VIOLATIONS = (32, 33)
_LONGEST_ON_WINDOWS = 259
_NO_NAME_ON_WINDOWS = re.compile(
    r'.*[<>:"|?*\x00-\x1f].*|.*[. ]|(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\..*)?', re.IGNORECASE | re.DOTALL
)


def patiently(attempt: Callable[[], T]) -> T:
    """Windows denies a file that another program has open, and a scanner opens each new one for a moment."""
    for pause in _PAUSES if WINDOWS else ():
        with suppress(PermissionError):
            return attempt()
        sleep(pause)
    return attempt()


def why(error: OSError) -> str:
    """The cause, to follow a colon. Windows' own words for these would mislead."""
    paths = [os.fsdecode(it) for it in (error.filename, error.filename2) if isinstance(it, str | bytes | Path)]
    if WINDOWS and isinstance(error, PermissionError):
        if getattr(error, "winerror", None) in _SHARING_VIOLATIONS:
            return f"{HOLDER} has it open"
        if paths and Path(paths[-1]).is_file() and os.access(paths[-1], os.W_OK):
            return "another program has it open, or Windows protects it"
    if WINDOWS and isinstance(error, FileNotFoundError) and any(map(_too_long, paths)):
        return "the path is longer than Windows allows, so use a folder nearer the top of the drive"
    return (error.strerror or str(error)).rstrip(".")


def check_name(path: Path) -> None:
    """Windows would take some names for a device, for another name, or for a hidden part of another file."""
    if WINDOWS and _NO_NAME_ON_WINDOWS.fullmatch(path.name):
        rules = 'Windows allows none of < > : " | ? * in a name, no dot at its end, and no name like CON or AUX'
        raise OSError(errno.EINVAL, rules, str(path))


@contextmanager
def unfinished(target: Path) -> Iterator[Path]:
    """A file to fill, which is removed unless it is passed to `finish`. Its name is short, to fit where any does."""
    part = target.with_name(f"{os.urandom(6).hex()}{UNFINISHED}")
    try:
        yield part
    finally:
        with suppress(OSError):
            patiently(part.unlink)


def finish(part: Path, target: Path) -> None:
    with patiently(lambda: part.open("r+b")) as file:
        flush(file.fileno())
    patiently(lambda: part.replace(target))
    flush_folder(target.parent)


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Whole or not at all. `private` is for this user's eyes only."""
    with unfinished(path) as part:
        part.touch(mode=0o600 if private else 0o666, exist_ok=False)
        patiently(lambda: part.write_bytes(data))
        finish(part, path)


def flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # A Mac's fsync leaves the data in the drive's own cache. Network drives lack the remedy.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def flush_folder(folder: Path) -> None:
    """So that a new name outlasts a power cut. Windows and some drives have no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def takes_files(folder: Path) -> bool:
    """Found by trying, since `os.access` says yes of every folder on Windows."""
    with suppress(OSError), unfinished(folder / "trial") as part:
        part.touch()
        return True
    return False


def files_in(folder: Path, pattern: str) -> list[Path]:
    """Sorted, and without the hidden twin that a Mac leaves beside each file on a USB stick."""
    return sorted(it for it in folder.glob(pattern) if not it.name.startswith("._"))


def true_path(path: Path) -> Path:
    """One spelling for each file. A Mac finds it in any case and either form of an accent, and `resolve` keeps both."""
    path = path.resolve()
    return _as_listed(path) if MAC else path


def _as_listed(path: Path) -> Path:
    if path.parent == path:
        return path
    folder = _as_listed(path.parent)
    with suppress(OSError):
        if path.exists() and path.name not in (names := [it.name for it in folder.iterdir()]):
            return folder / next((name for name in names if _folded(name) == _folded(path.name)), path.name)
    return folder / path.name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()


def _too_long(path: str) -> bool:
    return len(str(Path(path).absolute())) > _LONGEST_ON_WINDOWS
