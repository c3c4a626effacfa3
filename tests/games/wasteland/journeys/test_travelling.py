"""Journeys on foot. Bramble moves 90', so 18 miles a day in the open; Ada and Rook go at Rook's Running."""

import pytest

from scrounge import Forbidden, Refusal
from scrounge.games.wasteland.encounters.records import open_encounter
from scrounge.games.wasteland.harm.bearing import courses
from scrounge.games.wasteland.harm.provisions import in_store
from scrounge.games.wasteland.harm.surroundings import surroundings
from scrounge.games.wasteland.journeys.duties import forager, guide, watches
from scrounge.games.wasteland.journeys.records import bound_for
from scrounge.games.wasteland.journeys.road import on_the_road
from scrounge.games.wasteland.people.records import Settlement
from scrounge.games.wasteland.region.places import arrive
from scrounge.games.wasteland.region.records import Hex
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.records import Owed
from scrounge.kit.views import buttons_in
from tests.games.wasteland.journeys.roads import highway, lay, own, party, play, said, site, strip
from tests.games.wasteland.small_region import drawn
from tests.games.wasteland.table import seat_of, who


def outcome(facts):
    return facts["at"], facts["hours"], facts["stopped"]


def test_a_short_walk_takes_its_hours(mutant_future):
    went = lay(mutant_future, strip("..f")).do("travel", to="0103")
    assert outcome(went.facts) == ("0103", pytest.approx(6 / 18 * 8 + 6 / 12 * 8, abs=0.02), None)
    assert (
        went.headline
        == "The party goes 12 miles south across the plains and through forest, and reaches the forest of hex 0103"
    )
    assert party(mutant_future).trodden == ("0101", "0102", "0103")
    assert not bound_for(mutant_future.world())


def test_phoenix_goes_at_the_slowest_running(phoenix):
    phoenix.do("edit", what="Rook", field="away", value="yes")
    assert lay(phoenix, highway(5)).do("travel", to="0105").facts["hours"] == 40 / (5 * 16 / 12)


def test_one_day_at_a_time_ends_each_morning_and_keeps_a_part_of_a_hex(mutant_future):
    lay(mutant_future, strip(".MMM"))
    assert outcome(mutant_future.do("travel", to="0104", days=1).facts) == ("0102", 24, "day")
    assert outcome(mutant_future.do("travel").facts) == ("0104", 8, None)


def test_the_forecast_is_what_happens(mutant_future):
    lay(mutant_future, strip(".." + "fhsM.d" * 3))
    route = mutant_future.ask("route", to="0120").facts
    went = mutant_future.do("travel", to="0120")
    assert route["days"] == went.facts["hours"] // 24 + 1 == 11
    assert said(went).count("takes a day's rest") == 1


def test_the_sixth_day_is_for_rest_or_the_party_is_weary(mutant_future):
    lay(mutant_future, strip("." * 25)).do("travel", to="0125", days=5)
    assert party(mutant_future).at == "0116"
    assert mutant_future.do("travel", days=1).facts["at"] == "0116"
    mutant_future.undo()
    assert mutant_future.do("travel", days=1, press_on=True).facts["at"] == "0119"
    (weary,) = who(mutant_future, "Bramble").effects
    assert {(each.figure, each.by) for each in weary.does} == {("to_hit", -1), ("damage", -1)}
    mutant_future.do("make-camp")
    assert not who(mutant_future, "Bramble").effects


def test_a_forced_march_is_half_as_far_again_and_then_a_rest(mutant_future):
    lay(mutant_future, strip("." + "f" * 9))
    assert mutant_future.do("travel", to="0110", days=1, forced=True).facts["at"] == "0104"
    assert mutant_future.do("travel", days=1).facts["at"] == "0104"
    assert mutant_future.do("travel", days=1).facts["at"] == "0106"


def test_nobody_sets_out_in_the_dark(mutant_future):
    lay(mutant_future, strip("..")).do("wait", hours=12)
    assert mutant_future.do("travel", to="0102").facts["clock"] == "Day 2, 10:40"


def test_whoever_cannot_walk_is_carried_at_half_the_pace(phoenix):
    lay(phoenix, highway(2)).do("edit", what="Rook", field="stun", value="-40")
    assert phoenix.ask("route", to="0102").facts["hours"] == 10 / (5 * 16 / 12) * 2


def test_a_party_that_flies_takes_water_and_mountains_as_open_ground(mutant_future):
    lay(mutant_future, strip(".~M")).do("mutate", who="Bramble", mutation="Complete Wing Development")
    assert mutant_future.do("travel", to="0103").facts["hours"] == pytest.approx(
        12 / (150 * 90 // 120 / 5) * 8, abs=0.02
    )


def test_a_campaign_with_nobody_in_it_can_travel(cli):
    cli("new a.scrounge --game phoenix")
    assert "no region" in cli("-c a.scrounge travel 0101", status=2)
    region = cli.json("-c a.scrounge region --blank --columns 6 --rows 6")
    went = cli.json("-c a.scrounge travel 0101 --seed 1")
    assert went["hours"] > 0
    assert went["at"] in {each["id"] for each in region["hexes"]}


@pytest.mark.parametrize(
    ("to", "why"),
    [
        ("", "Say where to"),
        ("0909", "from 0101 to 0104"),
        ("0000", "no hex '0000'"),
        ("0103", "open water, and the party has no boat"),
        ("0104", "No way there goes by land"),
        ("Atlantis", "No place matches"),
    ],
)
def test_what_cannot_be_reached_is_refused(phoenix, to, why):
    with pytest.raises(Refusal, match=why):
        lay(phoenix, strip("..~.")).do("travel", to=to)


@pytest.mark.parametrize("to", ["0103", "103", "1,3", "hex 01.03", "mill", "Long Acre"])
def test_a_destination_is_typed_as_people_do(phoenix, to):
    lay(phoenix, strip("...", h0103=Hex(terrain="plains", name="Long Acre")), site("Old Mill", "0103", hidden=False))
    assert phoenix.ask("route", to=to).facts["hexes"] == ["0101", "0102", "0103"]


def test_no_one_travels_in_a_fight(phoenix):
    lay(phoenix, strip("..")).do("quick-foe", name="Bandit")
    phoenix.do("start-fight")
    for verb, fields in (("travel", {"to": "0102"}), ("make-camp", {})):
        with pytest.raises(Refusal, match="A fight is going on"):
            phoenix.do(verb, fields)


def test_a_players_travel_is_a_request(phoenix):
    lay(phoenix, strip("..")).do("travel", to="0102", seat=seat_of(phoenix, "Ada"))
    assert party(phoenix).at == "0101"
    phoenix.do("choose", owed=phoenix.world().one(Owed).id, option="Allow")
    assert party(phoenix).at == "0102"


def test_it_stops_at_a_discovery_and_goes_on(mutant_future):
    lay(mutant_future, strip("..."), site("Old Mill", "0102"))
    first = mutant_future.do("travel", to="0103")
    assert (first.facts["at"], first.facts["stopped"]) == ("0102", "discovery")
    assert "comes upon Old Mill" in said(first)
    assert mutant_future.do("travel").facts["stopped"] is None
    assert mutant_future.do("travel", to="home").facts["stopped"] is None


@pytest.mark.parametrize(("face", "found"), [(2, True), (3, False)])
def test_a_bunker_takes_a_secret_roll_to_notice(mutant_future, face, found):
    lay(mutant_future, strip("..."), site("Vault", "0102", mark="bunker"))
    mutant_future.do("travel", to="0103", dice=[face])
    heard = mutant_future.heard(seat_of(mutant_future, "Bramble"))
    assert ("Vault" in repr(heard)) is found


def test_it_stops_at_a_encounter_and_one_tap_goes_on(mutant_future):
    lay(mutant_future, strip("." + "s" * 8), on=["road_encounters"])
    assert mutant_future.do("travel", to="0109", dice=[1]).facts["stopped"] == "encounter"
    met = open_encounter(mutant_future.world())
    go_on = next(each for each in buttons_in(list(on_the_road(mutant_future.world()))) if each.verb == "travel")
    mutant_future.do("set", option="road_encounters", value="no")
    assert mutant_future.do("travel", go_on.args).facts["stopped"] is None
    assert met
    assert not open_encounter(mutant_future.world())


def test_a_whole_day_has_one_check_by_day_and_one_by_night(mutant_future):
    lay(mutant_future, strip("." * 9), on=["road_encounters"]).do("travel", to="0109", days=1, dice=[6, 6])
    assert len(mutant_future.log()[-1].rolls) == 2


def test_fallout_strikes_those_who_pass_through_and_those_who_sleep_in_it(mutant_future):
    hot = Hex(terrain="plains", fallout=2)
    lay(mutant_future, strip("." * 6, h0102=hot, h0104=hot))
    assert mutant_future.do("travel", to="0106", dice=[1, 1, 1]).facts["stopped"] == "hurt"
    assert [each.hazard for each in courses(who(mutant_future, "Bramble"))] == ["radiation"]
    assert outcome(mutant_future.do("travel").facts)[::2] == ("0104", "fallout")
    assert "class 2 radiation" in said(mutant_future.do("travel", days=1))


def test_food_is_foraged_on_1_in_6_and_hunted_on_2(mutant_future):
    lay(mutant_future, strip("f" * 9)).do("set", option="provisions", value="food-and-water")
    mutant_future.do("travel", to="0109", days=1, dice=[1, 5])
    assert in_store(mutant_future.world(), "food") == 5 - 1
    mutant_future.do("make-camp", hunt=True, dice=[2, 3])
    assert in_store(mutant_future.world(), "food") == 4 + 3 - 1
    mutant_future.do("travel", days=1, dice=[2])
    assert in_store(mutant_future.world(), "food") == 5


def test_the_desert_stops_a_party_for_its_water_and_then_for_its_thirst(mutant_future):
    lay(mutant_future, strip("d" * 12)).do("set", option="provisions", value="food-and-water")
    for name in ("Waterskin", "Rations, trail"):
        own(mutant_future, name, 1 if name == "Waterskin" else 9)
    water = next(need for need in mutant_future.ask("route", to="0112").facts["needs"] if need["what"] == "water")
    assert (water["needed"], water["carried"]) == (6, 1)
    assert mutant_future.do("travel", to="0112", dice=[6]).facts["stopped"] == "supplies"
    assert mutant_future.do("travel", dice=[6]).headline.endswith("Bramble is dry")


def test_a_settlement_is_a_roof_and_a_larder(phoenix):
    lay(phoenix, strip("dd"), Settlement(name="Ferry", hex="0102")).do("travel", to="Ferry")
    assert surroundings(phoenix.world()).place == "settlement"
    phoenix.do("travel", to="0101")
    assert not surroundings(phoenix.world()).provides("water")


def test_bitter_weather_costs_two_hours_without_a_tent_and_the_night_is_sheltered(mutant_future):
    lay(mutant_future, strip("." * 9)).do("weather", weather="bitter")
    went = mutant_future.do("travel", to="0109", days=1)
    assert "in 6 hours" in said(went)
    assert "builds a shelter" in said(went)
    assert not courses(who(mutant_future, "Bramble"))


def test_a_dangerous_sky_stops_the_party_before_it_walks_into_it(phoenix):
    lay(phoenix, strip("." * 9), on=["weather_changes"])
    phoenix.do("custom-weather", name="Ash", weight=1000, hazard="radiation", pace=0.5)
    assert outcome(phoenix.do("travel", to="0109").facts) == ("0101", 0, "weather")
    assert "radiation" not in said(phoenix.do("make-camp")).split("Day 2")[0]
    phoenix.undo()
    assert "CON" in said(phoenix.do("travel", days=1))


def test_the_weather_is_the_same_after_an_undo_and_the_gms_holds_for_the_day(phoenix):
    lay(phoenix, strip("." * 9), on=["weather_changes"]).do("weather", weather="scorching")
    first = said(phoenix.do("travel", to="0109", days=1, seed=1))
    phoenix.undo()
    assert said(phoenix.do("travel", to="0109", days=1, seed=2)) == first
    assert "Day 1: scorching" in first
    assert "Day 2: scorching" not in first


def test_duties_go_to_the_best_until_players_choose(phoenix):
    lay(phoenix, strip(".."))
    rook = seat_of(phoenix, "Rook")
    assert guide(phoenix.world()) != forager(phoenix.world())
    for duty in ("forage", "third-watch"):
        phoenix.do("duty", who="Rook", duty=duty, seat=rook)
    assert (guide(phoenix.world()).name, forager(phoenix.world()).name) == ("Ada Quill", who(phoenix, "Rook").name)
    assert [[each.name[:3] for each in kept] for kept in watches(phoenix.world()).values()] == [["Ada"], [], ["Roo"]]
    with pytest.raises(Forbidden):
        phoenix.do("duty", who="Ada", duty="sleep", seat=rook)


def test_a_party_that_is_moved_by_hand_has_left_its_journey(mutant_future):
    lay(mutant_future, drawn(*["..."] * 9)).do("travel", to="0109", days=1)
    play(mutant_future, lambda scene: arrive(scene, "0301"))
    assert not bound_for(mutant_future.world())


def test_a_march_by_night_is_spared_the_heat_and_suits_the_nocturnal(mutant_future):
    lay(mutant_future, strip("." * 9)).do("mutate", who="Bramble", mutation="Nocturnal")
    mutant_future.do("weather", weather="hot")
    by_day = mutant_future.do("travel", to="0109", days=1)
    assert by_day.facts["at"] < "0104"
    assert "overheated" in said(by_day)
    mutant_future.undo()
    by_night = mutant_future.do("travel", to="0109", days=1, by="night")
    assert outcome(by_night.facts) == ("0104", 24, "day")
    assert "overheated" not in said(by_night)
    assert mutant_future.ask("route").facts["hours"] == round(30 / 18 * 8, 2)


def test_the_party_leaves_a_ruin_to_set_out(phoenix):
    lay(phoenix, strip("..")).do("site", hex="0101", seed=1)
    phoenix.do("explore", site=phoenix.world().one(Site).id, seed=1)
    assert "The party leaves" in said(phoenix.do("travel", to="0102"))


def test_a_party_well_out_of_town_camps_though_it_is_still_in_the_hex(mutant_future):
    lay(mutant_future, strip(".M"), Settlement(name="Ferry", hex="0101")).do("wait", hours=7)
    went = mutant_future.do("travel", to="0102", days=1)
    assert (went.facts["at"], "makes camp" in said(went)) == ("0101", True)
