import csv
import io

import pytest
from msgspec import structs

from scrounge import Forbidden, Objection, Refusal, Seat, Upload, scratch_campaign
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.phoenix.rules.gear import Salvage
from scrounge.kit.homebrew.shelves import own
from scrounge.kit.records import Item
from scrounge.kit.views import Button
from scrounge.tables.table import RollTable

PLAYER = Seat(role="player", name="Sam")
GUNS = (
    "d4,Name,Damage,Range (m),Ammo,Charges,Weight,Cost\n1-3,Nail rifle,2d6 killing,200 m,nails,8,3.5 kg,40\n4,Nothing"
)


@pytest.fixture(params=["phoenix", "mutant_future"])
def campaign(request):
    return request.getfixturevalue(request.param)


def buttons(view):
    if isinstance(view, Button):
        return {view.label: view}
    parts = (
        view if isinstance(view, list | tuple) else structs.astuple(view) if hasattr(view, "__struct_fields__") else ()
    )
    return {label: found for part in parts for label, found in buttons(part).items()}


def without_source(listing):
    return structs.replace(listing, source="")


def test_an_item_is_added_copied_changed_and_removed(phoenix):
    phoenix.do("custom-item", name="Zap stick", kind="weapon", category="weapons", damage="4d6", description="Hums")
    phoenix.do("custom-item", name="Big zap stick", like="zap stick", damage="6d6")
    phoenix.do("custom-item", name="zap stick", ocv=1, description="-")
    items = phoenix.world().content(Salvage)
    assert (items["zap-stick"].damage, items["zap-stick"].ocv, items["zap-stick"].description) == ("4d6", 1, "")
    assert (items["big-zap-stick"].damage, items["big-zap-stick"].description) == ("6d6", "Hums")
    phoenix.do("remove-listing", name="big zap")
    assert "big-zap-stick" not in phoenix.world().content(Salvage)


def test_a_new_item_joins_its_salvage_table(phoenix):
    phoenix.do("custom-item", name="Yo-yo", category="junk", weight=5)
    assert phoenix.do("roll-table", table="junk", dice=[103]).facts["result"] == "Yo-yo"


def test_a_bad_figure_is_refused_and_nothing_is_added(phoenix):
    with pytest.raises(Refusal, match="is not damage"):
        phoenix.do("custom-item", name="Zap stick", category="weapons", damage="lots")
    assert own(phoenix.world()) == []


def test_a_built_in_listing_comes_back_when_its_change_is_removed(phoenix):
    phoenix.do("custom-item", name="Kazoo", value=99)
    assert phoenix.world().content(Salvage)["kazoo"].value == 99
    phoenix.do("remove-listing", name="kazoo")
    assert phoenix.world().content(Salvage)["kazoo"].value == 0.3


def test_every_built_in_table_exports_and_imports_back_equal(campaign):
    for table in campaign.world().content(RollTable).values():
        campaign.do("import-table", file=campaign.ask("export-table", table=table.id).file)
        assert without_source(campaign.world().content(RollTable)[table.id]) == without_source(table)


def test_a_preview_changes_nothing_until_its_button_is_pressed(phoenix, samples):
    preview = phoenix.ask("preview-table", file=samples / "tables/glovebox.csv")
    assert [row[-1] for row in preview.blocks[0].rows] == ["30%", "25%", "25%", "19%", "1.0%"]
    assert own(phoenix.world()) == []
    accept = buttons(preview.blocks)["Import 1 table"]
    phoenix.do(accept.verb, accept.args)
    assert phoenix.do("roll-table", table="glove", dice=[100]).facts["result"] == "Spare key that fits"


def test_an_imported_weapon_has_its_figures_and_a_replaced_table_yields_it(phoenix):
    phoenix.do("import-table", text=GUNS, replaces="weapons")
    rifle = phoenix.world().content(Salvage)["nail-rifle"]
    assert (rifle.kind, rifle.damage, rifle.range, rifle.charges, rifle.kg, rifle.value) == (
        "weapon",
        "2d6 killing",
        200,
        8,
        3.5,
        40,
    )
    assert [row.item for row in phoenix.world().content(RollTable)["salvage-weapons"].rows] == ["nail-rifle", ""]


def test_an_imported_weapon_is_found_with_a_condition_and_ammunition(phoenix):
    phoenix.do("import-table", text=GUNS, replaces="weapons")
    phoenix.do("salvage", category="weapons", to="rook", dice=[1, 3, 3, 3])
    rifle = phoenix.world().find(Item, "nail rifle")
    assert (rifle.condition, rifle.ammo_roll, rifle.gear.damage) == ("A4", 12, "2d6 killing")


def test_the_level_bonus_can_be_replaced(mutant_future):
    mutant_future.do("import-table", text="1-5 A third eye\n6 A tail", replaces="level bonus")
    assert "A third eye" in mutant_future.do("xp", amount=7000, dice=[2]).text


def test_imported_items_are_of_the_campaign_s_game(mutant_future):
    mutant_future.do(
        "import-table", name="Cache", text="Item;Dmg;AC;Cost;Weight (lb)\nZap pike;1d10;;12 gp;4,5\nTin suit;-;4;90;30"
    )
    items = mutant_future.world().content(Equipment)
    assert (items["zap-pike"].kind, items["zap-pike"].gp, items["zap-pike"].weight) == ("weapon", 12, 4.5)
    assert (items["tin-suit"].kind, items["tin-suit"].armor_class) == ("armor", 4)


def test_bad_figures_are_reported_by_row(phoenix):
    with pytest.raises(Refusal, match=r"(?s)row 2: .*not damage.*row 3: range: 'far' is not a number"):
        phoenix.do("import-table", text="Name,Damage,Range\nClub,lots,\nBow,1d6,far")


def test_removing_what_a_table_leads_to_draws_a_warning(phoenix):
    phoenix.do("import-table", name="Tins", text="Beans\nPaint")
    phoenix.do("import-table", name="Shed", text="Rope\nRoll on Tins")
    with pytest.raises(Objection, match="Tins is in use by the table Shed"):
        phoenix.do("remove-listing", name="table:tins")


def test_a_pack_carries_content_to_another_campaign(phoenix):
    phoenix.do("import-table", text=GUNS, name="Guns")
    pack = phoenix.ask("export-pack", name="Sam's guns").file
    with scratch_campaign("phoenix") as other:
        other.do("add-pack", file=pack)
        added = {each.key: each.listing for each in own(other.world())}
    assert added == {each.key: structs.replace(each.listing, source="Sam's guns") for each in own(phoenix.world())}
    with scratch_campaign("mutant-future") as other, pytest.raises(Refusal, match="a pack for phoenix"):
        other.do("add-pack", file=pack)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[[items]]\nname = "Hat"', "Did you mean 'item'"),
        ('[item]\nname = "Hat"', "double brackets"),
        ('name = "Empty"', "holds no content"),
        ('[[table]]\nname = "T"\ndie = "d6"\nrows = [{ low = 1, high = 4, result = "Hat" }]', "no row covers 5–6"),
        ('[[table]]\nname = "T"\ndie = "d6"\nrows = []', "no row covers 1–6"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(phoenix, text, cause):
    with pytest.raises(Refusal, match=cause):
        phoenix.do("add-pack", text=text)


def test_a_pack_whose_table_names_a_missing_item_says_so(phoenix):
    text = '[[table]]\nname = "T"\ndie = "d1"\nrows = [{ low = 1, high = 1, result = "Hat", item = "hta" }]'
    assert "needed by the table T: the item 'hta'" in phoenix.do("add-pack", text=text).text


def held(campaign):
    world = campaign.world()
    return [(world.holder_name(item.holder), structs.replace(item, id="", holder="")) for item in world.all(Item)]


def test_an_inventory_exports_and_imports_back_equal(campaign):
    first = campaign.world().all(Item)[0]
    campaign.do("edit", what=first.id, field="notes", value="=SUM(A1), 1-3")
    before, file = held(campaign), campaign.ask("export-inventory").file
    assert campaign.do("import-inventory", file=file).facts == {"added": 0, "changed": 0}
    for item in campaign.world().all(Item):
        campaign.do("remove", what=item.id)
    campaign.do("import-inventory", file=file, afresh=True)
    assert held(campaign) == before
    assert "'=SUM(A1), 1-3" in [cell for row in csv.reader(io.StringIO(file.data.decode())) for cell in row]


def test_an_inventory_typed_by_hand_needs_only_names(phoenix):
    phoenix.do("import-inventory", file=Upload("bag.csv", b"Item;Qty;Owner\nCandle;3;rook\nAnvil;;"))
    assert [(holder, item.name, item.count) for holder, item in held(phoenix)[-2:]] == [
        ("Rook Ibáñez", "Candle", 3),
        ("the stash", "Anvil", 1),
    ]


def test_an_inventory_s_faults_are_all_reported_and_nothing_is_added(phoenix):
    before = held(phoenix)
    with pytest.raises(Refusal, match=r"(?s)row 3: .*many.*row 4: No character matches 'Zed'"):
        phoenix.do("import-inventory", file=Upload("bag.csv", b"name,count,holder\nHat,1,\nCandle,many,\nAnvil,1,Zed"))
    assert held(phoenix) == before


def test_changing_content_leaves_held_items_as_they_are(mutant_future):
    before = held(mutant_future)
    mutant_future.do("custom-item", name=before[0][1].gear.name, weight=77)
    assert held(mutant_future) == before


def test_players_learn_nothing_of_the_gm_s_content(phoenix):
    phoenix.do("import-table", name="Ambushes", text="Wolves\nBandits")
    phoenix.do("roll-table", table="ambushes", secret=True)
    assert "Ambushes" in str(phoenix.world().recall(1))
    assert "Ambushes" not in str(phoenix.world(PLAYER).recall(1))
    with pytest.raises(Forbidden):
        phoenix.ask("listing", name="ambushes", seat=PLAYER)


def test_no_figure_hides_a_part_of_its_command(campaign):
    for command in campaign.game.commands.values():
        assert all(isinstance(it, str) for it in (command.title, command.page, command.verb)), command
