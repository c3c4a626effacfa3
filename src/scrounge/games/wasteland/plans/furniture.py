"""What stands in each sort of room, and what its floor is made of."""

from collections.abc import Callable
from typing import NamedTuple

from scrounge.games.wasteland.maps.features import Finish
from scrounge.games.wasteland.plans.draft import Ground
from scrounge.games.wasteland.plans.placing import Placer
from scrounge.games.wasteland.plans.wanted import Furniture

Step = Callable[[Placer], None]


def along(kinds: str, share: float = 1, gap: int = 0, *, sides: bool = False) -> Step:
    return lambda room: room.along(kinds.split(), share, gap, sides=sides)


def head(kind: str, out: int = 0) -> Step:
    return lambda room: room.head(kind, out)


def middle(kinds: str) -> Step:
    return lambda room: room.middle(*kinds.split())


def rows(kinds: str, along: int, between: int, margin: int = 1, *, facing: bool = False, share: float = 0.93) -> Step:
    return lambda room: room.rows(kinds.split(), (along, between), margin, facing=facing, share=share)


def scatter(kinds: str, every: float) -> Step:
    return lambda room: room.scatter(kinds.split(), every)


def over(squares: int, *steps: Step) -> Step:
    """Only in a room of more than so many squares."""

    def step(room: Placer) -> None:
        for each in steps * (len(room.among) > squares):
            each(room)

    return step


def tills(room: Placer) -> None:
    room.near_the_door("checkout")


class Style(NamedTuple):
    finish: Finish
    steps: tuple[Step, ...]


def _on(finish: Finish, *steps: Step) -> Style:
    return Style(finish, steps)


_PAPERS = scatter("papers papers stain", 14)
_GRIME = scatter("stain crack stones", 18)

STYLES: dict[Furniture, Style] = {
    "bare": _on("", scatter("papers stain crack stones", 12), scatter("crate barrels chair", 45)),
    "lobby": _on("tiles", head("counter", 1), over(60, middle("statue")), along("seats seats plant", 0.35, 1), _PAPERS),
    "office": _on(
        "carpet", over(26, rows("desk", 1, 1)), head("desk"), along("cabinet cabinet desk plant", 0.3), _PAPERS
    ),
    "meeting": _on("carpet", middle("long-table table"), head("board"), along("cabinet plant chair", 0.2), _PAPERS),
    "classroom": _on(
        "boards", head("board"), rows("pupil", 0, 0, 0, facing=True, share=0.85), along("cabinet", 0.1), _PAPERS
    ),
    "library": _on("boards", over(30, rows("stacks", 0, 1, 2)), along("bookcase", 0.85), middle("table"), _PAPERS),
    "ward": _on("tiles", along("cot", 1, 1, sides=True), along("cabinet sink", 0.15), _GRIME),
    "surgery": _on("tiles", middle("operating slab"), along("sink cabinet bench console", 0.4), scatter("stain", 8)),
    "lab": _on(
        "tiles", over(24, rows("bench", 0, 1, 2)), along("bench bench sink cabinet", 0.6), scatter("stain papers", 10)
    ),
    "morgue": _on("tiles", rows("slab", 1, 1), along("lockers", 0.8, sides=True), scatter("stain bones", 10)),
    "bedroom": _on(
        "carpet",
        head("bed"),
        over(26, along("bed", 0.3, 4, sides=True)),
        along("cabinet chair", 0.25, 1),
        over(15, middle("rug")),
    ),
    "bunks": _on("", along("bunk", 1, 1, sides=True), along("lockers", 0.25), over(50, middle("table")), _GRIME),
    "cell": _on(
        "",
        over(20, along("cubicle", 1, sides=True)),
        head("bunk"),
        along("toilet", 0.5, 9, sides=True),
        scatter("stain bones", 12),
    ),
    "lounge": _on(
        "boards",
        head("sofa"),
        middle("rug"),
        along("sofa bookcase chair plant", 0.3, 1),
        over(36, scatter("round-table", 20)),
    ),
    "kitchen": _on(
        "tiles",
        head("stove"),
        along("sink", 0.6, 9, sides=True),
        along("counter counter shelf cabinet", 0.6),
        over(22, middle("table")),
        _GRIME,
    ),
    "dining": _on(
        "tiles", over(20, head("counter")), over(55, rows("long-table", 1, 1)), rows("round-table", 1, 1), _PAPERS
    ),
    "bar": _on(
        "boards", head("counter", 1), along("barrels sofa", 0.15), scatter("round-table round-table chair", 7), _GRIME
    ),
    "washroom": _on(
        "tiles",
        head("sink"),
        over(12, along("tub", 0.4, 9, sides=True)),
        along("toilet toilet sink", 0.6, 1, sides=True),
        scatter("stain", 7),
    ),
    "lockers": _on("tiles", along("lockers", 0.95), over(18, middle("pew")), _PAPERS),
    "shop": _on("tiles", head("counter"), along("shelf", 0.7, sides=True), over(20, scatter("rack case", 11)), _PAPERS),
    "aisles": _on(
        "tiles",
        over(90, tills),
        rows("gondola", 0, 1, 2, share=0.9),
        along("shelf", 0.75),
        scatter("trolley papers stain", 16),
    ),
    "store": _on("", along("shelf shelf crate barrels", 0.7), over(22, scatter("crate pallet", 12)), _GRIME),
    "warehouse": _on(
        "", rows("pallet pallet pallet machine", 1, 1, share=0.7), along("shelf crate barrels", 0.35), _GRIME
    ),
    "armory": _on("plates", along("gun-rack gun-rack lockers crate", 0.8), over(20, middle("workbench")), _GRIME),
    "vault": _on("plates", head("safe"), along("lockers safe", 0.6), over(16, middle("pallet table")), _PAPERS),
    "workshop": _on(
        "", along("workbench workbench shelf barrels tires", 0.55), over(28, middle("machine")), scatter("stain", 9)
    ),
    "machines": _on(
        "",
        over(90, rows("conveyor", 0, 4, 2)),
        rows("machine", 2, 2, share=0.8),
        middle("machine"),
        along("workbench barrels crate pallet console", 0.18),
        scatter("stain crack", 16),
    ),
    "vats": _on("plates", rows("vat", 1, 1), middle("vat"), along("console barrels pipes", 0.25), scatter("stain", 8)),
    "generator": _on(
        "plates",
        over(50, rows("generator generator vat", 2, 3, share=0.7)),
        middle("generator machine"),
        along("pipes barrels console", 0.35),
        scatter("stain", 10),
    ),
    "reactor": _on("plates", middle("reactor vat"), along("console pipes pipes", 0.45), scatter("grate", 14)),
    "control": _on(
        "plates",
        head("console"),
        over(24, rows("console", 1, 1, facing=True)),
        along("console server", 0.45),
        scatter("chair papers", 10),
    ),
    "servers": _on("plates", rows("server", 0, 1), along("server console", 0.3), scatter("grate", 12)),
    "cryo": _on(
        "plates", along("pod", 1, 0, sides=True), over(56, rows("pod", 1, 1, 3)), head("console"), scatter("grate", 14)
    ),
    "airlock": _on("plates", middle("grate"), along("lockers pipes", 0.5, sides=True), scatter("grate", 7)),
    "garage": _on(
        "", rows("car pickup", 1, 1, share=0.7), along("workbench tires barrels shelf", 0.25), scatter("stain", 7)
    ),
    "pews": _on("boards", over(60, head("altar", 1)), rows("pew", 0, 1, 0, facing=True), scatter("papers stones", 20)),
    "altar": _on("tiles", head("altar", 1), middle("rug"), along("statue candles candles", 0.2, 1)),
    "crypt": _on(
        "", along("coffin", 0.9, 1, sides=True), over(40, middle("statue")), scatter("bones bones candles", 8)
    ),
    "theater": _on("carpet", head("board"), rows("seats", 0, 0, 0, facing=True), _PAPERS),
    "gym": _on("boards", along("seats", 0.9, sides=True), middle("court"), scatter("bedroll crate", 35), _GRIME),
    "pool": _on("tiles", middle("pool tub"), along("pew chair", 0.2, 1), _GRIME),
    "exhibits": _on("tiles", middle("statue"), along("case", 0.7, 1), over(40, rows("case statue", 2, 2, 2)), _PAPERS),
    "concourse": _on(
        "tiles",
        over(70, middle("fountain")),
        scatter("planter planter pew stall", 28),
        scatter("trolley papers crack", 18),
    ),
    "platform": _on("tiles", rows("pillar", 3, 3), scatter("seats turnstile", 30), _PAPERS),
    "missile": _on("plates", middle("missile reactor"), along("pipes console", 0.3), scatter("grate", 12)),
    "garden": _on("earth", rows("crops", 0, 1), along("planter barrels", 0.12), scatter("tuft bush", 9)),
    "stalls": _on(
        "earth", along("paddock", 0.95, sides=True), scatter("hay hay barrels", 16), scatter("tuft stain", 7)
    ),
    "cages": _on("", along("cage", 0.9, sides=True), scatter("bones stain", 7)),
    "camp": _on(
        "",
        middle("campfire"),
        along("bedroll", 0.45, 1),
        scatter("crate barrels", 16),
        over(60, scatter("tent", 40)),
        scatter("bones", 20),
    ),
    "yard": _on("", scatter("barrels crate tires pickup dead-tree skip", 55), scatter("tuft tuft stones", 14)),
    "graves": _on("", rows("grave", 1, 1, 0), scatter("tuft bones", 8)),
    "rocks": _on("earth", scatter("stalagmite stalagmite rock", 11), scatter("stones stones bones", 10)),
    "fungus": _on("earth", scatter("mushroom", 8), scatter("moss moss stones", 6)),
    "nest": _on("earth", middle("eggs"), scatter("eggs", 16), scatter("web bones bones", 6)),
}
NATURAL_BARE = _on("earth", scatter("stalagmite rock", 25), scatter("stones", 12))
RUBBLE = (scatter("rubble rubble girder", 4), scatter("stones crack", 2))

GROUNDS: dict[Ground, tuple[Step, ...]] = {
    "lot": (along("car car pickup", 0.2, sides=True), scatter("car van", 70), scatter("crack stain trolley", 14)),
    "road": (rows("lane", 1, 9, 0, share=0.85), scatter("car pickup van", 50), scatter("crack stain manhole", 14)),
    "pumps": (rows("pump", 2, 2, 1, share=1), scatter("car", 30), scatter("stain", 6)),
    "lawn": (scatter("tree dead-tree", 22), scatter("bush tuft", 6)),
    "graves": (rows("grave", 1, 1, 0, share=0.8), scatter("dead-tree", 40)),
    "furrow": (scatter("rock girder rubble", 9), scatter("stones", 4)),
    "rails": (rows("carriage", 0, 0, 0, share=0.35),),
    "lid": (middle("lid"),),
    "path": (scatter("crack", 6),),
    "water": (),
}
WILDS = (scatter("dead-tree rock tree", 130), scatter("tuft tuft stones bush", 45))
