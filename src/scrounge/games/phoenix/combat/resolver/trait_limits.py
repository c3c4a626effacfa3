"""Whether a trait can be used."""

from collections.abc import Iterable

from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.rules.circumstances import BY_THE_CLOCK
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.uses import ready_in, uses_left
from scrounge.kit.clock import duration


def is_spent(fighter: Fighter, trait: Trait, effects: Iterable[Effect], clock: int) -> str:
    """Why its uses or its recharging bar these effects, if they do."""
    for effect in effects:
        cost = effect.cost
        if cost.recharge and (wait := ready_in(fighter.used, trait.source, clock)):
            return f"{trait.name} is {'not ready yet' if effect.secret else f'ready again in {duration(wait)}'}."
        if uses_left(fighter.used, trait.source, cost, clock) == 0:
            return f"{trait.name} has no uses left {'today' if cost.per == 'day' else 'this week'}."
    return ""


def hindrance_to(fighter: Fighter, trait: Trait, clock: int, light: str = BY_THE_CLOCK) -> str:
    """Why it cannot be used now, if it cannot. Someone with a side is in a fight."""
    if (used := trait.used) and all(each.only for each in used):
        holding = fighter.circumstances(clock, bool(fighter.side), light)
        if not any(each.only in holding for each in used):
            return f"{trait.name} works only {WORDS.circumstances[used[0].only]}."
    return is_spent(fighter, trait, used, clock)
