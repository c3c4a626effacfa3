"""Runs the tests on the oldest Python and the lowest version of each package that pyproject.toml allows.

python3 run.py trial lowest        a sample that uses every package
python3 run.py trial lowest all    every test
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.version import Version

from trials.scratch import OLDEST_PYTHON, PYPROJECT, ROOT, new_python, run_tests, uv


def main(*args: str) -> int:
    project = PYPROJECT["project"]
    extras = project["optional-dependencies"]
    wanted = [Requirement(text) for text in (*project["dependencies"], *extras["earth"], *extras["test"])]
    floors = {it.name: it for it in wanted if it.name != project["name"] and (not it.marker or it.marker.evaluate())}
    with TemporaryDirectory() as folder:
        python, builders = new_python(Path(folder, "venv"), OLDEST_PYTHON), Path(folder, "builders.txt")
        builders.write_text("\n".join(PYPROJECT["build-system"]["requires"]).replace(">=", "=="), encoding="utf-8")
        lowest = ("--resolution", "lowest-direct", "--build-constraints", builders)
        uv("pip", "install", "--python", python, *lowest, "--editable", ".[test]", cwd=ROOT)
        listed = json.loads(uv("pip", "list", "--python", python, "--format", "json"))
        got = {each["name"]: each["version"] for each in listed}
        print(", ".join(f"{name} {got[name]}" for name in floors), flush=True)
        for name, requirement in floors.items():
            if Version(got[name]) not in [Version(it.version) for it in requirement.specifier if it.operator == ">="]:
                sys.exit(f"pyproject.toml asks for {requirement}, but the lowest that installs is {got[name]}.")
        return run_tests(python, *args)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
