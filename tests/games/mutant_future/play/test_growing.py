import pytest

from scrounge.errors import Objection, Refusal
from scrounge.formats.upload import Upload


def test_each_new_level_rolls_its_bonus(wastes):
    wastes.do("xp", amount=42_000, dice=[5, 15, 50, 3, 6])
    bramble = wastes.who("bramble")
    assert (bramble.level, bramble.melee_damage, bramble.extra_attacks) == (6, 1, 1)
    assert (bramble.abilities.CON, bramble.hp, bramble.max_hp) == (13, 53, 53)


def test_a_retainer_takes_half_a_share_of_experience_and_no_coins(wastes):
    wastes.add(employer="Bramble", morale=6)
    wastes.do("treasure", amount="300 gp")
    assert [(each.xp, each.copper) for each in map(wastes.who, ("bramble", "vic"))] == [(6_700, 31_250), (100, 0)]


def test_sharing_treasure_loses_no_copper(wastes):
    wastes.add()
    wastes.do("treasure", amount="5 cp")
    assert wastes.who("bramble").copper + wastes.who("vic").copper == 1_255


def test_whoever_is_away_gets_no_share(wastes):
    wastes.add()
    wastes.do("edit", what="vic", field="away", value="yes")
    wastes.do("xp", amount=100)
    assert (wastes.who("bramble").xp, wastes.who("vic").xp) == (6_600, 0)


def test_a_mutation_can_bring_hit_points(wastes):
    wastes.do("mutate", who="bramble", dice=[28, 5])
    assert wastes.figures("bramble").max_hp == wastes.who("bramble").hp == 47 + 2 * 12


def test_a_mutation_is_never_had_twice(wastes):
    with pytest.raises(Refusal, match="already has Phobia"):
        wastes.do("mutate", who="bramble", mutation="phobia")


def test_mutating_a_pure_human_needs_the_gms_say_so(wastes):
    wastes.add(race="Pure Human", mutations=[])
    with pytest.raises(Objection, match="never mutates"):
        wastes.do("mutate", who="vic")


def test_a_mutation_defined_once_works_for_everyone_who_has_it(wastes):
    wastes.add()
    wastes.do("custom-mutation", name="night vis", to_hit=1)
    wastes.do("custom-mutation", name="Night Vision", stun_save=2)
    for figures in map(wastes.figures, ("bramble", "vic")):
        assert "Night Vision +1" in figures.to_hit(melee=False).itemized()
        assert figures.save_bonus("stun").total == 2


def test_a_mutation_with_a_duration_counts_only_while_it_lasts(wastes):
    wastes.do("custom-mutation", name="tail", armor_class=-2, duration="2d4", uses_a_day=1)
    assert wastes.figures("bramble").armor_class == 4
    wastes.do("use-mutation", who="bramble", mutation="tail", dice=[1, 2], seat=wastes.seat("bramble"))
    assert wastes.figures("bramble").armor_class == 2
    wastes.do("wait", minutes=1)
    assert wastes.figures("bramble").armor_class == 4
    with pytest.raises(Objection, match="no use of Prehensile Tail left"):
        wastes.do("use-mutation", who="bramble", mutation="tail")
    wastes.do("wait", days=1)
    assert wastes.do("use-mutation", who="bramble", mutation="tail").facts == {"uses_left": 0}


def test_a_mutation_of_the_groups_own_can_heal_another(wastes):
    wastes.add(wounds=10)
    wastes.do("custom-mutation", name="Soothing Drool", heals="2d4")
    wastes.do("mutate", who="bramble", mutation="drool")
    wastes.do("use-mutation", who="bramble", mutation="drool", on="vic", dice=[3, 4])
    assert wastes.who("vic").hp == 37


@pytest.mark.parametrize("figures", [{}, {"damage": "lots"}, {"inflicts": "sleep"}, {"uses_a_day": -1}])
def test_a_definition_that_cannot_be_played_is_refused(wastes, figures):
    with pytest.raises(Refusal):
        wastes.do("custom-mutation", name="Mind Thrust", **figures)


def test_a_campaigns_own_level_bonus_table_is_the_one_rolled_on(wastes):
    wastes.do("import-table", file=Upload("mine.csv", b"1-50,A pet rock\n51-100,+1 DEX\n"), name="Level bonus")
    wastes.do("xp", amount=18_000, dice=[3, 60])
    assert (wastes.who("bramble").bonuses, wastes.who("bramble").abilities.DEX) == (("A pet rock", "+1 DEX"), 14)
