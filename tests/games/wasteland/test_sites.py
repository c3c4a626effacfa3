from typing import get_args

import pytest

from scrounge import Refusal, new_campaign, scratch_campaign
from scrounge.games.wasteland.encounters.arena import arena
from scrounge.games.wasteland.encounters.prepared import PreparedFight
from scrounge.games.wasteland.encounters.rating import danger
from scrounge.games.wasteland.lore import stocking
from scrounge.games.wasteland.records import Site, SiteKind
from scrounge.kit.views import buttons_in
from tests.games.wasteland.table import held, named, seat_of, who


@pytest.mark.parametrize("title", ["phoenix", "mutant-future"])
def test_every_kind_of_site_can_be_made_and_has_goods(title):
    campaign = scratch_campaign(title)
    for kind in get_args(SiteKind):
        assert held(campaign, campaign.do("site", kind=kind, danger="deadly", seed=1).facts["id"])
        world = campaign.world()
        assert set(stocking(world).sites[kind].foes) <= world.content(arena(world).foe).keys()
    assert len({site.name for site in campaign.world().all(Site)}) == len(get_args(SiteKind))


@pytest.mark.parametrize("wanted", ["easy", "deadly"])
def test_a_sites_fight_is_as_dangerous_as_was_asked(phoenix, wanted):
    phoenix.do("site", kind="highway", danger=wanted, seed=1)
    assert danger(phoenix.world(), phoenix.world().one(PreparedFight)).word == wanted


def test_a_site_is_secret_until_found_and_remembers_its_cache(mutant_future):
    site = mutant_future.do("site", kind="clinic", name="Saint Agnes", seed=1).facts["id"]
    player, cache = seat_of(mutant_future, "bramble"), held(mutant_future, site)
    assert "Agnes" not in str(mutant_future.page("sites", player))
    mutant_future.do("find-site", site="agnes")
    assert "Agnes" in str(mutant_future.page("sites", player))
    mutant_future.do("plunder", site="agnes")
    assert held(mutant_future, "loot") == cache
    assert len(named(mutant_future, "agnes", Site).taken) == 2
    assert not any(name in str(mutant_future.page("sites", player)) for name in cache)
    with pytest.raises(Refusal, match="is empty"):
        mutant_future.do("plunder", site="agnes")


def test_a_hazard_is_sprung_once_and_a_save_halves_it(mutant_future):
    mutant_future.do("site", kind="homes", name="Larch Close", seed=1)
    for field, value in {"hazard": "a pit", "hazard_kind": "fall", "hazard_strength": "2"}.items():
        mutant_future.do("edit", what="larch", field=field, value=value)
    mutant_future.do("spring", site="larch", who=["bramble"], dice=[20, 5, 6])
    assert who(mutant_future, "bramble").hp == 42
    with pytest.raises(Refusal, match="already"):
        mutant_future.do("spring", site="larch", who=["bramble"])


def test_the_gm_sends_someone_into_a_ruin_and_runs_the_search_from_its_card(phoenix):
    def press(label):
        pressed = next(each for each in buttons_in(phoenix.page("sites")) if each.label.startswith(label))
        return phoenix.do(pressed.verb, **pressed.args)

    phoenix.do("site", kind="homes", danger="easy", name="Larch Close", found=True, seed=1)
    press("Send Rook")
    assert "scrounges in Larch Close" in press("Run the downtime").text


def test_a_party_too_strong_for_a_crowd_meets_a_tougher_foe(tmp_path):
    with new_campaign(tmp_path / "demo.scrounge", "phoenix", demo=True) as demo:
        site = demo.do("site", kind="mall", danger="risky", seed=1).facts["id"]
        (group,) = next(fight for fight in demo.world().all(PreparedFight) if fight.place == site).groups
    assert group.count <= 8
    assert group.foe != "road-raider"
