"""The two origins, the backgrounds, and the catalog as a given character sees it."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct, structs

from scrounge.formats import toml
from scrounge.games.hero.catalog import Catalog, catalog, hero_skills
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.rules.skills import house_skills
from scrounge.names import fold


class Origin(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    name: str
    description: str
    background: str
    primary_maximum: int
    penalty: str
    touches: tuple[str, ...]
    """The skills on which that is offered."""
    shy_of_technology: bool = False
    """It is offered too on any roll with high technology, or on it."""
    template: tuple[str, ...] = ()
    everyman: tuple[str, ...]


class Background(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    name: str
    description: str
    aliases: tuple[str, ...] = ()
    origin: str = ""
    """The only origin that may have it."""
    opens: tuple[str, ...] = ()
    source: str = ""
    """The source of the powers that it opens."""
    limit: int = 0
    repeat: int = 0
    """What each repeat adds to the limit."""

    def open_to(self, origin: str) -> bool:
        """Until an origin is chosen, none is ruled out."""
        return not origin or self.origin in ("", origin)


class HouseRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    complications: int
    complications_of_a_type: int
    further_background: int
    least_martial_arts: int
    skill_maximum: int
    high_maximum: int
    tmp_only: tuple[str, ...]
    maxima: dict[str, int]
    origin: tuple[Origin, ...]
    background: tuple[Background, ...]


@cache
def house_rules() -> HouseRules:
    return toml.load(CONTENT / "origins.toml", HouseRules)


def origin_of(build: Build) -> Origin | None:
    return next((origin for origin in house_rules().origin if origin.id == build.origin), None)


def background_named(name: str) -> Background | None:
    return _backgrounds().get(fold(name))


@cache
def _backgrounds() -> dict[str, Background]:
    backgrounds = house_rules().background
    named = {fold(name): each for each in backgrounds for name in (each.name, *each.aliases)}
    return named | {fold(each.id): each for each in backgrounds}


def background_name(id: str) -> str:
    background = background_named(id)
    return background.name if background else id


def origin_name(id: str) -> str:
    return next((origin.name for origin in house_rules().origin if origin.id == id), id)


def times_taken(build: Build, background: str) -> int:
    """The origin's own counts."""
    origin = origin_of(build)
    return build.backgrounds.count(background) + bool(origin and origin.background == background)


def limit_of(build: Build, background: Background) -> int:
    return background.limit + background.repeat * (times_taken(build, background.id) - 1)


def opener(purchase: Purchase) -> Background | None:
    """The background without which it may not be bought."""
    name = f"{purchase.kind} {purchase.subject}"
    # An area is still an area when it is written as a KS.
    if fold(name).startswith("ks area knowledge"):
        name = "ak"
    return _openers().get(fold(purchase.kind)) or _openers().get(fold(name))


@cache
def _openers() -> dict[str, Background]:
    return {fold(name): background for background in house_rules().background for name in background.opens}


def maximum(build: Build, characteristic: str) -> int | None:
    """There are none until the character has an origin."""
    origin = origin_of(build)
    if origin is None:
        return None
    if characteristic not in PRIMARY:
        return house_rules().maxima[characteristic]
    return house_rules().high_maximum if characteristic == build.high_maximum else origin.primary_maximum


@cache
def built_in_skills() -> Mapping[str, Skill]:
    return {**hero_skills(), **house_skills()}


def campaign_skills(skills: Iterable[Skill]) -> tuple[Skill, ...]:
    """Those that a campaign has added or changed."""
    built_in = built_in_skills()
    return tuple(skill for skill in skills if built_in.get(skill.id) != skill)


def catalog_of(build: Build) -> Catalog:
    """A Merchant pays for advanced Scrounging as for basic."""
    skills = {skill.id: skill for skill in (*house_skills().values(), *build.house_skills)}
    if "merchant" in build.backgrounds and {"scrounging", "advanced-scrounging"} <= skills.keys():
        basic = skills["scrounging"]
        skills["advanced-scrounging"] = structs.replace(skills["advanced-scrounging"], cost=basic.cost, step=basic.step)
    return catalog(*skills.values())
