"""Grabs, throws, Shove, Cover, blasts, Suppression Fire, dives, falls, breaking things and the optional wounds."""

import pytest

from scrounge.errors import Objection, Refusal
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.phoenix.combat.model.state import Wall
from scrounge.games.wasteland.effects.effect import Change, Grant
from scrounge.kit.records import LOOT
from tests.games.phoenix.combat.test_hero_powers import CLUB, GUN, HIT, always, values

MISS = (6, 6, 6)
BOMB = Attack(name="Bomb", damage="4d6", range=30, area=6, explosion=True)


@pytest.fixture
def clinch(yard):
    """Vex, of STR 20, OCV 8 and DCV 8, has just grabbed the first thug."""
    yard.arm(strength=20, ocv=8, dcv=8).begin().attack("Thug 1", HIT, (3,), [3] * 4, maneuver="grab")
    return yard


def test_combat_values_in_a_grab(clinch):
    assert (values(clinch, "Vex", "Thug 1"), values(clinch, "Thug 1", "Vex")) == ((8, 2), (1, 4))
    assert (values(clinch, "Vex", "Thug 2")[0], values(clinch, "Thug 1", "Ada")[0]) == (4, 2)


def test_casual_str_can_shrug_a_grab_off(yard):
    yard.arm().begin().attack("Thug 1", HIT, (6,), (3, 1), maneuver="grab")
    assert (yard.state("Thug 1").stance.grabbed_by, yard.headline) == ("", "Vex hits Thug 1: shrugs it off")


def test_one_squeeze_follows_a_grab_with_no_roll_and_no_phase(clinch):
    assert clinch.attack("Thug 1", [3] * 4, who="Vex", maneuver="squeeze").facts["stun"] == 12 - 6
    assert clinch.turn[1] == "Ada Quill"
    with pytest.raises(Objection, match="not Vex's Phase"):
        clinch.attack("Thug 1", who="Vex", maneuver="slam")


def test_a_throw_ends_the_hold_and_leaves_its_victim_prone(clinch):
    clinch.attack("Thug 1", [3] * 4, who="Vex", maneuver="throw")
    assert clinch.headline == "Vex hits Thug 1: 6 STUN, thrown 8 m, knocked down"
    assert (clinch.state("Thug 1").stance.grabbed_by, clinch.state("Vex").stance.grabbing) == ("", False)
    with pytest.raises(Objection, match="whom Ada Quill has grabbed"):
        clinch.attack("Thug 2", maneuver="throw")


@pytest.mark.parametrize(("grip", "acting"), [((3, 3, 3, 1), "Thug 2"), ((3, 3, 1, 1), "Thug 1")])
def test_an_escape_spends_the_phase_unless_it_doubles_the_grabbers_count(clinch, grip, acting):
    clinch.until("Thug 1")
    clinch.do("maneuver", maneuver="escape", dice=[6, 6, *grip])
    assert (clinch.turn[1], clinch.dcv("Thug 1")) == (acting, 4)


@pytest.mark.parametrize(("push", "told"), [((3, 3, 3, 3), "shoved 4 m"), ((3, 3, 3, 1), "stands firm")])
def test_a_shove_goes_a_metre_for_each_5_str_unless_it_is_resisted(yard, push, told):
    yard.arm(strength=20).begin().attack("Thug 1", HIT, push, (6, 6), maneuver="shove")
    assert yard.headline == f"Vex hits Thug 1: {told}"


def test_someone_covered_is_hit_at_any_moment_with_no_roll_unless_the_coverer_is_shaken(yard):
    yard.arm(GUN).begin().use("Thug 1", HIT, maneuver="cover")
    assert (yard.who("Thug 1").stun_lost, yard.turn[1]) == (0, "Ada Quill")
    assert yard.use("Thug 1", [3] * 4).facts["stun"] == 6
    assert (yard.state("Vex").covering, yard.turn[1]) == (None, "Ada Quill")
    yard.campaign.undo()
    yard.do("presence", who="Thug 1", target=["Vex"], extra_dice=3, dice=[5] * 4)
    assert yard.state("Vex").covering is None


def test_cover_costs_ocv_and_takes_the_hits_on_what_it_hides(yard):
    yard.do("set", option="hit_locations", value="yes")
    told = yard.arm(GUN).begin().use("Thug 1", HIT, (4, 4, 4), [6] * 4, concealed=50).text
    assert ("-2 cover" in told, "strikes cover" in told, yard.who("Thug 1").stun_lost) == (True, True, 0)


def test_an_explosion_is_rolled_once_and_weakens_with_distance(yard):
    yard.arm(BOMB).begin().use(["Thug 1", "Thug 2", "Ada"], HIT, (6, 5, 4, 3), apart=[2, 5, 7])
    assert [yard.who(each).stun_lost for each in ("Thug 1", "Thug 2", "Ada")] == [18 - 6, 7 - 6, 0]


def test_a_blast_that_misses_lands_2_m_off_for_each_point(yard):
    # It needs 9- at 16 m, and 11 misses by 2.
    yard.arm(BOMB).begin().use("Thug 1", (4, 4, 3), (4,), (6, 5, 4, 3), range=16)
    assert yard.headline == "Vex misses Thug 1, and it lands 4 m short: 6 STUN"


def test_a_selective_area_rolls_against_each(yard):
    yard.arm(Attack(name="Sweep", damage="4d6", area=2, selective=True)).begin().use(
        ["Thug 1", "Thug 2"], MISS, HIT, [3] * 4
    )
    assert [yard.who(each).stun_lost for each in ("Thug 1", "Thug 2")] == [0, 6]


def test_a_dive_for_cover_is_an_abort_that_gets_clear_or_leaves_one_open(yard):
    yard.arm(BOMB).begin()
    assert "against 7-" in yard.do("dive", who="Thug 1", metres=7, dice=[2, 2, 3]).text
    yard.do("dive", who="Thug 2", metres=7, dice=[2, 3, 3])
    assert (yard.state("Thug 1").stance.prone, yard.state("Thug 1").stance.aborted) == (True, True)
    assert values(yard, "Ada", "Thug 2") == (7, 2)
    yard.use(["Thug 1", "Thug 2"], HIT, [3] * 4)
    assert [yard.who(each).stun_lost for each in ("Thug 1", "Thug 2")] == [0, 6]


def test_suppression_fire_attacks_whoever_moves_until_the_firers_next_phase(yard):
    yard.arm(Attack(name="Hose", damage="3d6", range=50, autofire=2, end=1), ocv=8).begin()
    yard.use("Thug 1", maneuver="suppression-fire", areas=3)
    assert yard.who("Vex").end_lost == 2 * 6
    yard.until("Thug 1")
    told = yard.do("move", metres=6, dice=[*HIT, 3, 3, 3, *HIT, 3, 3, 3]).text
    assert (told.count("-5 Suppression Fire"), yard.who("Thug 1").stun_lost) == (2, 6)
    yard.reach(4)
    yard.until("Thug 2")
    assert "attacks" not in yard.do("move", metres=2).text
    assert "attacks Thug 2" in yard.do("move", metres=2, into=["Vex"]).text
    yard.until("Vex")
    assert yard.state("Vex").suppressing is None
    with pytest.raises(Refusal, match="needs autofire"):
        yard.use("Thug 1", maneuver="suppression-fire", with_="Unarmed")


def test_a_fall_hurts_unless_one_glides(yard):
    yard.arm(tricks=always(Grant(gift="gliding")))
    wounds = yard.do("fall", metres=9, who=["Thug 1", "Vex"], dice=[4] * 4).facts["wounds"]
    assert wounds == {"Thug 1": {"stun": 10, "body": 0}}


def test_breakfall_halves_a_fall_or_avoids_it(yard, tmp_path):
    (file := tmp_path / "cat.toml").write_text(
        'game = "phoenix"\nname = "Cat"\nskills = ["Breakfall +3"]', encoding="utf-8"
    )
    yard.do("add", files=[file], anyway=True)
    assert not yard.do("fall", metres=8, who=["Cat"], dice=[2, 2, 2]).facts["wounds"]
    assert yard.do("fall", metres=8, who=["Cat"], dice=[4, 4, 4, 4, 4, 4, 4]).facts["wounds"]["Cat"] == {
        "stun": 7,
        "body": 1,
    }


@pytest.mark.parametrize(("more", "dice"), [({}, 2), ({"backdrop": "brick"}, 4)])
def test_knockback_does_damage_of_its_own(yard, more, dice):
    yard.do("set", option="knockback", value="knockback")
    yard.arm(CLUB).arm(
        name="Mark",
        side="foe",
        dex=1,
        pd=6,
        stun=80,
        con=50,
        tricks=always(Change(figure="knockback_resistance", by=2)),
    )
    yard.begin().use("Mark", HIT, [6] * 4, (1, 2), [5] * dice, **more)
    assert (yard.who("Mark").stun_lost, "thrown 8 m" in yard.headline) == (18 + 5 * dice - 6, True)


def test_a_move_through_that_does_not_budge_its_target_hurts_its_maker_as_much(yard):
    yard.arm().begin().attack("Thug 1", HIT, [3] * 4, maneuver="move-through", with_="Unarmed")
    assert yard.who("Vex").health[:2] == (20 - 10, 10 - 2)


def test_a_thrown_thing_goes_by_str_to_spare_and_lies_with_the_loot(yard):
    yard.begin()
    with pytest.raises(Objection, match="reaches 2 m, not 3"):
        yard.do("throw", target="Thug 1", kg=100, range=3)
    with pytest.raises(Refusal, match="too heavy"):
        yard.do("throw", target="Thug 1", kg=400)
    facts = yard.do("throw", target="Thug 1", item="medkit", range=8, unbalanced=True, dice=[*HIT, 5, 4]).facts
    assert (facts["reach"], facts["stun"], yard.item("medkit").holder) == (10, 9 - 6, LOOT)


def test_a_door_breaks_over_several_tries_with_no_fight(yard):
    yard.arm(CLUB)
    assert not yard.do("smash", thing="outside wood door", who="Vex", dice=[6, 6, 3, 3]).facts["broken"]
    assert [each.body for each in yard.campaign.world().all(Wall)] == [1]
    assert "hole of 4 m" in yard.do("smash", thing="outside wood door", who="Vex", dice=[6, 6, 3, 3]).text
    assert not yard.campaign.world().all(Wall)


def test_running_flat_out_goes_twice_as_far_at_no_ocv(yard):
    yard.arm().begin().do("move", metres=24, noncombat=True)
    assert (yard.value("Vex", "OCV"), yard.dcv("Vex"), yard.who("Vex").end_lost) == (0, 2, 1)


def test_wounds_bleed_each_turn_until_first_aid(yard):
    yard.do("set", option="bleeding", value="yes")
    yard.do("hurt", damage="2d6 killing", who=["Thug 1"], dice=[4, 4, 1])
    yard.tick(12, (6, 3))
    assert (yard.who("Thug 1").health[:2], yard.statuses("Thug 1")) == ((24 - 6 - 9 + 4, 3), {"bleeding"})
    yard.do("first-aid", patient="Thug 1", who="Ada", dice=[1, 1, 1])
    assert not yard.statuses("Thug 1")


def test_a_wound_can_stop_the_next_attack_and_impair_a_leg(yard):
    for option in ("wounding", "impairing", "hit_locations"):
        yard.do("set", option=option, value="yes")
    yard.arm(Attack(name="Axe", damage="3d6 killing")).arm(name="Mark", side="foe", dex=20, dcv=5, con=50, stun=99)
    told = yard.begin().use("Mark", HIT, (5, 5, 5), (2, 2, 4), (4, 4, 2), (3,)).text
    assert ("10 against 9-" in told, yard.dcv("Mark"), yard.figure("Mark", "Running")) == (True, 3, 6)
    with pytest.raises(Objection, match="reeling"):
        yard.attack("Vex")
    assert "lame for 5 minutes" in told


def test_held_breath_costs_end_then_stun_then_body(yard):
    yard.arm(end=3, stun=6).do("effect", name="breathless", who=["Vex"], lasts=9)
    seen = []
    for dice in ((), (6,), ()):
        yard.tick(12, dice)
        seen.append(tuple(yard.who("Vex").health))
    assert seen == [(6, 10, 1), (0, 10, 0), (0, 8, 0)]


def test_a_load_costs_end_each_turn(yard):
    yard.do("set", option="encumbrance", value="yes")
    yard.do("edit", what="medkit", field="gear.kg", value="75")
    yard.set_health("Ada", end=10)
    yard.begin().reach(1)
    assert yard.who("Ada").health.end == 10 - 2 + yard.figure("Ada", "REC")
