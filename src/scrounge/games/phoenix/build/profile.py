"""A build's figures for play."""

from functools import lru_cache

from msgspec.structs import replace

from scrounge.games.hero.abilities import profile_of
from scrounge.games.hero.pricing import terms_for
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.build.template import everything


@lru_cache(maxsize=512)
def profile(build: Build) -> Profile:
    terms = terms_for(build.abilities, catalog_of(build))
    hero = profile_of(build.characteristics, everything(build), build.complications, terms)
    advanced = hero.skill("advanced-scrounging")
    if advanced is None:
        return hero
    others = [skill for skill in hero.skills[1:] if skill.id not in ("scrounging", advanced.id)]
    scrounging = replace(
        advanced, id="scrounging", name=terms.catalog.name("scrounging"), working=f"Advanced. {advanced.working}"
    )
    skills = sorted([*others, scrounging], key=lambda skill: skill.name.casefold())
    return replace(hero, skills=(hero.skills[0], *skills), advanced_scrounging=True)
