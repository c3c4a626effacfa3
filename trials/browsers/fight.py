"""A fight on the map of two rooms, with real dice."""

from trials.browsers.device import Device, Place
from trials.browsers.room import Room

BOARD = "#main .board"


def fight(room: Room) -> None:
    _set_it_up(room.gm)
    _pass_turns_to("Cinder", room.gm)
    _close_in(room)
    _attack(room)
    _end_it(room.gm)


def _over(device: Device, x: int, y: int) -> Place:
    device.aim(BOARD)
    return device.on(BOARD, x + 0.5, y + 0.5)


def _stands(device: Device, name: str, x: int, y: int) -> None:
    device.sees(f".piece[data-x='{x}'][data-y='{y}']", name)


def _set_it_up(gm: Device) -> None:
    gm.search("quick foe")
    gm.type("^Name", "Raider\n", "dialog")
    gm.sees_no("dialog[open]")
    for name, square in (("Cinder", (2, 3)), ("Raider", (5, 5))):
        gm.press("^Place", ".toolbar")
        gm.press(f"{name}$", ".toolbar")
        gm.stroke([_over(gm, *square)])
        _stands(gm, name, *square)
    gm.stroke([_over(gm, 5, 5), _over(gm, 5, 4), _over(gm, 4, 3)])
    _stands(gm, "Raider", 4, 3)
    gm.pans_and_zooms(BOARD, BOARD)
    gm.check("map")
    gm.go("Table", "Fight")
    gm.search("start fight")
    gm.click("dialog form .primary")
    gm.sees("fight-screen:not(.lull) .fighter", "Raider")


def _pass_turns_to(name: str, gm: Device) -> None:
    while name not in (turn := gm.sees("fight-screen > header")):
        gm.press("Next turn|End the Phase|Go on", ".dock")
        gm.until("the next turn", lambda: gm.sees("fight-screen > header") != turn)


def _close_in(room: Room) -> None:
    phone = room.phone
    phone.sees("fight-screen.yours .reach")
    phone.stroke([_over(phone, 2, 3), _over(phone, 3, 4), _over(phone, 3, 3)])
    if phone.pointer == "touch":
        phone.press("Move here")
    _stands(room.gm, "Cinder", 3, 3)
    phone.pans_and_zooms(BOARD, BOARD)
    for each in (room.gm, phone):
        each.check("fight")


def _attack(room: Room) -> None:
    gm, phone = room.gm, room.phone
    phone.click("#real-dice")
    phone.sees("#real-dice[aria-checked=true]")
    phone.click(".fighter", "Raider")
    phone.click(".choice:not(.barred)", "%")
    faces = (6, 5, 6) if phone.sees(".asked h2").count("3d6") else (2,)
    gm.sees(".asked h2", "Waiting for")
    for face in faces:
        phone.press(f"^{face}$", ".pad .faces")
    phone.check("dice")
    phone.press("Done", ".pad")
    gm.sees("#recent li:first-child", rf"Cinder.* misses Raider.*\b{sum(faces)}\b")


def _end_it(gm: Device) -> None:
    gm.search("end fight")
    gm.click("dialog form .primary")
    gm.sees_no("fight-screen:not(.lull)")
