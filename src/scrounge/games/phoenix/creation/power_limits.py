"""The house rules on powers and martial arts: their sources, their limits, and foci (P6, P7)."""

import re
from collections.abc import Iterator
from typing import Literal, get_args

from scrounge.games.hero.catalog import Catalog
from scrounge.games.hero.lines import modifiers_of, title, worded
from scrounge.games.hero.parts import aided_skill, has_focus, id_of
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import (
    Background,
    background_named,
    catalog_of,
    house_rules,
    limit_of,
    origin_name,
    times_taken,
)
from scrounge.games.phoenix.build.settings import Settings
from scrounge.games.phoenix.build.template import template
from scrounge.games.phoenix.creation.ledger import Bought, Ledger
from scrounge.games.phoenix.creation.restrictions import error, lacking, warning
from scrounge.kit.game import Finding
from scrounge.names import listed

Source = Literal["gear", "mutation", "psionic", "robot", "animal"]
SOURCES: tuple[Source, ...] = get_args(Source)
MAINTENANCE = "subject-to-maintenance-rules"
_MIND_CONTROL = ("mind-control", "mental-illusions", "Possession")
_FOR_ROBOTS = ("automaton", "does-not-bleed", "no-hit-locations", "life-support")
_MEDICAL = re.compile(r"\bmed(ical|icine|ic|-? ?kit)|first.aid|antibod|antibiotic|antidote|serum", re.IGNORECASE)


def bought_powers(build: Build, ledger: Ledger) -> list[Bought]:
    """Those that need a source. Skills and talents do not, and neither does what the template gives."""
    given = {each for line in template(build) for each in line.again}

    def is_power(each: Bought) -> bool:
        section = ledger.terms.catalog.section(each.purchase.kind) or each.section
        return section in ("powers", "characteristics") or bool(each.purchase.source)

    return [each for each in ledger.paid if is_power(each) and each.purchase not in given]


def unsourced(build: Build, ledger: Ledger) -> list[Purchase]:
    return [power for _, power, _ in bought_powers(build, ledger) if not power.source and not has_focus(power)]


def powers(build: Build, ledger: Ledger, settings: Settings) -> Iterator[Finding]:
    bought = bought_powers(build, ledger)
    for _, power, _ in bought:
        offer = ledger.terms.catalog.offer(power.kind)
        if offer and offer.framework:
            yield error(
                f"{title(power, ledger.terms.catalog)} is a power framework, and those are not allowed.",
                "points",
                "Buy each power alone.",
            )
        else:
            yield from _source(power, ledger.terms.catalog)
    for background in house_rules().background:
        if theirs := [each for each in bought if background.source and each.purchase.source == background.source]:
            yield from _within(build, background, theirs, settings)
    for _, purchase, _ in ledger.paid:
        if has_focus(purchase):
            yield from _focus(build, purchase, ledger)


def _source(power: Purchase, catalog: Catalog) -> Iterator[Finding]:
    name, kinds = title(power, catalog), {part.kind for part in power.with_parts()}
    if power.source == "gear" and not has_focus(power):
        yield error(f"{name} is gear, but has no Focus.", "P7", "Give it a Focus, or another source.")
    elif power.source not in SOURCES and (power.source or not has_focus(power)):
        message = f"{name} has the unknown source '{power.source}'." if power.source else f"{name} names no source."
        yield error(message, "P7", f"Give it a Focus, or one of the sources {listed(SOURCES[1:], 'or')}.")
    if power.source == "animal":
        yield warning(f"{name} is an animal's natural power.", "P7", "Ask the GM.")
    if power.source == "robot" and not kinds <= set(_FOR_ROBOTS):
        yield warning(f"{name} is neither an automaton power nor an immunity.", "P30", "Ask the GM.")
    if kinds & set(_MIND_CONTROL):
        yield warning(f"{name} bends minds, so the GM's foes may do so too.", "P7", "Ask the GM.")


def _within(build: Build, background: Background, bought: list[Bought], settings: Settings) -> Iterator[Finding]:
    if not times_taken(build, background.id):
        yield from filter(
            None, (lacking(build, background, title(each.purchase, catalog_of(build)), "P7") for each in bought)
        )
        return
    limit = limit_of(build, background)
    sizes = [(f"{title(each.purchase, catalog_of(build))} has", each.price.active) for each in bought]
    if settings.limit_totals:
        sizes = [(f"{background.name} powers come to", sum(active for _, active in sizes))]
    for what, active in sizes if background.limit else ():
        if active > limit:
            fix = f"Cut it down, or take the {background.name} background again for {background.repeat} more."
            yield error(f"{what} {active} Active Points, and the {background.name} limit is {limit}.", "P6", fix)


def _focus(build: Build, purchase: Purchase, ledger: Ledger) -> Iterator[Finding]:
    name, parts = title(purchase, ledger.terms.catalog), list(purchase.with_parts())
    held = (modifiers for modifiers in map(modifiers_of, parts) if "focus" in modifiers)
    if build.origin == "Topsider" and not all(MAINTENANCE in modifiers for modifiers in held):
        upkeep = worded(MAINTENANCE)
        message = f"{name} is a {origin_name(build.origin)}'s focus, so it must be {upkeep}."
        yield error(message, "origins", f"Add {upkeep} (-1/4).")
    heals = any(
        part.kind in ("healing", "regeneration") or "paramedics" in aided_skill(part, ledger.terms.catalog).lower()
        for part in parts
    )
    healer = background_named("healer") if heals or _MEDICAL.search(id_of(purchase)) else None
    if healer and (finding := lacking(build, healer, f"{name}, a medical focus,", "P31")):
        yield finding


def martial_arts(build: Build, ledger: Ledger) -> Iterator[Finding]:
    bought = [
        each
        for each in ledger.paid
        if "martial_arts" in (each.section, ledger.terms.catalog.section(each.purchase.kind))
    ]
    background, least = background_named("martial-artist"), house_rules().least_martial_arts
    if not bought or not background:
        return
    points, limit = sum(each.price.real for each in bought), limit_of(build, background)
    if finding := lacking(build, background, "Buying martial arts"):
        yield finding
    elif points > limit:
        fix = f"Drop some, or take the {background.name} background again for {background.repeat} more."
        yield error(f"Martial arts come to {points} points, and the limit is {limit}.", "P6", fix)
    elif sum(each.price.real for each in bought if not each.purchase.levels) < least:
        yield warning(
            f"A martial art should have {least} points of maneuvers or more.", "martial-styles", "Add a maneuver."
        )
