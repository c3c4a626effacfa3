"""Installs the built wheel and a git URL far from the checkout, and uses each: `python3 run.py trial installs`."""

import json
import re
import shutil
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import httpx
from pypdf import PdfReader

from trials.scratch import check, copy_checkout, new_python, output, started, uv
from trials.tools import debian

# What playing and working leave in a checkout.
LITTER = (
    "rook.pdf",
    "home.scrounge",
    "home.backups/1.scrounge",
    ".venv/pyvenv.cfg",
    "src/scrounge/.DS_Store",
    "src/scrounge/__pycache__/names.cpython-311.pyc",
)


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def build(checkout: Path, into: Path) -> Path:
    """The wheel is built from the sdist."""
    ours, package = files_in(checkout), files_in(checkout / "src")
    for name in LITTER:
        (checkout / name).parent.mkdir(exist_ok=True)
        (checkout / name).touch()
    uv("build", "--python", sys.executable, "--out-dir", into, cwd=checkout)
    (wheel,), (sdist,) = into.glob("*.whl"), into.glob("*.tar.gz")
    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    check(held == package, f"the wheel holds the package's {len(package)} files and no others", held ^ package)
    with tarfile.open(sdist) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()} - {"PKG-INFO"}
    needed = {name for name in ours if name.startswith(("src/", "tests/", "docs/", "run.py", "README", "LICENSE"))}
    check(needed <= held <= ours, "the sdist holds the source, tests and manual only", (needed - held, held - ours))
    return wheel


def commit(checkout: Path) -> str:
    output("git", "init", cwd=checkout)
    output("git", "add", ".", cwd=checkout)
    author = ("-c", "user.name=Scrounge", "-c", "user.email=scrounge@example.invalid", "-c", "commit.gpgsign=false")
    output("git", *author, "commit", "--message", "All", cwd=checkout)
    # Older pips want a host in the URL.
    return checkout.as_uri().replace("file://", "git+file://localhost")


def use(python: Path, folder: Path, game: str) -> None:
    scrounge, home = python.with_name("scrounge"), {"SCROUNGE_HOME": folder / "home"}
    loaded = output(python, "-c", "import scrounge; print(scrounge.__file__)", cwd=folder)
    check(Path(loaded).is_relative_to(folder), "it runs the installed code", loaded)
    output(scrounge, "new", "a.scrounge", "--game", game, "--demo", cwd=folder, **home)
    made = output(scrounge, "-c", "a.scrounge", "region", "Duluth", cwd=folder, **home)
    check("Duluth, Minnesota" in made, f"it makes a real region for {game}", made)
    output(scrounge, "-c", "a.scrounge", "party-sheets", "-o", "party.pdf", cwd=folder, **home)
    printed = "".join(page.extract_text() for page in PdfReader(folder / "party.pdf").pages).casefold()
    with started(scrounge, "serve", "a.scrounge", "--port", "0", "--json", cwd=folder, **home) as table:
        links = json.loads(table.stdout.readline() or sys.exit(table.stderr.read()))
        check(all(name.casefold() in printed for name in links["players"]) and links["players"], "it prints the party")
        with httpx.Client(follow_redirects=True, trust_env=False, timeout=300) as browser:
            page = browser.get(links["gm"]).raise_for_status()
            addresses = set(re.findall(r'"(/static/[^"]+)"', page.text))
            kinds = {Path(it).suffix for it in addresses if browser.get(page.url.join(it)).raise_for_status().content}
    check(kinds >= {".css", ".js", ".svg"}, f"it serves the GM's page and its {len(addresses)} static files", kinds)


def main() -> None:
    debian(git="git")
    with TemporaryDirectory() as name:
        place = Path(name).resolve()
        checkout = copy_checkout(place / "checkout")
        wheel = build(checkout, place / "dist")
        sources = {"wheel": (wheel.as_uri(), "phoenix"), "git": (commit(checkout), "mutant-future")}
        pythons = {kind: new_python(place / f"par {kind} é" / "venv", sys.executable) for kind in sources}
        for kind, (url, _) in sources.items():
            pip = (sys.executable, "-m", "pip", "--python", pythons[kind])
            output(*pip, "install", "--no-compile", f"scrounge[earth] @ {url}", cwd=place)
        shutil.rmtree(checkout)
        for kind, (_, game) in sources.items():
            print(f"From {kind}:")
            use(pythons[kind], pythons[kind].parents[2], game)


if __name__ == "__main__":
    main()
