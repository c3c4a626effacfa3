"""Takes the manual's pictures again, from a seeded evening near Duluth."""

import subprocess
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import scrounge
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.kit.records import Character
from tests.web.browser.acts import go, live
from tests.web.browser.conftest import Devices, launch
from tests.web.harness import Served
from trials.tools import debian

PICTURES = Path(__file__).parent.parent / "docs/pictures"
LAPTOP = {"width": 1440, "height": 810}
PARTY = {"Irene Okafor": "medic", "Walter Szabo": "soldier", "Tally Turnpike": "scavenger", "Moth Coldwater": "mutant"}
GAP = 16


def shot(page):
    page.mouse.move(0, 0)
    page.wait_for_timeout(3000)
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def keep(name, *pictures):
    """Side by side, in few enough colours to stay small."""
    width, height = pictures[0].size
    whole = Image.new("RGB", ((width + GAP) * len(pictures) - GAP, height), "white")
    for number, picture in enumerate(pictures):
        whole.paste(picture, ((width + GAP) * number, 0))
    whole.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE).save(
        PICTURES / f"{name}.png", optimize=True
    )


def begin(path):
    with scrounge.new_campaign(path, "phoenix", name="The North Shore") as campaign:
        for seed, (name, role) in enumerate(PARTY.items()):
            campaign.do("generate", name=name, role=role, seed=seed)
        campaign.do("add-item", name="Lever carbine", to="Walter", condition="A2", seed=1)
        campaign.do("region", town="Duluth", number=1, seed=1)
        campaign.do("start-night")
        campaign.do("ask-around", seed=1)


def play(table, devices, folder):
    campaign = table.service.table.campaign
    gm = live(devices.laptop(table, viewport=LAPTOP, color_scheme="dark"))
    phone = devices.phone(table, "Walter", color_scheme="dark")
    phones = []
    for page in ("sheet", "gear"):
        phone.goto(f"{phone.url.rpartition('/')[0]}/{page}")
        phones.append(shot(live(phone)))
    go(gm, "Region")
    keep("region", shot(gm))

    campaign.do("site", kind="clinic", danger="risky", name="St. Luke's", seed=3)
    campaign.do("explore", site="St. Luke's", seed=1, anyway=True)
    campaign.do("enter", room="1", seed=1, anyway=True)
    gm.goto(f"{table.url}/gm/table")
    keep("ruin", shot(live(gm)))
    phones.append(shot(phone))
    campaign.do("leave-ruin", anyway=True)

    campaign.do("foe", foe="Road raider", count="4", seed=1)
    campaign.do("foe", foe="Raider chief", seed=1)
    campaign.do("field", kind="road", seed=1)
    campaign.do("start-fight", surprise="nobody", seed=1)
    for turn in range(40):
        world = campaign.world()
        acting = world.get(Character, world.one(Fight).acting)
        if turn > 20 and acting.name.startswith("Walter"):
            break
        campaign.do("next" if acting.side == "party" else "play-foe", seed=turn)
    for page in (gm, phone):
        page.locator(".lineup").get_by_text("Road raider 2").click()
    keep("gm", shot(gm))
    keep("phones", *phones, shot(phone))

    file, _ = scrounge.download(campaign.ask("sheet", who="Walter"))
    (folder / "sheet.pdf").write_bytes(file.data)
    first_page = ["pdftoppm", "-png", "-gray", "-r", "80", "-singlefile"]
    subprocess.run([*first_page, folder / "sheet.pdf", PICTURES / "sheet"], check=True)


def main():
    debian(chromium="chromium", pdftoppm="poppler-utils")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        begin(path := folder / "north-shore.scrounge")
        table = Served(folder, path)
        try:
            play(table, Devices(launch(playwright)), folder)
        finally:
            table.stop()


if __name__ == "__main__":
    main()
