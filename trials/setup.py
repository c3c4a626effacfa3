"""Runs run.py on a GM's bad days, with real Pythons and the real pip: `python3 run.py trial setup`.

One folder goes through them all in turn, since each set-up from nothing is a large download.
"""

import json
import os
import shutil
import signal
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from trials.scratch import OLDEST_PYTHON, check, copy_checkout, output, started
from trials.tools import conda_forge

ROLL, ROLLED = ("roll", "3d1"), "3d1 (1, 1, 1) = 3\n"
PACKAGES = f".venv/lib/python{OLDEST_PYTHON}/site-packages"


class Ran(NamedTuple):
    status: int
    answer: str
    said: str


def python_of(version: str) -> Path:
    return conda_forge(f"python-{version}", f"python={version}")


def ran(python: Path, folder: Path, *args: str, **variables: object) -> Ran:
    with started(python / "bin/python", folder / "run.py", *args or ROLL, cwd=folder.parent, **variables) as child:
        answer, said = child.communicate()
    return Ran(child.returncode, answer, said)


def rolls(result: Ran, what: str, saying: str = "") -> None:
    told = saying in result.said if saying else not result.said
    check(result[:2] == (0, ROLLED) and told, what, result)


def refuses(result: Ran, what: str, saying: str) -> None:
    check(result.status == 1 and saying in result.said and len(result.said.splitlines()) <= 2, what, result)


@contextmanager
def no_internet() -> Iterator[dict[str, object]]:
    """An index on a port of ours that refuses every connection."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}"
        yield {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": index, "PIP_EXTRA_INDEX_URL": index, "PIP_RETRIES": 1}


def interrupt(python: Path, folder: Path, once: str, by: signal.Signals) -> None:
    with started(python / "bin/python", "run.py", *ROLL, cwd=folder) as child:
        while not (folder / once).exists() and child.poll() is None:
            time.sleep(0.002)
        if child.poll() is not None:
            sys.exit(f"It ended before {once} was there:\n{child.communicate()}")
        os.killpg(child.pid, by)
        said = child.communicate()[1]
    check(child.returncode and "Traceback" not in said, f"{by.name} as {Path(once).name} appears", said)


def unsound_files(folder: Path) -> list[str]:
    """By each package's own list of its files and their sizes."""
    packages = list(distributions(path=[str(folder / PACKAGES)]))
    files = (file for each in packages for file in each.files if file.size and not file.name.endswith("scrounge.pth"))
    return [str(file) for file in files if not file.locate().exists() or file.locate().stat().st_size != file.size]


def cannot_begin(python: Path, folder: Path, offline: dict[str, object]) -> None:
    for version in ("3.6", "3.9", "3.10"):
        refuses(ran(python_of(version), folder), f"Python {version} is told that it is too old", "3.11 or later")
    # Debian keeps this folder in python3-venv.
    ensurepip = python / f"lib/python{OLDEST_PYTHON}/ensurepip"
    aside = ensurepip.rename(python / "ensurepip")
    refuses(ran(python, folder), "a Python without ensurepip is told what to install", "python3-venv")
    aside.rename(ensurepip)
    refuses(ran(python, folder, **offline), "a first run offline asks for the internet", "Connect to the internet")
    shutil.rmtree(folder / ".venv")


def interruptions(python: Path, folder: Path) -> None:
    interrupt(python, folder, ".venv/pyvenv.cfg", signal.SIGKILL)
    interrupt(python, folder, f"{PACKAGES}/pip", signal.SIGKILL)
    interrupt(python, folder, f"{PACKAGES}/mpl_toolkits", signal.SIGINT)
    interrupt(python, folder, f"{PACKAGES}/numpy", signal.SIGKILL)
    command = (python / "bin/python", "run.py", *ROLL)
    with started(*command, cwd=folder) as one, started(*command, cwd=folder) as other:
        answers, said = zip(one.communicate(), other.communicate(), strict=True)
    check(answers == (ROLLED, ROLLED) and "".join(said).count("Setting up") == 1, "two runs at once finish it", said)
    check(not (unsound := unsound_files(folder)), "every installed file is whole", unsound)


def game_night(python: Path, folder: Path, offline: dict[str, object]) -> None:
    ran(python, folder, "new", "home.scrounge", "--game", "phoenix", **offline)
    made = ran(python, folder, "-c", "home.scrounge", "region", "Duluth", **offline)
    check("Duluth, Minnesota" in made.answer, "it makes a real region", made)
    serve = ("serve", "home.scrounge", "--port", "0", "--json")
    with started(python / "bin/python", folder / "run.py", *serve, cwd=folder.parent, **offline) as table:
        links = table.stdout.readline()
        os.killpg(table.pid, signal.SIGINT)
        said = table.communicate()[1]
    check('"gm"' in links and (table.returncode, said) == (0, ""), "it opens the table, and Ctrl+C closes it", said)

    copy = shutil.copytree(folder, folder.with_name("copie à moi"), symlinks=True)
    (copy / "src/scrounge/__main__.py").write_text("print('the copy')", encoding="utf-8")
    check((result := ran(python, copy, **offline)) == (0, "the copy\n", ""), "a copy runs its own code", result)
    with (copy / "pyproject.toml").open("a", encoding="utf-8") as file:
        file.write('\n[project.gui-scripts]\ntable = "scrounge.cli:main"\n')
    result = ran(python, copy, **offline)
    check(result[:2] == (0, "the copy\n") and "those that it has" in result.said, "so it does when edited", result)
    shutil.rmtree(copy)


def python_changes(python: Path, folder: Path, offline: dict[str, object]) -> None:
    launcher = json.loads(ran(python, folder, "launcher", "-o", "desk", "--json", **offline).answer)["file"]
    text = (folder.parent / launcher).read_text(encoding="utf-8")
    check(str(folder / "run.py") in text and ".venv" not in text, "the launcher goes by run.py", text)
    python = python.rename(python.with_name("patched"))
    rolls(ran(python, folder, **offline), "a patch release replaces its Python")
    newer = python_of("3.15")
    rolls(ran(newer, folder, **offline), "a newer Python beside the old changes nothing")
    python = python.rename(python.with_name("removed"))
    refuses(ran(newer, folder, **offline), "a newer Python alone asks for the internet", "Connect to the internet")
    rolls(ran(python, folder, **offline), "the old one can come back")
    shutil.rmtree(python)
    rolls(ran(newer, folder), "online, the newer one takes over", "Setting up")


def main() -> None:
    with TemporaryDirectory() as name, no_internet() as offline:
        place = Path(name).resolve()
        os.environ["SCROUNGE_HOME"] = str(place / "home")
        python = shutil.copytree(python_of(OLDEST_PYTHON), place / "python", symlinks=True)
        folder = copy_checkout(place / "Zoë Álvarez's games [2]")
        cannot_begin(python, folder, offline)
        interruptions(python, folder)
        print("Offline:")
        folder = folder.rename(place / "Łódź 東京")
        rolls(ran(python, folder, **offline), "the folder moves")
        answer = output(sys.executable, "-m", "uv", "run", "--offline", "run.py", *ROLL, cwd=folder, **offline)
        check(answer == ROLLED, "uv runs it", answer)
        game_night(python, folder, offline)
        python_changes(python, folder, offline)


if __name__ == "__main__":
    main()
