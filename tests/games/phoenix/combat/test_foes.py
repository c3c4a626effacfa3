"""The built-in foes, as a list and at the table. test_proof.py plays each trick."""

from itertools import product

import pytest

from scrounge.dice.notation import parse
from scrounge.dice.source import TableDice
from scrounge.errors import Objection, Refusal
from scrounge.games.phoenix.combat.bestiary.listing import built_in_foes
from scrounge.games.phoenix.combat.bestiary.rating import strength
from scrounge.games.phoenix.combat.model.events import Attacked
from scrounge.games.phoenix.combat.simulator.encounter import against
from scrounge.games.phoenix.records import Item
from scrounge.games.wasteland.foes.creature import STRENGTHS, TERRAINS
from scrounge.kit.records import LOOT
from scrounge.kit.views import buttons_in

FOES = list(built_in_foes().values())


def test_sixty_foes_each_have_all_that_a_gm_needs():
    assert len(FOES) >= 60
    for foe in FOES:
        assert foe.look and foe.description and foe.tactics and foe.terrain and foe.loot and foe.tricks, foe.name
        assert parse(foe.appearing)
        assert bool(foe.morale) != foe.automaton or foe.id in ("ash-pilgrim", "glowing-man"), foe.name
    assert len({text for foe in FOES for text in (foe.look, foe.description, foe.tactics)}) == 3 * len(FOES)


def test_every_terrain_has_foes_of_every_strength():
    assert {(terrain, strength(foe)) for foe in FOES for terrain in foe.terrain} == set(product(TERRAINS, STRENGTHS))


def test_a_trick_that_follows_a_hit_is_named_for_one_of_its_attacks():
    for foe in FOES:
        following = {trick.name for trick in foe.tricks if any(each.when == "on a hit" for each in trick.effects)}
        assert following <= {each.name for each in (*foe.attacks, *foe.gear)}, foe.name


def test_a_trick_has_a_button_in_its_phase_which_players_never_see(standoff):
    standoff.do("foe", foe="the-weatherman")
    standoff.do("start-fight")
    standoff.until("The Weatherman")
    (button,) = (each for each in buttons_in(standoff.campaign.page("fight")) if each.verb == "trick")
    assert button.args["trick"] == "Scattered lightning"
    assert "Scattered lightning" not in standoff.seen(standoff.seat("Ada"))


def test_a_trick_runs_out(standoff):
    standoff.do("foe", foe="starveling")
    standoff.do("trick", trick="grit", who="Starveling", on=["Ada"])
    with pytest.raises(Objection, match="no uses left today"):
        standoff.do("trick", trick="grit", who="Starveling", on=["Ada"])


def test_a_trick_that_needs_no_choice_is_not_used(standoff):
    standoff.do("foe", foe="ash-pilgrim")
    with pytest.raises(Refusal, match="works by itself"):
        standoff.do("trick", trick="Past fear", who="Ash pilgrim")


def test_the_dead_leave_their_spoils_in_one_heap(standoff):
    standoff.do("foe", foe="guardrail-goat", count="2")
    standoff.do("hurt", damage="20d6 killing", who=["Guardrail goat 1", "Guardrail goat 2"])
    (horns,) = standoff.campaign.world().held_by(Item, LOOT)
    assert (horns.name, horns.count, horns.gear.value) == ("Iron horn", 2, 4)


def test_in_the_simulator_the_slaver_opens_with_the_net(phoenix):
    _, _, story = against(phoenix.world(), [(built_in_foes()["slaver"], 3)]).play(TableDice(seed=1))
    assert next(it.weapon for it in story if isinstance(it, Attacked) and it.who.startswith("enemy")) == "Weighted net"
