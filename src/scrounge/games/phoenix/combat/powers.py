"""Getting a weapon or a power to work, and powers that are not attacks."""

from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.deeds import Invoke
from scrounge.games.phoenix.combat.events import Did, Noted, UsedCharges, UsedGear
from scrounge.games.phoenix.combat.exchange import Exchange
from scrounge.games.phoenix.combat.fighter import Fighter, Held, Weapon
from scrounge.games.phoenix.combat.harm import pay_end
from scrounge.games.phoenix.combat.healing import heal
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.charges import can_use, charges_left, with_spent
from scrounge.games.phoenix.rules.usage import use_piece


def is_ready(fighter: Fighter, weapon: Weapon, shots: int, clock: int) -> bool:
    if weapon.item and not ((held := fighter.gear.get(weapon.item.id)) and held.left):
        return False
    return weapon.power is None or can_use(fighter.used, weapon.power, clock, shots)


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
    return works or power.failing == "burnout"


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


def heals(power: Power) -> bool:
    return power.kind == "healing" and bool(power.dice)


def invoke(now: Exchange, deed: Invoke) -> None:
    """Only Healing has a target, and it ends the Phase."""
    who, power = deed.who, deed.power
    now.tell(Noted(who, "", power.name, power.text))
    if activate(now, who, deed.focus, power) and power.dice:
        stun, body = now.rolls(who, power.name, read_damage(power.dice), body=heals(power))
        for id in deed.targets:
            heal(now, id, stun, body)
        if not deed.targets:
            now.tell(Noted(who, "", power.name, "The GM applies it."))
    pay_end(now, who, power.end)
    if deed.targets:
        now.spend(who)
