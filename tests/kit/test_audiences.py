import pytest

from scrounge import scratch_campaign
from scrounge.kit.audiences import Public
from scrounge.kit.records import Character, Item, Record
from scrounge.kit.seats import SCREEN, Seat


@pytest.mark.parametrize("game", ["phoenix", "mutant-future"])
def test_what_is_shared_between_seats_is_what_each_would_know_alone(game):
    campaign = scratch_campaign(game)
    campaign.do("generate", count=3, seed=1)
    campaign.do("quick-foe", name="Lurker", hidden=True)
    party = campaign.world().party(Character)
    for who in party:
        campaign.do("edit", what=who.id, field="backstory", value=f"{who.name} owes money.")
    world = campaign.world()
    public = Public(world)
    for seat in (SCREEN, *(Seat(role="player", characters=(who.id,)) for who in party)):
        shared = public.known_to(seat)
        assert shared.all(Record) == world.seen_by(seat).all(Record)
        assert all(shared.held_by(Item, it.id) == world.seen_by(seat).held_by(Item, it.id) for it in party)
        assert [who.id for who in shared.party(Character) if who.backstory] == list(seat.characters)
