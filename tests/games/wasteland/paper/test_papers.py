"""What holds of paper in both games."""

from pathlib import Path

import pytest

from scrounge import Upload
from scrounge.errors import Forbidden, Refusal
from scrounge.formats import toml
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.kit.pages import page
from scrounge.kit.records import Character, Item
from scrounge.kit.seats import GM, Seat
from tests.printout import Printout, printout

A4, LETTER = (595, 842), (612, 792)
HDC = Path(__file__).parents[5] / "shared/samples/hdc/darci.hdc"
HOSTILE = '#panic("x") $a$ *b* ] \\ <c> @d // `e`'
LONG_NAME = "Ζωή Ångström-Достоевская, " + "Warden of the Salt Road, " * 5 + "W" * 40


@pytest.fixture(params=["phoenix", "mutant_future"])
def campaign(request):
    return request.getfixturevalue(request.param)


def first(campaign):
    return campaign.world().party(Character)[0]


def player(campaign):
    return Seat(role="player", name="Sam", characters=(first(campaign).id,))


def written(campaign, verb):
    """All that goes to the press."""
    return str(campaign.ask(verb).file.data)


def burdened(campaign, name, item_names):
    """A character who holds these items and no others."""
    extra = {"race": "Pure Human", "hit_points": 40} if campaign.game.id != "phoenix" else {}
    if extra:
        extra["abilities"] = dict.fromkeys(("STR", "DEX", "CON", "INT", "WIL", "CHA"), 10)
    gear = [
        {"name": each, "kind": "weapon", "damage": "1d6"} if n % 4 == 0 else {"name": each}
        for n, each in enumerate(item_names)
    ]
    file = toml.write({"game": campaign.game.id, "name": name, "notes": name, **extra, "gear": gear})
    return campaign.do("add", files=[Upload("x.toml", file.encode())]).facts["added"][0]["id"]


@pytest.mark.parametrize("verb", ["party-sheets", "blank-sheets", "cards", "player-reference", "gm-screen"])
def test_every_paper_prints_on_the_size_asked_for_with_no_warning(campaign, verb):
    paper, size = ("a4", A4) if campaign.game.id == "phoenix" else ("letter", LETTER)
    pages = printout(campaign, verb, paper=paper)
    assert pages.sizes == {size[::-1] if verb == "gm-screen" else size}
    assert pages.warnings == []


@pytest.mark.parametrize("name", ["ada", "rook", "bramble", "illegal"])
def test_a_file_prints_without_a_campaign(cli, samples, name):
    file = samples / f"characters/{name}.toml"
    assert cli.json(f"sheet '{file}' -o out.pdf")["warnings"] == []
    assert toml.read(Upload(file.name, file.read_bytes()))["name"] in Printout(Path("out.pdf").read_bytes())


@pytest.mark.skipif(not HDC.exists(), reason="Hero Designer's samples are not ours to copy")
def test_a_hero_designer_file_prints(cli):
    cli(f"sheet '{HDC}' -o out.pdf --paper letter")
    sheet = Printout(Path("out.pdf").read_bytes())
    assert "Darci" in sheet
    assert sheet.sizes == {LETTER}


def test_markup_in_names_and_notes_stays_text(campaign):
    who = burdened(campaign, HOSTILE, [f"{HOSTILE} {n}" for n in range(2)])
    # The name, the footer, the notes, an attack and two items.
    assert printout(campaign, "sheet", who=who).count(HOSTILE) >= 6
    assert printout(campaign, "cards", of=who).count(HOSTILE) == 2


def test_a_long_name_and_a_hundred_items_are_all_on_the_page(campaign):
    names = [f"{'Ржавый ключ' if n % 2 else 'Σφυρί του παλιού κόσμου, με μακριά λαβή'} №{n}." for n in range(100)]
    sheet = printout(campaign, "sheet", who=burdened(campaign, LONG_NAME, names), paper="letter")
    assert LONG_NAME in sheet
    assert [name for name in names if name not in sheet] == []
    assert sheet.warnings == []
    assert len(sheet.pages) <= 5


def test_cards_come_nine_to_a_page(campaign):
    cards = printout(campaign, "cards", of=burdened(campaign, "Mule", [f"Thing {n}" for n in range(19)]))
    assert [page.extract_text().count("THING") for page in cards.pages] == [9, 9, 1]


def test_a_missing_glyph_warns_in_the_terminal(cli):
    Path("x.toml").write_text('game = "phoenix"\nname = "龍"', encoding="utf-8")
    (warning,) = cli.json("sheet x.toml")["warnings"]
    assert "U+9F8D" in warning


def test_a_hidden_item_is_on_no_sheet_and_gets_a_card_only_by_name(campaign):
    who = burdened(campaign, "Mule", ["Club", "Planted tracker"])
    campaign.do("edit", what="Planted tracker", field="hidden", value="yes")
    for verb, fields in (("sheet", {"who": who}), ("cards", {}), ("cards", {"of": who})):
        assert "tracker" not in printout(campaign, verb, **fields)
    assert "tracker" in printout(campaign, "cards", items=["Planted tracker"])


def test_a_card_tells_what_the_table_heard_and_no_more(campaign):
    item = campaign.world().held_by(Item, first(campaign).id)[0]
    campaign.do("give", item=item.id, to="stash")
    campaign.do("give", item=item.id, to="loot", secret=True)
    card = printout(campaign, "cards", items=[item.id])
    assert f"Day 1. {item.name} passes from {first(campaign).name} to the stash." in card
    assert "loot" not in card


def test_a_player_prints_only_what_is_theirs(campaign):
    other, seat = burdened(campaign, "Mule", ["Anvil"]), player(campaign)
    assert first(campaign).name in printout(campaign, "sheet", who=first(campaign).id, seat=seat)
    assert "Anvil" not in printout(campaign, "cards", seat=seat)
    for verb, fields in (("sheet", {"who": other}), ("cards", {"of": other}), ("gm-screen", {}), ("party-sheets", {})):
        with pytest.raises(Forbidden):
            campaign.ask(verb, fields, seat=seat)


def test_the_paper_page_offers_a_player_no_screen(campaign):
    def titles(seat):
        (shop,) = page(campaign.world(seat), "paper").blocks
        return {job.title for heading, jobs in shop.jobs.items() if heading != "Gear cards" for job in jobs}

    assert titles(player(campaign)) == {first(campaign).name, "Blank sheets", "Player's reference"}
    assert {"GM's screen", "Ready characters", "The whole party"} <= titles(GM)


def test_gear_cards_are_picked_by_group_or_by_holder_and_each_button_says_how_many(campaign):
    for seat in (GM, player(campaign)):
        everything, *parts = page(campaign.world(seat), "paper").blocks[0].jobs["Gear cards"]
        cards = {job.title: campaign.ask("cards", job.buttons["letter"].args, seat=seat).file for job in parts}
        assert [len(it.data["cards"]) for it in cards.values()] == [int(job.detail.split()[0]) for job in parts]
        assert {card.kind for card in cards["Weapons"].data["cards"]} == {"weapon"}
        groups = (cards[name].data["cards"] for name in ("Weapons", "Armor", "Everything else") if name in cards)
        assert sum(map(len, groups)) == int(everything.detail.split()[0])


def test_a_seed_gives_the_same_strangers_and_the_party_is_left_alone(campaign):
    before = campaign.show()
    one, again, other = (campaign.ask("ready-characters", count=2, seed=seed) for seed in (7, 7, 8))
    assert one == again
    assert one.facts["names"] != other.facts["names"]
    assert campaign.show() == before


@pytest.mark.parametrize(
    ("game", "wish", "shown"), [("phoenix", "--origin tmp", "Origin TMP"), ("mf", "--level 4", "Level 4")]
)
def test_ready_characters_need_no_campaign(cli, game, wish, shown):
    names = cli.json(f"{game} ready-characters --count 2 --seed 1 {wish}")["names"]
    batch = Printout(Path("ready-characters.pdf").read_bytes())
    assert len(names) == batch.count(shown) == 2
    assert all(f"{name} · Seed 1" in batch for name in names)


def test_a_gms_own_table_is_on_the_screen_and_kept_from_players(campaign):
    campaign.do("import-table", file=Upload("omens.csv", b"d2,Result\n1,Two moons\n2,Green rain\n"))
    assert "2 Green rain" in printout(campaign, "gm-screen")
    assert "Green rain" not in written(campaign, "player-reference")


def test_a_table_too_long_for_paper_is_named_and_left_out(campaign):
    campaign.do("import-table", file=Upload("crates.txt", "\n".join(f"Crate {n}" for n in range(301)).encode()))
    assert "Its 301 rows are left out" in written(campaign, "gm-screen")


def test_a_ruling_is_printed_and_a_note_is_not(campaign):
    campaign.do("my-ruling", rule="repair", text="Moonlight helps.")
    campaign.do("note", text="The mayor did it.")
    reference = written(campaign, "player-reference")
    assert "Moonlight helps." in reference
    assert "mayor" not in reference


def test_nothing_to_print_is_refused(campaign):
    with pytest.raises(Refusal, match="no gear"):
        campaign.ask("cards", of="stash")


def test_a_short_table_of_long_entries_runs_on_and_loses_nothing(campaign):
    rows = "".join(f"{n},{'Dust and more dust. ' * 20}End {n}.\n" for n in range(1, 21))
    campaign.do("import-table", file=Upload("tales.csv", f"d20,Result\n{rows}".encode()))
    pages = printout(campaign, "gm-screen").pages
    assert len(pages) > 2
    assert "End 20." in pages[-1].extract_text().replace("\n", " ")


def test_someone_with_a_stat_line_gets_a_sheet_once_they_are_no_foe(campaign):
    name = next(iter(campaign.world().content(foe_rules(campaign.world()).foe).values())).name
    campaign.do("foe", foe=name, count="1")
    foe = campaign.world().all(Character)[-1]
    with pytest.raises(Refusal, match="does not fit"):
        campaign.ask("sheet", who=foe.id)
    campaign.do("edit", what=foe.id, field="side", value="party")
    assert name in printout(campaign, "sheet", who=foe.id)
