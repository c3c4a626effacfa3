"""Presence Attacks (P66)."""

from collections.abc import Collection

from scrounge.games.hero.combat.contests import PRESENCE_LASTS, presence_dice, step_reached
from scrounge.games.hero.combat.damage import Damage
from scrounge.games.phoenix.combat.model.deeds import Impress
from scrounge.games.phoenix.combat.model.events import Became, Did, Measured
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.starting import start, under_status
from scrounge.games.phoenix.rules.charges import spent
from scrounge.games.wasteland.effects.uses import Used

IMPRESSIONS = {None: "unmoved", 0: "hesitating", 10: "shaken", 20: "awed", 30: "cowed"}
_REMEMBERED = PRESENCE_LASTS[30]


def _source(target: str) -> str:
    return f"Presence Attack on {target}"


def dice_for(fighter: Fighter, deed: Impress, clock: int, fighting: bool) -> Damage:
    """A die less for each earlier one on any of the same people."""
    repeats = max((spent(fighter.used, _source(id), clock) for id in deed.targets), default=0)
    figures = fighter.figures
    return presence_dice(figures.of("PRE"), deed.extra + figures.of("presence_dice") - repeats, fighting)


def impress(now: Exchange, deed: Impress) -> None:
    """It takes no time."""
    who, fighter = deed.who, now.fighters[deed.who]
    now.tell(Did(who, "impressed"))
    total, _ = now.rolls(who, "the Presence Attack", dice_for(fighter, deed, now.clock, now.setting.fighting))
    sources = [_source(id) for id in dict.fromkeys(deed.targets)]
    again = (Used(each, spent(fighter.used, each, now.clock) + 1, now.clock + _REMEMBERED) for each in sources)
    now.change(who, used=(*(each for each in fighter.used if each.source not in sources), *again))
    overawe(now, total, deed.targets, deed.bystanders)


def overawe(now: Exchange, total: int, targets: Collection[str], bystanders: Collection[str] = ()) -> None:
    """The Stunned and the mindless are past caring. Whoever is shaken loses their aim on someone covered."""
    for id in targets:
        target = now.fighters[id]
        if target.stance.stunned or target.stance.out or target.figures.frame.automaton:
            now.tell(Became(id, "unaffected"))
            continue
        against = target.figures.of("PRE") + target.figures.of("presence_defense")
        step = step_reached(total - 10 * (id in bystanders), against)
        now.tell(Measured(id, "", "PRE", against, step))
        if step is None:
            now.tell(Did(id, "was unmoved"))
        elif start(now, id, under_status(IMPRESSIONS[step], now.clock + PRESENCE_LASTS[step])) and step:
            now.change(id, covering=None)
