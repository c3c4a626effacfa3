"""A character's file, once play has moved on."""

import pytest

from scrounge.errors import Objection
from scrounge.games.mutant_future.records import Character, Item


def players_file(wastes, name="bramble"):
    return wastes.ask("download", who=name, seat=wastes.seat(name)).file


def test_progress_made_since_a_download_goes_only_if_the_gm_insists(wastes):
    file = players_file(wastes)
    wastes.do("xp", amount=20_000, to=["bramble"])
    wastes.do("mutate", who="bramble", mutation="Quick Mind")
    grown = wastes.who("bramble")
    with pytest.raises(Objection, match=r"would lose 20,000 XP.*Quick Mind"):
        wastes.do("add", files=[file])
    assert wastes.who("bramble") == grown
    wastes.do("add", files=[file], anyway=True)
    assert wastes.who("bramble").xp == grown.xp - 20_000


def test_a_backstory_written_since_is_not_silently_replaced(wastes):
    wastes.add(notes="A drifter.")
    wastes.do("edit", what="vic", field="backstory", value="A drifter, and a spy.")
    with pytest.raises(Objection, match="backstory"):
        wastes.add(notes="A drifter.")


def test_what_a_file_leaves_open_is_rolled_only_the_first_time(wastes):
    open_ended = ["Increased Physical Attribute", "Toxic Weapon", "Empathy"]
    wastes.add(mutations=open_ended, dice=[6, 100])
    vic = wastes.who("vic")
    wastes.add(mutations=open_ended)
    assert wastes.who("vic") == vic


def test_a_file_takes_over_no_hidden_character_or_foe(wastes):
    wastes.do("generate", name="Vic", npc=True)
    wastes.do("quick-foe", name="Vic")
    before = wastes.campaign.world().all(Character)
    wastes.add(npc=True)
    *others, newcomer = wastes.campaign.world().all(Character)
    assert others == before
    assert not newcomer.hidden


def keep_secrets(wastes, artifact, condition, secret):
    wastes.do("find", artifact=artifact, complexity=1, looks="A box", to="bramble", dice=condition)
    wastes.do("grant", item="dagger" if secret == "one" else "axe", to="bramble")
    wastes.do("edit", what="dagger" if secret == "one" else "axe", field="hidden", value="yes")
    wastes.do("edit", what="bramble", field="morale", value=str(len(secret)))
    for what in ("bramble", "shortbow"):
        wastes.do("edit", what=what, field="notes", value=secret)


def test_a_players_file_is_the_same_whatever_the_secrets(wastes):
    files = []
    for secrets in (("Toaster", [1, 1], "one"), ("Bomb", [100], "another")):
        entries = len(wastes.campaign.log())
        keep_secrets(wastes, *secrets)
        files.append(players_file(wastes).data)
        for _ in range(len(wastes.campaign.log()) - entries):
            wastes.campaign.undo()
    assert files[0] == files[1]
    assert b"A box" in files[0]


def test_adding_a_players_file_destroys_nothing_that_they_did_not_know_of(wastes):
    keep_secrets(wastes, "Toaster", [1, 1], "one")
    before = wastes.who("bramble"), wastes.campaign.world().all(Item)
    wastes.do("add", files=[players_file(wastes)])
    assert (wastes.who("bramble"), wastes.campaign.world().all(Item)) == before


def test_a_download_brings_back_neither_gear_nor_coins_that_have_left(wastes):
    file, bramble = players_file(wastes), wastes.who("bramble")
    for item in wastes.campaign.world().held_by(Item, bramble.id):
        wastes.do("give", item=item.id, to="stash")
    assert bramble.copper
    wastes.do("edit", what="bramble", field="copper", value="0")
    wastes.do("add", files=[file])
    assert (wastes.campaign.world().held_by(Item, bramble.id), wastes.who("bramble").copper) == ([], 0)


def test_gear_written_into_a_file_arrives_once(wastes):
    def held():
        return wastes.campaign.world().held_by(Item, wastes.who("vic").id)

    wastes.add(gear=["Dagger"])
    wastes.do("give", item=held()[0].id, to="stash")
    wastes.add(gear=["Dagger", "Club"])
    assert [item.name for item in held()] == ["Club"]
    wastes.do("give", item=held()[0].id, to="stash")
    wastes.add(gear=["Dagger", "Club"])
    assert held() == []


def test_gear_found_in_play_does_not_come_back_with_a_download(wastes):
    wastes.add(gear=[])
    found = wastes.campaign.world().held_by(Item, wastes.who("bramble").id)[0]
    wastes.do("give", item=found.id, to="vic")
    file = players_file(wastes, "vic")
    wastes.do("give", item=found.id, to="stash")
    wastes.do("add", files=[file])
    assert wastes.campaign.world().held_by(Item, wastes.who("vic").id) == []
