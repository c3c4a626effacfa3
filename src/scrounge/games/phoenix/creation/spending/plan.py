"""A plan is a list of the builder's steps. It is stored nowhere: each look at it takes them again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import DecodeError, json

from scrounge.errors import Refusal
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.lines import chosen, title
from scrounge.games.hero.pricing import price, terms_for
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import background_name, catalog_of
from scrounge.games.phoenix.creation.builder.context import same_thing
from scrounge.games.phoenix.creation.builder.draft import Draft, PlainStep, tidy
from scrounge.games.phoenix.creation.builder.edits import Edit
from scrounge.games.phoenix.creation.builder.steps import Go
from scrounge.games.phoenix.creation.builder.words import characteristic_name, in_full
from scrounge.games.phoenix.creation.orders import Order
from scrounge.kit.forms import fill
from scrounge.kit.world import World


class Plan(NamedTuple):
    draft: Draft
    steps: tuple[str, ...]
    """Those that changed the character."""

    @property
    def with_its_page(self) -> tuple[str, ...]:
        page = ((Go.key(), {"stage": self.draft.stage}), (Edit.key(), {"place": self.draft.editing}))
        return (*self.steps, *(json.encode(step).decode() for step in page))


def planned(world: World, build: Build, steps: Sequence[str]) -> Plan:
    start = draft = tidy(world, Draft(id="draft", build=build, stage="Characteristics"))
    kept = []
    for step in steps:
        before, draft = draft, tidy(world, _read(world, step).take(world, draft))
        kept += [step] * (draft.build != before.build)
    if (draft.build.complications, draft.build.equipment) != (start.build.complications, start.build.equipment):
        raise Refusal("Experience buys neither complications nor equipment.")
    return Plan(draft, tuple(kept))


def _read(world: World, step: str) -> PlainStep:
    try:
        verb, fields = json.decode(step, type=tuple[str, dict[str, Any]])
    except (DecodeError, RecursionError):
        verb, fields = "", {}
    command = world.game.commands.get(verb)
    if command is None or not issubclass(command, PlainStep):
        raise Refusal("That is not a step in spending experience.", field="steps")
    return fill(command, fields)


def for_the_gm(old: Build, new: Build) -> Iterator[str]:
    """What in a change only the GM may do. A player only adds, and at the catalog's prices."""
    catalog, before = catalog_of(new), list(old.abilities)
    lost = [characteristic_name(it) for it in NAMES if new.characteristics[it] < old.characteristics[it]]
    lost += [background_name(it) for it in Counter(old.backgrounds) - Counter(new.backgrounds)]
    lost += ["Money"] * (new.money < old.money)
    for each in sorted(new.abilities, key=lambda it: it not in old.abilities):
        was = next((it for it in before if it == each), None) or next(
            (it for it in before if same_thing(it, each)), None
        )
        if _own_prices(each) - (_own_prices(was) if was else set()):
            yield f"Only the GM can set a price, as on {in_full(title(each, catalog))}."
        if was and not _lessened(was, each, new):
            before.remove(was)
    lost += [in_full(title(each, catalog)) for each in before]
    yield from (f"Only the GM can take back any of {name}." for name in lost)


def _own_prices(purchase: Purchase) -> set[str]:
    marked = {each for each in (*purchase.options, *purchase.modifiers) if Order(each).sets_a_price}
    return marked | ({str(purchase.cost)} if purchase.cost is not None else set())


def _lessened(was: Purchase, now: Purchase, build: Build) -> bool:
    if was == now:
        return False
    terms = terms_for(build.abilities, catalog_of(build))
    offer, skill = terms.catalog.offer(was.kind), terms.catalog.skill(was.kind)
    lists = skill.categories if skill else offer.options if offer and offer.other else ()
    forgotten = any(name in lists and name not in chosen(now) for name in chosen(was))
    return forgotten or now.levels < was.levels or price(now, terms).real < price(was, terms).real
