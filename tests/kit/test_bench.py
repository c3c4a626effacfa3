"""Making, copying and changing content on the bench."""

import json
import re

import pytest
from msgspec import structs

from scrounge import Refusal
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.phoenix.rules.gear import Salvage
from scrounge.kit.homebrew.drafting import Drafted
from scrounge.kit.homebrew.recipes import recipe_for, recipes_of
from scrounge.kit.homebrew.shelves import everything, kinds_of, own
from scrounge.kit.homebrew.slots import shown
from scrounge.kit.records import Character, Item
from scrounge.kit.views import buttons_in
from scrounge.tables.table import RollTable

SYNTAX = re.compile(r"[{}|`_]|JSON|\b(ids?|keys?|semicolons?)\b")


@pytest.fixture(params=["phoenix", "mutant_future"])
def campaign(request):
    return request.getfixturevalue(request.param)


def keep(campaign, sort="", of="", way="copy", **sent):
    return campaign.do("keep-listing", sort=sort, of=of, way=way, sent=json.dumps(sent))


def tap(campaign, view, label):
    button = next(each for each in buttons_in(list(view)) if each.label.startswith(label))
    return campaign.do(button.verb, button.args)


def listed(campaign, shelf):
    return campaign.world().content(kinds_of(campaign.game)[shelf])


def in_sight(group):
    opened = (row for box in group.first for row in box.rows if not row.title)
    return sum(box.widget != "rows" for box in group.first) + sum(map(in_sight, opened))


def boxes(group):
    for box in (*group.first, *(box for folded in group.more.values() for box in folded)):
        yield box
        yield from boxes(box.fresh) if box.fresh else ()


def samples(world, most):
    by_recipe = {}
    for shelved in everything(world):
        by_recipe.setdefault(recipe_for(world.game, shelved).id, []).append(shelved)
    assert by_recipe.keys() == recipes_of(world.game).keys()
    return [each for found in by_recipe.values() for each in found[:: max(1, len(found) // most)]]


def test_every_bench_opens_with_eight_fields_at_most_and_asks_for_no_syntax(campaign):
    news = [{"sort": id} for id, recipe in recipes_of(campaign.game).items() if recipe.adds]
    for fields in (*news, *({"of": it.key, "way": "change"} for it in samples(campaign.world(), 1))):
        (bench,) = campaign.ask("bench", fields).blocks
        assert in_sight(bench.form) <= 8, fields
        assert [words for box in boxes(bench.form) if SYNTAX.search(words := f"{box.label} {box.help}")] == []


def test_every_field_reads_back_what_it_shows(campaign):
    def retyped(value):
        """The same to a person, but not left alone."""
        if isinstance(value, dict):
            # Some built-in ones name a table in short, and a form gives its id.
            return {name: each if name in ("#", "cache", "hoard") else retyped(each) for name, each in value.items()}
        return [*map(retyped, value)] if isinstance(value, list) else f"{value} "

    world = campaign.world()
    for shelved in samples(world, 4):
        drafted = Drafted(world, "", shelved.key, "change")
        made = drafted.listing(json.dumps(retyped(shown(drafted.slots, drafted.start))))
        assert structs.replace(made, source=shelved.listing.source) == shelved.listing


def test_a_phoenix_weapon_is_previewed_handed_over_and_fired(phoenix):
    rifle = {"name": "Nail rifle", "damage": "2d6 killing", "range": "200", "ammo_type": "nails", "charges": "8"}
    lines = phoenix.ask("preview-listing", sort="weapon", sent=json.dumps(rifle | {"kg": "3,5"})).facts["lines"]
    assert lines[0].startswith("2d6 killing; range 200m") and lines[-1] == "3.5 kg"
    assert own(phoenix.world()) == []
    tap(phoenix, keep(phoenix, "weapon", **rifle).blocks, "Give to Rook")
    phoenix.do("foe", foe="road-raider")
    phoenix.do("start-fight")
    shot = phoenix.do("attack", who="rook", target=["Road raider"], with_="nail rifle", anyway=True)
    assert "Nail rifle" in shot.text


def test_a_mutant_future_weapon_hits_a_foe_of_the_gms_own(mutant_future):
    given = tap(mutant_future, keep(mutant_future, "weapon", name="Sign axe", damage="1d12").blocks, "Give to")
    assert "Sign axe" in given.text
    bite = {"#": 0, "name": "bite", "damage": "2d4"}
    tap(mutant_future, keep(mutant_future, "foe", name="Bog hound", hd="9", attacks=[bite]).blocks, "Put it on")
    world = mutant_future.world()
    assert [(it.name, it.damage) for it in world.content(Foe)["bog-hound"].attacks] == [("bite", "2d4")]
    who, hound = world.find(Item, "sign axe").holder, world.find(Character, "bog hound")
    mutant_future.do("attack", who=who, target=[hound.id], with_="sign axe", dice=[19, 5], anyway=True)
    assert mutant_future.world().get(Character, hound.id).hp < hound.hp


def test_a_medicine_heals_and_cures_with_no_effect_to_write(phoenix):
    keep(phoenix, "medicine", name="Moss paste", heals="1d3", cures=["Poisoned"])
    keep(phoenix, of="item:moss-paste", way="change", heals="2")
    (effect,) = phoenix.world().content(Salvage)["moss-paste"].effects
    assert {getattr(it, "dice", None) or it.status for it in effect.does} == {"2", "poisoned"}


def test_a_foe_of_ones_own_is_given_a_trick(campaign):
    made = keep(campaign, "foe", name="Bog hound")
    (adding,) = (each for each in buttons_in(list(made.blocks)) if each.verb == "add-effect")
    campaign.do(adding.verb, adding.args, does="damage", called="Acid spit")
    (trick,) = listed(campaign, "foe")["bog-hound"].tricks
    assert (trick.name, trick.effects[0].does[0].dice) == ("Acid spit", "1d6")


def test_a_mutation_is_handed_to_a_mutant(mutant_future):
    made = keep(mutant_future, "power", name="Spark spit", attack="missile", damage="2d6", range="30")
    assert "Spark spit" in tap(mutant_future, made.blocks, "Give to").text


def test_a_tables_rolls_follow_from_the_shares_of_its_entries(campaign):
    keep(
        campaign, "table", name="Shed", entries=[{"#": 0, "result": "Rope", "faces": "3"}, {"#": 1}, {"result": "Tar"}]
    )
    keep(campaign, of="table:shed", way="change", entries=[{"#": 1}, {"#": 0}, {"result": "Tin", "faces": "2"}])
    table = campaign.world().content(RollTable)["shed"]
    assert table.die == "d6"
    assert [(it.low, it.high, it.result) for it in table.rows] == [(1, 1, "Tar"), (2, 4, "Rope"), (5, 6, "Tin")]
    with pytest.raises(Refusal, match="Shed"):
        keep(campaign, of="table:shed", way="change", entries=[{"result": "More", "table": "Shed"}])


def test_a_ruins_rooms_are_picked_by_name_and_a_list_of_names_is_pasted_over(campaign):
    hall, ward = list(listed(campaign, "room").values())[10:12]
    rooms = [{"#": 0, "room": hall.name}, {"room": ward.name, "fewest": "2", "most": "4"}]
    keep(campaign, "ruin", name="Boarding house", rooms=rooms)
    assert list(listed(campaign, "site")["boarding-house"].wanted()) == [(1, 1, hall.id), (2, 4, ward.id)]
    keep(campaign, of="phrases:family-names", way="change", lines="Ash; the elder\n\n Birch ")
    assert listed(campaign, "phrases")["family-names"].lines == ("Ash; the elder", "Birch")


@pytest.mark.parametrize(
    ("sent", "cause", "field"),
    [
        ({"damage": "2d6"}, "Give it a name", "name"),
        ({"name": "Zap"}, "Fill in: Damage", "damage"),
        ({"name": "Kazoo", "damage": "2d6"}, "already listed", "name"),
        ({"name": "Zap", "damage": "2d6", "range": "far"}, "must be a whole number", "range"),
        ({"name": "Zap", "damage": "2d6", "ocv": "99"}, "from -20 to 20", "ocv"),
        ({"name": ["Zap"]}, "cannot be read", "name"),
    ],
)
def test_a_fault_is_told_at_its_field(phoenix, sent, cause, field):
    with pytest.raises(Refusal, match=cause) as refused:
        keep(phoenix, "weapon", **sent)
    assert refused.value.field == field


def test_the_page_lists_the_gms_own_first_by_kind(campaign):
    keep(campaign, "weapon", name="Zap stick", damage="2d6")
    keep(campaign, "wayside", name="A red door", text="It stands by itself.")
    weapons, sights = (section for section in campaign.page("content").blocks[:2])
    assert (weapons.title, sights.title) == ("Your weapons (1)", "Your wayside sights (1)")
    assert sights.blocks[0].rows[0].detail == "It stands by itself"
    assert campaign.ask("listings", words="zap st").facts["found"][0]["name"] == "Zap stick"
