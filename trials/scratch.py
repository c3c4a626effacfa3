"""Copies of the checkout and environments of their own, for the trials of installing."""

import os
import shutil
import signal
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
OLDEST_PYTHON = PYPROJECT["project"]["requires-python"].removeprefix(">=")

# Between them, these use every dependency and every test tool.
SAMPLE = (
    "tests/campaign/test_shapes.py",
    "tests/cli/test_terminal.py",
    "tests/dice/test_exact.py",
    "tests/formats",
    "tests/games/phoenix/creation/test_designer.py",
    "tests/games/wasteland/atlas/test_picture.py",
    "tests/games/wasteland/land/test_earth.py",
    "tests/games/wasteland/maps/test_geometry.py",
    "tests/games/wasteland/maps/test_importing.py",
    "tests/printing",
    "tests/tables/test_importing.py",
    "tests/web/browser/test_pad.py",
    "tests/web/test_campaigns.py",
    "tests/web/test_limits.py",
    "tests/web/test_live.py",
    "tests/web/test_seats.py",
    "tests/web/test_serve_command.py",
)


def environment(**more: object) -> dict[str, str]:
    """Nothing in it leads back to this checkout."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}
    return kept | {name: str(value) for name, value in more.items()}


def output(*command: object, cwd: Path | None = None, **variables: object) -> str:
    """A command that fails ends the trial."""
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, env=environment(**variables), capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def uv(*args: object, cwd: Path | None = None) -> str:
    return output(sys.executable, "-m", "uv", "--quiet", *args, cwd=cwd)


def new_python(folder: Path, base: object) -> Path:
    uv("venv", "--no-project", "--python", base, folder)
    return folder / "bin/python"


def copy_checkout(folder: Path) -> Path:
    made = shutil.ignore_patterns(".git", ".venv", ".*_cache", ".hypothesis", "__pycache__", "dist")
    return shutil.copytree(ROOT, folder, ignore=made)


@contextmanager
def started(*command: object, cwd: Path, **variables: object) -> Iterator[subprocess.Popen[str]]:
    """In a process group of its own, as in a terminal's window. Leaving kills what is left of it."""
    words, pipes = [str(word) for word in command], {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    options = {"cwd": cwd, "env": environment(**variables), "encoding": "utf-8", "start_new_session": True}
    with subprocess.Popen(words, stdin=subprocess.DEVNULL, preexec_fn=_heed_ctrl_c, **pipes, **options) as child:
        try:
            yield child
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)


def _heed_ctrl_c() -> None:
    """A shell's background job ignores it, and so would the job's children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def check(holds: object, what: str, seen: object = "") -> None:
    if not holds:
        sys.exit(f"FAILED: {what}\n{seen}")
    print(f"ok: {what}", flush=True)


def run_tests(python: Path, *args: str) -> int:
    """The sample, or `all`, or whatever pytest is told."""
    from run import provide_browser

    provide_browser()
    chosen = args[1:] if args[:1] == ("all",) else args or SAMPLE
    command = [str(python), "-m", "pytest", "--quiet", "--numprocesses=auto", "-p", "no:cacheprovider", *chosen]
    return subprocess.call(command, cwd=ROOT, env=environment())
