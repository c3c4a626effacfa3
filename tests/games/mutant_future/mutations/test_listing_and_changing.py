from collections import Counter

import pytest

from scrounge import Refusal
from scrounge.games.mutant_future.figures.lists import built_in_lists
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.kit.seats import GM
from scrounge.kit.views import buttons_in


def test_all_120_are_listed_with_what_they_do_and_their_standing(ring):
    listed = ring.campaign.ask("rule.mutations").facts["list"]
    assert Counter(each["kind"] for each in listed) == {"physical": 49, "mental": 41, "plant": 30}
    assert Counter(each["standing"] for each in listed) == {"reported": 43, "partly reported": 19, "ours": 58}
    assert all(each["text"].endswith((".", "”")) and "rulebook" not in each["text"] for each in listed)
    assert all(each["ours"] for each in listed if each["standing"] == "partly reported")


def test_the_terminal_prints_a_bare_list(cli):
    (ray,) = cli.json("mf mutations ray")
    assert (ray["name"], ray["kind"], ray["standing"]) == ("Energy Ray", "physical", "ours")
    assert "4d6 cold damage" in ray["text"]


def test_a_name_that_nothing_has_is_refused(ring):
    with pytest.raises(Refusal, match="No mutation has 'jetpack'"):
        ring.campaign.ask("rule.mutations", name="jetpack")


def test_the_sheet_counts_down_uses_and_the_wait(ring):
    def sheet():
        return repr(ring.campaign.page("sheet", ring.seat("Vic")))

    ring.vic("Force Screen", "Energy Ray (cold)")
    ring.foe()
    assert "1 left today" in sheet()
    ring.use("Force Screen")
    ring.use("Energy Ray", on=["Ox"])
    assert "0 left today" in sheet()
    assert "ready in 30" in sheet()
    assert "points left" not in sheet()


def test_the_gm_changes_a_ray_from_the_sheet_in_a_form_of_its_own_few_figures(ring):
    def tap(view, verb):
        return [each for each in buttons_in(view) if each.verb == verb]

    ring.vic("Energy Ray (cold)")
    ring.foe()
    assert not tap(ring.campaign.page("sheet", ring.seat("Vic")), "listing")
    (link,) = tap(ring.campaign.page(ring.who("Vic").id), "listing")
    cold = tap(ring.ask("listing", link.args).blocks, "change-effect")[1]
    assert sorted(cold.ask) == ["alike", "cost_recharge", "does_dice", "range", "type"]
    ring.do("change-effect", cold.args | {"does_dice": "2d4"})
    ring.use("Energy Ray", 12, 4, 4, on=["Ox"])
    assert ring.hp("Ox") == 92
    assert "the GM's own" in repr(ring.campaign.page("sheet", ring.seat("Vic")))


def test_every_mutation_opens_in_the_editor(ring):
    for mutation in built_in_lists().mutations.values():
        verbs = {each.verb for each in buttons_in(ring.ask("listing", name=f"mutation:{mutation.id}").blocks)}
        assert ("listing" if mutation.forms else "change-effect") in verbs, mutation.name


def test_a_change_or_a_copy_of_a_mutation_keeps_its_effects(ring):
    for way in ("change", "copy"):
        ring.do("keep-listing", of="mutation:energy-ray", way=way, sent='{"note": "Mine"}')
    own = [each for each in ring.campaign.world().content(Mutation).values() if each.note == "Mine"]
    assert [(each.name, len(each.variants)) for each in own] == [("Energy Ray", 4), ("Energy Ray (copy)", 4)]


def test_players_are_not_told_of_the_gms_own_until_it_is_on_a_table(ring):
    ring.vic()
    ring.do("custom-mutation", name="Brain Eater", damage="9d6")
    counts = [len(ring.ask("rule.mutations", seat=seat).facts["list"]) for seat in (ring.seat("Vic"), GM)]
    assert counts == [120, 121]


@pytest.mark.parametrize(("alike", "times"), [(True, 4), (False, 1)])
def test_a_change_to_one_kind_can_go_for_all_of_them(ring, alike, times):
    said = ring.do("change-effect", name="Energy Ray", effect=2, does_dice="5d6", range=90, alike=alike).facts[
        "effects"
    ]
    assert sum("within 90 ft: 5d6" in each for each in said) == times
    assert all(kind in each for kind, each in zip(("heat", "cold", "electricity", "radiation"), said, strict=True))


def test_the_ways_of_one_mutation_go_on_sharing_their_uses(ring):
    ring.vic("Ability Boost")
    ring.do("change-effect", name="Ability Boost", effect=3, cost_uses=2, times=1.5, alike=True)
    assert [ring.use("Boost", option=way).facts["uses_left"] for way in ("Attacks", "STR")] == [1, 0]
    assert ring.figures("Vic").abilities.STR == 15
