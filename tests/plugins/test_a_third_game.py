"""A game from outside the package, found by its entry point."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

import scrounge
from scrounge.kit.seats import Seat
from scrounge.kit.views import buttons_in
from tests.web.browser.acts import live

PLAYER = Seat(role="player", name="Ann")


@pytest.fixture
def dug(site, cli, tmp_path):
    cli("new a.scrounge --game lantern")
    cli("-c a.scrounge dig 'The <well>' --dice 3,4")
    cli("-c a.scrounge dig Vault --hidden --dice 1,1")
    return tmp_path / "a.scrounge"


@pytest.fixture
def table(dug, serve):
    table = serve(path=dug)
    table.gm.order("seats/new", {"name": "Ann"})
    return table


def run(site, code):
    path = os.pathsep.join([str(site.folder), *sys.path])
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | {"PYTHONPATH": path}, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def test_it_is_played_in_the_terminal_and_its_block_falls_back_to_plain_ones(dug, cli):
    assert "The <well>  7 paces, dark" in cli("-c a.scrounge show tunnel")
    assert "7 paces, lit" in cli("-c a.scrounge light well")
    cli("-c a.scrounge undo")
    assert "7 paces, dark" in cli("-c a.scrounge show tunnel")
    assert "tunnel" in cli("-c a.scrounge show")
    assert "The tunnel:\n  dig" in cli("-c a.scrounge --help")


def test_another_process_reopens_it(dug, site):
    code = f"import scrounge; print(scrounge.open_campaign({str(dug)!r}).page('tunnel'))"
    assert "name='Vault', paces=2" in run(site, code)


def test_it_is_exported_imported_backed_up_and_restored(dug, cli):
    shown = cli.json("-c a.scrounge show tunnel")
    assert [stop["paces"] for stop in shown["blocks"][0]["blocks"][0]["stops"]] == [7, 2]
    cli("-c a.scrounge export -o a.json")
    cli("import a.json b.scrounge")
    assert cli.json("-c b.scrounge show tunnel") == shown
    cli("-c a.scrounge backup")
    cli("-c a.scrounge collapse vault")
    cli("-c a.scrounge restore")
    assert cli.json("-c a.scrounge show tunnel") == shown


def test_its_block_holds_only_the_buttons_that_a_seat_may_press(dug):
    with scrounge.open_campaign(dug) as campaign:
        assert {it.verb for it in buttons_in(campaign.page("tunnel"))} == {"dig", "light", "collapse"}
        assert [it.verb for it in buttons_in(campaign.page("tunnel", PLAYER))] == ["light"]


def test_a_repeated_tap_gets_the_same_block_from_its_receipt(dug):
    with scrounge.open_campaign(dug) as campaign:
        first, again = (campaign.do("light", chamber="well", seat=PLAYER, receipt="tap") for _ in range(2))
        assert len(campaign.log()) == 3
    (block,), (repeated,) = first.blocks[0].blocks, again.blocks[0].blocks
    assert type(repeated) is type(block)
    assert [(stop.name, stop.lit) for stop in repeated.stops] == [("The <well>", True)]
    assert [it.verb for it in buttons_in(repeated)] == ["light"]


def test_its_page_takes_its_place_in_the_menu_and_is_sent_as_json(table):
    page = table.player().data("tunnel")
    assert list(page["menu"]["pages"]) == ["table", "sheet", "gear", "party", "tunnel", "log", "notes", "reference"]
    (block,) = page["main"]["blocks"][0]["blocks"]
    assert (block["type"], block["dig"], [it["name"] for it in block["stops"]]) == ("tunnel", None, ["The <well>"])


def test_every_page_opens_though_it_has_no_builder_and_no_character_files(table, cli):
    for client, door in ((table.gm, "gm"), (table.player(), "player"), (table.screen(), "screen")):
        assert client.get(f"/{door}/", follow_redirects=True).status_code == 200
        for id in client.data("screen" if door == "screen" else "log")["menu"]["pages"]:
            assert client.get(f"/{door}/{id}").status_code == 200, id
    assert table.gm.get("/gm/builder").status_code == 404
    assert "Lantern has no character files" in cli("-c a.scrounge add a.scrounge", status=2)


def test_a_browser_draws_its_template_with_its_script_and_stylesheet(table, devices):
    gm, phone = devices.laptop(table), devices.phone(table, "Ann")
    gm.get_by_role("link", name="World").click()
    phone.goto(phone.url.replace("/sheet", "/tunnel"))
    chamber = live(gm).locator("#main").get_by_role("img", name="The <well>")
    expect(chamber).to_have_css("fill", "rgb(90, 90, 90)")
    assert gm.evaluate("customElements.get('lantern-tunnel') !== undefined")
    assert live(phone).locator("lantern-tunnel button").all_inner_texts() == ["Light"]
    phone.locator("lantern-tunnel button").click()
    expect(chamber).to_have_css("fill", "rgb(255, 200, 0)")
    expect(phone.locator("dialog .chamber.lit")).to_be_visible()


def test_without_its_game_a_campaign_is_refused_but_not_called_damaged(dug, site, cli, serve, tmp_path):
    cli("-c a.scrounge export -o a.json")
    cli("-c a.scrounge backup")
    before = dug.read_bytes()
    site.uninstall()
    site.install("lantern-lite", "lantern:TITLE")
    for line in ("-c a.scrounge show", "-c a.scrounge restore", "import a.json b.scrounge"):
        said = cli(line, status=2)
        assert "'lantern' is not installed" in said
        assert "damaged" not in said and "backup" not in said
    assert dug.read_bytes() == before
    served = serve()
    (tmp_path / "home" / "a.scrounge").write_bytes(before)
    (listed,) = served.gm.data("start")["campaigns"]
    assert "'lantern' is not installed" in listed["trouble"] and not listed["backup"]


def test_a_scribble_on_the_name_of_the_game_is_still_damage(dug, cli):
    with closing(sqlite3.connect(dug)) as db, db:
        db.execute("UPDATE meta SET value = 'lanterm' WHERE key = 'game'")
    assert "is damaged" in cli("-c a.scrounge show", status=2)


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        ("__init__.py", "import oil_lamp", "No module named 'oil_lamp'"),
        ("__init__.py", "TITLE = 'Lantern'", "is not a Title"),
        ("tunnels/part.py", "1 / 0", "ZeroDivisionError"),
        ("tunnels/part.py", "PART = Part(pages=[MenuPage('party', 'Ours', 1)])", "more than one page is called"),
    ],
)
def test_a_broken_game_says_why_and_leaves_the_others_working(dug, site, cli, file, fault, cause):
    with (site.folder / "lantern" / file).open("a", encoding="utf-8") as source:
        source.write(f"\n{fault}\n")
    site.restart()
    for line in ("-c a.scrounge show", "new c.scrounge --game lantern"):
        said = cli(line, status=2)
        assert "'lantern' does not load" in said and cause in said and "damaged" not in said
    assert not dug.with_name("c.scrounge").exists()
    assert "phoenix" in cli("--help")
    assert list(cli.json("tables")) == ["Phoenix's Last Rise", "Mutant Future"]
    assert "needs a campaign" in cli("give", status=2)


def test_no_package_can_take_the_id_of_a_built_in_game(site):
    site.install("phoenix", "lantern:TITLE")
    assert scrounge.scratch_campaign("phoenix").game.name == "Phoenix's Last Rise"


def test_a_plain_roll_looks_for_no_game(site):
    code = "import sys; from scrounge.cli.root import root; root(['roll', '3d6'], standalone_mode=False); "
    assert run(site, code + "print({'importlib.metadata', 'lantern'} & set(sys.modules))").split()[-1] == "set()"
