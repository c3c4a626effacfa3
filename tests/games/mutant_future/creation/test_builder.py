import tomllib

import pytest
from msgspec import json, structs

from scrounge import check
from scrounge.campaign.drafts import Drafts
from scrounge.errors import Objection, Refusal
from scrounge.formats import toml
from scrounge.games.mutant_future.creation.builder.concepts import words
from scrounge.kit.pages import tabs
from scrounge.kit.seats import Seat
from scrounge.kit.views import buttons_in

NEWCOMER = Seat(role="player", name="Newcomer")
# STR 15, DEX 9, CON 12, INT 6, WIL 18, CHA 3, and 120 gp.
FACES = [5] * 3 + [3] * 3 + [4] * 3 + [2] * 3 + [6] * 3 + [1] * 3 + [4] * 3


class Building:
    def __init__(self, campaign):
        self.drafts = Drafts(campaign)
        self.id = self.drafts.start("newcomer").id

    def __call__(self, verb, dice=(), **fields):
        return self.drafts.step(self.id, verb, fields, seat=NEWCOMER, dice=dice)

    def page(self, stage=""):
        if stage:
            self("go", stage=stage)
        return json.encode(self.drafts.page(self.id, NEWCOMER)).decode()

    def file(self):
        return self.drafts.file(self.id, NEWCOMER)


@pytest.fixture
def build(wastes):
    building = Building(wastes.campaign)
    building("roll", dice=FACES)
    return building


def test_a_newcomer_has_a_legal_character_in_four_steps(wastes, build):
    build("race", race="mutant-animal")
    build("outfit", role="warrior")
    build("name", name="Tick")
    assert check(build.file()).findings == []
    build.drafts.approve(build.id)
    assert structs.astuple(wastes.who("tick").abilities) == (15, 9, 12, 6, 18, 3)
    assert wastes.figures("tick").armor.name == "Studded leather"


def test_starting_over_or_trying_another_race_rerolls_nothing(build):
    def finished():
        build("race", race="mutant-plant")
        build("name", name="Sedge")
        return build.file()

    first = finished()
    build("race", race="pure-human")
    build("start-over")
    with pytest.raises(Refusal, match="already rolled"):
        build("roll")
    assert finished() == first


def test_scores_are_swapped_only_where_the_campaign_allows_it(wastes, build):
    with pytest.raises(Refusal, match="unless the GM sets the option"):
        build("swap", one="STR", other="CHA")
    wastes.do("set", option="abilities", value="arranged")
    build("swap", one="STR", other="CHA")
    build("race", race="pure-human")
    build("name", name="Kit")
    assert check(build.file()).facts["characteristics"].items() >= {"STR": 3, "CHA": 18}.items()


def test_four_dice_are_rolled_where_the_campaign_says_so(wastes):
    wastes.do("set", option="abilities", value="4d6")
    assert (
        "STR, 4d6: 1 + 6 + 6 + 5 = 18, or 17 without the lowest" in Building(wastes.campaign)("roll", [1, 6, 6, 5]).text
    )


def test_an_android_picks_three_beneficial_mutations(build):
    build("race", race="basic-android")
    assert "picks 3 mutations, and has 0" in build.page("Review")
    with pytest.raises(Refusal, match="No beneficial mutation"):
        build("mutation", mutation="Phobia")
    for name in ("Quick Mind", "Natural Armor", "Toxic Weapon"):
        build("mutation", mutation=name)
    with pytest.raises(Refusal, match="You have your three"):
        build("mutation", mutation="Teleport")
    build("name")
    assert check(build.file()).findings == []


def test_shopping_keeps_a_running_purse_and_says_what_is_short(build):
    build("race", race="pure-human")
    build("buy", item="longbow", count=2)
    build("put-back", item="longbow")
    assert '"shown":"80 gp"' in build.page("Shop")
    assert "needs 70 gp more" in build.page()
    with pytest.raises(Refusal, match="costs 150 gp, and you have 80 gp"):
        build("buy", item="chain-mail")


def test_a_draft_cannot_take_the_name_of_one_of_the_party(build):
    build("race", race="pure-human")
    build("name", name="bramble")
    with pytest.raises(Refusal, match="already has a bramble"):
        build.file()


def test_an_uploaded_file_opens_in_the_builder_and_starting_over_brings_the_dice_back(wastes, build):
    build("upload", file=wastes.file(hit_points=99))
    assert "10 to 60 hit points" in build.page()
    assert build.file().data == wastes.file(hit_points=99).data
    build("start-over")
    assert '"figure":"18"' in build.page("Abilities")


def test_hit_points_and_mutations_can_come_from_real_dice_once(build):
    build("race", race="mutant-animal")
    build("roll-hit-points", dice=[6] + [3] * 12)
    rolled = build("roll-mutations", dice=[1, 1, 1, 1]).text
    build("start-over")
    build("race", race="mutant-animal")
    build("name", name="Tick")
    file = toml.read(build.file())
    assert (file["hit_points"], file["natural_weapon"], len(file["mutations"])) == (36, "1d8", 2)
    assert all(mutation in rolled for mutation in file["mutations"])
    with pytest.raises(Refusal, match="they stand"):
        build("roll-hit-points", dice=[6] * 13)


def test_own_dice_are_no_way_to_have_the_product_roll_again(build):
    build("race", race="mutant-human")
    with pytest.raises(Refusal, match="real dice"):
        build("roll-mutations")


def test_guessing_an_artifacts_name_in_a_file_tells_a_player_nothing(wastes, build):
    pages = []
    build("upload", file=wastes.file())
    for name in ("Plastex", "Blastex"):
        build("upload", file=wastes.file(gear=[name]))
        pages.append(build.page().replace(name, "").replace(name.lower(), ""))
    assert pages[0] == pages[1]


@pytest.mark.parametrize("clearing", ["start-over", "outfit", "upload", "concept"])
def test_whatever_clears_work_away_asks_first_and_can_be_taken_back(wastes, build, clearing):
    build("race", race="mutant-human")
    build("buy", item="longbow")
    build("name", name="Tick")
    build("backstory", text="Owes the baron.")
    build("go", stage={"start-over": "Review", "outfit": "Kit"}.get(clearing, "Start"))
    before = build.file()
    asking = [each for each in buttons_in(build.drafts.page(build.id, NEWCOMER).blocks) if each.confirm]
    assert f"draft.{clearing}" in [each.verb for each in asking]
    build(clearing, **{"outfit": {"role": "seer"}, "upload": {"file": wastes.file()}}.get(clearing, {}))
    assert "Bring back my earlier choices" in build.page("Start")
    build("take-back")
    assert build.file() == before


def test_taking_back_undoes_no_roll(build):
    build("race", race="pure-human")
    build("name", name="Kit")
    build("start-over")
    build("race", race="pure-human")
    build("roll-hit-points", dice=[1] * 15)
    build("take-back")
    assert toml.read(build.file())["hit_points"] == 15


def test_each_result_that_a_player_sees_is_said(build):
    first = build("race", race="mutant-human").text
    build("name", name="Kit")
    file = toml.read(build.file())
    assert all(told in first for told in (f"{file['hit_points']} hit points", *file["mutations"]))
    typed = build("roll-hit-points", dice=[6] * 12).text
    assert f"in place of this: {first}" in typed
    assert "A Mutant Plant with" in build("race", race="mutant-plant").text


def test_with_no_name_saved_the_one_that_is_shown_is_sent(wastes, build):
    build("race", race="mutant-animal")
    build("name", name="Tick")
    build("name", name="")
    page = build.page("Review")
    build.drafts.submit(build.id)
    assert f"they are called {build.drafts.get(build.id).name}." in page
    assert f"they are called {tomllib.loads(build.drafts.file(build.id).data.decode())['name']}." in page


def test_every_concept_is_whole_and_legal_and_rerolls_nothing(build):
    for concept in words().concepts.values():
        build("concept", concept=concept.name)
        assert check(build.file()).legal, concept.name
        file = toml.read(build.file())
        assert (file["abilities"]["STR"], file["abilities"]["WIL"], bool(file["gear"])) == (15, 18, True)


def test_a_surprise_suits_the_scores_and_a_concept_arranges_them_where_it_may(wastes, build):
    build("concept")
    assert "Sling" in build.page("Kit")
    wastes.do("set", option="abilities", value="arranged")
    build("concept", concept="Glow-born brute")
    assert list(toml.read(build.file())["abilities"].values()) == [18, 12, 15, 3, 9, 6]
    build("hold", ability="STR")
    build("hold", ability="INT")
    assert list(toml.read(build.file())["abilities"].values()) == [3, 12, 15, 18, 9, 6]


def test_abilities_say_what_they_give(build):
    page = build.page("Abilities")
    for told in ("+1 to hit in melee", "-5% with technology", "Reactions 2 worse", "Up to 1 retainer"):
        assert told in page


def test_each_mutation_lies_face_down_and_says_what_it_does(build):
    build("race", race="mutant-plant")
    (deck,) = (it for it in build.drafts.page(build.id, NEWCOMER).blocks if hasattr(it, "finds"))
    assert [it.name for it in deck.finds[:-1]] == toml.read(build.file())["mutations"]
    assert deck.covered == len(deck.finds)
    assert all(it.about for it in deck.finds)


def test_someone_let_in_against_the_rules_is_flagged_until_it_is_put_right(wastes, build):
    def sheet():
        world = wastes.campaign.world()
        return json.encode(tabs(world, wastes.who("nix"))).decode()

    build("upload", file=wastes.file(name="Nix", hit_points=99))
    with pytest.raises(Objection, match="Nix breaks 1 rule"):
        build.drafts.approve(build.id)
    build.drafts.approve(build.id, illegal=True)
    assert "Against the rules: A Mutant Human with CON 10 has 10 to 60 hit points, not 99." in sheet()
    wastes.do("add", files=[wastes.file(name="Nix")], anyway=True)
    assert "Against the rules" not in sheet()
