"""The demo's first game night."""

from functools import partial

from scrounge.games.phoenix.camp.market import Inspect
from scrounge.games.phoenix.creation.generating import recruit
from scrounge.games.phoenix.creation.generator import Wanted
from scrounge.games.phoenix.play.stocking import AddItem
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland import demo
from scrounge.games.wasteland.trade.trader import the_trader
from scrounge.kit.game import Demo
from scrounge.kit.records import STASH
from scrounge.kit.scene import Scene

_ISSUED = (
    ("office-first-aid-box",),
    ("project-laser-rifle", "police-flashbang"),
    ("hurricane-lamp",),
    ("pilot-go-pills",),
)


def _outfit(scene: Scene) -> None:
    recruit(scene, Wanted(scene.number("starting_points"), "Topsider", role="scout"), "party", demo.GUIDE)
    for name, count in (("one-eared-donkey", 1), ("army-ration-menu-4", 12), ("office-cooler-jug", 2)):
        AddItem(name=name, count=count, to=STASH).apply(scene)
    # Whatever their kits have rolled, they can stand up to the ambush, and each has something to try.
    for who, names in zip(scene.party(Character), _ISSUED, strict=False):
        for name in names:
            AddItem(name=name, to=who.id, condition="pristine").apply(scene)


def _look_over(scene: Scene) -> None:
    unseen = (item for item in scene.held_by(Item, the_trader(scene, "").id) if item.unrolled)
    Inspect(item=next(unseen).id).apply(scene)


STEPS = (
    Demo(_outfit, order=40),
    *demo.STEPS,
    Demo(_look_over, order=46),
    Demo(partial(demo.come_home, "lakes"), order=100),
)
