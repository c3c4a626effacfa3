"""The builder's steps that add, change or drop one purchase."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.games.hero.catalog import Offer, modifier_catalog
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.lines import DICE_PARTS, FLAT_ROLLS, Chosen, read_modifier, read_option, write_line
from scrounge.games.hero.modifiers import value_alone
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix.build.origins import house_rules, times_taken
from scrounge.games.phoenix.creation.builder.draft import Draft, Step
from scrounge.games.phoenix.creation.buying import swapped
from scrounge.games.phoenix.creation.orders import Order, modifier_names, on_sale
from scrounge.games.phoenix.creation.power_limits import MAINTENANCE, Source
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene


class Add(Step, frozen=True, kw_only=True):
    """Add something from the lists, or a line as in a character's file. Whatever has choices opens for changes."""

    verb = "add"

    line: Annotated[str, Ask("Like 'Stealth +1' or 'KS: Old Maps'", label="What")]
    subject: Annotated[str, Ask(label="Which?")] = ""
    cost: Annotated[int | None, Ask("In points, for something that is not on the lists", low=-1000, high=1000)] = None
    section: Literal["skills", "perks", "talents", "martial_arts", "powers", "complications"] | None = None

    def take(self, scene: Scene, draft: Draft) -> Draft:
        catalog = on_sale(scene, draft.build)
        line = f"{self.line}: {self.subject.translate(str.maketrans('()=', '[]-'))}" if self.subject else self.line
        order = Order(line if self.cost is None else f"{line} = {self.cost}", section=self.section or "")
        if self.section == "powers":
            sources = [
                each.source for each in house_rules().background if each.source and times_taken(draft.build, each.id)
            ]
            order = order._replace(source=next(iter(sources), ""))
        purchase, build = order.placed(scene, draft.build)
        entry, draft = catalog.get(purchase.kind), replace(draft, build=build)
        open_ended = entry.categories if isinstance(entry, Skill) else entry and (entry.options or entry.unit)
        return replace(draft, editing=draft.place_of(purchase) if open_ended or self.section == "powers" else "")


class Edit(Step, frozen=True, kw_only=True):
    """Open a purchase for changes or, with none named, close it."""

    verb = "edit"

    place: str = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return replace(draft, editing=self.place)


class Drop(Step, frozen=True, kw_only=True):
    """Take a purchase off the character."""

    verb = "drop"

    place: str

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return replace(draft, build=swapped(draft.build, draft.at(self.place)), editing="")


class Change(Step, frozen=True, kw_only=True):
    """Change a purchase's name, subject, levels or source."""

    verb = "change"

    place: str
    name: Annotated[str, Ask("What you call it")] = ""
    subject: Annotated[str, Ask(label="Which?")] = ""
    levels: Annotated[int | None, Ask(label="How much", low=0, high=9999)] = None
    source: Source | None = None

    def take(self, scene: Scene, draft: Draft) -> Draft:
        old = draft.at(self.place)
        levels = old.levels if self.levels is None else self.levels
        new = replace(
            old,
            name=self.name or old.name,
            subject=self.subject or old.subject,
            levels=levels,
            source=self.source or old.source,
        )
        if self.source == "gear":
            new = _with_modifier(new, "focus (OAF)", draft, keep=True)
        return _with(draft, old, new)


class SetOption(Step, frozen=True, kw_only=True):
    """Give a purchase an option some number of times; 0 takes it off."""

    verb = "option"

    place: str
    option: str
    times: Annotated[int, Ask(low=0, high=999)] = 1

    def take(self, scene: Scene, draft: Draft) -> Draft:
        old = draft.at(self.place)
        rivals = _rivals(self.option, on_sale(scene, draft.build).offer(old.kind))
        kept = tuple(each for each in old.options if read_option(each).name not in rivals)
        new = replace(old, options=(*kept, str(Chosen(self.option, self.times))) if self.times else kept)
        return _with(draft, old, replace(new, levels=0) if self.option in FLAT_ROLLS else new)


def _rivals(option: str, offer: Offer | None) -> list[str]:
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


class SetModifier(Step, frozen=True, kw_only=True):
    """Put an advantage or a limitation on a purchase, or take it off."""

    verb = "modifier"

    place: str
    line: Annotated[
        str, Ask("Like 'Charges 8 (recoverable)', or 'Only at night = -1/2'", label="Modifier", suggest=modifier_names)
    ]
    amount: Annotated[int | None, Ask("Charges, shots, metres or STR", label="How many", low=1, high=9999)] = None
    drop: bool = False

    def take(self, scene: Scene, draft: Draft) -> Draft:
        old = draft.at(self.place)
        if self.drop:
            return _with(draft, old, replace(old, modifiers=tuple(each for each in old.modifiers if each != self.line)))
        modifier = read_modifier(self.line)
        for fault in value_alone(modifier).faults:
            raise Refusal(f"{fault.message} {fault.fix}", field="line")
        line = write_line(replace(modifier, levels=self.amount or modifier.levels), modifier_catalog(), lasting=True)
        return _with(draft, old, _with_modifier(old, line, draft))


def _with_modifier(purchase: Purchase, line: str, draft: Draft, keep: bool = False) -> Purchase:
    """It replaces its like, unless that is to be kept. A Topsider's focus takes the limitation that it must have."""
    kind = read_modifier(line).kind
    others = tuple(each for each in purchase.modifiers if read_modifier(each).kind != kind or kind == "limited-power")
    if not keep or others == purchase.modifiers:
        purchase = replace(purchase, modifiers=(*others, line))
    needs_upkeep = kind == "focus" and draft.build.origin == "Topsider"
    return _with_modifier(purchase, MAINTENANCE, draft, keep=True) if needs_upkeep else purchase


def _with(draft: Draft, old: Purchase, new: Purchase) -> Draft:
    return replace(draft, build=swapped(draft.build, old, new))


EDITS = (Add, Edit, Drop, Change, SetOption, SetModifier)
