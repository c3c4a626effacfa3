"""A campaign of 200 nights, played by the game's own commands. It takes minutes, so the file is kept between runs.

It starts from the demo. Each night has a journey, a fight with its loot, rolls, two notes and a recap. Every sixth
night a new ruin is explored, and every seventh a map is imported and fought on. Two things are done cheaply: fights
last a few turns, and one picture is cut once, each map getting its tiles with a mark that makes them its own.
"""

import json
from base64 import b64encode
from collections import Counter
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy
from msgspec import structs
from PIL import Image

from scrounge import Campaign, Refusal, Upload, scratch_campaign
from scrounge.formats import tiles
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import party_hex, the_region
from scrounge.kit.records import STASH, Character, Item, Owed
from tests.monkey import fixed_luck

NIGHTS = 200
KEPT = Path(__file__).parents[1] / ".bench_cache"
SQUARES, PIXELS = (40, 28), 100
PARTY, FOES = {"x": 4, "y": 4}, {"x": 6, "y": 4}
FOE = {"phoenix": "Road raider", "mutant-future": "Cinder hound"}
WORDS = "the old pump road warden owes us salt and a ferry crossing before winter if nobody talks".split()  # noqa: SIM905


@cache
def cut_picture() -> tiles.Cut:
    """Blotches, 4,000 by 2,800 pixels. Its tiles take a megabyte."""
    luck, size = numpy.random.default_rng(1), (SQUARES[0] * PIXELS, SQUARES[1] * PIXELS)
    coarse = luck.integers(60, 150, (size[1] // 8, size[0] // 8, 3), dtype=numpy.uint8)
    Image.fromarray(coarse).resize(size, Image.Resampling.BILINEAR).save(written := BytesIO(), "JPEG")
    return tiles.cut(Upload("map.jpg", written.getvalue()), find_grid=False)


def import_map(campaign: Campaign, number: int) -> None:
    """It has 300 walls, as rows of pillars and stubs."""
    walls = [[{"x": x, "y": y}, {"x": x + 1, "y": y}] for x in range(10, 40, 2) for y in range(4, 24)]
    size = dict(zip("xy", SQUARES, strict=True))
    data = {"resolution": {"map_size": size}, "line_of_sight": walls, "image": b64encode(b"picture").decode()}
    # A WebP file says how long it is, and what follows is not read.
    cut = structs.replace(cut_picture(), tiles=[tile + b"%6d" % number for tile in cut_picture().tiles])
    with patch.object(tiles, "cut", lambda *_, **__: cut):
        campaign.do("map", file=Upload(f"Map {number}.dd2vtt", json.dumps(data).encode()))


class Group:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.luck = campaign, Random(1)
        self.done, self.refused = Counter[str](), Counter[str]()
        self.home = party_hex(campaign.world())

    def do(self, verb: str, **fields: object) -> dict | None:
        """As at a table, some things are not possible just then."""
        try:
            facts = self.campaign.do(verb, fields, anyway=True).facts
        except Refusal:
            self.refused[verb] += 1
            return None
        self.done[verb] += 1
        return facts

    def night(self, number: int) -> None:
        self.do("start-night")
        self.travel()
        if number % 6 == 0:
            self.explore()
        if on_a_map := number % 7 == 0:
            import_map(self.campaign, number)
        self.fight(on_a_map)
        for who in self.party():
            self.do("roll", expression="3d6", who=who.id)
        for shared in (False, True):
            self.do("note", text=" ".join(self.luck.choices(WORDS, k=50)), shared=shared)
        self.recover()
        self.do("end-night")

    def party(self) -> list[Character]:
        return self.campaign.world().party(Character)

    def travel(self) -> None:
        hexes = [hex for hex in the_region(self.campaign.world()).hexes if distance(hex, self.home) <= 8]
        any(self.do("travel", to=self.luck.choice(hexes), days=2) for _ in range(3))
        self.clear_the_table()

    def explore(self) -> None:
        site = self.do("site", danger="easy", found=True)["id"]
        self.do("explore", site=site)
        for step in range(8):
            if exits := getattr(self.campaign.page("fight").blocks[0], "exits", None):
                self.do("go", way=self.luck.choice([it for it in exits if it.new] or exits).key)
            if step % 3 == 2:
                self.do("search-room")
        self.do("take-finds", to=STASH)
        self.do("leave-ruin")
        self.clear_the_table()

    def fight(self, on_a_map: bool) -> None:
        self.do("foe", foe=FOE[self.campaign.game.id], count=2)
        if on_a_map:
            self.do("place-side", side="party", **PARTY)
            self.do("place-side", side="foes", **FOES)
        self.do("start-fight", surprise="nobody")
        for _ in range(4):
            world = self.campaign.world()
            foes = [who for who in world.all(Character) if who.side == "foe" and who.status == "active"]
            if world.one(Fight) and foes:
                self.do("attack", who=self.luck.choice(self.party()).id, target=foes[-1].id)
                self.do("next")
        self.do("end-fight")
        self.do("wrap-up")
        self.do("clear-foes", everyone=True, loot=True)
        self.do("take-loot", to=STASH)
        if on_a_map:
            self.do("put-map-away")

    def clear_the_table(self) -> None:
        if self.campaign.world().one(Fight):
            self.do("end-fight")
        if any(who.side == "foe" for who in self.campaign.world().all(Character)):
            self.do("clear-foes", everyone=True)

    def recover(self) -> None:
        """Of what they have found they keep one thing a night. The fallen are replaced."""
        if self.campaign.world().all(Owed):
            self.do("settle-all")
        self.do("rest", days=2)
        for item in self.campaign.world().held_by(Item, STASH)[self.done["end-night"] + 5 :]:
            self.do("remove", what=item.id)
        if (missing := 4 - len(self.party())) > 0:
            self.do("generate", count=missing)


def build(title: str, path: Path, nights: int = NIGHTS) -> Group:
    with fixed_luck(1), scratch_campaign(title, demo=True) as campaign:
        group = Group(campaign)
        group.do("set", option="provisions", value="off")
        for number in range(1, nights + 1):
            group.night(number)
        campaign.store.save_as(path)
    return group


def veteran(title: str) -> Path:
    """Delete the file to have it played afresh."""
    if not (path := KEPT / f"{title}-{NIGHTS}.scrounge").exists():
        KEPT.mkdir(exist_ok=True)
        build(title, path)
    return path
