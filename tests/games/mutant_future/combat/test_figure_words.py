"""Each figure, gift and circumstance reaches the rolls that it names."""

from fractions import Fraction

import pytest

from scrounge.errors import Objection
from scrounge.games.mutant_future.rules.vocabulary import FEATS
from scrounge.games.wasteland.trade.prices import price
from scrounge.games.wasteland.trade.records import Trader
from scrounge.kit.seats import SCREEN
from tests.games.mutant_future.combat.words import (
    always,
    at_one,
    change,
    damage,
    gift,
    status,
    used,
)
from tests.printout import printout


def under(table, who, name):
    table.do("afflict", who=who, effect=name, rounds=50)


def in_6(table, feat):
    return 6 * table.campaign.odds("feat", who="Rat", feat=feat).chance(lambda it: it.success)


@pytest.mark.parametrize(
    ("own", "theirs", "faces"),
    [
        (change("to_hit_large", 1), change("height", becomes=6), 12),
        (change("to_hit_large", 1), change("height", becomes=4), 11),
        (change("to_hit_small", -1), change("height", becomes=3), 10),
        (change("to_hit_small", -1), change("height", becomes=4), 11),
        (change("melee_to_hit", 2), gift("flight"), 11),
        (gift("flight"), gift("flight"), 11),
        (change("missile_to_hit", 2), gift("camouflage"), 11),
        (status("blind"), status("invisible"), 7),
        (gift("mind_sense"), status("invisible"), 11),
        (gift("night_vision"), status("invisible"), 7),
        (gift("ultraviolet_vision"), status("obscured"), 7),
        (gift("thermal_vision"), status("obscured"), 11),
        (gift("light"), status("darkened"), 7),
        (gift("motion_sense"), status("darkened"), 11),
    ],
)
def test_what_each_is_counts_in_a_sword_blow(bare, own, theirs, faces):
    bare.mutate("Bramble", "Own", always(own))
    bare.mutate("Rat", "Theirs", always(theirs))
    assert bare.chance("Bramble", "Rat") == faces


@pytest.mark.parametrize(
    ("sense", "dim", "dark"),
    [
        ("direction", 9, 7),
        ("night_vision", 11, 9),
        ("ultraviolet_vision", 11, 11),
        ("xray_vision", 11, 11),
        ("light", 11, 11),
    ],
)
def test_senses_against_the_light(bare, sense, dim, dark):
    bare.mutate("Bramble", "Sense", always(gift(sense)))
    assert bare.chance("Bramble", "Rat", light="dim") == dim
    bare.do("light", level="dark")
    assert bare.chance("Bramble", "Rat") == dark


def test_one_light_serves_everyone_and_a_sense_has_its_range(bare):
    bare.do("light", level="dark")
    bare.mutate("Bramble", "Heat", always(gift("thermal_vision", 60)))
    assert [bare.chance("Bramble", "Rat", with_="shortbow", range=feet) for feet in (60, 61)] == [11, 7]
    bare.rats(name="Glow")
    bare.mutate("Glow", "Lamp", always(gift("light")))
    assert bare.chance("Bramble", "Rat", with_="shortbow", range=61) == 11


def test_camouflage_and_poor_sight_spoil_a_shot(bare):
    bare.mutate("Rat", "Skin", always(gift("camouflage")))
    bare.mutate("Bramble", "Squint", always(change("sight", becomes=70)))
    assert [bare.chance("Bramble", "Rat", with_="shortbow", range=feet) for feet in (70, 71)] == [9, 7]


def test_echoes_stand_in_for_eyes_until_the_ears_go_too(bare):
    bare.mutate("Bramble", "Bat", always(gift("echolocation"), status("blind")))
    assert (bare.chance("Bramble", "Rat"), bare.figures("Bramble").armor_class) == (11, 4)
    under(bare, "Bramble", "deaf")
    assert (bare.chance("Bramble", "Rat"), bare.figures("Bramble").armor_class) == (7, 8)


def test_a_foe_who_has_attacked_is_easier_to_hit_and_to_hurt(bare):
    bare.mutate("Bramble", "Martial", always(change("to_hit_attacker", 4), change("damage_to_attacker", dice="1d6")))
    bare.start(1, 6)
    assert bare.chance("Bramble", "Rat") == 11
    bare.attack("Rat", "Bramble", 2)
    bare.do("next")
    assert bare.chance("Bramble", "Rat") == 15
    assert bare.attack("Bramble", "Rat", 6, 2, 5).facts["damage"] == 2 + 1 + 5


def test_more_dice_by_hand_and_points_off_each_wound(bare):
    bare.mutate("Bramble", "Giant", always(change("hand_dice", 2)))
    bare.mutate("Rat", "Hide", always(change("damage_reduction", 3)))
    assert bare.attack("Bramble", "Rat", 15, 1, 8, 8).facts["damage"] == 17 + 1 - 3
    assert bare.attack("Bramble", "Rat", 15, 5, with_="shortbow").facts["damage"] == 2


def test_the_slow_attack_every_second_round(bare):
    bare.mutate("Bramble", "Slow", always(change("attacks_every", times=2)))
    bare.start(6, 1)
    bare.attack("Bramble", "Rat", 2)
    bare.rounds()
    with pytest.raises(Objection, match="before round 3"):
        bare.attack("Bramble", "Rat", 2)
    bare.rounds()
    assert not bare.attack("Bramble", "Rat", 2).facts["hit"]


def test_what_has_started_doubles_a_foes_attacks_and_its_mutations_do_not(bare):
    bare.mutate("Rat", "Quick", always(change("attacks", times=2)), used(change("attacks", times=2), lasts="1 turn"))
    assert bare.attack("Rat", "Bramble", 20).facts["hits"] == 1
    bare.use("Rat", "Quick")
    assert bare.attack("Rat", "Bramble", 20, 20).facts["hits"] == 2


@pytest.mark.parametrize(
    ("own", "theirs", "most"), [(0, 0, 2), (-1, 0, 1), (1, 0, 3), (0, 2, 4), (-1, 1, 2), (-2, 3, 0)]
)
def test_surprise(bare, own, theirs, most):
    bare.mutate("Bramble", "Ears", always(change("surprised_on", own)))
    bare.mutate("Rat", "Paws", always(change("surprises", theirs)))
    for face in range(1, 7):
        bare.do("start-fight", dice=[face, 6, 6, 1])
        assert bare.fight.entrant(bare["Bramble"].id).surprised == (face <= most)
        bare.campaign.undo()


def test_initiative_counts_for_a_whole_side(bare):
    bare.mutate("Bramble", "Quick", always(change("initiative", 2)))
    assert bare.start(3, 4).facts["turn"] == "Bramble"


@pytest.mark.parametrize(("feat", "anyone"), [(feat, chance) for feat, (_, chance) in FEATS.items()])
def test_each_feat_follows_its_figure(bare, feat, anyone):
    assert in_6(bare, feat) == anyone
    bare.mutate("Rat", "Knack", always(change(FEATS[feat][0], 1)))
    rolls = [bare.do("feat", who="Rat", feat=feat, dice=[face]).facts["success"] for face in (anyone + 1, anyone + 2)]
    assert rolls == [True, False]


@pytest.mark.parametrize(
    ("given", "feat", "chance"),
    [
        *((gift(name), "search", chance) for name, chance in (("far_sight", 3), ("xray_vision", 4))),
        *((gift("keen_hearing"), "listen", 5), (gift("keen_smell"), "track", 5), (gift("direction"), "navigate", 6)),
        *((gift("telekinesis"), "force", 4), (gift("climbing"), "climb", 5), (gift("flight"), "climb", 6)),
        *((gift("swimming"), "swim", 5), (gift("water_breathing"), "swim", 6), (gift("camouflage"), "sneak", 5)),
        *((status("deaf"), "listen", 0), (status("blind"), "search", 0), (status("invisible"), "sneak", 5)),
    ],
)
def test_gifts_and_statuses_change_feats(bare, given, feat, chance):
    bare.mutate("Rat", "Gift", always(given))
    assert in_6(bare, feat) == chance


def test_a_door_gives_to_whatever_helps_to_force_it(bare):
    bare.mutate("Bramble", "Shoulder", always(change("forcing", 1)))
    assert bare.do("door", who="Bramble", dice=[4]).facts == {"needs": 4, "opened": True}


@pytest.mark.parametrize(("name", "taken"), [("flight", 0), ("climbing", 5), ("swimming", 10)])
def test_falls(bare, name, taken):
    bare.mutate("Rat", "Gift", always(gift(name)))
    assert bare.do("hurt", who="Rat", amount="10", type="falling").facts["hp"] == 30 - taken


@pytest.mark.parametrize(
    ("given", "hazard"), [("keen_taste", "poison"), ("poison_sense", "poison"), ("radiation_sense", "radiation")]
)
def test_a_warning_helps_a_save(bare, given, hazard):
    def chance():
        return bare.campaign.odds(hazard, who=["Rat"], class_=1).chance(lambda it: it.saved)

    before = chance()
    bare.mutate("Rat", "Gift", always(gift(given)))
    assert chance() - before == Fraction(2, 20)


def test_echolocators_save_worse_against_sound(bare):
    bare.mutate("Bramble", "Shriek", at_one(damage(3, "sound"), save={"against": "stun"}))
    bare.mutate("Rat", "Bat", always(gift("echolocation")))
    for face in (16, 15):
        bare.use("Bramble", "Shriek", face, on="Rat")
    assert bare["Rat"].hp == 27


def test_reactions_and_telepathy(bare):
    before = bare.do("reaction", who="Bramble", dice=[4, 4]).facts["total"]
    bare.mutate("Bramble", "Odd", always(change("reaction", 3), gift("telepathy")))
    assert bare.do("reaction", who="Bramble", dice=[4, 4]).facts["total"] == before + 2


@pytest.mark.parametrize(("percent", "copper"), [(20, 700), (900, 1000)])
def test_a_good_seller_gets_more_but_never_more_than_the_trader_would_charge(bare, percent, copper):
    """A sword of 10 gp fetches 6. A fifth more is 7.2, which a trader rounds down."""
    bare.do("trader", kind="peddler")
    bare.mutate("Bramble", "Patter", always(change("selling", percent)))
    world, sword = bare.campaign.world(), bare.item("sword")
    assert price(world, world.one(Trader), sword, bare["Bramble"]) == copper


def test_carrying_flying_and_a_light_load(bare):
    bare.do("grant", to="Bramble", item="Ladder, 10-foot", count=4)
    bare.mutate("Bramble", "Wings", always(gift("flight"), change("flying", 150), only="unburdened"))
    assert (bare.figures("Bramble").movement.turn, bare.figures("Bramble").flying) == (30, 0)
    bare.mutate("Bramble", "Back", always(change("carrying", int(bare.figures("Bramble").load) - 59)))
    assert (bare.figures("Bramble").movement.turn, bare.figures("Bramble").flying) == (90, 112)


def test_shielding_keeps_out_classes_of_radiation(bare):
    bare.mutate("Rat", "Lead", always(change("radiation_shielding", 3)))
    bare.do("radiation", who=["Rat"], class_=3)
    bare.do("radiation", who=["Rat"], class_=4, dice=[1, 6])
    assert bare["Rat"].hp == 24


def test_mental_power_is_for_attack_alone_and_some_minds_are_shut(bare):
    bare.mutate("Bramble", "Jab", at_one(damage(3), attack="mental"), always(change("mental_power", -5)))
    assert bare.chance("Bramble", "Rat", with_="Jab") == 11
    bare.do("paste-foe", block="Tin: AC 7, HD 9 hp, damage 1d4", machine=True, anyway=True)
    bare.mutate("Rat", "Shut", always(gift("closed_mind")))
    assert [bare.attack("Bramble", name, 20, with_="Jab").facts["damage"] for name in ("Rat", "Tin")] == [0, 0]


def test_multiplying_stops_at_its_limit(bare):
    bare.mutate("Rat", "Swell", used(change("armor_class", times=2, most=10), lasts="1 turn"))
    bare.use("Rat", "Swell")
    assert bare.figures("Rat").armor_class == 10


@pytest.mark.parametrize(
    ("only", "verb", "fields"),
    [
        ("night", "wait", {"hours": 12}),
        ("sunless", "light", {"level": "shade"}),
        ("dark", "light", {"level": "dark"}),
        ("dark", "afflict", {"who": "Bramble", "effect": "darkened", "rounds": 5}),
        ("transformed", "afflict", {"who": "Bramble", "effect": "transformed", "rounds": 5}),
        ("hurt", "hurt", {"who": "Bramble", "amount": "24"}),
        ("outnumbered", "quick-foe", {"name": "Dog"}),
        ("facing giants", "quick-foe", {"name": "Bear", "hd": "8"}),
        ("facing vermin", "quick-foe", {"name": "Flea", "hd": "1/2"}),
        ("facing machines", "paste-foe", {"block": "Tin: AC 7, HD 2, damage 1d4", "machine": True}),
        ("facing mutants", "edit", {"what": "Rat", "field": "mutations", "value": "Night Vision"}),
        ("facing fliers", "paste-foe", {"block": "Bat: AC 7, HD 2, MV 120' fly, damage 1d4"}),
    ],
)
def test_each_circumstance_switches_a_figure(bare, only, verb, fields):
    bare.mutate("Bramble", "Mood", always(change("technology", 7), only=only))
    before = bare.figures("Bramble").technology.total
    bare.do(verb, fields, anyway=True)
    assert bare.figures("Bramble").technology.total == before + 7


def test_shade_keeps_off_the_daylight_and_a_hidden_foe_is_not_faced(bare):
    bare.mutate(
        "Bramble", "Pale", always(change("to_hit", -2), only="daylight"), always(status("blind"), only="outnumbered")
    )
    bare.rats(name="Lurker", hidden=True)
    assert bare.chance("Bramble", "Rat") == 9
    bare.do("light", level="shade")
    assert bare.chance("Bramble", "Rat") == 11


def test_a_figure_may_count_only_against_one_type_of_damage(bare):
    bare.mutate("Rat", "Fur", always(change("damage_reduction", 4), only="by cold"))
    assert [bare.do("hurt", who="Rat", amount="5", type=type).facts["hp"] for type in ("cold", "heat")] == [29, 24]


def test_nothing_tells_a_numb_characters_player_of_their_wounds(bare):
    bare.mutate("Bramble", "Numb", always(gift("numb")))
    bare.start(1, 6)

    def all_that_they_get(points):
        bare.attack("Rat", "Bramble", 20, damage=str(points))
        campaign, seat = bare.campaign, bare.player
        pages = [
            campaign.page(id, each)
            for each, ids in ((seat, ("fight", "party", "sheet", "camp")), (SCREEN, ("screen",)))
            for id in ids
        ]
        heard = campaign.world(seat).recall(0)[-1].line.text
        pages.append(campaign.ask("risk", hazard="radiation", class_=5, seat=seat))
        assert bare["Bramble"].hp == 47 - points
        campaign.undo()
        return [heard, *map(str, pages)]

    assert all_that_they_get(3) == all_that_they_get(30)


def test_a_printed_sheet_has_the_power_of_their_mental_attacks(bare):
    """WIL 15 less 5 needs 3 against WIL 3, and 1 more for each point above that."""
    bare.mutate("Bramble", "Dim", always(change("mental_power", -5)))
    assert "You hit them on 3 4 5 6" in printout(bare.campaign, "sheet", who="Bramble")
