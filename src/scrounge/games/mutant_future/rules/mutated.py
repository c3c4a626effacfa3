"""A mutation as someone has it, with whatever was rolled for it once."""

import re
from typing import Annotated

from msgspec import Meta, Struct, structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.rules.hazards import hazard_classes
from scrounge.names import slug
from scrounge.tables.listing import Listing

_CLASS = re.compile(r"(.*?)(?<!\s)\s*([(,])\s*(?:poison\s+|radiation\s+)?class\s*([0-9]{1,2})\s*\)", re.IGNORECASE)


class Mutated(Struct, frozen=True, omit_defaults=True):
    """What it does is looked up by id, so that changing a listing once serves everyone."""

    id: str
    name: str
    """What it was last known as, which is all there is to show if no list has it."""
    poison_class: Annotated[int, Meta(ge=0, le=20)] = 0
    radiation_class: Annotated[int, Meta(ge=0, le=10)] = 0
    rolled: Annotated[int, Meta(ge=0, le=1_000)] = 0
    """The roll that picks its variant."""
    detail: str = ""
    """That variant in words, or someone's own words for it."""
    secrets: "tuple[Mutated, ...]" = ()
    """A defective second brain's own mutations."""
    lent: bool = False
    """It is one of those, and theirs only while that brain is in charge."""

    @classmethod
    def of(cls, mutation: Listing, poison_class: int = 0) -> "Mutated":
        return cls(mutation.id or slug(mutation.name), mutation.name, poison_class)

    @property
    def hazard_class(self) -> int:
        return self.poison_class or self.radiation_class

    def as_known(self) -> "Mutated":
        return structs.replace(self, secrets=()) if self.secrets else self

    def __str__(self) -> str:
        details = ", ".join(filter(None, (self.detail, f"class {self.hazard_class}" * bool(self.hazard_class))))
        if not details:
            return self.name
        return f"{self.name[:-1]}, {details})" if self.name.endswith(")") else f"{self.name} ({details})"


def read_mutated(text: str) -> Mutated:
    """'Night Vision', or 'Toxic Weapon (bite, class 4)'. Only the lists can give it an id, and find its variant."""
    found = _CLASS.fullmatch(text.strip())
    if not found:
        return Mutated("", text.strip())
    name = found[1] + ")" * (found[2] == ",")
    if not 1 <= int(found[3]) <= len(hazard_classes("poison")):
        raise Refusal(f"{name} has poison class {found[3]}, but classes run from 1 to 20.")
    return Mutated("", name, int(found[3]))
