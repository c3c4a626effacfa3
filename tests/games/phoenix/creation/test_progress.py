"""Neither an old file nor a tap in the builder loses work unasked."""

import pytest

from scrounge import Upload, scratch_campaign
from scrounge.campaign.drafts import Drafts
from scrounge.errors import Objection
from scrounge.games.phoenix.creation.builder.draft import Draft
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.seats import Seat
from scrounge.kit.views import buttons_in

PAT = Seat(role="player", name="Pat")
VERA = """game = "phoenix"
name = "Vera"
origin = "Topsider"
notes = "A courier"
skills = ["Lockpicking"]
complications = ["Social: Secret spy (frequent, major)"]
"""


def add(campaign, text=VERA, **more):
    campaign.do("add", files=[Upload("vera.toml", text.encode())], **more)
    return campaign.world().all(Character)[-1]


CHANGES = [
    ("learn", {"who": "Vera", "what": "Gambling"}, "Gambling"),
    ("improve", {"who": "Vera", "what": "DEX"}, "DEX 11"),
    ("improve", {"who": "Vera", "what": "Lockpicking"}, "Lockpicking"),
    ("learn", {"who": "Vera", "what": "Background: Healer"}, "Healer background"),
    ("unlearn", {"who": "Vera", "what": "spy"}, "rid of Social"),
    ("reword", {"who": "Vera", "complication": "spy", "wording": "Mole"}, "Mole"),
    ("edit", {"what": "Vera", "field": "build.characteristics.STR", "value": "7"}, "STR 7"),
    ("edit", {"what": "Vera", "field": "backstory", "value": "A spy all along"}, "backstory"),
]


@pytest.mark.parametrize(("verb", "fields", "lost"), CHANGES)
def test_an_old_file_is_refused_with_what_it_would_undo(campaign, verb, fields, lost):
    first = add(campaign)
    campaign.do(verb, fields, anyway=True)
    # A fresh file goes in unasked, and leaves the old one as stale as it was.
    add(campaign, campaign.game.sheets.save(campaign.world(), first))
    with pytest.raises(Objection, match=lost):
        add(campaign)
    assert add(campaign, anyway=True) == first


def test_a_file_changes_what_came_from_a_file_and_keeps_what_play_gave(campaign):
    add(campaign)
    campaign.do("award", points=3)
    campaign.do("share-complication", who="Vera", complication="spy")
    build = add(campaign, VERA.replace("Lockpicking", "Bribery")).build
    assert ([each.kind for each in build.skills], build.experience) == (["bribery"], 3)
    assert build.complications[0].shared


@pytest.mark.parametrize(("field", "value"), [("hidden", "yes"), ("side", "foe")])
def test_a_file_never_takes_over_a_hidden_namesake_or_a_foe(campaign, field, value):
    first = add(campaign)
    campaign.do("edit", what="Vera", field=field, value=value)
    assert add(campaign).id != first.id


class Builder:
    def __init__(self, campaign):
        self.drafts = Drafts(campaign)
        self.id = self.drafts.start("pat").id

    def step(self, verb, **fields):
        return self.drafts.step(self.id, verb, fields, seat=PAT)

    def buttons(self, stage, verb):
        self.step("go", stage=stage)
        return [each for each in buttons_in(self.drafts.page(self.id, PAT)) if each.verb == f"draft.{verb}"]

    @property
    def draft(self):
        return self.drafts.world(self.id).one(Draft)


@pytest.fixture
def by_hand(campaign):
    builder = Builder(campaign)
    builder.step("origin", origin="TMP", vocation="Pharmacist")
    builder.step("characteristic", characteristic="DEX", value=17)
    builder.step("name", name="Ines", notes="Slept too long")
    return builder


def test_a_blank_or_ready_made_draft_is_replaced_without_a_question(campaign):
    builder = Builder(campaign)
    assert not builder.buttons("Start", "make-one")[0].confirm
    builder.step("make-one")
    assert not builder.buttons("Start", "make-one")[0].confirm
    builder.step("name", name="Mine now")
    assert "Mine now" in builder.buttons("Start", "make-one")[0].confirm


@pytest.mark.parametrize(
    ("stage", "verb", "fields"),
    [
        ("Start", "make-one", {}),
        ("Start", "upload", {"file": Upload("vera.toml", VERA.encode())}),
        ("Review", "start-over", {}),
        ("Origin", "origin", {"origin": "Topsider"}),
    ],
)
def test_replacing_work_asks_first_and_can_be_taken_back(by_hand, stage, verb, fields):
    work = by_hand.draft.version
    taps = [each for each in by_hand.buttons(stage, verb) if fields.get("origin") == each.args.get("origin")]
    assert taps
    assert all(each.confirm for each in taps)
    by_hand.step(verb, **fields)
    assert by_hand.draft.version != work
    by_hand.step("go-back", **by_hand.buttons("Review", "go-back")[0].args)
    assert by_hand.draft.version == work


def test_work_outlasts_any_number_of_surprises(by_hand):
    work = by_hand.draft.version
    for _ in range(14):
        by_hand.step("make-one")
    by_hand.step("go-back", version=1)
    assert by_hand.draft.version == work


def test_going_back_rerolls_no_gear(by_hand):
    by_hand.step("start-over")
    told = by_hand.step("roll-gear").text
    rolled, spent = by_hand.draft.rolled, by_hand.draft.build.gear_points_spent
    assert all(each.name in told for each in rolled)
    by_hand.step("go-back")
    assert (by_hand.draft.name, by_hand.draft.rolled, by_hand.draft.build.gear_points_spent) == ("Ines", rolled, spent)
    assert not by_hand.buttons("Gear", "roll-gear")


def gear_of(campaign, name="Vera"):
    world = campaign.world()
    return [item.name for item in world.held_by(Item, world.find(Character, name).id)]


def test_a_download_brings_back_nothing_that_has_left_but_what_is_written_into_it_arrives(phoenix):
    add(phoenix)
    for found in ("Service pistol", "Field medkit"):
        phoenix.do("give", item=f"Ada's {found}", to="Vera")
    text = phoenix.ask("download", who="Vera").file.data.decode()
    phoenix.do("give", item="Vera's Service pistol", to="stash")
    phoenix.do("remove", what="Vera's Field medkit")
    for _ in range(2):
        add(phoenix, text + '\n[[gear]]\nname = "Kazoo"\n')
        assert gear_of(phoenix) == ["Kazoo"]
    with scratch_campaign("phoenix") as other:
        add(other, text)
        assert sorted(gear_of(other)) == ["Field medkit", "Service pistol"]
