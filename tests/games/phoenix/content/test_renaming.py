"""With every name in the built-in content translated, only the words change."""

import codecs
import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import tomli_w

import scrounge
from scrounge import check

HERE = Path(__file__).parent
OPTIONS = ("extras", "counted", "scales")


def translated(name):
    return codecs.encode(name, "rot13")


def translate(data):
    if isinstance(data, list):
        for each in data:
            translate(each)
    elif isinstance(data, dict):
        if "name" in data and ("id" in data or "kind" in data or "damage" in data):
            data["name"] = translated(data["name"])
        if "id" in data:
            groups = [*data.get("choose", {}).values(), *data.get("priced", {}).values()]
            options = [id for group in (*groups, *(data.get(key, {}) for key in OPTIONS)) for id in group]
            data |= {"labels": {id: translated(id) for id in options}} if options else {}
        translate(list(data.values()))


def play(source, folder, *files):
    folder.mkdir()
    command = [sys.executable, HERE / "an_evening.py", HERE.parents[2], folder, *files]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(source)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("renaming")


@pytest.fixture(scope="module")
def before(folder):
    return play(Path(scrounge.__file__).parents[1], folder / "before")


@pytest.fixture(scope="module")
def after(folder, before):
    games = shutil.copytree(Path(scrounge.__file__).parent, folder / "src/scrounge") / "games"
    for file in (*(games / "hero").rglob("*.toml"), *(games / "phoenix").rglob("*.toml")):
        if "rulebook" not in file.name:
            content = tomllib.loads(file.read_text(encoding="utf-8"))
            translate(content)
            file.write_text(tomli_w.dumps(content), encoding="utf-8")
    return play(folder / "src", folder / "after", *sorted((folder / "before").glob("*.toml")))


@pytest.mark.parametrize("what", ["samples", "evening", "released campaign", "simulated", "downloads"])
def test_the_figures_stay_as_they_were(before, after, what):
    assert before["same"][what]
    assert after["same"][what] == before["same"][what]


def test_people_read_the_new_names(before, after):
    for name in ("Ranged Killing", "Flash", "Focus", "OAF"):
        assert name in " ".join(before["told"])
        assert translated(name) in " ".join(after["told"])
        assert name not in " ".join(after["told"])


def test_a_file_downloaded_under_other_names_loads_under_these(folder, before, after):
    reports = [check(file) for file in sorted((folder / "after").glob("*.toml"))]
    assert [each.facts["points"] for each in reports] == [each["points"] for each in before["same"]["downloads"]]
