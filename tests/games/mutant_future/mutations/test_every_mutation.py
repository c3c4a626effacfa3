"""Every built-in mutation, in every variant, goes through play and must make a difference there.

Whatever is used must change someone, or ask the GM. Whatever works by itself must make the same scene, with the same
dice, go otherwise than it does without that effect.
"""

from contextlib import contextmanager
from itertools import chain

import pytest
from msgspec import json, structs

from scrounge import scratch_campaign
from scrounge.games.mutant_future.figures.lists import built_in_lists
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.hazards import SAVES
from scrounge.games.mutant_future.rules.mutations import Mutated
from scrounge.games.mutant_future.rules.rolling_mutations import by_lot
from scrounge.games.mutant_future.rules.vocabulary import FEATS, WORDS
from scrounge.games.wasteland.combat.questions import OpenQuestion
from scrounge.games.wasteland.effects.effect import Question
from scrounge.kit.views import buttons_in
from tests.games.mutant_future.mutations.conftest import Ring

LISTS = built_in_lists()
TRIES = range(1, 25)
"""Seeds, for what a roll may prevent."""
GEAR = ["Club", "Sling", "Sling bullets, 10", "Rations, trail, a day x9", "Waterskin"]


def every_kind():
    for listing in LISTS.mutations.values():
        for rolled in [] if listing.forms else [top for top, _ in listing.tops] or [0]:
            mutated = LISTS.current(structs.replace(Mutated.of(listing), rolled=rolled))
            yield by_lot(LISTS, mutated, "Vic")


KINDS = list(every_kind())


def ways(mutated):
    return list(dict.fromkeys(each.option for each in LISTS.of(mutated).effects if each.when == "used"))


@contextmanager
def ring_with(mutated, only=None):
    """Vic is hurt, and the Ox is armed. Both have a Mind Thrust. With `only`, the mutation has just those effects."""
    with scratch_campaign("mutant-future") as campaign:
        ring = Ring(campaign)
        if only is not None:
            effects = "\n".join(json.encode(each).decode() for each in only) or "-"
            ring.do("custom-mutation", name=mutated.name, changes=mutated.id, whole=True, effects=effects)
        had = str(mutated) + " (with none)" * (mutated.name == "Dual Cerebellum")
        ring.vic(*dict.fromkeys((had, "Mind Thrust")), gear=GEAR, hit_points=400, wounds=100, CON=5)
        if any(each.only == "transformed" for each in LISTS.of(mutated).effects):
            ring.do("afflict", who="Vic", effect="transformed", rounds=1_000)
        ring.foe(line="AC 7, HD 1, damage 1d6, Mutations: mind thrust", hp=900)
        ring.do("grant", to="Ox", item="Long sword")
        ring.do("equip", item="Sword, long")
        ring.seeds = iter(range(1, 10_000))
        yield ring


def state(ring):
    """All that a use could change, but for its own count of uses."""
    world = ring.campaign.world()
    people = [structs.replace(each, used=()) for each in world.all(Character)]
    shown = ring.campaign.show()["records"]
    gone = [each.get("gone") for fight in shown["fight"] for each in fight["entrants"]]
    return people, shown["item"], gone, world.all(OpenQuestion)


@pytest.mark.parametrize(("mutated", "way"), [(each, way) for each in KINDS for way in ways(each)], ids=str)
def test_each_way_to_use_one_is_a_tap_on_the_sheet_that_changes_something(mutated, way):
    with ring_with(mutated) as ring:
        if mutated.name == "Metaconcert":
            ring.add(name="Kit")
        ring.do("start-fight", surprise="nobody", dice=[6, 1])
        player, before = ring.seat("Vic"), state(ring)
        taps = [
            each.args
            for each in buttons_in(ring.campaign.page("sheet", player))
            if each.verb == "use-mutation" and not each.ask
            if (each.args["mutation"], each.args.get("option", "")) == (mutated.name, way)
        ]
        assert taps
        for seed in TRIES:
            ring.do("use-mutation", taps[-1], seed=seed, anyway=True)
            if state(ring) != before:
                return
            ring.campaign.undo()
        pytest.fail("Nothing came of it.")


def play(ring, verb, **fields):
    """What the table is told."""
    return ring.do(verb, fields, seed=next(ring.seeds), anyway=True).text


def feats(ring):
    for feat in FEATS:
        yield play(ring, "feat", who="Vic", feat=feat)
    for save in SAVES:
        yield play(ring, "save", who="Vic", against=save)
    yield play(ring, "reaction", who="Vic")
    yield play(ring, "wander", terrain="ruins")
    yield play(ring, "find", artifact="Laser rifle", to="Vic")
    yield play(ring, "work-out", who="Vic", item="Laser rifle")


def harms(ring):
    for type in WORDS.damage_types:
        yield play(ring, "hurt", who="Vic", amount="8", type=type)
    for status in ("sleep", "prone"):
        yield play(ring, "afflict", who="Vic", effect=status, rounds=1)


def blows(ring):
    for light in ("open", "dim", "dark"):
        play(ring, "light", level=light)
        for who, target, weapon in (("Vic", "Ox", "Club"), ("Vic", "Ox", "Sling"), ("Ox", "Vic", "attack")):
            yield play(ring, "attack", who=who, target=target, with_=weapon)
    play(ring, "light", level="open")
    ring.foe("Gnat", "AC 7, HD 1/2, damage 1d2")
    ring.add(name="Imp", mutations=["Dwarfism (4 ft)"], gear=["Club"])
    yield play(ring, "attack", who="Vic", target="Gnat", with_="Club")
    yield play(ring, "attack", who="Imp", target="Vic")
    play(ring, "afflict", who="Ox", effect="invisible", rounds=1)
    yield play(ring, "attack", who="Vic", target="Ox", with_="Club")


def a_fight(ring):
    yield play(ring, "start-fight")
    for _ in range(7):
        for who, target, weapon in (("Ox", "Vic", "attack"), ("Vic", "Ox", "Club")):
            yield play(ring, "attack", who=who, target=target, with_=weapon, modifier=20)
        for who, target in (("Ox", "Vic"), ("Vic", "Ox")):
            yield play(ring, "attack", who=who, target=target, with_="Mind Thrust")
        yield play(ring, "next") + play(ring, "next")


def dreads(ring):
    """At night, before every sort of creature that anyone fears."""
    play(ring, "wait", hours=14)
    ring.foe("Robot", "AC 7, HD 9, damage 1d6, Mutations: complete wing development")
    play(ring, "edit", what="Robot", field="foe.machine", value="yes")
    ring.foe("Gnat", "AC 7, HD 1/2, damage 1d2")
    yield play(ring, "start-fight", surprise="nobody")


def days(ring):
    play(ring, "set", option="provisions", value="food-and-water")
    for _ in range(3):
        yield play(ring, "rest", days=1)
    yield str([(each.name, each.count, each.charges) for each in ring.figures("Vic").items])


def a_month(ring):
    play(ring, "set", option="provisions", value="off")
    play(ring, "remove", what="Ox")
    for _ in range(4):
        yield play(ring, "rest", days=30)


def the_sheet(ring):
    """Their pace, attacks and height, and what their player knows of their wounds."""
    for _ in ("by day", "by night"):
        figures, page = ring.figures("Vic"), ring.campaign.page("sheet", ring.seat("Vic"))
        yield str((figures.movement, figures.flying, figures.attacks, figures.height, "Meter(" in repr(page)))
        play(ring, "wait", hours=12)


def as_it_comes(ring):
    return chain(feats(ring), blows(ring), harms(ring), the_sheet(ring))


SCENES = {
    "always": (as_it_comes, days, a_fight),
    "when wounded": (harms,),
    "as a fight starts": (a_fight, dreads),
    "each day": (days, a_month),
}


def goes_otherwise(scene, mutated, only):
    with ring_with(mutated) as whole, ring_with(mutated, only) as cut:
        return any(one != other for one, other in zip(scene(whole), scene(cut), strict=True))


def by_itself(mutated):
    effects = LISTS.of(mutated).effects
    return [at for at, each in enumerate(effects) if each.when not in ("used", "afterwards")]


@pytest.mark.parametrize(("mutated", "at"), [(each, at) for each in KINDS for at in by_itself(each)], ids=str)
def test_each_effect_that_works_by_itself_changes_how_a_scene_goes(mutated, at):
    effects = LISTS.of(mutated).effects
    rest = effects[:at] + effects[at + 1 :]
    scenes = SCENES.get(effects[at].when, (a_fight,))
    assert any(goes_otherwise(scene, mutated, rest) for scene in scenes)


@pytest.mark.parametrize("scene", dict.fromkeys(chain(*SCENES.values())))
def test_with_no_effect_taken_away_a_scene_goes_the_same(scene):
    mutated = LISTS.read("Epidermal Susceptibility (heat)")
    assert not goes_otherwise(scene, mutated, LISTS.of(mutated).effects)


def test_every_kind_is_tried_and_none_only_asks_the_gm():
    assert len({LISTS.on(row).id for table in (LISTS.physical, LISTS.mental, LISTS.plant) for row in table.rows}) == 118
    for mutated in KINDS:
        assert ways(mutated) or by_itself(mutated), mutated
        assert not all(isinstance(does, Question) for each in LISTS.of(mutated).effects for does in each.does), mutated
