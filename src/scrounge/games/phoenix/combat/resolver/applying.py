"""Using a trait: whom each of its effects reaches, and what it costs (P70)."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from scrounge.dice.source import Dice
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.geometry import cover_penalty
from scrounge.games.hero.combat.move import Move
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.phoenix.combat.model.deeds import Apply
from scrounge.games.phoenix.combat.model.events import Attacked, Did, Invoked
from scrounge.games.phoenix.combat.resolver.affecting import Cause, affect
from scrounge.games.phoenix.combat.resolver.aiming import (
    Caught,
    catch,
    close_in,
    come_down,
    cue_hit,
    planned,
    to_hit,
    unwalled,
    within,
)
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import lose_concentration, pay_end
from scrounge.games.phoenix.combat.resolver.positions import REACH, area_in, in_area, picks_of
from scrounge.games.phoenix.combat.resolver.powers import activate
from scrounge.games.phoenix.rules.hostility import is_hostile
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Area, Damage, Effect, Special
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.effects.uses import with_use

_THE_WHOLE_FIGHT = 8
"""An area of so many metres around someone takes in everybody."""
_PAST_WALLS = ("explosion", "barrier", "darkness", "presence", "mind-control")


def apply(now: Exchange, deed: Apply) -> None:
    """Effects that are aimed alike share one roll. What touches another ends the Phase, and the rest takes half."""
    who, trait, option = deed.who, deed.trait, deed.way
    chosen = {n: it for n, it in enumerate(trait.effects) if it.when == "used" and it.option in ("", option)}
    if who:
        lose_concentration(now, who)
        now.tell(Invoked(who, trait.name, deed.targets))
    if not who or activate(now, who, deed.focus, deed.power):
        reached: dict[object, Caught] = {}
        for place, effect in chosen.items():
            alike = effect.on, effect.attack, effect.area
            if alike not in reached:
                reached[alike] = reach(now, deed, effect)
            holds = not effect.only or not who or effect.only in now.circumstances(who)
            if holds and happens(now, who, trait.name, effect):
                affect(now, cause_of(who, trait, place, list(chosen.values())), effect, reached[alike])
    if who:
        pay(now, who, trait, list(chosen.values()))
        if not deed.at_once:
            others = set(deed.targets) - {who}
            now.spend(who, half=not (others or any(it.attack or is_hostile(it) for it in chosen.values())))


def cause_of(who: str, trait: Trait, place: int, together: Sequence[Effect]) -> Cause:
    """The first effect of a use is in force under the trait's own source."""
    first = (
        trait.effects[place] is next((it for it in together if it.lasts), None) and trait.effects[place].when == "used"
    )
    then = tuple(takewhile(lambda each: each.when == "afterwards", trait.effects[place + 1 :]))
    source = trait.source if first else f"{trait.source}##{place}"
    return Cause(who, source, trait.name, then, max(each.cost.end for each in together))


def happens(now: Exchange, who: str, name: str, effect: Effect) -> bool:
    if effect.chance == 100 or now.dice.named(f"for {name}", who).step(_comes_up, effect.chance):
        return True
    if effect.when == "used" and who:
        now.tell(Did(who, "fizzled"))
    return False


def _comes_up(percent: int, dice: Dice) -> bool:
    return dice.die(100) <= percent


def pay(now: Exchange, who: str, trait: Trait, effects: Sequence[Effect]) -> None:
    """Once, however many effects go together."""
    if limited := next((each for each in effects if each.cost.uses or each.cost.recharge), None):
        dice = now.dice.named("", "gm" if limited.secret else who)
        now.change(who, used=with_use(now.fighters[who].used, trait.source, limited.cost, now.clock, WORDS, dice))
    pay_end(now, who, max((each.cost.end for each in effects), default=0))


def around(now: Exchange, who: str, effect: Effect) -> tuple[str, ...]:
    """With nobody named: friends for what helps, and otherwise foes. With no map those must be close, or it wide."""
    user, hostile = now.fighters[who], is_hostile(effect)
    if now.field and who in now.field.at:
        far = Area(size=effect.area.size if effect.area else max(effect.range, REACH), around_user=True)
        found = list(in_area(now, who, far, now.field.at[who], "foes" if hostile else "friends"))
        return tuple(
            found if effect.area else sorted(found, key=lambda id: now.fighters[id].stance.grabbed_by != who)[:1]
        )
    wide = not hostile or max(effect.area.size if effect.area else 0, effect.range) >= _THE_WHOLE_FIGHT
    near = tuple(
        id
        for id, each in now.fighters.items()
        if (each.side != user.side) == hostile
        and each.alive
        and (wide or id in user.close or each.stance.grabbed_by == who or user.stance.grabbed_by == id)
    )
    return near if effect.area else tuple(sorted(near, key=lambda id: now.fighters[id].stance.grabbed_by != who)[:1])


def reach(now: Exchange, deed: Apply, effect: Effect) -> Caught:
    """Whom it gets to, past any roll to hit and any wall."""
    who, area = deed.who, effect.area
    if effect.on == "self":
        return dict.fromkeys([who] if who else deed.targets, 0)
    if deed.at and (spread := area_in(effect)):
        if effect.attack and (deed.targets or effect.attack != "mental"):
            return _aim(now, deed, effect, deed.targets, ())
        return come_down(now, who, spread, deed.at, (), picks_of(effect))
    if deed.at:
        deed = replace(deed, targets=deed.targets[:1])
        if not deed.targets:
            return {}
    centred = bool(area and (area.around_user or not effect.range))
    targets = deed.targets or (around(now, who, effect) if centred else (who,))
    places = [n for n, id in enumerate(targets) if not (area and area.around_user and id == who)]
    targets, apart = tuple(targets[n] for n in places), [deed.apart[n] for n in places if n < len(deed.apart)]
    if not (who and effect.attack and targets):
        caught = within(now, area.size, targets, apart) if area else dict.fromkeys(targets, 0)
    else:
        caught = _aim(now, deed, effect, targets, apart)
    breaks = any(isinstance(it, Damage) or (isinstance(it, Special) and it.rule in _PAST_WALLS) for it in effect.does)
    if now.walls and who and effect.attack != "mental" and not breaks:
        return {id: caught[id] for id in unwalled(now, who, list(caught))}
    return caught


def move_for(deed: Apply, effect: Effect) -> Move:
    """An effect that must hit, as an attack."""
    area = effect.area
    attack = Attack(
        name=deed.trait.name,
        effect="other",
        against="mental" if effect.attack == "mental" else "PD",
        range=0
        if effect.attack == "melee" or (area and area.around_user) or (deed.at and not effect.range)
        else max(1, effect.range),
        area=area.size if area else 0,
        shape=area.shape if area else "radius",
        selective=effect.attack == "mental",
    )
    return Move(
        attack, maneuver_named("strike"), metres=deed.metres, cover=0 if attack.mental else cover_penalty(deed.hidden)
    )


def _aim(now: Exchange, deed: Apply, effect: Effect, targets: tuple[str, ...], apart: Sequence[int]) -> Caught:
    who, area, move = deed.who, effect.area, move_for(deed, effect)
    attack = move.attack
    now.tell(Attacked(who, targets, attack.name, move.maneuver.name, 1))
    if area:
        first = planned(now, who, move, targets[0] if targets else who)
        caught = catch(now, who, move, targets, apart, first, deed.at, picks_of(effect))[1]
    else:
        caught = {id: 0 for id in targets if to_hit(now, who, move, id, planned(now, who, move, id))}
    if targets and not attack.ranged:
        close_in(now, who, targets[0])
    for id in caught:
        cue_hit(now, who, move, id)
    return caught


def follow_on(now: Exchange, id: str, ended: InForce) -> None:
    """What comes afterwards, on whoever bore it."""
    if ended.then and now.fighters[id].alive and happens(now, id, ended.name, effect := ended.then[0]):
        affect(now, Cause("", f"{ended.source}##after", ended.name, ended.then[1:]), effect, {id: 0})
