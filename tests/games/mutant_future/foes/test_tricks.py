"""Every effect of every built-in foe's every trick changes somebody, at the table and in the simulator."""

from itertools import count

import pytest
from msgspec import convert, structs

from scrounge.dice.source import QuickDice, TableDice
from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.combat.model.deeds import Befall, Source
from scrounge.games.mutant_future.combat.model.events import Mutating
from scrounge.games.mutant_future.combat.model.fighter import fighter_of
from scrounge.games.mutant_future.combat.model.state import Fight
from scrounge.games.mutant_future.combat.resolver import striking, suffering
from scrounge.games.mutant_future.combat.resolver.resolve import resolve
from scrounge.games.mutant_future.combat.simulator.encounter import against
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.events import Fled
from scrounge.games.wasteland.effects.effect import (
    Change,
    Damage,
    Effect,
    Expose,
    Grant,
    Immune,
    Question,
    Resist,
    Status,
)
from scrounge.kit.clock import DAY, HOUR
from scrounge.tables.loader import load_listings

FOES = load_listings(CONTENT / "foes", "foe", Foe).values()
EFFECTS = [(foe, trick, effect) for foe in FOES for trick in foe.tricks for effect in trick.effects]
MOST_TRIES = 300
SPARRING_HP = 400


def cases(always):
    return [
        pytest.param(foe, trick, effect, id=f"{foe.id}: {trick.name}")
        for foe, trick, effect in EFFECTS
        if (effect.when == "always") == always
    ]


@pytest.fixture
def worked(monkeypatch):
    """The name and the occasion of each effect that has landed and changed somebody."""
    seen, suffer = set(), suffering.suffer

    def watched(subject, blow, doer=None, **more):
        events, before = subject.tell.__self__, (subject.fighter, doer and doer.fighter)
        told = len(events)
        lost = suffer(subject, blow, doer, **more)
        for_play = any(isinstance(each, Fled | Mutating) for each in events[told:])
        if for_play or before != (subject.fighter, doer and doer.fighter):
            seen.add((blow.source.name, blow.source.effect.when, blow.source.effect.only))
        return lost

    for module in (suffering, striking):
        monkeypatch.setattr(module, "suffer", watched)
    return seen


def arrange(campaign, change):
    with campaign.writing():
        scene = campaign.scene(campaign.world(), TableDice())
        change(scene)
        campaign.commit(scene, "edit", {}, {})


def spar(campaign, effect):
    """At noon, Bramble has things to lose, hit points to spare, and the kind of blow that the effect answers."""
    prod = {
        "when": "used",
        "on": "target",
        "attack": "mental" if effect.when == "when hit mentally" else "melee",
        "does": [{"kind": "damage", "dice": "2d6", "type": effect.only[3:] * effect.only.startswith("by ")}],
    }

    def prepare(scene):
        mutation = convert({"id": "prod", "name": "Prod", "effects": [prod]}, Mutation)
        scene.shelve(mutation)
        bramble = scene.find(Character, "Bramble")
        scene.change(bramble, mutations=(Mutated.of(mutation),), hp=SPARRING_HP, max_hp=SPARRING_HP)
        scene.advance((12 * HOUR - scene.clock) % DAY)

    arrange(campaign, prepare)
    campaign.do("grant", to="Bramble", item="Flashlight")


def provoke(campaign, name, trick, effect, seed):
    """Gives how many actions it took."""
    done = []

    def do(verb, **args):
        done.append(campaign.do(verb, args, seed=seed * 100 + len(done), anyway=True))

    if effect.when == "used":
        do("use-mutation", who=name, mutation=trick.name, on=["Bramble"] * (effect.on != "self"))
    elif effect.when == "on a hit":
        do("attack", who=name, target="Bramble")
    elif effect.when.startswith("when"):
        for _ in range(1 + (effect.when == "when hit mentally")):  # Some minds must be hit twice.
            do("attack", who="Bramble", target=name, with_="Prod")
    else:
        do("start-fight", surprise="nobody")
        while effect.when == "each round" and campaign.world().one(Fight).round <= max(1, effect.every):
            do("next")
    return len(done)


@pytest.mark.parametrize(("foe", "trick", "effect"), cases(always=False))
def test_it_works_in_play_and_in_the_simulator(mutant_future, worked, foe, trick, effect):
    wanted = trick.name, effect.when, effect.only
    spar(mutant_future, effect)

    skirmish = against(mutant_future.world(), [(foe, 2)])
    for seed in range(MOST_TRIES):
        skirmish.fight(QuickDice(seed))
        if wanted in worked:
            break
    assert wanted in worked, "It never came off in the simulator."

    worked.clear()
    (name,) = mutant_future.do("foe", foe=foe.id).facts["added"]
    arrange(mutant_future, lambda scene: scene.change(scene.find(Character, name), hp=40, max_hp=100))
    for seed in count():
        steps = provoke(mutant_future, name, trick, effect, seed)
        if wanted in worked:
            break
        assert seed < MOST_TRIES, "It never came off in play."
        for _ in range(steps):
            mutant_future.undo()


def outcome(fighter, does, circumstance):
    """What becomes of them where that would matter."""
    match does:
        case Change():
            return fighter.body.under((), frozenset([circumstance])).figure(does.figure).total
        case Grant():
            return does.gift in fighter.numbers.gifts
        case Resist():
            ordeal = [Damage(dice="8", type=type) for type in does.types]
        case Immune() if does.to in WORDS.hazards:
            ordeal = [Expose(hazard=does.to, strength=4)]
        case Immune():
            ordeal = [Status(status=does.to)]
    deed = Befall(Source("ordeal", "ordeal", Effect(does=tuple(ordeal), when="used", lasts="1 round")))
    (after,), _ = resolve((structs.replace(fighter, hp=100),), deed, QuickDice(1))
    return after.hp, after.numbers.statuses


@pytest.mark.parametrize(("foe", "trick", "effect"), cases(always=True))
def test_what_it_always_has_makes_a_difference_in_both(mutant_future, foe, trick, effect):
    without = structs.replace(foe, id="twin", name="Twin", tricks=tuple(it for it in foe.tricks if it != trick))
    arrange(mutant_future, lambda scene: scene.shelve(without))
    names = [mutant_future.do("foe", foe=each.id).facts["added"][0] for each in (foe, without)]
    world = mutant_future.world()
    in_play = [fighter_of(world, world.find(Character, name)) for name in names]
    simulated = [each.fighter for each in against(world, [(foe, 1), (without, 1)]).planners[1:]]
    for does in effect.does:
        for has, lacks in (in_play, simulated):
            assert outcome(has, does, effect.only) != outcome(lacks, does, effect.only), does


def test_no_foe_leaves_its_work_to_the_gm():
    assert not [does for _, _, effect in EFFECTS for does in effect.does if isinstance(does, Question)]
    assert not [attack for foe in FOES for attack in foe.attacks if attack.note]
