"""Installs the programs that a trial needs, on Debian. One that cannot be had fails the trial."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

KEPT = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "scrounge-trials")
"""Downloads that are worth keeping between runs."""


def debian(**packages: str) -> None:
    """Each program, with the packages that bring it: `debian(ip="iproute2", xvfb_run="xvfb xauth")`."""
    missing = [names for program, names in packages.items() if not shutil.which(program.replace("_", "-"))]
    if not missing:
        return
    wanted = " ".join(missing).split()
    if not shutil.which("apt-get"):
        sys.exit(f"This trial needs Debian's {', '.join(wanted)}.")
    apt = [*([] if os.geteuid() == 0 else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "--yes", *wanted], check=True, stdout=subprocess.DEVNULL)


def conda_forge(name: str, *packages: str, platform: str = "") -> Path:
    """A folder that holds these packages."""
    folder = KEPT / name
    stamp, wanted = folder / "installed", " ".join((platform, *packages))
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return folder
    if not shutil.which("micromamba"):
        sys.exit(f"This trial needs micromamba, to install conda-forge's {', '.join(packages)}.")
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder), "--channel", "conda-forge"]
    subprocess.run([*create, *(["--platform", platform] if platform else []), *packages], check=True)
    stamp.write_text(wanted, encoding="utf-8")
    return folder
