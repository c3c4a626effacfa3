"""A laptop and two phones on a network, each with its own Chromium. It makes namespaces, so it needs root on Linux.

python -m trials.network [FOLDER FOR SCREENSHOTS]
"""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from urllib.parse import urlsplit

import zxingcpp
from PIL import Image
from playwright.sync_api import Error, Locator, Page, Playwright, expect, sync_playwright

from scrounge import new_campaign, open_campaign
from trials.rooms import Room, room
from trials.tools import debian

PATIENCE = 90
PLAYERS = {"irene": "Irene Okafor", "walter": "Walter Szabo"}
HOME = {"laptop": "192.168.1.20", "irene": "192.168.1.31", "walter": "192.168.1.32"}
HOTSPOT = {"irene": "172.20.10.1", "walter": "172.20.10.3", "laptop": "172.20.10.2"}
VPN = "10.8.0.2"
WAITING = "Waiting for the table"


class Evening:
    def __init__(self, room: Room, playwright: Playwright, folder: Path, leaving: ExitStack) -> None:
        self.room, self._playwright, self._folder, self._leaving = room, playwright, folder, leaving
        self._path = folder / "evening.scrounge"
        self.faults: list[Error] = []
        self.taps: list[tuple[str, str]] = []
        new_campaign(self._path, "phoenix", demo=True).close()
        self.gm = self._browser("laptop", viewport={"width": 1366, "height": 900})
        self.phones = {device: self._browser(device, **playwright.devices["Pixel 7"]) for device in PLAYERS}
        self.gm.goto(self._serve())
        self.gm.goto(self.gm.url.rpartition("/")[0] + "/seats")

    def seat(self, device: str) -> Locator:
        return self.gm.locator(".card", has=self.gm.get_by_role("heading", name=PLAYERS[device]))

    def scan(self, device: str, address: str) -> str:
        """What a camera reads from the GM's screen, which must lead to this address."""
        expect(self.seat(device).locator("input")).to_have_value(re.compile(re.escape(f"//{address}:")))
        link: str = zxingcpp.read_barcode(Image.open(BytesIO(self.seat(device).locator(".qr").screenshot()))).text
        assert urlsplit(link).hostname == address, link
        return link

    def join(self, device: str, address: str) -> None:
        phone, link = self.phones[device], self.scan(device, address)
        try:
            phone.goto(link)
        except Error as error:
            if "ERR_NETWORK_CHANGED" not in error.message:
                raise
            phone.goto(link)
        expect(phone.get_by_role("heading", level=1)).to_have_text(PLAYERS[device])
        expect(self.seat(device)).to_contain_text("Here now Android")

    def tap(self, device: str, skill: str) -> None:
        self.phones[device].get_by_role("button", name=skill).first.click()
        self.taps.append((device, skill))

    def answered(self, device: str, skill: str) -> None:
        expect(self.phones[device].locator("#slip")).to_contain_text(f"rolls {skill}")
        expect(self.phones[device].get_by_text(WAITING)).to_be_hidden()

    def play(self, device: str, skill: str) -> None:
        self.tap(device, skill)
        self.answered(device, skill)

    def logged(self, device: str, skill: str) -> int:
        """Read from the campaign's file."""
        with open_campaign(self._path) as campaign:
            return sum(f"{PLAYERS[device]} rolls {skill}" in line.text for it in campaign.log() for line in it.lines)

    def photograph(self, name: str) -> None:
        for folder in sys.argv[1:]:
            self.gm.screenshot(path=Path(folder, f"{name}-laptop.png"))
            self.phones["irene"].screenshot(path=Path(folder, f"{name}-phone.png"), scale="css")

    def _serve(self) -> str:
        command = [*self.room.inside("laptop"), sys.executable, "-m", "scrounge", "serve", str(self._path), "--json"]
        environment = os.environ | {"SCROUNGE_HOME": str(self._folder / "home")}
        server = self._leaving.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, env=environment))
        self._leaving.callback(server.terminate)
        return str(json.loads(server.stdout.readline())["gm"])

    def _browser(self, device: str, **options: object) -> Page:
        starter = self._folder / f"chromium-{device}"
        starter.write_text(f'#!/bin/sh\nexec {shlex.join(self.room.inside(device))} chromium "$@"\n', encoding="utf-8")
        starter.chmod(0o755)
        browser = self._playwright.chromium.launch(executable_path=starter, args=["--no-proxy-server"])
        self._leaving.callback(browser.close)
        page = browser.new_page(reduced_motion="reduce", **options)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", self.faults.append)
        return page


def phones_join_past_a_vpn(evening: Evening) -> None:
    gm = evening.gm
    gm.get_by_role("button", name="Open to the LAN").click()
    evening.scan("irene", HOME["laptop"])
    gm.get_by_role("button", name=f"VPN {VPN}").click()
    evening.scan("irene", VPN)
    expect(gm.get_by_text("These codes lead to a VPN")).to_be_visible()
    gm.get_by_role("button", name="Choose for me").click()
    for device in PLAYERS:
        evening.join(device, HOME["laptop"])
    expect(gm.get_by_text("2 phones are here")).to_be_visible()
    evening.photograph("joined")


def a_tap_that_never_arrived_is_not_lost(evening: Evening) -> None:
    irene = evening.phones["irene"]
    evening.room.cut_off("irene")
    evening.tap("irene", "Climbing")
    expect(irene.get_by_text(WAITING)).to_be_visible()
    irene.get_by_role("button", name="Climbing").click()
    evening.play("walter", "Climbing")
    assert evening.logged("irene", "Climbing") == 0
    evening.room.bring_back("irene")
    evening.answered("irene", "Climbing")
    expect(irene.locator("#recent")).to_contain_text("Walter Szabo rolls Climbing")


def a_tap_whose_answer_was_lost_is_not_done_twice(evening: Evening) -> None:
    irene, began = evening.phones["irene"], monotonic()
    evening.room.deafen("irene")
    evening.tap("irene", "Perception")
    while not evening.logged("irene", "Perception"):
        assert monotonic() - began < PATIENCE, "The tap never arrived."
        sleep(0.5)
    evening.room.cut_off("irene")
    expect(irene.get_by_text(WAITING)).to_be_visible()
    evening.play("walter", "Perception")
    expect(evening.seat("irene")).to_contain_text("Gone quiet")
    expect(irene.get_by_text("Reconnecting")).to_be_visible()
    expect(irene.locator("#slip")).not_to_contain_text("Perception")
    evening.photograph("cut-off")
    evening.room.bring_back("irene")
    evening.answered("irene", "Perception")
    expect(irene.locator("#recent")).to_contain_text("Walter Szabo rolls Perception")
    expect(evening.seat("irene")).to_contain_text("Here now")


def the_table_moves_to_an_offline_hotspot(evening: Evening) -> None:
    evening.room.ip("laptop", "link delete tun0")
    for device, address in HOTSPOT.items():
        evening.room.renumber(device, f"{address}/28")
    assert not evening.room.ip("laptop", "route show default")
    expect(evening.gm.get_by_role("heading", name="address has changed")).to_be_visible()
    evening.photograph("moved")
    for device in PLAYERS:
        evening.join(device, HOTSPOT["laptop"])
        evening.play(device, "Stealth")


def main() -> None:
    if sys.platform != "linux" or os.geteuid():
        sys.exit("This trial makes network namespaces, so it needs root on Linux.")
    debian(ip="iproute2", chromium="chromium")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    expect.set_options(timeout=PATIENCE * 1000)
    with TemporaryDirectory() as folder, room() as home, sync_playwright() as playwright, ExitStack() as leaving:
        for device, address in HOME.items():
            home.enter(device, f"{address}/24")
        home.start_vpn("laptop", f"{VPN}/24")
        evening = Evening(home, playwright, Path(folder), leaving)
        for part in (
            phones_join_past_a_vpn,
            a_tap_that_never_arrived_is_not_lost,
            a_tap_whose_answer_was_lost_is_not_done_twice,
            the_table_moves_to_an_offline_hotspot,
        ):
            began = monotonic()
            part(evening)
            print(f"{part.__name__.replace('_', ' ').capitalize()}: {monotonic() - began:.0f} s", flush=True)
        counts = {tap: evening.logged(*tap) for tap in evening.taps}
        assert set(counts.values()) == {1}, counts
        assert not evening.faults, evening.faults
        print(f"Each of {len(counts)} taps is in the log once.")


if __name__ == "__main__":
    main()
