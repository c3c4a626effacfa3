"""From a hit to its wounds: through walls, Entangles, defenses, resistances and pools."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from scrounge.games.hero.combat.attack import Against
from scrounge.games.hero.combat.health import hurt, stuns
from scrounge.games.hero.combat.wounds import Blow, Force, Guard, Wound, lessened, roll_blow, roll_explosion, wound
from scrounge.games.phoenix.combat.model.deeds import Harm
from scrounge.games.phoenix.combat.model.events import Did, Fared, Noted, RolledDamage, Wounded
from scrounge.games.phoenix.combat.model.values import guard_of, widened
from scrounge.games.phoenix.combat.resolver.exchange import Cue, Exchange
from scrounge.games.phoenix.combat.resolver.harm import bear, lift, suffer, takes_double
from scrounge.games.phoenix.combat.resolver.injuries import injure
from scrounge.games.phoenix.combat.resolver.obstacles import strike_tangle, strike_wall
from scrounge.games.phoenix.rules.charges import spent, with_spent
from scrounge.games.phoenix.rules.hero_dice import usual
from scrounge.games.wasteland.combat.events import Absorbed
from scrounge.games.wasteland.effects.effect import Absorb
from scrounge.games.wasteland.effects.in_force import InForce, cured
from scrounge.games.wasteland.effects.soaking import soak

DAMAGE_TYPES: dict[Against, str] = {"PD": "physical", "ED": "energy", "mental": "mental"}
_NO_LOSSES: Mapping[str, int] = {}


def harm(now: Exchange, deed: Harm) -> None:
    fighters = (now.fighters[id] for id in deed.targets)
    guards = {each.id: guard_of(each.figures, deed.force.against, takes_double(now, each)) for each in fighters}
    deal(now, deed.who, deed.force, guards, deed.hits, deed.cause)


def jolt(now: Exchange, id: str, force: Force, cause: str, by: str = "", spared: int = 0) -> None:
    """Damage that nothing stands in the way of, such as a fall's. So many per cent of it may be `spared`."""
    fighter = now.fighters[id]
    if fighter.alive and spared < 100 and any(force.damage[:3]):
        guard = sparing(guard_of(fighter.figures, force.against), spared)
        deal(now, by, force, {id: guard}, 1, cause, from_afar=False)


def sparing(guard: Guard, percent: int) -> Guard:
    return guard._replace(reduction=100 - (100 - guard.reduction) * (100 - percent) // 100)


def deal(
    now: Exchange,
    by: str,
    force: Force,
    guards: Mapping[str, Guard],
    hits: int,
    cause: str = "",
    classes: tuple[str, ...] = (),
    losses: Mapping[str, int] = _NO_LOSSES,
    from_afar: bool = True,
) -> dict[str, tuple[int, int]]:
    """A hit is rolled once for all whom it strikes (P54). Gives the most BODY that reached each, and that each took.

    `losses` are the Damage Classes that an explosion loses on its way to each.
    """
    blows, weakened = [], []
    for _ in range(hits):
        dice = now.dice.named("damage", by)
        if losses:
            weakened.append(roll_explosion(force, losses.values(), dice))
        blows.append(blow := weakened[-1][0] if losses else roll_blow(force, dice))
        now.tell(RolledDamage(by, "", force, classes, blow, dice.made))
        classes = ()
    from_afar = from_afar and by != ""
    walled = _through_walls(now, by, force, guards, blows) if now.walls and from_afar else None
    taken = {}
    for id, guard in guards.items():
        reaching = [each[losses.get(id, 0)] for each in weakened] if losses else blows
        if walled and id in walled:
            reaching = [lessened(it, less) for it, less in zip(reaching, walled[id], strict=True) if less is not None]
        taken[id] = inflict(now, id, by, reaching, force, guard, cause, from_afar)
    return taken


def _through_walls(
    now: Exchange, by: str, force: Force, targets: Mapping[str, Guard], blows: Sequence[Blow]
) -> dict[str, list[int | None]]:
    """What each blow loses on its way to those behind a wall, or None if it is stopped."""
    if force.indirect or force.against == "mental":
        return {}
    behind = {id: wall.name for id in targets if (wall := now.wall_between(by, id))}
    lost = {
        name: [strike_wall(now, by, name, each, force) for each in blows] for name in dict.fromkeys(behind.values())
    }
    return {id: lost[name] for id, name in behind.items()}


def inflict(
    now: Exchange, id: str, by: str, blows: Sequence[Blow], force: Force, guard: Guard, cause: str, from_afar: bool
) -> tuple[int, int]:
    stun = body = heaviest = most_stun = most_body = 0
    for blow in blows:
        if force.hidden_from and blow.location and blow.location.low >= force.hidden_from:
            now.tell(Did(id, "was covered", "", blow.location.name.lower()))
            continue
        figures = now.fighters[id].figures
        if from_afar and "entangled" in figures.statuses and force.solid:
            blow = lessened(blow, strike_tangle(now, id, blow, force))
        taken = wound(blow, force, guard)
        resisted: tuple[tuple[str, int], ...] = ()
        if figures.effects or figures.had:
            taken, resisted = _soaked(now, id, taken, force, guard)
        place = blow.location.name if blow.location else ""
        now.tell(Wounded(id, by, taken.stun, taken.body, place, (blow, force, guard, resisted)))
        if taken.body and now.setting.wound_rules:
            injure(now, id, taken.body, blow, force)
        stun, most_stun = stun + taken.stun, max(most_stun, taken.stun)
        body, most_body, heaviest = body + taken.body, max(most_body, taken.body), max(heaviest, blow.body)
    if stun or body:
        fighter = now.change(id, stable=False) if body and now.fighters[id].stable else now.fighters[id]
        now.tell(Fared(id, "", "is at", health := hurt(fighter.health, stun, body)))
        suffer(now, id, health, cause, by, stuns(most_stun, fighter.figures.frame))
        if "asleep" in fighter.figures.statuses:
            lift(now, id, cured(fighter.figures.effects, "asleep"))
        if body and fighter.traits:
            now.cues += (Cue("when wounded", id, by),)
    return heaviest, most_body


def _soaked(
    now: Exchange, id: str, taken: Wound, force: Force, guard: Guard
) -> tuple[Wound, tuple[tuple[str, int], ...]]:
    """After defenses, resistances and pools meet the BODY and then the STUN (P59)."""
    fighter, type = now.fighters[id], force.element or DAMAGE_TYPES.get(force.against, "no-defense")
    figures, daily = fighter.figures, _daily_pools(now, id)
    body = soak(taken.body, type, figures.resists, (*figures.effects, *daily))
    stun = soak(taken.stun, type, figures.resists, body.in_force)
    sources = {each.source for each in daily}
    for pool, points in body.absorbed + stun.absorbed:
        now.tell(
            Noted("", "", pool.name, f"It absorbs {points}, and has {pool.pool} left.")
            if pool.secret
            else Absorbed(id, pool.name, points, pool.pool)
        )
        if pool.source in sources:
            now.change(id, used=with_spent(now.fighters[id].used, pool.source, points, now.clock))
    bear(now, id, tuple(each for each in stun.in_force if each.source not in sources))
    return Wound(max(stun.taken, body.taken * guard.takes_stun), body.taken), stun.resisted or body.resisted


def _daily_pools(now: Exchange, id: str) -> list[InForce]:
    """One that is always had is full again at midnight (P70)."""
    fighter = now.fighters[id]
    return [
        replace(each, source=source, does=(replace(does, types=widened(does.types)),), pool=left)
        for each in fighter.figures.had
        for does in each.does
        if isinstance(does, Absorb)
        and (left := usual(does.points) - spent(fighter.used, source := f"{each.source} pool", now.clock)) > 0
    ]
