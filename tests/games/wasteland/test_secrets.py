"""Two campaigns that differ in one secret look the same to a player, whatever is done next."""

from functools import cache

import pytest

from scrounge import Refusal, Upload, scratch_campaign
from scrounge.api.games import game
from scrounge.campaign import archive
from scrounge.games.wasteland.sites.site import found_sites
from scrounge.games.wasteland.trade.records import Trader
from scrounge.kit import pages
from scrounge.kit.records import Character, Item
from scrounge.kit.seats import SCREEN
from tests.games.wasteland.table import seat_of


@cache
def demo(title):
    return archive.export(scratch_campaign(title, demo=True))


def edit(campaign, record, field, value):
    campaign.do("edit", what=record.id, field=field, value=value)


def found_site(campaign):
    """The one in the party's hex. It has heard of others, which are too far off to scrounge in."""
    return found_sites(campaign.world(SCREEN))[0]


def mystery(campaign):
    wares = campaign.world().held_by(Item, campaign.world(SCREEN).one(Trader).id)
    return next(each for each in wares if getattr(each, "seen", ()) or not getattr(each, "worked_out", True))


def the_truth_of_a_ware(campaign):
    field, value = ("condition", "D") if campaign.game.id == "phoenix" else ("gear.gp", "9000")
    edit(campaign, mystery(campaign), field, value)


def a_hidden_ration(campaign):
    verb, field, name = (
        ("add-item", "name", "crock-of-honey")
        if campaign.game.id == "phoenix"
        else ("grant", "item", "foraged-food-and-water")
    )
    campaign.do(verb, {field: name}, to=campaign.world().present(Character)[0].id, secret=True)
    edit(campaign, campaign.world().one(Item), "hidden", "yes")


SECRETS = {
    "another site": lambda campaign: campaign.do("site", kind="lab", danger="easy", name="Hush", seed=1),
    "the finds left": lambda campaign: edit(campaign, found_site(campaign), "loot", "99"),
    "a hazard": lambda campaign: edit(campaign, found_site(campaign), "hazard", "a pit"),
    "the danger": lambda campaign: edit(campaign, found_site(campaign), "danger", "deadly"),
    "another trader": lambda campaign: campaign.do("trader", name="Hush", hidden=True, seed=1),
    "the truth of a ware": the_truth_of_a_ware,
    "a hidden ration": a_hidden_ration,
}


def as_a_player_sees_it(title, secret=None):
    campaign = archive.unarchive(Upload("demo.json", demo(title)), game)
    who = campaign.world().present(Character)[0].id
    player, ware, site, seen = seat_of(campaign, who), mystery(campaign).id, found_site(campaign).id, []
    campaign.do("start-night")
    if secret:
        SECRETS[secret](campaign)

    def attempt(call, *args, **fields):
        try:
            seen.append(call(*args, **fields, seat=player))
        except Refusal as refusal:
            seen.append(refusal.message)

    attempt(campaign.do, "job", who=who, job="scrounge", on="hush")
    seen.append(campaign.do("job", who=who, job="scrounge", on=site, seat=player))
    attempt(campaign.do, "haggle", who=who, trader="hush")
    attempt(campaign.do, "deal", who=who, buy=[ware], sell=["honey"])
    attempt(campaign.do, "offer", who=who, item=ware)
    attempt(campaign.ask, "story", item=ware)
    seen.append(list(campaign.odds("haggle", who=who, seat=player).items()))
    seen += [campaign.page(id, player) for id in ("camp", "sites", "trade", "party", site, ware, who)]
    attempt(campaign.page, "shop")
    seen.append(campaign.page("screen", SCREEN))
    campaign.do("downtime", seed=2)
    campaign.do("wait", days=1, seed=3)
    campaign.do("dies", who=who)
    campaign.do("end-night", seed=4)
    seen += [campaign.page(id, player) for id in (pages.BANNER, "camp", "sites", "party", "sheet")]
    attempt(campaign.ask, "recap")
    return [*seen, [(entry.number, entry.lines) for entry in campaign.heard(player)]]


without_secrets = cache(as_a_player_sees_it)


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("title", ["phoenix", "mutant-future"])
def test_a_secret_changes_nothing_that_a_player_gets(title, secret):
    for with_it, without in zip(as_a_player_sees_it(title, secret), without_secrets(title), strict=True):
        assert with_it == without
