"""The skills that gear and rules refer to: by id, spelled in any way, like 'paramedics' or 'PS: Mechanic'."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from scrounge.games.hero.catalog import Catalog, catalog
from scrounge.games.hero.lines import SKILL_OPTIONS, heading, read_line
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix import CONTENT
from scrounge.names import slug
from scrounge.tables.listing import Link
from scrounge.tables.loader import load_listings


@cache
def house_skills() -> Mapping[str, Skill]:
    return load_listings(CONTENT / "skills.toml", "skill", Skill)


def _catalog() -> Catalog:
    return catalog(*house_skills().values())


@lru_cache(maxsize=1024)
def _read(skill: str) -> Purchase:
    return read_line(skill, _catalog())


def skill_id(skill: str) -> str:
    """As `SkillRoll.id` has it."""
    return _read(skill).key


def skill_name(skill: str) -> str:
    return heading(_read(skill), _catalog())


def bare_skill(name: str) -> str:
    """'Survival', of 'Survival (Urban)' or 'untrained Survival'."""
    return name.removeprefix("untrained ").partition(" (")[0]


def skill_category(skill: str) -> str:
    """'Desert', of 'Survival (Desert)'."""
    read = _read(skill)
    entry = _catalog().skill(read.kind)
    return next((each for each in read.options if each not in SKILL_OPTIONS), "") if entry and entry.categories else ""


def skill_links(*skills: str) -> Iterator[Link]:
    """Perception, the characteristics and the skills that have no roll are on no shelf."""
    for kind in (_read(skill).kind for skill in skills if skill):
        if slug(kind) != "perception" and not _catalog().offer(kind):
            yield Link("skill", slug(kind))
