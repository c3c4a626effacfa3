"""The card on which one purchase is changed, a tap at a time."""

from collections import defaultdict
from collections.abc import Iterator

from scrounge.games.hero.catalog import Offer, offers
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.lines import FLAT_ROLLS, amount_of, chosen, figure, with_price, worded
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.games.hero.working import options_of
from scrounge.games.phoenix.build.origins import Background, catalog_of, house_rules, times_taken
from scrounge.games.phoenix.creation.builder.draft import Draft
from scrounge.games.phoenix.creation.builder.edits import Change, Drop, Edit, SetModifier, SetOption
from scrounge.games.phoenix.creation.buying import can_be_raised
from scrounge.games.phoenix.creation.ledger import Entry
from scrounge.games.phoenix.creation.points import entry_row
from scrounge.kit.buttons import button
from scrounge.kit.views import Block, Button, Buttons, Card, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import capitalized


def editor(world: World, draft: Draft, entry: Entry, purchase: Purchase) -> Card:
    place, listed = draft.editing, catalog_of(draft.build).get(purchase.kind)
    rows = [*_amount(world, draft, purchase, listed)]
    if purchase.cost is None and listed:
        rows += (
            _skill_rows(world, place, purchase, listed)
            if isinstance(listed, Skill)
            else _option_rows(world, place, purchase, listed)
        )
    is_power = entry.section == "powers"
    if is_power:
        rows.append(Row("Source", "Where it comes from", buttons=source_buttons(world, draft, purchase)))
    rows += [
        Row(worded(line), buttons=[button(world, SetModifier, "Take off", place=place, line=line, drop=True)])
        for line in purchase.modifiers
    ]
    wording = ["name", "subject"] if listed and listed.subject else ["name"]
    actions = [
        button(world, Edit, "Done", primary=True),
        button(world, Change, "Rename", place=place, ask=wording),
        button(world, Drop, "Drop it", place=place),
    ]
    summary = entry_row(entry)
    blocks = [
        Rows([*[Row("Cost", summary.detail)] * bool(summary.detail), *rows]),
        *(_modifier_lists(world, place) if is_power else ()),
        Buttons(actions),
    ]
    return Card(entry.name, blocks, listed.description if listed else "", summary.badges, current=True)


def source_buttons(world: World, draft: Draft, purchase: Purchase) -> list[Button]:
    def label(source: str, background: Background) -> str:
        return source.capitalize() + ("" if times_taken(draft.build, background.id) else f" (needs {background.name})")

    within_reach = (
        each for each in house_rules().background if not draft.build.origin or each.origin in ("", draft.build.origin)
    )
    labels = {"gear": "Gear"} | {each.source: label(each.source, each) for each in within_reach if each.source}
    place = draft.place_of(purchase)
    return [
        button(world, Change, text, place=place, source=source, primary=purchase.source == source)
        for source, text in labels.items()
    ]


def _amount(world: World, draft: Draft, purchase: Purchase, listed: Offer | Skill | None) -> Iterator[Row]:
    if can_be_raised(purchase, draft.build):
        unit, step = (listed.unit, listed.per) if isinstance(listed, Offer) else ("+1", 1)
        changes = [by for by in (-step, step) if purchase.levels + by >= 0]
        buttons = [button(world, Change, f"{by:+}", place=draft.editing, levels=purchase.levels + by) for by in changes]
        shown = amount_of(purchase.levels, unit)
        yield Row(
            "How much", shown, buttons=[*buttons, button(world, Change, "Set", place=draft.editing, ask=["levels"])]
        )


def _toggle(world: World, place: str, name: str, label: str, has: bool) -> Button:
    return button(
        world, SetOption, f"✓ {label}" if has else label, place=place, option=name, times=int(not has), primary=has
    )


def _skill_rows(world: World, place: str, purchase: Purchase, skill: Skill) -> Iterator[Row]:
    def toggles(labels: dict[str, str]) -> list[Button]:
        return [_toggle(world, place, name, label, name in chosen(purchase)) for name, label in labels.items()]

    if skill.categories:
        yield Row(
            "Categories",
            f"The first costs 2, and each further one {skill.further}",
            buttons=toggles({name: name for name in skill.categories}),
        )
    if not skill.characteristic:
        yield Row(
            "Based on a characteristic",
            "For 1 more, in place of 11-",
            buttons=toggles({name: name for name in PRIMARY}),
        )
    lesser = {name: f"{name.capitalize()} {roll}-" for name, roll in FLAT_ROLLS.items()}
    yield Row("Only a little", "A flat roll, for 1 or 2 points", buttons=toggles(lesser))


def _option_rows(world: World, place: str, purchase: Purchase, offer: Offer) -> Iterator[Row]:
    has = {each.name: each.times for each, _ in options_of(purchase, offer)}
    groups = defaultdict(list)
    for option in offer.options.values():
        if option.counted:
            setting = button(world, SetOption, "Set", place=place, option=option.id, ask=["times"])
            yield Row(with_price(option), f"× {has.get(option.id, 0)}", buttons=[setting])
        else:
            groups[option.group or "pick any"].append(
                _toggle(world, place, option.id, with_price(option), option.id in has)
            )
    yield from (Row(capitalized(group), buttons=buttons) for group, buttons in groups.items())


def _modifier_lists(world: World, place: str) -> Iterator[Block]:
    lists: dict[bool, list[Row]] = {True: [], False: []}
    for offer in offers()["modifiers"]:
        ask = ["amount"] if offer.ladder or offer.spans else []
        grouped = [option for option in offer.options.values() if option.group]
        lines = {with_price(option): f"{offer.id} ({option.id})" for option in grouped} or {"Add": offer.id}
        value = (
            offer.cost
            or offer.price
            or next((option.cost for option in grouped), 0)
            or (offer.ladder[1][1] if offer.ladder else 0)
        )
        buttons = [button(world, SetModifier, label, place=place, line=line, ask=ask) for label, line in lines.items()]
        fixed = figure(value, sign=True) if offer.cost or offer.price else ""
        lists[value >= 0].append(Row(offer.name, fixed, buttons=buttons))
    yield Section("Advantages: better, and dearer", [Rows(lists[True])], folded=True)
    yield Section("Limitations: cheaper, with a catch", [Rows(lists[False])], folded=True)
    yield Buttons([button(world, SetModifier, "Type a modifier", place=place)])
