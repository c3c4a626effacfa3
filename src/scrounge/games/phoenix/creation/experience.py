"""A character's points in play: awarding experience, spending it, and the GM's waivers."""

from typing import Annotated, Literal

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.lines import describe, title
from scrounge.games.phoenix.build.build import Build, Waiver
from scrounge.games.phoenix.build.origins import catalog_of, origin_name
from scrounge.games.phoenix.build.privacy import in_public
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.creation.balance import tell_balance
from scrounge.games.phoenix.creation.buying import (
    improved,
    raisable,
    settled,
    swapped,
    with_origin,
    within_limits,
)
from scrounge.games.phoenix.creation.findings import WAIVED, lasting_wording, new_errors, overspent
from scrounge.games.phoenix.creation.generating import background_names
from scrounge.games.phoenix.creation.orders import Order, catalog_names, modifier_names
from scrounge.games.phoenix.creation.power_limits import Source, unsourced
from scrounge.games.phoenix.creation.roles import background_typed
from scrounge.games.phoenix.creation.sheets import audit, own_skills, rebuild
from scrounge.games.phoenix.records import Character
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.names import counted, fold, match


def _built(who: Character) -> bool:
    return who.foe is None and who.status == "active"


Built = Annotated[str, Ask("A character made with points", arg=True, pick=Character, where=_built, own=True)]


def award(scene: Scene, who: Character, points: int, why: str = "") -> None:
    build = scene.get(Character, who.id).build
    build = within_limits(replace(build, experience=max(0, build.experience + points)), who.name)
    scene.change(who, build=build)
    change = f"{'earns' if points >= 0 else 'loses'} {counted(abs(points), 'point')} of experience"
    left = audit(scene, build)[0].left
    balance = f"has {left} to spend" if left >= 0 else f"is {counted(-left, 'point')} overspent"
    told = f"{who.name} {change}{f' ({why})' if why else ''}"
    whole = f"{told}, and {balance}."
    tell_balance(scene, who, whole, f"{told}.", rule="points", event="earned", detail={"experience": points})


def change_build(scene: Scene, who: Character, build: Build, what: str) -> Facts:
    """A player can only add to a character, and only within the rules."""
    build = within_limits(settled(build, own_skills(scene)), who.name)
    (before, known), (after, found) = audit(scene, who.build), audit(scene, build)
    cost = after.total - before.total
    if errors := [f"{each.message} {each.fix}" for each in new_errors(known, found)]:
        scene.protest(" ".join(errors))
    if (cost < 0 or after.budget > before.budget) and not scene.seat.is_gm:
        scene.protest("Only the GM can give points back.")
    paid = f"for {counted(cost, 'point')}" if cost >= 0 else f"and gets {counted(-cost, 'point')} back"
    private = in_public(build) == in_public(who.build) and build != who.build
    told, event = f"{who.name} {what} {paid}", "level" if cost > 0 else ""
    with scene.privately(who.id if private else ""):
        tell_balance(scene, who, f"{told}, which leaves {after.left}.", f"{told}.", rule="points", event=event)
    rebuild(scene, who, build)
    return {"cost": cost, "total": after.total, "unspent": after.left}


class Award(Action, frozen=True, kw_only=True):
    """Award experience to some characters, or to the whole party."""

    verb = "award"
    title = "Award experience"
    page = "party"

    points: Annotated[int, Ask("Points for each; below 0 takes them back", arg=True, low=-1000, high=1000)]
    who: Annotated[tuple[str, ...], Ask("Everyone present, unless given", arg=True, pick=Character, where=_built)] = ()
    why: Annotated[str, Ask("What it is for")] = ""

    def apply(self, scene: Scene) -> None:
        present = [each for each in scene.party(Character) if _built(each) and not each.away]
        earners = [scene.get(Character, id) for id in self.who] or present
        if not earners:
            raise Refusal("There is nobody in the party to earn it.")
        for character in earners:
            award(scene, character, self.points, self.why)


class Learn(Action, frozen=True, kw_only=True):
    """Spend points on one new thing, with no review.

    It is written as in a character's file: 'Lockpicking', 'KS: Old Maps +1', 'WF (Rifles)', 'Blast 6d6' or
    'Background: Healer'. So is a modifier, like 'Charges 8'.
    """

    verb = "learn"
    title = "Learn one thing by name"
    page = "party"
    open_to = "players"

    who: Built
    what: Annotated[str, Ask("A skill, perk, talent or power", arg=True, suggest=catalog_names)]
    name: Annotated[str, Ask("A name of your own for it")] = ""
    modifier: Annotated[tuple[str, ...], Ask("An advantage or a limitation", suggest=modifier_names)] = ()
    source: Annotated[Source | None, Ask("Where a power comes from")] = None

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        kind, _, background = self.what.partition(":")
        if fold(kind) == "background":
            taken = background_typed(background)
            return change_build(
                scene,
                who,
                replace(who.build, backgrounds=(*who.build.backgrounds, taken.id)),
                f"takes the {taken.name} background",
            )
        order = Order(self.what, self.name, self.modifier, self.source or "")
        purchase, build = order.placed(scene, who.build)
        if order.sets_a_price and not scene.seat.is_gm:
            scene.protest("Only the GM can set a price.")
        return change_build(scene, who, build, f"takes {describe(purchase, catalog_of(build))}")


class Improve(Action, frozen=True, kw_only=True):
    """Spend points to raise a characteristic, or a skill or power that the character has."""

    verb = "improve"
    title = "Raise something"
    page = "party"
    open_to = "players"

    who: Built
    what: Annotated[str, Ask("Like DEX or Stealth", arg=True, suggest=lambda world: NAMES)]
    by: Annotated[int, Ask("How much; below 0 lowers it", low=-100, high=100)] = 1

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        name = match(self.what, dict.fromkeys([*NAMES, *raisable(who.build)]), "characteristic or ability with levels")
        build = improved(who.build, name, self.by)
        what = f"{name} to {build.characteristics[name]}" if name in NAMES else f"{self.by:+} with {name}"
        return change_build(scene, who, build, f"takes {what}")


class Unlearn(Action, frozen=True, kw_only=True):
    """Take away a skill, power or complication, and give back its points."""

    verb = "unlearn"
    page = "party"

    who: Built
    what: Annotated[str, Ask("Its name", arg=True)]

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        held = {title(each, catalog_of(who.build)): each for each in (*who.build.abilities, *who.build.complications)}
        name = match(self.what, held, "ability or complication")
        return change_build(scene, who, swapped(who.build, held[name]), f"gives up {name}")


class SetOrigin(Action, frozen=True, kw_only=True):
    """Give a character what Hero Designer has no place for: an origin, backgrounds and a source for their powers."""

    verb = "origin"
    title = "Set the origin"
    page = "party"

    who: Built
    origin: Annotated[Literal["TMP", "Topsider"], Ask(arg=True)]
    background: Annotated[tuple[str, ...], Ask("These replace their backgrounds", suggest=background_names)] = ()
    high_maximum: Annotated[
        Literal["STR", "DEX", "CON", "INT", "EGO", "PRE"] | None, Ask("A Topsider's one maximum of 20")
    ] = None
    vocation: Annotated[str, Ask("A TMP member's job before the war")] = ""
    source: Annotated[Source | None, Ask("For each power that names none")] = None

    def apply(self, scene: Scene) -> None:
        who = scene.get(Character, self.who)
        build = replace(
            who.build,
            backgrounds=tuple(background_typed(each).id for each in self.background) or who.build.backgrounds,
            high_maximum=self.high_maximum or who.build.high_maximum,
            vocation=self.vocation or who.build.vocation,
        )
        build = with_origin(build, self.origin)
        for power in unsourced(build, audit(scene, build)[0]) if self.source else ():
            build = swapped(build, power, replace(power, source=self.source or ""))
        rebuild(scene, who, within_limits(build, who.name))
        ledger, found = audit(scene, build)
        origin = origin_name(self.origin)
        errors = counted(sum(each.severity == "error" for each in found), "error")
        told = f"{who.name} has the {origin} origin: {ledger.total}"
        tell_balance(scene, who, f"{told} of {ledger.budget} points, and {errors}.", f"{told} points.", rule="origins")


class Waive(Action, frozen=True, kw_only=True):
    """Allow one thing that the rules do not, with a note that shows on the sheet."""

    verb = "waive"
    title = "Waive a finding"
    page = "party"

    who: Built
    finding: Annotated[str, Ask("Any part of its wording", arg=True)]
    note: Annotated[str, Ask("Why it is allowed")] = ""

    def apply(self, scene: Scene) -> None:
        who = scene.get(Character, self.who)
        standing = [each.message for each in audit(scene, who.build)[1] if not each.message.startswith(WAIVED)]
        if not standing:
            raise Refusal(f"{who.name} has no finding to waive.")
        finding = match(self.finding, standing, "finding")
        waiver = Waiver(lasting_wording(finding, who.build), self.note)
        scene.change(who, build=within_limits(replace(who.build, waivers=(*who.build.waivers, waiver)), who.name))
        public = (each.message for each in audit(scene, in_public(who.build), whole=False)[1])
        of_the_balance = settings_of(scene).shortfall_costs and finding == overspent(audit(scene, who.build)[0])
        with scene.privately("" if finding in public and not of_the_balance else who.id):
            scene.say(f"The GM waives for {who.name}: {finding} {waiver.note}".strip(), rule="P9", about=[who])
