"""Aid and Drain: each use is in force by itself, and fades by itself (P60)."""

import re
from itertools import count

from msgspec.structs import replace

from scrounge.games.hero.combat.adjusting import FADE, points_of, steps_of
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.health import Health
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.combat.model.events import Adjusted, Became
from scrounge.games.phoenix.combat.model.values import figures_of
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import bear, suffer
from scrounge.games.phoenix.combat.resolver.starting import linger
from scrounge.games.phoenix.rules.lingering import Fading, still_with
from scrounge.games.phoenix.rules.vocabulary import ADJUSTABLE, TURN, WORDS
from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.names import fold, slug

POOLS = ("STUN", "BODY", "END")
_BY_NAME = {fold(name): id for id, words in ADJUSTABLE.items() for name in (id, words)} | {
    "power defense": "power_defense"
}


def figures_named(subject: str, profile: Profile) -> list[str]:
    """Each figure that it names, and each of their attacks."""
    kinds = {power.id: power.kind for power in profile.powers}
    found = []
    for name in map(fold, re.split(r",|&|\band\b", subject)):
        attacks = (it for it in profile.attacks if name and name in (fold(it.name), fold(kinds.get(it.id, ""))))
        found += [_BY_NAME[name]] if name in _BY_NAME else [f"power-{slug(each.name)}" for each in attacks]
    return found


def uses_on(now: Exchange, id: str, figure: str) -> list[Fading]:
    return [each for each in now.fighters[id].lingering if isinstance(each, Fading) and each.figure == figure]


def adjust(now: Exchange, id: str, attack: Attack, total: int, most: int) -> None:
    """All Aids on one figure together stop at the `most` that this one could roll."""
    figures, moved = now.fighters[id].figures, False
    for figure in figures_named(attack.subject or "STR", figures.profile):
        if attack.effect == "drain":
            points = -points_of(max(0, total - figures.of("power_defense")), figure)
        else:
            room = points_of(most, figure) - sum(max(0, each.points) for each in uses_on(now, id, figure))
            points = max(0, min(points_of(total, figure), room))
        if points:
            moved = True
            _begin(now, id, attack, figure, points)
    if not moved:
        now.tell(Became(id, "unaffected"))


def _begin(now: Exchange, id: str, attack: Attack, figure: str, points: int) -> None:
    """In a fight it first fades after Segment 12."""
    fighter = now.fighters[id]
    taken = {each.source for each in fighter.figures.effects}
    source = next(name for number in count(1) if (name := f"{attack.effect} {figure} {number}") not in taken)
    early = (now.second - 1) % TURN if now.setting.fighting and attack.fades == TURN else 0
    lost = _lost(now, id, figure) if figure in POOLS else 0
    new = Fading(
        source=source, at=now.clock + attack.fades - early, figure=figure, points=0, every=attack.fades, lost=lost
    )
    _move(now, id, new, points)


def _lost(now: Exchange, id: str, pool: str) -> int:
    fighter, place = now.fighters[id], POOLS.index(pool)
    return fighter.figures.frame.full[place] - fighter.health[place]


def _move(now: Exchange, id: str, use: Fading, points: int) -> None:
    """One use now stands at so many points. The remainders of several uses count together."""
    fighter, figure = now.fighters[id], use.figure
    before, uses = uses_on(now, id, figure), [it for it in uses_on(now, id, figure) if it.source != use.source]
    uses += [replace(use, points=points)] * bool(points)
    effects = [each for each in fighter.figures.effects if each.source not in {it.source for it in before}]
    so_far = 0
    for each in uses:
        by = steps_of(so_far + each.points, figure) - steps_of(so_far, figure)
        name = f"{'Aid to' if each.points > 0 else 'Drain on'} {WORDS.figures[figure]}"
        effects.append(InForce(source=each.source, name=name, does=(Change(figure=figure, by=by),)))
        so_far += each.points
    by = steps_of(so_far, figure) - steps_of(sum(each.points for each in before), figure)
    now.tell(Adjusted(id, "", figure, by, points, fades=bool(use.points)))
    if figure in POOLS and use.points > 0:
        _shed(now, id, tuple(effects), use, -by)
    else:
        bear(now, id, tuple(effects))
    if points:
        linger(now, id, replace(use, points=points))


def _shed(now: Exchange, id: str, effects: tuple[InForce, ...], use: Fading, drop: int) -> None:
    """What was lost since a boost came out of the boost first, and is not lost again as that fades."""
    fighter, spent = now.fighters[id], max(0, _lost(now, id, use.figure) - use.lost)
    was = fighter.figures
    figures = figures_of(was.base, was.gear, was.had, effects)
    now.change(id, figures=figures, lingering=still_with(effects, fighter.lingering))
    pools = zip(POOLS, fighter.health, strict=True)
    suffer(now, id, Health(*(left - max(0, drop - spent) * (pool == use.figure) for pool, left in pools)), "weakness")


def fade(now: Exchange, id: str, until: int) -> None:
    """Each that is due by then, as many times as it is due."""
    for use in [it for it in now.fighters[id].lingering if isinstance(it, Fading) and it.at <= until]:
        times = 1 + (until - use.at) // use.every
        left = max(0, abs(use.points) - FADE * times)
        _move(now, id, replace(use, at=use.at + times * use.every), left if use.points > 0 else -left)


def undrain(now: Exchange, id: str, figure: str, points: int) -> None:
    for use in uses_on(now, id, figure):
        if (back := min(points, -use.points)) > 0:
            _move(now, id, use, use.points + back)
            points -= back
