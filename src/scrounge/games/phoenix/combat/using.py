"""Using a trait."""

from scrounge.games.phoenix.combat.fighter import Fighter
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.effects.uses import ready_in, uses_left
from scrounge.kit.clock import duration


def hindrance_to(fighter: Fighter, trait: Trait, clock: int) -> str:
    """Why it cannot be used now, if it cannot."""
    if wait := ready_in(fighter.used, trait.source, clock):
        return f"{trait.name} is ready again in {duration(wait)}."
    spent = [it.cost for it in trait.used if uses_left(fighter.used, trait.source, it.cost, clock) == 0]
    return f"{trait.name} has no uses left {'today' if spent[0].per == 'day' else 'this week'}." if spent else ""
