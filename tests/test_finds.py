"""What the trials have found, each as small as it can be made."""

import asyncio
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import structs
from starlette.requests import Request

import scrounge
from scrounge import Damaged, Refusal, Upload
from scrounge.dice.source import TableDice
from scrounge.games.hero.combat.tables import aims
from scrounge.games.hero.combat.wounds import roll_location
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.kit.records import Item
from scrounge.web.replies import refused


@pytest.fixture
def path(cli, tmp_path):
    with scrounge.new_campaign(tmp_path / "a.scrounge", "phoenix") as campaign:
        for text in ("one", "two", "three"):
            campaign.do("note", text=text)
        scrounge.back_up(campaign)
    return tmp_path / "a.scrounge"


@pytest.mark.parametrize(
    ("harm", "command"),
    [
        ("DELETE FROM records WHERE rowid = 2", "show"),
        ("UPDATE records SET rank = 0 WHERE rowid = 2", "show"),
        ("UPDATE meta SET value = 'b' WHERE key = 'name'", "show"),
        ("DELETE FROM log WHERE number = 2", "log"),
        ("DELETE FROM log WHERE number = 2", "export"),
        ("DELETE FROM log WHERE number = 3", "note four"),
        ("UPDATE log SET body = 7 WHERE number = 2", "log"),
        ("UPDATE log SET body = (SELECT body FROM log WHERE number = 1)", "undo"),
    ],
)
def test_damage_that_sqlite_does_not_notice_is_noticed(cli, path, harm, command):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(harm)
    harmed = path.read_bytes()
    assert "last good backup" in cli(f"-c a.scrounge {command}", status=2)
    assert path.read_bytes() == harmed


def test_a_campaign_that_has_lost_a_record_never_becomes_a_backup(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM records WHERE rowid = 2")
    with scrounge.open_campaign(path) as campaign, pytest.raises(Damaged):
        scrounge.back_up(campaign)


def test_an_export_that_cannot_be_finished_leaves_the_last_one_whole(cli, path, monkeypatch):
    def half_written(file, data):
        file.write_text("{", encoding="utf-8")
        raise OSError(28, "No space left on device")

    cli("-c a.scrounge export -o a.json")
    before = {file: file.read_bytes() for file in path.parent.glob("*.json")}
    monkeypatch.setattr(Path, "write_bytes", half_written)
    for name in ("a.json", "b.json"):
        assert "No space left" in cli(f"-c a.scrounge export -o {name}", status=2)
    assert {file: file.read_bytes() for file in path.parent.glob("*.json")} == before


def holds_itself(export):
    item = next(stored["record"] for stored in export["records"] if stored["noun"] == "item")
    item["holder"] = item["id"]


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda export: export["log"][0]["changes"][0].update(rank=2**70), "wrong id or rank"),
        (lambda export: export["log"][1]["entry"].update(number=7), "misnumbered"),
        (lambda export: export["log"][1]["entry"].update(kind="redo"), "nothing to redo"),
        (lambda export: export["records"].pop(0), "not the ones that its log has made"),
        (lambda export: export["records"][-1]["record"].update(value="Tuesday"), "Tuesday"),
        (holds_itself, "holds itself"),
    ],
)
def test_an_export_that_does_not_hang_together_is_refused(mutant_future, tmp_path, harm, cause):
    mutant_future.do("set", option="abilities", value="arranged")
    export = json.loads(scrounge.export_campaign(mutant_future))
    harm(export)
    with pytest.raises(Refusal, match=cause):
        scrounge.import_campaign(Upload("a.json", json.dumps(export).encode()), tmp_path / "b.scrounge")


def test_a_listing_that_would_not_load_again_is_not_shelved(mutant_future):
    scene = mutant_future.scene(mutant_future.world(), TableDice())
    rope = next(iter(scene.content(Equipment).values()))
    with pytest.raises(Refusal, match="weight"):
        scene.shelve(structs.replace(rope, weight=-1))


@pytest.mark.parametrize("number", ["9" * 5_000, "0x" + "f" * 5_000])
def test_a_number_too_long_to_print_is_refused(cli, tmp_path, number):
    (tmp_path / "a.toml").write_text(f'game = "phoenix"\nmoney = {number}', encoding="utf-8")
    assert "a number too long" in cli("check a.toml", status=2)


def test_a_story_leaves_out_everyday_lines(phoenix):
    item = phoenix.world().all(Item)[0]
    before = phoenix.world().story(item.id)
    phoenix.do("edit", what=item.id, field="notes", value="Oiled")
    phoenix.do("give", item=item.id, to="stash")
    assert [each.line.event for each in phoenix.world().story(item.id)[len(before) :]] == ["handed"]


def test_a_low_shot_of_19_hits_the_feet():
    (low,) = (aim for aim in aims() if aim.name == "Low shot")
    assert roll_location(low, TableDice([6, 6])).name == "Feet"


def test_words_typed_over_an_empty_list_of_attacks_are_refused(phoenix):
    phoenix.do("custom-foe", name="Scarecrow")
    phoenix.do("foe", foe="Scarecrow")
    with pytest.raises(Refusal, match="cannot be 'claws'"):
        phoenix.do("edit", what="Scarecrow", field="foe.attacks", value="claws")


@pytest.mark.parametrize(
    ("figures", "cause"),
    [(f'hp = "{10**400}"', "too large"), (f'hd = "1"\nattacks = [{"{}, " * 600}]', "at most 40")],
    ids=["hit points", "attacks"],
)
def test_a_foe_past_all_measure_is_refused(mutant_future, figures, cause):
    with pytest.raises(Refusal, match=cause):
        mutant_future.do("add-pack", text=f'name = "P"\ngame = "mutant-future"\n[[foe]]\nname = "Blob"\n{figures}')


@pytest.mark.parametrize(
    ("pack", "cause"),
    [(f"{'a.' * 5_000}a = 1", "keys nested too deeply"), (f"item = [{'{}, ' * 25_001}]", "more than 25,000 entries")],
    ids=["keys", "entries"],
)
def test_a_pack_that_would_take_minutes_is_refused(mutant_future, pack, cause):
    with pytest.raises(Refusal, match=cause):
        mutant_future.do("add-pack", text=pack)


@pytest.mark.parametrize("digits", [400, 5_000])
def test_a_programs_number_past_all_measure_is_refused(mutant_future, digits):
    for verb, field in (("wait", "hours"), ("note", "text")):
        with pytest.raises(Refusal, match="so large a number"):
            mutant_future.do(verb, {field: 10**digits})


def test_a_refusal_is_sent_whatever_bytes_the_address_has():
    scope = {"type": "http", "method": "GET", "path": "/api/x", "query_string": b"words=\xd1", "headers": []}
    with ThreadPoolExecutor() as pool:  # The browser tests leave a loop running in this thread.
        response = pool.submit(asyncio.run, refused(Request(scope), Refusal("No."))).result()
    assert (response.status_code, json.loads(response.body)["error"]) == (400, "No.")
