"""Getting a weapon or a power to work, and what using it costs (P77)."""

from collections.abc import Sequence
from math import ceil

from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.model.deeds import Invoke
from scrounge.games.phoenix.combat.model.events import Did, Noted, UsedCharges, UsedGear
from scrounge.games.phoenix.combat.model.fighter import Fighter, Held, Weapon
from scrounge.games.phoenix.combat.resolver.blows import deal
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import bear, pay_end
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.charges import (
    can_use,
    charges_left,
    readied_in,
    with_spent,
    without_readying,
)
from scrounge.games.phoenix.rules.side_effects import hurt_by, lowered_by
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.usage import use_piece
from scrounge.games.phoenix.rules.vocabulary import TURN, changes, shares
from scrounge.games.wasteland.combat.questions import Asked
from scrounge.games.wasteland.effects.in_force import InForce, with_new
from scrounge.names import fold

_UNAWARE = changes(perception=-10)


def started_by(effects: Sequence[InForce], who: str, power: Power) -> list[InForce]:
    """Their own doing, and not a foe's power of the same name."""
    return [each for each in effects if each.name == power.name and who in (each.by, each.kept_up_by)]


def linked_to(power: Power, traits: Sequence[Trait]) -> Trait | None:
    """The power that it is Linked to, if that is one to switch on."""
    lasting = (each for each in traits if each.id != power.id and any(effect.lasts for effect in each.used))
    return next((each for each in lasting if f" {fold(each.name)} " in f" {fold(power.limits.linked)} "), None)


def _bear_the_strain(now: Exchange, who: str, power: Power, worked: bool) -> None:
    """Concentration and a lowered combat value last until about their next Phase."""
    limits, fighter = power.limits, now.fighters[who]
    backfires = limits.side_effect * (limits.side_effect_always or not worked)
    if limits.seconds:
        now.change(who, used=without_readying(fighter.used, power))
    does = (*shares(DCV=limits.dcv), *_UNAWARE * limits.unaware, *lowered_by(backfires))
    if does and now.setting.fighting:
        until = now.clock + ceil(TURN / fighter.profile.characteristics.SPD)
        toll = InForce(source=f"strain of {power.id}", name=f"the strain of {power.name}", does=does, until=until)
        bear(now, who, with_new(fighter.figures.effects, toll))
    if force := hurt_by(backfires):
        deal(now, "", force, {who: fighter.guard(force.against)}, 1, f"the side effect of {power.name}")
    elif backfires and not lowered_by(backfires):
        now.tell(Asked(who, power.name, f"Its side effect comes ({backfires}). What happens?", who))


def is_ready(fighter: Fighter, weapon: Weapon, shots: int, clock: int) -> bool:
    if weapon.item and not ((held := fighter.gear.get(weapon.item.id)) and held.left):
        return False
    if (power := weapon.power) and power.limits.seconds and readied_in(fighter.used, power, clock) != 0:
        return False
    return power is None or can_use(fighter.used, power, clock, shots)


def activate(now: Exchange, who: str, item: Item | None, power: Power | None, shots: int = 1) -> bool:
    """Whether it works: the weapon or the focus first, and then the power's charges and its own roll."""
    if item and not _use_gear(now, who, item.id, burst=shots > 1):
        return False
    if power is None:
        return True
    works = not power.activation or now.tries(who, f"for {power.name} to work", power.activation)
    stops = not works and power.failing != "plain"
    if power.charges or stops:
        charges = min(shots, charges_left(now.fighters[who].used, power, now.clock))
        used = with_spent(now.fighters[who].used, power.id, charges, now.clock, returns=power.recharges, stops=stops)
        now.change(who, used=used)
        if power.charges:
            now.tell(UsedCharges(who, "", power.name, charges_left(used, power, now.clock)))
    if not works:
        now.tell(Did(who, {"plain": "fizzled", "burnout": "burned out", "jammed": "jammed"}[power.failing]))
    _bear_the_strain(now, who, power, works)
    if not works and power.failing != "burnout":
        return False
    if power.check and not now.tries(who, f"for {power.check.name}", power.check.roll):
        now.tell(Did(who, "fizzled"))
        return False
    return True


def _use_gear(now: Exchange, who: str, id: str, burst: bool) -> bool:
    """An owner with a choice of conditions has the first, until they choose."""
    gear = now.fighters[who].gear
    piece, left = gear[id]
    usage = use_piece(piece, burst, now.dice)
    now.tell(UsedGear(who, "", id, usage))
    if usage.use.stopped or usage.gone or usage.ammo != piece.ammo:
        useless = usage.use.stopped or (usage.fired and usage.ammo.dry)
        piece = piece._replace(condition=usage.use.outcomes[0], ammo=usage.ammo) if not usage.gone else piece
        now.change(who, gear={**gear, id: Held(piece, 0 if useless else max(0, left - usage.gone))})
    return usage.use.works


def invoke(now: Exchange, deed: Invoke) -> None:
    """An attack let off at nobody still rolls its dice, and costs what it does."""
    who, power = deed.who, deed.power
    attack = next((each for each in now.fighters[who].profile.attacks if each.id == power.id), None)
    now.tell(Noted(who, "", power.name, power.text or "It is let off at nobody."))
    if activate(now, who, deed.focus, power) and attack and attack.damage:
        now.rolls(who, attack.name, read_damage(attack.damage))
    pay_end(now, who, power.end)
    now.spend(who)
