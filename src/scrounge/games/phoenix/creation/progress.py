"""What has changed in a build through play, and what of that a file would undo."""

from collections.abc import Iterator

from msgspec import structs
from msgspec.structs import replace

from scrounge.games.hero.lines import describe, title
from scrounge.games.hero.parts import id_of
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import LISTS, MOST_PURCHASES, Build
from scrounge.games.phoenix.build.origins import background_name, catalog_of

_CHOICES = ("origin", "high_maximum", "vocation", "money")


def undone(filed: Build | None, now: Build, new: Build) -> Iterator[str]:
    """What `new` would take back of the changes from `filed` to `now`. With nothing filed, anything may be one."""
    before = filed or Build()
    for name, value in structs.asdict(now.characteristics).items():
        was, given = before.characteristics[name], new.characteristics[name]
        if (was < value > given) or (filed and was > value < given):
            yield f"{name} {value}"
    for name in _CHOICES:
        if getattr(before, name) != getattr(now, name) != getattr(new, name):
            yield f"{name.replace('_', ' ')} {getattr(now, name)}"
    for id in dict.fromkeys(now.backgrounds):
        if before.backgrounds.count(id) < now.backgrounds.count(id) > new.backgrounds.count(id):
            yield f"the {background_name(id)} background"
    for section in LISTS:
        had, has, offered = (_purchases(each, section) for each in (before, now, new))
        for each in has:
            if each not in had and not any(_covers(other, each) for other in offered):
                yield each.name or describe(each, catalog_of(now))
        kept = set(map(id_of, has))
        yield from (
            f"being rid of {title(each, catalog_of(before))}"
            for each in had
            if id_of(each) not in kept and each in offered
        )


def as_filed(filed: Build | None, now: Build, new: Build) -> Build | None:
    """`new` without the changes of play that it keeps, so that an older file still cannot undo them unasked."""
    if filed is None:
        return None
    figures = {
        name: filed.characteristics[name]
        for name, value in structs.asdict(now.characteristics).items()
        if filed.characteristics[name] != value
    }
    changed = {
        name: getattr(filed, name) for name in (*_CHOICES, "backgrounds") if getattr(filed, name) != getattr(now, name)
    }
    for section in LISTS:
        had, has, offered = (_purchases(each, section) for each in (filed, now, new))
        gained = {id_of(each) for each in has if each not in had}
        gone = [each for each in had if each not in has and each not in offered]
        changed[section] = (*(each for each in offered if id_of(each) not in gained), *gone)[:MOST_PURCHASES]
    return replace(new, characteristics=replace(new.characteristics, **figures), **changed)


def _purchases(build: Build, section: str) -> list[Purchase]:
    """Who knows of a complication, and Hero Designer's numbering, are no part of what was bought."""
    return [replace(each, shared=False, id="") for each in getattr(build, section)]


def _covers(offered: Purchase, held: Purchase) -> bool:
    return offered.levels >= held.levels and replace(offered, levels=held.levels) == held
