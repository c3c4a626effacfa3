"""Gear on a sheet and on a card. Until an artifact is worked out, players get its looks and weight, and no more."""

from scrounge.games.mutant_future.gear.describing import figures_of, gear_in_words, pounds, what_it_does
from scrounge.games.mutant_future.play.item_views import item_badges, understood
from scrounge.games.mutant_future.play.shopping import price_of
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.technology import complexity_of
from scrounge.games.wasteland.paper.layout import Card, Cell, Entry, Figure, Ticks, Words, countdown, sentence
from scrounge.kit.world import World
from scrounge.names import several

_MOST_BOXES = 60


def gear_row(world: World, item: Item) -> tuple[Cell, ...]:
    """A weapon's figures are among the attacks."""
    known = understood(world, item)
    figures = gear_in_words(item.gear) if known and item.gear.kind != "weapon" else ""
    state = ", ".join(filter(None, (figures, *(badge.text for badge in item_badges(world, item)))))
    told = (state, item.gear.note, item.remarks) if known else (state,)
    detail = " ".join(sentence(text) for text in told if text)
    return Entry(_name(world, item), detail), f"{round(item.weight, 2):,g}"


def supply_rows(world: World, items: list[Item]) -> list[tuple[Cell, ...]]:
    return [(Entry(_name(world, item)), runs) for item in items if (runs := _supplies(world, item))]


def card(world: World, item: Item) -> Card:
    gear = item.gear
    complexity = [Figure("Complexity", str(gear.complexity))] if gear.complexity else []
    if not understood(world, item):
        told = f"Nobody has worked it out. Each try takes {complexity_of(gear.complexity).hours} hours."
        return Card(
            name=_name(world, item), kind="artifact", figures=complexity, words=[Words(told)], foot=pounds(item.weight)
        )
    figures = [
        *([Figure("Damage", gear.damage)] if gear.damage else []),
        *([Figure("AC", str(gear.armor_class))] if gear.kind == "armor" else []),
        *complexity,
        *([Figure("Grade", str(item.grade))] if gear.complexity else []),
    ]
    framed = (f"{gear.damage} {gear.damage_type}".strip(), f"AC {gear.armor_class}")
    words = [
        Words(sentence(", ".join(part for part in figures_of(gear) if part not in framed))),
        Words(what_it_does(gear)),
        Words("" if item.works else "It does not work, and needs repair."),
        Words(" ".join(map(sentence, filter(None, (gear.note, item.remarks)))), small=True),
    ]
    price = f" · {money(price_of(gear))}" if gear.gp is not None else ""
    return Card(
        name=_name(world, item),
        kind=gear.kind,
        figures=figures,
        words=words,
        runs=_supplies(world, item),
        foot=pounds(item.weight) + price,
    )


def _name(world: World, item: Item) -> str:
    return several(world.name(item), item.count)


def _supplies(world: World, item: Item) -> list[Ticks]:
    gear = item.gear
    pools = (("Loaded", gear.capacity, item.loaded), ("Each" * (item.count > 1), gear.charges, item.charges))
    known = understood(world, item)
    return [countdown(label, max(full, left), left, most=_MOST_BOXES) for label, full, left in pools if full and known]
