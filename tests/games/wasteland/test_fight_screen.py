"""What the Fight page holds before a fight and after it."""

import pytest

from scrounge import Refusal, new_campaign
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.fight_screen.view import FightScreen
from scrounge.games.wasteland.maps.records import Map, board_in_play
from scrounge.kit.pages import page
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.views import Section, buttons_in
from tests.games.wasteland.maps.plans import two_rooms
from tests.games.wasteland.table import held, seat_of, who

FOES = {"phoenix": "Road raider", "mutant-future": "Toll raider"}


@pytest.fixture(params=FOES)
def demo(request, tmp_path):
    with new_campaign(tmp_path / "demo.scrounge", request.param, demo=True) as campaign:
        campaign.do("foe", foe=FOES[request.param], count="3")
        yield campaign


def sections(world):
    return {each.title: each for each in page(world, "fight").blocks if isinstance(each, Section)}


def tap(campaign, within, label, **manner):
    button = next(each for each in buttons_in(within) if each.label == label)
    return campaign.do(button.verb, button.args, **manner)


def test_one_tap_starts_on_a_field_and_one_undo_takes_it_back(demo):
    tap(demo, sections(demo.world())["On the table"], "Start on a new field")
    world = demo.world()
    assert {each.id for each in board_in_play(world).tokens} == {each.id for each in world.one(Fight).entrants}
    assert [type(each) for each in page(world, "fight").blocks] == [FightScreen]
    with pytest.raises(Refusal, match="going on already"):
        demo.do("start-on-field")
    demo.undo()
    assert not demo.world().one(Fight)
    assert len(demo.world().all(Map)) == len(world.all(Map)) - 1


def test_a_fights_loot_lies_apart_from_the_old_until_it_is_taken_or_is_old_itself(demo):
    foe, old = FOES[demo.game.id], {each.id for each in demo.world().held_by(Item, LOOT)}
    demo.do("start-fight")
    demo.do("dies", who=f"{foe} 1")
    demo.do("end-fight")
    seat = seat_of(demo, demo.world().party(Character)[0].name)
    new = {each.id for each in demo.world().held_by(Item, LOOT)} - old
    shown = sections(demo.world(seat))
    assert {row.link for row in shown["Loot from this fight"].blocks[-1].rows} == new
    assert {row.link for row in shown[f"Older loot ({len(old)})"].blocks[0].rows} == old

    # Those who gave up are disarmed, and that is this fight's loot too.
    tap(demo, sections(demo.world())["Left on the field"], "Let go, without their gear")
    stash, loot = held(demo, STASH), demo.world().held_by(Item, LOOT)
    assert len(loot) > len(old) + len(new)
    tap(demo, sections(demo.world(seat))["Loot from this fight"], "Take it all", seat=seat)
    assert {each.id for each in demo.world().held_by(Item, LOOT)} == old
    assert held(demo, STASH) == stash
    demo.undo()
    demo.do("wait", hours=1)
    assert f"Loot ({len(loot)})" in sections(demo.world())
    with pytest.raises(Refusal, match="Nothing is left"):
        demo.do("take-loot")


@pytest.mark.parametrize("demo", ["phoenix"], indirect=True)
def test_the_knocked_out_are_listed_with_their_fates(demo):
    demo.do("start-fight")
    for number in (1, 2):
        demo.do("edit", what=f"Road raider {number}", field="STUN", value="-15")
    demo.do("leave", who=["Road raider 3"], fled=True)
    demo.do("end-fight")
    left = sections(demo.world())["Left on the field"]
    assert [row.title for row in left.blocks[0].rows] == ["Road raider 1", "Road raider 2"]
    told = sections(demo.world(seat_of(demo, "Irene")))["Left on the field"].blocks
    assert [each.text for each in told] == ["Beaten: Road raider 1 and Road raider 2."]
    tap(demo, left, "Finish off")
    assert who(demo, "Road raider 1").status == "dead"


def test_a_foe_behind_a_wall_is_last_and_out_of_sight_for_players_with_no_chance_to_hit_it(demo):
    foe, first = FOES[demo.game.id], demo.world().party(Character)[0]
    demo.do("map", file=two_rooms())
    demo.do("place-side", side="party", x=2, y=3)
    for number, x in ((1, 9), (2, 5), (3, 5)):
        demo.do("place", who=f"{foe} {number}", x=x, y=number)
    demo.do("start-fight", surprise="nobody")
    seat = seat_of(demo, first.name)
    (theirs,), (gms,) = (page(world, "fight").blocks for world in (demo.world(seat), demo.world()))
    assert (
        [each.face.name for each in theirs.fighters if each.unseen] == [theirs.fighters[-1].face.name] == [f"{foe} 1"]
    )
    assert not any(each.unseen for each in gms.fighters)
    told = demo.ask("chances", {"who": first.id}, seat=seat).facts["targets"][who(demo, f"{foe} 1").id]
    assert (told["range"], told["best"]) == ("out of sight", "")


def test_a_blow_that_falls_short_offers_the_steps_that_still_leave_the_attack(demo):
    foe, first = f"{FOES[demo.game.id]} 1", demo.world().party(Character)[0]
    demo.do("map", file=two_rooms())
    demo.do("swing-door", how="open", x=6, y=3.5)
    demo.do("place", who=first.id, x=1, y=3)
    demo.do("place", who=foe, x=3, y=3)
    demo.do("start-fight", surprise="nobody")
    while demo.world().one(Fight).acting != first.id:
        demo.do("next")

    def blows():
        told = demo.ask("chances", {"who": first.id}).facts["targets"][who(demo, foe).id]
        return {told["chances"][key].partition(": ")[0]: tuple(square) for key, square in told["steps"].items()}

    assert blows() == {"step up": (2, 3)}
    demo.do("place", who=foe, x=11, y=3)
    assert blows() == {}
    demo.do("place", who=foe, x=2, y=3)
    assert blows() == {}
