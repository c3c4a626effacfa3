from html import unescape

import pytest
from markdown_it import MarkdownIt

from scrounge import Refusal
from scrounge.campaign.seating import Seating
from scrounge.games.wasteland.exploring.game import Exploring
from scrounge.games.wasteland.nights.recap import escaped
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.records import Item
from tests.games.wasteland.table import held, item, named, seat_of, who


def events(campaign, name, **seat):
    return [chapter["event"] for chapter in campaign.ask("story", item=name, **seat).facts["story"]]


def test_three_nights_of_phoenix(phoenix):
    ada, rook = seat_of(phoenix, "ada"), seat_of(phoenix, "rook")
    phoenix.do("learn", who="rook", what="Psychological Complication: Greedy")

    # The first: a ruin with two finds. Scrounging 13-, +2 for the hours and +1 for Ada makes 16-, and 10 is 4 levels.
    phoenix.do("start-night", name="The mill")
    phoenix.do("site", kind="factory", danger="easy", name="Old Mill", found=True, seed=1)
    for field, value in {"loot": "2", "modifier": "0", "hazard": "a rotten floor", "hazard_strength": "2"}.items():
        phoenix.do("edit", what="Old Mill", field=field, value=value)
    phoenix.do("job", who="rook", job="scrounge", on="mill", hours=4, seat=rook)
    phoenix.do("job", who="ada", job="help", on="rook", seat=ada)
    assert "against 16-" in phoenix.do("downtime", dice=[3, 3, 3, 3, 3, 4], seed=2).text
    phoenix.do("choose", option="another roll", seed=3)
    mill = named(phoenix, "mill", Site)
    assert (mill.loot, len(mill.taken)) == (0, 2)
    phoenix.do("invoke", who="rook", complication="greedy", seat=rook)
    assert [each["experience"] for each in phoenix.do("end-night").facts["tally"]] == [1, 2]

    # The second, without Ada: the rifle burns out and is mended, and the floor gives way for 8 BODY less 7 PD.
    phoenix.do("start-night", away=["ada"])
    phoenix.do("use", item="old assault rifle", dice=[5, 5, 4])
    phoenix.do("make-all", dice=[3, 3, 3, 3, 3, 3])
    phoenix.do("downtime", jobs=["rook repair old assault rifle 2"], dice=[4, 4, 3])
    assert item(phoenix, "old assault rifle").condition == "A3"
    phoenix.do("give", item="tyre-tread vest", to="stash")
    phoenix.do("spring", site="mill", who=["rook"], dice=[6, 6, 5, 6, 6, 6, 6])
    assert who(phoenix, "rook").health.body == 13
    phoenix.do("end-night")
    assert (who(phoenix, "ada").build.experience, who(phoenix, "rook").build.experience) == (1, 3)
    assert "Rook Ibáñez: BODY 13 of 14, and next heals in 3 days 18 hours." in str(phoenix.page("party"))

    # The third: Rook dies in a fight, and his player is back in it at once.
    phoenix.do("start-night")
    phoenix.do("start-fight", prepared="mill", seed=4)
    phoenix.do("dies", who="rook", how="under the rats")
    assert "Old assault rifle" in held(phoenix, "loot")
    assert who(phoenix, "rook").epitaph.endswith(
        "turned up 2 finds, made 1 repair and lived with 1 complication. Rook Ibáñez dies under the rats."
    )
    phoenix.do("replace", who="rook", name="Wren", points=200, seed=5)
    assert "Wren" in str(phoenix.page("fight", rook))
    assert "A fight is unfinished." in str(phoenix.page("party"))
    phoenix.do("end-fight", seed=6)
    phoenix.do("give", item="old assault rifle", to="wren", seat=rook)
    assert events(phoenix, "old assault rifle", seat=rook) == ["burned out", "mended", "handed", "handed"]
    assert [each["name"] for each in phoenix.do("end-night").facts["tally"]] == ["Ada Quill", "Wren"]
    assert who(phoenix, "wren").build.experience == 26


def test_three_nights_of_mutant_future(mutant_future):
    game, player = mutant_future, seat_of(mutant_future, "bramble")

    # The first: a retainer, and 3 gp and a curio from a kitchen drawer. 35% and 10% for the hours make 45%.
    game.do("start-night")
    retainer = game.do("hire", who="bramble", dice=[1, 2], seed=1).facts["added"][0]["id"]
    game.do("site", kind="homes", danger="risky", name="Larch Close", found=True, seed=2)
    game.do("edit", what="Larch Close", field="loot", value="1")
    game.do("downtime", jobs=["bramble scrounge larch 4"], dice=[45, 1, 1, 2, 1, 1])
    assert named(game, "larch", Site).taken == ("Ribbed tube with a crank", "3 gp")
    assert "flashlight" not in str(game.page("gear", player)) + str(game.heard(player))
    game.do("invoke", who="bramble", complication="phobia", seat=player)
    assert [each["experience"] for each in game.do("end-night").facts["tally"]] == [150, 50]
    assert (who(game, "bramble").xp, who(game, "bramble").copper) == (6500 + 2 + 150, 1550)

    # The second: the place is empty, the curio is worked out, and it sells for 60 gp less a margin of 25%.
    game.do("start-night")
    assert "picked clean" in game.do("downtime", jobs=["bramble scrounge larch"], dice=[1]).text
    game.do("job", who="bramble", job="work-out", on="ribbed tube", seat=player)
    game.do("downtime", dice=[1])
    game.do("set", option="trader_stock", value="0")
    game.do("trader", seed=3)
    game.do("deal", who="bramble", sell=["flashlight"], seat=player)
    assert who(game, "bramble").copper == 1550 + 4500
    assert events(game, "flashlight", seat=player) == ["found", "worked out", "traded"]
    game.do("end-night", experience=0)

    # The third: Bramble dies in a fight, and the player carries on as the retainer.
    game.do("start-night")
    game.do("start-fight", prepared="larch", seed=4)
    purse = who(game, retainer).copper
    game.do("hurt", who="bramble", amount="47", cause="a falling piano", seed=5)
    assert who(game, "bramble").epitaph.endswith("Bramble dies of a falling piano.")
    assert "turned up 1 find" in who(game, "bramble").epitaph
    assert "Shortbow" in held(game, "loot")
    game.do("replace", who="bramble", by=retainer, seat=player)
    assert (who(game, retainer).employer, who(game, retainer).copper) == ("", purse + 6050)
    assert [each["experience"] for each in game.do("end-night").facts["tally"]] == [100]
    assert "a falling piano" in str(game.page(who(game, "bramble").id, player))


def test_a_seat_passes_to_the_replacement_and_back_on_undo(mutant_future):
    seating, bramble = Seating(mutant_future), who(mutant_future, "bramble").id
    seating.lay()
    mutant_future.do("retire", who="bramble")
    heir = mutant_future.do("replace", who="bramble", level=3, seed=1).facts["added"][0]["id"]
    seating.lay()
    assert [place.characters for place in seating.all()] == [(heir,), ()]
    assert who(mutant_future, heir).level == 3
    mutant_future.undo()
    assert seating.all()[0].characters == (bramble,)


def test_a_player_gets_one_replacement_and_does_not_set_its_points(phoenix):
    rook = seat_of(phoenix, "rook")
    phoenix.do("dies", who="rook")
    with pytest.raises(Refusal, match="Only the GM sets"):
        phoenix.do("replace", who="rook", points=500, seat=rook)
    phoenix.do("replace", who="rook", name="Wren", seat=rook)
    with pytest.raises(Refusal):
        phoenix.do("replace", who="rook", seat=rook)
    assert "Wren" in str(phoenix.page("sheet", rook))


def test_an_item_remembers_what_it_killed(mutant_future):
    mutant_future.do("foe", foe="cable rat", dice=[1])
    mutant_future.do("attack", who="bramble", target="rat", dice=[20, 8], seed=1)
    (sword,) = (each for each in mutant_future.world().all(Item) if each.name == "Sword, long")
    assert "Cable rat dies" in mutant_future.ask("story", item=sword.id).facts["story"][-1]["text"]


def test_only_the_gms_recap_has_secrets_and_only_the_gm_gets_it(phoenix):
    phoenix.do("start-night", name="<b>One</b>")
    phoenix.do("site", name="Hush", seed=1)
    phoenix.do("end-night")
    phoenix.do("dies", who="ada", how="afterwards")
    players, gms = (phoenix.ask("recap", version=version).file.data.decode() for version in ("players", "gm"))
    assert players.startswith("# Night 1: \\<b\\>One\\</b\\>\n")
    assert ("Hush" in players, "Hush" in gms, "afterwards" in gms) == (False, True, False)
    with pytest.raises(Refusal, match="Only the GM"):
        phoenix.ask("recap", version="gm", seat=seat_of(phoenix, "rook"))


@pytest.mark.parametrize(
    "text",
    ["*a* _b_ `c`", "![x](http://a.example/b)", "<script>&amp;", "a\n# b\n\n- c", "~~a~~ | b \\ ]", "www.a.example"],
)
def test_markdown_shows_what_was_typed(text):

    page = MarkdownIt().enable(["strikethrough", "table"]).render(f"Said {escaped(text)}")
    assert page.count("<") == 2
    assert unescape(page) == f"<p>Said {' '.join(text.split())}</p>\n"


def test_an_npc_who_steps_up_is_brought_to_the_points_that_the_gm_sets(phoenix):
    phoenix.do("generate", npc=True, name="Wren", seed=1)
    phoenix.do("retire", who="ada")
    phoenix.do("replace", who="ada", by="wren", points=190)
    wren = who(phoenix, "wren")
    assert (wren.side, wren.hidden, wren.build.experience) == ("party", False, 15)


def test_the_log_files_under_ruins_all_that_is_done_in_one_but_fights_and_trade(phoenix):
    game = phoenix.world().game
    ruins = next(topic for part in game.parts for topic in part.topics if topic.id == "ruins")
    verbs = {command.verb for command in game.part(Exploring).commands}
    assert verbs - set(ruins.verbs) == {"fight-them", "trade-with-them"}


def test_an_epitaph_counts_finds_made_under_another_name_and_no_gifts(phoenix):
    phoenix.do("site", kind="factory", danger="easy", name="Old Mill", found=True, seed=1)
    for field, value in {"loot": "1", "modifier": "0"}.items():
        phoenix.do("edit", what="Old Mill", field=field, value=value)
    phoenix.do("downtime", jobs=["rook scrounge mill 4"], dice=[3, 3, 3], seed=2)
    assert len(named(phoenix, "mill", Site).taken) == 1
    phoenix.do("salvage", to="rook", seed=3)
    phoenix.do("edit", what="rook", field="name", value="Crow")
    assert phoenix.do("dies", who="crow").facts["epitaph"] == "With the party on Day 1. Turned up 1 find."
