import pytest
from msgspec import json, structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.plans.keyed import Key, keyed_plan
from scrounge.games.wasteland.plans.wanted import Wanted
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import rooms_of
from tests.games.wasteland.plans.samples import drawn, rooms_for
from tests.printout import printout


@pytest.fixture
def rooms(phoenix):
    site = phoenix.do("site", kind="Shopping mall", name="The #Galleria*", found=True, seed=1).facts["id"]
    world = phoenix.world()
    return rooms_of(world, world.get(Site, site))


def test_the_gms_copy_has_every_room_with_its_text_and_secrets(phoenix, rooms):
    phoenix.do("write-room", room=rooms[-1].id, text="A <b>red</b> $door$.", clue="The mayor did it.")
    paper = printout(phoenix, "print-site", site="The #Galleria*")
    assert all(f"{room.number} {room.name}" in paper for room in rooms)
    assert "The #Galleria*" in paper
    assert "A <b>red</b> $door$." in paper
    assert "The mayor did it." in paper


def test_the_players_copy_has_only_what_they_know(phoenix, rooms):
    with pytest.raises(Refusal, match="entered no room"):
        phoenix.ask("print-site", site=rooms[0].site, players=True)
    phoenix.do("write-room", room=rooms[3].id, name="Seen room", clue="The mayor did it.")
    phoenix.do("write-room", room=rooms[4].id, name="Unseen room")
    phoenix.do("unhide", what=rooms[3].id)
    paper = printout(phoenix, "print-site", site=rooms[0].site, players=True)
    assert "1 Seen room" in paper
    assert not any(words in paper for words in ("Unseen room", "mayor", "risky"))


def test_a_drawing_of_some_rooms_does_not_change_with_the_others():
    plan = drawn("clinic", rooms_for("clinic", 12), 1)
    keys, far = {0: Key("1", "Lobby")}, plan.rooms[3]
    hidden = set(far.squares())
    floor = plan.floors[0]
    props = tuple(prop for prop in floor.props if (int(prop.x), int(prop.y)) not in hidden)
    other = structs.replace(
        plan,
        width=200,
        rooms=(*plan.rooms[:3], structs.replace(far, outline=(), boxes=()), *plan.rooms[4:]),
        floors=(structs.replace(floor, props=props), structs.replace(floor, level=1)),
        doors=tuple(structs.replace(it, kind="locked door") if it.kind == "door" else it for it in plan.doors),
    )
    assert json.encode(keyed_plan(other, keys, whole=False)) == json.encode(keyed_plan(plan, keys, whole=False))


def test_a_secret_door_is_drawn_for_players_only_once_they_are_through_it():
    plan = drawn("house", [Wanted(kind="hall"), Wanted(kind="den", door="secret door")], 1)

    def doors(*known, whole=False):
        lines = keyed_plan(plan, dict.fromkeys(known, Key("", "")), whole=whole).floors[0].lines
        return lines["doors"].count("z"), "secret" in lines

    assert [doors(0), doors(0, 1), doors(whole=True)] == [(1, False), (2, False), (1, True)]


def test_a_site_written_by_hand_prints_with_no_plan(phoenix):
    phoenix.do("write-site", name="The well")
    with pytest.raises(Refusal, match="no rooms yet"):
        phoenix.ask("print-site", site="The well")
    phoenix.do("add-room", site="The well", name="The bottom", text="Wet.")
    assert "1 The bottom Wet." in printout(phoenix, "print-site", site="The well")
