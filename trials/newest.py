"""Runs the tests on the newest Python that conda-forge has, which is the one that a GM will download.

python3 run.py trial newest        a sample that uses every package
python3 run.py trial newest all    every test

It first checks that each system has wheels of everything, for that Python and the oldest: a GM has no compiler.
"""

import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from trials.scratch import OLDEST_PYTHON, ROOT, new_python, output, run_tests, uv
from trials.tools import conda_forge

SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
)


def main(*args: str) -> int:
    base = conda_forge("python-newest", "python") / "bin/python"
    newest = output(base, "--version").split()[1]
    for system, version in product(SYSTEMS, (OLDEST_PYTHON, newest)):
        target = ("--python-platform", system, "--python-version", version)
        uv("pip", "compile", ROOT / "pyproject.toml", "--extra", "earth", "--only-binary", ":all:", *target)
    print(f"Python {OLDEST_PYTHON} and {newest} have every wheel on {', '.join(SYSTEMS)}.", flush=True)
    with TemporaryDirectory() as folder:
        python = new_python(Path(folder), base)
        uv("pip", "install", "--python", python, "--editable", ".[test]", cwd=ROOT)
        return run_tests(python, *args)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
