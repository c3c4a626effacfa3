import pytest

from scrounge import Objection, Upload, scratch_campaign
from scrounge.kit.homebrew.shelves import kinds_of, own
from scrounge.tables.rolling import linked
from scrounge.tables.table import RollTable

GAMES = ["phoenix", "mutant-future"]


def broken(campaign):
    return campaign.ask("links").facts["broken"]


def rolled(campaign, table):
    return campaign.do("roll-table", table=table).facts["result"]


def rename(campaign, table, name):
    campaign.do("import-table", file=campaign.ask("export-table", table=table).file, replaces=table, name=name)


@pytest.mark.parametrize("game", GAMES)
def test_the_demo_and_the_built_in_content_link_by_id_to_what_is_there(game):
    with scratch_campaign(game, demo=True) as campaign:
        assert broken(campaign) == []
        world = campaign.world()
        tables = world.content(RollTable)
        assert [pair for table in tables.values() for pair in linked(table, tables).named if len(set(pair)) > 1] == []


@pytest.mark.parametrize("door_first", [False, True])
def test_a_table_named_in_brackets_may_be_renamed_again_and_again(phoenix, door_first):
    phoenix.do("import-table", name="Hue", text="red")
    steps = [
        lambda: rename(phoenix, "hue", "Colour"),
        lambda: phoenix.do("import-table", name="Door", text="A [Colour] door"),
    ]
    for step in reversed(steps) if door_first else steps:
        step()
    rename(phoenix, "hue", "Farbe")
    rename(phoenix, "door", "Tür")
    assert rolled(phoenix, "Tür") == "A red door"
    with scratch_campaign("phoenix") as other:
        other.do("add-pack", file=phoenix.ask("export-pack").file)
        assert rolled(other, "Tür") == "A red door"


def test_a_table_retitled_in_a_spreadsheet_keeps_its_id(phoenix):
    phoenix.do("import-table", name="Tins", text="Beans")
    phoenix.do("import-table", name="Shed", text="Roll on Tins")
    data = phoenix.ask("export-table", table="tins").file.data.replace(b"Tins", b"Dosen").replace(b"Beans", b"Bohnen")
    phoenix.do("import-table", file=Upload("dosen.csv", data))
    assert [each.listing.name for each in own(phoenix.world())] == ["Dosen", "Shed"]
    assert rolled(phoenix, "shed").endswith("Bohnen")


def test_a_new_table_with_another_s_former_name_does_not_replace_it(phoenix):
    phoenix.do("import-table", name="Tins", text="Beans")
    rename(phoenix, "tins", "Cans")
    phoenix.do("import-table", name="Tins", text="Paint")
    assert (rolled(phoenix, "Cans"), rolled(phoenix, "Tins")) == ("Beans", "Paint")


@pytest.mark.parametrize("row", ["Spike gun,,3d6", "Bolt thrower,nail-rifle,3d6"])
def test_a_renamed_item_keeps_its_id_in_a_spreadsheet(phoenix, row):
    phoenix.do("import-table", name="Guns", text="Name,Damage\nNail rifle,2d6")
    phoenix.do("custom-item", name="Spike gun", changes="Nail rifle")
    phoenix.do("import-table", name="Guns", text=f"Name,Item id,Damage\n{row}\nNothing,,")
    items = [each.listing for each in own(phoenix.world()) if each.kind == "item"]
    assert [(item.id, item.name, item.damage) for item in items] == [("nail-rifle", row.split(",")[0], "3d6")]


def test_an_unchanged_table_or_pack_changes_nothing(phoenix):
    phoenix.do("custom-item", name="Yo-yo", category="junk")
    before = own(phoenix.world())
    phoenix.do("import-table", file=phoenix.ask("export-table", table="salvage-junk").file)
    phoenix.do("add-pack", file=phoenix.ask("export-pack").file)
    assert own(phoenix.world()) == before


@pytest.mark.parametrize("game", GAMES)
def test_a_prepared_fight_follows_its_foe_until_that_is_removed(game):
    with scratch_campaign(game) as campaign:
        like = next(iter(campaign.world().content(kinds_of(campaign.game)["foe"])))
        campaign.do("custom-foe", name="Bog hound", like=like)
        campaign.do("prepare-fight", name="Ambush", foe="Bog hound")
        campaign.do("custom-foe", name="Moorhund", changes="Bog hound")
        assert broken(campaign) == []
        with pytest.raises(Objection, match="Moorhund is in use by Ambush"):
            campaign.do("remove-listing", name="Moorhund")
        campaign.do("remove-listing", name="Moorhund", anyway=True)
        assert broken(campaign) == [{"kind": "foe", "id": "bog-hound", "users": ["Ambush"]}]
        section = campaign.page("content").blocks[0]
        mend = section.blocks[1].rows[0].buttons[0]
        assert section.title == "1 link to nothing"
        (bench,) = campaign.ask(mend.verb, mend.args).blocks
        campaign.do("keep-listing", bench.order, sent=f'{{"name": "{bench.form.first[0].values[0]}"}}')
        assert broken(campaign) == []
        campaign.undo()
        campaign.do("prepare-fight", name="Ambush", foe="bog-hound", count=0)
        assert broken(campaign) == []
