import pytest
from msgspec import Struct, structs

from scrounge import scratch_campaign
from scrounge.games.mutant_future.records import Character, Item
from scrounge.kit.forms import SEEN
from scrounge.kit.pages import pages
from scrounge.kit.reference import tables
from scrounge.kit.seats import GM, SCREEN, Seat
from scrounge.kit.views import Button, Card, Row, Stat


def within(view, kind):
    if isinstance(view, kind):
        yield view
    for part in structs.astuple(view) if isinstance(view, Struct) else view if isinstance(view, list | tuple) else ():
        yield from within(part, kind)


def test_a_tap_on_a_save_rolls_it_and_shows_its_chance_first(wastes):
    seat = wastes.seat("bramble")
    poison = next(stat for stat in within(wastes.campaign.page("sheet", seat), Stat) if stat.label == "Poison")
    assert (poison.value, poison.button.chance, poison.button.ask) == ("12", "45%", ())
    assert "Saved" in wastes.do(poison.button.verb, poison.button.args, dice=[12], seat=seat).text


def test_a_player_can_only_attach_a_note_on_anothers_sheet(wastes):
    wastes.add(gear=["Axe"])
    page = wastes.campaign.page(wastes.who("vic").id, wastes.seat("bramble"))
    assert [each.verb for each in within(page, Button)] == ["note"]


def test_the_shared_screen_shows_the_party_and_no_npc(wastes):
    wastes.add(npc=True)
    assert [card.title for card in within(wastes.campaign.page("screen", SCREEN), Card)] == ["Bramble"]


def test_every_button_in_the_demo_names_a_command_and_its_fields():
    with scratch_campaign("mutant-future", demo=True) as campaign:
        world = campaign.world()
        assert len(world.party(Character)) == 4
        player = Seat(role="player", name="Player", characters=(world.party(Character)[0].id,))
        for seat in (GM, player):
            seen = campaign.world(seat)
            ids = [*pages(seen), *(record.id for record in (*seen.party(Character), *seen.all(Item)))]
            for button in within([campaign.page(id, seat) for id in ids], Button):
                assert {*button.args, *button.ask} - {SEEN} <= set(world.game.commands[button.verb].__struct_fields__)


@pytest.mark.parametrize(
    ("title", "row"),
    [
        ("Strength", ["19", "+3", "+4"]),
        ("Dexterity", ["4–5", "+2", "-2", "-1"]),
        ("Constitution", ["20", "+2", "+1"]),
        ("Intelligence", ["16–17", "+10"]),
        ("Charisma", ["6–8", "+1", "3", "6"]),
        ("Character attacks", ["7–8", "16", "15", "14", "13", "12", "11", "10", "9", "8", "7", "6", "5"]),
        ("Monster attacks", ["7+–9", "15", "14", "13", "12", "11", "10", "9", "8", "7", "6", "5", "4"]),
        ("Mental attacks", ["14", "S", "S", *map(str, range(1, 18))]),
        ("Missile ranges", ["Sling", "40'", "80'", "160'"]),
        ("Firearms", ["Rapid fire", "3"]),
        ("Armor Class", ["3", "2", "Plate-metal, Plastex"]),
        ("Saving throws", ["19+", "4", "3", "4", "3"]),
        ("Radiation class", ["1", "1", "1d6 damage", "no effect"]),
        ("Poison class", ["90–91", "11", "paralyzed for 2d6 rounds", "half movement for 1d6 rounds"]),
        ("Reaction", ["9–11", "unfriendly, may attack"]),
        ("Racial modifiers", ["Mutant Plant", "+2 / +3 / +2", "+1 / +2 / +1", "", "+3 / +3 / +3", "+3 / +3 / 0"]),
        ("Condition grade", ["31–50", "2", "1–8"]),
        ("Technology and repair", ["2", "15%", "3 hours", "vehicles, robots, powered armor"]),
        ("Monster experience", ["13–16+", "1,500", "900"]),
        ("Levels", ["9", "492,001"]),
        ("Level bonus", ["11–20", "+1 attack a round"]),
        ("Movement", ["to 80 lb", "60'", "20'", "60'"]),
        ("Weapons", ["Dart", "5 sp", "0.5", "1d4"]),
        ("Armor prices", ["Leather", "20 gp", "15", "AC 7"]),
        ("Adventuring gear", ["Flask, empty", "3 cp", "1.5"]),
        ("Coins", ["sp", "10", "1", "1/10"]),
    ],
)
def test_the_reference_has_each_table_of_the_sheets(wastes, title, row):
    (table,) = (each for each in tables(wastes.campaign.world(wastes.seat("bramble"))) if each.title == title)
    assert row in map(list, table.rows)


def labelled(view, label):
    return [button for button in within(view, Button) if button.label == label]


@pytest.mark.parametrize("page", ["gear", "fight", "party"])
def test_a_player_takes_loot_with_one_tap_where_they_would_look_for_it(wastes, page):
    seat = wastes.seat("bramble")
    wastes.add(gear=["Crowbar"])
    wastes.do("dies", who="vic")
    (take,) = labelled(wastes.campaign.page(page, seat), "Take")
    wastes.do(take.verb, take.args, seat=seat)
    assert (take.ask, wastes.item("crowbar").holder) == ((), wastes.who("bramble").id)


def test_a_pack_lists_puzzles_first_and_then_arms_before_the_rest(wastes):
    wastes.add(gear=["Crowbar", "Axe"])
    wastes.do("find", artifact="Spare eye", to="vic", looks="Marble")
    wastes.do("find", artifact="Revolver", to="vic", looks="Pipe")
    rows = within(wastes.campaign.page("gear", wastes.seat("vic")), Row)
    assert [row.title for row in rows][:4] == ["Marble", "Pipe", "Axe", "Crowbar"]


def test_a_block_pasted_between_fights_is_kept_from_the_players(wastes):
    (paste,) = labelled(wastes.campaign.page("foes"), "Read it")
    wastes.do(paste.verb, {**paste.args, "block": "Spidergoat: AC 5, HD 4, #AT 1, DG 2d4, SV L4"})
    assert wastes.who("spidergoat").hidden
    wastes.do("start-fight")
    (paste,) = labelled(wastes.campaign.page("foes"), "Read it")
    assert not paste.args["hidden"]


def test_a_character_whom_the_player_built_can_take_the_place_of_their_dead_one(wastes):
    wastes.add()
    seat = Seat(role="player", name="Player", characters=(wastes.who("bramble").id, wastes.who("vic").id))
    wastes.do("dies", who="bramble")
    (play,) = labelled(wastes.campaign.page("sheet", seat), "Play Vic")
    assert "Vic takes the place of Bramble" in wastes.do(play.verb, play.args, seat=seat).text


def test_an_empty_weapon_offers_no_targets(wastes):
    wastes.add(gear=["Axe", "Crossbow, light"])
    wastes.do("foe", foe="glass wasp")
    rows = {row.title: row for row in within(wastes.campaign.page("sheet", wastes.seat("vic")), Row)}
    assert labelled(rows["Axe"], "Glass wasp")
    assert not labelled(rows["Crossbow, light"], "Glass wasp")


def test_the_chance_at_a_door_on_the_sheet_is_the_one_that_is_rolled(wastes):
    wastes.add()
    wastes.do("grant", item="crowbar", to="vic")
    stats = within(wastes.campaign.page("sheet", wastes.seat("vic")), Stat)
    # 2 in 6 at STR 10, and 1 more for the crowbar.
    assert [stat.value for stat in stats if stat.label == "Force a door"] == ["3 in 6"]
    assert wastes.do("door", who="vic", dice=[3]).facts == {"needs": 3, "opened": True}
