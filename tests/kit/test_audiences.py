import pytest

from scrounge import scratch_campaign
from scrounge.kit.audiences import Carried, Public
from scrounge.kit.records import Character, Item, Record
from scrounge.kit.seats import SCREEN, Seat
from tests import monkey


@pytest.mark.parametrize("game", ["phoenix", "mutant-future"])
def test_what_is_shared_between_seats_is_what_each_would_know_alone(game):
    campaign = scratch_campaign(game)
    campaign.do("generate", count=3, seed=1)
    campaign.do("quick-foe", name="Lurker", hidden=True)
    party = campaign.world().party(Character)
    for who in party:
        campaign.do("edit", what=who.id, field="backstory", value=f"{who.name} owes money.")
    world = campaign.world()
    public = Public(world, Carried())
    for seat in (SCREEN, *(Seat(role="player", characters=(who.id,)) for who in party)):
        shared = public.known_to(seat)
        assert shared.all(Record) == world.seen_by(seat).all(Record)
        assert all(shared.held_by(Item, it.id) == world.seen_by(seat).held_by(Item, it.id) for it in party)
        assert [who.id for who in shared.party(Character) if who.backstory] == list(seat.characters)


def known_alike(campaign, carried):
    public = Public(campaign.world(), carried)
    for seat in monkey.seats(campaign)[1:]:
        assert public.known_to(seat).all(Record) == campaign.world().seen_by(seat).all(Record)
    return public.known_to(SCREEN)


def test_a_record_is_cut_down_again_only_when_what_it_looked_at_has_changed():
    campaign, carried = scratch_campaign("phoenix", demo=True), Carried()
    who = campaign.world().party(Character)[0].id
    item = campaign.world().held_by(Item, who)[0].id
    note = campaign.do("note", text="Salt", shared=True).facts["id"]
    campaign.do("gm-notes", what=note, text="A lie")
    before = known_alike(campaign, carried)
    assert before.record(item)
    campaign.do("edit", what=who, field="hidden", value="yes")
    after = known_alike(campaign, carried)
    assert after.record(item) is None
    assert after.record(note) is before.record(note)
    campaign.undo()
    assert known_alike(campaign, carried).record(item)


@pytest.mark.parametrize("game", ["phoenix", "mutant-future"])
def test_what_is_carried_from_moment_to_moment_is_what_would_be_known_afresh(game):
    with monkey.fixed_luck(1):
        campaign, carried = scratch_campaign(game, demo=True), Carried()
        player = monkey.Monkey(campaign, 1)
        player.acted = lambda: known_alike(campaign, carried)
        for _ in range(15):
            player.play()
