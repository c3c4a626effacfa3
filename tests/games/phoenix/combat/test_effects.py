"""Effects count in later rolls, and end by themselves."""

import pytest

from scrounge.dice.source import TableDice
from scrounge.errors import Refusal
from scrounge.games.phoenix.combat.model.deeds import Apply, NextPhase
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tracker.fighters import fighting, involving
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Change, Cost, Cure, Damage, Effect, Heal, Resist, Save, Status

HIT = (1, 1, 2)


def under(table, *changes, who="Ada", **fields):
    table.do("effect", name="Spell", who=[who], change=changes, **fields)


def test_more_str_hits_harder_and_costs_more_end(table):
    under(table, "STR +7")
    assert table.attack("Thug 1", HIT, (3, 3, 3, 3), with_="unarmed").facts["stun"] == 12 - 6
    assert table.who("Ada").end_lost == 4


def test_less_spd_takes_phases_away_until_it_ends(table):
    under(table, "SPD -2", lasts=7, unit="segments")
    segments = []
    for _ in range(2):
        table.do("next")
        table.until("Ada")
        segments.append(table.fight.segment)
    assert (segments, table.who("Ada").effects) == ([6, 9], ())


def test_pd_running_and_skills_follow_their_changes(table):
    under(table, "PD +4", "Running -10", "DEX -10")
    assert table.do("hurt", damage="3d6", who=["Ada"], dice=[4, 4, 4]).facts["wounds"]["Ada Quill"]["stun"] == 12 - 10
    assert table.do("skill", who="Ada", skill="Stealth").facts["target"] == 10
    with pytest.raises(Refusal, match="can move 6 m"):
        table.do("move", metres=7)


def test_a_change_ends_by_the_clock_outside_a_fight_and_leaves_nothing_behind(standoff):
    before = standoff.who("Ada")
    under(standoff, "STUN +10", "DCV +2")
    assert (standoff.who("Ada").health.stun, standoff.dcv("Ada")) == (50, 7)
    standoff.do("wait", minutes=1)
    assert standoff.who("Ada") == before


def test_a_pool_takes_body_and_then_stun_until_it_is_empty(table):
    under(table, absorb=7, who="Thug 1")
    facts = table.attack("Thug 1", HIT, (5,), (3,)).facts
    assert (facts["body"], facts["stun"], table.who("Thug 1").effects) == (0, 12 - 3, ())


def test_a_change_that_cannot_be_read_is_refused(table):
    with pytest.raises(Refusal, match="like STR -5"):
        under(table, "weaker")


@pytest.fixture
def cast(table):
    """Ada's effects on the first thug, one after another. Gives him as he then is."""
    world, ada, thug = table.campaign.world(), table.who("Ada").id, table.who("Thug 1").id

    def play(*does, dice=(), **fields):
        WORDS.check(effect := Effect(does=does, when="used", on="target", **fields))
        play.now, _ = resolve(
            play.now, Apply(ada, (thug,), trait=Trait(id=str(does), name="It", effects=(effect,))), TableDice(dice)
        )
        return play.now.fighters[thug]

    play.now, play.ada, play.thug = involving(world, fighting(world)), ada, thug
    return play


def test_a_resistance_lessens_only_its_own_type_of_damage(cast):
    cast(Resist(percent=50, types=("energy",)), lasts="1 turn")
    assert cast(Damage(dice="4d6", type="energy"), dice=[4] * 4).health.stun == 24 - 5
    assert cast(Damage(dice="4d6", type="physical"), dice=[4] * 4).health.stun == 19 - 10


def test_an_effect_must_hit_can_be_saved_against_costs_its_user_and_runs_out(cast):
    drain = {"attack": "melee", "save": Save(against="CON"), "lasts": "2 segments", "cost": Cost(end=2, uses=3)}
    weaken = Change(figure="STR", by=-6)
    assert not cast(weaken, dice=[6, 6, 6], **drain).figures.effects
    assert not cast(weaken, dice=[*HIT, 4, 4, 3], **drain).figures.effects
    assert cast(weaken, dice=[*HIT, 4, 4, 4], **drain).profile.characteristics.STR == 4
    ada = cast.now.fighters[cast.ada]
    assert (ada.health.end, ada.used[0].times, ada.profile.characteristics.STR) == (35 - 6, 3, 13)
    while cast.now.second < 2:
        cast.now, _ = resolve(cast.now, NextPhase(), TableDice())
    assert cast.now.fighters[cast.thug].profile.characteristics.STR == 10


def test_killing_damage_healing_and_cures(cast):
    assert cast(Damage(dice="1d6 [killing]"), dice=[6, 2]).health[:2] == (18, 6)
    assert cast(Heal(dice="1d6"), dice=[6]).health[:2] == (24, 8)
    assert cast(Status(status="blinded"), lasts="until cured").value("DCV").total == 2
    assert cast(Cure(status="blinded")).value("DCV").total == 4
