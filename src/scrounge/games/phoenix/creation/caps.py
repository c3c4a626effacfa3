"""The GM's optional caps on Damage Classes, combat values and defenses (P9, P32)."""

from collections.abc import Iterator
from fractions import Fraction

from scrounge.games.hero.abilities import resistant, with_powers
from scrounge.games.hero.lines import title
from scrounge.games.hero.pricing import price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.rounding import round_cost
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.settings import Settings
from scrounge.games.phoenix.creation.ledger import Ledger
from scrounge.games.phoenix.creation.restrictions import error
from scrounge.kit.game import Finding

_POINTS_A_CLASS = 5


def over_caps(build: Build, ledger: Ledger, settings: Settings) -> Iterator[Finding]:
    parts = [part for purchase in build.abilities for part in purchase.with_parts()]
    values = with_powers(build.characteristics, parts)
    figures = []
    if cap := settings.damage_cap:
        figures += [
            (f"{name} does {classes} Damage Classes", classes, cap)
            for name, classes in _damage(parts, values.STR, ledger)
        ]
    if cap := settings.combat_value_cap:
        for name in ("OCV", "DCV", "OMCV", "DMCV"):
            best = values[name] + _best_levels(parts, name)
            figures.append((f"{name} reaches {best}", best, cap))
    if cap := settings.defense_cap:
        for name in ("PD", "ED"):
            total = values[name] + sum(resistant(part, name) for part in parts)
            figures.append((f"{name} comes to {total}", total, cap))
    for what, figure, cap in figures:
        if figure > cap:
            yield error(f"{what}, and the campaign's cap is {cap}.", "P32", f"Bring it down by {figure - cap}.")


def _damage(parts: list[Purchase], strength: int, ledger: Ledger) -> Iterator[tuple[str, int]]:
    muscle = strength // _POINTS_A_CLASS
    yield "Bare STR", muscle + sum(part.levels for part in parts if part.kind == "extra-dc")
    for part in parts:
        offer = ledger.terms.catalog.offer(part.kind)
        if offer and offer.attack:
            classes = round_cost(Fraction(price(part, ledger.terms).potency, _POINTS_A_CLASS))
            yield (
                title(part, ledger.terms.catalog),
                classes + (muscle if offer.damage and offer.attack == "hand to hand" else 0),
            )


def _best_levels(parts: list[Purchase], value: str) -> int:
    """The largest set of combat levels that could go into this value."""
    kind = "mental-combat-skill-levels" if "M" in value else "combat-skill-levels"
    usable = [
        part for part in parts if part.kind == kind and (value.startswith("O") or set(part.options) - {"one attack"})
    ]
    return max((part.levels for part in usable), default=0)
