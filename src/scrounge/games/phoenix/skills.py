"""The skills that gear and rules refer to: by id, spelled in any way, like 'paramedics' or 'PS: Mechanic'."""

from collections.abc import Iterator
from functools import lru_cache

from scrounge.games.hero.lines import heading, read_line
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.creation.build import Build
from scrounge.games.phoenix.creation.origins import catalog_of
from scrounge.names import slug
from scrounge.tables.listing import Link


@lru_cache(maxsize=1024)
def _read(skill: str) -> Purchase:
    return read_line(skill, catalog_of(Build()))


def skill_id(skill: str) -> str:
    """As `SkillRoll.id` has it."""
    return _read(skill).key


def skill_name(skill: str) -> str:
    return heading(_read(skill), catalog_of(Build()))


def skill_links(*skills: str) -> Iterator[Link]:
    """Perception, the characteristics and the skills that have no roll are on no shelf."""
    for kind in (_read(skill).kind for skill in skills if skill):
        if slug(kind) != "perception" and not catalog_of(Build()).offer(kind):
            yield Link("skill", slug(kind))
