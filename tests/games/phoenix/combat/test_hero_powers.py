"""Aid, Drain, Healing, Flash, Darkness, Entangle, mental powers, Presence Attacks, Telekinesis and Barrier."""

import pytest

from scrounge.campaign.waitlist import Begun
from scrounge.errors import Objection, Refusal
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.model.state import Wall
from scrounge.games.phoenix.combat.resolver.aiming import planned
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.tracker.fighters import fighting, involving
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.combat.questions import OpenQuestion
from scrounge.games.wasteland.effects.effect import Change, Effect, Grant
from scrounge.kit.seats import GM
from tests.campaign.test_real_dice import Club

HIT, FAIL = (1, 1, 2), (6, 6, 6)
CLUB, GUN = Attack(name="Club", damage="4d6"), Attack(name="Gun", damage="4d6", range=50)


def power(effect, damage="", **fields):
    return Attack(name="Power", effect=effect, damage=damage, **{"range": 50} | fields)


def always(*does):
    return [Trait(name="Gift", effects=(Effect(does=does),))]


def values(yard, who, target, **fields):
    """The OCV and the DCV of an attack."""
    world, who, target = yard.campaign.world(), yard.who(who).id, yard.who(target).id
    move = MakeAttack(who=who, target=(target,), **fields).declared(world).move
    aimed = planned(Exchange(involving(world, fighting(world)), None), who, move, target)
    return aimed.ocv.total, aimed.dcv.total


def test_an_aid_needs_no_roll_stops_at_its_highest_and_fades_5_points_a_turn(yard):
    yard.arm(power("aid", "2d6", subject="STR")).use("Ada", (4, 4))
    assert (yard.figure("Ada", "STR"), yard.headline) == (21, "Vex uses Power on Ada Quill: STR +8")
    yard.use("Ada", (5, 5))
    seen = [yard.figure("Ada", "STR")]
    for _ in range(2):
        yard.tick(12)
        seen.append(yard.figure("Ada", "STR"))
    assert (seen, yard.who("Ada").effects, yard.who("Ada").lingering) == ([25, 16, 13], (), ())


def test_losses_come_out_of_a_boost_first(yard):
    yard.arm(power("aid", "4d6", subject="BODY"))
    yard.set_health("Thug 1", body=8)
    yard.use("Thug 1", (3, 3, 3, 3))
    assert yard.who("Thug 1").health.body == 14
    yard.set_health("Thug 1", body=10)
    yard.tick(12)
    assert yard.who("Thug 1").health.body == 8 + 1
    yard.tick(12)
    assert (yard.who("Thug 1").health.body, yard.who("Thug 1").frame.full.body) == (8, 10)


def test_a_drain_meets_power_defense_counts_in_rolls_and_fades_after_segment_12(yard):
    yard.arm(power("drain", "4d6", subject="DEX")).arm(
        name="Mark", dex=20, tricks=always(Change(figure="power_defense", by=3))
    )
    yard.begin().use("Mark", HIT, (4, 4, 4, 4))
    assert (yard.figure("Mark", "DEX"), yard.fighter("Mark").figures.roll("DEX"), yard.turn[1]) == (14, 12, "Ada Quill")
    yard.reach(1)
    assert yard.figure("Mark", "DEX") == 20 - 4
    yard.reach(12)
    assert yard.figure("Mark", "DEX") == 20 - 4
    yard.reach(13)
    assert yard.figure("Mark", "DEX") == 20 - 1


def test_drains_add_their_remainders_and_one_with_a_delayed_return_outlasts_a_turn(yard):
    yard.arm(power("drain", "2d6", subject="SPD", fades=3600))
    for speed in (4, 3):
        yard.use("Ada", HIT, (3, 3))
        assert yard.figure("Ada", "SPD") == speed
    yard.tick(3599)
    assert yard.figure("Ada", "SPD") == 3
    yard.tick(1)
    assert yard.figure("Ada", "SPD") == 4


def test_a_drain_of_stun_knocks_out_and_one_of_a_power_takes_its_dice(yard):
    yard.arm(power("drain", "4d6", subject="STUN and Attack")).begin().use("Thug 1", HIT, (6, 6, 6, 6))
    assert not yard.who("Thug 1").awake
    assert yard.figure("Thug 1", "power-attack") == -4


def test_healing_one_figure_is_halved_and_can_undo_a_drain(yard):
    mend, restore = (
        power("healing", "2d6", subject="BODY"),
        Attack(name="Restore", effect="healing", damage="2d6", subject="STR"),
    )
    yard.arm(mend, restore, Attack(name="Sap", effect="drain", damage="2d6", subject="STR", fades=3600))
    yard.set_health("Rook", body=2)
    yard.use("Rook", (4, 4))
    yard.use("Rook", (6, 6))
    assert yard.who("Rook").health.body == 2 + 6
    yard.use("Ada", HIT, (5, 5), with_="Sap")
    yard.use("Ada", (3, 3), with_="Restore")
    assert yard.figure("Ada", "STR") == 13 - 4


def test_the_table_for_an_unseen_foe(yard):
    yard.arm(CLUB, GUN, ocv=8, dcv=8).arm(CLUB, GUN, name="Mark", side="foe", dex=1).begin()
    yard.do("effect", name="blinded", who=["Vex"], lasts=2)

    def table():
        ocvs = [values(yard, "Vex", "Mark", with_=each)[0] for each in ("Club", "Gun")]
        return *ocvs, *(values(yard, "Mark", "Vex", with_=each)[1] for each in ("Club", "Gun"))

    assert table() == (4, 0, 4, 4)
    yard.do("listen", target="Mark", dice=[4, 4, 3])
    assert (table(), yard.state("Vex").half_spent) == ((4, 4, 7, 8), True)
    assert values(yard, "Thug 1", "Vex")[1] == 4
    yard.do("next")
    yard.until("Vex")
    assert table() == (4, 0, 4, 4)


def test_a_second_flash_does_not_add_and_one_on_hearing_deafens(yard):
    yard.arm(power("flash", "4d6", subject="sight and hearing"))
    yard.use("Ada", HIT, (3, 3, 3, 3))
    yard.use("Ada", HIT, (3, 3, 1, 1))
    yard.tick(3)
    assert yard.statuses("Ada") == {"blinded", "deafened"}
    yard.tick(1)
    assert not yard.statuses("Ada")


def test_darkness_blinds_both_ways_costs_end_each_phase_and_can_be_left(yard):
    yard.arm(power("darkness", area=4, end=2), GUN, tricks=always(Grant(gift="nightvision"))).begin()
    assert "DCV 3, needs 11-" in yard.use(["Thug 1", "Thug 2"], (4, 4, 3)).text
    assert (values(yard, "Vex", "Thug 1", with_="Gun"), values(yard, "Thug 1", "Ada")) == ((0, 2), (0, 3))
    yard.until("Thug 1")
    yard.do("move", metres=4)
    assert (yard.statuses("Thug 1"), yard.statuses("Thug 2")) == (set(), {"in-darkness"})
    yard.until("Vex")
    assert yard.who("Vex").end_lost == 2
    yard.do("stop", who="Vex")
    assert (yard.statuses("Thug 2"), yard.who("Vex").lingering) == (set(), ())


def test_personal_immunity_sees_into_darkness_until_its_maker_is_stunned(yard):
    yard.arm(power("darkness", area=4, end=2, personal_immunity=True), GUN).begin().use(["Thug 1", "Vex"], HIT)
    assert values(yard, "Vex", "Thug 1", with_="Gun") == (3, 2)
    yard.do("hurt", damage="4d6", who=["Vex"], dice=[4] * 4)
    assert not yard.statuses("Thug 1")


@pytest.mark.parametrize(
    ("gift", "ocvs"), [("clinging", (0, 0)), ("nightvision", (3, 0)), ("light", (3, 4)), ("sonar", (3, 0))]
)
def test_in_pitch_dark_only_a_light_or_a_gift_lets_anyone_aim(yard, gift, ocvs):
    yard.do("set", option="light", value="pitch-dark")
    yard.arm(GUN, tricks=always(Grant(gift=gift))).begin()
    assert (values(yard, "Vex", "Thug 1")[0], values(yard, "Thug 1", "Vex")[0]) == ocvs


@pytest.mark.parametrize(
    ("faces", "acting", "half"),
    [((3, 3, 3), "Thug 1", False), ((6, 3, 3), "Rook Ibáñez", True), ((6, 6, 6), "Rook Ibáñez", False)],
)
def test_the_time_that_breaking_an_entangle_leaves(yard, faces, acting, half):
    yard.arm(power("entangle", "2d6")).begin().use("Rook", HIT, (3, 3))
    assert (yard.value("Rook", "OCV"), yard.dcv("Rook")) == (3, 0)
    yard.until("Rook")
    yard.do("maneuver", maneuver="escape", dice=faces)
    assert (yard.turn[1], yard.state("Rook").half_spent) == (acting, half)


def test_an_entangle_is_met_first_and_a_second_adds_one_body(yard):
    yard.arm(power("entangle", "2d6"), CLUB)
    yard.use("Thug 1", HIT, (6, 3))
    yard.use("Thug 1", HIT, (3, 3))
    assert yard.fighter("Thug 1").tangle.pool == 4
    assert yard.begin().use("Thug 1", HIT, (6, 3, 3, 3), with_="Club").facts["stun"] == 15 - (2 + 4) - 6
    assert yard.fighter("Thug 1").tangle.pool == 4 - (5 - 2)
    yard.do("smash", free="Thug 1", with_="pistol", dice=[2, 1])
    assert (yard.fighter("Thug 1").tangle, yard.who("Thug 1").body_lost) == (None, 0)


def test_casual_str_takes_no_time_and_teleporting_leaves_an_entangle_behind(yard):
    yard.arm(power("entangle", "2d6"), tricks=always(Grant(gift="teleportation", range=20))).use(
        "Vex", HIT, (6, 6), anyway=True
    )
    yard.begin().do("maneuver", maneuver="escape", casual=True, dice=[6])
    with pytest.raises(Objection, match="already"):
        yard.do("maneuver", maneuver="escape", casual=True)
    yard.do("move", metres=10, by="teleportation")
    assert (yard.fighter("Vex").tangle, yard.turn[1]) == (None, "Vex")


def mind(subject, damage="10d6"):
    return power("mental power", damage, against="mental", subject=subject, end=5)


def test_a_mental_power_must_reach_the_level_that_was_named(yard):
    yard.arm(mind("mind-control"), ego=30).begin()
    yard.use("Thug 1", HIT, [3] * 9 + [2], level=20)
    assert (yard.who("Thug 1").effects, yard.headline) == ((), "Vex hits Thug 1: not swayed")
    yard.campaign.undo()
    yard.use("Thug 1", HIT, [3] * 9 + [2], level=20, complication="agrees")
    assert yard.headline == "Vex hits Thug 1: made to flee"
    with pytest.raises(Refusal, match="0, 10, 20 or 30"):
        yard.use("Thug 2", level=15)


@pytest.mark.parametrize(("keep_up", "needs"), [(False, [9, 10, 11]), (True, [9, 9, 9])])
def test_breakout_rolls_come_before_obeying_and_get_easier_unless_end_is_paid(yard, keep_up, needs):
    yard.arm(mind("mind-control"), ego=30, rec=10).begin().use("Thug 1", HIT, [4] * 10, level=20, keep_up=keep_up)
    tries = []
    while yard.fight.second <= 60:
        if yard.do("next", seed=0) and yard.campaign.log()[-1].rolls:
            yard.campaign.undo()
            assert "running away" in yard.do("next", dice=FAIL).text
            events = [each.whole for each in yard.campaign.log()[-1].events]
            tries += [each["needs"] for each in events if each["type"] == "tried"]
        assert yard.turn[1] != "Thug 1"
    assert tries == needs


def test_outside_a_fight_the_first_breakout_is_at_once_and_the_next_after_a_turn(yard):
    yard.arm(mind("mind-control")).use("Ada", HIT, [3] * 10, FAIL, level=10, order="open the gate")
    yard.tick(11)
    assert yard.statuses("Ada") == {"controlled"}
    yard.tick(1, (1, 1, 1))
    assert (yard.who("Ada").effects, yard.who("Ada").lingering) == ((), ())


def test_an_illusory_attack_hurts_after_a_failed_breakout_and_telepathy_asks_the_gm(yard):
    yard.arm(
        mind("mental-illusions", "6d6"),
        Attack(name="Peek", effect="mental power", against="mental", damage="4d6", subject="telepathy"),
    )
    yard.use("Thug 1", HIT, [4] * 6, FAIL, [6] * 4, level=10, harms=True)
    assert (yard.who("Thug 1").health[:2], yard.value("Thug 1", "OCV")) == ((24 - 18, 10), 3)
    yard.use("Thug 2", HIT, [3] * 4, with_="Peek")
    assert "surface thoughts" in yard.campaign.world().all(OpenQuestion)[0].text


@pytest.mark.parametrize(
    ("total", "status", "dcv"), [(10, "hesitating", 4), (20, "shaken", 4), (30, "awed", 2), (40, "cowed", 0)]
)
def test_what_a_presence_attack_does(yard, total, status, dcv):
    yard.arm(pre=55).begin().do("presence", target=["Thug 1"], bystander=["Thug 2"], dice=[total // 10] * 10)
    assert (yard.statuses("Thug 1"), yard.dcv("Thug 1"), yard.turn[1]) == ({status}, dcv, "Vex")
    assert len(yard.statuses("Thug 2")) == (total > 10)
    order = []
    while yard.fight.second == 0:
        order.append((yard.turn[1], yard.state(yard.turn[1]).half_spent))
        yard.do("next")
    assert [each for each in order if each[0] == "Thug 1"] == [("Thug 1", total == 20)] * (total < 30)
    assert total > 10 or order[-1][0] == "Thug 1"


def test_a_presence_attack_gains_dice_for_violence_and_loses_one_for_each_repeat(yard):
    yard.arm(pre=20)
    told = [yard.do("presence", who="Vex", target=["Thug 1"], given=["extreme violence"]).text for _ in range(3)]
    assert [f"{count}d6 for" in each for count, each in zip((6, 5, 4), told, strict=True)] == [True] * 3


def test_telekinesis_grabs_from_afar_costs_end_each_phase_and_throws_with_its_own_str(yard):
    yard.arm(power("telekinesis", might=20, end=3)).begin().use("Thug 1", HIT, (1,), [3] * 4, maneuver="grab", range=8)
    assert (yard.state("Thug 1").stance.grip, yard.state("Vex").stance.grabbing) == (20, False)
    yard.until("Vex")
    assert yard.who("Vex").end_lost == 3
    assert yard.attack("Thug 1", HIT, [3] * 4, maneuver="throw").facts["stun"] == 12 - 6
    assert ("thrown 8 m" in yard.headline, yard.who("Vex").lingering) == (True, ())


def test_a_barrier_passes_nothing_until_it_breaks_and_then_the_rest(yard):
    yard.arm(power("barrier", body=4, defense=3, end=4), GUN).begin().use(["Vex", "Rook"], HIT)
    assert yard.attack("Rook", HIT, (4, 1), (3,), who="Thug 1", anyway=True).facts["stun"] == 0
    assert yard.use("Thug 1", HIT, [3] * 4, with_="Gun", anyway=True).facts["stun"] == 0
    assert [each.body for each in yard.campaign.world().all(Wall)] == [4 - 2 - 1]
    facts = yard.attack("Vex", HIT, (4, 4), (2,), who="Thug 2", anyway=True).facts
    assert (facts["body"], facts["stun"], yard.campaign.world().all(Wall)) == (8 - 4, 16 - 4 - 2, [])


def test_a_full_move_goes_round_a_barrier_and_the_end_of_the_fight_leaves_it_behind(yard):
    yard.arm(power("barrier", body=9, defense=9)).begin().use("Thug 1", HIT)
    yard.do("move", metres=12, around="Barrier")
    assert yard.attack("Thug 1", HIT, (5,), (1,), who="Ada", anyway=True).facts["body"] == 4
    yard.do("end-fight")
    assert not yard.campaign.world().all(Wall)


def test_dispel_ends_an_effect_and_a_transform_adds_up(yard):
    yard.arm(power("dispel", "4d6"), Attack(name="Hex", effect="transform", damage="2d6", subject="a toad"))
    yard.do("effect", name="Haste", who=["Ada"], dcv=2)
    for faces, left in (((4, 4, 3, 3), 1), ((4, 4, 4, 3), 0)):
        yard.use("Ada", HIT, faces)
        assert len(yard.who("Ada").effects) == left
    for statuses in (set(), {"transformed"}):
        yard.use("Thug 1", HIT, (5, 5), with_="Hex")
        assert yard.statuses("Thug 1") == statuses


def test_the_odds_of_a_flash_are_those_of_its_dice(yard):
    yard.arm(power("flash", "1d6"), ocv=3).begin()
    outcomes = yard.campaign.ask("attack-odds", who="Vex", target=["Thug 1"], with_="Power").facts["outcomes"]
    assert {name: str(chance) for name, chance in outcomes.items()} == {
        "a miss": "1/2",
        "blinded for 1 Segment": "1/3",
        "blinded for 2 Segments": "1/12",
        "unaffected": "1/12",
    }


def test_with_real_dice_a_breakout_and_an_escape_are_asked_of_whoever_makes_them(yard):
    yard.arm(mind("mind-control"), CLUB, side="foe", ego=30).begin()
    club = Club(yard.campaign, real=("ada", "rook"))

    def attack(target, **fields):
        fields = {"who": "Vex", "target": [target], **fields}
        club.dice.begin(Begun(verb="attack", fields=fields, seat=GM, owner="gm", real=False, anyway=True))

    yard.do("edit", what="Vex", field="foe.omcv", value="20")
    attack("Ada", with_="Power", level=0)
    assert [(each.roll, each.yours) for each in club.sees("ada")] == [("3d6 for EGO, to break out", True)]
    club.give("ada", [1, 1, 1])
    yard.do("edit", what="Vex", field="foe.ocv", value="20")
    attack("Rook", maneuver="grab")
    assert [(each.roll, each.yours) for each in club.sees("rook")] == [("d6 for STR 8", True)]
