"""What is in each room: its words, a door, a hazard, inhabitants, salvage and a clue."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import pairwise

from msgspec import structs

from scrounge.dice.source import QuickDice
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.inventing import rolling_from
from scrounge.games.wasteland.region.sites import DANGERS, Hazard, Site
from scrounge.games.wasteland.sites.room import Door, Inhabitants, Room, plan_of
from scrounge.games.wasteland.sites.tables import (
    Blueprint,
    Dressing,
    Dweller,
    HazardListing,
    SiteStory,
    Tenants,
    contents,
    room_kind,
    suits,
)
from scrounge.games.wasteland.sites.tenants import fitting, roomful, strays
from scrounge.games.wasteland.sites.variety import Variety
from scrounge.games.wasteland.wording import uncapitalized
from scrounge.kit.scene import Scene
from scrounge.names import slug

OUTDOORS = "outdoors"
"""The dressing of rooms under the sky."""
_DETAIL_CHANCE = 70
_ROOMS_TO_A_HAZARD = 6
_OWN_STORY_CHANCE = 80
_MOST_MARKS = 3
_SIZES = ("small", "medium", "large", "huge")


class Stocker:
    """It fills one site's rooms, with dice of its own: hundreds of small choices are neither asked for nor logged."""

    def __init__(self, scene: Scene, site: Site, blueprint: Blueprint, seed: int) -> None:
        self.scene, self.site, self.blueprint = scene, site, blueprint
        self.dice = QuickDice(seed)
        self.variety = Variety(scene, self.dice)
        self.step = DANGERS.index(site.danger) + 1

    def described(self, room: Room) -> Room:
        kind = room_kind(self.scene, room.use)
        line = self.variety.pick(kind.lines, _text) if kind.lines else ""
        return structs.replace(room, name=line.rpartition("|")[0].strip() or kind.name, text=_text(line))

    def dressed(self, room: Room, mark: str = "") -> Room:
        """With a second sentence: a mark of the site's story or tenants, or else often a small detail."""
        if not mark and (self.variety.heard(room.text) or not room.text or self.variety.chance(_DETAIL_CHANCE)):
            mark = self.variety.fresh(self._dressing(room).details) or ""
        return structs.replace(room, text=f"{room.text} {mark}".strip())

    def fallen(self, room: Room) -> str:
        return self.variety.fresh(self._dressing(room).fallen) or ""

    def door(self, room: Room) -> Door:
        dressing = self._listed(self.blueprint.dressing)
        strength = min(3, 1 + room.cache + self.variety.chance(15 * self.step))
        texts = (dressing.stuck, dressing.locked, dressing.armored)[strength - 1]
        return Door(text=self.variety.pick(texts) if texts else "a door that will not open", strength=strength)

    def hazard(self, room: Room) -> Hazard | None:
        """Those of the room's furniture are as likely as all the rest."""
        listed = self.scene.content(HazardListing).values()
        furniture, dressing = room_kind(self.scene, room.use).furniture, self._dressing(room).id
        apt = [each for each in listed if furniture in each.rooms and dressing != OUTDOORS]
        if not apt or self.variety.chance(40):
            apt = [each for each in listed if not each.rooms or dressing in each.rooms]
        if (found := self.variety.fresh(apt, lambda each: each.sign or each.name)) is None:
            return None
        strength = min(10, self.step + self.scene.number("hazard_strength"))
        return Hazard(name=uncapitalized(found.name), sign=found.sign, kind=found.kind, strength=strength)

    def hazardous(self, rooms: int) -> int:
        """How many of so many rooms have a hazard."""
        chance = self.step * self.scene.number("hazard_chance")
        tries = 2 + rooms // _ROOMS_TO_A_HAZARD
        return sum(self.variety.chance(chance) for _ in range(tries))

    def stray(self) -> Inhabitants | None:
        found = self.variety.fresh(strays(self.scene, self.site, self.blueprint), _doing)
        return roomful(self.scene, self.site, found, self.variety) if found else None

    def others(self, band: Tenants | None, rooms: int) -> Iterator[Inhabitants]:
        """Those outside the lair, for about one room in four: mostly the band's own, and some strays."""
        own = fitting(self.scene, self.site, band.dwellers[1:]) if band else []
        for at in range(max(1, round(rooms / 4) - (rooms > 8))):
            if own and at % 3 != 2:
                yield roomful(self.scene, self.site, own.pop(0), self.variety)
            elif stray := self.stray():
                yield stray

    def story(self) -> SiteStory | None:
        """One that was written for its very kind usually comes first."""
        apt = [each for each in self.scene.content(SiteStory).values() if suits(each.at, self.blueprint)]
        own = [each for each in apt if self.blueprint.id in each.at and not self.variety.heard(each.truth)]
        among = own if own and self.variety.chance(_OWN_STORY_CHANCE) else apt
        return self.variety.pick(among, lambda each: each.truth) if apt else None

    def clues(self, story: SiteStory, rooms: Sequence[Room]) -> dict[str, str]:
        """By room id, in the order of the key, and the last with the cache. A small site keeps the last few."""
        last = next((room for room in rooms if room.cache), rooms[-1])
        rest = [room for room in rooms if room is not last and self.is_indoors(room)]
        proper = [room for room in rest if room_kind(self.scene, room.use).role != "way"]
        rest = proper if len(proper) >= len(story.clues) - 1 else rest
        clues = story.clues[-len(rest) - 1 :]
        cuts = [len(rest) * at // max(1, len(clues) - 1) for at in range(len(clues))]
        chosen = [self.dice.pick(rest[start:end]) for start, end in pairwise(cuts)]
        return {room.id: clue for room, clue in zip([*chosen, last], clues, strict=False)}

    def marks(self, texts: Sequence[str], rooms: Sequence[Room]) -> dict[str, str]:
        """By room id, for a few of these rooms."""
        indoors = self.variety.shuffled([room for room in rooms if self.is_indoors(room)])
        most = min(_MOST_MARKS, max(1, len(indoors) // 4))
        return {room.id: text for room, text in zip(indoors[:most], self.variety.shuffled(texts), strict=False)}

    def lair(self, rooms: Sequence[Room]) -> Room:
        """The largest room of the farther half, if any there is fit for a crowd."""

        def fitness(room: Room) -> tuple[int, ...]:
            size = _SIZES.index(room_kind(self.scene, room.use).size)
            return room.number > 1, self.is_roomy(room), room.number > len(rooms) // 2, not room.door, size

        return max(self.variety.shuffled(rooms), key=fitness)

    def is_roomy(self, room: Room) -> bool:
        kind = room_kind(self.scene, room.use)
        return kind.size != "small" and kind.role != "way" and kind.furniture not in ("washroom", "pool")

    def put_salvage(self, room: Room) -> None:
        """A barred room always has something, and a risky one is twice as likely to as the rest."""
        chance = self.scene.number("room_salvage") * (2 if room.hazard or room.waiting else 1)
        belongs = room_kind(self.scene, room.use).salvage
        if (room.door or self.variety.chance(chance)) and (item := self.variety.fresh(belongs)):
            self.put_item(room, slug(item))

    def put_item(self, room: Room, listing: str) -> None:
        with self._rolling():
            camp_rules(self.scene).ruins.put_item(self.scene, room.id, listing)

    def put_cache(self) -> None:
        rules, usual = camp_rules(self.scene), contents(self.scene, self.site.kind).cache
        own = self.blueprint.cache
        table = own if own and rules.ruins.has_table(self.scene, own) else usual
        with self._rolling():
            for _ in range(self.step * self.scene.number("site_cache")):
                rules.goods.stock(self.scene, self.site.id, table)

    def is_indoors(self, room: Room) -> bool:
        plan = plan_of(self.scene, self.site)
        outside = plan and room.space is not None and plan.rooms[room.space].open_air
        return not (outside or room_kind(self.scene, room.use).furniture == "yard")

    def _dressing(self, room: Room) -> Dressing:
        return self._listed(self.blueprint.dressing if self.is_indoors(room) else OUTDOORS)

    def _listed(self, dressing: str) -> Dressing:
        return self.scene.content(Dressing).get(slug(dressing)) or Dressing(name="")

    def _rolling(self) -> AbstractContextManager[None]:
        return rolling_from(self.scene, self.dice.die(1_000_000))


def _text(line: str) -> str:
    return line.rpartition("|")[2].strip()


def _doing(dweller: Dweller) -> str:
    return dweller.doing or dweller.foe
