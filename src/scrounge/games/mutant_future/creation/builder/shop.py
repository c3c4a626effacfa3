"""Spending the starting purse: a kit to unpack, or the price list."""

from collections.abc import Iterator
from zlib import crc32

from scrounge.games.mutant_future.creation.builder import basket, steps
from scrounge.games.mutant_future.creation.builder.concepts import words
from scrounge.games.mutant_future.creation.builder.context import Context
from scrounge.games.mutant_future.creation.generator import best_role, wanderers
from scrounge.games.mutant_future.figures.lists import wares
from scrounge.games.mutant_future.gear.describing import gear_in_words, pounds
from scrounge.games.mutant_future.play.shopping import price_of
from scrounge.games.mutant_future.rules.abilities import Abilities
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.wasteland.builder.blocks import (
    Chip,
    Chips,
    Choice,
    Choices,
    Find,
    Pick,
    Picker,
    PickGroup,
    Reveal,
    tap,
)
from scrounge.kit.views import Badge, Block, Text
from scrounge.names import capitalized, several

_AISLES = ("Weapons", "Bows and shot", "Armor", "Food and light", "Everything else")
_KINDS = {"weapon": "Weapon", "ammunition": "Ammunition", "armor": "Armor", "shield": "Shield"}


def shop(context: Context) -> Iterator[Block]:
    yield Picker("Search the price list", _shelves(context))


def kit(context: Context) -> Iterator[Block]:
    return _unpacking(context) if context.draft.unpacking and context.draft.basket else _kits(context)


def _kits(context: Context) -> Iterator[Block]:
    suited = best_role(Abilities(*context.draft.scores))
    sure = "Put back all that you have bought, and take this kit? You can bring it back." * bool(context.draft.basket)
    cards = [
        Choice(
            f"{id.capitalize()}'s kit",
            role.summary,
            tap(basket.Outfit, id, confirm=sure, primary=id == suited, role=id),
            [Badge("suits your scores", "good")] * (id == suited),
        )
        for id, role in sorted(wanderers().roles.items(), key=lambda it: it[0] != suited)
    ]
    own = Choice("Go shopping", "Pick each thing from the price list.", tap(steps.Go, "Go shopping", stage="Shop"))
    yield Text("Roll a kit, which spends your gold with some sense. Anything in it can be put back.")
    yield Choices([*cards, own])


def _unpacking(context: Context) -> Iterator[Block]:
    items = context.draft.basket
    finds = [
        Find(
            several(it.name, it.count),
            about(it.gear, it.count),
            _KINDS.get(it.gear.kind, "Supplies"),
            [Badge(money(price_of(it.gear, it.count)), "quiet")],
        )
        for it in items
    ]
    yield Reveal(f"kit {crc32(repr([it.name for it in finds]).encode())}", finds, len(finds))
    yield Chips("", [Chip(tap(basket.Repack, "Another kit"))])


def about(gear: Equipment, count: int = 1) -> str:
    holds = f"{gear.charges} {gear.ammunition_called}" if gear.kind == "ammunition" and gear.ammunition else ""
    does = gear_in_words(gear) or words().uses.get(gear.id) or holds
    return capitalized(" · ".join(filter(None, (does, gear.note, pounds(gear.weight * count)))))


def _aisle(gear: Equipment) -> str:
    if gear.kind == "ammunition" or gear.ammunition:
        return "Bows and shot"
    if gear.kind == "weapon":
        return "Weapons"
    if gear.kind in ("armor", "shield"):
        return "Armor"
    return "Food and light" if gear.food or gear.water or gear.burns or gear.runs else "Everything else"


def _shelves(context: Context) -> list[PickGroup]:
    held, left = {it.gear.id: it.count for it in context.draft.basket}, context.draft.left

    def line(gear: Equipment) -> Pick:
        count, short = held.get(gear.id, 0), price_of(gear) - left
        buy = tap(basket.Buy, gear.name, item=gear.id) if short <= 0 else None
        badges = [Badge(f"you have {count}", "good")] * bool(count)
        badges += [Badge(f"needs {money(short)} more", "quiet")] * (short > 0 and not count)
        back = [tap(basket.PutBack, "Put back", item=gear.name)] * bool(count)
        return Pick(gear.name, about(gear), money(price_of(gear)), buy, bool(count), badges, back, again=True)

    on_sale = sorted(wares(context.world), key=lambda gear: gear.name.casefold())
    groups = [PickGroup(name, [line(it) for it in on_sale if _aisle(it) == name]) for name in _AISLES]
    pack = PickGroup("Your pack", [line(it.gear) for it in context.draft.basket], repeats=True)
    return [*groups, pack]
