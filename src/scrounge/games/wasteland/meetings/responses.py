"""What the party does about a meeting: take up an offer, trade, talk, slip away, run, or pass on."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.encounters.arena import arena
from scrounge.games.wasteland.encounters.prepared import PreparedFight
from scrounge.games.wasteland.harm.provisions import in_store, tracked
from scrounge.games.wasteland.meetings import rules
from scrounge.games.wasteland.meetings.course import foremost, how_far, leave_meeting, of_them, send_away, show, tell
from scrounge.games.wasteland.meetings.entries import Knack, Offer
from scrounge.games.wasteland.meetings.game import meeting_rules
from scrounge.games.wasteland.meetings.outcomes import NEEDS, bring_about
from scrounge.games.wasteland.meetings.records import Meeting, open_meeting, the_meeting, those_met
from scrounge.games.wasteland.people.records import named_by
from scrounge.games.wasteland.trade.records import Trader
from scrounge.games.wasteland.trade.trader import meet, new_trader
from scrounge.kit.clock import HOUR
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
    """Its button means the meeting that was on the screen."""

    page = "region"
    passed = "That encounter has moved on, so nothing was done. Look again."

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        meeting = open_meeting(world)
        return meeting and (meeting.id, meeting.name, meeting.talks)


def facing(world: World) -> tuple[Meeting, PreparedFight]:
    meeting = the_meeting(world)
    if not (fight := those_met(world, meeting)):
        raise Refusal(f"{meeting.name}: nobody is there to face.")
    _party(world)
    return meeting, fight


def best_at(world: World, knack: Knack | None, given: str = "") -> Character:
    if given:
        return world.get(Character, given)
    return max(_party(world), key=lambda who: meeting_rules(world).chance(world, who, knack) if knack else 0)


def _party(world: World) -> list[Character]:
    if not (party := world.present(Character)):
        raise Refusal("Nobody is here. Add the party's characters first.")
    return party


def _labels(world: World) -> list[str]:
    meeting = open_meeting(world)
    return [offer.label for offer in meeting.offers] if meeting else []


class ShowMeeting(Response, frozen=True, kw_only=True):
    """Tell the players what the party has met."""

    verb = "show-encounter"
    title = "Show the players"

    def apply(self, scene: Scene) -> None:
        if not (meeting := the_meeting(scene)).hidden:
            raise Refusal("The players have been shown it already.")
        show(scene, meeting)


class TakeUp(Response, frozen=True, kw_only=True):
    """Do one of the things that an encounter offers. Any roll is made, and what comes of it happens."""

    verb = "take-up"
    title = "Take up an offer"

    offer: Annotated[str, Ask("What the party does", arg=True, suggest=_labels)]
    who: _Who = ""

    def apply(self, scene: Scene) -> Facts:
        meeting, offer = the_meeting(scene), self._offer(scene)
        who = best_at(scene, offer.roll, self.who)
        if offer.afterwards and (those_met(scene, meeting) or scene.one(Fight)):
            scene.protest(f"{offer.label}: not until they have been fought, or have gone.")
        for need in NEEDS:
            if need in tracked(scene) and (had := in_store(scene, need)) < -getattr(offer, need):
                scene.protest(f"That takes {-getattr(offer, need)} days of {need}, and the party has {had:.3g}.")
        show(scene, meeting)
        success = not offer.roll or meeting_rules(scene).attempt(scene, who, offer.roll)
        left = () if meeting.either else tuple(each for each in meeting.offers if each is not offer)
        meeting = scene.change(meeting, offers=left)
        before = len(meeting.told)
        if outcome := offer if success else offer.failed:
            bring_about(scene, meeting, offer, outcome, who)
        else:
            tell(scene, meeting, "Nothing comes of it.")
        tried = offer.label + f": {who.name} {'succeeds' if success else 'fails'}" * bool(offer.roll)
        after = named_by(scene, Meeting, meeting.id)
        scene.headline(" ".join((f"{tried}.", *(after.told[before:] if after else ()))).removesuffix("."))
        return {"success": success}

    def chance(self, world: World) -> Fraction | None:
        knack = self._offer(world).roll
        return meeting_rules(world).chance(world, best_at(world, knack, self.who), knack) if knack else None

    def _offer(self, world: World) -> Offer:
        if not (offers := the_meeting(world).offers):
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
        meeting = the_meeting(scene)
        if not (kind := wares_of(scene, meeting)):
            raise Refusal(f"{meeting.name}: nobody there will trade.")
        show(scene, meeting)
        if not (trader := named_by(scene, Trader, meeting.trader)):
            trader = scene.change(new_trader(scene, kind), description="")
        trader = scene.change(meet(scene, trader), description=meeting.text)
        scene.change(meeting, trader=trader.id)
        return {"id": trader.id, "name": trader.name}


def wares_of(world: World, meeting: Meeting) -> Any:
    """A trader's kind, or None. Any people who are well disposed have something to sell."""
    if meeting.stance == "hostile" or (meeting.fight and not those_met(world, meeting)):
        return None
    foe = foremost(world, meeting)
    willing = foe and meeting_rules(world).nature(foe) == "people" and meeting.stance not in rules.ILL_DISPOSED
    return meeting.wares or ("peddler" if willing else None)


class Parley(Response, frozen=True, kw_only=True):
    """Talk to those whom the party has met, to change how they take to it. Each further try is harder."""

    verb = "parley"
    title = "Talk to them"

    who: _Who = ""

    def apply(self, scene: Scene) -> Facts:
        meeting, _ = facing(scene)
        game, foe = meeting_rules(scene), foremost(scene, meeting)
        who = scene.get(Character, self.who) if self.who else game.speaker(scene, foe)
        show(scene, meeting)
        stance = game.talk(scene, who, foe, meeting.stance or "neutral", meeting.talks)
        scene.change(meeting, stance=stance, talks=meeting.talks + 1, surprised="nobody", seen=True)
        manner = of_them(scene, meeting, _MANNERS[stance])
        tell(scene, meeting, f"{who.name} tries talk. {manner}")
        scene.headline(manner.removesuffix("."), gm=of_them(scene, meeting, f"They are|is {stance}"))
        return {"reaction": stance}


def _hiding_bonus(meeting: Meeting) -> int:
    return rules.hiding_bonus(meeting.terrain, meeting.night, meeting.feet)


def _gone(scene: Scene, meeting: Meeting, told: str) -> None:
    """Whatever they were standing over is left behind with them."""
    scene.say(told, rule="getting-away")
    scene.headline(told.removesuffix("."))
    send_away(scene, meeting)
    leave_meeting(scene)


class Evade(Response, frozen=True, kw_only=True):
    """Slip past those whom the party has met. It is certain if they are surprised, and there is one try."""

    verb = "slip-away"
    title = "Slip away"

    who: Annotated[str, Ask("Who leads; the stealthiest, unless given", pick=Character, where=in_party)] = ""

    def apply(self, scene: Scene) -> Facts:
        meeting, _ = facing(scene)
        if not can_slip_away(meeting):
            scene.protest("They have seen the party, so it cannot slip away. It can still run.")
        show(scene, meeting)
        who = best_at(scene, "sneak", self.who)
        if meeting.surprised == "foes" or meeting_rules(scene).attempt(scene, who, "sneak", _hiding_bonus(meeting)):
            _gone(scene, meeting, "The party slips away.")
            return {"success": True}
        meeting = scene.change(meeting, seen=True, feet=max(min(meeting.feet, rules.CLOSE_QUARTERS), meeting.feet // 2))
        tell(scene, meeting, f"The party is seen, {how_far(scene, meeting)} off.", rule="getting-away")
        scene.headline("The party is seen")
        return {"success": False}

    def chance(self, world: World) -> Fraction:
        meeting, who = the_meeting(world), best_at(world, "sneak", self.who)
        unnoticed = meeting.surprised == "foes"
        return Fraction(1) if unnoticed else meeting_rules(world).chance(world, who, "sneak", _hiding_bonus(meeting))


def can_slip_away(meeting: Meeting) -> bool:
    return not meeting.seen and meeting.surprised != "party"


class Flee(Response, frozen=True, kw_only=True):
    """Run from those whom the party has met. The ill-disposed give chase, which takes an hour to shake off."""

    verb = "run-for-it"
    title = "Run for it"

    def apply(self, scene: Scene) -> Facts:
        meeting, _ = facing(scene)
        if meeting.caught:
            scene.protest("The party has been run down already.")
        show(scene, meeting)
        if (in_six := self._in_six(scene)) == 6:
            _gone(scene, meeting, "The party runs, and nothing follows.")
            return {"success": True}
        away, (roll,) = scene.dice.named("to get away").watch(rules.comes_up, in_six)
        scene.say(f"The party runs: {roll.total} on a d6, against {in_six} in 6.", rule="getting-away")
        if away:
            _gone(scene, meeting, "After an hour, the party has shaken them off.")
            scene.advance(HOUR)
        else:
            feet = min(meeting.feet, rules.CLOSE_QUARTERS)
            meeting = scene.change(meeting, caught=True, seen=True, feet=feet, surprised="nobody")
            tell(scene, meeting, f"The party is run down, and turns at {how_far(scene, meeting)}.")
            scene.headline("The party is run down")
        return {"success": away}

    def chance(self, world: World) -> Fraction:
        return Fraction(self._in_six(world), 6)

    def _in_six(self, world: World) -> int:
        meeting, fight = facing(world)
        if meeting.stance not in rules.ILL_DISPOSED or meeting.surprised == "foes":
            return 6
        shelf = world.content(arena(world).foe)
        ours, theirs = meeting_rules(world).speeds(world, [shelf[it.foe] for it in fight.groups if it.foe in shelf])
        return rules.escape_in_six(ours, theirs, _hiding_bonus(meeting), meeting.surprised == "party")


class PassOn(Response, frozen=True, kw_only=True):
    """End the encounter. If players have not been shown it, they hear nothing."""

    verb = "pass-on"
    title = "Pass on"

    def apply(self, scene: Scene) -> None:
        meeting = the_meeting(scene)
        scene.say(
            "The party passes on." * (not meeting.hidden), gm="The party passes on, none the wiser." * meeting.hidden
        )
        leave_meeting(scene)
