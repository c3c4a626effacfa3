"""What a newcomer taps and reads: it asks before it spends, says what happened, and shows no codes."""

import pytest

from scrounge.games.phoenix.play.stocking import AddItem
from scrounge.games.wasteland.exploring.moving import LeaveRuin
from scrounge.games.wasteland.inventory.lists import Pack, own_gear
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.search import search
from scrounge.kit.views import buttons_in
from scrounge.web.forms import blank
from tests.games.wasteland.table import held, item, seat_of, who
from tests.games.wasteland.test_wrapping_up import in_town, win


@pytest.fixture(params=["phoenix", "mutant_future"])
def campaign(request):
    return request.getfixturevalue(request.param)


def first(campaign):
    return campaign.world().party(Character)[0]


def grant(campaign, name, condition="pristine"):
    if campaign.game.id == "phoenix":
        campaign.do("add-item", name=name, to=first(campaign).id, condition=condition)
    else:
        campaign.do("grant", item=name, to=first(campaign).id)
    return item(campaign, name)


def line_of(campaign, thing):
    page = campaign.page("gear", seat_of(campaign, first(campaign).name))
    pack = next(each for each in page.blocks[0].blocks if isinstance(each, Pack))
    return next((pile.title, row) for pile in pack.piles for row in pile.rows if row.link == thing.id)


def test_medicine_asks_whom_it_is_for_and_the_bearer_is_one_answer(campaign):
    dose = grant(campaign, "Office first-aid box" if campaign.game.id == "phoenix" else "Hercurin")
    campaign.do("edit", what=first(campaign).id, field="body" if campaign.game.id == "phoenix" else "hp", value="3")
    tap, seat = line_of(campaign, dose)[1].buttons[0], seat_of(campaign, first(campaign).name)
    assert (tap.label, tap.verb) == ("Use…", "handle")
    card = campaign.ask(tap.verb, tap.args, seat=seat).blocks[0]
    assert "Use" not in [each.label for each in card.actions]
    own = next(each.button for each in card.aims[0].targets if each.button.label == "Yourself")
    assert "bleeding" not in campaign.do(own.verb, own.args, seat=seat).text


def test_bleeding_is_stopped_for_one_who_bleeds(phoenix):
    box = grant(phoenix, "Office first-aid box")
    phoenix.do("edit", what="Rook", field="body", value="-7")
    assert "bleeding stopped" in phoenix.do("use", item=box.id, on=["Rook"]).headline


def test_a_stove_is_no_medicine_and_warms_everyone_in_one_clause(phoenix):
    stove = grant(phoenix, "Paint-can rocket stove")
    group, row = line_of(phoenix, stove)
    assert group == "Supplies" and "no longer chilled; immune to cold" in row.detail
    told = phoenix.do("use", item=stove.id).headline
    assert told == "Ada Quill uses Paint-can rocket stove on Rook Ibáñez: in effect for 2 hours"


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([1, 1, 2], "maintains Office first-aid box. It works again, and is no worse: burns out after 50% of uses"),
        ([5, 5, 6], "slips up in maintaining Office first-aid box. It works again, but is worse: burns out after 62"),
    ],
)
def test_maintenance_says_whether_it_works_and_how_well(phoenix, dice, told):
    box = grant(phoenix, "Office first-aid box", "A5")
    phoenix.do("edit", what=box.id, field="stopped", value="yes")
    assert phoenix.do("maintain", item=box.id, dice=dice).headline.startswith(f"Ada Quill {told}")


def test_worn_armor_says_what_it_has_lost(phoenix):
    coat = grant(phoenix, "Firefighter's turnout coat", "a2")
    assert line_of(phoenix, coat)[1].badges[0].text == "2 defence worn away"


def test_a_condition_is_picked_in_words(phoenix):
    form = blank(phoenix.world(), AddItem, {}, ["condition"])
    control = next(each for each in form.first if each.name == "condition")
    assert control.widget == "select" and dict(control.options)["A5"].startswith("Burns out after 50% of uses")


def test_healing_one_who_feels_no_pain_is_answered_alike_whether_they_are_hurt_or_whole(mutant_future):
    mutant_future.do("mutate", who="Bramble", mutation="Pain Insensitivity", anyway=True)
    seat = seat_of(mutant_future, "Bramble")

    def heard():
        outcome = mutant_future.do("heal", who="Bramble", amount="3", seat=seat)
        return outcome.headline, outcome.text, outcome.events

    whole = heard()
    assert (
        mutant_future.do("hurt", who="Bramble", amount="9", seat=seat).headline == "Bramble is hurt, and feels nothing"
    )
    assert heard() == whole and whole[0] == "Bramble is tended, and cannot feel whether it helped"
    assert who(mutant_future, "Bramble").hp == 47 - 9 + 3


@pytest.mark.parametrize(
    ("typed", "sort"), [("make a weapon", "weapon"), ("create my own monster", "foe"), ("new armour", "armor")]
)
def test_plain_words_find_the_way_to_make_something(campaign, typed, sort):
    heading, hits = next(iter(search(campaign.world(), typed).items()))
    assert (heading, hits[0].opens.args["sort"]) == ("Make your own", sort)
    assert heading not in search(campaign.world(seat_of(campaign, first(campaign).name)), typed)


def test_gear_offers_the_gm_a_new_weapon(campaign):
    assert "New weapon" in [each.label for each in buttons_in(list(own_gear(campaign.world())))]
    assert not list(own_gear(campaign.world(seat_of(campaign, first(campaign).name))))


def test_no_ruin_is_left_before_one_is_entered(campaign):
    assert not LeaveRuin.is_timely(campaign.world())


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_haul_has_the_loot_of_a_fight(campaign, by_hand):
    in_town(campaign)
    win(campaign)
    if by_hand:
        campaign.do("give", item=campaign.world().held_by(Item, LOOT)[0].id, to=STASH)
    else:
        campaign.do("wrap-up")
    haul = str(campaign.ask("recap").facts["story"]).lower().partition("the haul was")[2]
    assert any(name.partition(",")[0].lower() in haul for name in held(campaign, STASH))


def test_a_whole_day_of_downtime_accounts_for_all_its_hours(campaign):
    told = campaign.do("downtime", jobs=[f"{first(campaign).name.split()[0]} forage"], hours=8, whole_day=True)
    assert told.lines[0].text == "Downtime: 8 hours of work, then 16 hours of rest."
