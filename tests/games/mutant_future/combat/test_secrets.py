import pytest

from scrounge import scratch_campaign
from scrounge.errors import Forbidden, Refusal
from scrounge.kit.pages import BANNER, pages
from scrounge.kit.seats import SCREEN, Seat


def all_that_players_get(samples, block, lurker):
    with scratch_campaign("mutant-future") as campaign:
        (added,) = campaign.do("add", files=[samples / "characters/bramble.toml"], seed=1).facts["added"]
        seat = Seat(role="player", name="Pat", characters=(added["id"],))
        # A phobia would answer to the foe's size or kind, which are plain to see.
        campaign.do("edit", what="Bramble", field="mutations", value="Night Vision; Mind Thrust")
        campaign.do("paste-foe", block=block)
        if lurker:
            campaign.do("foe", foe="Lodger", count="2", hidden=True)
            campaign.do("prepare-fight", name="Later", foe="Slag bear")
        campaign.do("start-fight", surprise="nobody", dice=[6, 1])
        seen = [campaign.ask("attack-odds", who="Bramble", target="Eel", seat=seat)]
        seen.append(campaign.do("attack", who="Bramble", target="Eel", dice=[19, 4], seat=seat).text)
        seen += [campaign.page(id, each) for each in (seat, SCREEN) for id in (BANNER, *pages(campaign.world(each)))]
        campaign.do("next", seat=seat)
        campaign.do("attack", who="Eel", target="Bramble", dice=[2])
        return [*seen, [memory.line.text for memory in campaign.world(seat).recall(0)]]


def test_players_get_the_same_whatever_a_foes_figures_and_whoever_is_hiding(samples):
    weak = all_that_players_get(samples, "Eel: AC 8, HD 20 hp, damage 1d4, ML 5", lurker=False)
    strong = all_that_players_get(
        samples, "Eel: AC 1, HD 60 hp, damage 3d6, WIL 18, Mutations: quick mind", lurker=True
    )
    assert weak == strong


@pytest.mark.parametrize("weapon", ["sword", "mind"])
@pytest.mark.parametrize("faces", [[99], [12, 99], [12, 3, 3, 3]])
def test_whether_a_players_faces_are_refused_tells_nothing_of_the_foe(table, weapon, faces):
    refusals = set()
    for figures in ("AC 9, WIL 3", "AC -5, WIL 30"):
        table.do("paste-foe", block=f"Eel: HD 20, {figures}")
        try:
            table.attack("Bramble", "Eel", *faces, with_=weapon, seat=table.player)
            refusals.add(None)
            table.campaign.undo()
        except Refusal as refusal:
            refusals.add(refusal.message)
        table.campaign.undo()
    assert refusals == {"A d20 has no face 99. Give a number from 1 to 20." if faces == [99] else None}


def test_hidden_ammunition_reloads_nothing(table):
    table.arm("Revolver", "Box of pistol rounds")
    table.do("edit", what="revolver", field="loaded", value="0")
    table.do("edit", what="box of pistol", field="hidden", value="yes")
    with pytest.raises(Refusal, match="has no pistol rounds"):
        table.do("reload", item="revolver", seat=table.player)


def test_a_hidden_weapon_is_put_away_without_a_word(table):
    table.do("edit", what="sword", field="hidden", value="yes")
    assert "Sword" not in table.do("equip", item="shortbow", seat=table.player).text


def test_a_player_acts_only_for_their_own_and_in_turn(table):
    table.rats()
    table.start(1, 6)
    with pytest.raises(Forbidden):
        table.attack("Rat", "Bramble", seat=table.player)
    with pytest.raises(Forbidden):
        table.do("next", seat=table.player)
    with pytest.raises(Refusal, match="Rat's turn"):
        table.attack("Bramble", "Rat", seat=table.player, anyway=True)


def test_a_hidden_foe_appears_when_it_attacks(table):
    table.rats()
    table.do("foe", foe="Rat", hidden=True)
    table.start(1, 6)
    assert "Rat 2 attacks Bramble" in table.attack("hidden 1", "Bramble", 2).text
