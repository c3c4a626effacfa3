"""Windows' own build of Python with Windows' wheels, run by Wine: `python -m trials.wine -m scrounge roll 3d6`."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from hashlib import sha256
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement

from trials.tools import KEPT, conda_forge, debian

ROOT = Path(__file__).resolve().parent.parent
VERSION = "3.11"
"""Later ones ask WMI which Windows this is, in a way that Wine 8 lacks."""
_WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt", "platform_machine": "AMD64"}


def spelled(path: Path) -> str:
    """As Wine's programs see it."""
    return "Z:" + str(path.absolute()).replace("/", "\\")


class Wine:
    def __init__(self, version: str = VERSION) -> None:
        debian(wine="wine wine64", ld="binutils")
        self.version = version
        self.home = conda_forge(f"windows-python-{version}", f"python={version}", "pip", platform="win-64")
        self.python = self.home / "python.exe"
        self.prefix = KEPT / "wine"
        if not (self.prefix / "ready").exists():
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.bare, check=True, **quiet)
            self._supply_random_numbers()
            (self.prefix / "ready").touch()

    @property
    def bare(self) -> dict[str, str]:
        """The environment of a Python that has nothing installed."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "TMP"))}
        return inherited | {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # Microsoft's own C runtime, which comes with the Python. NumPy needs more than Wine's has.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "WINEPATH": f"{spelled(self.home)};{spelled(self.home / 'Library/bin')}",
            "LC_ALL": "C.UTF-8",
        }

    @cached_property
    def installed(self) -> dict[str, str]:
        """The environment of one that has this checkout, and what its tests need."""
        places = ";".join(map(spelled, (ROOT / "src", self._wheels())))
        # Compiled tests hold their own paths, which the two systems spell differently.
        return self.bare | {"PYTHONPATH": places, "PYTHONPYCACHEPREFIX": spelled(KEPT / "windows-bytecode")}

    def start(self, *args: object, env: dict[str, str] | None = None, **options: Any) -> subprocess.Popen[bytes]:
        command = ["wine", str(self.python), *map(str, args)]
        # Windows' Python cannot start on some of the handles that a Unix shell gives it. Pipes always serve.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(command, env=self.installed | (env or {}), **(pipes | options))

    @contextmanager
    def kept_running(self) -> Iterator[None]:
        """Or else Wine boots for each program, and its services inherit that program's pipes."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(["wine", "cmd"], env=self.bare, **pipes) as idle:
            assert idle.stdout is not None
            idle.stdout.readline()
            yield

    def _supply_random_numbers(self) -> None:
        """Typst and Calamine call one function that Wine 8 lacks. A DLL with no code forwards it to its older twin."""
        exports = self.prefix / "bcryptprimitives.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="ascii")
        library = self.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        subprocess.run(["ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports], check=True)

    def _wheels(self) -> Path:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        extras = project["optional-dependencies"]
        wanted = [it for it in (*project["dependencies"], *extras["earth"], *extras["test"]) if not _left_out(it)]
        # Another checkout may be using other wheels just now.
        digest = sha256(repr((self.version, wanted, project["entry-points"])).encode()).hexdigest()[:12]
        folder = KEPT / f"windows-wheels-{digest}"
        if (stamp := folder / "installed").exists():
            return folder
        shutil.rmtree(folder, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "install", "-qq", "--disable-pip-version-check", "--no-compile"]
        pip += ["--root-user-action=ignore", "--no-warn-conflicts", "--target", str(folder)]
        foreign = ["--platform", "win_amd64", "--python-version", self.version, "--only-binary", ":all:"]
        subprocess.run([*pip, "--no-deps", "odfpy"], check=True)
        while wanted:
            subprocess.run([*pip, *foreign, *wanted], check=True)
            wanted = self._lacking(folder)
        # The checkout's metadata names the games. Its code is found in src.
        subprocess.run([*pip, "--no-deps", "--upgrade", str(ROOT)], check=True)
        shutil.rmtree(folder / "scrounge")
        stamp.touch()
        return folder

    def _lacking(self, folder: Path) -> list[str]:
        """Whatever its --platform, pip follows the markers of the system that it runs on."""
        there = list(distributions(path=[str(folder)]))
        markers = _WINDOWS | {"python_version": self.version, "python_full_version": self.version, "extra": ""}
        needs = (Requirement(text) for each in there for text in each.requires or ())
        lacking = (it for it in needs if it.marker and it.marker.evaluate(markers))
        return [
            f"{it.name}{it.specifier}" for it in lacking if not any(distributions(name=it.name, path=[str(folder)]))
        ]


def _left_out(requirement: str) -> bool:
    """No browser is driven there. Odfpy is pure Python with no wheel, so it is built here."""
    return any(word in requirement for word in ("playwright", "scrounge", "odfpy"))


if __name__ == "__main__":
    with (wine := Wine()).kept_running(), wine.start(*sys.argv[1:]) as child:
        assert child.stdout is not None
        for line in child.stdout:
            sys.stdout.buffer.write(line)
            sys.stdout.buffer.flush()
    sys.exit(child.returncode)
