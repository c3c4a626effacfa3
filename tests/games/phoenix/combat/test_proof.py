"""Every part of every effect of the built-in salvage and foes makes a difference in play.

Each is played twice with the same dice, with and without that part. The log, or its bearer's state, must differ.
"""

import pytest
from msgspec import structs

from scrounge import scratch_campaign
from scrounge.dice.source import TableDice
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix.combat.bestiary.adding import spawn
from scrounge.games.phoenix.combat.bestiary.listing import built_in_foes
from scrounge.games.phoenix.combat.model.deeds import Apply
from scrounge.games.phoenix.combat.model.events import Invoked
from scrounge.games.phoenix.combat.simulator.encounter import against
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.inventory import give
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.phoenix.rules.salvage import built_in_items
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.kit.clock import HOUR
from scrounge.kit.forms import fill

ITEMS, FOES = built_in_items().values(), built_in_foes().values()
SEEDS = range(60)
STOUT = {"body": 40, "stun": 200, "con": 13, "resistant_pd": 3, "end": 100, "strength": 20}
ROLLS = {"rolls": "DEX", "perception": "perception", "sight": "perception", "telescopic": "perception"}


@pytest.fixture(scope="module")
def campaigns(samples):
    """In daylight, and in the pitch dark."""
    with scratch_campaign("phoenix") as lit, scratch_campaign("phoenix") as dark:
        for campaign in (lit, dark):
            campaign.do("add", files=[samples / "characters/rook.toml"])
            campaign.do("set", option="morale", value="off")
        dark.do("set", option="light", value="pitch-dark")
        yield lit, dark


class Trial:
    """One who has the effect, one whom it is used on, and one who attacks them or is attacked."""

    def __init__(self, campaign, seed):
        self.scene = scene = campaign.scene(campaign.world(), TableDice(seed=seed), anyway=True)
        self.user = scene.find(Character, "Rook").id
        self.target = spawn(scene, Foe(name="Target", damage="1d6 killing", range=50, **STOUT), "Target", False).id
        self.brute = spawn(scene, Foe(name="Brute", damage="3d6 killing", **STOUT), "Brute", False).id

    def do(self, verb, **fields):
        return fill(self.scene.game.commands[verb], fields).apply(self.scene)

    def inflict(self, who, does):
        lasts = "1 hour" * isinstance(does, data.Lasting)
        effect = data.Effect(when="used", on="target", does=(does,), lasts=lasts)
        play(self.scene, Apply(targets=(who,), trait=Trait(name="Trial", effects=(effect,))))

    def hurt(self, who, **left):
        character = self.scene.get(Character, who)
        self.scene.put(character.with_health(character.health._replace(**left)))

    def attack(self, who, target, **fields):
        self.do("attack", who=who, target=[target], **fields)

    def run(self, name, effect, does, use):
        answers = effect.when.startswith("when")
        bearer = self.user if effect.on == "self" else self.brute if answers else self.target
        self.prepare(effect, does, bearer)
        if effect.when == "used" and effect.only == "calm":
            use(on=[bearer])
        if does != data.Immune(to="surprised") or effect.when != "used" or effect.only == "calm":
            self.do("start-fight")
        match effect.when:
            case "used" if effect.only != "calm":
                use(on=[bearer])
            case "on a hit":
                self.attack(self.user, self.target, with_=name, modifier=20)
            case "when touched":
                self.attack(self.brute, self.user, with_="Unarmed", maneuver="grab", modifier=20)
            case "when hit" | "when wounded":
                self.attack(self.brute, self.user, modifier=20)
        if effect.when == "each round" or isinstance(does, data.Ongoing):
            for _ in range(10):
                self.do("next")
        if effect.when == "always" or not isinstance(does, data.Status):
            self.probe(does, bearer)
        return [line.gm or line.text for line in self.scene.lines], statuses(self.scene.get(Character, bearer).effects)

    def prepare(self, effect, does, bearer):
        if effect.only == "night":
            self.scene.advance(14 * HOUR)
        if "wounded" in effect.only:
            self.hurt(self.user, body=self.scene.get(Character, self.user).health.body // 2, stun=15)
        match does:
            case data.Heal():
                self.hurt(bearer, body=4, stun=5)
            case data.Special(rule="stop-bleeding"):
                # With no BODY to heal, since healing any stops the bleeding too.
                self.inflict(bearer, data.Status(status="bleeding"))
            case data.Special(rule="wake"):
                self.hurt(bearer, stun=-15)
            case data.Cure():
                self.inflict(bearer, data.Status(status=does.status))

    def probe(self, does, who):
        """Something that it should make a difference to."""
        match does:
            case data.Resist():
                self.inflict(who, data.Damage(dice="10d6", type=does.types[0]))
            case data.Change(figure="resistant_ed" | "resistant_pd" as id):
                self.inflict(who, data.Damage(dice="10d6", type="energy" if id == "resistant_ed" else "physical"))
            case data.Immune(to=to):
                self.inflict(who, data.Expose(hazard=to, strength=3) if to in WORDS.hazards else data.Status(status=to))
            case data.Grant(gift="flight" | "gliding"):
                self.do("fall", metres=20, who=[who])
            case data.Grant(gift="tunneling") | data.Change(figure="Swimming"):
                self.do("move", metres=6, who=who, by=getattr(does, "gift", "swimming"))
            case data.Change(figure="flash_defense"):
                self.inflict(who, data.Special(rule="flash", amount="8d6"))
            case data.Change(figure="knockback_resistance"):
                self.attack(self.brute, who, with_="Unarmed", maneuver="shove", modifier=20)
            case data.Change(figure="presence_dice" | "presence_defense"):
                self.do("presence", who=who, target=[self.brute])
                self.do("presence", who=self.brute, target=[who], extra_dice=3)
            case data.Change(figure="SPD"):
                for _ in range(10):
                    self.do("next")
            case data.Change(figure=id) if id in ROLLS or id.endswith("_rolls") or id in ("DEX", "CON"):
                skill = ROLLS.get(id, id.removesuffix("_rolls"))
                self.do("skill", who=who, skill=skill, range=100 * (id == "telescopic"))
            case data.Change(figure=id) if id in self.scene.content(Skill):
                self.do("skill", who=who, skill=id)
            case data.Change() | data.Grant():
                other = self.brute if who == self.target else self.target
                self.attack(who, other, with_="Unarmed", modifier=20)
                self.attack(self.target if who != self.target else self.brute, who, range=20 * (who != self.target))
                if getattr(does, "figure", "") in ("ranged_ocv", "range"):
                    self.attack(who, other, with_=self.scene.get(Character, who).foe.gear[0].name, range=100)
                if who == self.target:
                    self.attack(self.user, who, range=20, modifier=20, with_=self.gun())

    def gun(self):
        (gun,) = give(self.scene, self.user, [Owned(name="Trial gun", damage="2d6 killing", range=50)])
        return gun.id


def without_each_part(effects):
    for at, effect in enumerate(effects):
        for does in effect.does:
            less = structs.replace(effect, does=tuple(each for each in effect.does if each is not does))
            yield effect, does, (*effects[:at], less, *effects[at + 1 :])


def idle_parts(campaigns, effects, played):
    """`played` takes a trial, the effects, and the one part that is being tried."""

    def told(effect, does, effects, seed):
        in_the_dark = isinstance(does, data.Grant) and does.gift in ("light", "nightvision", "infrared", "sonar")
        return played(Trial(campaigns[in_the_dark], seed), effects, effect, does)

    return [
        does
        for effect, does, less in without_each_part(effects)
        if all(told(effect, does, effects, seed) == told(effect, does, less, seed) for seed in SEEDS)
    ]


@pytest.mark.parametrize("item", [each for each in ITEMS if each.effects], ids=lambda each: each.id)
def test_all_that_an_item_claims_happens(campaigns, item):
    def played(trial, effects, effect, does):
        (held,) = give(trial.scene, trial.user, [Owned(**item.figures() | {"effects": effects, "source": "campaign"})])
        return trial.run(item.name, effect, does, lambda on: trial.do("use", item=held.id, on=on))

    assert idle_parts(campaigns, item.effects, played) == []


@pytest.mark.parametrize("foe", FOES, ids=lambda each: each.id)
def test_all_that_a_foes_tricks_claim_happens(campaigns, foe):
    for trick in foe.tricks:

        def played(trial, effects, effect, does, trick=trick):
            tricks = (structs.replace(trick, effects=effects),)
            trial.user = who = spawn(trial.scene, structs.replace(foe, tricks=tricks), foe.name, False).id
            return trial.run(trick.name, effect, does, lambda on: trial.do("trick", trick=trick.name, who=who, on=on))

        assert idle_parts(campaigns, trick.effects, played) == [], trick.name


@pytest.mark.parametrize("tool", [each for each in ITEMS if each.skill], ids=lambda each: each.id)
def test_a_tool_adds_its_bonus(campaigns, tool):
    trial = Trial(campaigns[0], 0)
    (held,) = give(trial.scene, trial.user, [Owned(**tool.figures())])
    bare, helped = (trial.do("skill", who=trial.user, skill=tool.skill, using=id, penalty=0) for id in ("", held.id))
    assert helped["target"] - bare["target"] == tool.bonus > 0


@pytest.mark.parametrize("foe", FOES, ids=lambda each: each.id)
def test_the_simulator_uses_each_trick_that_takes_a_choice(campaigns, foe):
    contest, left = against(campaigns[0].world(), [(foe, 2)]), {each.name for each in foe.tricks if each.used}
    # One of them starts hurt, for what it does only then.
    hurt = contest.start.fighters["enemy.0"]
    contest.start.fighters[hurt.id] = structs.replace(hurt, health=hurt.health._replace(body=hurt.health.body // 2))
    for seed in SEEDS:
        _, _, story = contest.play(TableDice(seed=seed))
        if not (left := left - {each.name for each in story if isinstance(each, Invoked)}):
            break
    assert left == set()
