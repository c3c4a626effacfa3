from fractions import Fraction

import msgspec
import pytest

from scrounge.kit.pages import pages
from scrounge.kit.reference import tables
from scrounge.kit.seats import SCREEN


def shown(evening, page, seat):
    return msgspec.json.encode(evening.campaign.page(page, seat)).decode()


def everything_seen(evening, seat, item):
    campaign = evening.campaign
    ids = [*pages(campaign.world(seat)), "banner", item.id]
    return (
        [shown(evening, id, seat) for id in ids if id != "reference"],
        shown(evening, "screen", SCREEN),
        campaign.heard(seat)[-1].lines,
        campaign.ask("lasts", item=item.id, seat=seat),
        campaign.odds("maintain", item=item.id, seat=seat),
        campaign.ask("download", who="Rook", seat=seat).file,
    )


@pytest.mark.parametrize("name", ["rifle", "vest"])
def test_nothing_that_a_player_sees_depends_on_the_hidden_die(evening, name):
    seen = []
    for hidden_die in (1, 6):
        evening.do("look-over", item=name, dice=[3, 4, hidden_die])
        seen.append(everything_seen(evening, evening.seat("Rook"), evening.item(name)))
        evening.campaign.undo()
    assert seen[0] == seen[1]


def test_a_players_odds_average_the_six_possibilities(evening):
    evening.do("look-over", item="rifle", dice=[3, 4, 1])
    # C3, A4, B3, A5, A6 and B4: only the two Jammed ones, at 12- and 11-, can lose a shot.
    expected = (4 + Fraction(160, 216) + Fraction(135, 216)) / 6
    assert (
        evening.campaign.odds("use", item="rifle", seat=evening.seat("Rook")).chance(lambda use: use.works) == expected
    )
    assert evening.campaign.odds("use", item="rifle").chance(lambda use: use.works) == 1


@pytest.mark.parametrize("verb", ["use", "maintain", "reveal-condition"])
def test_the_truth_shows_on_first_use_or_when_the_gm_reveals_it(evening, verb):
    evening.do("look-over", item="rifle", dice=[3, 4, 6])
    evening.do(verb, item="rifle", seed=1)
    assert "turns out to be B4" in " ".join(line.text for line in evening.campaign.heard(SCREEN)[-1].lines)


def test_a_skill_on_the_sheet_is_a_button_with_its_chance(evening):
    sheet = shown(evening, "sheet", evening.seat("Rook"))
    assert '"skill":"Scrounging"},"chance":"84%"' in sheet


def test_a_player_reads_their_gears_condition_in_plain_words(evening):
    assert "burns out after 38%" in shown(evening, "gear", evening.seat("Rook"))


def test_the_reference_has_the_printed_tables_and_all_eleven_for_salvage(evening):
    titles = [table.title for table in tables(evening.campaign.world())]
    assert {"Condition", "Ammo rolls", "Starting gear", "Master", "High Tech", "Junk"} <= set(titles)


def test_rulings_p10_to_p28_are_in_the_rulebook(evening):
    assert {f"P{number}" for number in range(10, 29)} <= evening.campaign.game.rulebook.rules.keys()


@pytest.mark.parametrize("name", ["rifle", "vest"])
def test_editing_a_partly_hidden_condition_shows_a_player_nothing(evening, name):
    evening.do("look-over", item=name, dice=[3, 4, 1])
    if evening.item(name).is_armor:
        evening.do("edit", what=name, field="worn", value="yes")
    seen = []
    for condition in ("A2", "B4", "D"):
        evening.do("edit", what=name, field="condition", value=condition)
        seen.append(everything_seen(evening, evening.seat("Rook"), evening.item(name)))
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize(
    ("name", "verb", "fields"),
    [
        ("rifle", "use", {"item": "rifle"}),
        ("rifle", "maintain", {"item": "rifle"}),
        ("rifle", "repair", {"who": "Rook", "hours": 2, "items": ["rifle"], "dice": [1, 1, 1]}),
        ("vest", "wear", {"armor": "vest"}),
    ],
)
def test_what_is_secretly_at_d_falls_apart_when_it_is_tried(evening, name, verb, fields):
    evening.do("look-over", item=name, dice=[3, 4, 1])
    evening.do("edit", what=name, field="condition", value="D")
    assert "falls apart" in evening.do(verb, **fields).text
    item = evening.item(name)
    assert (item.condition, item.worn, item.fired) == ("D", False, False)
