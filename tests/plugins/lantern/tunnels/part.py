from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, ClassVar

from msgspec import Struct

from scrounge.kit.buttons import button
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.game import Panel, Part
from scrounge.kit.menu import MenuPage
from scrounge.kit.records import Character, Item, Record
from scrounge.kit.seats import SEATED
from scrounge.kit.views import Button, CustomBlock, Row, Rows, Section

HERE = Path(__file__).parent


class Chamber(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "chamber"

    paces: int
    lit: bool = False


class Stop(Struct, frozen=True):
    name: str
    paces: int
    lit: bool
    buttons: Sequence[Button]


class Tunnel(CustomBlock, frozen=True):
    template = "tunnel.html"

    stops: Sequence[Stop]
    dig: Button | None

    def fallback(self):
        yield Rows([Row(stop.name, f"{stop.paces} paces, {'lit' if stop.lit else 'dark'}") for stop in self.stops])


class Dig(Action, frozen=True, kw_only=True):
    """Dig a chamber."""

    verb = "dig"
    page = "tunnel"

    name: Annotated[str, Ask("What it is called", arg=True)]
    hidden: Annotated[bool, Ask("The players do not know of it")] = False

    def apply(self, scene):
        paces = scene.dice.named("for its length").total(2, 6)
        chamber = scene.put(Chamber(name=self.name, paces=paces, hidden=self.hidden))
        scene.say(f"{self.name} is {paces} paces long.", about=[chamber])
        return {"paces": paces}


class Light(Action, frozen=True, kw_only=True):
    """Light a chamber."""

    verb = "light"
    page = "tunnel"
    open_to = "players"

    chamber: Annotated[str, Ask("A dark chamber", arg=True, pick=Chamber)]

    def apply(self, scene):
        chamber = scene.change(scene.get(Chamber, self.chamber), lit=True)
        scene.say(f"{chamber.name} is lit.", about=[chamber])
        scene.blocks += tunnel(scene.seen_by(scene.seat))


class Collapse(Action, frozen=True, kw_only=True):
    """Bring a chamber down."""

    verb = "collapse"
    page = "tunnel"

    chamber: Annotated[str, Ask("A chamber", arg=True, pick=Chamber)]

    def apply(self, scene):
        scene.remove(chamber := scene.get(Chamber, self.chamber))
        scene.say(f"{chamber.name} falls in.", about=[chamber])


def tunnel(world):
    stops = [
        Stop(it.name, it.paces, it.lit, [button(world, command, chamber=it.id) for command in (Light, Collapse)])
        for it in world.all(Chamber)
    ]
    yield Section("Below", [Tunnel(stops, button(world, Dig))])


PART = Part(
    records=[Character, Item, Chamber],
    commands=[Dig, Light, Collapse],
    pages=[MenuPage("tunnel", "The tunnel", 35, SEATED)],
    panels=[Panel("tunnel", tunnel, SEATED)],
    blocks=[Tunnel],
    templates=HERE / "templates",
    static=HERE / "static",
)
