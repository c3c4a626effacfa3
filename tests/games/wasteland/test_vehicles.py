"""Every figure is worked by hand from the rulings."""

from fractions import Fraction

import pytest

from scrounge import Refusal
from scrounge.forecast.odds import odds_of
from scrounge.games.mutant_future.camp import collisions as mf_collisions
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.phoenix.camp.collisions import ramming_dice, size
from scrounge.games.phoenix.rules.gear import Salvage
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.vehicles.trip import Going, make_trip, stays_sound
from scrounge.games.wasteland.vehicles.upkeep import supplies
from scrounge.games.wasteland.vehicles.vehicle import fleet, how_it_goes
from scrounge.kit.records import Character, Owed
from tests.games.wasteland.table import held, item, seat_of, who

BUGGY, VAN, MARE = "rebar-dune-buggy", "armored-bank-van", "retired-raider-mare"


def give(campaign, id, count=1, condition="pristine"):
    if campaign.game.id == "phoenix":
        usable = campaign.world().content(Salvage)[id].usable
        campaign.do("add-item", name=id, to="stash", count=count, **({"condition": condition} if usable else {}))
    else:
        campaign.do("grant", item=id, count=count)


def on_the_road(campaign, id, driver, **given):
    give(campaign, id, **given)
    vehicle = fleet(campaign.world())[-1]
    if vehicle.chassis.drive == "fuel":
        give(campaign, "jerrican-of-corn-spirit" if campaign.game.id == "phoenix" else "sealed-fuel-drum")
        campaign.do("refuel", vehicle=vehicle.id)
    if vehicle.chassis.seats:
        campaign.do("board", vehicle=vehicle.id, who=[driver])
    return vehicle.id


def ride(campaign, id):
    return campaign.world().record(id).ride


def test_a_journey_stops_at_the_leg_that_fails_or_where_the_fuel_does():
    how = Going(speed=60, range=300, runs_out="dry", leg=100, into_leg=40)
    odds = odds_of(make_trip, how, 1000, "open", stays_sound)
    # Legs end after 60, 160 and 260 km of road, and open ground is half as long again.
    expected = {(40, 60): Fraction(1, 20), (106.67, 160): Fraction(19, 400), (173.33, 260): Fraction(361, 8000)}
    expected[200, 300] = Fraction(19, 20) ** 3
    assert {(each.distance, each.seconds // 60): chance for each, chance in odds.items()} == expected


def test_a_buggy_needs_fuel_and_a_driver_and_burns_a_litre_in_10_km(phoenix):
    give(phoenix, BUGGY)
    with pytest.raises(Refusal, match="out of fuel"):
        phoenix.do("drive", vehicle="buggy", distance=10)
    with pytest.raises(Refusal, match="no fuel"):
        phoenix.do("refuel", vehicle="buggy")
    give(phoenix, "jug-of-strained-fryer-oil", 7)
    phoenix.do("refuel", vehicle="buggy", seat=seat_of(phoenix, "rook"))
    assert held(phoenix, "stash")["Jug of strained fryer oil"] == 1
    with pytest.raises(Refusal, match="needs a driver"):
        phoenix.do("drive", vehicle="buggy", distance=10)
    phoenix.do("board", vehicle="buggy", who=["ada", "rook"])
    # Two thirds of 100 km/h.
    assert phoenix.do("drive", vehicle="buggy", distance=50).facts["clock"] == "Day 1, 08:45"
    assert item(phoenix, "buggy").ride.in_tank == 25
    went = phoenix.do("drive", vehicle="buggy", distance=500, ground="hard").facts
    assert (went["distance"], went["stopped"], item(phoenix, "buggy").ride.in_tank) == (83.33, "dry", 0)


def test_without_the_familiarity_it_goes_at_half_speed_and_a_player_only_asks_for_the_time(phoenix):
    id = on_the_road(phoenix, BUGGY, "rook")
    assert "asks for time" in phoenix.do("drive", vehicle=id, distance=50, seat=seat_of(phoenix, "rook")).text
    assert ride(phoenix, id).in_tank == 20
    assert phoenix.do("drive", vehicle=id, distance=50).facts["seconds"] == 90 * 60


def test_short_trips_add_up_to_a_burnout_roll_and_maintenance_gets_it_going(phoenix):
    id = on_the_road(phoenix, BUGGY, "ada", condition="A4")
    phoenix.do("drive", vehicle=id, distance=60)
    went = phoenix.do("drive", vehicle=id, distance=60, dice=[4, 4, 4]).facts
    assert (went["distance"], went["stopped"], item(phoenix, "buggy").condition) == (40, "broke down", "A5")
    with pytest.raises(Refusal, match="until its maintenance roll"):
        phoenix.do("drive", vehicle=id, distance=1)
    phoenix.do("make", owed=phoenix.world().one(Owed).id, dice=[1, 1, 1])
    assert phoenix.do("drive", vehicle=id, distance=20).facts["stopped"] is None


def test_a_mare_does_88_km_a_day_and_needs_feed_after_work(phoenix):
    phoenix.do("set", option="provisions", value="food")
    id = on_the_road(phoenix, MARE, "rook")
    went = phoenix.do("drive", vehicle=id, distance=100).facts
    assert (went["distance"], went["seconds"], went["stopped"]) == (88, 8 * 3600, "tired")
    assert "no feed for 1 day" in phoenix.do("wait", hours=8).text
    assert how_it_goes(phoenix.world(), fleet(phoenix.world())[0]).speed == 5.5
    give(phoenix, "nosebag-of-feral-oats", 2)
    phoenix.do("refuel", vehicle=id)
    assert phoenix.do("drive", vehicle=id, distance=50, dice=[20]).facts["distance"] == 12
    phoenix.do("wait", days=1)
    assert ride(phoenix, id).stalled
    assert "Nosebag of feral oats" not in held(phoenix, "stash")
    phoenix.do("wait", days=1)
    assert (ride(phoenix, id).stalled, ride(phoenix, id).unfed) == (False, 0)


@pytest.mark.parametrize("steps", [1, 10])
def test_a_mount_that_cannot_graze_starves_in_10_days(mutant_future, steps):
    mutant_future.do("set", option="provisions", value="food")
    mutant_future.do("weather", weather="bitter", place="shelter")
    give(mutant_future, "six-legged-mule", 2)
    give(mutant_future, "fodder-a-day")
    for _ in range(steps):
        mutant_future.do("wait", days=10 // steps)
    assert [each.ride.unfed for each in fleet(mutant_future.world())] == [9]


def test_a_wagon_needs_a_beast_and_goes_at_its_pace(mutant_future):
    id = on_the_road(mutant_future, "half-a-bus-wagon", "bramble")
    with pytest.raises(Refusal, match="needs a fit mount"):
        mutant_future.do("drive", vehicle=id, distance=6)
    give(mutant_future, "draft-beetle")
    went = mutant_future.do("drive", vehicle=id, distance=30).facts
    assert (went["distance"], went["seconds"]) == (24, 8 * 3600)


def test_seats_are_counted_and_a_player_seats_only_their_own(phoenix):
    id = on_the_road(phoenix, MARE, "ada")
    with pytest.raises(Refusal, match="takes 1 rider"):
        phoenix.do("board", vehicle=id, who=["rook"], seat=seat_of(phoenix, "rook"))
    with pytest.raises(Refusal, match="not yours"):
        phoenix.do("alight", who=["ada"], seat=seat_of(phoenix, "rook"))


def test_a_closed_van_shields_its_riders_from_shots_and_weather(phoenix):
    before = who(phoenix, "rook").profile.resistant_pd
    on_the_road(phoenix, VAN, "rook")
    assert who(phoenix, "rook").profile.resistant_pd == before + 11
    phoenix.do("weather", weather="bitter")
    assert "Rook" not in phoenix.do("wait", hours=3).text
    phoenix.do("alight", who=["rook"])
    assert who(phoenix, "rook").effects == ()


def test_a_cell_is_spent_by_the_mile_and_swapped(mutant_future):
    id = on_the_road(mutant_future, "hover-skiff", "bramble")
    mutant_future.do("drive", vehicle=id, distance=12)
    mutant_future.do("drive", vehicle=id, distance=3)
    assert item(mutant_future, "skiff").charges == 37
    give(mutant_future, "power-pack")
    mutant_future.do("refuel", vehicle=id)
    assert item(mutant_future, "skiff").charges == 40


def test_an_artifact_breaks_down_by_its_grade_and_is_mended_by_a_repair_roll(mutant_future):
    id = on_the_road(mutant_future, "family-groundcar", "bramble")
    mutant_future.do("edit", what=id, field="grade", value="3")
    went = mutant_future.do("drive", vehicle=id, distance=200, dice=[12, 13]).facts
    assert (went["distance"], went["seconds"], went["stopped"]) == (120, 2 * 3600, "broke down")
    assert not mutant_future.do("fix", vehicle=id, who="bramble", dice=[90]).facts["success"]
    mutant_future.do("downtime", jobs=["bramble fix groundcar"], dice=[1])
    assert not ride(mutant_future, id).stalled


@pytest.mark.parametrize(("kg", "expected"), [(9, 0), (200, 1), (1600, 4), (3200, 5), (12800, 7)])
def test_size_doubles_the_mass(kg, expected):
    assert size(kg) == expected


def test_a_collision_is_a_move_through():
    # A car of Size 4 has STR 30, and 36 km/h is 30 m a Phase: 30/5 + 30/6.
    assert ramming_dice(1600, 36) == 11
    assert mf_collisions.ramming_dice(8, 30) == 5


def fight(campaign):
    if campaign.game.id == "phoenix":
        campaign.do("quick-foe", name="Thug", body=30, stun=90, damage="2d6 killing", range=100)
        campaign.do("start-fight")
    else:
        campaign.do("quick-foe", name="Thug", hp="60", ac=9, damage="2d6")
        campaign.do("start-fight", surprise="nobody")


def test_a_phoenix_vehicle_is_shot_through_its_defense_keeps_the_damage_and_is_mended(phoenix):
    id = on_the_road(phoenix, BUGGY, "ada")
    fight(phoenix)
    # Size 3 makes it DCV 1, so OCV 3 hits on 13. 12 BODY less 4 PD.
    shot = phoenix.do("attack", who="thug", target=["buggy"], dice=[4, 4, 5, 6, 6], anyway=True).facts
    assert (shot["hits"], shot["body"], shot["stun"]) == (1, 8, 0)
    phoenix.do("end-fight")
    assert ride(phoenix, id).wounds == 8
    assert [each.name for each in phoenix.world().all(Character)] == ["Ada Quill", "Rook Ibáñez", "Thug"]
    assert "badly damaged" in str(phoenix.page("camp"))
    assert phoenix.do("fix", vehicle=id, who="ada", dice=[1, 1, 1]).facts["damage"] == 0


def test_a_wrecked_vehicle_throws_its_riders(phoenix):
    id = on_the_road(phoenix, BUGGY, "ada")
    fight(phoenix)
    done = phoenix.do("hurt", damage="5d6 killing", who=["buggy"], dice=[6] * 5, seed=1)
    assert "Thrown from Rebar dune buggy: Ada Quill" in done.text
    assert (ride(phoenix, id).riders, item(phoenix, "buggy").condition) == ((), "D")
    assert who(phoenix, "ada").stun_lost


def test_a_mount_that_is_killed_drops_its_rider_and_its_load(mutant_future):
    id = on_the_road(mutant_future, "six-legged-mule", "bramble")
    give(mutant_future, "water-a-day")
    mutant_future.do("load", item="Water, a day", onto=id)
    fight(mutant_future)
    mutant_future.do("hurt", who="mule", amount="13", dice=[3, 4])
    # Her tail halves a fall.
    assert (who(mutant_future, "bramble").hp, who(mutant_future, "bramble").has("prone")) == (47 - 7 // 2, True)
    mutant_future.do("end-fight")
    assert (fleet(mutant_future.world()), held(mutant_future, "loot")) == ([], {"Water, a day": 1})


def test_a_phoenix_ram_hurts_both_and_may_throw_the_driver(phoenix):
    id = on_the_road(phoenix, BUGGY, "ada")
    fight(phoenix)
    # STR 25 and 30 m make 10d6, and the buggy takes 5d6.
    done = phoenix.do("ram", who="ada", target="thug", dice=[1, 1, 1, *[3] * 10], seed=1, anyway=True)
    assert done.facts["hit"]
    assert (who(phoenix, "thug").body_lost, "takes 28 STUN" in done.text) == (8, True)
    assert "5d6" in done.text
    assert "Combat Driving" in done.text
    assert ride(phoenix, id).stand_in


def test_a_mutant_future_ram_hurts_both_and_a_failed_save_flings_the_driver_about(mutant_future):
    id = on_the_road(mutant_future, "family-groundcar", "bramble")
    fight(mutant_future)
    # 20 mph and 8 Hit Dice make 4d6, the car takes 2d6, and Bramble 1d6.
    mutant_future.do("ram", who="bramble", target="thug", dice=[19, 5, 5, 5, 5, 3, 4, 1, 6], anyway=True)
    assert (who(mutant_future, "thug").hp, who(mutant_future, "bramble").hp) == (40, 41)
    with pytest.raises(Refusal):
        mutant_future.do("attack", who="bramble", target=["thug"])
    mutant_future.do("end-fight")
    assert (ride(mutant_future, id).wounds, len(ride(mutant_future, id).riders)) == (7, 1)


def test_a_vehicle_never_has_the_turn(phoenix, mutant_future):
    for campaign, id, driver in ((phoenix, BUGGY, "ada"), (mutant_future, "riding-hare", "bramble")):
        id = on_the_road(campaign, id, driver)
        fight(campaign)
        turns = set()
        for _ in range(12):
            campaign.do("next")
            turns.add(campaign.world().holder_name(campaign.world().one(Fight).acting))
        assert "Thug" in turns
        assert campaign.world().record(id).name not in turns


def test_every_built_in_vehicle_and_mount_goes_somewhere(phoenix, mutant_future):
    listed = [(phoenix, "ada", MARE, it.id) for it in phoenix.world().content(Salvage).values() if it.load]
    gear = mutant_future.world().content(Equipment).values()
    listed += [(mutant_future, "bramble", "draft-beetle", it.id) for it in gear if it.carries]
    assert len(listed) >= 52
    for campaign, driver, beast, id in listed:
        if not fleet(campaign.world()):
            give(campaign, beast)
        vehicle = on_the_road(campaign, id, driver)
        assert campaign.do("drive", vehicle=vehicle, distance=1).facts["distance"] == 1, id
        campaign.page(vehicle, seat=seat_of(campaign, driver))
        campaign.do("remove", what=vehicle)


@pytest.mark.parametrize(
    ("game", "can", "each"), [("phoenix", "jerrican-of-corn-spirit", 20), ("mutant_future", "sealed-fuel-drum", 10)]
)
def test_a_tank_takes_what_fits_and_the_rest_stays_in_the_can(request, game, can, each):
    campaign = request.getfixturevalue(game)
    figures = {"kind": "vehicle"} if game == "phoenix" else {"carries": "300"}
    campaign.do("custom-item", name="Moped", speed="30", drive="fuel", tank="3", **figures)
    give(campaign, "moped")
    give(campaign, can, 2)
    assert campaign.do("refuel", vehicle="moped").facts["fuel"] == 3
    assert sorted((it.gear.fuel, it.count) for it in supplies(campaign.world(), "fuel")) == [(each - 3, 1), (each, 1)]
