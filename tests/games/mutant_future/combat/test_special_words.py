"""Each special rule, played through commands."""

import pytest

from scrounge.games.mutant_future.records import Item
from scrounge.kit.records import LOOT
from tests.games.mutant_future.combat.words import (
    always,
    at_all,
    at_one,
    change,
    damage,
    does,
    special,
    status,
    used,
    when,
)


def on_rat(table, *what, dice=(), **more):
    table.mutate("Bramble", "Trick", at_one(*what, **more))
    table.use("Bramble", "Trick", *dice, on="Rat")
    return table["Rat"]


def on_bramble(table, *what, dice=()):
    table.mutate("Rat", "Trick", at_one(*what))
    table.use("Rat", "Trick", *dice, on="Bramble")
    return table["Bramble"]


@pytest.mark.parametrize(("face", "helpless"), [(20, False), (1, True)])
def test_a_save_does_not_keep_anyone_from_dropping_to_one(bare, face, helpless):
    save = {"against": "stun", "spares": "all but damage"}
    rat = on_rat(bare, special("to_one_hp"), status("unconscious"), lasts="2 rounds", save=save, dice=[face])
    assert (rat.hp, rat.helpless) == (1, helpless)


def test_healing_fully_and_slaying(bare):
    bare.do("hurt", who="Bramble", amount="40")
    assert on_bramble(bare, special("heal_fully")).hp == 47
    assert on_rat(bare, special("slay")).status == "dead"


def test_con_is_lost_for_good_with_its_hit_dice(bare):
    before = bare["Bramble"].abilities.CON
    after = on_bramble(bare, special("lose_con", 2), dice=[3, 4])
    assert (after.abilities.CON, after.max_hp) == (before - 2, 40)


@pytest.mark.parametrize(("height", "face", "left"), [(6, 75, 0), (6, 76, 30), (12, 1, 26)])
def test_disintegration_takes_150_pounds_three_times_in_four_at_wil_15(bare, height, face, left):
    bare.mutate("Rat", "Size", always(change("height", becomes=height)))
    assert on_rat(bare, special("disintegrate"), dice=[face]).hp == left


def test_a_leech_gains_all_that_it_takes_for_an_hour(bare):
    bare.rats(name="Dog", hp="3")
    bare.mutate("Bramble", "Field", at_all(damage(5), special("leech")))
    bare.use("Bramble", "Field", on=["Rat", "Dog"])
    assert bare.do("hurt", who="Bramble", amount="7").facts["hp"] == 47
    bare.do("wait", hours=1)
    assert bare.do("hurt", who="Bramble", amount="1").facts["hp"] == 46


def test_a_feeder_heals_by_its_bite_and_by_each_round_of_its_hold(bare):
    bare.do("hurt", who="Rat", amount="20")
    drink = does("ongoing", dice="3"), special("feed")
    bare.mutate(
        "Rat",
        "Fangs",
        when("on a hit", special("feed"), on="target"),
        when("on a hit", *drink, on="target", lasts="2 rounds"),
    )
    bare.start(1, 6)
    bare.attack("Rat", "Bramble", 20)
    fed = bare["Rat"].hp
    bare.do("next")
    bare.do("next", dice=[6, 1])
    assert (fed, bare["Rat"].hp) == (14, 17)


def test_damage_is_turned_back_up_to_a_total_that_grows(bare):
    bare.mutate("Bramble", "Turning", used(special("turn_damage", "3d6"), lasts="while kept up"))
    bare.start(6, 1)
    bare.use("Bramble", "Turning", 2, 2, 2)
    bare.do("next")
    bare.attack("Rat", "Bramble", 20, damage="10")
    assert (bare["Bramble"].hp, bare["Rat"].hp) == (43, 24)
    bare.do("next", dice=[3, 1, 6])
    bare.attack("Rat", "Bramble", 20, damage="10")
    assert (bare["Bramble"].hp, bare["Rat"].hp) == (42, 15)


@pytest.mark.parametrize(
    ("who", "effect"),
    [
        ("Rat", when("when hit mentally", special("reflect"), on="target")),
        ("Bramble", when("on a mental hit", special("reflect"))),
    ],
)
def test_a_mental_attack_comes_back(bare, who, effect):
    bare.mutate(who, "Mirror", effect)
    bare.attack("Bramble", "Rat", 15, 1, with_="sword")
    assert (on_rat(bare, damage(6), attack="mental", dice=[15]).hp, bare["Bramble"].hp) == (22, 41)


@pytest.mark.parametrize("end", ["let go", "host dies", "body dies"])
def test_possession(bare, end):
    rat = on_rat(bare, special("possess"), lasts="while kept up")
    assert (rat.has("controlled"), bare["Bramble"].helpless) == (True, True)
    if end == "let go":
        bare.do("let-go", who="Bramble", what="trick", seat=bare.player)
    else:
        bare.do("hurt", who="Rat" if end == "host dies" else "Bramble", amount="99")
    assert (bare["Bramble"].status, bare["Bramble"].effects, bare["Rat"].effects) == (
        "active" if end == "let go" else "dead",
        (),
        (),
    )


def test_only_a_mental_mutant_lends_their_will(bare):
    bare.rats(name="Seer")
    bare.do("edit", what="Seer", field="mutations", value="Mind Thrust")
    bare.mutate("Bramble", "Concert", at_all(special("pool_will")))
    bare.use("Bramble", "Concert", on=["Rat", "Seer"])
    assert (bare.figures("Bramble").mental_power, bare.figures("Bramble").abilities.WIL) == (25, 15)


@pytest.mark.parametrize(
    ("named", "taken"),
    [(["Ox", "Rat", "Hog"], ["Ox", "Rat"]), (["Bear", "Rat"], ["Bear"]), (["Whale", "Hog"], ["Hog"])],
)
def test_a_limit_of_hit_dice(bare, named, taken):
    for name, hit_dice in {"Ox": "7", "Hog": "2", "Bear": "12", "Whale": "13"}.items():
        bare.rats(name=name, hd=hit_dice)
    bare.mutate("Bramble", "Scent", at_all(status("calmed"), special("hit_dice_limit", 8), lasts="1 turn"))
    bare.use("Bramble", "Scent", on=named)
    assert [name for name in named if bare[name].effects] == taken


def test_a_mutation_is_gained_and_stripped(bare):
    assert on_bramble(bare, special("mutate"), dice=[1, 35]).mutations[0].name == "Night Vision"
    bare.mutate("Rat", "Undo", at_one(special("strip_mutation")))
    bare.use("Rat", "Undo", on="Bramble")
    assert not bare["Bramble"].mutations


def test_one_who_escapes_is_out_of_the_fight(bare):
    bare.mutate("Rat", "Bolt", when("when wounded", special("escape"), only="hurt"))
    bare.start(6, 1)
    for gone in ("", "fled"):
        bare.do("hurt", who="Rat", amount="10")
        assert bare.fight.entrant(bare["Rat"].id).gone == gone


def test_a_dropped_weapon_is_picked_up_when_the_fight_ends(bare):
    bare.start(1, 6)
    on_bramble(bare, special("disarm"))
    assert bare.item("sword").holder == LOOT
    bare.do("end-fight")
    assert bare.item("sword").holder == bare["Bramble"].id


def test_a_disarmed_foe_is_down_to_its_fists(bare):
    bare.do("foe-attack", foe="Rat", attack="1", name="spear")
    bare.do("grant", to="Rat", item="Spear")
    on_rat(bare, special("disarm"))
    assert bare.attack("Rat", "Bramble", 20, 2).facts["damage"] == 2


def test_a_thief_gets_something_loose(bare):
    on_bramble(bare, special("steal"), dice=[1])
    (taken,) = bare.campaign.world().held_by(Item, bare["Rat"].id)
    assert (taken.count, bare.figures("Bramble").armor_class) == (1, 4)


def test_armor_corrodes_first_and_then_the_weapon(bare):
    before = bare.figures("Bramble")
    on_bramble(bare, special("corrode"))
    assert (bare.figures("Bramble").armor, bare.figures("Bramble").weapons) == (None, before.weapons)
    bare.use("Rat", "Trick", on="Bramble")
    assert bare.figures("Bramble").weapons == before.weapons[1:]


def test_power_is_drained_from_cells_and_what_they_feed_but_not_from_a_filter_or_a_quiver(bare):
    bare.arm("flashlight", "laser-rifle", "power-clip", "gas-mask")
    on_bramble(bare, special("drain_power"))
    left = {it.gear.id: it.charges + it.loaded for it in bare.figures("Bramble").items}
    ids = ("flashlight", "laser-rifle", "power-clip", "gas-mask", "quiver-and-20-arrows")
    assert [left.get(id) for id in ids] == [0, 0, None, 12, 20]
