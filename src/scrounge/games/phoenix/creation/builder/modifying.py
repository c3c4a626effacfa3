"""The builder's steps that give a power its advantages and limitations."""

from collections.abc import Collection
from typing import Annotated

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.games.hero.catalog import Offer, modifier_catalog
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.lines import DICE_PARTS, FLAT_ROLLS, modifiers_of, read_modifier, read_option, write_line
from scrounge.games.hero.modifiers import value_alone
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import house_rules, times_taken
from scrounge.games.phoenix.creation.builder.draft import Draft, PlainStep
from scrounge.games.phoenix.creation.builder.words import words
from scrounge.games.phoenix.creation.buying import swapped
from scrounge.games.phoenix.creation.orders import modifier_names, plain_subject
from scrounge.games.phoenix.creation.power_limits import MAINTENANCE
from scrounge.kit.forms import Ask
from scrounge.kit.world import World


class SetModifier(PlainStep, frozen=True, kw_only=True):
    """Put an advantage or a limitation on a purchase, or take it off."""

    verb = "modifier"

    place: str
    line: Annotated[str, Ask(label="Modifier", suggest=modifier_names)]
    amount: Annotated[int | None, Ask("Charges, shots, metres or STR", label="How many", low=1, high=9999)] = None
    drop: bool = False

    def take(self, scene: World, draft: Draft) -> Draft:
        old = draft.at(self.place)
        if self.drop:
            new = replace(old, modifiers=tuple(each for each in old.modifiers if each != self.line))
        else:
            modifier = _sound(read_modifier(self.line))
            modifier = replace(modifier, levels=self.amount or modifier.levels)
            new = _with(old, write_line(modifier, modifier_catalog(), lasting=True), draft.build)
        return replace(draft, build=swapped(draft.build, old, new))


class Tune(PlainStep, frozen=True, kw_only=True):
    """Change one thing about an advantage or a limitation, and put it on if it is not."""

    verb = "tune"

    place: str
    modifier: Annotated[str, Ask(suggest=modifier_names)]
    amount: Annotated[int | None, Ask(low=1, high=9999)] = None
    option: str = ""
    off: bool = False
    subject: str = ""

    def tuned(self, power: Purchase) -> Purchase:
        """The modifier as it would be."""
        if (offer := modifier_catalog().offer(self.modifier)) is None:
            raise Refusal("There is no such advantage or limitation.", field="modifier")
        first = Purchase(kind=offer.id, levels=words().starts.get(offer.id, offer.fewest_levels))
        old = modifiers_of(power).get(offer.id, first)
        rivals = rivals_of(self.option, offer)
        kept = (each for each in old.options if read_option(each).name not in rivals)
        options = (*kept, *[self.option] * bool(self.option and not self.off))
        subject = plain_subject(self.subject) or old.subject
        return replace(old, levels=self.amount or old.levels, options=options, subject=subject)

    def on(self, power: Purchase, build: Build) -> Purchase:
        """The power as it would be."""
        tuned = self.tuned(power)
        old = modifiers_of(power).get(tuned.kind)
        others = tuple(each for each in power.modifiers if read_modifier(each) != old)
        return _with(replace(power, modifiers=others), write_line(tuned, modifier_catalog(), lasting=True), build)

    def take(self, scene: World, draft: Draft) -> Draft:
        old = draft.at(self.place)
        _sound(self.tuned(old))
        return replace(draft, build=swapped(draft.build, old, self.on(old, draft.build)))


def _sound(modifier: Purchase) -> Purchase:
    for fault in value_alone(modifier).faults:
        raise Refusal(f"{fault.message} {fault.fix}")
    return modifier


def _with(purchase: Purchase, line: str, build: Build, keep: bool = False) -> Purchase:
    """It replaces its like, unless that is to be kept. A Topsider's focus takes the limitation that it must have."""
    kind = read_modifier(line).kind
    others = tuple(each for each in purchase.modifiers if read_modifier(each).kind != kind or kind == "limited-power")
    if not keep or others == purchase.modifiers:
        purchase = replace(purchase, modifiers=(*others, line))
    needs_upkeep = kind == "focus" and build.origin == "Topsider"
    return _with(purchase, MAINTENANCE, build, keep=True) if needs_upkeep else purchase


def likely_source(build: Build) -> str:
    """That of their background, or else gear, which anyone may have."""
    theirs = (each.source for each in house_rules().background if each.source and times_taken(build, each.id))
    return next(theirs, "gear")


def with_source(power: Purchase, source: str, build: Build) -> Purchase:
    """Gear gets a focus, and what is no longer gear loses it."""
    if source == "gear":
        return _with(replace(power, source=source), "focus (OAF)", build, keep=True)
    shed = ("focus", MAINTENANCE) if power.source == "gear" else ()
    modifiers = tuple(each for each in power.modifiers if read_modifier(each).kind not in shed)
    return replace(power, source=source, modifiers=modifiers)


def rivals_of(option: str, offer: Offer | None) -> list[str]:
    """The options that cannot stand beside it, itself included."""
    groups: list[Collection[str]] = [*offer.choose.values(), *offer.priced.values()] if offer else []
    return [
        option,
        *(
            name
            for group in (*groups, PRIMARY, (*FLAT_ROLLS, "everyman"), DICE_PARTS)
            if option in group
            for name in group
        ),
    ]
