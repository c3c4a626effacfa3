"""Every form that a seat can open, from the search or from a button, is short and asks for no syntax."""

import re
from contextlib import suppress

import pytest

from scrounge import Refusal, new_campaign
from scrounge.kit import pages
from scrounge.kit.records import Character, Record
from scrounge.kit.seats import GM, Seat
from scrounge.kit.views import buttons_in
from scrounge.web.forms import MOST_IN_SIGHT, blank
from scrounge.web.menus import offers

SYNTAX = re.compile(r"[|{}\[\]`_]|\w=|\w:\w|--|#|JSON|\b(ids?|keys|semicolons?|commas?)\b")
KEY = re.compile(r"[a-z]+[.:_][a-z0-9][\w.:-]*")


def forms_of(world):
    for offer in offers(world):
        with suppress(Refusal):  # Some have a form only in a ruin.
            yield blank(world, world.game.commands[offer.verb], {}, None)
    records = {record.noun: record.id for record in world.all(Record) if pages.has_page(world, record)}
    views = [pages.page(world, id) for id in (*pages.pages(world), pages.BANNER, *records.values())]
    asking = {(it.verb, tuple(it.ask)): it for it in buttons_in(views) if it.ask}
    for it in asking.values():
        assert not it.verb.startswith("custom-")
        yield blank(world, world.game.commands[it.verb], it.args, it.ask, it.label)


def faults_in(form):
    in_sight = [control for control in form.first if control.widget != "hidden"]
    if len(in_sight) > MOST_IN_SIGHT or any(control.required and not control.values for control in form.more):
        yield form.verb, "needs too many fields"
    for control in (each for each in (*form.first, *form.more) if each.widget != "hidden"):
        if SYNTAX.search(words := f"{control.label} {control.help}"):
            yield form.verb, words
        typed = control.values if control.widget in ("text", "texts") else ()
        yield from ((form.verb, it) for it in (*typed, *(text for _, text in control.options)) if KEY.fullmatch(it))


@pytest.mark.parametrize("game", ["phoenix", "mutant-future"])
def test_no_form_of_the_demo_opens_with_more_than_eight_fields_or_asks_for_syntax(tmp_path, game):
    with new_campaign(tmp_path / "demo.scrounge", game, demo=True) as campaign:
        player = Seat(role="player", name="Sam", characters=(campaign.world().party(Character)[0].id,))
        faults = set()
        for fighting in (False, True):
            faults |= {it for seat in (GM, player) for form in forms_of(campaign.world(seat)) for it in faults_in(form)}
            if not fighting:
                campaign.do("foe", foe=next(iter(campaign.ask("listings", sort="foe").facts["found"]))["id"])
                campaign.do("start-fight")
        assert not faults, "\n".join(map(": ".join, sorted(faults)))


def test_a_ninth_field_is_folded_away(phoenix):
    form = blank(
        phoenix.world(), phoenix.game.commands["make-item"], {}, phoenix.game.commands["make-item"].__struct_fields__
    )
    assert len(form.first) == 8 and "name" in [control.name for control in form.first]
