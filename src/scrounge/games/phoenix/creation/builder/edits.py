"""The builder's steps that add, change or drop one purchase."""

from typing import Annotated, Literal

from msgspec.structs import replace

from scrounge.games.hero.catalog import Offer
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.lines import FLAT_ROLLS, SKILL_OPTIONS, Chosen, chosen, read_option
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix.creation.builder.draft import Draft, PlainStep
from scrounge.games.phoenix.creation.builder.modifying import likely_source, rivals_of, with_source
from scrounge.games.phoenix.creation.buying import improved, raisable, swapped, with_purchase
from scrounge.games.phoenix.creation.orders import Order, on_sale
from scrounge.games.phoenix.creation.power_limits import Source
from scrounge.kit.forms import Ask
from scrounge.kit.world import World
from scrounge.names import match

Section = Literal["skills", "perks", "talents", "martial_arts", "powers", "complications"]


class Add(PlainStep, frozen=True, kw_only=True):
    """Add something from the lists, or a line as in a character's file. Whatever has choices opens for changes."""

    verb = "add"

    line: Annotated[str, Ask("Like 'Stealth +1' or 'KS: Old Maps'", label="What")]
    subject: Annotated[str, Ask(label="Which?")] = ""
    cost: Annotated[int | None, Ask("In points, for something that is not on the lists", low=-1000, high=1000)] = None
    section: Section | None = None
    opens: Annotated[bool, Ask("Open it for changes, if it has choices", shown=False)] = True

    def take(self, scene: World, draft: Draft) -> Draft:
        line = f"{self.line} = {self.cost}" if self.cost is not None else self.line
        order = Order(line, section=self.section or "", subject=self.subject)
        if self.section == "powers":
            sourced = with_source(Purchase(kind=""), likely_source(draft.build), draft.build)
            order = order._replace(source=sourced.source, modifiers=sourced.modifiers)
        purchase, build = order.placed(scene, draft.build)
        draft = replace(draft, build=build)
        opens = self.opens and (self.section == "powers" or has_choices(on_sale(scene, build).get(purchase.kind)))
        return replace(draft, editing=draft.place_of(purchase) if opens else "")


def has_choices(entry: Offer | Skill | None) -> bool:
    return bool(entry.categories if isinstance(entry, Skill) else entry and (entry.options or entry.unit))


class Invent(PlainStep, frozen=True, kw_only=True):
    """Add something that the lists lack, at a price agreed with the GM."""

    verb = "invent"
    title = "Something of my own"

    name: Annotated[str, Ask(label="What it is")]
    points: Annotated[int, Ask("As agreed with the GM", low=0, high=1000)]
    section: Annotated[Section, Ask(shown=False)] = "skills"

    def take(self, scene: World, draft: Draft) -> Draft:
        purchase = Purchase(kind=self.name[:200], cost=self.points)
        if self.section == "powers":
            purchase = with_source(purchase, likely_source(draft.build), draft.build)
        return replace(draft, build=with_purchase(draft.build, purchase, self.section))


class Raise(PlainStep, frozen=True, kw_only=True):
    """Raise or lower a characteristic, or a skill that the character has."""

    verb = "raise"

    what: str
    by: Annotated[int, Ask(low=-100, high=100)] = 1

    def take(self, scene: World, draft: Draft) -> Draft:
        build, held = draft.build, raisable(draft.build)
        name = self.what if self.what in (*NAMES, *held) else match(self.what, [*NAMES, *held], "thing to raise")
        room = build.characteristics[name] - 1 if name in NAMES else held[name].levels
        return replace(draft, build=improved(build, name, self.by)) if self.by and self.by >= -room else draft


class Edit(PlainStep, frozen=True, kw_only=True):
    """Open a purchase for changes or, with none named, close it."""

    verb = "edit"

    place: str = ""

    def take(self, scene: World, draft: Draft) -> Draft:
        return replace(draft, editing=draft.place_of(draft.at(self.place)) if self.place else "")


class Drop(PlainStep, frozen=True, kw_only=True):
    """Take a purchase off the character."""

    verb = "drop"

    place: str

    def take(self, scene: World, draft: Draft) -> Draft:
        if "/" in self.place and self.place not in draft.handles:
            return draft  # The second half of a double tap.
        return replace(draft, build=swapped(draft.build, draft.at(self.place)), editing="")


class Change(PlainStep, frozen=True, kw_only=True):
    """Change a purchase's name, subject, levels or source."""

    verb = "change"

    place: str
    name: Annotated[str, Ask("What you call it")] = ""
    subject: Annotated[str, Ask(label="Which?")] = ""
    levels: Annotated[int | None, Ask(label="How much", low=0, high=9999)] = None
    by: Annotated[int, Ask("So much more", low=-100, high=100)] = 0
    source: Source | None = None

    def take(self, scene: World, draft: Draft) -> Draft:
        old = draft.at(self.place)
        levels = (old.levels if self.levels is None else self.levels) + self.by
        new = replace(
            old,
            name=self.name or old.name,
            subject=self.subject or old.subject,
            levels=max(levels, min(0, old.levels)),
        )
        return _with(draft, old, with_source(new, self.source, draft.build) if self.source else new)


class SetOption(PlainStep, frozen=True, kw_only=True):
    """Give a purchase an option some number of times; 0 takes it off."""

    verb = "option"

    place: str
    option: str
    times: Annotated[int, Ask(low=0, high=999)] = 1
    by: Annotated[int, Ask("So many more times, in place of that", low=-100, high=100)] = 0

    def take(self, scene: World, draft: Draft) -> Draft:
        old = draft.at(self.place)
        rivals = rivals_of(self.option, on_sale(scene, draft.build).offer(old.kind))
        kept = tuple(each for each in old.options if read_option(each).name not in rivals)
        times = max(0, chosen(old).get(self.option, 0) + self.by) if self.by else self.times
        new = replace(old, options=(*kept, str(Chosen(self.option, times))) if times else kept)
        return _with(draft, old, replace(new, levels=0) if self.option in FLAT_ROLLS else new)


class Toggle(PlainStep, frozen=True, kw_only=True):
    """Take one speciality of a skill, such as a kind of weapon, or give it up."""

    verb = "speciality"

    skill: str
    speciality: str
    drop: bool = False

    def take(self, scene: World, draft: Draft) -> Draft:
        if not self.drop:
            order = Order(f"{self.skill} ({self.speciality})")
            return replace(draft, build=order.placed(scene, draft.build)[1])
        for old in draft.build.skills:
            if old.kind == self.skill and self.speciality in old.options:
                new = replace(old, options=tuple(each for each in old.options if each != self.speciality))
                left = [new] if set(new.options) - set(SKILL_OPTIONS) else []
                return replace(draft, build=swapped(draft.build, old, *left))
        return draft


def _with(draft: Draft, old: Purchase, new: Purchase) -> Draft:
    return replace(draft, build=swapped(draft.build, old, new))


EDITS = (Add, Invent, Edit, Drop, Raise, Change, SetOption, Toggle)
