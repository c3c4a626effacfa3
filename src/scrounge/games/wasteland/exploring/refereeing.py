"""The GM's commands in a ruin: turns, noise, visitors, and what comes of meeting someone."""

from collections.abc import Mapping
from typing import Annotated, Literal

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.roster import StartFight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.encounters.arena import arena
from scrounge.games.wasteland.exploring import turns
from scrounge.games.wasteland.exploring.company import MANNERS, change_company, facing, members, send_home, set_apart
from scrounge.games.wasteland.exploring.party import is_up, played
from scrounge.games.wasteland.exploring.records import Company, the_delve
from scrounge.games.wasteland.exploring.tasks import Doer, InARuin, laid_out
from scrounge.games.wasteland.exploring.visitors import send_visitors
from scrounge.games.wasteland.meetings.game import meeting_rules
from scrounge.kit.clock import moment
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class NextTurn(InARuin, frozen=True, kw_only=True):
    """Let a turn pass in a ruin, or as many as the players have used. Lights burn, and visitors may come."""

    verb = "ruin-turn"
    title = "Next turn"
    passed = "That turn has already passed, so no more time has."

    @classmethod
    def shown(cls, world: World, args: Mapping[str, object]) -> object:
        return world.clock

    def apply(self, scene: Scene) -> Facts:
        laid_out(scene)
        turns.pass_turns(scene, max(1, turns.turns_due(the_delve(scene))))
        scene.say(f"Turn {turns.turn_number(scene)}. It is {moment(scene.clock)}.", rule="ruin-turns")
        return {"turn": turns.turn_number(scene), "clock": moment(scene.clock)}


class MakeNoise(InARuin, frozen=True, kw_only=True):
    """Count a noise that the party makes in a ruin, which may draw visitors as the turn ends."""

    verb = "noise"
    title = "They make a noise"

    loudness: Annotated[Literal["shout", "shot", "blast"], Ask("As loud as a", arg=True)] = "shout"

    def apply(self, scene: Scene) -> Facts:
        the_delve(scene)
        turns.add_noise(scene, {"shout": turns.SCUFFLE, "shot": turns.GUNFIRE, "blast": turns.BLAST}[self.loudness])
        scene.say("The noise carries a long way.", rule="ruin-visitors")
        return {"noise": the_delve(scene).noise}


class Visitors(InARuin, frozen=True, kw_only=True):
    """Have something come to the party's room now, with no check."""

    verb = "visitors"
    title = "Something comes"
    invents = True

    def apply(self, scene: Scene) -> None:
        send_visitors(scene, laid_out(scene))


def _faced(world: World) -> list[Company]:
    if companies := facing(world):
        return sorted(companies, key=lambda each: each.at_peace)
    raise Refusal("The party is facing nobody.")


class FightThem(InARuin, frozen=True, kw_only=True):
    """Start a fight with whoever the party faces in a ruin, where everyone stands and with any surprise."""

    verb = "fight-them"
    title = "Fight"
    opens_page = True

    def apply(self, scene: Scene) -> Facts | None:
        laid_out(scene)
        companies = _faced(scene)
        for company in [each for each in companies if not each.at_peace] or companies:
            change_company(scene, company, stance="hostile", at_peace=False)
            set_apart(scene, company, apart=False)
        start = scene.game.commands[StartFight.verb](**{"surprise": companies[0].surprise})  # noqa: PIE804
        assert isinstance(start, Action)
        return start.apply(scene)


class Parley(InARuin, frozen=True, kw_only=True):
    """Talk to whoever the party faces in a ruin. It gives up any surprise."""

    verb = "talk-to-them"
    title = "Talk"
    open_to = "players"

    who: Doer = ""

    def apply(self, scene: Scene) -> Facts:
        laid_out(scene)
        known, rules = scene.seen_by(scene.seat), meeting_rules(scene)
        seen = _faced(known)[0]
        company = next(each for each in the_delve(scene).companies if seen.who[0] in each.who)
        kind = arena(scene).listing_of(scene.get(Character, members(known, seen)[0].id))
        able = [who.id for who in played(known) if is_up(known, who) and self.who in ("", who.id)]
        if not able:
            raise Refusal("Nobody is in a state to talk.")
        best = rules.speaker(scene, kind).id
        who = scene.get(Character, best if best in able else able[0])
        stance = rules.talk(scene, who, kind, company.stance, company.talks)
        change_company(scene, company, stance=stance, surprise="nobody", talks=company.talks + 1)
        scene.say(f"{MANNERS[stance]}.", rule="ruin-company")
        scene.headline(MANNERS[stance])
        return {"stance": stance}


class LetThemBe(InARuin, frozen=True, kw_only=True):
    """End a meeting in a ruin without a fight. Inhabitants stay where they are, and visitors go."""

    verb = "let-them-be"
    title = "Part in peace"

    def apply(self, scene: Scene) -> None:
        laid_out(scene)
        company = _faced(scene)[0]
        seen = any(not who.hidden for who in members(scene, company))
        change_company(scene, company, at_peace=True, surprise="nobody")
        set_apart(scene, company, apart=True)
        if not company.home:
            send_home(scene, company)
        told = "They let the party be." if company.home else "They go their way."
        scene.say(told * seen, gm=told, rule="ruin-company")
