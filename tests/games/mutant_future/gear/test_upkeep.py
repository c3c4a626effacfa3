"""Lights, cells, filters and waterskins (M55 to M58)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from scrounge.errors import Objection, Refusal
from scrounge.games.mutant_future.gear.running import after_running
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.web.forms import blank


def in_the_dark(pack):
    """Vic needs 10 against AC 9 by day."""
    return pack.odds("attack", who="Vic", target="Ogre", with_="Fists").chance(lambda result: result.hit) * 20


def test_a_torch_lights_the_dark_for_an_hour_and_keeps_what_is_left_when_put_out(pack):
    pack.foe()
    by_day, torches = in_the_dark(pack), pack.get("torches-8")
    pack.do("light", level="dark")
    assert in_the_dark(pack) == by_day - 4
    assert pack.tap(torches, "Light").headline == "Vic lights Torches, 8"
    pack.wait(minutes=40)
    assert (in_the_dark(pack), "20 minutes to go, 7 of 8 unlit" in pack.row(torches).detail) == (by_day, True)
    pack.tap(torches, "Put out")
    pack.wait(hours=5)
    pack.tap(torches, "Light")
    assert "burns out" not in pack.wait(minutes=19).text
    assert "burns out, with 7 to go" in pack.wait(hours=9).text
    assert (in_the_dark(pack), pack.now(torches).charges) == (by_day - 4, 7)


def test_only_one_bundle_of_a_stack_burns_and_it_goes_with_its_last_torch(pack):
    torches = pack.get("torches-8", 2)
    for _ in range(8):
        pack.tap(torches, "Light")
        pack.wait(hours=1)
    assert [(each.count, each.charges) for each in pack.held("torches-8")] == [(1, 8)]


def test_whoever_rests_puts_their_light_out_and_a_torch_is_handed_over_alight(pack):
    pack.tap(torches := pack.get("torches-8"), "Light")
    pack.do("give", item=torches.id, to="Bramble")
    assert pack.figures("Bramble").has("light")
    pack.do("rest", hours=8)
    assert (pack.now(torches).running, pack.now(torches).left) == (False, 3600)


def test_a_lantern_burns_4_hours_on_a_flask(pack):
    pack.tap(lantern := pack.get("lantern"), "Light")
    pack.wait(hours=4)
    assert (pack.labels(lantern), "Refill it: Oil" in pack.row(lantern).detail) == (["Hand over"], True)
    pack.get("oil-1-pint-flask", 2)
    pack.tap(lantern, "Fill")
    pack.tap(lantern, "Light")
    assert (pack.now(lantern).left, pack.held("oil-1-pint-flask")[0].count) == (4 * 3600, 1)


def test_a_flashlight_runs_its_cell_flat_and_takes_another(pack):
    pack.tap(light := pack.get("flashlight"), "Switch on")
    pack.wait(hours=19, minutes=59)
    assert pack.figures("Vic").has("light")
    pack.wait(minutes=1)
    assert not pack.figures("Vic").has("light")
    with pytest.raises(Objection, match="Swap in another: Power cell"):
        pack.do("switch", item=light.id)
    with pytest.raises(Refusal, match="no fuller Power cell"):
        pack.do("swap-cell", item=light.id)
    pack.get("power-cell", 2)
    pack.tap(light, "Swap cell")
    assert (pack.now(light).charges, [each.count for each in pack.held("power-cell")]) == (20, [1])


def test_a_part_used_cell_fills_in_proportion_and_the_old_one_keeps_its_rest(pack):
    belt = pack.change(pack.get("force-screen-belt"), charges=1)
    pack.change(pack.get("power-cell"), charges=17)
    pack.tap(belt, "Swap cell")
    assert (pack.now(belt).charges, [each.charges for each in pack.held("power-cell")]) == (3, [5])
    assert "Swap cell" not in pack.labels(belt)


@given(st.integers(0, 5), st.integers(1, 180), st.lists(st.integers(1, 400), max_size=6))
def test_time_runs_a_cell_down_alike_in_one_step_or_many(charges, left, steps):
    gear = Equipment(name="Lamp", runs=3, charges=5, cell="power-cell")
    item = first = Item(gear=gear, charges=charges, left=left)
    for seconds in steps:
        item = structs.replace(item, **dict(zip(("charges", "left"), after_running(item, seconds), strict=True)))
    assert (item.charges, item.left) == after_running(first, sum(steps))
    assert item.charges * 180 + item.left == max(0, charges * 180 + left - sum(steps))


def test_powered_armor_is_only_armor_once_it_has_run_down(pack):
    suit = pack.get("heavy-ema")
    pack.tap(suit, "Switch on")
    assert pack.do("radiation", who="Vic", class_=10).facts["amount"] == 0
    pack.wait(hours=40)
    assert (pack.figures("Vic").armor_class, pack.figures("Vic").is_immune("radiation")) == (1, False)


def test_each_place_takes_one_thing_and_a_second_of_a_kind_adds_nothing(pack):
    goggles, others, mask = (pack.get(id) for id in ("night-goggles", "x-ray-goggles", "gas-mask"))
    for item in (goggles, mask, others):
        pack.tap(item, "Wear")
    assert [pack.now(each).in_effect for each in (goggles, others, mask)] == [False, True, True]
    pack.change(pack.get("crowbar"), remarks="Bent")
    once = pack.figures("Vic").chance_in_6("force")
    pack.get("crowbar")
    assert (once, pack.figures("Vic").chance_in_6("force")) == (3, 3)


def test_a_waterskin_is_drunk_dry_and_a_player_has_to_ask_to_fill_it(pack):
    pack.do("set", option="provisions", value="food-and-water")
    skin = pack.get("waterskin")
    pack.wait(days=1)
    assert (pack.now(skin).charges, "Drink" in pack.labels(skin)) == (0, False)
    pack.tap(skin, "Fill")
    assert pack.now(skin).charges == 0
    pack.do("refill", item=skin.id)
    assert pack.now(skin).charges == 1


def test_a_purifier_fills_the_skins_before_it_fills_the_pack(pack):
    pack.change(pack.get("waterskin", 3), charges=0)
    pack.tap(pack.get("water-purifier"), "Use")
    assert [(it.count, it.charges) for it in pack.held("waterskin")] == [(3, 1)]
    assert pack.held("water-a-day")[0].count == 1


def test_a_sun_blanket_gives_2_charges_once_a_day(pack):
    cell, blanket = pack.change(pack.get("power-cell"), charges=5), pack.get("sun-blanket")
    pack.tap(blanket, "Use")
    assert (pack.now(cell).charges, "Use" in pack.labels(blanket)) == (7, False)
    pack.wait(hours=16)
    pack.tap(blanket, "Use")
    assert pack.now(cell).charges == 9


@pytest.mark.parametrize(
    ("source", "weapon", "shots"),
    [
        ("power-clip", "laser-pistol", 10),
        ("power-beltpack", "laser-rifle", 25),
        ("power-backpack", "gauss-rifle", 50),
        ("minifusion-cell", "plasma-rifle", 10),
        ("plutonium-clip", "radiation-rifle", 10),
    ],
)
def test_a_power_source_gives_its_reported_shots(pack, source, weapon, shots):
    gun, loaded = pack.get(weapon), 0
    assert pack.get(source).gear.source == "unverified"
    while pack.change(gun, loaded=0) and "Reload" in pack.labels(gun):
        pack.tap(gun, "Reload")
        loaded += pack.now(gun).loaded
    assert loaded == shots


def test_an_everlasting_flashlight_lasts(pack):
    pack.tap(torch := pack.get("everlasting-flashlight"), "Switch on")
    pack.wait(hours=3)
    assert pack.now(torch).running


def test_a_stimshot_is_not_wasted_on_the_unhurt(pack):
    pack.change(pack.who("Vic"), hp=400)
    with pytest.raises(Refusal, match="would gain nothing"):
        pack.tap(pack.get("stimshot-a"), "Use")


def test_a_grenades_form_names_it(pack):
    throw = next(each for each in pack.row(pack.get("fragmentation-grenade")).buttons if each.label == "Throw…")
    world = pack.campaign.world()
    form = blank(world, world.game.commands[throw.verb], throw.args, throw.ask, throw.label)
    assert form.settled == ["Vic", "Fragmentation grenade"]


def test_a_car_is_boarded_and_driven_from_its_row(pack):
    pack.tap(skiff := pack.get("hover-skiff"), "Get in")
    assert pack.labels(skiff)[:2] == ["Get out", "Drive…"]
