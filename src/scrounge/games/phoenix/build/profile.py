"""A build's figures for play."""

from functools import lru_cache

from msgspec.structs import replace

from scrounge.games.hero.abilities import profile_of
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.parts import arranged, id_of
from scrounge.games.hero.pricing import Terms, terms_for
from scrounge.games.hero.profile import Check, Power, Profile
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.build.plays import plays
from scrounge.games.phoenix.build.template import everything
from scrounge.games.phoenix.build.traits import weapon_names


@lru_cache(maxsize=512)
def profile(build: Build) -> Profile:
    terms = terms_for(build.abilities, catalog_of(build))
    hero = profile_of(build.characteristics, everything(build), build.complications, terms, weapon_names(build))
    hero = _with_checks(hero, build, terms)
    advanced = hero.skill("advanced-scrounging")
    if advanced is None:
        return hero
    others = [skill for skill in hero.skills[1:] if skill.id not in ("scrounging", advanced.id)]
    scrounging = replace(
        advanced, id="scrounging", name=terms.catalog.name("scrounging"), working=f"Advanced. {advanced.working}"
    )
    skills = sorted([*others, scrounging], key=lambda skill: skill.name.casefold())
    return replace(hero, skills=(hero.skills[0], *skills), advanced_scrounging=True)


def _with_checks(hero: Profile, build: Build, terms: Terms) -> Profile:
    """A sense, a reputation and the like are each a roll, and a favor is called in only once."""
    if not any(each.kind in plays() for each in (*build.perks, *build.talents, *build.powers)):
        return hero
    wholes = {id_of(each): each for each in arranged(everything(build), terms.catalog)}

    def checked(power: Power) -> Power:
        play, whole, offer = plays().get(power.kind), wholes[power.id], terms.catalog.offer(power.kind)
        if play and play.once:
            return replace(power, charges=whole.copies, recharges=False)
        if not (play and play.rolls and offer):
            return power
        if play.rolls == "its own":
            return replace(power, check=Check(offer.name, hero.roll(whole.key)))
        start = hero.characteristics.roll(play.rolls) if play.rolls in PRIMARY else hero.roll(play.rolls)
        return replace(power, check=Check(play.rolls, start + whole.levels * (offer.unit == "+1")))

    return replace(hero, powers=tuple(map(checked, hero.powers)), traits=tuple(map(checked, hero.traits)))
