"""What a fighter is offered, and what a foe chooses."""

import pytest

from scrounge.games.mutant_future.combat.commands.proposing import proposal
from scrounge.games.mutant_future.combat.screen.choices import choices
from scrounge.games.mutant_future.records import Item
from scrounge.kit.views import buttons_in
from tests.games.mutant_future.combat.test_autoplay import BITE, staged
from tests.games.mutant_future.combat.words import at_one, damage, special


def offered(table, group="Attacks"):
    return [each.label for each in choices(table.campaign.world(), table["Bramble"]) if each.group == group]


@pytest.fixture
def quick(table):
    table.do("edit", what="Bramble", field="mutations", value="Quickness")
    table.mutate("Bramble", "Spine", at_one(damage(10), attack="melee"))
    return table


def test_a_second_blow_is_kept_if_the_first_kills(quick):
    quick.rats(2)
    quick.start(6, 1)
    assert ("Spine × 2" in offered(quick), "Spine" in offered(quick)) == (True, False)
    quick.attack("Bramble", "Rat 1", 20, with_="Spine", times=2)
    assert "Spine" in offered(quick)
    quick.attack("Bramble", "Rat 2", 20, with_="Spine")
    assert (quick["Rat 1"].hp, quick["Rat 2"].hp) == (0, 0)


def test_a_mutation_that_attacks_is_among_the_mutations_too(quick):
    quick.rats()
    quick.start(6, 1)
    assert "Spine" in offered(quick, "Mutations")


def test_a_sheet_offers_no_wound_for_a_friend(quick):
    quick.do("generate", seed=1)
    taps = buttons_in(quick.campaign.page(quick["Bramble"].id, quick.player).blocks)
    assert [each.label for each in taps if each.args.get("mutation") == "Spine"] == ["On…"]


@pytest.mark.parametrize(("armed", "plan"), [(False, "bite"), (True, "Strip")])
def test_a_foe_drains_only_one_who_has_something_to_drain(table, armed, plan):
    for item in table.campaign.world().held_by(Item, table["Bramble"].id):
        table.do("remove", what=item.id)
    if armed:
        table.arm("Laser pistol Mk 2")
    trick = {"name": "Strip", "effects": [at_one(special("drain_power"), attack="melee", cost={"uses": 1})]}
    staged(table, "charges", BITE, tricks=[trick])
    assert plan in proposal(table.campaign.world(), table["Rat"])


def test_foes_who_fare_alike_are_told_together(table):
    at = {"Bramble": (2, 5), **{f"Rat {number}": (6, number) for number in range(1, 5)}}
    staged(table, "charges", BITE, count=4, morale=2, at=at)
    table.do("hurt", who="Rat 2", amount="10")
    assert table.do("play-foes", dice=[6, 6]).headline.startswith("Rat 1, 3 and 4: fled.")
