"""An evening, from the start page to the recap. The table is asked directly only to check what the browsers did."""

import json
import re
import tomllib
from functools import partial
from urllib.parse import quote, urljoin

from tests.games.wasteland.maps.plans import two_rooms
from tests.web.browser.accessibility import every_page
from trials.browsers.device import Device, Failed
from trials.browsers.fight import fight
from trials.browsers.room import PHONE, Room

TITLES = {"phoenix": "Phoenix", "mutant-future": "Mutant Future"}
_BUILDING = {
    "phoenix": ("^Surprise me", "^Weapons", "^Next"),
    "mutant-future": (
        *("From nothing", "Roll the dice", "^Next", "^Mutant Plant", "Turn it over", "^Next"),
        *("Go shopping", "^Club", "^Next"),
    ),
}
_SHOWN = "#main :is(button, li)"
_TV = (1280, 720)


def begin(room: Room) -> None:
    gm = room.gm
    gm.driver.get(room.table.service.gm_link())
    _prove_the_watch(gm)
    gm.check("start")
    gm.follow(f"New campaign of {TITLES[room.game]}")
    gm.check("first-steps")
    gm.press("Invent the land")
    gm.sees(".first-steps .done", "The land")
    gm.press("Four ready characters")
    gm.sees(".first-steps .done", "The characters")


def _prove_the_watch(device: Device) -> None:
    """A watch that heard nothing would pass everything."""
    device.aim("h1")
    device.value("document.body.setAttribute('style', 'color: red')")
    device.value("void document.dispatchEvent(new Event('input'))")  # The page expects it to come from a field.
    for fault in ("CSP", "TypeError"):
        device.until(f"a {fault} made on purpose", partial(device.value, f"/{fault}/.test(sessionStorage.faults)"))
    device.take_faults()


def take_a_seat(room: Room) -> None:
    gm, phone = room.gm, room.phone
    gm.follow("Show the QR codes")
    gm.type("Player's name", "Sam\n")
    gm.sees(".card h2", "^Sam")
    gm.press("A remote player")
    gm.type("Public address", f"{room.address}\n")
    gm.sees("summary", re.escape(room.address))
    gm.check("seats")
    phone.driver.get(next(seat["public_link"] for seat in room.table.seats() if seat["name"] == "Sam"))
    phone.arrive()
    if (found := phone.value("[isSecureContext, innerWidth, innerHeight]")) != [False, *PHONE]:
        raise Failed(f"The phone is not as one on the LAN: {found}")


def build_a_character(room: Room) -> None:
    gm, phone = room.gm, room.phone
    for number, step in enumerate(_BUILDING[room.game]):
        phone.check(f"builder-{number}")
        before = phone.read(_SHOWN)
        phone.press(step, "#main")
        phone.until(f"what {step} brings", lambda before=before: phone.read(_SHOWN) != before)
    phone.type("Character's name", "Cinder\n")
    phone.sees("h1", "Cinder")
    phone.press("Send to the GM")
    gm.follow("Cinder waits")
    gm.check("approval")
    gm.press("^Approve")
    phone.sees("body[data-page=sheet] h1", "Cinder")
    phone.check("sheet")


def start_the_night(room: Room) -> None:
    gm = room.gm
    gm.go("Campaign", "Options")
    # So that the road leads to the ruin, whatever the tables come to hold.
    for option in ("The party can get lost", "check for encounters"):
        gm.type("Search", option, "#main")
        gm.click("[role=switch][aria-checked=true]", option)
        gm.press("Make the change", "dialog")
        gm.sees("[role=switch][aria-checked=false]", option)
    gm.check("options")
    gm.go("Table")
    gm.until("a laptop that may sleep", lambda: not room.screensaver.held_off)
    gm.press("Start the first night")
    gm.sees("#tonight button", "End the night")
    gm.press("Light or dark")  # WebKit gives a lock only for a press.
    gm.until("the screensaver to be held off", lambda: room.screensaver.held_off)
    gm.check("settlement")


def correct_and_undo(room: Room) -> None:
    gm, phone = room.gm, room.phone
    was = phone.sees("#main .amount b")
    gm.search("Cinder")
    gm.arrive()
    gm.click("#main .amount")
    gm.type("", "5", "dialog.values")
    gm.check("value")
    gm.press("Save", "dialog.values")
    phone.until("the new value", lambda: phone.sees("#main .amount b") == "5")
    gm.press("^Undo", ".top")
    phone.until("the old value", lambda: phone.sees("#main .amount b") == was)


def download(room: Room) -> None:
    """It comes late, since WebKit's window then gives some of its height to a list of downloads."""
    phone = room.phone
    phone.go("Sheet")
    phone.press("Download as a file")
    phone.downloaded("cinder.toml", lambda data: "Cinder" in str(tomllib.loads(data.decode())))
    phone.press("Print the sheet")
    phone.click("dialog form .primary")
    phone.downloaded("*cinder*.pdf", lambda data: data.rstrip().endswith(b"%%EOF"))
    room.gm.go("Campaign", "^Campaign")
    room.gm.check("campaign")
    room.gm.press("^Export")
    room.gm.downloaded("*.json", json.loads)


def trade(room: Room) -> None:
    gm, phone = room.gm, room.phone
    gm.go("Table")
    gm.follow("Go to market")
    phone.sees("#recent li:first-child", "market")
    phone.go("Table", "Trade")
    phone.press("Sell", ".sides")
    thing = phone.sees(".ours [data-put]").removeprefix("Add ")
    phone.click(".ours [data-put]")
    gm.sees(".counter [data-laid]", re.escape(thing))
    for each in (gm, phone):
        each.check("trade")
    phone.click(".counter .strike")
    gm.sees("#recent li:first-child", f"Cinder gets.*{re.escape(thing)}")
    phone.go("Gear")
    phone.check("gear")


def travel(room: Room) -> None:
    gm, phone = room.gm, room.phone
    phone.go("World", "Region")
    phone.sees(".hx-layer-land path")
    phone.pans_and_zooms(".hx-sheet", ".hexmap")
    gm.go("Table")
    gm.click("#main li:last-child button", "^Route")
    gm.sees("dialog[open]", "Plan a route")
    gm.check("route")
    before = phone.value("document.querySelector('region-map').dataset.party")
    gm.press("Set out", "dialog")
    gm.sees(".roadside button", "^Explore")
    phone.until(
        "the party to move", lambda: phone.value("document.querySelector('region-map').dataset.party") != before
    )
    for each in (gm, phone):
        each.check("region")


def explore(room: Room) -> None:
    gm, phone = room.gm, room.phone
    gm.press("^Explore")
    phone.press("^Listen", ".doings")
    gm.sees("#recent li:first-child", "listens at")
    phone.click("button.exit")
    for each in (gm, phone):
        each.sees(".ruin .aloud h3", "^(?!Outside)")
    for each in (gm, phone):
        each.check("ruin")
    gm.click(".leave button")
    phone.sees_no(".ruin")


def upload_a_map(room: Room) -> None:
    gm, plan = room.gm, two_rooms()
    (file := room.folder / plan.name).write_bytes(plan.data)
    gm.search("import a map")
    gm.upload(file)
    gm.click("dialog form .primary")
    gm.sees(".board image[href]")


def end_the_night(room: Room) -> None:
    gm, phone = room.gm, room.phone
    gm.press("End the night", "#tonight")
    gm.press("More for Cinder", "dialog")
    gm.check("awards")
    gm.press("End the night", "dialog")
    gm.sees("dialog .tale", "Cinder")
    if room.engine.lets_the_screensaver_go:
        gm.until("a laptop that may sleep again", lambda: not room.screensaver.held_off)
    gm.check("recap")
    phone.go("Journal", "Nights")
    phone.check("nights")
    phone.press("Copy for the group chat")
    phone.go("Journal", "Notes")
    phone.click("textarea", "^Note")
    phone.paste()
    phone.press("Share it with everyone")
    phone.sees(".noticeboard .words", "^Night 1.*Cinder")
    phone.go("Journal", "Log")
    phone.check("log")


def watch_the_shared_screen(room: Room) -> None:
    """The phone's browser becomes a TV on the LAN, which has no lock to ask for."""
    tv = room.phone
    room.engine.resize(tv.driver, *_TV)
    room.screensaver.held_off.clear()
    tv.driver.get(room.table.seats("screen")[0]["public_link"])
    tv.arrive()
    if "Tap" in tv.sees("#awake"):
        tv.click("#clock")
    tv.until("the screensaver to be held off", lambda: room.screensaver.held_off)
    tv.check("screen")


def look_at_every_page(room: Room) -> None:
    live = room.table.service.table
    (sam,) = (place.seat for place in live.moment.places.values() if place.name == "Sam")
    for device, world in ((room.gm, live.campaign.world()), (room.phone, live.campaign.world(sam))):
        for number, id in enumerate(every_page(world)):
            device.value("window.left = true")
            device.driver.get(urljoin(device.driver.current_url, quote(id)))
            device.arrive()
            device.check(f"page-{number:02}-{id.partition('.')[0]}")


SCENES = (
    *(begin, take_a_seat, build_a_character, start_the_night, correct_and_undo, trade, travel, explore),
    *(upload_a_map, fight, end_the_night, look_at_every_page, download, watch_the_shared_screen),
)
