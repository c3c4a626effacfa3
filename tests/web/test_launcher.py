import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from scrounge.web import launcher
from scrounge.web.launcher import Start, this_start, write_launcher

# Wine's cmd ignores chcp, so it cannot be given an accent.
AWKWARD = ("Zoe" if os.name == "nt" else "Zoë") + " O'Neil (100%) & $co"


def command_of(path):
    """What a double click runs. A desktop entry is read by freedesktop.org's rules."""
    if path.suffix != ".desktop":
        return ["cmd", "/c", path.name] if path.suffix == ".cmd" else [path]
    line = re.search(r'(?m)^Exec=sh -c "(.*)"$', path.read_text(encoding="utf-8"))[1].replace("\\\\", "\\")
    assert not re.search(r'["`$%]', re.sub(r"\\.|%%", "", line))
    return ["sh", "-c", re.sub(r"\\(.)", r"\1", line).replace("%%", "%")]


@pytest.fixture(params=["win32"] if os.name == "nt" else ["darwin", "linux"])
def opened(request, tmp_path):
    def opened(start, *args):
        path = write_launcher(tmp_path / "desk", start, args, request.param)
        done = subprocess.run(command_of(path), cwd=path.parent, input=b"\n", capture_output=True, timeout=120)
        return done.stdout.decode(errors="replace")

    return opened


@pytest.fixture
def script(tmp_path):
    (tmp_path / AWKWARD).mkdir()
    path = tmp_path / AWKWARD / "run.py"
    path.write_text("import sys; print('ran', *sys.argv[1:]); sys.exit('fail' in sys.argv)", encoding="utf-8")
    return str(path)


def test_the_launcher_reopens_the_last_campaign(cli):
    text = Path(cli.json("launcher -o desk --lan")["file"]).read_text(encoding="utf-8")
    assert "serve --last --port 8642 --lan" in text.replace('"', "")


@pytest.mark.parametrize(
    ("platform", "name"), [("linux", "scrounge.desktop"), ("win32", "Scrounge.cmd"), ("darwin", "Scrounge.command")]
)
def test_each_system_gets_its_own_kind(tmp_path, platform, name):
    assert write_launcher(tmp_path, this_start(), ["serve"], platform).name == name


def test_a_batch_file_turns_to_utf_8_before_its_first_accent(tmp_path):
    data = write_launcher(tmp_path, Start(r"C:\Zoë\python.exe"), ["serve"], "win32").read_bytes()
    assert data.index(b"chcp 65001") < data.index("Zoë".encode())


def test_an_installed_scrounge_is_started_by_its_own_python(opened):
    assert "3d1 (1, 1, 1) = 3" in opened(Start(sys.executable), "roll", "3d1")


def test_a_checkout_is_started_from_any_path_and_only_a_failure_holds_the_window(opened, script):
    assert opened(Start(sys.executable, script), "serve").strip() == "ran serve"
    assert re.match(r"ran fail\s+Press", opened(Start(sys.executable, script), "fail"))


@pytest.mark.skipif(os.name == "nt", reason="Not every Python for Windows brings py.exe.")
def test_a_checkout_outlives_the_python_that_made_its_launcher(opened, script, tmp_path, monkeypatch):
    (tmp_path / "python3").symlink_to(Path(sys.executable).resolve())
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert opened(Start(str(tmp_path / "removed/python"), script), "serve") == "ran serve\n"


def test_it_says_when_scrounge_has_moved(opened, tmp_path):
    gone = str(tmp_path / AWKWARD / "gone")
    for start in (Start(sys.executable, gone), Start(gone)):
        assert re.match(r"Scrounge has been moved.*\s+Press", opened(start, "serve"))


def test_only_the_checkouts_own_venv_starts_by_its_script(script, monkeypatch):
    checkout = Path(script).resolve().parent
    monkeypatch.setattr(launcher, "__file__", str(checkout / "src/scrounge/web/launcher.py"))
    assert this_start() == Start(sys.executable)
    monkeypatch.setattr(sys, "prefix", str(checkout / ".venv"))
    assert this_start().script == str(checkout / "run.py")
