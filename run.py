"""Sets up Scrounge in a .venv beside this file, with nothing but Python 3.11 or later, and runs it.

python run.py            the live table
python run.py roll 3d6   any command of `scrounge`
python run.py test       the tests, with a browser for them
python run.py lint       ruff, mypy and the rule on imports
python run.py bench      the benchmarks
python run.py trial NAME one of the trials
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / "python"


def run(*command: object, cwd: Path | None = ROOT) -> None:
    if status := subprocess.call([str(word) for word in command], cwd=cwd):
        sys.exit(status)


def install(extra: str) -> None:
    """Skipped while pyproject.toml stays the same, so that game night needs no internet."""
    stamp = VENV / f"installed-{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print("Setting up; this takes a minute, once.", file=sys.stderr)
    if not (VENV / "pyvenv.cfg").exists():
        venv.create(VENV, with_pip=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]")
    run(PYTHON, "-m", "compileall", "-q", "src")
    stamp.write_text(wanted, encoding="utf-8")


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
    if command == "test":
        install("test")
        provide_browser()
        run(PYTHON, "-m", "pytest", "--quiet", "--numprocesses=auto", *args)
    elif command == "lint":
        install("lint")
        run(SCRIPTS / "ruff", "check", ".")
        run(SCRIPTS / "ruff", "format", "--check", ".")
        run(SCRIPTS / "mypy")
        run(SCRIPTS / "lint-imports")
    elif command == "bench":
        install("bench")
        run(PYTHON, "-m", "benchmarks", *args)
    elif command == "trial" and args:
        install("trials")
        run(PYTHON, "-m", f"trials.{args[0]}", *args[1:])
    else:
        install("earth")
        run(PYTHON, "-m", "scrounge", command, *args, cwd=None)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Scrounge needs Python 3.11 or later.")
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
