"""A build's powers, talents and perks as traits, which play takes up as it does a foe's tricks."""

from collections.abc import Iterator
from functools import lru_cache

from scrounge.games.hero.lines import title
from scrounge.games.hero.parts import arranged, id_of
from scrounge.games.hero.pricing import terms_for
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.effects import effects_of
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.build.template import everything
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import ENERGIES
from scrounge.games.wasteland.effects.effect import Effect, Resist
from scrounge.names import fold

_HURT_BY = {kind: kind for kind in ("physical", "energy", "mental", *ENERGIES)} | {"heat": "fire", "flame": "fire"}


def weapon_names(build: Build) -> tuple[str, ...]:
    """What a Weapon Master may be master of."""
    return tuple(title(each, catalog_of(build)) for each in (*build.powers, *build.equipment))


@lru_cache(maxsize=512)
def traits_of(build: Build) -> tuple[Trait, ...]:
    return tuple(_traits(build))


def _traits(build: Build) -> Iterator[Trait]:
    terms, weapons = terms_for(build.abilities, catalog_of(build)), weapon_names(build)
    for whole in arranged(everything(build), terms.catalog):
        if not terms.catalog.skill(whole.kind) and (own := effects_of(whole, terms, weapons).own):
            yield Trait(name=title(whole, terms.catalog)[:200], id=id_of(whole), effects=own)
    # A complication may be private, so its own name stays out of the log.
    if weaknesses := tuple(filter(None, map(weakness, build.complications))):
        yield Trait(name="a weakness", id="vulnerability", effects=(Effect(does=weaknesses[:60]),))


def weakness(complication: Purchase) -> Resist | None:
    """A Vulnerability to a type of damage that attacks have."""
    words = fold(complication.subject).split() if complication.kind == "vulnerability" else ()
    types = tuple(dict.fromkeys(kind for word, kind in _HURT_BY.items() if any(it.startswith(word) for it in words)))
    doubled = any(fold(each).startswith(("double", "2 x", "2x")) for each in complication.options)
    return Resist(percent=200 if doubled else 150, types=types) if types else None
