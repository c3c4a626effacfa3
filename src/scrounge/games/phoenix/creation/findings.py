"""Everything about a build that the house rules object to, all at once."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from scrounge.formats.typed import unknown
from scrounge.games.hero.catalog import modifier_catalog
from scrounge.games.hero.lines import title
from scrounge.games.hero.naming import Named, lasting_name
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import (
    background_named,
    catalog_of,
    house_rules,
    origin_name,
    origin_of,
    times_taken,
)
from scrounge.games.phoenix.build.settings import Settings
from scrounge.games.phoenix.build.template import everyman
from scrounge.games.phoenix.creation.caps import over_caps
from scrounge.games.phoenix.creation.ledger import Ledger
from scrounge.games.phoenix.creation.power_limits import martial_arts, powers
from scrounge.games.phoenix.creation.restrictions import closed, error, warning
from scrounge.kit.game import Finding
from scrounge.names import counted, fold, listed

WAIVED = "Waived by the GM: "


def findings(build: Build, ledger: Ledger, settings: Settings) -> list[Finding]:
    """Errors first. One that the GM has waived is a warning that carries the GM's note (P9)."""
    notes = {fold(waiver.finding): waiver.note for waiver in build.waivers}
    found = (
        *_origin(build),
        *_backgrounds(build),
        *_points(build, ledger, settings),
        *_purchases(build, ledger),
        *powers(build, ledger, settings),
        *martial_arts(build, ledger),
        *over_caps(build, ledger, settings),
        *_complications(ledger),
    )
    # Two rules can come to the same complaint.
    distinct = {each.message: each for each in found}.values()
    keys = (fold(lasting_wording(each.message, build)) if notes else "" for each in distinct)
    judged = (_waived(each, notes[key]) if key in notes else each for each, key in zip(distinct, keys, strict=True))
    return sorted(judged, key=lambda finding: finding.severity)


def lasting_wording(message: str, build: Build) -> str:
    """With ids for any names that have been changed, so that a waiver outlasts a renaming."""
    entries: tuple[Named, ...] = (*house_rules().origin, *house_rules().background)
    ids = {each.name: lasting_name(each) for each in entries if lasting_name(each) != each.name}
    ids |= modifier_catalog().renamed | catalog_of(build).renamed
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)({names})(?!\w)", lambda found: ids[found[0]], message) if ids else message


def new_errors(before: list[Finding], after: list[Finding]) -> list[Finding]:
    return [each for each in after if each.severity == "error" and each not in before]


def _waived(finding: Finding, note: str) -> Finding:
    message = f"{WAIVED}{finding.message}{f' ({note})' if note else ''}"
    return replace(finding, severity="warning", message=message, rule="P9", fix="")


def _origin(build: Build) -> Iterator[Finding]:
    if not build.origin:
        yield error("The character has no origin.", "origins", "Choose TMP or Topsider.")
    if build.origin == "Topsider" and not build.high_maximum:
        fix = "Choose one of STR, DEX, CON, INT, EGO and PRE as the high maximum."
        yield warning("No characteristic has been picked to have a maximum of 20.", "origins", fix)
    if build.origin == "TMP" and not build.vocation:
        yield warning("The template's PS has no vocation.", "origins", "Name the job that they had before the war.")
    elif build.origin == "TMP" and (finding := closed(build, Purchase(kind="ps", subject=build.vocation))):
        yield finding


def _backgrounds(build: Build) -> Iterator[Finding]:
    for name in dict.fromkeys(build.backgrounds):
        background = background_named(name)
        if background is None:
            known = [each.name for each in house_rules().background]
            yield error(unknown(name, known, "a background"), "backgrounds", "Correct it, or drop it.")
        elif not background.open_to(build.origin):
            message = f"The {background.name} background needs the {origin_name(background.origin)} origin."
            yield error(message, "P5" if name == "esper" else "backgrounds", "Drop it, or change the origin.")
        elif not background.repeat and times_taken(build, name) > 1:
            yield warning(
                f"Having the {background.name} background again opens nothing more.", "P1", "Drop the repeat."
            )


def overspent(ledger: Ledger) -> str:
    return f"{ledger.total} points are spent, of {ledger.budget}."


def _points(build: Build, ledger: Ledger, settings: Settings) -> Iterator[Finding]:
    if ledger.left < 0:
        short = settings.shortfall_costs and ledger.complications < house_rules().complications
        fix = f"Give up {counted(-ledger.left, 'point')}{', or take more complications' * short}."
        yield error(overspent(ledger), "P2" if short else "points", fix)
    for excess in ledger.excesses if settings.hard_maxima else ():
        yield error(f"{excess.name} is above its maximum of {excess.maximum}.", "P3", f"Lower it to {excess.maximum}.")
    if build.money and (finding := closed(build, Purchase(kind="Money"))):
        yield finding
    if build.gear_points_spent > (allowance := settings.gear_allowance(build)):
        message = f"{build.gear_points_spent} gear points are spent, of {allowance}."
        yield error(message, "starting-gear", "Buy the Money that pays for them.")


def _purchases(build: Build, ledger: Ledger) -> Iterator[Finding]:
    origin = origin_of(build)
    free = {(each.kind, fold(each.subject)) for each in everyman(origin)} if origin else set()
    for section, purchase, price in ledger.bought:
        name = title(purchase, ledger.terms.catalog)
        for fault in price.faults:
            yield error(
                fault.message
                if ledger.terms.catalog.name(purchase.kind) in fault.message
                else f"{name}: {fault.message}",
                "costs",
                fault.fix,
            )
        if strange := [id for part in purchase.with_parts() for id in part.unknown]:
            message = (
                f"{name} has {listed(strange[:5])}, which is unknown here. It is kept, at a cost that may be wrong."
            )
            yield warning(message, "P34", "Compare its cost with Hero Designer's, and correct it if need be.")
        if section in ("complications", "equipment"):
            continue
        if ledger.terms.catalog.section(purchase.kind) == "complications":
            yield error(f"{name} is a complication.", "costs", "Move it to the complications.")
        elif "everyman" not in purchase.options:
            yield from filter(None, (closed(build, part) for part in purchase.with_parts()))
        elif origin and (purchase.kind, fold(purchase.subject)) not in free:
            yield error(
                f"{name} is not an everyman skill of the {origin.name} origin.", "P8", "Pay for it, or drop it."
            )
    rolled = (
        each for each in build.skills if (skill := ledger.terms.catalog.skill(each.kind)) and not skill.categories
    )
    for name, times in Counter(
        title(each, ledger.terms.catalog) for each in rolled if "everyman" not in each.options
    ).items():
        if times > 1:
            yield warning(f"{name} is bought {times} times.", "costs", f"Keep one, and raise it like '{name} +1'.")


def _complications(ledger: Ledger) -> Iterator[Finding]:
    rules = house_rules()
    if ledger.complications > rules.complications:
        message = f"Complications come to {ledger.complications}; those past {rules.complications} earn nothing."
        yield warning(message, "P2", "Drop some, or keep them for the story.")
    by_type: Counter[str] = Counter()
    for entry in ledger.entries:
        if entry.section == "complications" and entry.bought:
            by_type[ledger.terms.catalog.name(entry.bought.purchase.kind)] += entry.cost
    for kind, points in by_type.items():
        if points > rules.complications_of_a_type:
            message = f"{kind} complications come to {points}, and {rules.complications_of_a_type} of a type is usual."
            yield warning(message, "complication-types", "Swap one for another type.")
