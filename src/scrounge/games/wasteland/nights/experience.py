"""Experience for each of the party, adjusted on one screen: at the end of the night, or at any time."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct

from scrounge.errors import Refusal
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.nights.night import MOST_EARNED, Earners, Earns, EndNight, earnings, tally
from scrounge.games.wasteland.nights.records import tonight
from scrounge.kit.commands import Action, Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, CustomBlock, Table
from scrounge.kit.world import World
from scrounge.names import listed


class Share(Struct, frozen=True):
    id: str
    name: str
    experience: int
    why: str = ""


class Shares(CustomBlock, frozen=True, kw_only=True):
    template = "shares.html"
    has_buttons = False

    verb: str
    shares: Sequence[Share]
    unit: str
    step: int
    most: int = MOST_EARNED
    about: str = ""
    title: str = ""
    """The night's."""

    def fallback(self) -> Iterator[Block]:
        rows = [(it.name, f"{it.experience:,}", it.why) for it in self.shares]
        yield Table(self.about, ("Who", self.unit, "For"), rows)


def _shares(world: World, verb: str, shares: Sequence[Share], about: str = "", title: str = "") -> Answer:
    unit, step = camp_rules(world).careers.EXPERIENCE, world.number("complication_experience") or 1
    block = Shares(verb=verb, shares=shares, unit=unit, step=step, about=about, title=title)
    return Answer(blocks=[block], facts={"shares": shares})


class TallyNight(Question, frozen=True, kw_only=True):
    """See what each would earn for the night, adjust it, and end the night."""

    verb = "tally"
    title = "End the night"
    page = "nights"

    def answer(self, world: World) -> Answer:
        if not (night := tonight(world)):
            raise Refusal("No game night is going on. Start one first.")
        shares = [
            Share(who.id, who.name, experience, f"Invoked: {'; '.join(invoked)}" if invoked else "")
            for who, invoked, experience in tally(world)
        ]
        about = f"What each earns for {night.name}{', with what they invoked' * any(each.why for each in shares)}."
        return _shares(world, EndNight.verb, shares, about, night.title)


class Awarding(Question, frozen=True, kw_only=True):
    """Set an award of experience for each of the party."""

    verb = "awarding"
    title = "Award experience"
    page = "nights"

    who: Annotated[tuple[str, ...], Ask("Who earns it", pick=Character, where=in_party, shown=False)]

    def answer(self, world: World) -> Answer:
        share, usual = camp_rules(world).careers.share, world.number("night_experience") or 1
        earners = [world.get(Character, id) for id in dict.fromkeys(self.who)]
        return _shares(world, Earn.verb, [Share(who.id, who.name, share(who, usual)) for who in earners])


class Earn(Action, frozen=True, kw_only=True):
    """Give each of some characters their own amount of experience."""

    verb = "earn"
    title = "Award experience"
    page = "nights"

    who: Earners
    earns: Earns
    why: Annotated[str, Ask("What it is for")] = ""

    def apply(self, scene: Scene) -> None:
        careers = camp_rules(scene).careers
        given = [(scene.get(Character, id), amount) for id, amount in earnings(self.who, self.earns).items() if amount]
        if not given:
            raise Refusal("Give someone more than 0.", field="earns")
        for who, amount in given:
            careers.award(scene, who, amount, self.why)
        shown = listed(f"{who.name} +{amount:,}" for who, amount in given if not who.hidden)
        scene.headline(f"Experience: {shown}{f' ({self.why})' * bool(self.why)}" * bool(shown))
