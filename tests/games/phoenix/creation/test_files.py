import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scrounge import Upload, scratch_campaign
from scrounge.api.files import check
from scrounge.errors import Refusal
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import house_rules
from scrounge.games.phoenix.creation.file import Sheet, read_sheet, write_sheet
from scrounge.games.phoenix.creation.roles import roles
from scrounge.games.phoenix.records import Character, Item
from scrounge.names import slug

words = st.text('ab (),:=+-2d6½"\n', max_size=10)
purchases = st.builds(
    Purchase,
    kind=st.sampled_from(["Blast", "KS", "WF", "Odd (thing)"]),
    name=words,
    subject=words,
    levels=st.integers(0, 9),
    options=st.lists(words, max_size=2).map(tuple),
    modifiers=st.lists(words, max_size=2).map(tuple),
    cost=st.sampled_from([None, 0, 2.5]),
)


@settings(max_examples=50)
@given(st.lists(purchases, max_size=3).map(tuple))
def test_any_wording_survives_saving_and_loading(bought):
    sheet = Sheet(name="Test", build=Build(skills=bought, powers=bought))
    assert read_sheet(Upload("test.toml", write_sheet(sheet).encode())) == sheet


def assert_legal_and_whole(campaign, seed, least=170, **steering):
    (made,) = campaign.do("generate", seed=seed, **steering).facts["added"]
    file = campaign.ask("download", who=made["id"]).file
    report = check(file, campaign)
    assert report.legal, report.findings
    assert report.facts["points"]["total"] >= least
    with scratch_campaign("phoenix") as other:
        other.do("add", files=[file])
        assert other.ask("download", who=made["name"]).file == file
        assert other.world().one(Character).build == campaign.world().get(Character, made["id"]).build
        assert other.world().all(Item)
    return campaign.world().get(Character, made["id"]).build


@settings(max_examples=15)
@given(st.integers(0, 10**9), st.sampled_from([None, "TMP", "Topsider"]))
def test_every_generated_character_is_legal_and_survives_saving(seed, origin):
    with scratch_campaign("phoenix") as campaign:
        assert assert_legal_and_whole(campaign, seed, origin=origin).origin == origin or not origin


@pytest.mark.parametrize("role", [role.name for role in roles().role])
def test_every_role_is_legal_under_the_strictest_options(campaign, role):
    strict = {
        "maxima": "hard-cap",
        "power_limit": "total",
        "complication_shortfall": "reduces-points",
        "combat_value_cap": "7",
    }
    for option, value in strict.items():
        campaign.do("set", option=option, value=value)
    assert_legal_and_whole(campaign, 1, role=role)


@pytest.mark.parametrize("background", [each.name for each in house_rules().background if each.origin])
def test_a_background_that_is_asked_for_brings_its_origin(campaign, background):
    build = assert_legal_and_whole(campaign, 2, background=[background], role="Soldier")
    assert slug(background) in build.backgrounds or background == "Survivor"


@pytest.mark.parametrize("points", [50, 250])
def test_the_generator_spends_the_points_asked_for(campaign, points):
    assert_legal_and_whole(campaign, 3, least=points - 5, points=points)


def test_an_impossible_request_says_what_clashes(campaign):
    with pytest.raises(Refusal, match="Esper background needs the TMP origin"):
        campaign.do("generate", origin="Topsider", background=["Esper"])


def test_a_batch_of_npcs_has_different_names_and_stays_hidden(campaign):
    campaign.do("generate", count=3, npc=True, points=75, seed=4)
    made = campaign.world().all(Character)
    assert len({each.name for each in made}) == 3
    assert {(each.side, each.hidden) for each in made} == {("npc", True)}


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("skils = []", "Did you mean 'skills'"),
        ('origin = "Martian"', "TMP or Topsider"),
        ("[characteristics]\nSPD = 40", "SPD: must be at most 12"),
        ('[[powers]]\nname = "Zap"', "must say what it is"),
        ('[[gear]]\nname = "Gun"\nkind = "weapon"\ncondition = "Z9"', "gear 'Gun'"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(checked, text, told):
    with pytest.raises(Refusal, match=told):
        checked(text)
