"""Mutations: what the lists say of one, and what that comes to for someone who has it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import ClassVar, Self

from msgspec import structs

from scrounge.games.mutant_future.rules.described import Described, Kind, Variant, described
from scrounge.games.mutant_future.rules.hazards import Hazard, hazard_classes
from scrounge.games.mutant_future.rules.mutated import Mutated, read_mutated
from scrounge.games.mutant_future.rules.sentences import sentences
from scrounge.games.mutant_future.rules.shorthand import Shorthand
from scrounge.games.mutant_future.rules.vocabulary import WORDS, Effects
from scrounge.games.wasteland.effects.effect import Cost, Does, Effect, Expose
from scrounge.names import capitalized, fold, listed, slug
from scrounge.tables.listing import CAMPAIGN, Link, Listing
from scrounge.tables.table import RollTable, Row

__all__ = ["Mutated", "Mutation", "MutationLists", "giving", "read_mutated"]

_SECOND_BRAINS = {
    "sound": "The second brain brings one more mental mutation.",
    "defective": "A second brain has 1d4 secret mental mutations, at least half of them drawbacks, which it brings"
    " with it when it rules.",
}


class Mutation(Described, frozen=True, kw_only=True, cache_hash=True):
    """An entry in `[[mutation]]`."""

    effects: Effects = ()

    shorthand: ClassVar[type[Listing] | None] = Shorthand

    @classmethod
    def from_written(cls, written: Shorthand) -> Self:
        return cls(**described(written) | written.all_it_does)

    def written(self) -> Shorthand:
        return Shorthand.of(self, self.effects)

    def __post_init__(self) -> None:
        self.check_variants()
        for effect in self.effects:
            WORDS.check(effect)

    def links(self) -> Iterable[Link]:
        return (Link("mutation", slug(form)) for form in self.forms)

    @property
    def standing(self) -> str:
        """Whose its figures are. A group's own go by their source."""
        if self.source == "unverified":
            return "partly reported" if self.partly_ours else "reported"
        return self.source

    @property
    def mark(self) -> str:
        """Its standing, as a sheet shows it."""
        own = {"ours": "our design", CAMPAIGN: "the GM's own"}
        return f"{self.standing} †" if self.source == "unverified" else own.get(self.source, self.source)

    @property
    def credit(self) -> str:
        """What we added to the reported figures, in a sentence."""
        return f"Ours: {self.ours}." if self.ours and self.source == "unverified" else ""

    @property
    def provenance(self) -> str:
        """Its standing, in sentences for a player. A group's own needs none."""
        if self.source == "unverified":
            told = "Some of its figures come" if self.partly_ours else "Its figures come"
            chosen = f" Scrounge chose {self.ours}." * bool(self.ours)
            return f"{told} from public descriptions of the game, unchecked against the rulebook.{chosen}"
        return "Its figures are Scrounge's own design." * (self.source == "ours")

    def needs_class(self, hazard: Hazard) -> bool:
        """Whether a class of that hazard is rolled when it is gained."""
        return any(Expose(hazard=hazard) in effect.does for effect in self.effects)

    @property
    def is_poisonous(self) -> bool:
        return self.needs_class("poison")

    @property
    def cost(self) -> Cost:
        """Of using it. Its effects share one count of uses."""
        return next((each.cost for each in self.effects if each.when == "used" and each.cost != Cost()), Cost())

    @property
    def in_words(self) -> str:
        """What it does. Nothing, for one that is only a name."""
        note = self.note and capitalized(self.note) + "." * (self.note[-1] not in ".!?")
        parts = [_in_words(self.effects), _SECOND_BRAINS.get(self.second_brain or "")]
        if any(each.effects for each in self.variants):
            parts += ["One of these is rolled, once.", *_kinds(self.variants)]
        elif self.variants:
            parts.append(f"Rolled once: {listed((each.called for each in self.variants), 'or')}.")
        return " ".join(filter(None, (*parts, note)))

    def variant(self, rolled: int) -> Variant:
        return next((each for top, each in self.tops if rolled <= top), self.variants[-1])

    def is_open(self, mutated: Mutated) -> bool:
        """Whether its variant is yet to be rolled. Their own words stand in for one, if it does anything without."""
        return bool(self.variants) and not (mutated.rolled or (mutated.detail and self.effects))


@lru_cache(maxsize=512)
def _in_words(effects: tuple[Effect, ...]) -> str:
    return sentences(sorted(effects, key=lambda effect: effect.when != "always"), WORDS)


def _kinds(variants: Iterable[Variant]) -> Iterator[str]:
    """What they all end with, such as their cost, is said once."""
    said = [(each.name, _in_words(each.effects).split(". ")) for each in variants]
    ending = said[0][1][1:]
    shared = len(said) > 1 and ending and all(parts[1:] == ending for _, parts in said)
    for name, parts in said:
        yield f"{name} — {f'{parts[0]}.' if shared else '. '.join(parts) or 'No more.'}"
    if shared:
        yield f"For each: {'. '.join(ending)}"


@lru_cache(maxsize=4096)
def _as_had(listing: Mutation, mutated: Mutated) -> Mutation:
    """With the effects of their variant, and their class of poison or radiation."""

    def classed(does: Does) -> Does:
        unset = isinstance(does, Expose) and not does.strength and does.hazard in ("poison", "radiation")
        return structs.replace(does, strength=mutated.hazard_class) if unset else does

    varies = listing.is_open(mutated) or (listing.variants and mutated.rolled)
    effects = (*listing.effects, *(listing.variant(mutated.rolled).effects_at(mutated.rolled) if varies else ()))
    effects = tuple(structs.replace(each, does=tuple(map(classed, each.does))) for each in effects)
    return structs.replace(listing, effects=effects, variants=())


@dataclass(frozen=True, eq=False)
class MutationLists:
    """A campaign's mutations, and its tables for rolling them."""

    mutations: Mapping[str, Mutation]
    physical: RollTable
    mental: RollTable
    plant: RollTable
    poison_classes: RollTable
    radiation_classes: RollTable

    def table(self, kind: Kind) -> RollTable:
        return {"physical": self.physical, "mental": self.mental, "plant": self.plant}[kind]

    def listing(self, mutated: Mutated) -> Mutation:
        """One that no list had when it was gained may have been listed since, under an id of its own."""
        return self.mutations.get(mutated.id) or self.named(mutated.name)

    def of(self, mutated: Mutated) -> Mutation:
        """As they have it. Until its variant is rolled, it works as its first."""
        listing = self.listing(mutated)
        return _as_had(listing, mutated) if listing.variants or mutated.hazard_class else listing

    def current(self, mutated: Mutated) -> Mutated:
        """Under the name that it has today."""
        if not (listing := self.listing(mutated)).id:
            return mutated
        mutated = structs.replace(mutated, id=listing.id, name=listing.name)
        if rolled := listing.variants and (mutated.rolled or listing.roll_for(mutated.detail)):
            mutated = structs.replace(mutated, rolled=rolled, detail=listing.variant(rolled).label(rolled))
        elif mutated.rolled:
            mutated = structs.replace(mutated, rolled=0, detail="")
        bare = structs.replace(mutated, poison_class=0, radiation_class=0)
        if mutated.poison_class and self.of(bare).needs_class("radiation") and not self.of(bare).is_poisonous:
            return structs.replace(bare, radiation_class=min(mutated.poison_class, len(hazard_classes("radiation"))))
        return mutated

    def named(self, name: str) -> Mutation:
        """By its name or, failing that, its id. One that no list has is a name and nothing more."""
        by_id = self.mutations.get(slug(name))
        if by_id and by_id.name == name:
            return by_id
        return self._by_name.get(fold(name)) or by_id or Mutation(name=name)

    def on(self, row: Row) -> Mutation:
        """The one that a row of a table gives. Its words count only while it links to nothing."""
        return self.mutations.get(row.means.removeprefix("mutation:")) or self.named(row.result)

    def forms(self, mutation: Mutation) -> list[Mutation]:
        return [self.mutations.get(form) or self.named(form) for form in mutation.forms]

    def in_words(self, mutation: Mutation) -> str:
        """With each of its forms, if it has several."""
        forms = [f"{each.name}: {each.in_words}" for each in self.forms(mutation)]
        return " ".join(filter(None, (mutation.in_words, "It takes one of these forms." * bool(forms), *forms)))

    def read(self, text: str, ids: Mapping[str, str] = {}) -> Mutated:
        """'Energy Ray (cold)'. `ids` may say what names meant where the text was written."""
        typed = read_mutated(text)
        whole = typed.name
        cuts = (at for at in range(len(whole[:200]) - 1, 0, -1) if whole[at] in "(," and whole.endswith(")"))
        parted = ((whole[:at].strip() + ")" * (whole[at] == ","), whole[at + 1 : -1].strip()) for at in cuts)
        for name, detail in ((whole, ""), *parted):
            if (listing := self.mutations.get(ids.get(name, "")) or self.named(name)).id:
                return self.current(structs.replace(typed, id=listing.id, detail=detail))
        return structs.replace(typed, id=slug(whole))

    @cached_property
    def _by_name(self) -> dict[str, Mutation]:
        return {fold(each.name): each for each in self.mutations.values()}


def giving(mutation: Mutation, row: Row) -> Row:
    """The row, linked to a mutation and under its name."""
    return structs.replace(row, result=mutation.name, means=f"mutation:{Mutated.of(mutation).id}")
