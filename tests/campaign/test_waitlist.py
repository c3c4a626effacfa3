"""Dice that wait lie outside the log and its seal, so damage to them has to be noticed in another way."""

import pytest

import scrounge
from scrounge import Damaged
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.waitlist import GM_SEAT, Begun
from scrounge.kit.seats import GM

COUNT_OF_ROWS = 4
"""Its low byte, in the header of one of SQLite's pages."""


@pytest.mark.parametrize("harm", ["a lost row", "a scribble"])
def test_damage_to_waiting_dice_is_refused_and_is_not_backed_up(tmp_path, harm):
    path = tmp_path / "a.scrounge"
    with scrounge.new_campaign(path, "mutant-future") as campaign:
        begun = Begun(verb="roll", fields={"expression": "3d6"}, seat=GM, owner=GM_SEAT, real=True)
        assert RealDice(campaign, {}).begin(begun).waiting
        value = campaign.store.value
        page = (value("SELECT rootpage FROM sqlite_master WHERE name = 'waiting'") - 1) * value("PRAGMA page_size")
        body = value("SELECT body FROM waiting")
    data = bytearray(path.read_bytes())
    data[page + COUNT_OF_ROWS if harm == "a lost row" else data.index(body) + 20] ^= 1
    path.write_bytes(data)
    with scrounge.open_campaign(path) as campaign:
        with pytest.raises(Damaged):
            campaign.waitlist.all()
        with pytest.raises(Damaged):
            scrounge.back_up(campaign)
