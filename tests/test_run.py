"""Setting up, with real environments and a stand-in for pip's downloads. `trials/setup.py` has the real pip."""

import ast
import os
import runpy
import shutil
import signal
import subprocess
import sys
import threading
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from trials.scratch import ROOT, SAMPLE

OFFLINE = "Retrying after connection broken by 'NewConnectionError(...)'\nNo matching distribution found for hatchling"


class Checkout:
    def __init__(self, folder):
        self.folder, self.installs, self.failure = folder, 0, ""
        spec = spec_from_file_location("run", folder / "run.py")
        self.run = module_from_spec(spec)
        spec.loader.exec_module(self.run)
        self.run.step = self._step

    def _step(self, module, *args, **_):
        if module != "pip":
            return
        self.installs += 1
        if self.failure:
            raise self.run.Failure(self.failure)
        site = Path(self.asked("import sysconfig; print(sysconfig.get_path('purelib'))"))
        files = {
            "msgspec.py": "",
            "scrounge-1.dist-info/METADATA": "Name: scrounge\nVersion: 1\n",
            "scrounge-1.dist-info/INSTALLER": "pip",
            "_editable_impl_scrounge.pth": str(self.folder / "src"),
        }
        # As pip does, it leaves alone what it takes to be installed.
        write(site, {name: text for name, text in files.items() if not (site / name).exists()})

    def asked(self, code):
        return subprocess.check_output([self.run.PYTHON, "-Xutf8", "-Pc", code], encoding="utf-8").strip()

    def source(self):
        return Path(self.asked("import scrounge; print(scrounge.__path__[0])")).resolve().parent.parent

    def edit(self, text):
        with (self.folder / "pyproject.toml").open("a", encoding="utf-8") as file:
            file.write(text)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


@pytest.fixture
def new(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    folder = tmp_path.resolve() / "Zoë Álvarez"
    write(folder, {"pyproject.toml": "[project]\n"})
    write(folder / "src/scrounge", {"__init__.py": "", "web/server.py": "import msgspec"})
    shutil.copy(ROOT / "run.py", folder)
    return Checkout(folder)


@pytest.fixture
def made(new):
    new.run.provide("earth")
    return Checkout(new.folder)


def test_an_old_python_can_read_the_file_and_is_told_what_to_do(monkeypatch):
    ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, 10, 13))
    monkeypatch.setitem(sys.modules, "tomllib", None)
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later.*Install a newer one"):
        runpy.run_path(str(ROOT / "run.py"))


def test_only_a_change_in_what_is_needed_installs_again(made):
    made.edit("# A remark.\n")
    made.run.provide("earth")
    assert made.installs == 0
    made.edit("dependencies = ['segno']\n")
    made.run.provide("earth")
    made.run.provide("earth")
    assert made.installs == 1


@pytest.mark.parametrize("carry", [shutil.move, lambda old, new: shutil.copytree(old, new, symlinks=True)])
def test_a_moved_or_copied_folder_runs_its_own_code_with_no_download(made, tmp_path, carry):
    other = Checkout(Path(carry(made.folder, tmp_path / "Łódź 東京")).resolve())
    other.run.provide("earth")
    assert (other.source(), other.installs) == (other.folder, 0)


@pytest.mark.parametrize("lost", ["python", "pyvenv.cfg"])
def test_a_venv_that_lost_its_python_is_mended_with_no_download(made, lost):
    (made.run.PYTHON if lost == "python" else made.run.VENV / lost).unlink()
    made.run.provide("earth")
    assert (made.source(), made.installs) == (made.folder, 0)
    assert made.run.PYTHON.is_symlink() == (os.name != "nt")


def test_packages_for_another_python_go_only_when_new_ones_can_be_had(made):
    foreign = made.run.sites()[0] / "msgspec.py"
    foreign.write_text("raise ImportError", encoding="utf-8")
    made.failure = OFFLINE
    with pytest.raises(SystemExit, match="Connect to the internet"):
        made.run.provide("earth")
    assert foreign.read_bytes() == b"raise ImportError"
    made.failure = ""
    made.run.provide("earth")
    assert made.run.ready("earth")


def test_a_package_that_pip_did_not_finish_is_not_taken_for_whole(made):
    site = made.run.sites()[0]
    write(site, {"numpy-2.dist-info/METADATA": ""})
    made.run.provide("test")
    assert [record.name for record in site.glob("*.dist-info")] == ["scrounge-1.dist-info"]


def test_offline_the_table_starts_with_the_old_packages_but_the_tests_do_not(made, capsys):
    made.edit("dependencies = ['segno']\n")
    made.failure = OFFLINE
    made.run.provide("earth")
    assert "starts with those that it has" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="Connect to the internet"):
        made.run.provide("test")
    write(made.folder, {"src/scrounge/web/server.py": "import segno"})
    with pytest.raises(SystemExit, match="Connect to the internet"):
        made.run.provide("earth")


@pytest.mark.parametrize(
    ("failure", "advice"),
    [
        (OFFLINE, "Connect to the internet"),
        ("/x/.venv/bin/python: No module named ensurepip", "apt install python3-venv"),
        ("due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("due to an OSError: [Errno 13] Permission denied: '/opt/x'", "home folder"),
        ("due to an OSError: [WinError 5] Access is denied", "Close any other Scrounge"),
        ("HINT: This system does not have Windows Long Path support enabled.", "too long"),
        ("ERROR: No matching distribution found for typst>=0.15", "not made for this Python"),
        ("Refusing to create a venv in /a:b because it contains the PATH separator :.", "Rename it"),
        ("Something new", "Something new\nRun this again"),
    ],
)
def test_a_failure_says_what_to_do(new, failure, advice):
    assert advice in new.run.advice(new.run.Failure(failure))


def test_a_second_run_waits_for_the_first_and_installs_nothing(new):
    second, waiting = Checkout(new.folder), threading.Event()
    second.run.say = lambda _: waiting.set()
    thread = threading.Thread(target=second.run.provide, args=["earth"])
    with new.run.alone():
        thread.start()
        assert waiting.wait(120)
        new.run.set_up("earth")
    thread.join()
    assert (new.installs, second.installs) == (1, 0)


def test_on_windows_ctrl_c_leaves_the_table_to_close_itself(new, monkeypatch):
    def table(_):
        signal.raise_signal(signal.SIGINT)
        return 7

    new.run.WINDOWS = True
    monkeypatch.setattr(subprocess, "call", table)
    before = signal.signal(signal.SIGINT, lambda *_: pytest.fail("It would have killed the table."))
    try:
        with pytest.raises(SystemExit, match="7"):
            new.run.hand_over("scrounge")
    finally:
        signal.signal(signal.SIGINT, before)


def test_the_sample_for_other_versions_names_tests_that_exist():
    assert [name for name in SAMPLE if not (ROOT / name).exists()] == []
