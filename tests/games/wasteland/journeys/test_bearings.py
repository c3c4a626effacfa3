"""What players can get of a journey does not show that they are lost, or what lies where they have not looked."""

import pytest

from scrounge import Refusal, scratch_campaign
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.rollers import Roller
from scrounge.campaign.waitlist import Begun
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.records import Hex, Region
from scrounge.kit.records import Record
from scrounge.kit.seats import GM, SCREEN
from tests.games.wasteland.journeys.roads import lay, party, said, site, strip
from tests.games.wasteland.small_region import drawn
from tests.games.wasteland.table import seat_of

FOREST = ["f" * 11] * 14


def all_they_get(campaign, to):
    seat = seat_of(campaign, "Bramble")
    pages = [campaign.page(id, seat) for id in ("table", "region", "camp", "sheet")]
    return (
        pages,
        campaign.heard(seat),
        campaign.ask("route", to=to, seat=seat),
        campaign.world(seat).all(Record),
        campaign.page("screen", SCREEN),
    )


@pytest.fixture
def twin(samples):
    with scratch_campaign("mutant-future") as campaign:
        campaign.do("add", files=[samples / "characters/bramble.toml"], dice=[7])
        yield campaign


def test_a_lost_party_gets_just_what_one_on_its_way_does(mutant_future, twin):
    for campaign, face in ((mutant_future, 32), (twin, 33)):
        lay(campaign, drawn(*FOREST, home="0602"), on=["getting_lost"]).do("travel", to="0613", days=1, dice=[face])
    assert (party(twin).at, party(twin).astray) == ("0604", None)
    assert (party(mutant_future).astray.believed, distance(party(mutant_future).at, "0604")) == ("0604", 2)
    assert all_they_get(mutant_future, "0613") == all_they_get(twin, "0613")
    assert "Lost, and does not know it" in repr(mutant_future.page("region"))


def test_the_next_days_roll_sets_the_map_right(mutant_future):
    lay(mutant_future, drawn(*FOREST, home="0602"), on=["getting_lost"]).do("travel", to="0613", days=1, dice=[1])
    really, seat = party(mutant_future).at, seat_of(mutant_future, "Bramble")
    found = mutant_future.do("travel", dice=[100])
    assert (found.facts["at"], found.facts["hours"], found.facts["stopped"]) == (really, 2, "lost")
    assert party(mutant_future, seat).at == really
    assert "0605" not in mutant_future.world(seat).one(Region).hexes
    assert "0604" not in party(mutant_future, seat).trodden


def test_land_that_belies_the_map_gives_it_away(mutant_future):
    lay(mutant_future, drawn(*["h.h"] * 6, home="0201"), on=["getting_lost"])
    went = mutant_future.do("travel", to="0206", dice=[15])
    assert (went.facts["stopped"], went.facts["at"][:2] in ("01", "03")) == ("lost", True)
    assert not party(mutant_future).astray


def test_a_sense_of_direction_needs_no_roll(mutant_future):
    lay(mutant_future, drawn(*FOREST), on=["getting_lost"]).do("mutate", who="Bramble", mutation="Know Direction")
    assert "never lost" in said(mutant_future.do("travel", to="0110", days=1))
    assert not mutant_future.log()[-1].rolls


def test_a_phoenix_guide_rolls_with_the_land_and_their_compass(phoenix):
    phoenix.do("add-item", name="Scout compass", to="Ada", condition="pristine")
    lay(phoenix, drawn(*FOREST), on=["getting_lost"]).do("duty", who="Ada", duty="guide")
    told = said(phoenix.do("travel", to="0110", days=1, dice=[4, 4, 5]))
    assert "against 16- (Navigation 13-, +4 for a routine task, -2 for the forest, +1 for Scout's compass)" in told
    assert not party(phoenix).astray


def test_a_players_forecast_owes_nothing_to_what_they_have_not_seen(mutant_future, twin):
    lay(mutant_future, strip("." * 8))
    secret = strip("..M~sO..", h0107=Hex(terrain="crater", fallout=3, name="Lurker"))
    lay(twin, secret, site("Lurker", "0108"))
    assert all_they_get(mutant_future, "0108")[2] == all_they_get(twin, "0108")[2]
    twin.do("travel", to="0108", seat=seat_of(twin, "Bramble"))
    for ask in (twin.ask, twin.do):
        with pytest.raises(Refusal, match=r"^No place matches 'Lurker'\.$"):
            ask("route" if ask == twin.ask else "travel", to="Lurker", seat=seat_of(twin, "Bramble"))


def test_a_secret_destination_is_not_named(mutant_future):
    lay(mutant_future, strip("." * 8), site("Lurker", "0108")).do("travel", to="Lurker", days=1)
    assert "Lurker" not in repr(all_they_get(mutant_future, "0108"))


def test_real_dice_are_asked_of_the_gm_for_the_way_and_of_the_forager_for_food(mutant_future):
    lay(mutant_future, drawn(*FOREST), on=["getting_lost"]).do("set", option="provisions", value="food")
    seats = {"gm": GM, "pat": seat_of(mutant_future, "Bramble")}
    dice = RealDice(mutant_future, {id: Roller(seat, True) for id, seat in seats.items()})
    dice.begin(Begun(verb="travel", fields={"to": "0110", "days": 1}, seat=GM, owner="gm", real=True))
    asked = []
    for answer in (90, 1, 4):
        (waiting,) = mutant_future.waitlist.all()
        asked.append((waiting.asked, str(waiting.wanted)))
        dice.answer(waiting.id, answer, waiting.asked, seats[waiting.asked])
    assert asked == [("gm", "d100 to keep to the way"), ("pat", "d6 to forage"), ("pat", "d6 for how many it feeds")]
    assert party(mutant_future).at == "0103"
