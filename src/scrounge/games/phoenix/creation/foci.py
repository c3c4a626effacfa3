"""Every focus, vehicle and piece of equipment that a build has, as gear (P11)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from scrounge.games.hero.lines import modifiers_of
from scrounge.games.hero.parts import arranged, has_focus
from scrounge.games.hero.powers import as_one
from scrounge.games.hero.pricing import terms_for
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.foci import as_gear
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.build.traits import weapon_names
from scrounge.games.phoenix.creation.power_limits import MAINTENANCE
from scrounge.games.phoenix.play.powers.gaps import gaps_of, not_applied
from scrounge.games.phoenix.rules.gear import Gear, Owned
from scrounge.names import slug

G = TypeVar("G", bound=Gear)

_UPKEEP = {MAINTENANCE, "real-weapon", "real-armor"}


@lru_cache(maxsize=64)
def gear_of(build: Build) -> tuple[Owned, ...]:
    return tuple(_numbered(list(_gear(build))))


def _gear(build: Build) -> Iterator[Owned]:
    terms, weapons = terms_for(build.abilities, catalog_of(build)), weapon_names(build)
    for whole in arranged(build.abilities, terms.catalog):
        if whole.kind == "vehicle" or has_focus(whole):
            wears = build.origin != "TMP" or not _UPKEEP.isdisjoint(modifiers_of(as_one(whole)))
            yield replace(as_gear(whole, terms, weapons, paid=True), wears=wears)
    for whole in arranged(build.equipment, terms.catalog):
        # It may change hands, so it says for itself what of it is not applied.
        owned, gaps = as_gear(whole, terms, weapons, paid=False), not_applied(gaps_of(whole, build, paid=False))
        yield replace(owned, description=f"{owned.description}. {gaps}"[:2000]) if gaps else owned


def with_foci(build: Build, listed: Sequence[Owned]) -> list[Owned]:
    """A file's gear, after whatever of the build's it does not list already."""
    known = {key for owned in listed for key in (owned.key, slug(owned.name))}
    unlisted = [each for each in gear_of(build) if known.isdisjoint((each.key, slug(each.name)))]
    return [*unlisted, *(completed(owned, gear_of(build)) for owned in listed)]


def completed(gear: G, foci: Sequence[Owned]) -> G:
    """Gear that stands for a focus does what that does, unless it has effects or modifiers of its own."""
    focus = next((each for each in foci if each.key == gear.key or slug(each.name) == slug(gear.name)), None)
    if focus is None or gear.effects or gear.modifiers:
        return gear
    return replace(gear, effects=focus.effects, modifiers=focus.modifiers, uses=focus.uses, refill=focus.refill)


def _numbered(gear: Sequence[Owned]) -> Iterator[Owned]:
    """Gear is matched to its purchase by its name or id, so no two may share one."""
    seen: Counter[str] = Counter()
    for owned in gear:
        n = seen[owned.name] = seen[owned.name] + 1
        yield replace(owned, name=f"{owned.name} {n}", id=owned.id and f"{owned.id}-{n}") if n > 1 else owned
