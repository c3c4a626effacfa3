"""Notes pinned on the map."""

from collections.abc import Iterator
from textwrap import shorten
from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.atlas.naming import OneHex
from scrounge.games.wasteland.atlas.records import Pin
from scrounge.games.wasteland.region.places import way_to
from scrounge.games.wasteland.region.typed import hex_meant
from scrounge.kit.buttons import button, editable
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Badge, Block, Row, Rows, Text
from scrounge.kit.world import World

_LONGEST_NAME = 28
_Own = Annotated[str, Ask("A pin of your own", arg=True, pick=Pin, own=True)]
_Text = Annotated[str, Ask("Its first words stand on the map", label="Note", arg=True)]
_Shared = Annotated[bool, Ask("Let everyone read it")]


class PinNote(Action, frozen=True, kw_only=True):
    """Pin a note on a hex. Unless it is shared, the GM's is a secret, and a player's is between them and the GM."""

    verb = "pin"
    title = "Pin a note"
    page = "region"
    open_to = "players"

    hex: OneHex
    text: _Text
    shared: _Shared = False

    def apply(self, scene: Scene) -> Facts:
        hex, author = hex_meant(scene, self.hex), ""
        if not scene.seat.is_gm:
            author = next(filter(scene.seen_by(scene.seat).record, scene.seat.characters), "")
            if not author:
                raise Refusal("Pins are kept with your character, so make one first.")
        pin = scene.put(_worded(Pin(hex=hex, text="", author=author), self.text, self.shared))
        scene.say(f"{_whose(scene, pin)} pins a note on the map: {pin.text}", about=[pin])
        return {"id": pin.id}


class ChangePin(Action, frozen=True, kw_only=True):
    """Reword a pin, and say who may read it."""

    verb = "change-pin"
    title = "Change a pin"
    page = "region"
    open_to = "players"

    pin: _Own
    text: _Text
    shared: _Shared = False

    def apply(self, scene: Scene) -> None:
        pin = scene.put(_worded(scene.get(Pin, self.pin), self.text, self.shared))
        scene.say(f"{_whose(scene, pin)}'s pin now reads: {pin.text}", about=[pin])


class Unpin(Action, frozen=True, kw_only=True):
    """Take a pin off the map."""

    verb = "unpin"
    title = "Remove a pin"
    page = "region"
    open_to = "players"

    pin: _Own

    def apply(self, scene: Scene) -> None:
        pin = scene.get(Pin, self.pin)
        scene.say(f"A pin comes off the map: {pin.name}", about=[pin])
        scene.remove(pin)


def pin_row(world: World, pin: Pin) -> Row:
    change = button(world, ChangePin, "Change", ask=["text", "shared"], pin=pin.id, text=pin.text, shared=pin.shared)
    badges = [] if pin.shared else [Badge("private" if pin.private else "secret", "secret")]
    return Row(pin.text, f"{_whose(world, pin)}'s pin", badges, [change, button(world, Unpin, "Remove", pin=pin.id)])


def pin_page(world: World, pin: Pin) -> Iterator[Block]:
    yield Text(f"Pinned on the region's map, {way_to(world, pin.hex)}.", "quiet", edit=editable(world, pin, "hex"))
    yield Rows([structs.replace(pin_row(world, pin), edit=editable(world, pin, "name", "text"))])


def _worded(pin: Pin, text: str, shared: bool) -> Pin:
    secret = {"private" if pin.author else "hidden": not shared}
    return structs.replace(
        pin,
        name=shorten(text, _LONGEST_NAME, placeholder="…") if " " in text[:_LONGEST_NAME] else text[:_LONGEST_NAME],
        text=text,
        **secret,
    )


def _whose(world: World, pin: Pin) -> str:
    return (world.holder_name(pin.author) or "Someone") if pin.author else "The GM"
