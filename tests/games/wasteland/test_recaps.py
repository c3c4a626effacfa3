import re

import pytest

from scrounge import Refusal, Seat, scratch_campaign
from scrounge.games.wasteland.nights.tale import tale
from scrounge.games.wasteland.nights.views import recalling
from scrounge.games.wasteland.nights.wording import creatures, thing
from scrounge.games.wasteland.people.records import PaidJob, Settlement
from scrounge.games.wasteland.region.places import party_hex
from scrounge.kit.log import Line, Named
from scrounge.kit.pages import happening
from scrounge.kit.seats import SCREEN
from tests.games.wasteland.table import seat_of, who

ADA, ROOK = (Named(name, "party", name) for name in ("Ada", "Rook"))
WOLVES = tuple(Named(f"wolf {number}", "foe", f"Barbwire wolf {number}") for number in (1, 2, 3))


def event(name, *cast, **detail):
    return Line(text="Words that the story must not use: 3 + 4 = 7.", event=name, cast=cast, detail=detail)


def story(campaign, **more):
    return campaign.ask("recap", **more).facts["story"]


def test_a_night_is_told_from_its_events(phoenix):
    lines = [
        event("night", ADA, ROOK, where="in Red Wells"),
        event("job taken", Named("job", "job", "Steel tags")),
        event("travelled", hexes=2, way="north", ground="by road", day=1),
        event("travelled", hexes=1, way="east", ground="through forest", day=2),
        event("arrived", place="The Old Mill"),
        event("fight", ADA, ROOK, *WOLVES),
        *(event("killed", wolf, ADA) for wolf in WOLVES[:2]),
        event("death", ROOK, WOLVES[2]),
        event("fought", outcome="won"),
        event("found", Named("axe", "item", "Axe, battle"), Named("ammo", "item", "Rifle ammo")),
    ]
    assert tale(phoenix.world(), lines) == [
        "Ada and Rook began the night in Red Wells. They took on a job, “Steel tags”.",
        "Two days on the road took them 30 km north by road and through forest, to the Old Mill. "
        "They beat three barbwire wolves, but at a price. Ada killed two of them. "
        "Rook was killed by a barbwire wolf. The haul was an axe and rifle ammo.",
    ]


def test_names_take_their_articles_and_plurals():
    assert (
        creatures(["Watchman 1", "Watchman 2", "Mother Tench", "Ash fox"])
        == "two watchmen, Mother Tench and an ash fox"
    )
    names = ("Geiger counter", "Boots of rubber", "Box of nails", "Used tyre")
    assert list(map(thing, names)) == ["a Geiger counter", "boots of rubber", "a box of nails", "a used tyre"]
    assert thing("Two tubes joined at the neck") == "two tubes joined at the neck"


@pytest.mark.parametrize("game", ["phoenix", "mutant-future"])
def test_a_played_night_names_the_road_the_fight_and_the_job_and_keeps_its_secrets(game):
    campaign = scratch_campaign(game, demo=True)
    campaign.do("start-night")
    world = campaign.world()
    job = next(it for it in world.all(PaidJob) if not it.hidden and it.place)
    home, site = next(it for it in world.all(Settlement) if it.hex == party_hex(world)), world.record(job.place)
    campaign.do("accept-job", job=job.id)
    campaign.do("edit", what=job.id, field="twist", value="It is a trap.")
    campaign.do("move-party", hex=site.hex)
    campaign.do("quick-foe", name="Raider", count=2)
    campaign.do("start-fight")
    for raider in ("Raider 1", "Raider 2"):
        campaign.do("dies", who=raider)
    campaign.do("end-fight")
    campaign.do("end-night")
    players, gms = story(campaign), story(campaign, version="gm")
    assert f"began the night in {home.name}" in players
    assert "fought two raiders, and won" in players
    assert f"• The job “{job.name}” is still to do" in players
    assert not re.search(r" = |\dd6", gms)
    assert ("trap" in gms, "trap" in players, "It is a trap" in str(campaign.page("nights", Seat(role="player")))) == (
        True,
        False,
        False,
    )


def test_each_can_be_given_their_own_experience(phoenix):
    phoenix.do("start-night")
    with pytest.raises(Refusal, match="an amount for each"):
        phoenix.do("end-night", who=["ada", "rook"], earns=[3])
    phoenix.do("end-night", who=["rook"], earns=[3], name="The mill")
    assert story(phoenix).endswith("Ada Quill earned 1 point; Rook Ibáñez earned 3 points.")
    phoenix.do("earn", who=["ada", "rook"], earns=[4, 0])
    assert [who(phoenix, name).build.experience for name in ("ada", "rook")] == [5, 3]


def test_a_night_opens_on_the_last_until_the_clock_moves(phoenix):
    phoenix.do("start-night")
    assert happening(phoenix.world())[0].name != "last time"
    phoenix.do("end-night")
    phoenix.do("retell", night="Night 1", text="We got wet.\n \n\nThen we got dry.")
    phoenix.do("start-night")
    for page in (phoenix.page("table", seat_of(phoenix, "ada")), phoenix.page("screen", SCREEN)):
        assert "We got wet.\\n\\nThen we got dry." in str(page)
    phoenix.do("wait", minutes=1)
    assert happening(phoenix.world())[0].name != "last time"
    assert "We got wet" not in str(phoenix.page("screen", SCREEN))


def test_a_short_trip_overnight_a_dose_and_the_healer_are_told(phoenix):
    lines = [
        *(event("travelled", hexes=0.5, way="south", ground="by road", day=day, hours=2) for day in (1, 2)),
        *(event("afflicted", each, how="of radiation") for each in (ADA, ROOK, ADA)),
        event("treated", Named("wells", "settlement", "Red Wells")),
    ]
    assert tale(phoenix.world(), lines) == [
        "They went 10 km south by road, with a night on the road. Ada and Rook took a dose of radiation. "
        "They saw the healer in Red Wells."
    ]


@pytest.mark.parametrize(
    ("game", "name", "told"), [("phoenix", "Ada Quill", "5 points"), ("mutant_future", "Bramble", "5 XP")]
)
def test_the_story_counts_all_that_was_earned_and_has_the_shared_screen(request, game, name, told):
    campaign = request.getfixturevalue(game)
    campaign.do("start-night")
    campaign.do("earn", who=[name], earns=[2])
    campaign.do("end-night", who=[name], earns=[3])
    assert f"{name} earned {told}" in story(campaign)
    assert told in next(recalling(campaign.world(SCREEN))).tale.text


def test_foes_who_die_after_their_fight_are_not_told_of_again(phoenix):
    fight = [event("fight", ADA, *WOLVES[:2]), event("fought", outcome="won"), event("death", WOLVES[0])]
    assert "the end of" not in " ".join(tale(phoenix.world(), fight))
    assert "the end of a barbwire wolf" in " ".join(tale(phoenix.world(), [*fight, event("death", WOLVES[2])]))


def test_finds_that_one_person_worked_out_share_a_sentence(mutant_future):
    finds = [event("worked out", ADA, Named(name, "item", name)) for name in ("Flashlight", "Compass")]
    told = " ".join(tale(mutant_future.world(), [event("night", ADA), *finds]))
    assert "Ada worked out what two finds were: a flashlight and a compass." in told
