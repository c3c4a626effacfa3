"""Everything that character points can buy, found by id or by name.

Records, rules and other content hold ids. Names are for people, and may be changed or translated.
"""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from scrounge.formats import toml
from scrounge.games.hero import CONTENT
from scrounge.games.hero.naming import lasting_name
from scrounge.games.hero.skill import Skill
from scrounge.names import fold
from scrounge.tables.loader import load_listings


class Option(NamedTuple):
    id: str
    name: str
    group: str = ""
    """One option of each group applies: the first, unless another is chosen."""
    cost: float = 0
    rate: tuple[float, int] | None = None
    """A price for so many levels, in place of the offer's own."""
    counted: bool = False
    scale: float = 1


class Offer(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True, eq=False):
    """Anything for sale that is not a skill with a roll. A modifier's costs are its value."""

    id: str
    name: str
    description: str = ""
    aliases: tuple[str, ...] = ()
    subject: str = ""
    """What the buyer may name."""
    cost: float = 0
    unit: str = ""
    """What its levels count, if it has any."""
    price: float = 0
    per: int = 1
    """It costs `price` for every `per` levels."""

    labels: dict[str, str] = {}
    """An option's key is its id, and its name too unless another is given here."""
    choose: dict[str, dict[str, float]] = {}
    """Groups of options that each add a cost."""
    priced: dict[str, dict[str, float | tuple[float, int]]] = {}
    """A group of options that each set the price of a level, or of several."""
    extras: dict[str, float] = {}
    counted: dict[str, float] = {}
    """Extras that can be had several times."""
    scales: dict[str, float] = {}
    """Extras that multiply the whole."""
    other: float | None = None
    """The cost of an extra that is not listed."""
    per_level: bool = False
    """Its options are paid for again with each level."""
    ladder: tuple[tuple[int, float], ...] = ()
    """A value for up to so many levels."""
    spans: dict[str, int] = {}
    """The metres of each shape that the first +1/4 buys."""
    least: float = float("-inf")
    most: float = float("inf")

    end: bool = False
    defense: bool = False
    framework: bool = False
    attack: Literal["", "ranged", "hand to hand", "mental"] = ""
    damage: Literal["", "normal", "killing"] = ""
    built_in: str = ""
    """A limitation that it always has."""
    enhances: tuple[str, ...] = ()
    covers: dict[str, tuple[str, ...]] = {}
    """The types in each group of a familiarity."""

    @cached_property
    def options(self) -> dict[str, Option]:
        def option(id: str, **terms: Any) -> Option:
            return Option(id, self.labels.get(id, id), **terms)

        options = [
            *(option(id, group=group, cost=cost) for group, costs in self.choose.items() for id, cost in costs.items()),
            *(
                option(id, group=group, rate=rate if isinstance(rate, tuple) else (rate, 1))
                for group, rates in self.priced.items()
                for id, rate in rates.items()
            ),
            *(option(id, cost=cost) for id, cost in self.extras.items()),
            *(option(id, cost=cost, counted=True) for id, cost in self.counted.items()),
            *(option(id, scale=scale) for id, scale in self.scales.items()),
        ]
        return {each.id: each for each in options}

    @property
    def fewest_levels(self) -> int:
        """Something that is nothing without levels has one, unless told."""
        return int(bool(self.unit) and not self.cost and not (self.choose and self.unit == "+1"))


def spelled(typed: str, names: Iterable[str]) -> str | None:
    """The name that was typed in any case, or the only one that starts with the words typed."""
    names = list(names)
    if typed in names:
        return typed
    wanted = fold(typed)
    same = [name for name in names if fold(name) == wanted]
    found = same or [name for name in names if fold(name).startswith(f"{wanted} ")]
    return found[0] if len(found) == 1 else None


@cache
def offers() -> Mapping[str, tuple[Offer, ...]]:
    """By section, with 'characteristics' and 'modifiers' besides."""
    files = sorted((CONTENT / "offers").glob("*.toml"))
    return {key: found for file in files for key, found in toml.load(file, dict[str, tuple[Offer, ...]]).items()}


def hero_skills() -> Mapping[str, Skill]:
    return load_listings(CONTENT / "skills.toml", "skill", Skill)


class Catalog:
    def __init__(self, entries: Iterable[tuple[str, Offer | Skill]]) -> None:
        placed = {entry.id: (section, entry) for section, entry in entries}
        self._sections = {id: section for id, (section, _) in placed.items()}
        listed = [entry for _, entry in placed.values()]
        self._entries = {squashed(name): entry for entry in listed for name in (entry.name, *entry.aliases)}
        self._entries |= {id: entry for entry in listed for id in (squashed(entry.id), entry.id)}
        self.renamed = {entry.name: entry.id for entry in listed if lasting_name(entry) != entry.name}
        """The ids of those whose names no longer spell them."""

    def get(self, name: str) -> Offer | Skill | None:
        """By its id, its name or an alias, in any case and spacing. An id comes first."""
        return self._entries.get(name) or self._entries.get(squashed(name))

    def name(self, kind: str) -> str:
        """What the catalog lacks is its own name."""
        entry = self.get(kind)
        return entry.name if entry else kind

    def offer(self, name: str) -> Offer | None:
        entry = self.get(name)
        return entry if isinstance(entry, Offer) else None

    def skill(self, name: str) -> Skill | None:
        entry = self.get(name)
        return entry if isinstance(entry, Skill) else None

    def section(self, name: str) -> str:
        entry = self.get(name)
        return self._sections[entry.id] if entry else ""

    def entries(self, *sections: str) -> list[Offer | Skill]:
        """Those of some sections, or all."""
        return [self._entries[id] for id, section in self._sections.items() if not sections or section in sections]


@lru_cache(maxsize=4096)
def squashed(name: str) -> str:
    return fold(name).replace(" ", "")


@lru_cache(maxsize=64)
def catalog(*house_skills: Skill) -> Catalog:
    """Hero's catalog, with a campaign's skills added or put in place of those with their ids."""
    listed = [(section, offer) for section, found in offers().items() if section != "modifiers" for offer in found]
    skills = [("skills", skill) for skill in (*hero_skills().values(), *house_skills)]
    return Catalog([*listed, *skills])


@cache
def modifier_catalog() -> Catalog:
    return Catalog(("modifiers", offer) for offer in offers()["modifiers"])
