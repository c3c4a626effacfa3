"""Every power, talent, perk and skill without a roll is taken through play, and must make a difference there."""

from functools import cache

import pytest

from scrounge import scratch_campaign
from scrounge.errors import Refusal
from scrounge.games.hero.catalog import offers
from scrounge.games.phoenix.records import Item
from scrounge.kit.records import Record
from tests.games.phoenix.powers.conftest import HIT, Range

SECTIONS = ("powers", "talents", "perks", "skills", "characteristics")
OFFERS = {offer.id: offer for section in SECTIONS for offer in offers()[section]}

# These change a price, hold other powers, or only say something of the character.
NO_PLAY = {"compound-power", "multipower", "variable-power-pool", "language", "literacy", "ambidexterity"}
NO_PLAY |= {id for id, offer in OFFERS.items() if offer.enhances}

# Where the bare name, at a fair size, is not enough to buy.
LINES = {
    "barrier": "Barrier 8 (BODY x4)",
    "change-environment": "Change Environment (-1 to a roll x2)",
    "combat-skill-levels": "Combat Skill Levels (all attacks) +1",
    "damage-negation": "Damage Negation (physical x2)",
    "deadly-blow": "Deadly Blow: Blades",
    "life-support": "Life Support (radiation)",
    "mental-combat-skill-levels": "Mental Combat Skill Levels (all attacks) +1",
    "penalty-skill-levels": "Penalty Skill Levels (all attacks) +2",
    "regeneration": "Regeneration 1 (hour)",
    "skill-levels": "Skill Levels: Stealth +1",
    "tf": "TF (Tracked Military Vehicles)",
    "weapon-master": "Weapon Master: Blades",
    "wf": "WF (Small Arms)",
}
SIZES = {
    "d6": " 8d6",
    "m": " 8m",
    "+1": " +6",
    "level": " 2",
    "point": " 10",
    "STR": " 30",
    "BODY": " 6",
    "END": " 20",
    "REC": " 6",
}

KIT = [
    {"name": "Sword", "damage": "1d6 killing", "familiarity": "Blades"},
    {"name": "Gun", "damage": "1d6 killing", "range": 100, "autofire": 3, "familiarity": "Rifles"},
    {"name": "Isotope", "effects": [{"when": "used", "does": [{"kind": "expose", "hazard": "radiation"}]}]},
]
SKILLS = ["Stealth", "Climbing", "Navigation", "Contortionist", "Persuasion", "Disguise", "Animal Handler"]
MIND = {"name": "Spike", "buy": "Mental Blast 1d6"}
FOE = ["Flash 6d6", "Drain: DEX 3d6", "Mental Blast 4d6", "Blast 8d6 (ED)", "Darkness 2m"]


def outfit(table, *lines):
    table.make(
        "Foe",
        powers=[{"buy": line, "name": line.split()[0]} for line in FOE],
        gear=KIT,
        characteristics={"DEX": 11, "EGO": 11, "OCV": 6},
    )
    return table.make(
        powers=[MIND, *lines], skills=SKILLS, gear=KIT, characteristics={"DEX": 12, "EGO": 12, "STUN": 90}
    )


def trials(table):
    """What is told of an evening, one thing at a time. Each is taken back before the next."""

    def tried(*steps):
        told, taken = [], 0
        for verb, fields in steps:
            try:
                told.append(table.do(verb, seed=1, **fields).text)
                taken += 1
            except Refusal:
                told.append("refused")
        for _ in range(taken):
            table.campaign.undo()
        return told

    def by(who, weapon, **more):
        target = "Dummy" if who == "Vera" else "Vera"
        return "attack", {"who": who, "target": [target], "with_": weapon, "dice": HIT, **more}

    def set_(option, value):
        return "set", {"option": option, "value": value}

    def wait(hours):
        return "wait", {"hours": hours}

    start, ambush, turn = ("start-fight", {}), ("start-fight", {"surprise": "party"}), [("next", {})] * 4
    foes = ("next", {})
    hurt = ("edit", {"what": "Vera", "field": "body", "value": "-2"})
    for skill in (*SKILLS, "Perception", "STR", "DEX", "CON", "EGO"):
        yield tried(("skill", {"who": "Vera", "skill": skill}))
    yield tried(("skill", {"who": "Vera", "skill": "Perception", "sense": "hearing", "range": 40}))
    yield tried(start, by("Vera", "Sword"), *turn)
    yield tried(start, by("Vera", "Gun", range=40, burst=True))
    yield tried(start, by("Vera", "Spike"))
    yield tried(start, by("Vera", "Sword", range=6))
    yield tried(start, ("move", {"metres": 2}), by("Vera", "Sword", attacks=2))
    yield tried(start, by("Vera", "Sword", attacks=2))
    for weapon in ("Gun", "Sword", *(line.split()[0] for line in FOE)):
        yield tried(start, foes, by("Foe", weapon))
    yield tried(set_("knockback", "knockback"), start, foes, by("Foe", "Blast", dice=[*HIT, *[3] * 8, 1, 1]))
    yield tried(set_("hit_locations", "yes"), start, foes, by("Foe", "Sword"))
    yield tried(set_("light", "pitch-dark"), start, by("Vera", "Unarmed"))
    yield tried(start, ("maneuver", {"maneuver": "block", "who": "Vera"}), by("Foe", "Gun"))
    for way in ("running", "swimming", "leaping", "flight", "teleportation", "tunneling", "swinging", "clinging"):
        yield tried(start, ("move", {"metres": 13 if way == "running" else 6, "by": way}))
    yield tried(("edit", {"what": "Vera", "field": "end", "value": "1"}), start, *turn)
    yield tried(start, ("edit", {"what": "Foe", "field": "build.characteristics.DEX", "value": "15"}), *turn)
    yield tried(ambush)
    yield tried(wait(14), ambush)
    yield tried(hurt, start, *turn)
    yield tried(("edit", {"what": "Vera", "field": "body", "value": "5"}), wait(2))
    yield tried(
        (
            "use",
            {
                "item": next(
                    it.id for it in table.campaign.world().held_by(Item, table.who().id) if it.name == "Isotope"
                )
            },
        )
    )
    yield [table.who().profile.can_drive("Tracked Military Vehicles")]


@cache
def with_nothing():
    with scratch_campaign("phoenix") as campaign:
        return list(trials(outfit(Range(campaign))))


def state(table):
    """All but what using a power costs, and whose turn it is."""
    world, who = table.campaign.world(), [table.who(name) for name in ("Vera", "Dummy")]
    others = {each.id for each in world.all(Record)}
    return [(each.effects, each.stun_lost, each.body_lost) for each in who], who[1].used, others


def line_of(offer):
    return LINES.get(offer.id) or offer.name + SIZES.get(offer.unit, "")


@pytest.mark.parametrize("id", [id for id in OFFERS if id not in NO_PLAY])
def test_it_changes_the_state_alters_a_roll_or_asks_the_gm(vera, id):
    outfit(vera, {"name": "Gift", "buy": line_of(OFFERS[id])})
    ability = vera.ability()
    assert ability.does and not ability.is_inert
    buttons = vera.sheet()[ability.title].buttons
    if id == "vehicle":
        assert [each.gear.speed for each in vera.campaign.world().all(Item) if each.name == "Gift"] == [40]
    elif any(each.id == "Gift" for each in vera.who().profile.attacks):
        vera.fight().do("effect", name="Hex", who=["Dummy"], dcv=-1)
        before = state(vera)
        vera.do("attack", who="Vera", target=["Dummy"], with_="Gift", dice=HIT, seed=2)
        assert state(vera) != before
    elif buttons:
        vera.wound(stun=10) if id == "healing" else None
        before, luck = state(vera), {"luck": [6] * 8}.get(id, HIT if ability.power.check else ())
        vera.tap(buttons[0], dice=luck, **({"on": ["Vera", "Dummy"]} if buttons[0].ask else {}))
        assert state(vera) != before
        if vera.sheet()[ability.title].buttons[:1] and vera.sheet()[ability.title].buttons[0].label == "Switch off":
            assert any(now != usual for now, usual in zip(trials(vera), with_nothing(), strict=True))
    else:
        assert any(now != usual for now, usual in zip(trials(vera), with_nothing(), strict=True))


def test_the_trials_tell_nothing_apart_that_is_the_same(vera):
    assert list(trials(outfit(vera, "Literacy"))) == with_nothing()


@pytest.mark.parametrize("id", sorted(NO_PLAY - {"compound-power"}))
def test_the_rest_say_what_they_are(vera, id):
    assert vera.power(line_of(OFFERS[id])).ability().does


def test_a_question_reaches_the_gm_with_the_players_words(vera):
    vera.power("Clairsentience (past)").use(asking="Who opened the vault?", seat=vera.seat, dice=HIT)
    assert "Who opened the vault?" in str(vera.campaign.world().all(Record))
    assert vera.who().end_lost == 4
