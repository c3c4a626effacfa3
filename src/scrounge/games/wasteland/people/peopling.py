"""Peopling a new region, clearing an old one, and making any one thing afresh."""

import re

from scrounge.errors import Refusal
from scrounge.games.wasteland.people.errands import OPEN, commission, new_errand, offer
from scrounge.games.wasteland.people.factions import convert, raise_factions
from scrounge.games.wasteland.people.nearby import entered, fresh_site, walk
from scrounge.games.wasteland.people.news import make_known, tell_news
from scrounge.games.wasteland.people.persons import introduce, lowered, make_up
from scrounge.games.wasteland.people.records import Errand, Faction, News, Person, Rumour, Settlement, named_by
from scrounge.games.wasteland.people.rumours import hear, put_on_the_map, word
from scrounge.games.wasteland.people.settlements import build, settle_the_region
from scrounge.games.wasteland.people.tables import own_dice
from scrounge.games.wasteland.people.visiting import come_to, traders_of
from scrounge.games.wasteland.phrases import filled
from scrounge.games.wasteland.records import Site
from scrounge.games.wasteland.region.events import Clearing, RegionMade, Rerolling
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import is_here, the_region
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.trade.records import Trader
from scrounge.games.wasteland.trade.trader import discard
from scrounge.kit.events import Edited, Removed, Revealing
from scrounge.kit.records import Item, Record
from scrounge.kit.scene import Scene

_FIRST_RUIN_WITHIN = 3


def clear(scene: Scene, clearing: Clearing) -> None:
    """What is kept keeps its own: a settlement its people and traders, and a faction its leader."""
    kept = {each.id for each in (*scene.all(Settlement), *scene.all(Faction)) if each.kept}
    for person in scene.all(Person):
        if not (person.kept or kept & {person.settlement, person.faction}):
            scene.remove(person)
    for trader in scene.all(Trader):
        if trader.settlement and not (trader.kept or trader.settlement in kept):
            _close_down(scene, trader)
    for made in (*scene.all(Settlement), *scene.all(Faction), *scene.all(Rumour), *scene.all(Errand)):
        if not made.kept:
            scene.remove(made)
    for news in scene.all(News):
        scene.remove(news)
    for faction in scene.all(Faction):
        scene.change(faction, land=(), known_land=())


def _close_down(scene: Scene, trader: Trader) -> None:
    discard(scene, scene.held_within(Item, [trader.id]))
    scene.remove(trader)


def settle(scene: Scene, made: RegionMade) -> None:
    """One that was kept moves to the nearest land, if the new region has none where it stood."""
    land = walk(scene, the_region(scene).home, 200)
    for town in scene.all(Settlement):
        if town.hex and town.hex not in land:
            free = land.keys() - {each.hex for each in scene.all(Settlement)}
            scene.change(town, hex=min(sorted(free), key=lambda hex: distance(hex, town.hex), default=""))
    settle_the_region(scene)
    come_to(scene, _home(scene))


def _home(scene: Scene) -> Settlement:
    return next(each for each in scene.all(Settlement) if each.hex == the_region(scene).home)


def stir_up(scene: Scene, made: RegionMade) -> None:
    """The factions, and a job at home that points at the nearest easy ruin."""
    raise_factions(scene)
    home, dice = _home(scene), own_dice(scene)
    near = walk(scene, home.hex, _FIRST_RUIN_WITHIN)
    easy = [each for each in scene.all(Site) if each.danger == "easy" and each.hex in near and not entered(each)]
    first = min(easy, key=lambda each: near[each.hex]) if easy else fresh_site(scene, home.hex, (), dice, easy=True)
    offer(scene, new_errand(scene, home, dice, first), lapses=False)


def reroll(scene: Scene, rerolling: Rerolling) -> None:
    match record := rerolling.record:
        case Settlement():
            for trader in (each for each in traders_of(scene, record) if not each.kept):
                _close_down(scene, trader)
            for errand in scene.all(Errand):
                if errand.settlement == record.id and errand.ends_trouble and errand.stage in OPEN:
                    scene.change(errand, ends_trouble=False)
            build(scene, record, own_dice(scene))
        case Faction():
            convert(scene, record, own_dice(scene))
        case Person():
            make_up(scene, record, own_dice(scene))
        case Rumour() if place := named_by(scene, Place, record.place):
            word(scene, record, place, own_dice(scene))
        case Errand() if town := named_by(scene, Settlement, record.settlement):
            if record.stage != "offered":
                raise Refusal(f"The party has taken {record.name} already. Edit it instead.", field="what")
            site = named_by(scene, Site, record.place)
            errand = commission(scene, scene.change(record, ends_trouble=False), town, own_dice(scene), site)
            if not errand.hidden:
                offer(scene, errand, lapses=bool(record.due))


def follow_a_new_name(scene: Scene, rerolling: Rerolling) -> None:
    """After anything is rerolled, what is said of it calls it by its new name."""
    old, new = rerolling.record, scene.record(rerolling.record.id)
    if new and isinstance(old, Place | Faction):
        rename(scene, old, new)


def follow_an_edit(scene: Scene, edited: Edited) -> None:
    if isinstance(edited.before, Place | Faction):
        rename(scene, edited.before, edited.after)


def rename(scene: Scene, old: Record, new: Record) -> None:
    if old.name == new.name or not old.name:
        return
    pattern = re.compile(rf"(?<!\w)({re.escape(old.name)}|{re.escape(lowered(old.name))})(?!\w)")
    for each in (*scene.all(Rumour), *scene.all(Errand), *scene.all(News)):
        if old.id in each.refers_to():
            fields = (it for it in ("name", "text", "twist", "if_done", "if_false") if hasattr(each, it))
            texts = {it: filled(pattern.sub("{it}", getattr(each, it)), {"it": new.name}) for it in fields}
            scene.change(each, **texts)


def forget(scene: Scene, removed: Removed) -> None:
    """A settlement's traders go with it. Its people live on."""
    if isinstance(removed.record, Settlement):
        for trader in traders_of(scene, removed.record):
            _close_down(scene, trader)


def reveal(scene: Scene, revealing: Revealing) -> None:
    match record := revealing.record:
        case Settlement() if is_here(scene, record):
            come_to(scene, record)
        case Settlement():
            way = put_on_the_map(scene, record)
            scene.say(f"The party hears of a {record.symbol()}.{way}", about=[scene.get(Settlement, record.id)])
        case Faction():
            make_known(scene, record)
        case Person():
            introduce(scene, record)
        case Rumour():
            hear(scene, record)
        case Errand():
            offer(scene, record)
        case News():
            tell_news(scene, record)
