"""Drugs, grenades, masks and gadgets, and what stays secret of them."""

import pytest
from msgspec import json

from scrounge import open_campaign
from scrounge.errors import Objection, Refusal
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.upgrades import gear as upgrade
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.views import buttons_in
from tests.campaign.kept import Kept


def test_a_stimshot_heals_2d6_and_is_gone(pack):
    pack.tap(pack.get("stimshot-a"), "Use", dice=[3, 4])
    assert (pack.who("Vic").hp, pack.held("stimshot-a")) == (307, [])


@pytest.mark.parametrize("patient", ["Vic", "Bramble"])
def test_hercurin_boosts_strength_for_an_hour_and_then_exhausts(pack, patient):
    own = pack.figures(patient).abilities.STR
    pack.do("use", item=pack.get("hercurin").id, on=[patient], seat=pack.player)
    pack.wait(minutes=59)
    assert own + 6 == pack.figures(patient).abilities.STR
    pack.wait(minutes=1)
    assert (pack.figures(patient).abilities.STR, pack.who(patient).has("exhausted")) == (own, True)
    pack.wait(hours=1)
    assert pack.who(patient).effects == ()


@pytest.mark.parametrize(
    ("drug", "ailment", "status"),
    [
        ("antitox", "poison", "poisoned"),
        ("rad-purge-shot", "radiation", "irradiated"),
        ("rad-flush", "radiation", "irradiated"),
        ("medi-spray-ii", "disease", "diseased"),
    ],
)
def test_a_cure_ends_its_ailment(pack, drug, ailment, status):
    pack.do("inflict", who="Vic", ailment=ailment)
    assert pack.who("Vic").has(status)
    pack.tap(pack.get(drug), "Use")
    assert not pack.who("Vic").has(status)


def test_superegen_speeds_healing_for_more_than_a_day(pack):
    pack.tap(pack.get("superegen"), "Use")
    pack.do("rest", days=2, dice=[1, 2])
    assert pack.who("Vic").hp == 300 + 3 * (1 + 2)


def test_a_drug_is_no_way_to_fell_an_enemy_without_a_roll(pack):
    pack.foe()
    with pytest.raises(Objection, match="Ogre will not hold still"):
        pack.do("use", item=pack.get("cold-sleep-bag").id, on=["Ogre"])


def test_a_grenade_catches_all_near_it_and_each_saves_alone(pack):
    pack.foe(count=2)
    pack.tap(pack.get("dynamite"), "Throw…", target=["Ogre 1", "Ogre 2"], dice=[20, 3, 3, 3, 3, 1, 20])
    assert ([pack.who(f"Ogre {n}").hp for n in (1, 2)], pack.held("dynamite")) == ([488, 494], [])


def test_a_mask_keeps_out_gas_while_its_filter_lasts_but_no_other_poison(pack):
    def gassed():
        grenade = pack.get("nerve-gas-grenade", to="Bramble")
        before = pack.who("Vic").hp
        pack.do("attack", who="Bramble", target="Vic", with_=f"{grenade.id}.missile", dice=[20])
        return pack.who("Vic").hp < before

    pack.tap(mask := pack.get("gas-mask"), "Wear")
    assert not gassed()
    assert pack.do("poison", who="Vic", class_=1, dice=[1, 4]).facts["amount"] == 4
    pack.wait(hours=12)
    pack.get("gas-mask-filter")
    assert (gassed(), "Swap filter" in pack.labels(mask)) == (True, True)


def test_gear_is_a_tap_away_in_a_fight_and_takes_the_rounds_attack(pack):
    pack.foe()
    pack.get("stimshot-a")
    pack.get("geiger-counter")
    pack.do("start-fight", surprise="nobody", dice=[6, 1])
    first, second = (
        next(it for it in buttons_in(pack.campaign.page("fight", pack.player)) if it.label == label)
        for label in ("Stimshot A", "Geiger counter")
    )
    pack.do(first.verb, first.args, seat=pack.player)
    with pytest.raises(Objection, match="more attacks than Vic has left"):
        pack.do(second.verb, second.args, seat=pack.player)


@pytest.mark.parametrize(("face", "status"), [(20, "active"), (1, "dead")])
def test_the_paddles_give_the_newly_dead_a_save(pack, face, status):
    paddles = pack.get("second-chance-paddles")
    pack.do("hurt", who="Bramble", amount="999")
    pack.tap(paddles, "Use", dice=[face])
    assert (pack.who("Bramble").status, pack.who("Bramble").hp) == (status, int(status == "active"))


def test_the_paddles_come_too_late_after_2_minutes_and_a_clone_does_not(pack):
    paddles, vat = pack.get("second-chance-paddles"), pack.get("clone-vat")
    pack.do("dies", who="Bramble")
    pack.wait(minutes=3)
    with pytest.raises(Refusal, match="None of the party has died in the last 2 minutes"):
        pack.tap(paddles, "Use")
    assert pack.tap(vat, "Use").headline == "Bramble lives again, with 1 hit point"


def test_a_sensor_says_nothing_of_a_site_that_is_not_found(pack):
    pack.put(Site(name="Zebulon", kind="lab", danger="easy", hazard="a soft floor"))
    assert pack.tap(pack.get("surveyors-ball"), "Use").headline == "No sign of any hazard"
    assert pack.tap(pack.get("map-slate"), "Use").headline == "It shows the way to Zebulon"
    assert "In Zebulon, a soft floor" in pack.tap(pack.held("surveyors-ball")[0], "Use").text


def test_an_artifact_that_the_gm_made_up_asks_the_gm(pack):
    pack.do("find", artifact="Whatsit", complexity=1, to="Vic", dice=[1, 1])
    item = pack.change(pack.item("Whatsit"), worked_out=True)
    pack.tap(item, "Use")
    assert "What comes of using it?" in json.encode(pack.campaign.show()).decode()


def test_a_change_to_its_listing_reaches_one_that_is_already_carried_and_so_does_taking_it_back(pack):
    shots = pack.get("stimshot-a", 2)
    effect = '{ when = "used", does = [{ kind = "heal", dice = "50" }] }'
    pack.do("add-pack", text=f'[[item]]\nid = "stimshot-a"\nname = "Stimshot A"\neffects = [{effect}]')
    pack.tap(shots, "Use")
    assert pack.who("Vic").hp == 350
    pack.do("remove-listing", name="Stimshot A")
    assert "heals 2d6" in pack.row(pack.held("stimshot-a")[0]).detail


def test_unknown_artifacts_of_one_weight_and_complexity_cannot_be_told_apart(pack):
    """Whatever it is, a player gets the same pages and the same refusals, and it does nothing."""
    listed = [gear for gear in pack.campaign.world().content(Equipment).values() if gear.complexity]
    item, seen = pack.change(pack.get("revolver"), worked_out=False, equipped=False), set()
    for gear in listed:
        pack.change(item, name=gear.name, gear=gear, charges=gear.charges, loaded=gear.capacity)
        pack.regear(pack.now(item), looks="A thing", weight=1, complexity=1)
        refusals = []
        for verb in ("use", "equip", "switch", "swap-cell", "refill", "reload"):
            with pytest.raises(Refusal) as refused:
                pack.do(verb, item=item.id, seat=pack.player)
            refusals.append(str(refused.value))
        pages = [pack.campaign.page(id, pack.player) for id in (item.id, "gear")]
        seen.add(json.encode([pages, refusals, pack.figures("Vic").in_force]))
    assert len(seen) == 1
    assert b"A thing" in seen.pop()


def test_working_it_out_says_what_it_does(pack):
    pack.do("find", artifact="Stimshot B", to="Vic", dice=[1, 1])
    assert "heals 4d6" in pack.do("work-out", who="Vic", item="Stimshot B", dice=[1]).text


def test_what_a_released_campaign_stored_gains_its_effects(tmp_path):
    with open_campaign(Kept("mutant-future", 1).file(tmp_path)) as campaign:
        listed = campaign.world().content(Equipment)
        items = [it for it in campaign.world().all(Item) if it.gear.id in listed]
        assert any(item.gear.complexity and item.gear.effects for item in items)
        for item in items:
            today = listed[item.gear.id]
            assert (item.gear.effects, item.gear.gadget, item.gear.runs) == (today.effects, today.gadget, today.runs)


class Past:
    def edits(self, record, field):
        return ["Smells of Odile."]


def stored(**gear):
    item = {"charges": gear.get("charges", 0) // 2, "gear": gear}
    upgrade.bring_to_life(item, Past())
    return item


def test_the_upgrade_keeps_what_was_spent_and_what_the_gm_wrote():
    mask = stored(id="filter-mask", charges=20, gp=1, note="Smells of Odile.")
    assert (mask["charges"], mask["gear"]["gp"], mask["gear"]["note"]) == (10, 1, "Smells of Odile.")
    assert (mask["gear"]["worn"], stored(id="torches-8")["charges"]) == ("face", 8)
    assert "+4" not in stored(id="filter-mask", note="For an hour, +4 on saves.")["gear"]["note"]
    assert stored(id="flashlight") == {"charges": 0, "gear": {"id": "flashlight"}}
