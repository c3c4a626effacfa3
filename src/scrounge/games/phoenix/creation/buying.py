"""Changing a build: adding, raising and dropping purchases, and choosing an origin."""

from collections.abc import Iterable

from msgspec import to_builtins
from msgspec.structs import replace

from scrounge.formats.typed import convert
from scrounge.games.hero.catalog import spelled
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.lines import FLAT_ROLLS, tidied, title
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix.build.build import LISTS, Build, OriginName
from scrounge.games.phoenix.build.origins import background_named, catalog_of, opener, origin_of
from scrounge.games.phoenix.build.template import template
from scrounge.games.phoenix.creation.power_limits import SOURCES
from scrounge.names import fold

_OTHER_SOURCES = {"mutant": "mutation", "psionics": "psionic", "esper": "psionic", "focus": "gear"}


def within_limits(build: Build, where: str) -> Build:
    """The build, unless one of its numbers or lists is past its limit."""
    convert(to_builtins(build), Build, where)
    return build


def settled(build: Build, campaign_skills: Iterable[Skill] = ()) -> Build:
    """With ids in place of names, Money in its own place, and the campaign's own versions of its skills."""
    skills = {skill.id: skill for skill in (*build.house_skills, *campaign_skills)}
    catalog = catalog_of(replace(build, house_skills=tuple(skills.values())))
    lists = {name: [tidied(_housed(each), catalog) for each in getattr(build, name)] for name in LISTS}
    money = [each for each in lists["perks"] if fold(each.kind) == "money"]
    lists["perks"] = [each for each in lists["perks"] if each not in money]
    kinds = {part.kind for purchases in lists.values() for each in purchases for part in each.with_parts()}
    return replace(
        build,
        **{name: tuple(purchases) for name, purchases in lists.items()},
        backgrounds=tuple(found.id if (found := background_named(name)) else name for name in build.backgrounds),
        money=build.money + sum(int(each.cost or each.levels or 1) for each in money),
        house_skills=tuple(skill for id, skill in skills.items() if id in kinds),
    )


def _housed(purchase: Purchase) -> Purchase:
    source = spelled(purchase.source, SOURCES) or _OTHER_SOURCES.get(fold(purchase.source), purchase.source)
    others = tuple(option for option in purchase.options if fold(option) not in ("advanced", "basic"))
    if fold(purchase.kind) == "scrounging" and others != purchase.options:
        advanced = "advanced" in map(fold, purchase.options)
        purchase = replace(purchase, kind="advanced-scrounging" if advanced else "scrounging", options=others)
    return replace(purchase, source=source)


def with_purchase(build: Build, purchase: Purchase, section: str = "") -> Build:
    """It takes the place of the same thing, if the character has it. A custom item needs its section told."""
    if fold(purchase.kind) == "money":
        return replace(build, money=purchase.levels or 1)
    section = catalog_of(build).section(purchase.kind).replace("characteristics", "powers") or section or "skills"
    held: tuple[Purchase, ...] = getattr(build, section)
    same = next((each for each in held if _same(each, purchase)), None)
    if same is None:
        return replace(build, **{section: (*held, purchase)})
    entry = catalog_of(build).get(purchase.kind)
    if (
        entry
        and (entry.categories if isinstance(entry, Skill) else entry.other)
        and "familiarity" not in (*same.options, *purchase.options)
    ):
        options = tuple(dict.fromkeys((*same.options, *purchase.options)))
        purchase = replace(purchase, options=options, levels=purchase.levels or same.levels)
    return swapped(build, same, purchase)


def _same(held: Purchase, new: Purchase) -> bool:
    alike = (held.kind, fold(held.subject), fold(held.name)) == (new.kind, fold(new.subject), fold(new.name))
    return (
        alike and "everyman" not in held.options and (not held.kind.endswith("-levels") or held.options == new.options)
    )


def swapped(build: Build, old: Purchase, *new: Purchase) -> Build:
    """With one purchase replaced by another, or by nothing."""
    section, at = next((name, at) for name in LISTS for at, each in enumerate(getattr(build, name)) if each is old)
    held: tuple[Purchase, ...] = getattr(build, section)
    return replace(build, **{section: (*held[:at], *new, *held[at + 1 :])})


def with_characteristic(build: Build, name: str, value: int) -> Build:
    return replace(build, characteristics=replace(build.characteristics, **{name: value}))


def with_origin(build: Build, name: OriginName) -> Build:
    """The origin's own background is no longer paid for, and a TMP member's first open PS is their vocation."""
    build = replace(build, origin=name)
    origin, backgrounds = origin_of(build), list(build.backgrounds)
    if origin and origin.background in backgrounds:
        backgrounds.remove(origin.background)
    jobs = (
        each.subject
        for each in build.skills
        if each.kind == "ps" and not opener(each) and "everyman" not in each.options
    )
    return replace(
        build,
        backgrounds=tuple(backgrounds),
        vocation=build.vocation or next(jobs, "") if name == "TMP" else "",
        high_maximum=build.high_maximum if name == "Topsider" else "",
    )


def raised(build: Build, purchase: Purchase, levels: int) -> Build:
    return swapped(build, purchase, replace(purchase, levels=purchase.levels + levels))


def raisable(build: Build) -> dict[str, Purchase]:
    """By name: the template's skills, and whatever was bought that has levels."""
    given = (line.purchase for line in template(build) if catalog_of(build).skill(line.purchase.kind))
    return {title(each, catalog_of(build)): each for each in given} | _bought_with_levels(build)


def _bought_with_levels(build: Build) -> dict[str, Purchase]:
    return {title(each, catalog_of(build)): each for each in reversed(build.abilities) if can_be_raised(each, build)}


def improved(build: Build, name: str, by: int) -> Build:
    """With a characteristic, or something `raisable`, so much higher."""
    if name in NAMES:
        return with_characteristic(build, name, build.characteristics[name] + by)
    if held := _bought_with_levels(build).get(name):
        return raised(build, held, by)
    return with_purchase(build, replace(raisable(build)[name], levels=by))


def can_be_raised(purchase: Purchase, build: Build) -> bool:
    entry = catalog_of(build).get(purchase.kind)
    fixed = purchase.cost is not None or {"everyman", *FLAT_ROLLS} & set(purchase.options)
    return entry is not None and not fixed and (isinstance(entry, Skill) or bool(entry.unit))
