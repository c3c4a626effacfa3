"""Paper holds what its seat knows."""

from msgspec import json

from scrounge.games.mutant_future.paper.gear import card
from scrounge.games.mutant_future.paper.sheet import sheet
from scrounge.games.mutant_future.records import Character, Item


def test_paper_has_a_players_own_words_and_nobodys_secrets(wastes):
    wastes.add(
        notes="Vic is a spy.", gm_notes="Doomed.", gear=[{"name": "Axe", "notes": "Notched.", "gm_notes": "Cursed."}]
    )

    def printed(reader):
        world = wastes.campaign.world(wastes.seat(reader))
        return json.encode([sheet(world, world.find(Character, "vic")), card(world, world.find(Item, "axe"))]).decode()

    words = ("a spy", "Notched", "Doomed", "Cursed")
    assert [word for word in words if word in printed("vic")] == ["a spy", "Notched"]
    assert [word for word in words if word in printed("bramble")] == ["Notched"]
