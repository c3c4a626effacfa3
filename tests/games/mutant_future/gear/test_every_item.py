"""Every built-in item that claims to do something is taken through play, by the buttons that its row offers."""

from contextlib import contextmanager
from functools import partial

import pytest
from msgspec import structs

from scrounge import scratch_campaign
from scrounge.games.mutant_future.camp.sufferers import appetite
from scrounge.games.mutant_future.combat.tracker.playing import befalling, odds_for
from scrounge.games.mutant_future.play.artifacts import prospect_for
from scrounge.games.mutant_future.play.using_gear import is_aimed
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.gadgets import GADGETS
from scrounge.games.mutant_future.rules.vocabulary import FEATS, WORDS
from scrounge.games.wasteland.camp.records import camp
from scrounge.games.wasteland.effects.effect import Damage, Expose, Question, Status
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.records import Record
from scrounge.tables.table import RollTable
from tests.games.mutant_future.gear.conftest import Pack
from tests.monkey import taken_back

with scratch_campaign("mutant-future") as _blank:
    LISTED = _blank.world().content(Equipment)
    TABLES = _blank.world().content(RollTable)

GEAR = {id: gear for id, gear in LISTED.items() if not gear.carries}
ARTIFACTS = {id: gear for id, gear in GEAR.items() if gear.complexity}
WEAPONS = [id for id, gear in GEAR.items() if gear.kind == "weapon" or gear.thrown]
USED = [id for id, gear in GEAR.items() if gear.acts_when_used]
PASSIVE = [id for id, gear in GEAR.items() if any(each.when == "always" for each in gear.effects)]
TRIGGERED = ["ready-syringe"]
TRIES = 40


@pytest.fixture(scope="module")
def stage():
    """Something for everything to work on."""
    with scratch_campaign("mutant-future") as campaign:
        pack = Pack(campaign)
        pack.do("set", option="provisions", value="food-and-water")
        pack.add(name="Ann", race="Basic Android", mutations=[], wounds=20)
        pack.add(name="Late")
        pack.foe()
        pack.foe("Lurker", hidden=True)
        pack.foe("Robot")
        pack.change(robot := pack.who("Robot"), foe=structs.replace(robot.foe, machine=True))
        pack.change(pack.who("Vic"), failed_radiation_saves=2, mutations=pack.who("Late").mutations[1:])
        for kind in ("fall", "poison", "radiation", ""):
            site = Site(id=f"site.{kind}", name=f"The {kind or 'far'} place", kind="lab", danger="easy")
            with_hazard = structs.replace(site, hidden=False, hazard=f"a secret {kind}", hazard_kind=kind)
            pack.put(with_hazard if kind else site)
        pack.change(pack.get("power-clip"), charges=1)
        pack.change(pack.get("humming-knife"), grade=1, works=False)
        pack.change(pack.get("rain-rocket"), worked_out=False, holder="stash")
        pack.get("sling")
        pack.get("sling-bullets")
        pack.do("dies", who="Late")
        yield pack


@pytest.fixture
def pack(stage):
    with taken_back(stage.campaign):
        yield stage


def state(pack, *but):
    """All but some items, and what is only book-keeping."""
    world = pack.campaign.world()
    records = (each for each in world.all(Record) if each.id not in but and each.noun != "camp")
    kept = [structs.replace(it, used=()) if isinstance(it, Character) else it for it in records]
    felt = [
        structs.replace(it, effects=tuple(e for e in it.effects if e.does)) for it in kept if it.noun == "character"
    ]
    return [each for each in kept if each.noun != "character"], felt, camp(world).food, camp(world).water


@contextmanager
def undone(pack):
    yield
    pack.campaign.undo()


def test_there_are_at_least_120_artifacts_and_none_escapes_the_tests_below():
    assert len(ARTIFACTS) >= 120
    assert set(ARTIFACTS) - {*WEAPONS, *USED, *PASSIVE, *TRIGGERED} == set()
    assert {gear.gadget for gear in GEAR.values()} - {""} == set(GADGETS)


def test_each_artifact_has_looks_of_its_own_and_words_to_read_out_and_can_be_found():
    assert len({gear.looks for gear in ARTIFACTS.values()}) == len(ARTIFACTS)
    assert [id for id, gear in ARTIFACTS.items() if not (gear.looks and gear.note)] == []
    assert [id for id, gear in ARTIFACTS.items() if gear.name.lower() in gear.looks.lower()] == []
    on_tables = {row.item for table in TABLES.values() for row in table.rows}
    assert {id for id, gear in GEAR.items() if gear.complexity or gear.rare} - on_tables == set()


def test_only_two_do_nothing_but_ask_the_gm():
    parts = {id: [does for effect in gear.effects for does in effect.does] for id, gear in GEAR.items()}
    asking = [id for id, does in parts.items() if does and all(isinstance(each, Question) for each in does)]
    assert sorted(asking) == ["library-bead", "yesterday-glass"]


def test_whatever_takes_a_cell_or_ammunition_has_some_that_can_be_had():
    keys = {gear.ammunition for gear in LISTED.values() if gear.kind == "ammunition"}
    for gear in GEAR.values():
        assert not gear.ammunition or gear.ammunition in keys
        assert not gear.cell or (gear.charges and LISTED[gear.cell].charges)


def _target(gear):
    return "Robot" if any(each.affects == "machines" for each in gear.effects) else "Ogre"


@pytest.mark.parametrize("id", WEAPONS)
def test_a_weapon_harms_its_target_and_spends_what_it_fires(pack, id):
    gear = LISTED[id]
    for bundle in [it for it in LISTED.values() if it.kind == "ammunition" and it.ammunition == gear.ammunition][:1]:
        pack.get(bundle.id)
    item, target = pack.get(id), pack.who(_target(gear))
    carried, how = pack.figures("Vic").items, "melee" if gear.hand_to_hand else "missile"
    for _ in range(TRIES):
        with undone(pack):
            pack.do("attack", who="Vic", target=target.id, with_=f"{item.id}.{how}", seat=pack.player)
            if pack.campaign.world().record(target.id) != target:
                assert (pack.figures("Vic").items != carried) == bool(gear.charges or how == "missile")
                return
    pytest.fail(f"{gear.name} never did anything.")


_READINGS = {
    "diagnose": "Vic has 300 of 400 hit points",
    "find_foes": "1 unseen creature nearby",
    "find_radiation": "a secret radiation (class 1 radiation)",
    "find_poison": "a secret poison (class 1 poison)",
    "find_hazards": "a secret fall",
    "open_door": "The way is open",
}


@pytest.mark.parametrize("id", USED)
def test_one_tap_changes_something_besides_the_item_or_tells_what_was_secret(pack, id):
    gear = LISTED[id]
    for ailment in ("disease", "cold"):
        pack.do("inflict", who="Vic", ailment=ailment)
    item = pack.get(id)
    labels = pack.labels(item)
    likely = ("Use", "Eat", "Drink") if gear.gadget else ("All foes", _target(gear), "Ann", "Use", "Eat", "Drink")
    if not is_aimed(gear.effects):
        likely = ("Use", "Eat", "Drink")
    if any(each.area and not each.save and each.range == 0 and not each.affects for each in gear.effects):
        likely = ("Use",)
    label, before = next(each for each in likely if each in labels), state(pack, item.id)
    for _ in range(TRIES):
        with undone(pack):
            heard = pack.tap(item, label).text
            if _READINGS[gear.gadget] in heard if gear.gadget in _READINGS else state(pack, item.id) != before:
                assert not gear.charges or pack.now(item) != item
                return
    pytest.fail(f"{gear.name} never did anything.")


def prospects(pack):
    """How each roll that Vic might make or suffer would come out."""
    world, vic = pack.campaign.world(), pack.who("Vic")
    figures, odds = pack.figures("Vic"), lambda *verb, **fields: list(pack.odds(*verb, **fields).items())
    suffers = partial(odds_for, world, id=vic.id, result=lambda after, events: (after.hp, *map(type, events)))
    yield from (odds("feat", who="Vic", feat=feat) for feat in FEATS)
    yield from (odds("save", who="Vic", against=save, heat_or_cold=True) for save in WORDS.saves)
    yield from (odds("wander", terrain="ruins"), odds("reaction", who="Vic"), appetite(world, vic))
    yield from (odds("attack", who="Vic", target="Ogre", with_=weapon) for weapon in ("Fists", "Sling"))
    yield from (odds("attack", who="Ogre", target="Vic"), figures.mental_defense.total)
    yield from (list(suffers(befalling("", Damage(dice="8", type=type))).items()) for type in WORDS.damage_types)
    yield from (list(suffers(befalling("", Expose(hazard=it, strength=2))).items()) for it in WORDS.hazards)
    yield from (list(suffers(befalling("", Status(status=it), lasts="1 round")).items()) for it in ("sleep", "afraid"))
    yield (figures.movement, figures.surprised_on, figures.initiative.total)
    yield prospect_for(world, vic, world.find(Item, "Rain rocket"))[::2]


@pytest.mark.parametrize("id", PASSIVE)
def test_each_thing_that_it_always_does_alters_a_roll(pack, id):
    pack.do("light", level="dark" if not any(it.only == "daylight" for it in LISTED[id].effects) else "open")
    if any(each.only == "night" for each in LISTED[id].effects):
        pack.wait(hours=12)
    pack.regear(pack.get("ladder-10-foot"), weight=70)
    item = pack.get(id)
    for label in {"Wear", "Light", "Switch on"} & set(pack.labels(item)):
        pack.tap(item, label)
    whole, item = list(prospects(pack)), pack.now(item)
    for at, effect in enumerate(item.gear.effects):
        for does in effect.does if effect.when == "always" else ():
            less = structs.replace(effect, does=tuple(each for each in effect.does if each != does))
            pack.regear(item, effects=(*item.gear.effects[:at], less, *item.gear.effects[at + 1 :]))
            assert any(one != other for one, other in zip(prospects(pack), whole, strict=True)), does


def test_the_ready_syringe_stabs_its_wearer_once_a_day_when_they_are_badly_hurt(pack):
    pack.tap(pack.get("ready-syringe"), "Wear")
    assert pack.do("hurt", who="Vic", amount="99").facts["hp"] == 201
    assert pack.do("hurt", who="Vic", amount="1", dice=[3, 4]).facts["hp"] == 207
    assert pack.do("hurt", who="Vic", amount="50").facts["hp"] == 157
