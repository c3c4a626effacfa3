"""A campaign saved in any format opens whole. Expected values are what the release that played it said of it."""

import json
import re
from contextlib import suppress

import pytest

from scrounge import Refusal, Upload, export_campaign, import_campaign, open_campaign
from scrounge.campaign import versions
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.seating import Seating
from scrounge.kit import pages
from scrounge.kit.records import Character, Item, Owed, Record
from scrounge.kit.seats import GM
from tests import monkey
from tests.campaign.kept import GAMES, RELEASED, Kept
from trials.formats.account import account, trail

REWRITTEN = {"notes", "employer", "body", "args"}
"""Fields whose values an upgrade changes on purpose. Each has a test of its own."""


@pytest.fixture(params=[Kept(game, it) for game in GAMES for it in range(1, versions.current() + 1)], ids=str)
def kept(request):
    kept = request.param
    if kept.version > RELEASED and kept.shapes_today() != kept.json("shapes"):
        pytest.skip("The unreleased format has moved on. `python -m trials.formats` remakes its campaigns.")
    return kept


@pytest.fixture
def campaign(kept, tmp_path):
    with open_campaign(kept.file(tmp_path)) as campaign:
        yield campaign


def is_id_for(id, name):
    return isinstance(name, str) and f"-{id}".endswith("-" + re.sub(r"\W+", "-", name.lower()))


def differences(now, then, path=""):
    """Fields may come and go, as test_shapes.py allows. Those that stay keep their values, or give ids for names."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then.keys() & now.keys():
            if key not in REWRITTEN or isinstance(then[key], int):
                yield from differences(now[key], then[key], f"{path}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for place, pair in enumerate(zip(now, then, strict=True)):
            yield from differences(*pair, f"{path}.{place}")
    elif now != then and not is_id_for(now, then):
        yield path, then, now


def test_records_sheets_seats_drafts_and_logs_are_as_they_were(kept, campaign):
    now, then = account(campaign), kept.json("account")
    assert now["show"]["records"].keys() >= then["show"]["records"].keys() - {"effect"}
    # Gear that only had a note now works: torches burn, and waterskins hold water. A job fills a longer day.
    working = re.compile(r"\.item\.\d+\.(charges|gear\.(note|charges|water))$|\.options\.job_hours")
    assert [it for it in differences(now["show"], then["show"]) if not working.search(it[0])] == []
    # A sheet now counts the effects that were records of their own.
    smoked = {f".{it['who']}.OCV" for it in then["show"]["records"].get("effect", ())}
    # Mutations that were only names now count.
    slowed = {f".{it['id']}.Move" for it in then["show"]["records"]["character"] if "Slow Mutant" in str(it)}
    # A sheet now counts a crowbar, as the roll does.
    pried = {f".{it['holder']}.Force a door" for it in then["show"]["records"]["item"] if "Crowbar" in str(it)}
    assert [it for it in differences(now["figures"], then["figures"]) if it[0] not in smoked | slowed | pried] == []
    for who, figures in then["figures"].items():
        assert len(figures.keys() & now["figures"][who].keys()) > len(figures) / 2
    for part in ("seats", "drafts", "logs"):
        assert now[part] == then[part]


def test_every_page_draws_for_every_seat(campaign):
    for seat in (GM, *(place.seat for place in Seating(campaign).all())):
        world = campaign.world(seat)
        drawn = [pages.page(world, id).blocks for id in (pages.BANNER, *pages.pages(world))]
        drawn += [pages.tabs(world, record) for record in world.all(Record if seat.is_gm else Character)]
        assert any(drawn)


def test_each_owed_roll_can_be_made_and_each_option_chosen(campaign):
    owing = campaign.world().all(Owed)
    assert len(owing) > 10
    for owed in owing:
        for option in owed.options:
            with monkey.taken_back(campaign):
                verb, fields = ("choose", {"option": option.label}) if owed.is_choice else ("make", {})
                assert campaign.do(verb, fields, owed=owed.id, anyway=True).lines
                assert campaign.world().record(owed.id) is None


def test_the_fight_goes_on_until_its_effects_have_run_out(campaign):
    def effects():
        records = campaign.show()["records"]
        borne = (it for who in records["character"] for it in who.get("effects", ()))
        # An ailment stands still during a fight.
        return [*records.get("effect", ()), *(it for it in borne if not it["source"].startswith("ailment."))]

    assert effects()
    for _ in range(200):
        if effects():
            campaign.do("next", anyway=True)
    assert not effects()
    campaign.do("end-fight", anyway=True)
    assert not campaign.show()["records"]["fight"]


def test_undoing_an_old_effect_takes_it_off_those_who_now_bear_it(tmp_path):
    with open_campaign(Kept("phoenix", 1).file(tmp_path)) as campaign:
        assert [it.name for it in campaign.world().find(Character, "Moth").effects] == ["Smoke"]
        entry = next(it.number for it in campaign.log() if it.verb == "effect")
        while campaign.log()[-1].target != entry:
            campaign.undo()
        assert not campaign.world().find(Character, "Moth").effects


def test_drafts_draw_and_the_submitted_one_can_be_approved(campaign):
    drafts = Drafts(campaign)
    assert all(drafts.page(draft.id).blocks for draft in drafts.all())
    drafts.approve(next(draft.id for draft in drafts.all() if draft.submitted))
    cass = campaign.world().find(Character, "Cass Ready")
    assert (cass.backstory, cass.notes) == ("Owes the Widow.", "")


def test_everything_can_be_undone_and_redone(kept, campaign):
    shown = campaign.show()
    assert trail(campaign) == kept.json("account")["trail"]
    assert not any(campaign.show()["records"].values())
    with suppress(Refusal):
        while campaign.redo():
            pass
    campaign.undo()
    campaign.undo()
    assert campaign.show() == shown


def test_the_file_and_its_export_upgrade_to_the_same(kept, campaign, tmp_path):
    with import_campaign(Upload("old.json", kept.read("export.json")), tmp_path / "b.scrounge") as imported:
        assert imported.show() == campaign.show()
        exported = export_campaign(imported)
    assert json.loads(exported) == json.loads(export_campaign(campaign))
    with import_campaign(Upload("new.json", exported), tmp_path / "c.scrounge") as again:
        assert again.store.records() == campaign.store.records()


def test_the_gms_notes_stay_secret_and_the_players_words_stay_theirs(campaign):
    world = campaign.world()
    juno, leader = world.find(Character, "Juno"), world.party(Character)[0]
    assert (juno.backstory, juno.notes) == ("Raised in a lighthouse.", "")
    assert [it.notes for it in world.held_by(Item, juno.id) if it.remarks == "Her father's."] == [""]
    assert leader.notes == "Secretly in the Widow's pay."
    assert any(it.notes == "Cursed." for it in world.held_by(Item, "stash"))
    for place in Seating(campaign).all():
        known = repr(campaign.world(place.seat).all(Record))
        assert not any(secret in known for secret in ("Widow's pay", "Cursed.", "floor gives way"))


def test_a_ring_of_employers_is_cut_and_an_honest_hire_stands(tmp_path):
    kept = Kept("mutant-future", 1)
    then = {who["name"]: who for who in kept.json("account")["show"]["records"]["character"]}
    assert then["Nix"]["employer"] == then["Nix"]["id"]
    with open_campaign(kept.file(tmp_path)) as campaign:
        assert campaign.world().find(Character, "Nix").employer == ""
        assert campaign.world().find(Character, "Porter").employer == then["Bramble"]["id"]


def test_a_read_only_file_of_an_older_format_can_be_read_and_is_left_alone(tmp_path):
    path = Kept("phoenix", 1).file(tmp_path)
    path.chmod(0o444)
    before = path.read_bytes()
    with open_campaign(path) as campaign:
        assert campaign.world().party(Character)
        with pytest.raises(Refusal, match="read-only"):
            campaign.do("roll", expression="d6")
    assert path.read_bytes() == before


def test_an_epitaph_counts_what_was_done_in_format_1(tmp_path):
    with open_campaign(Kept("phoenix", 1).file(tmp_path)) as campaign:
        assert "made 1 repair" in campaign.do("retire", who="Tally", anyway=True).text.lower()
