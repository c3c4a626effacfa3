"""All that a build has, each with what it does in a few sentences, and what of it is not applied."""

import textwrap
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from scrounge.games.hero.abilities import PORTABLE, is_own
from scrounge.games.hero.limits import condition_of
from scrounge.games.hero.lines import describe, title
from scrounge.games.hero.parts import arranged, has_focus, id_of, parts_of
from scrounge.games.hero.powers import handling, wielding
from scrounge.games.hero.pricing import Terms, price, terms_for
from scrounge.games.hero.profile import Power
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.effects import effects_of
from scrounge.games.phoenix.build.foci import as_gear
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.build.plays import judged, lasting, plays_of
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.template import everything
from scrounge.games.phoenix.build.traits import weapon_names
from scrounge.games.phoenix.combat.model.weapons import attack_of
from scrounge.games.phoenix.play.describing import effects_told
from scrounge.games.phoenix.play.powers.gaps import ALL, gaps_of, not_applied, with_weapons_of
from scrounge.games.phoenix.play.powers.wording import attack_words, limit_words, profile_words
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.skills import skill_name
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP, UNTIL_CURED
from scrounge.names import counted

_STANDINGS = {"ours": "These figures are ours.", "recalled": "These figures are for the GM to confirm (†)."}

_FAMILIARITIES = {"WF": "Weapon Familiarity", "TF": "Transport Familiarity"}


class Ability(NamedTuple):
    name: str
    section: Literal["powers", "training", "equipment"]
    line: str
    """As it was bought."""
    does: str
    gaps: tuple[str, ...]
    power: Power | None
    working: tuple[str, ...] = ()
    """How its price was reached."""

    @property
    def title(self) -> str:
        """A familiarity is known by what it lists."""
        lists = self.power and self.power.kind in ("wf", "tf", "language", "weapon-element")
        short, space, rest = textwrap.shorten(self.line, 300, placeholder="…").partition(" ")
        return _FAMILIARITIES.get(short, short) + space + rest if lists else self.name

    @property
    def is_inert(self) -> bool:
        return ALL in self.gaps

    @property
    def told(self) -> str:
        told = f"{self.line[:500]}." if self.is_inert and self.line != self.name else self.does * (not self.is_inert)
        return f"{told} {not_applied(self.gaps)}".strip()


@lru_cache(maxsize=256)
def abilities_of(build: Build) -> tuple[Ability, ...]:
    """A skill with a roll is among them only if there is more to say of it."""
    terms, has = terms_for(build.abilities, catalog_of(build)), profile(build)
    sections: dict[str, Literal["powers", "training"]] = {each.id: "training" for each in has.traits}
    sections |= {each.id: "powers" for each in has.powers}
    found = []
    for whole in arranged(everything(build), terms.catalog):
        if terms.catalog.skill(whole.kind) and not (
            whole.modifiers or "levels only" in whole.options or any("=" in it for it in whole.options)
        ):
            continue
        name, line = title(whole, terms.catalog), describe(whole, terms.catalog)
        power = next(
            (each for each in (*has.powers, *has.traits) if each.text == line and each.id == id_of(whole)), None
        )
        does, gaps = _said(_bought(whole, power, build, terms)), gaps_of(whole, build)
        if power or gaps:
            section = sections.get(id_of(whole), "training")
            working = (line, *price(whole, terms).working) if section == "powers" else ()
            found.append(Ability(name, section, line, does, gaps, power, working))
    for whole in arranged(build.equipment, terms.catalog):
        gear, gaps = as_gear(whole, terms, weapon_names(build), paid=False), gaps_of(whole, build, paid=False)
        does = _said(
            (*_gear_words(gear), *_gear_limits(gear), *_remarks(whole, terms, weapon_names(build), paid=False))
        )
        power = wielding(gear.name, gear.modifiers) if gear.kind == "weapon" else None
        found.append(Ability(gear.name, "equipment", describe(whole, terms.catalog), does, gaps, power))
    return tuple(found)


def _said(sentences: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(filter(None, sentences)))


def _bought(whole: Purchase, power: Power | None, build: Build, terms: Terms) -> Iterator[str]:
    weapons, catalog = weapon_names(build), terms.catalog
    own = effects_of(whole, terms, weapons).own
    attack = next((each for each in profile(build).attacks if each.id == id_of(whole)), None)
    gear = as_gear(whole, terms, weapons, paid=True) if has_focus(whole) else None
    yield attack_words(attack) if attack else ""
    held = [part for part in parts_of(whole) if part.kind in PORTABLE and is_own(part, whole, terms)]
    shown = tuple(does for part in held if not judged(part, catalog) for does in lasting(part, catalog, weapons))
    yield sentence(Effect(does=shown), WORDS) if shown else ""
    yield from _effect_words(each for each in own if each.when != "always" or not set(each.does) <= set(shown))
    yield from _gear_words(gear) if gear else ()
    if not (own or attack or shown):
        yield from _training(whole, build)
    if power and (attack or any(effect.when == "used" for effect in own)):
        yield from limit_words(power)
    elif power and gear and gear.kind == "weapon":
        yield from limit_words(replace(power, charges=0, focus=""))
    yield from _remarks(whole, terms, weapons, paid=True)


def _training(whole: Purchase, build: Build) -> Iterator[str]:
    rolled = tuple(each for each in build.skills if each != whole and catalog_of(build).skill(each.kind))
    without = with_weapons_of(build, Build(characteristics=build.characteristics, house_skills=build.house_skills))
    if "levels" in whole.kind or "levels only" in whole.options:
        without = replace(without, origin=build.origin, skills=rolled)
    return profile_words(profile.__wrapped__(replace(without, powers=(whole,))), profile.__wrapped__(without))


def _effect_words(effects: Iterable[Effect]) -> Iterator[str]:
    for effect in effects:
        told = sentence(effect, WORDS).replace(UNTIL_CURED, "until it is switched off")
        yield told.replace(" END.", " END each Phase.") if effect.lasts == KEPT_UP else told


def _gear_words(gear: Gear) -> Iterator[str]:
    if gear.kind == "weapon":
        yield attack_words(attack_of(gear, gear.name))
        yield f"Its {counted(gear.charges, 'charge')} are an ammo roll." * gear.uses_ammo
    if gear.kind == "armor":
        yield f"Worn, {gear.pd} resistant PD and {gear.ed} resistant ED."
        yield "Only the best piece counts, wherever a hit lands."
    if gear.skill:
        yield f"{gear.bonus:+} to {skill_name(gear.skill)}."
    yield effects_told(gear).replace(UNTIL_CURED, "until it is switched off")


def _gear_limits(gear: Gear) -> Iterator[str]:
    power = (wielding if gear.kind == "weapon" else handling)(gear.name, gear.modifiers)
    return limit_words(power) if power else iter(())


def _remarks(whole: Purchase, terms: Terms, weapons: tuple[str, ...], paid: bool) -> Iterator[str]:
    given = effects_of(whole, terms, weapons, paid=paid)
    switched = any(effect.when == "used" and effect.lasts for effect in (*given.own, *given.gear))
    for part in parts_of(whole):
        found = plays_of(part, terms.catalog)
        yield from (play.says for play in found if paid)
        if switched and (when := condition_of(part).words):
            yield f"Switch it on only when this holds: {when}."
        if switched and (use := judged(part, terms.catalog)):
            yield f"Switch it on for: {use}."
        yield from (_STANDINGS[play.standing] for play in found if play.standing)
