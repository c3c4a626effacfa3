"""How an older file is upgraded, and how a newer one is left alone."""

import base64
import io
import json
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing

import pytest
from PIL import Image

import scrounge
from scrounge import Damaged, Refusal, Upload
from scrounge.api.games import game
from scrounge.campaign import versions
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.store import Store, checksum
from scrounge.errors import Newer
from scrounge.kit.records import Note
from scrounge.kit.upgrades import Upgrade
from tests.campaign.kept import Kept

OLD = Kept("phoenix", 1)


@pytest.fixture
def old(tmp_path):
    return OLD.file(tmp_path)


@pytest.fixture
def steps(monkeypatch):
    """The game's steps, for a test to add to."""
    monkeypatch.setitem(vars(game("phoenix")), "upgrades", steps := list(game("phoenix").upgrades))
    return steps


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def imported(export, folder):
    return scrounge.import_campaign(Upload("a.json", json.dumps(export).encode()), folder / "imported.scrounge")


def test_an_older_file_is_backed_up_as_it_was_and_upgraded_once(old):
    before = dump(old)
    for _ in range(2):
        scrounge.open_campaign(old).close()
    (backup,) = [it for it in scrounge.list_backups(old) if "before-upgrade" in it.name]
    assert dump(backup) == before
    assert dump(old)[0] == versions.current()


def test_an_upgraded_file_has_the_tables_of_a_new_one(old):
    query = "SELECT sql FROM sqlite_master ORDER BY name"
    with scrounge.open_campaign(old) as campaign, closing(Store.blank(0, {})) as new:
        assert campaign.store.rows(query) == new.rows(query)


def test_a_kill_in_mid_upgrade_leaves_the_old_file_whole(old):
    before = dump(old)
    program = """if True:
        import os, sys, scrounge
        from scrounge.campaign import migration
        rewrite = migration.rewrite
        def killed(store, *rest):
            store.rows("PRAGMA cache_size=1")
            rewrite(store, *rest)
            os._exit(9)
        migration.rewrite = killed
        scrounge.open_campaign(sys.argv[1])"""
    assert subprocess.run([sys.executable, "-c", program, old], check=False).returncode == 9
    assert old.read_bytes() != OLD.read("campaign.scrounge"), "the kill came before anything was written"
    assert dump(old) == before


def test_a_step_that_fails_changes_nothing_and_is_not_called_damage(old, steps):
    before = dump(old)
    steps.append(Upgrade(2, "record", "draft", lambda draft, past: draft["missing"]))
    with pytest.raises(Refusal, match="cannot be upgraded: the draft") as caught:
        scrounge.open_campaign(old)
    assert not isinstance(caught.value, Damaged)
    assert dump(old) == before


@pytest.mark.parametrize("source", ["file", "export"])
def test_steps_reach_state_log_owed_actions_own_content_and_drafts_through_two_versions(
    source, old, steps, monkeypatch, tmp_path
):
    def marking(field, mark):
        return lambda data, past: data.update({field: data.get(field, "") + mark})

    monkeypatch.setattr(versions, "current", lambda: 3)
    steps += [
        Upgrade(2, "record", "note", marking("text", " two")),
        Upgrade(3, "record", "note", marking("text", " three")),
        Upgrade(3, "action", "roll", marking("expression", "+100")),
        Upgrade(3, "listing", "foe", marking("description", "Upgraded.")),
        Upgrade(3, "record", "draft", lambda data, past: data.update(name=next(iter(past.records("note")))["text"])),
    ]
    with scrounge.open_campaign(old) if source == "file" else imported(OLD.json("export"), tmp_path) as campaign:
        records = campaign.show()["records"]
        assert records["note"][0]["text"] == "The well is poisoned. two three"
        assert all("Upgraded." in it["body"] for it in records["homebrew"] if it["shelf"] == "foe")
        drafts = Drafts(campaign)
        assert drafts.page(drafts.all()[0].id).title == "The well is poisoned. two"
        campaign.redo()
        campaign.redo()
        assert campaign.world().all(Note)[-1].text == "On second thoughts. two three"
        assert campaign.do("make", owed="Roll dice").facts["total"] > 100


def test_the_past_is_the_older_formats_and_includes_what_is_gone(old, steps):
    seen = {}

    def look(draft, past):
        seen["notes"] = [note["text"] for note in past.records("note")]
        irene = next(iter(past.records("character")))
        seen["edits"] = list(past.edits(irene["id"], "notes")), list(past.edits(irene["id"], "name"))
        seen["fields"] = irene.keys()

    steps.append(Upgrade(2, "record", "draft", look))
    scrounge.open_campaign(old).close()
    assert seen["notes"] == ["The well is poisoned.", "Meet at the silo, Ζωή.", "Never mind.", "On second thoughts."]
    assert seen["edits"] == (["Secretly in the Widow's pay."], [])
    assert "backstory" not in seen["fields"]


def test_damage_to_an_older_file_is_not_sealed_in_by_the_upgrade(old):
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("DELETE FROM records WHERE noun = 'note'")
    with pytest.raises(Damaged), closing(versions.connect(old)) as store:
        versions.migrate(store, game)


def first(rows, noun):
    return next(row for row in rows if row["noun"] == noun)


def with_listing_field(export):
    own = first(export["records"], "homebrew")["record"]
    own["body"] = json.dumps(json.loads(own["body"]) | {"aura": 1})


NOVELTIES = {
    "field": lambda it: first(it["records"], "item")["record"].update(aura=1),
    "nested field": lambda it: first(it["records"], "fight")["record"]["entrants"][0].update(aura=1),
    "value": lambda it: first(it["records"], "character")["record"].update(status="undead"),
    "noun": lambda it: first(it["records"], "note").update(noun="aura"),
    "setting": lambda it: first(it["records"], "setting")["record"].update(value="aura"),
    "owed action": lambda it: first(it["records"], "owed")["record"]["options"][0].update(verb="aura"),
    "owed field": lambda it: first(it["records"], "owed")["record"]["options"][0]["args"].update(aura=1),
    "listing's field": with_listing_field,
    "entry's field": lambda it: it["log"][-1]["entry"].update(aura=1),
    "line's field": lambda it: it["log"][-1]["entry"]["lines"][0].update(aura=1),
    "field to redo": lambda it: (
        it["log"][-5]["changes"][0]["after"].update(aura=1) or it["log"][-6]["changes"][0]["after"].update(aura=1)
    ),
    "draft's field": lambda it: it["drafts"][0]["body"].update(aura=1),
    "version": lambda it: it.update(scrounge=versions.current() + 1),
}


def write_over(path, export):
    """Stores an export's rows as a later release would: with sound checksums."""

    def packed(data):
        return zlib.compress(json.dumps(data).encode())

    with closing(sqlite3.connect(path)) as db, db:
        for it in export["records"]:
            row = it["noun"], packed(it["record"]), it["record"]["id"]
            db.execute("UPDATE records SET noun = ?, body = ? WHERE id = ?", row)
        for it in export["log"]:
            row = packed(it["entry"]), packed(it["changes"]), it["entry"]["number"]
            db.execute("UPDATE log SET body = ?, changes = ? WHERE number = ?", row)
        db.executemany("UPDATE drafts SET body = ? WHERE id = ?", [(packed(it), it["id"]) for it in export["drafts"]])
        rows = [*db.execute("SELECT * FROM meta"), *db.execute("SELECT * FROM records")]
        db.execute("UPDATE seal SET records = ?", [checksum(rows)])
        db.execute(f"PRAGMA user_version={export['scrounge']}")


@pytest.fixture
def export(old):
    with scrounge.open_campaign(old) as campaign:
        return json.loads(scrounge.export_campaign(campaign))


@pytest.mark.parametrize("novelty", NOVELTIES)
def test_what_a_later_release_added_is_called_newer_and_left_alone(novelty, old, export, tmp_path):
    NOVELTIES[novelty](export)
    with pytest.raises(Newer):
        imported(export, tmp_path)
    assert not (tmp_path / "imported.scrounge").exists()
    write_over(old, export)
    before = old.read_bytes()
    with pytest.raises(Newer), scrounge.open_campaign(old) as campaign:
        campaign.heard()
        Drafts(campaign).page(export["drafts"][0]["id"])
        campaign.redo()
    assert old.read_bytes() == before


@pytest.mark.parametrize("novelty", ["field", "version"])
def test_the_terminal_offers_no_rollback_for_a_newer_file(novelty, old, export, cli):
    NOVELTIES[novelty](export)
    write_over(old, export)
    said = cli(f"-c '{old}' roll 1d6", status=2)
    assert "newer Scrounge" in said
    assert not any(word in said for word in ("damaged", "restore", "backup"))


def test_a_file_that_a_later_release_upgrades_while_it_is_open_takes_no_more_entries(old):
    with scrounge.open_campaign(old) as campaign:
        campaign.world()
        with closing(sqlite3.connect(old)) as db:
            db.execute(f"PRAGMA user_version={versions.current() + 1}")
        with pytest.raises(Newer):
            campaign.do("roll", expression="1d6")


@pytest.fixture
def pictured(phoenix):
    Image.new("RGB", (8, 8), "red").save(png := io.BytesIO(), "PNG")
    phoenix.do("note", text="A map", picture=Upload("map.png", png.getvalue()))
    return json.loads(scrounge.export_campaign(phoenix))


def test_an_export_carries_its_pictures(phoenix, pictured, tmp_path):
    query = "SELECT * FROM pictures"
    with imported(pictured, tmp_path) as campaign:
        assert campaign.store.rows(query) == phoenix.store.rows(query) != []


def test_an_export_whose_picture_is_missing_or_altered_is_refused(pictured, tmp_path):
    (hash,) = pictured["pictures"]
    for pictures, cause in ({}, "missing"), ({hash: base64.b64encode(b"other").decode()}, "altered"):
        with pytest.raises(Refusal, match=f"picture .* {cause}"):
            imported(pictured | {"pictures": pictures}, tmp_path)


def test_a_damaged_picture_is_not_exported(phoenix, pictured):
    phoenix.store.rows("UPDATE pictures SET data = x'00'")
    with pytest.raises(Damaged):
        scrounge.export_campaign(phoenix)
