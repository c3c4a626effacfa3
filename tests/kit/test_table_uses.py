import pytest

from scrounge import scratch_campaign
from scrounge.dice.source import TableDice
from scrounge.errors import Refusal
from scrounge.kit.homebrew.table_uses import own_table
from scrounge.kit.views import buttons_in
from scrounge.tables.table import RollTable

BOATHOUSE = "Name,Damage,Weight\nGaff,1d6,2\nOar,2d6,3"


@pytest.fixture
def campaign():
    return scratch_campaign("mutant-future")


def test_an_import_of_items_asks_where_it_is_used_unless_told(campaign):
    asked = campaign.do("import-table", text=BOATHOUSE, name="Boathouse")
    assert [(it.verb, it.ask) for it in buttons_in(list(asked.blocks))] == [("use-table", ("used",))]
    told = campaign.do("import-table", text=BOATHOUSE, name="Shed", used="farm")
    assert not list(buttons_in(list(told.blocks)))
    assert campaign.world().content(RollTable)["shed"].used == ("sites:farm",)


def test_importing_it_again_keeps_where_it_is_used(campaign):
    campaign.do("import-table", text=BOATHOUSE, name="Shed", used="farm")
    campaign.do("import-table", text=f"{BOATHOUSE}\nHook,1d4,1", name="Shed")
    assert campaign.world().content(RollTable)["shed"].used == ("sites:farm",)


def test_half_of_the_finds_come_from_the_table_of_the_narrowest_place(campaign):
    site = campaign.do("site", kind="farm", seed=1).facts["id"]
    campaign.do("import-table", text=BOATHOUSE, name="Shed", used="sites:farm")
    campaign.do("import-table", text=BOATHOUSE, name="Loft", used=site)
    world = campaign.world()
    assert own_table(world, [site, "sites:farm"], TableDice([2])).name == "Loft"
    assert own_table(world, ["sites:farm"], TableDice([1])) is None
    assert own_table(world, ["sites:lab"], TableDice([2])) is None


def test_a_place_that_does_not_exist_is_refused(campaign):
    with pytest.raises(Refusal, match="moon"):
        campaign.do("import-table", text=BOATHOUSE, used="moon")


def test_a_remark_beside_a_reroll_leaves_it_a_reroll(phoenix):
    phoenix.do("import-table", name="Shed", text="d2,Item,Value,Remarks\n1,Rake,3,\n2,Roll again,,my favourite")
    assert phoenix.do("roll-table", table="Shed", dice=[2, 1]).facts["result"].endswith(": Rake")
