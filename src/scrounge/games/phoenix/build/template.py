"""What an origin gives: everyman skills and, for a TMP member, the template."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from scrounge.games.hero.lines import read_line
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import Origin, catalog_of, origin_of
from scrounge.names import fold

_LESSER = {"everyman", "familiarity", "proficiency", "levels only"}


class TemplateLine(NamedTuple):
    purchase: Purchase
    again: tuple[Purchase, ...]
    """The same thing among the character's own purchases: bought again, or improved."""

    @property
    def merged(self) -> Purchase:
        together = (self.purchase, *self.again)
        options = tuple(dict.fromkeys(option for each in together for option in each.options))
        return replace(self.purchase, levels=max(each.levels for each in together), options=options)


def template(build: Build) -> list[TemplateLine]:
    origin = origin_of(build)
    lines = _template(origin, build.vocation) if origin else ()
    return [TemplateLine(given, tuple(each for each in build.abilities if _repeats(each, given))) for given in lines]


@lru_cache(maxsize=64)
def _template(origin: Origin, vocation: str) -> tuple[Purchase, ...]:
    lines = (read_line(line, catalog_of(Build())) for line in origin.template)
    return tuple(replace(each, subject=vocation) if each.kind == "ps" and vocation else each for each in lines)


def _repeats(purchase: Purchase, given: Purchase) -> bool:
    if (
        purchase.kind != given.kind
        or purchase.modifiers
        or purchase.cost is not None
        or _LESSER & set(purchase.options)
    ):
        return False
    if given.kind == "regeneration":
        return (purchase.options, purchase.levels) == (given.options, given.levels)
    return fold(purchase.subject) == fold(given.subject)


@lru_cache(maxsize=2)
def everyman(origin: Origin) -> tuple[Purchase, ...]:
    lines = (read_line(line, catalog_of(Build())) for line in origin.everyman)
    return tuple(replace(each, options=(*each.options, "everyman")) for each in lines)


def everything(build: Build) -> tuple[Purchase, ...]:
    """All that the character has, whether bought or given."""
    origin, given = origin_of(build), template(build)
    repeated = {each for line in given for each in line.again}
    own = (each for each in build.abilities if each not in repeated)
    return (*(line.merged for line in given), *own, *(everyman(origin) if origin else ()))
