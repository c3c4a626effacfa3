"""What the party does about an encounter: take up an offer, trade, talk, or pass on."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.encounters import rules
from scrounge.games.wasteland.encounters.course import (
    foremost,
    leave_encounter,
    of_them,
    show,
    tell,
)
from scrounge.games.wasteland.encounters.entries import Offer, RollKind
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.outcomes import NEEDS, bring_about
from scrounge.games.wasteland.encounters.records import Encounter, open_encounter, the_encounter, those_met
from scrounge.games.wasteland.foes.prepared import PreparedFight
from scrounge.games.wasteland.harm.provisions import in_store, tracked
from scrounge.games.wasteland.trade.records import TraderKind
from scrounge.games.wasteland.trade.trader import trade_with
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import match

_Who = Annotated[str, Ask("Whoever is best at it, unless given", pick=Character, where=in_party)]
_MANNERS: dict[rules.Stance, str] = {
    "hostile": "They mean|means the party no good.",
    "unfriendly": "They mean|means the party no good.",
    "neutral": "They hang|hangs back, and wait|waits.",
    "indifferent": "They lose|loses interest.",
    "friendly": "They are|is at ease.",
    "helpful": "They are|is at ease.",
}


class Response(Action, frozen=True, kw_only=True):
    """Its button means the encounter that was on the screen."""

    page = "region"
    passed = "That encounter has moved on, so nothing was done. Look again."

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        encounter = open_encounter(world)
        return encounter and (encounter.id, encounter.name, encounter.talks)


def facing(world: World) -> tuple[Encounter, PreparedFight]:
    encounter = the_encounter(world)
    if not (fight := those_met(world, encounter)):
        raise Refusal(f"{encounter.name}: nobody is there to face.")
    _party(world)
    return encounter, fight


def best_at(world: World, kind: RollKind | None, given: str = "") -> Character:
    if given:
        return world.get(Character, given)
    return max(_party(world), key=lambda who: encounter_rules(world).chance(world, who, kind) if kind else 0)


def _party(world: World) -> list[Character]:
    if not (party := world.present(Character)):
        raise Refusal("Nobody is here. Add the party's characters first.")
    return party


def _labels(world: World) -> list[str]:
    encounter = open_encounter(world)
    return [offer.label for offer in encounter.offers] if encounter else []


class ShowEncounter(Response, frozen=True, kw_only=True):
    """Tell the players what the party has met."""

    verb = "show-encounter"
    title = "Show the players"

    def apply(self, scene: Scene) -> None:
        if not (encounter := the_encounter(scene)).hidden:
            raise Refusal("The players have been shown it already.")
        show(scene, encounter)


class TakeUp(Response, frozen=True, kw_only=True):
    """Do one of the things that an encounter offers. Any roll is made, and what comes of it happens."""

    verb = "take-up"
    title = "Take up an offer"

    offer: Annotated[str, Ask("What the party does", arg=True, suggest=_labels)]
    who: _Who = ""

    def apply(self, scene: Scene) -> Facts:
        encounter, offer = the_encounter(scene), self._offer(scene)
        who = best_at(scene, offer.roll, self.who)
        if offer.afterwards and (those_met(scene, encounter) or scene.one(Fight)):
            scene.protest(f"{offer.label}: not until they have been fought, or have gone.")
        for need in NEEDS:
            if need in tracked(scene) and (had := in_store(scene, need)) < -getattr(offer, need):
                scene.protest(f"That takes {-getattr(offer, need)} days of {need}, and the party has {had:.3g}.")
        show(scene, encounter)
        success = not offer.roll or encounter_rules(scene).attempt(scene, who, offer.roll)
        left = () if encounter.either else tuple(each for each in encounter.offers if each is not offer)
        encounter = scene.change(encounter, offers=left)
        before = len(encounter.told)
        if outcome := offer if success else offer.failed:
            bring_about(scene, encounter, offer, outcome, who)
        else:
            tell(scene, encounter, "Nothing comes of it.")
        tried = offer.label + f": {who.name} {'succeeds' if success else 'fails'}" * bool(offer.roll)
        after = scene.maybe(Encounter, encounter.id)
        scene.headline(" ".join((f"{tried}.", *(after.told[before:] if after else ()))).removesuffix("."))
        return {"success": success}

    def chance(self, world: World) -> Fraction | None:
        kind = self._offer(world).roll
        return encounter_rules(world).chance(world, best_at(world, kind, self.who), kind) if kind else None

    def _offer(self, world: World) -> Offer:
        if not (offers := the_encounter(world).offers):
            raise Refusal("This encounter has nothing more to offer.", field="offer")
        exact = next((each for each in offers if each.label == self.offer), None)
        return exact or match(self.offer, offers, "offer", lambda each: each.label)


class Barter(Response, frozen=True, kw_only=True):
    """Open a trade with those whom the party has met."""

    verb = "barter"
    title = "Trade with them"
    page = "trade"
    invents = True
    opens_page = True

    def apply(self, scene: Scene) -> Facts:
        encounter = the_encounter(scene)
        if not (kind := wares_of(scene, encounter)):
            raise Refusal(f"{encounter.name}: nobody there will trade.")
        show(scene, encounter)
        trader = trade_with(scene, encounter.trader, kind, encounter.text)
        scene.change(encounter, trader=trader.id)
        return {"id": trader.id, "name": trader.name}


def wares_of(world: World, encounter: Encounter) -> TraderKind | None:
    """Any people who are well disposed have something to sell."""
    if encounter.stance == "hostile" or (encounter.fight and not those_met(world, encounter)):
        return None
    foe = foremost(world, encounter)
    willing = foe and encounter_rules(world).nature(foe) == "people" and encounter.stance not in rules.ILL_DISPOSED
    return encounter.wares or ("peddler" if willing else None)


class Parley(Response, frozen=True, kw_only=True):
    """Talk to those whom the party has met, to change how they take to it. Each further try is harder."""

    verb = "parley"
    title = "Talk to them"

    who: _Who = ""

    def apply(self, scene: Scene) -> Facts:
        encounter, _ = facing(scene)
        game, foe = encounter_rules(scene), foremost(scene, encounter)
        who = scene.get(Character, self.who) if self.who else game.speaker(scene, foe)
        show(scene, encounter)
        stance = game.talk(scene, who, foe, encounter.stance or "neutral", encounter.talks)
        scene.change(encounter, stance=stance, talks=encounter.talks + 1, surprised="nobody", seen=True)
        manner = of_them(scene, encounter, _MANNERS[stance])
        tell(scene, encounter, f"{who.name} tries talk. {manner}")
        scene.headline(manner.removesuffix("."), gm=of_them(scene, encounter, f"They are|is {stance}"))
        return {"reaction": stance}


class PassOn(Response, frozen=True, kw_only=True):
    """End the encounter. If players have not been shown it, they hear nothing."""

    verb = "pass-on"
    title = "Pass on"

    def apply(self, scene: Scene) -> None:
        encounter = the_encounter(scene)
        scene.say(
            "The party passes on." * (not encounter.hidden),
            gm="The party passes on, none the wiser." * encounter.hidden,
        )
        leave_encounter(scene)
