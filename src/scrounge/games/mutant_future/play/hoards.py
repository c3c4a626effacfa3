"""Hoards: a class or a table is rolled, its things go to someone, and its coins are shared out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.figures.telling import all_thrown
from scrounge.games.mutant_future.gear.carrying import receive
from scrounge.games.mutant_future.gear.loot import MOST_OF_ONE, Beaten, Lot, loot_in
from scrounge.games.mutant_future.play.advancement import share_treasure
from scrounge.games.mutant_future.play.finds import discover
from scrounge.games.mutant_future.play.shopping import Holder
from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.hoards import HoardClass, classes_in, hoard_classes, roll_hoard
from scrounge.games.wasteland.homebrew.site_tables import places_of
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.table_uses import own_table
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import a_few, counted, fold, match, several
from scrounge.tables.listing import BUILT_IN
from scrounge.tables.rolling import draw
from scrounge.tables.table import RollTable

SCROUNGING, HOARDS, TRADERS = "scrounging", "hoards", "traders"
MOST_CREATURES = 200
_MOST_ROLLS = 8
"""On one table for one class. Eighty gems are eight lots of ten."""


def loot_uses(world: World) -> dict[str, str]:
    """Where a GM's own table can be used, besides sites."""
    return {SCROUNGING: "Scrounging anywhere", HOARDS: "Hoards, and what foes leave", TRADERS: "Traders' stock"}


def drawn_from(scene: Scene, hoard: RollTable, places: Sequence[str], purpose: str) -> tuple[list[Lot | int], str]:
    """What one roll yields, and its working. A table that the GM uses in one of these places may stand in."""
    dice = scene.secret_dice.named(purpose)
    drawn = draw(own_table(scene, places, dice) or hoard, scene.content(RollTable), dice)
    return list(loot_in(drawn, scene.content(Equipment))), "; ".join(drawn.explain()) + "."


def put_with(scene: Scene, holder: str, loot: Iterable[Lot | int]) -> list[tuple[Item, int]]:
    """The things among it, each with how many are new."""
    lots = (each for each in loot if isinstance(each, Lot) and each.number)
    return [((discover if gear.complexity else receive)(scene, gear, holder, many), many) for gear, many in lots]


def unearth(scene: Scene, hoard: RollTable, finder: Character, site: Site | None = None) -> list[str]:
    """What scrounging turns up. Its things go to the finder, and it is given as players know it."""
    loot = _of_table(scene, hoard, (*places_of(site), SCROUNGING))
    return hand_out(scene, loot, finder.id, f"{f'In {site.name}, ' if site else ''}{finder.name} finds", finder)


def _of_table(scene: Scene, hoard: RollTable, places: Sequence[str] | None = None) -> list[Lot | int]:
    """A table of the GM's that was asked for by name is always the one."""
    if places is None:
        places = [HOARDS] * (hoard.source in BUILT_IN)
    loot, working = drawn_from(scene, hoard, places, "for the hoard")
    scene.whisper(working, rule="hoards")
    return loot


def _of_class(scene: Scene, hoard: HoardClass, creatures: int) -> Iterator[Lot | int]:
    haul, rolls = scene.secret_dice.watch(roll_hoard, hoard, creatures)
    whose = counted(creatures, "creature") if hoard.per == "creature" else "the lair"
    scene.whisper(f"{hoard.name}, for {whose}: {all_thrown(rolls)}.", rule="M60")
    yield haul.copper
    for id, many in haul.draws.items():
        share, odd = divmod(many, _MOST_ROLLS)
        for place in range(min(many, _MOST_ROLLS)):
            times = share + (place < odd)
            for each in _of_table(scene, table(scene, id)):
                yield Lot(each.gear, min(each.number * times, MOST_OF_ONE)) if isinstance(each, Lot) else each * times


def hand_out(
    scene: Scene, loot: Sequence[Lot | int], holder: str, opening: str, finder: Character | None = None
) -> list[str]:
    """Things go to the holder, and coins are shared out."""
    found = []
    for item, count in put_with(scene, holder, loot):
        found += [several(item.known_as(), count)] * item.known(scene)
        told = f"{opening} {found[-1]}." if item.known(scene) else ""
        scene.say(
            told,
            gm=f"{opening} {several(item.name, count)}.",
            about=[item, *filter(None, [finder])],
            event="found",
            detail={"by": finder.id} if finder else None,
        )
    if coins := sum(each for each in loot if isinstance(each, int)):
        found.append(money(coins))
        scene.say(f"{opening} {money(coins)}.", event="found", detail={"coins": money(coins)})
        if sharers := [who for who in scene.party(Character) if has_sheet(who) and not who.away]:
            share_treasure(scene, sharers, coins)
    if not any(each.number if isinstance(each, Lot) else each for each in loot):
        scene.say(f"{opening} nothing worth the carrying.")
    return found


def _hoard_tables(world: World) -> list[RollTable]:
    """A GM's own table may be one."""
    tables = world.content(RollTable).values()
    return [each for each in tables if each.id.startswith("hoard") or each.source not in BUILT_IN]


def _hoard_names(world: World) -> list[str]:
    names = [*(each.name for each in _hoard_tables(world)), *(f"Class {numeral}" for numeral in hoard_classes())]
    return names if world.seat.is_gm else []


class Hoard(Action, frozen=True, kw_only=True):
    """Roll a hoard. Its things go to the loot, and its coins are shared out with their experience."""

    verb = "hoard"
    title = "Roll a hoard"
    page = "sites"

    kind: Annotated[
        str, Ask("A table, or classes like XIV, VII. Any, unless given", arg=True, suggest=_hoard_names)
    ] = ""
    creatures: Annotated[int, Ask("Classes I to VII are rolled for each", low=1, high=MOST_CREATURES)] = 1
    to: Holder = LOOT

    def apply(self, scene: Scene) -> Facts:
        found = hand_out(scene, self._loot(scene), self.to, "The party finds")
        scene.headline(f"The party finds {a_few(found)}" if found else "The hoard holds nothing")
        return {"found": found}

    def _loot(self, scene: Scene) -> list[Lot | int]:
        tables, typed = scene.content(RollTable), self.kind or "hoards"
        if named := tables.get(typed) or next((it for it in tables.values() if fold(it.name) == fold(typed)), None):
            return _of_table(scene, named)
        if classes := classes_in(typed):
            return [each for hoard in classes for each in _of_class(scene, hoard, self.creatures)]
        return _of_table(scene, match(typed, _hoard_tables(scene), "hoard or class from I to XXII", lambda it: it.name))


def offer_hoards(scene: Scene, beaten: Beaten) -> None:
    """What they carried and what lay in their lair wait for the Mutant Lord, who knows whether the party finds it."""
    foes = Counter((each.foe.name, each.foe.hoard) for each in beaten.foes if each.foe)
    for (name, hoard), count in foes.items():
        if hoard in scene.content(RollTable):
            text = f"The hoard of {name}, if they find it: {table(scene, hoard).name.removeprefix('Hoard: ')}"
            scene.offer(None, text, {"Roll": Hoard(kind=hoard)}, usual="Roll")
            continue
        for per, what in (("creature", f"What {several(name, count)} carried"), ("lair", f"The lair of {name}")):
            if kind := ", ".join(each.numeral for each in classes_in(hoard) if each.per == per):
                roll = Hoard(kind=kind, creatures=min(count, MOST_CREATURES))
                usual = "Roll" * (per == "creature")
                scene.offer(None, f"{what}, if they find it: class {kind} †", {"Roll": roll}, usual=usual)
