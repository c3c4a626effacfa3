"""The rows that the rules read are linked to what they mean, whatever their words."""

import pytest

from scrounge.dice.source import TableDice
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.rules.rolling_mutations import roll_on_list
from scrounge.games.mutant_future.upgrades import format_2


def said(outcome):
    return " ".join(line.text for line in outcome.lines)


def rolled(wastes, face):
    lists = mutation_lists(wastes.campaign.world())
    return lists.of(roll_on_list(lists, "physical", (), TableDice([face])))


def retyped(wastes, table, old, new):
    file = wastes.ask("export-table", table=table).file
    assert old.encode() in file.data
    return wastes.do("import-table", file=Upload(file.name, file.data.replace(old.encode(), new.encode())))


def broken(wastes):
    return [(each["kind"], each["id"]) for each in wastes.ask("links").facts["broken"]]


def rename_by_pack(wastes, id, name):
    return wastes.do("add-pack", text=f'[[mutation]]\nid = "{id}"\nname = "{name}"')


@pytest.mark.parametrize(
    ("words", "kind"), [("+1 Angriff", "attack"), ("+1 con cada asalto", "attack"), ("+1 damage", "damage")]
)
def test_a_level_bonus_keeps_its_meaning_unless_another_is_typed(wastes, words, kind):
    retyped(wastes, "level-bonus", "+1 attack a round", words)
    wastes.do("xp", amount=6_000, dice=[15])
    bramble = wastes.who("bramble")
    assert (bramble.extra_attacks, bramble.melee_damage) == (kind == "attack", kind == "damage")
    assert broken(wastes) == []


def test_an_unknown_bonus_is_reported_on_import_among_the_links_and_when_rolled(wastes):
    text = "d2,Result,Means id\n1,+1 Angriff,\n2,A pet rock,Note"
    assert "do nothing for '+1 Angriff'." in said(wastes.do("import-table", text=text, replaces="level-bonus"))
    assert broken(wastes) == [("level bonus", "1-angriff")]
    assert "only noted" in said(wastes.do("xp", amount=6_000, dice=[1]))


def test_a_groups_mutation_table_outlasts_renames_by_packs(wastes):
    rename_by_pack(wastes, "echolocation", "Sonar")
    wastes.do("import-table", text="1 Sonar\n2 Night Vision", replaces="physical-mutations")
    rename_by_pack(wastes, "echolocation", "Radar")
    rename_by_pack(wastes, "night-vision", "Sonar")
    assert [rolled(wastes, face).id for face in (1, 2)] == ["echolocation", "night-vision"]
    assert [row.result for row in mutation_lists(wastes.campaign.world()).physical.rows] == ["Radar", "Sonar"]


def test_an_unlisted_mutation_is_a_link_to_nothing_until_it_is_listed(wastes):
    assert "third-thumb" in said(wastes.do("import-table", text="1 Third Thumb\n2 Empathy", name="Physical mutations"))
    assert broken(wastes) == [("mutation", "third-thumb")]
    rename_by_pack(wastes, "x1", "Third Thumb")
    rename_by_pack(wastes, "x1", "Daumen")
    assert (rolled(wastes, 1).id, broken(wastes)) == ("x1", [])


def test_a_listed_name_typed_over_a_download_wins_and_other_words_are_reported(wastes):
    assert "'Zzz' gives Aberrant Form" in said(retyped(wastes, "physical-mutations", "Aberrant Form", "Zzz"))
    retyped(wastes, "physical-mutations", "Aberrant Form", "Empathy")
    assert rolled(wastes, 1).id == "empathy"


@pytest.mark.parametrize("table", ["level-bonus", "physical-mutations"])
def test_a_download_imports_back_equal(wastes, table):
    assert "all listed already" in said(retyped(wastes, table, "Means id", "Means id"))


@pytest.mark.parametrize(("download", "verb"), [("export-table", "import-table"), ("export-pack", "add-pack")])
def test_an_old_download_says_what_it_replaces(wastes, download, verb):
    wastes.do("import-table", text="1 Fog\n2 Hail", name="Skies")
    file = wastes.ask(download, **{"table": "Skies"} if download == "export-table" else {}).file
    wastes.do("import-table", text="1 Fog\n2 Ash", name="Skies")
    assert "This replaces Skies." in said(wastes.do(verb, file=file))


def test_own_content_is_named_though_a_pack_replaces_much_else(wastes):
    ids = list(mutation_lists(wastes.campaign.world()).mutations)[:12]
    rename_by_pack(wastes, ids[-1], "Ours")
    pack = "".join(f'[[mutation]]\nid = "{id}"\nname = "X {id}"\n' for id in ids)
    assert "This replaces Ours, " in said(wastes.do("add-pack", text=pack))


@pytest.mark.parametrize(
    ("id", "words", "means"),
    [
        ("level-bonus", "+1 Attack per round", "attack"),
        ("level-bonus", "A pet rock", "level bonus:a-pet-rock"),
        ("mental-mutations", "Sonar", "mutation:x1"),
        ("weather", "Sonar", None),
    ],
)
def test_format_1_rows_are_linked(id, words, means):
    class Past:
        def records(self, noun):
            return [{"shelf": "mutation", "listing": "x1", "name": "Sonar"}]

    table = {"id": id, "rows": [{"result": words}]}
    format_2.link_rows(table, Past())
    assert table["rows"][0].get("means") == means
