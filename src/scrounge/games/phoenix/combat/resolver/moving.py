"""Moving, diving for cover and falling."""

from fractions import Fraction

from msgspec.structs import replace

from scrounge.games.hero.combat.geometry import dive_penalty
from scrounge.games.hero.combat.motion import break_fall, breakfall_penalty, fall, half_move
from scrounge.games.hero.combat.wounds import Force
from scrounge.games.hero.rounding import round_cost
from scrounge.games.phoenix.combat.model.deeds import Dive, Fall, Run
from scrounge.games.phoenix.combat.model.events import Did, Tried
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.resolver.blows import jolt
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import (
    bear,
    displace,
    floor,
    let_go,
    lift,
    lose_haymaker,
    pay_end,
    set_free,
)
from scrounge.games.phoenix.combat.resolver.holds import part_holds
from scrounge.games.phoenix.combat.resolver.maneuvers import opening
from scrounge.games.phoenix.combat.resolver.positions import sees
from scrounge.games.phoenix.combat.resolver.suppressing import draw_fire
from scrounge.games.phoenix.combat.resolver.terrain import leap
from scrounge.games.phoenix.rules.vocabulary import shares
from scrounge.games.wasteland.effects.in_force import InForce, cured

WAYS = ("flight", "gliding", "teleportation", "tunneling", "swinging", "clinging", "leaping", "swimming")
_OUT_OF_THE_WAY = ("teleportation", "tunneling")
_FLAT_OUT = InForce(source="noncombat", name="running flat out", does=shares(OCV="zero", DCV="half"))


def speed(fighter: Fighter, by: str = "") -> int:
    """In metres a Phase. A gift that gives no range goes as far as their Running."""
    if by in ("leaping", "swimming"):
        return fighter.figures.of(by.capitalize())
    if by and by not in fighter.figures.gifts:
        return 0
    return fighter.figures.gifts.get(by) or fighter.running


def run(now: Exchange, deed: Run) -> None:
    who, metres = deed.who, deed.metres
    fighter = now.stand(who, set=False, braced=False, just_grabbed=False)
    now.change(who, covering=None)
    on_foot = bool(deed.path) and not deed.by
    before = fighter.walked if on_foot else 0
    noncombat = deed.noncombat or (on_foot and before + metres > fighter.stride)
    if on_foot:
        now.field = now.field and now.field.moved(who, deed.path[-1])
    elif deed.path and not leap(now, who, deed.path[-1], through_walls=deed.by == "tunneling"):
        now.tell(Did(who, "found no way"))
    else:
        now.tell(Did(who, "moved", "", f"{metres} m{f' by {deed.by}' * bool(deed.by)}"))
    if noncombat:
        now.stand(who, openings=(_FLAT_OUT,))
    if deed.by == "teleportation":
        let_go(now, who)
        if fighter.stance.grabbed_by:
            set_free(now, who)
        lift(now, who, cured(fighter.figures.effects, "entangled"))
    if deed.around:
        now.walls = tuple(
            replace(it, shelters=tuple(sorted({*it.shelters} ^ {who}))) if it.name == deed.around else it
            for it in now.walls
        )
    _go(now, who, metres)
    pay_end(now, who, max(0, _effort(before + metres, noncombat) - _effort(before, noncombat=False)))
    if on_foot and not noncombat:
        _take_time(now, who, before, before + metres)
    else:
        now.spend(who, half=metres <= half_move(speed(fighter, deed.by)) and not noncombat)
    if deed.by not in _OUT_OF_THE_WAY:
        draw_fire(now, who, metres, deed.into, deed.path)


def _effort(metres: int, noncombat: bool) -> int:
    """In END."""
    return max(int(metres > 0), round_cost(Fraction(metres, 20 if noncombat else 10)))


def _take_time(now: Exchange, who: str, before: int, total: int) -> None:
    """A Phase's walks add up to one move. A Full Move that ends beside a foe leaves room to run them down (P101)."""
    fighter = now.change(who, walked=total)
    if total <= half_move(fighter.stride):
        if not before:
            now.spend(who, half=True)
    elif (before or not fighter.half_spent) and _is_beside_a_foe(now, fighter):
        now.change(who, has_run=True, half_spent=True, acted_at=now.second)
    else:
        now.spend(who)


def _is_beside_a_foe(now: Exchange, fighter: Fighter) -> bool:
    field, who = now.field, fighter.id
    foes = (it.id for it in now.fighters.values() if it.side != fighter.side and not it.stance.out)
    return bool(field and any(id in field.at and field.between(who, id).adjacent and sees(now, who, id) for id in foes))


def _go(now: Exchange, id: str, metres: int) -> None:
    """Out of a Haymaker's way, away from close quarters, and toward the edge of any Darkness."""
    displace(now, id)
    part_holds(now, id)
    for other in [each for each in now.fighters.values() if each.close]:
        now.change(other.id, close=tuple(each for each in other.close if id not in (each, other.id)))
    effects = now.fighters[id].figures.effects
    if fields := [each for each in (*cured(effects, "in-darkness"), *cured(effects, "in-silence")) if each.amount]:
        lift(now, id, [each for each in fields if each.amount <= metres])
        left = now.fighters[id].figures.effects
        bear(now, id, tuple(replace(it, amount=it.amount - metres) if it in fields else it for it in left))


def roll_to_dive(fighter: Fighter, metres: int) -> int:
    return fighter.figures.roll("DEX") - dive_penalty(metres)


def dive(now: Exchange, deed: Dive) -> None:
    who, metres = deed.who, deed.metres
    fighter = now.fighters[who]
    aborts = not (now.acting == who or fighter.holding)
    now.stand(who, aborted=aborts, block="", set=False, braced=False)
    now.change(who, covering=None, suppressing=None)
    lose_haymaker(now, who)
    if made := now.tries(who, "for DEX, to dive", roll_to_dive(fighter, metres)):
        now.stand(who, prone=True, dived=0 if deed.to else metres, openings=())
        went = not deed.to or leap(now, who, deed.to)
        now.tell(Did(who, "dived", "", f"{metres} m") if went else Did(who, "found no way"))
        let_go(now, who)
        _go(now, who, metres)
    else:
        now.stand(who, dived=-1, openings=opening("a failed Dive For Cover", share="half"))
        now.tell(Did(who, "failed to dive"))
    pay_end(now, who, 1)
    now.spend(who)
    if made:
        draw_fire(now, who, metres, (), [deed.to] if deed.to else ())


def fall_down(now: Exchange, deed: Fall) -> None:
    for id in deed.targets:
        fighter, spared = now.fighters[id], 0
        figures, able = fighter.figures, fighter.is_able
        if "gliding" in figures.gifts or (able and "flight" in figures.gifts):
            now.tell(Did(id, "glided", "", f"{deed.metres} m"))
            continue
        now.tell(Did(id, "fell", "", f"{deed.metres} m"))
        if able and fighter.profile.skill("breakfall"):
            dice, needs = (
                now.dice.named("for Breakfall", id),
                figures.roll("breakfall") - breakfall_penalty(deed.metres),
            )
            spared = dice.step(break_fall, needs)
            now.tell(Tried(id, "", "for Breakfall", needs, spared > 0, dice.made))
        jolt(now, id, Force(fall(deed.metres)), "a fall", spared=spared)
        if spared:
            now.tell(Did(id, "broke the fall"))
        elif now.setting.fighting and not now.fighters[id].stance.prone:
            floor(now, id)
