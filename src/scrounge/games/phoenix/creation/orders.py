"""A purchase as someone types it, in the builder or in play."""

from typing import NamedTuple

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.games.hero.catalog import Catalog, modifier_catalog
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.lines import MARKS, read_line, tidied
from scrounge.games.hero.pricing import Terms, price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.creation.buying import with_characteristic, with_purchase
from scrounge.games.phoenix.creation.sheets import own_skills
from scrounge.kit.world import World
from scrounge.names import fold


def on_sale(world: World, build: Build) -> Catalog:
    """With every skill of the campaign's own."""
    return catalog_of(replace(build, house_skills=(*build.house_skills, *own_skills(world))))


def catalog_names(world: World) -> list[str]:
    return [
        entry.name for entry in on_sale(world, Build()).entries("skills", "perks", "talents", "martial_arts", "powers")
    ]


def modifier_names(world: World) -> list[str]:
    return [entry.name for entry in modifier_catalog().entries()]


def plain_subject(typed: str) -> str:
    """Without the signs that a line gives a meaning to."""
    return typed.translate(str.maketrans("()=", "[]-"))


class Order(NamedTuple):
    line: str
    name: str = ""
    modifiers: tuple[str, ...] = ()
    source: str = ""
    section: str = ""
    """Where a custom item belongs."""
    subject: str = ""
    """In place of the line's own."""

    @property
    def sets_a_price(self) -> bool:
        marks = ("=", *MARKS, "native", "everyman")
        return any(mark in text.lower() for text in (self.line, *self.modifiers) for mark in marks)

    def placed(self, world: World, build: Build) -> tuple[Purchase, Build]:
        """What was ordered, and the build with it. 'DEX 15' sets the characteristic, unless it is a power."""
        catalog = on_sale(world, build)
        purchase = replace(read_line(self.line, catalog), name=self.name, modifiers=self.modifiers, source=self.source)
        if self.subject:
            purchase = tidied(replace(purchase, subject=plain_subject(self.subject)), catalog)
        if purchase.kind in NAMES and not (self.source or self.modifiers or self.section == "powers"):
            more = build.characteristics[purchase.kind] if "+" in self.line else 0
            return purchase, with_characteristic(build, purchase.kind, purchase.levels + more)
        if fold(purchase.kind) != "money":
            for fault in price(purchase, Terms(catalog)).faults:
                raise Refusal(f"{fault.message} {fault.fix}")
        return purchase, with_purchase(build, purchase, self.section or ("powers" if self.source else ""))
