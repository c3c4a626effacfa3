"""Scrounge on Windows' Python, under Wine: an evening on a network drive, and then tests.

python run.py trial windows          the evening, and the tests of what Windows does differently
python run.py trial windows all      the evening, and every test of the store, terminal, server, simulator and printing
python run.py trial windows TEST...  only these, as pytest takes them
"""

import json
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from threading import Timer
from time import monotonic
from typing import Any

import httpx
from PIL import Image

from trials.wine import ROOT, Wine, spelled

QUICK = [
    "tests/campaign/test_systems.py",
    "tests/campaign/test_files.py",
    "tests/forecast/test_simulator.py",
    "tests/web/test_listening.py",
    "tests/web/test_serve_command.py",
    "tests/web/test_keeping.py::test_windows_lets_nobody_take_a_served_file_away",
    "tests/web/test_keeping.py::test_a_file_that_is_taken_away_pauses_the_table_until_what_was_played_is_put_back",
]
ALL = [
    *(f"tests/{folder}" for folder in ("campaign", "cli", "forecast", "formats", "printing", "released", "web")),
    "tests/games/wasteland/maps/test_importing.py",
    "--ignore=tests/web/browser",
]
HUNG_SECONDS = 900
NOTE = "Ζωή owes 100%% * %PATH% ~"


@contextmanager
def running(
    wine: Wine, *args: object, seconds: int = HUNG_SECONDS, **options: Any
) -> Iterator[subprocess.Popen[bytes]]:
    with wine.start(*args, **options) as process:
        (alarm := Timer(seconds, process.kill)).start()
        try:
            yield process
        finally:
            alarm.cancel()
            process.kill()


class Evening:
    def __init__(self, wine: Wine, share: Path) -> None:
        """Wine shows each folder under dosdevices/unc as a computer on the network. Nothing is sent anywhere."""
        self.wine, self.folder = wine, share / "games" / "Zoë's 100% #1"
        self.folder.mkdir(parents=True)
        self.there = PureWindowsPath(rf"\\{share.name}\games", self.folder.name)
        self.campaign = self.there / "Ζωή.scrounge"
        self.env = {"SCROUNGE_HOME": str(self.there / "home"), "SCROUNGE_CAMPAIGN": str(self.campaign)}

    def scrounge(self, *args: object, status: int = 0) -> str:
        with running(self.wine, "-m", "scrounge", *args, env=self.env) as process:
            said = process.communicate()[0].decode()
        assert process.returncode == status, f"scrounge {args} ended with {process.returncode}:\n{said}"
        return said

    def make_a_campaign_on_a_network_drive(self) -> None:
        self.scrounge("new", self.campaign, "--game", "phoenix", "--demo")
        assert NOTE in self.scrounge("note", NOTE)

    def make_a_real_region(self) -> None:
        assert "Duluth" in self.scrounge("region", "Duluth, Minnesota", "--anyway")

    def bring_a_map(self) -> None:
        Image.effect_noise((1400, 1050), 64).save(self.folder / "cellar.png")
        assert "cellar" in self.scrounge("map", self.there / "cel*.png").lower()

    def print_a_sheet(self) -> None:
        self.scrounge("sheet", spelled(ROOT / "tests/samples/characters/rook.toml"), "-o", self.there / "Røok.pdf")
        assert (self.folder / "Røok.pdf").read_bytes().startswith(b"%PDF")

    def simulate_as_linux_does(self) -> None:
        args = ["simulate", "tests/samples/phoenix-encounter.toml", "--fights", "600", "--seed", "1", "--json"]
        here = subprocess.check_output([sys.executable, "-m", "scrounge", *args], cwd=ROOT)
        args[1] = spelled(ROOT / args[1])
        assert json.loads(self.scrounge(*args, "--workers", 2).splitlines()[-1])["wins"] == json.loads(here)["wins"]

    def serve_act_and_close_the_window(self) -> None:
        console = "-P", spelled(ROOT / "tests/web/console.py"), self.there / "close"
        with running(self.wine, *console, "serve", "--port", 0, "--json", env=self.env) as server:
            assert server.stdout is not None
            said = b""
            while not (line := server.stdout.readline()).startswith(b"{"):
                assert line, said.decode()
                said += line
            link = httpx.URL(json.loads(line)["gm"])
            with httpx.Client(base_url=link.copy_with(path="/"), timeout=HUNG_SECONDS, trust_env=False) as gm:
                gm.get(link, follow_redirects=True).raise_for_status()
                gm.post("/api/do/note", json={"fields": {"text": "The last word"}}).raise_for_status()
            assert "is in use" in self.scrounge("serve", "--port", link.port, "--json", status=2)
            (self.folder / "close").touch()
            said = server.communicate()[0]
        assert (server.returncode, said) == (0, b""), said.decode()
        with socket.socket() as caller:
            assert caller.connect_ex((link.host, link.port))

    def restore_the_closing_backup(self) -> None:
        (self.folder / self.campaign.name).write_bytes(b"scribble")
        assert "table-closed" in self.scrounge("restore")
        assert "The last word" in self.scrounge("log")


def evening(wine: Wine) -> None:
    (network := wine.prefix / "dosdevices/unc").mkdir(exist_ok=True)
    with TemporaryDirectory(dir=network) as share:
        it = Evening(wine, Path(share))
        for step in (
            it.make_a_campaign_on_a_network_drive,
            it.make_a_real_region,
            it.bring_a_map,
            it.print_a_sheet,
            it.simulate_as_linux_does,
            it.serve_act_and_close_the_window,
            it.restore_the_closing_backup,
        ):
            began = monotonic()
            step()
            print(f"ok  {step.__name__.replace('_', ' ')} ({monotonic() - began:.0f} s)", flush=True)


def tests(wine: Wine, chosen: list[str]) -> int:
    pytest = ["-um", "pytest", "--quiet", "--tb=short", "-rfEs", "-p", "no:cacheprovider"]
    with running(wine, *pytest, *chosen, cwd=ROOT, seconds=12 * HUNG_SECONDS) as process:
        assert process.stdout is not None
        while said := process.stdout.read1():  # type: ignore[attr-defined]
            sys.stdout.buffer.write(said)
            sys.stdout.flush()
        return process.wait()


def main(*args: str) -> int:
    wine = Wine()
    with wine.kept_running():
        if args not in ((), ("all",)):
            return tests(wine, list(args))
        evening(wine)
        return tests(wine, ALL if args else QUICK)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
