"""A page shows the latest of what piles up over the years, and one tap gives the rest."""

from scrounge import Seat, scratch_campaign
from scrounge.kit.records import Character
from scrounge.kit.views import buttons_in


def rest_of(campaign, page, seat):
    (more,) = (it for it in buttons_in(page) if it.verb.startswith("older-"))
    return more.label, [row.title for row in campaign.ask(more.verb, seat=seat).blocks[0].rows]


def test_older_notes_are_a_tap_away_and_keep_their_secrets():
    campaign = scratch_campaign("mutant-future")
    campaign.do("generate", seed=1)
    player = Seat(role="player", characters=(campaign.world().party(Character)[0].id,))
    campaign.do("note", text="A secret")
    for number in range(32):
        campaign.do("note", text=f"Note {number}", shared=True)
    page = campaign.page("notes", player)
    assert [note.text for note in page.blocks[1].notes] == [f"Note {number}" for number in range(31, 1, -1)]
    assert rest_of(campaign, page, player) == ("2 older notes", ["Note 1", "Note 0"])


def test_older_nights_are_a_tap_away():
    campaign = scratch_campaign("mutant-future")
    campaign.do("generate", seed=1)
    for _ in range(13):
        campaign.do("start-night")
        campaign.do("end-night")
    page = campaign.page("nights")
    assert [row.title for row in page.blocks[-1].blocks[0].rows] == [f"Night {number}" for number in range(12, 2, -1)]
    assert rest_of(campaign, page, campaign.world().seat) == ("2 older nights", ["Night 2", "Night 1"])
