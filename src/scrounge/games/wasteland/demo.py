"""The game night that both demos have behind them. Each game first adds the guide, a beast of burden and provisions."""

from functools import partial

from scrounge.dice.source import QuickDice
from scrounge.games.wasteland.camp.downtime import Downtime
from scrounge.games.wasteland.camp.loads import Load, carriers
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.land.invented import CountryName
from scrounge.games.wasteland.land.making import start
from scrounge.games.wasteland.land.regions import invented_region
from scrounge.games.wasteland.nights.fallen import Dies
from scrounge.games.wasteland.nights.night import EndNight, Invoke, StartNight
from scrounge.games.wasteland.people.town_views import town_at_hand
from scrounge.games.wasteland.phrases import lines_of
from scrounge.games.wasteland.region.events import RegionMade
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import places, steps_by_land
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.making import make_rooms, new_site
from scrounge.games.wasteland.sites.site import discover, found_sites
from scrounge.games.wasteland.trade.deals import Deal, sellable, wares
from scrounge.games.wasteland.trade.prices import price
from scrounge.games.wasteland.trade.trader import meet, new_trader, the_trader
from scrounge.kit.basics.options import Set
from scrounge.kit.game import Demo
from scrounge.kit.records import LOOT, STASH, Character, Item, Owed
from scrounge.kit.scene import Scene

GUIDE = "Old Pell"
_DAYS_WALK = 3
"""In hexes."""


def _set_out(scene: Scene) -> None:
    StartNight(name="The road out").apply(scene)
    Set(option="provisions", value="food").apply(scene)
    beast = next(each for each in carriers(scene) if each.holder == STASH)
    for item in scene.held_by(Item, STASH):
        if any(harm_rules(scene).stores.holds(item)):
            Load(item=item.id, onto=beast.id).apply(scene)
    discover(scene, new_site(scene, kind="mall", danger="easy"))


def _scrounge(scene: Scene) -> None:
    (first, second, *_), site = scene.present(Character), found_sites(scene)[0]
    jobs = (f"{GUIDE} scrounge {site.id} 10", f"{first.id} help {GUIDE}", f"{second.id} forage 6")
    Downtime(jobs=jobs).apply(scene)
    while owed := scene.one(Owed):
        scene.settle(owed, owed.options[0])


def _lose_the_guide(scene: Scene) -> None:
    Dies(who=scene.find(Character, GUIDE).id, how="going back for his hat").apply(scene)


def _trade(scene: Scene) -> None:
    trader, who = meet(scene, new_trader(scene, "peddler")), scene.present(Character)[0]
    left = sorted(
        (item for item in sellable(scene, who) if item.holder == LOOT), key=lambda it: -price(scene, trader, it)
    )
    cheapest = min(wares(scene, trader), key=lambda item: price(scene, trader, item))
    Deal(who=who.id, buy=(cheapest.id,), sell=(left[0].id,)).apply(scene)


def _call_it_a_night(scene: Scene) -> None:
    for who in scene.present(Character)[:3]:
        for complication in camp_rules(scene).careers.complications(scene, who)[:1]:
            Invoke(who=who.id, complication=complication).apply(scene)
    EndNight().apply(scene)


def _look_ahead(scene: Scene) -> None:
    make_rooms(scene, new_site(scene, kind="bunker", danger="dangerous"))


def come_home(country: CountryName, scene: Scene) -> None:
    """Invented land, so that a demo needs no maps of the Earth. The peddler sets up in the settlement."""
    (mall, bunker), peddler = scene.all(Site), the_trader(scene, "")
    region = start(scene, invented_region(Grid(30, 22), country, partial(lines_of, scene), QuickDice(scene.game.id)))
    scene.announce(RegionMade())
    taken = {place.hex for place in places(scene)}
    free = [
        hex for hex in steps_by_land(scene, region.home) if hex not in taken and region.hexes[hex].terrain != "crater"
    ]
    scene.change(mall, hex=region.home)
    scene.change(bunker, hex=next(hex for hex in free if distance(hex, region.home) > _DAYS_WALK))
    scene.change(peddler, settlement=town_at_hand(scene))


STEPS = (
    Demo(_set_out, order=41),
    Demo(_scrounge, order=42),
    Demo(_lose_the_guide, order=43),
    Demo(_trade, order=45),
    Demo(_call_it_a_night, order=48),
    Demo(_look_ahead, order=49),
)
