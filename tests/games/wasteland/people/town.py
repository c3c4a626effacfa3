"""A plain with a settlement, a neighbour, a ruin and a faction on it, all written by hand."""

from functools import cache

from msgspec import structs

from scrounge import Seat, Upload, scratch_campaign
from scrounge.api.games import game
from scrounge.campaign import archive
from scrounge.dice.source import TableDice
from scrounge.games.wasteland.people.records import SERVICES, Faction, Person, Settlement
from scrounge.games.wasteland.region.places import arrive
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.records import Character
from tests.games.wasteland.small_region import drawn

GAMES = ("phoenix", "mutant-future")
RAIDER = {"phoenix": "road-raider", "mutant-future": "toll-raider"}
PLAIN = drawn(*["...........~"] * 10, home="0303")

HOME = Settlement(
    id="settlement.home",
    name="Dooth",
    hex="0303",
    hidden=False,
    visited=True,
    need="medicine",
    surplus="food",
    trouble="The wolves are bold.",
    strained="arms",
    services=SERVICES,
    leader="person.mayor",
    credit=100_000,
)
MAYOR = Person(id="person.mayor", name="Ida Tull", hidden=False, role="mayor", settlement=HOME.id, secret="Is broke.")
NEIGHBOUR = Settlement(id="settlement.next", name="Perior", hex="0703", need="fuel", surplus="arms")
RUIN = Site(id="site.mill", name="The Old Mill", kind="factory", danger="easy", hex="0305")
TOLLMEN = Faction(id="faction.toll", name="The Tollmen", land=("0808", "0807"), next_move=10**9)


def stage(campaign, work):
    """Run a function on a scene, as an action would."""
    with campaign.writing():
        scene = campaign.scene(campaign.world(), TableDice(seed=1))
        result = work(scene)
        campaign.commit(scene, "stage", {}, {})
    return result


def put(campaign, *records):
    stage(campaign, lambda scene: [scene.put(each) for each in records])


def change(campaign, record, **values):
    return stage(campaign, lambda scene: scene.change(record, **values))


def settle(campaign):
    campaign.do("generate", count=2, seed=1)
    campaign.do("set", option="provisions", value="off")
    stage(campaign, lambda scene: (scene.put(PLAIN), arrive(scene, PLAIN.home)))
    put(campaign, HOME, MAYOR, NEIGHBOUR, RUIN, structs.replace(TOLLMEN, foes=(RAIDER[campaign.game.id],)))
    for who in campaign.world().party(Character) if campaign.game.id == "mutant-future" else ():
        change(campaign, who, copper=50_000)
    return campaign


@cache
def _saved(title):
    return archive.export(settle(scratch_campaign(title)))


def in_dooth(title):
    return archive.unarchive(Upload("town.json", _saved(title)), game)


def now(campaign, record):
    return campaign.world().record(record.id)


def hero(campaign, place=0):
    return campaign.world().party(Character)[place]


def player(campaign):
    return Seat(role="player", name="Pat", characters=(hero(campaign).id,))


def heard(campaign):
    return " ".join(str(line) for entry in campaign.heard(player(campaign)) for line in entry.lines)
