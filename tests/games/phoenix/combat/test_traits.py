"""Every word of the vocabulary, and every field and trigger of an effect, in play."""

from typing import get_args

import pytest
from msgspec import structs

from scrounge.errors import Objection
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.phoenix.combat.model.state import Wall
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.questions import OpenQuestion
from scrounge.games.wasteland.effects.effect import (
    Absorb,
    Area,
    Change,
    Cost,
    Cure,
    Damage,
    Effect,
    Expose,
    Grant,
    Heal,
    Immune,
    Ongoing,
    Question,
    Resist,
    Save,
    Special,
    Status,
    Trigger,
)
from scrounge.kit.clock import DAY
from tests.games.phoenix.combat.test_hero_powers import CLUB, GUN, HIT, always, values

FAIL, PASS = (6, 6, 6), (1, 1, 1)
STING = Damage(dice="2d6", type="no-defense")


def trick(*effects, name="Trick"):
    return [Trait(name=name, effects=effects)]


def used(*does, **fields):
    return Effect(does=does, **{"when": "used", "on": "target"} | fields)


def test_every_special_rule_changes_something(yard):
    rules = [each for each in WORDS.specials if not each.startswith("healing-") or each[8:] in ("STUN", "BODY", "END")]
    yard.arm().begin()
    yard.set_health("Thug 1", stun=5, body=0, end=5)
    yard.do("effect", name="asleep", who=["Thug 1"])
    vex, world = yard.who("Vex"), yard.campaign.world

    def state():
        return yard.who("Thug 1"), yard.state("Thug 1"), len(world().all(Wall)), "shoved" in yard.headline

    before = state()
    for rule in rules:
        effect = used(Special(rule=rule, amount="40" if rule in ("grab", "shove", "barrier") else "30d6"))
        yard.put(structs.replace(vex, foe=structs.replace(vex.foe, tricks=tuple(trick(effect)))))
        yard.trick(on=["Thug 1"])
        assert state() != before, rule
        yard.campaign.undo()


@pytest.mark.parametrize(
    ("figure", "fields", "expected"),
    [
        ("melee_ocv", {"with_": "Club"}, 5),
        ("melee_ocv", {"with_": "Gun"}, 3),
        ("ranged_ocv", {"with_": "Gun"}, 5),
        ("range", {"with_": "Gun", "range": 32}, 1),
        ("range", {"with_": "Gun"}, 3),
        ("aim", {"with_": "Gun", "aim": "Chest"}, 2),
    ],
)
def test_figures_that_change_one_kind_of_attack(yard, figure, fields, expected):
    yard.arm(CLUB, GUN, tricks=always(Change(figure=figure, by=2))).begin()
    assert values(yard, "Vex", "Thug 1", **fields)[0] == expected


def test_figures_of_defense_damage_reach_and_order(yard):
    changes = {"ranged_dcv": 2, "reach": 2, "quickness": -16}
    does = [*(Change(figure=id, by=by) for id, by in changes.items()), Change(figure="melee_classes", dice="1d6")]
    yard.arm(CLUB, tricks=always(*does)).begin()
    assert (values(yard, "Thug 1", "Vex")[1], values(yard, "Thug 1", "Vex", with_="Unarmed")[1]) == (5, 3)
    assert yard.turn[1] == "Ada Quill"
    yard.until("Vex")
    assert yard.use("Thug 1", HIT, [2] * 5, range=5).facts["stun"] == 10 - 6


def test_an_effect_limited_to_a_circumstance_comes_and_goes_in_the_fight(yard):
    yard.arm(tricks=trick(Effect(does=(Change(figure="OCV", by=3),), only="badly-wounded")), body=12).begin()
    assert yard.value("Vex", "OCV") == 3
    yard.set_health("Vex", body=6)
    assert yard.value("Vex", "OCV") == 6


def test_a_use_is_refused_outside_its_circumstance_and_until_it_has_recharged(yard):
    yard.arm(tricks=trick(used(STING, only="wounded", cost=Cost(recharge="2 turns"))))
    with pytest.raises(Objection, match="only while wounded"):
        yard.trick(on=["Ada"])
    yard.set_health("Vex", body=9)
    yard.trick(on=["Ada"])
    with pytest.raises(Objection, match="ready again in 24 seconds"):
        yard.trick(on=["Ada"])


def test_fire_is_energy_too_and_a_pool_that_is_always_had_fills_at_midnight(yard):
    yard.arm(tricks=trick(used(Damage(dice="4d6", type="fire"))))
    yard.arm(
        name="Mark", ed=0, tricks=always(Resist(percent=50, types=("energy",)), Absorb(points="8", types=("fire",)))
    )
    for lost in ((4, 0), (10, 2)):
        yard.trick([3] * 4, on=["Mark"])
        assert (yard.who("Mark").stun_lost, yard.who("Mark").body_lost) == lost
    yard.tick(DAY)
    before = yard.who("Mark").body_lost
    yard.trick([3] * 4, on=["Mark"])
    assert yard.who("Mark").body_lost == before


@pytest.mark.parametrize(
    ("spares", "stun", "slowed"), [("all", 0, False), ("half", 4, False), ("all but damage", 8, False)]
)
def test_what_a_save_spares(yard, spares, stun, slowed):
    yard.arm(
        tricks=trick(used(STING, Status(status="slowed"), lasts="1 turn", save=Save(against="CON", spares=spares)))
    )
    yard.trick(PASS, (4, 4) * bool(stun), on=["Thug 1"])
    assert (yard.who("Thug 1").stun_lost, bool(yard.statuses("Thug 1"))) == (stun, slowed)


def test_a_save_is_made_again_each_turn(yard):
    yard.arm(tricks=trick(used(Status(status="paralyzed"), lasts="1 hour", save=Save(against="CON", again=1))))
    yard.trick(FAIL, on=["Ada"])
    yard.tick(12, FAIL)
    assert yard.statuses("Ada") == {"paralyzed"}
    yard.tick(12, PASS)
    assert not yard.statuses("Ada")


def test_what_comes_afterwards_follows_on_the_clock(yard):
    rush = used(Change(figure="STR", by=5), on="self", lasts="1 minute")
    yard.arm(tricks=trick(rush, Effect(when="afterwards", does=(Change(figure="STR", by=-3),), lasts="1 hour"))).trick()
    seen = []
    for seconds in (59, 1800, 1801):
        yard.tick(seconds)
        seen.append(yard.figure("Vex", "STR"))
    assert seen == [15, 7, 10]


def test_ongoing_damage_grows_each_turn_and_fire_burns_until_it_is_beaten_out(yard):
    yard.arm(tricks=trick(used(Ongoing(dice="1d6", type="no-defense", grows=2), lasts="2 turns"))).begin()
    yard.trick(on=["Thug 1"])
    yard.reach(1, (6,))
    yard.reach(13, (6, 6))
    assert yard.who("Thug 1").stun_lost == 18 - 2 * 4
    yard.do("end-fight")
    yard.do("effect", name="burning", who=["Ada"], lasts=9)
    yard.tick(12, (6,), (1,))
    assert yard.who("Ada").body_lost == 3
    yard.do("douse", target="Ada", who="Rook")
    assert not yard.statuses("Ada")


def test_what_is_kept_up_costs_end_each_phase_and_stops_when_that_runs_out(yard):
    yard.arm(tricks=trick(used(Status(status="invisible"), on="self", lasts="while kept up", cost=Cost(end=5))), end=12)
    yard.begin().trick()
    assert (yard.turn[1], yard.state("Vex").half_spent, values(yard, "Thug 1", "Vex")[0]) == ("Vex", True, 0)
    yard.reach(6)
    assert (yard.who("Vex").health.end, yard.statuses("Vex")) == (12 - 5 + 4 - 5, {"invisible"})
    yard.do("end-fight")
    yard.tick(3600)
    assert (yard.statuses("Vex"), yard.who("Vex").lingering) == (set(), ())


def test_concentration_ends_with_an_attack(yard):
    yard.arm(CLUB, tricks=trick(used(Change(figure="DCV", by=4), on="self", lasts="1 hour", concentration=True)))
    yard.begin().trick()
    assert yard.dcv("Vex") == 7
    yard.use("Thug 1")
    assert yard.dcv("Vex") == 3


def test_options_chances_kinds_and_defenses(yard):
    dazzle = used(Status(status="dazzled"), option="Dazzle", lasts="4 segments", defense="flash_defense", chance=50)
    yard.arm(tricks=trick(dazzle, used(STING, option="Short", affects="machine")))
    yard.arm(name="Mark", tricks=always(Change(figure="flash_defense", by=3)))
    assert "Nothing happens" in yard.trick((51,), on=["Mark"], option="Dazzle").text
    assert "for 1 Segment." in yard.trick((50,), on=["Mark"], option="Dazzle").text
    assert "unaffected" in yard.trick(on=["Mark"], option="Short").text


def test_a_hazard_is_announced_unless_one_is_immune(yard):
    yard.arm(tricks=trick(used(Expose(hazard="gas", strength=4)))).arm(name="Mark", tricks=always(Immune(to="gas")))

    def afflicted():
        return [each.whole for each in yard.campaign.log()[-1].events if each.whole["type"] == "afflicted"]

    assert "against 9-" in yard.trick(FAIL, (3, 3), on=["Thug 1"]).text
    assert (
        [(each["hazard"], each["strength"], each["saved"]) for each in afflicted()],
        yard.who("Thug 1").stun_lost,
    ) == ([("gas", 4, False)], 6)
    yard.trick(on=["Mark"])
    assert not afflicted()


def test_immunities_cures_and_sleep(yard):
    yard.arm(tricks=trick(used(Cure(status="stunned"), Heal(dice="3", figure="STUN"))))
    yard.arm(name="Mark", dex=1, tricks=always(Immune(to="stunned"), Immune(to="surprised"))).begin()
    yard.do("hurt", damage="3d6", against="none", who=["Mark", "Thug 1"], dice=[5] * 3)
    assert [yard.state(each).stance.stunned for each in ("Mark", "Thug 1")] == [False, True]
    yard.trick(on=["Thug 1"])
    assert (yard.state("Thug 1").stance.stunned, yard.who("Thug 1").stun_lost) == (False, 12)
    yard.do("effect", name="asleep", who=["Thug 2"])
    yard.do("hurt", damage="1d6", against="none", who=["Thug 2"])
    assert not yard.statuses("Thug 2")


def test_deflection_blocks_a_shot(yard):
    yard.arm(tricks=always(Grant(gift="deflection"))).begin().do("maneuver", maneuver="block")
    assert "Blocks it" in yard.attack("Vex", PASS, who="Thug 1", anyway=True).text


def test_a_question_goes_to_the_gm(yard):
    yard.arm(tricks=trick(used(Question(text="What is behind the door?"), on="self"))).trick()
    assert [each.text for each in yard.campaign.world().all(OpenQuestion)] == ["What is behind the door?"]


MIND = Attack(name="Ache", damage="1d6", against="mental")
SET_OFF = {
    "on a hit": lambda yard: yard.attack("Mark", HIT, who="Vex", with_="Club", anyway=True),
    "on a mental hit": lambda yard: yard.attack("Mark", HIT, who="Vex", with_="Ache", anyway=True),
    "when hit": lambda yard: yard.attack("Vex", HIT, who="Mark", with_="Gun", anyway=True),
    "when hit mentally": lambda yard: yard.attack("Vex", HIT, who="Mark", with_="Ache", anyway=True),
    "when touched": lambda yard: yard.attack("Vex", HIT, who="Mark", with_="Unarmed", anyway=True),
    "when wounded": lambda yard: yard.do("hurt", damage="1d6 killing", who=["Vex"]),
    "each round": lambda yard: yard.reach(1),
    "each day": lambda yard: (yard.do("end-fight"), yard.tick(16 * 3600)),
    "as a fight starts": lambda yard: None,
}


@pytest.mark.parametrize("when", get_args(Trigger))
def test_every_trigger_is_set_off(yard, when):
    effect = Effect(when=when, does=(Change(figure="PRE", by=7),), lasts="1 hour")
    yard.arm(CLUB, MIND, tricks=trick(effect), ego=30).arm(GUN, MIND, name="Mark", side="foe", dex=1).begin()
    assert yard.figure("Vex", "PRE") == (17 if when == "as a fight starts" else 10)
    SET_OFF[when](yard)
    assert yard.figure("Vex", "PRE") == 17


def test_spines_hurt_whoever_strikes_but_not_whoever_shoots(yard):
    yard.arm(tricks=trick(Effect(when="when hit", on="target", does=(STING,))), stun=99, body=99, con=99).begin()
    yard.attack("Vex", HIT, who="Thug 1", anyway=True)
    yard.attack("Vex", HIT, (1, 1), (4, 4), who="Thug 2", with_="Unarmed", anyway=True)
    assert [yard.who(each).stun_lost for each in ("Thug 1", "Thug 2")] == [0, 8]
    assert yard.headline == "Thug 2 hits Vex: no harm; Thug 2 8 STUN"


def test_what_is_done_on_a_hit_goes_only_with_the_attack_of_its_name(yard):
    yard.arm(
        CLUB,
        GUN,
        tricks=trick(Effect(when="on a hit", on="target", does=(Status(status="slowed"),), lasts="1 turn"), name="Gun"),
    )
    yard.begin().use("Thug 1", HIT, [1] * 4)
    yard.use("Thug 2", HIT, [1] * 4, with_="Gun", anyway=True)
    assert (yard.statuses("Thug 1"), yard.statuses("Thug 2")) == (set(), {"slowed"})


def test_a_small_aura_reaches_only_those_at_close_quarters_and_only_every_so_often(yard):
    stench = Effect(
        when="each round",
        every=2,
        on="area",
        area=Area(size=2, around_user=True),
        does=(Status(status="nauseated"),),
        lasts="1 minute",
    )
    yard.arm(CLUB, tricks=trick(stench)).begin().use("Thug 1", FAIL)
    yard.reach(1)
    assert not yard.statuses("Thug 1")
    yard.reach(13)
    assert (yard.statuses("Thug 1"), yard.statuses("Thug 2")) == ({"nauseated"}, set())


def test_players_learn_nothing_of_a_foes_trick_but_what_it_does_to_them(yard):
    ward = used(Absorb(points="4321"), Status(status="controlled"), on="self", lasts="987 segments")
    yard.arm(name="Mark", side="foe", tricks=trick(ward, name="Secret ward")).begin().trick(who="Mark")
    yard.attack("Mark", HIT, who="Ada", anyway=True)
    seen = yard.seen(yard.seat("Ada")) + str([each.known for entry in yard.campaign.log() for each in entry.events])
    assert not [each for each in ("Secret ward", "432", "987", "control") if each in seen]


def test_the_length_of_a_secret_effect_is_the_gms(yard):
    yard.arm(tricks=trick(used(Change(figure="STR", by=1), lasts="7 hours", secret=True))).begin()
    assert "7 hours" in yard.trick(on=["Ada"]).text
    assert "7 hours" not in yard.seen(yard.seat("Ada"))
