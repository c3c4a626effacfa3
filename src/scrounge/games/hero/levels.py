"""Levels that go with certain attacks: to hit, against a penalty, or to damage."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import cast, get_args

from scrounge.games.hero.catalog import Catalog
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.parts import chose
from scrounge.games.hero.profile import Breadth, CombatLevels
from scrounge.games.hero.purchase import Purchase

CLASSES_A_LEVEL = 3
_AIMING = re.compile(r"location|placed|\baim", re.IGNORECASE)
_NOT_RANGE = re.compile(r"throw|encumb|armor|prone|dark", re.IGNORECASE)
_ALL: dict[Breadth, str] = {
    "all HTH": r"(with )?(all )?(hth|hand.to.hand|melee)( killing)?( (weapons|attacks|damage|combat))*",
    "all ranged": r"(with )?(all )?ranged( killing)?( (weapons|attacks|damage|combat))*",
    "all attacks": r"(with )?all( killing)? (weapons|attacks)",
}


def combat_levels(parts: Iterable[Purchase], catalog: Catalog) -> Iterator[CombatLevels]:
    """Narrow ones that name nothing apply to nothing, and are left out."""
    for part in parts:
        breadth = chose(part, "breadth", catalog)
        if breadth in get_args(Breadth) and (part.subject or breadth.startswith("all")):
            yield CombatLevels(part.levels, cast(Breadth, breadth), part.subject, part.kind.startswith("mental"))


def penalty_levels(parts: Iterable[Purchase], catalog: Catalog, *, aiming: bool) -> Iterator[CombatLevels]:
    """They are for range, unless their subject names another penalty."""
    fitting = (it for it in parts if bool(_AIMING.search(it.subject)) == aiming and not _NOT_RANGE.search(it.subject))
    return combat_levels(fitting, catalog)


def weapon_classes(part: Purchase, weapons: Sequence[str], catalog: Catalog) -> CombatLevels | None:
    """Weapon Master or Deadly Blow, if its subject names a type of weapon or one of `weapons` (P78)."""
    count = CLASSES_A_LEVEL * part.levels
    for breadth, pattern in _ALL.items():
        if re.fullmatch(pattern, part.subject, re.IGNORECASE):
            return CombatLevels(count, breadth, part.subject)
    levels, familiarity = CombatLevels(count, "small group", part.subject), catalog.offer("wf")
    types = (*familiarity.extras, *(it for group in familiarity.covers.values() for it in group)) if familiarity else ()
    return levels if any(levels.cover(Attack(name=name[:200])) for name in (*weapons, *types)) else None
