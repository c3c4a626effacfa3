"""Sets up Scrounge in a .venv beside this file, and runs it. For `python3`, type `py` on Windows, or `uv run` anywhere.

python3 run.py            the live table
python3 run.py roll 3d6   any command of `scrounge`
python3 run.py test       the tests, with a browser for them
python3 run.py lint       ruff, mypy and the rule on imports
python3 run.py bench      the benchmarks
python3 run.py trial NAME one of the trials
"""

# /// script
# requires-python = ">=3.11"
# ///

import sys

# Python 3.6 must get this far, so the whole file keeps to its syntax.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Scrounge needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Install a newer one from python.org, and run this again in a new window."
    )

import hashlib
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import tomllib
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")

# By the first pattern that a failure's own words match.
ADVICE = {
    "No module named '?ensurepip": "This Python cannot install packages. On Debian and Ubuntu, "
    "run `sudo apt install python3-venv`, and then this again.",
    "Errno 28|Errno 122|WinError 112": "The disk is full. Free 1 GB, and run this again.",
    "Long Path|WinError 206": "The path of this folder is too long. Move it to C:\\Scrounge, and run this again.",
    r"Errno (1|13|30)\]|WinError (5|32)\]|readonly database|unable to open database": "Its files cannot be written. "
    "Close any other Scrounge, or move this folder into your home folder, and run this again.",
    "PATH separator": f"The path of this folder has a '{os.pathsep}' in it. Rename it, and run this again.",
    "(?i)connection|timed out|SSLError|HTTP error|found for hatchling": "The packages could not be downloaded. "
    "Connect to the internet, and run this again.",
    "No matching distribution|ResolutionImpossible": "A package is not made for this Python. Run this again with "
    "the release before it, from python.org. On Windows take the 64-bit installer, even for an ARM computer.",
}


class Failure(Exception):
    """Of a step in setting up, in that step's own words."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def advice(error: Exception) -> str:
    """Only a failure that we do not know is shown as it came."""
    known = (text for pattern, text in ADVICE.items() if re.search(pattern, str(error)))
    return next(known, f"{error}\nRun this again. If that fails too, delete the folder {VENV} first.")


def step(*args: str, shown: bool = False) -> None:
    """Progress is shown on stderr, since a script may be reading the command's answer."""
    progress = sys.stderr if shown and sys.stderr.isatty() else subprocess.DEVNULL
    done = subprocess.run([PYTHON, "-P", "-m", *args], cwd=ROOT, stdout=progress, stderr=subprocess.PIPE)
    if done.returncode:
        raise Failure(done.stderr.decode(errors="replace").strip())


def working(module: str = "msgspec") -> str:
    """The kind of Python in the .venv, if it starts, has Scrounge, and can load a compiled package. Or else nothing."""
    code = f"import importlib.metadata as m, sys, {module}; m.version('scrounge'); print(sys.implementation.cache_tag)"
    with suppress(OSError):
        return subprocess.run([PYTHON, "-P", "-c", code], capture_output=True).stdout.decode().strip()
    return ""


def needs(python: str) -> str:
    """While this stays the same nothing is installed, so that game night needs no internet."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))["project"]
    return hashlib.sha256(repr((python, project)).encode()).hexdigest()


def ready(extra: str) -> bool:
    stamp = VENV / f"installed-{extra}"
    return stamp.exists() and stamp.read_bytes() == needs(working()).encode()


@contextmanager
def alone() -> Iterator[None]:
    """SQLite's lock is the same on every system, and ends with its process."""
    VENV.mkdir(exist_ok=True)
    with closing(sqlite3.connect(VENV / "lock", timeout=0.5)) as lock:
        told = False
        while not lock.in_transaction:
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                if not told:
                    say("Another window is setting Scrounge up. Waiting for it.")
                told = True
        yield


def sites() -> list[Path]:
    return [*VENV.glob("Lib/site-packages"), *VENV.glob("lib/*/site-packages")]


def point_at_source() -> None:
    """By a relative path. The whole one is wrong after a move, and an accent in it can stop Python on Windows."""
    for site in sites():
        for pointer in site.glob("*scrounge.pth"):
            pointer.write_text(os.path.relpath(ROOT / "src", site), encoding="ascii")


def mend() -> None:
    """Gives the .venv this Python if its own will not do. Its packages stay, and nothing is downloaded."""
    point_at_source()
    if not working() and Path(sys.prefix).resolve() != VENV.resolve():
        for old in PYTHON.parent.glob("python*"):
            old.unlink()
        # A copy of uv's or mise's Python cannot find its library on macOS.
        venv.create(VENV, symlinks=not WINDOWS)


def install(extra: str, *options: str) -> None:
    # A package that pip did not finish has no INSTALLER file, and would pass for whole.
    for site in sites():
        for record in site.glob("*.dist-info/"):
            if not (record / "INSTALLER").exists():
                shutil.rmtree(record)
    step("ensurepip", "--upgrade")
    # A GM has no compiler. One of the test tools has no wheel.
    wheels = "--only-binary=:all:" if extra == "earth" else "--prefer-binary"
    step("pip", "install", "--disable-pip-version-check", wheels, *options, "--editable", f".[{extra}]", shown=True)
    point_at_source()


def set_up(extra: str) -> None:
    mend()
    if ready(extra):
        return
    if working():
        say("Bringing Scrounge's packages up to date.")
        install(extra, "--retries=1", "--timeout=10")
    else:
        say("Setting up, once. This downloads about 130 MB, fills 500 MB, and can take some minutes.")
        install(extra)
    if not working():
        # They were made for another Python. They go only now that we know new ones can be had.
        for stamp in VENV.glob("installed-*"):
            stamp.unlink()
        for site in sites():
            shutil.rmtree(site)
        install(extra)
    python = working()
    if not python:
        raise Failure("Its packages were installed, but Python cannot load them.")
    step("compileall", "-q", "src")
    (VENV / f"installed-{extra}").write_bytes(needs(python).encode())


def provide(extra: str) -> None:
    try:
        if not ready(extra):
            with alone():
                set_up(extra)
    except (Failure, OSError, ValueError, sqlite3.Error) as error:
        if extra != "earth" or not working("scrounge.web.server"):
            sys.exit(f"Scrounge could not be set up. {advice(error)}")
        say("The packages could not be brought up to date, so Scrounge starts with those that it has.")


def run(*command: str | Path) -> None:
    status = subprocess.call(command, cwd=ROOT)
    if status:
        sys.exit(status)


def hand_over(*command: str | Path) -> None:
    """Ctrl+C is for the table, which needs a moment to close its campaign."""
    if not WINDOWS:
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def provide_browser() -> None:
    """The system's Chromium, from Debian's packages where that is possible, or else Playwright's own."""
    if os.environ.get("SCROUNGE_CHROMIUM") or any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        return
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        run("apt-get", "update", "--quiet")
        run("apt-get", "install", "--yes", "--quiet", "chromium")
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def main(command: str = "serve", *args: str) -> None:
    # In a folder that iCloud keeps, the .venv's pointer to the source becomes a hidden file, which Python skips.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (str(ROOT / "src"), os.environ.get("PYTHONPATH"))))
    if command == "test":
        provide("test")
        provide_browser()
        run(PYTHON, "-m", "pytest", "--quiet", "--numprocesses=auto", *args)
    elif command == "lint":
        provide("lint")
        run(PYTHON, "-m", "ruff", "check", ".")
        run(PYTHON, "-m", "ruff", "format", "--check", ".")
        run(PYTHON, "-m", "mypy")
        # Its own command names the folder where it was installed, which may have moved.
        run(PYTHON, "-c", "from importlinter.cli import lint_imports_command as lint; lint()")
    elif command == "bench":
        provide("bench")
        run(PYTHON, "-m", "benchmarks", *args)
    elif command == "trial" and args:
        provide("trials")
        run(PYTHON, "-m", f"trials.{args[0]}", *args[1:])
    else:
        provide("earth")
        hand_over(PYTHON, "-P", "-m", "scrounge", command, *args)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
