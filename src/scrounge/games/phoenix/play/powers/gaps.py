"""What of a purchase play does not apply (P79).

No list says so, since a list could be wrong. Each part, adder and modifier is taken away in turn, at the same price,
and one without which everything would be played just the same is not applied.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from scrounge.games.hero.abilities import attacks_in, is_own
from scrounge.games.hero.catalog import modifier_catalog
from scrounge.games.hero.limits import Limits, condition_of, limits_of
from scrounge.games.hero.lines import (
    MARKS,
    SKILL_OPTIONS,
    Chosen,
    heading,
    modifiers_of,
    read_line,
    read_modifier,
    read_option,
    title,
    write_line,
)
from scrounge.games.hero.modifiers import values_of
from scrounge.games.hero.parts import aided_skill, has_focus, id_of, parts_of
from scrounge.games.hero.powers import as_one, wielding
from scrounge.games.hero.pricing import at_price, base_cost, terms_for
from scrounge.games.hero.profile import Power
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.effects import effects_of
from scrounge.games.phoenix.build.foci import as_gear
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.build.plays import plays_of
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.traits import traits_of, weakness, weapon_names
from scrounge.games.phoenix.combat.model.weapons import attack_of
from scrounge.games.phoenix.combat.resolver.powers import linked_to

ALL = "all of it"
# These ask for what play does anyway, such as firing at full strength, or change nothing but a weight, upkeep or END.
_HOLD_ALREADY = {
    *("focus", "beam", "hand-to-hand-attack", "mass", "real-weapon", "real-armor", "subject-to-maintenance-rules"),
    *("reduced-endurance", "persistent", "inherent", "always-on", "no-range", "self-only", "resistant"),
}
_GOES_WITH_IT = re.compile(r"(?i)both hands|no other actions|^recoverable|^fuel|only to activate|^each use")
_BY_THE_GM = ("enraged", "unluck", "vulnerability", "susceptibility", "dependence", "accidental-change")
_FRAMEWORKS = ("multipower", "variable-power-pool")
_MOST_TRIED = 60


def not_applied(gaps: Sequence[str]) -> str:
    if ALL in gaps:
        return "Not applied: play takes no account of it."
    return f"Not applied: {'; '.join(gaps)}." if gaps else ""


def gaps_of(whole: Purchase, build: Build, *, paid: bool = True) -> tuple[str, ...]:
    """Each in words."""
    linked = any("linked" in modifiers_of(part) for part in whole.with_parts())
    alone = Build(house_skills=build.house_skills)
    if any(
        "requires-a-roll" in modifiers_of(it) or it.kind == "skill-levels" or "levels only" in it.options
        for it in parts_of(whole)
    ):
        skills = tuple(each for each in build.skills if each != whole and each.kind != "skill-levels")
        alone = replace(alone, origin=build.origin, skills=skills, characteristics=build.characteristics)
    if whole.kind in ("weapon-master", "deadly-blow"):
        alone = with_weapons_of(build, alone)
    gaps = _gaps(whole, alone, paid)
    gaps += tuple(f"its bonus, since '{name}' is no skill" for name in _unknown_skills(whole, build, paid))
    power = next((each for each in profile(build).powers if each.id == id_of(whole)), None) if linked else None
    if linked and not (power and linked_to(power, traits_of(build))):
        gaps = (*(each for each in gaps if not each.startswith("Linked")), "Linked")
    return gaps


def with_weapons_of(build: Build, bare: Build) -> Build:
    """Their names alone are enough for a Weapon Master to know them by."""
    return replace(bare, equipment=tuple(Purchase(kind="?", name=name, cost=0) for name in weapon_names(build)))


def _unknown_skills(whole: Purchase, build: Build, paid: bool) -> Iterator[str]:
    catalog = catalog_of(build)
    for name in (aided_skill(part, catalog) for part in parts_of(whole) if not paid or has_focus(whole)):
        if name and not (catalog.get(read_line(name, catalog).kind) or profile(build).skill(name)):
            yield name


def complication_gaps(complication: Purchase) -> tuple[str, ...]:
    """Most are about the story. These have dice of their own."""
    return ("its dice, which the GM rolls",) * (complication.kind in _BY_THE_GM and not weakness(complication))


@lru_cache(maxsize=2048)
def _gaps(whole: Purchase, build: Build, paid: bool) -> tuple[str, ...]:
    catalog, played = catalog_of(build), _played(whole, build, paid)
    terms = terms_for((), catalog)

    def idle(without: Purchase) -> bool:
        return _played(without, build, paid) == played

    gaps: list[str] = []
    for part, merged in zip(_real_parts(whole), parts_of(whole), strict=True):
        found = plays_of(part, catalog)
        blank = replace(part, kind="?", subject="", levels=0, options=(), cost=0, repriced=False)
        tells = any(play.says for play in found) and (paid or part.kind in _FRAMEWORKS)
        if not tells and idle(_swapped(whole, part, blank)):
            gaps.append(ALL if not whole.parts else title(part, catalog))
            continue
        gaps += filter(None, (play.lacks for play in found))
        for option in _tried_options(part, build)[:_MOST_TRIED]:
            fewer = replace(part, options=tuple(each for each in part.options if each != option))
            fewer = fewer if part.cost is not None else at_price(fewer, base_cost(part, catalog).total, catalog)
            gaps += [str(read_option(option)._replace(cost=None))] * idle(_swapped(whole, part, fewer))
        held = paid and has_focus(whole) and is_own(merged, whole, terms) and not any(effects_of(merged, terms))
        if held and not attacks_in(merged, terms) and part.kind not in (*_FRAMEWORKS, "vehicle"):
            gaps.append("losing it with its focus")
    if ALL not in gaps:
        for part in whole.with_parts():
            gaps += [words for words, fewer in _with_fewer_modifiers(part, build) if idle(_swapped(whole, part, fewer))]
        slow = not paid and limits_of(as_one(whole)).seconds and as_gear(whole, terms, paid=False).kind != "weapon"
        gaps += ["Extra Time beyond a Full Phase"] * bool(slow)
        gaps += _unjudged(whole, build, paid)
    return tuple(dict.fromkeys(gaps))


def _real_parts(whole: Purchase) -> list[Purchase]:
    return [part for part in whole.with_parts() if part.kind != "compound-power" or not part.parts]


def _unjudged(whole: Purchase, build: Build, paid: bool) -> list[str]:
    """A condition that only the table can judge is met by switching something on. Nothing else checks it."""
    terms = terms_for((), catalog_of(build))
    given = effects_of(whole, terms, weapon_names(build), paid=paid)
    switched = any(effect.when == "used" and effect.lasts for effect in (*given.own, *given.gear))
    conditions = (each for part in parts_of(whole) for each in condition_of(part).words.split("; "))
    return [each for each in conditions if each and not switched and each.lower() != "self only"]


def _tried_options(part: Purchase, build: Build) -> list[str]:
    """Its adders. One of a group of choices is always in play, and a list of weapons or terrains is taken whole."""
    catalog = catalog_of(build)
    offer, found = catalog.offer(part.kind), plays_of(part, catalog)
    told = {id for id, play in found[0].options.items() if play.says or play.lacks} if found else set()

    def tried(name: str) -> bool:
        if name in (*MARKS, *SKILL_OPTIONS, *told):
            return name == "standard effect"
        if skill := catalog.skill(part.kind):
            return not skill.categories
        return not (offer and (offer.other or (name in offer.options and offer.options[name].group)))

    # A fringe benefit is nothing but its adders, and a custom skill's roll is one.
    named = part.kind == "fringe-benefit" or (not offer and not catalog.skill(part.kind) and len(part.options) == 1)
    return [] if named else [each for each in part.options if tried(read_option(each).name)]


def _with_fewer_modifiers(part: Purchase, build: Build) -> Iterator[tuple[str, Purchase]]:
    """Without each modifier, and then without each adder of one."""
    catalog = modifier_catalog()
    valued = values_of(part, catalog_of(build).offer(part.kind))[-len(part.modifiers) :] if part.modifiers else []

    def but(line: str, other: Purchase) -> Purchase:
        return replace(
            part, modifiers=tuple(write_line(other, catalog, True) if it == line else it for it in part.modifiers)
        )

    for line, (_, _, value, _) in zip(part.modifiers, valued, strict=True):
        modifier = read_modifier(line)
        offer, condition = catalog.offer(modifier.kind), condition_of(Purchase(kind="", modifiers=(line,)))
        if modifier.kind not in _HOLD_ALREADY and not condition.words:
            yield heading(modifier, catalog), but(line, Purchase(kind="?", cost=value))
        for option in modifier.options if offer else ():
            name = read_option(option).name
            if name == "automatic" and "requires-a-roll" not in modifiers_of(part):
                continue
            if offer and not (name in offer.options and offer.options[name].group) and not _GOES_WITH_IT.search(name):
                fewer = replace(modifier, options=tuple(it for it in modifier.options if it != option), cost=value)
                yield f"{offer.name} ({Chosen(name, read_option(option).times)})", but(line, fewer)


def _swapped(whole: Purchase, old: Purchase, new: Purchase) -> Purchase:
    return new if whole is old else replace(whole, parts=tuple(_swapped(each, old, new) for each in whole.parts))


def _played(whole: Purchase, build: Build, paid: bool) -> object:
    """All that play takes from it, with nothing that is only shown."""
    terms, whole = terms_for((), catalog_of(build)), replace(whole, name="it")
    weapons = weapon_names(build)
    played: list[object] = []
    attacks = False
    if not paid or has_focus(whole):
        gear = replace(as_gear(whole, terms, weapons, paid=paid), description="", kg=0)
        attacks = gear.kind == "weapon"
        played += [replace(gear, modifiers=()), attack_of(gear, "it") if attacks else None]
        played.append(_limits(wielding("it", gear.modifiers), attacks))
    if paid:
        has, own = profile.__wrapped__(replace(build, powers=(whole,))), effects_of(whole, terms, weapons).own
        power = next((each for each in (*has.powers, *has.traits) if each.id == "it"), None)
        used = has.attacks or any(effect.when == "used" for effect in own)
        if power and (used or (attacks and power.activation)):
            played.append((power.charges * bool(used), power.recharges or not used, _limits(power, not own)))
        played += [replace(has, powers=(), traits=()), own]
    return played


def _limits(power: Power | None, attacks: bool) -> object:
    """An attack is made in its user's Phase, whatever sets it off."""
    if power is None:
        return 0, "plain", None, Limits()
    return (
        power.activation,
        power.failing,
        power.check,
        replace(power.limits, at_once=power.limits.at_once and not attacks),
    )
