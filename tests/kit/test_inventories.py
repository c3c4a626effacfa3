import csv
import io
from unicodedata import normalize

import pytest

from scrounge import Objection, Refusal, Upload, scratch_campaign
from scrounge.formats.cells import write_csv
from scrounge.kit.records import Character, Item


@pytest.fixture(params=["phoenix", "mutant-future"])
def demo(request):
    with scratch_campaign(request.param, demo=True) as campaign:
        yield campaign


@pytest.fixture
def camp(phoenix):
    phoenix.do("import-inventory", file=Upload("bag.csv", b"name,count,holder\nSword,1,rook\nCandle,3,rook"))
    return phoenix


def exported(campaign, **fields):
    return list(csv.DictReader(io.StringIO(campaign.ask("export-inventory", fields).file.data.decode("utf-8-sig"))))


def imported(campaign, rows, **fields):
    file = Upload("party.csv", write_csv([rows[0], *([it.removeprefix("'") for it in row.values()] for row in rows)]))
    return campaign.do("import-inventory", file=file, **fields)


def changed(rows, item, **cells):
    return [row | cells if row["name"] == item else row for row in rows]


def without(rows, *columns):
    return [{heading: cell for heading, cell in row.items() if heading not in columns} for row in rows]


def called(campaign, name):
    world = campaign.world()
    return [(world.holder_name(item.holder), item.count) for item in world.all(Item) if item.name == name]


def test_an_unchanged_export_changes_nothing_after_play(demo):
    file, (first, second, third, *_) = demo.ask("export-inventory").file, exported(demo)
    demo.do("give", item=first["id"], to="loot")
    demo.do("remove", what=second["id"])
    demo.do("edit", what=third["id"], field="count", value="7")
    demo.do("edit", what=demo.world().party(Character)[0].id, field="name", value="Somebody else")
    before = demo.world().all(Item)
    assert demo.do("import-inventory", file=file).facts == {"added": 0, "changed": 0}
    assert demo.world().all(Item) == before


def test_a_changed_cell_is_taken_in_and_play_is_kept(camp):
    rows = exported(camp)
    camp.do("give", item="Candle", to="ada")
    assert imported(camp, changed(rows, "Candle", count="5", name="Taper")).facts == {"added": 0, "changed": 1}
    assert (called(camp, "Candle"), called(camp, "Taper")) == ([], [(camp.world().find(Character, "ada").name, 5)])


def test_accents_saved_in_another_form_are_no_change(camp):
    text = normalize("NFD", camp.ask("export-inventory").file.data.decode())
    camp.do("give", item="Sword", to="ada")
    assert camp.do("import-inventory", file=Upload("party.csv", text.encode())).facts == {"added": 0, "changed": 0}


def test_a_changed_holder_moves_the_item(camp):
    imported(camp, changed(exported(camp), "Sword", holder="the loot"))
    assert called(camp, "Sword") == [("the loot", 1)]


def test_a_cell_that_changed_both_in_the_file_and_in_play_draws_a_warning(camp):
    rows = changed(exported(camp), "Candle", count="5")
    camp.do("edit", what="Candle", field="count", value="2")
    with pytest.raises(Objection, match="the count that Candle has now"):
        imported(camp, rows)
    imported(camp, rows, anyway=True)
    assert called(camp, "Candle") == [("Rook Ibáñez", 5)]


def test_what_has_gone_comes_back_only_when_asked(camp):
    rows = exported(camp)
    camp.do("remove", what="Sword")
    assert "Gone since it was downloaded: Sword" in imported(camp, rows).text
    with pytest.raises(Objection, match="bring back Sword"):
        imported(camp, changed(rows, "Sword", count="2"))
    assert imported(camp, rows, afresh=True).facts == {"added": 1, "changed": 0}


def test_a_copied_row_must_give_up_its_id(camp):
    rows = exported(camp)
    sword = next(row for row in rows if row["name"] == "Sword")
    with pytest.raises(Refusal, match="same id"):
        imported(camp, [*rows, sword])
    assert imported(camp, [sword | {"id": ""}, *rows]).facts == {"added": 1, "changed": 0}


@pytest.mark.parametrize("name", ["stash", "Loot", "The Stash", "Rook Ibáñez"])
def test_a_character_s_name_does_not_mislead_an_import(camp, name):
    camp.do("edit", what="ada", field="name", value=name)
    before, rows = camp.world().all(Item), exported(camp)
    imported(camp, rows)
    imported(camp, rows, afresh=True)
    assert camp.world().all(Item) == before


@pytest.mark.parametrize(
    ("name", "typed", "holder"),
    [("Stash", "Stash", "Stash"), ("loot", "loot (character)", "loot"), ("Stash", "the stash", "the stash")],
)
def test_a_character_named_like_a_place_can_be_picked(camp, name, typed, holder):
    camp.do("edit", what="ada", field="name", value=name)
    camp.do("give", item="Sword", to=typed)
    assert called(camp, "Sword") == [(holder, 1)]


def test_another_campaign_takes_the_rows_as_new_items_once(camp, samples):
    rows = exported(camp, who="rook")
    with scratch_campaign("phoenix") as other:
        other.do("add", files=[samples / "characters/ada.toml"])
        before = other.world().all(Item)
        rows = [row | {"holder": "stash"} for row in rows]
        assert [imported(other, rows).facts["added"] for _ in range(2)] == [len(rows), 0]
        assert other.world().all(Item)[: len(before)] == before


def test_a_download_without_ids_has_remarks_for_notes_and_warns_of_a_double(camp):
    rows = [row | {"notes": ""} for row in without(exported(camp), "id", "stamp", "remarks", "gm_notes")]
    assert imported(camp, changed(rows, "Sword", notes="Father's")).facts == {"added": 0, "changed": 1}
    sword = camp.world().find(Item, "Sword")
    assert (sword.remarks, sword.notes) == ("Father's", "")
    camp.do("give", item="Sword", to="ada")
    with pytest.raises(Objection, match="add another Sword"):
        imported(camp, rows)


def test_a_download_for_players_is_the_same_whatever_the_secrets_and_imports_back(camp):
    camp.do("edit", what="Candle", field="hidden", value="yes")
    rows = exported(camp, for_players=True)
    camp.do("edit", what="Sword", field="notes", value="Cursed")
    assert exported(camp, for_players=True) == rows
    assert "Candle" not in str(rows)
    imported(camp, changed(rows, "Sword", remarks="Mine"))
    sword = camp.world().find(Item, "Sword")
    assert (sword.remarks, sword.notes) == ("Mine", "Cursed")
