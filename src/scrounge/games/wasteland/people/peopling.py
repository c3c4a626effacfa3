"""Peopling a new region, clearing an old one, and making any one thing afresh."""

import re

from scrounge.errors import Refusal
from scrounge.games.wasteland.inventing import own_dice
from scrounge.games.wasteland.people.factions import make_factions, make_up_faction
from scrounge.games.wasteland.people.jobs import make_up_job, new_job, offer
from scrounge.games.wasteland.people.nearby import entered, fresh_site
from scrounge.games.wasteland.people.news import make_known, tell_news
from scrounge.games.wasteland.people.persons import introduce, make_up_person
from scrounge.games.wasteland.people.records import Faction, News, PaidJob, Person, Rumour, Settlement
from scrounge.games.wasteland.people.rumours import hear, holds, make_up_rumour, put_on_the_map
from scrounge.games.wasteland.people.settlements import make_up_settlement, settle_the_region
from scrounge.games.wasteland.people.troubles import withdraw_the_appeal
from scrounge.games.wasteland.people.visiting import come_to, traders_of
from scrounge.games.wasteland.phrases import Deck, filled
from scrounge.games.wasteland.region.events import Clearing, RegionMade, Rerolling
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import is_here, steps_by_land, the_region
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.trade.records import Trader
from scrounge.games.wasteland.trade.trader import discard
from scrounge.kit.events import Edited, Removed, Revealing
from scrounge.kit.records import Item, Record
from scrounge.kit.scene import Scene
from scrounge.names import lowered

_FIRST_RUIN_WITHIN = 2


def clear(scene: Scene, clearing: Clearing) -> None:
    """What is kept keeps its own: a settlement its people and traders, and a faction its leader."""
    kept = {each.id for each in (*scene.all(Settlement), *scene.all(Faction)) if each.kept}
    for person in scene.all(Person):
        if not (person.kept or kept & {person.settlement, person.faction}):
            scene.remove(person)
    for trader in scene.all(Trader):
        if trader.settlement and not (trader.kept or trader.settlement in kept):
            _close_down(scene, trader)
    for made in (*scene.all(Settlement), *scene.all(Faction), *scene.all(Rumour), *scene.all(PaidJob)):
        if not made.kept:
            scene.remove(made)
    for stale in (*scene.all(News), *scene.all(Deck)):
        scene.remove(stale)
    for faction in scene.all(Faction):
        scene.change(faction, land=(), known_land=())


def _close_down(scene: Scene, trader: Trader) -> None:
    discard(scene, scene.held_within(Item, [trader.id]))
    scene.remove(trader)


def settle(scene: Scene, made: RegionMade) -> None:
    """One that was kept moves to the nearest land, if the new region has none where it stood."""
    land = steps_by_land(scene, the_region(scene).home)
    for town in scene.all(Settlement):
        if town.hex and town.hex not in land:
            free = land.keys() - {each.hex for each in scene.all(Settlement)}
            scene.change(town, hex=min(sorted(free), key=lambda hex: distance(hex, town.hex), default=""))
    settle_the_region(scene)
    come_to(scene, _home(scene))


def _home(scene: Scene) -> Settlement:
    return next(each for each in scene.all(Settlement) if each.hex == the_region(scene).home)


def add_factions_and_first_job(scene: Scene, made: RegionMade) -> None:
    """The factions, and a job at home that points at an easy ruin, a short journey away."""
    make_factions(scene)
    home, dice = _home(scene), own_dice(scene)
    near = steps_by_land(scene, home.hex, _FIRST_RUIN_WITHIN)
    easy = [each for each in scene.all(Site) if each.danger == "easy" and near.get(each.hex) and not entered(each)]
    first = min(easy, key=lambda each: near[each.hex]) if easy else fresh_site(scene, home.hex, (), dice, easy=True)
    offer(scene, new_job(scene, home, dice, first), lapses=False)
    if first.hook:
        talk = Rumour(name=f"Talk of {lowered(first.name)}", text=first.hook, place=first.id, settlement=home.id)
        hear(scene, scene.put(talk))


def reroll(scene: Scene, rerolling: Rerolling) -> None:
    match record := rerolling.record:
        case Settlement():
            for trader in (each for each in traders_of(scene, record) if not each.kept):
                _close_down(scene, trader)
            withdraw_the_appeal(scene, record)
            make_up_settlement(scene, record, own_dice(scene), record.symbol())
        case Faction():
            make_up_faction(scene, record, own_dice(scene))
        case Person():
            make_up_person(scene, record, own_dice(scene))
        case Rumour() if place := scene.maybe(Place, record.place):
            make_up_rumour(scene, record, place, own_dice(scene))
        case PaidJob() if town := scene.maybe(Settlement, record.settlement):
            if record.stage != "offered":
                raise Refusal(f"The party has taken {record.name} already. Edit it instead.", field="what")
            site = scene.maybe(Site, record.place)
            job = make_up_job(scene, scene.change(record, ends_trouble=False), town, own_dice(scene), site)
            if not job.hidden:
                offer(scene, job, lapses=bool(record.due))


def follow_a_reroll(scene: Scene, rerolling: Rerolling) -> None:
    if new := scene.record(rerolling.record.id):
        _follow(scene, rerolling.record, new)


def follow_an_edit(scene: Scene, edited: Edited) -> None:
    old, new = edited.before, edited.after
    if isinstance(old, Settlement) and isinstance(new, Settlement) and old.trouble != new.trouble:
        withdraw_the_appeal(scene, scene.change(new, trouble_id="", behind_it=""))
    _follow(scene, old, new)


def _follow(scene: Scene, old: Record, new: Record) -> None:
    """What is said of something calls it by its new name, and is as true as it now is."""
    if isinstance(new, Place | Faction):
        _rename(scene, old, new)
    if isinstance(new, Place):
        for rumour in (each for each in scene.all(Rumour) if each.place == new.id and not each.checked):
            if (true := holds(rumour.claim, rumour.ware, new)) is rumour.false:
                scene.change(rumour, false=not true)


def _rename(scene: Scene, old: Record, new: Record) -> None:
    if old.name == new.name or not old.name:
        return
    pattern = re.compile(rf"(?<!\w)({re.escape(old.name)}|{re.escape(lowered(old.name))})(?!\w)")
    for each in (*scene.all(Rumour), *scene.all(PaidJob), *scene.all(News)):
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
        case PaidJob():
            offer(scene, record)
        case News():
            tell_news(scene, record)
