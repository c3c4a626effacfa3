"""What else a Phase can be spent on: defending, taking aim, escaping, recovering, moving and first aid."""

from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from scrounge.games.hero.combat.damage import strength_damage
from scrounge.games.hero.combat.health import first_aid_penalty, recover
from scrounge.games.hero.combat.move import UNARMED, Move, end_cost, movable_levels, strength_for
from scrounge.games.hero.combat.tables import Maneuver, maneuver_named
from scrounge.games.hero.rounding import round_cost
from scrounge.games.phoenix.combat.deeds import Perform, Run, Simple, Tend
from scrounge.games.phoenix.combat.events import Did, Fared, Stood
from scrounge.games.phoenix.combat.exchange import Exchange
from scrounge.games.phoenix.combat.harm import bear, displace, interrupt, let_go, lose_haymaker, pay_end
from scrounge.games.phoenix.combat.values import Stance, block_value
from scrounge.games.phoenix.rules.condition import Condition
from scrounge.games.phoenix.rules.effects import hindrance
from scrounge.games.phoenix.rules.usage import Piece
from scrounge.games.phoenix.rules.vocabulary import WORDS, shares
from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.effects.in_force import InForce, figure


def opening(name: str, dcv: int = 0, share: str = "full") -> tuple[InForce, ...]:
    """What something does to DCV until the next Phase (P51)."""
    does = (*[Change(figure="DCV", by=dcv)] * bool(dcv), *shares(DCV=share))
    return (InForce(source=name, name=name, does=does),) if does else ()


def concentration(name: str, level: int) -> tuple[InForce, ...]:
    return opening(f"{name} C{level}", share=hindrance(Condition(c=level), armor=False).dcv)


def _openings(maneuver: Maneuver, levels: int = 0) -> tuple[InForce, ...]:
    share = "half" if maneuver.half_dcv else "full"
    return opening(maneuver.name, maneuver.dcv, share) + opening("skill levels", levels)


_RECOVERING = opening("taking a Recovery", share="half")


def open_up(now: Exchange, id: str, move: Move, piece: Piece | None) -> None:
    """After an attack, by its maneuver, its levels and its weapon's Concentration."""
    fighter = now.fighters[id]
    name, level = (piece.name, piece.condition.c) if piece else ("", 0)
    if stance := _after_attacking(fighter.stance, move.maneuver, move.dcv_levels, name, level, bool(fighter.haymaker)):
        fighter = now.fighters[id] = replace(fighter, stance=stance)
        if stance.openings:
            now.tell(Stood(id, "", (fighter.value("DCV"),)))


@lru_cache(maxsize=1024)
def _after_attacking(
    stance: Stance, maneuver: Maneuver, levels: int, item: str, c: int, winding: bool
) -> Stance | None:
    """None if it changes nothing."""
    made = _openings(maneuver, levels) + concentration(item, c) + _openings(maneuver_named("brace")) * stance.braced
    after = replace(stance, openings=made, block="", counter=stance.counter and winding)
    return None if after == stance or stance.out else after


def perform(now: Exchange, deed: Perform) -> None:
    who, maneuver = deed.who, deed.maneuver
    fighter, move = now.fighters[who], Move(UNARMED, maneuver)
    if maneuver.does == "brace":
        now.stand(who, braced=True, openings=_openings(maneuver))
        now.tell(Did(who, "braced"))
        return
    if maneuver.does == "set":
        now.stand(who, set=True)
        now.tell(Did(who, "set"))
    else:
        if maneuver.does == "escape":
            _escape(now, who, strength_for(fighter.profile, maneuver))
        else:
            _defend(now, who, move, aborts=not (now.acting == who or fighter.holding))
        pay_end(now, who, end_cost(fighter.profile, move))
    now.spend(who)


def _defend(now: Exchange, who: str, move: Move, aborts: bool) -> None:
    """In a Dodge, skill levels go to DCV (P52)."""
    maneuver, dodges = move.maneuver, move.maneuver.does == "dodge"
    openings = _openings(maneuver, movable_levels(now.fighters[who].profile, move) * dodges)
    block = "" if dodges else maneuver.id
    fighter = now.stand(who, openings=openings, aborted=aborts, block=block, blocked=0, set=False, braced=False)
    now.tell(Did(who, "aborted" if aborts else "defended", "", maneuver.does.capitalize()))
    values = [block_value(fighter.figures, fighter.stance)] if block else []
    now.tell(Stood(who, "", (*values, fighter.value("DCV"))))
    lose_haymaker(now, who)


def _escape(now: Exchange, who: str, strength: int) -> None:
    fighter = now.fighters[who]
    if grabber := fighter.stance.grabbed_by:
        if free := outmuscles(now, who, strength, grabber, fighter.stance.grip) > 0:
            now.stand(who, grabbed_by="", grip=0)
        now.tell(Did(who, "escaped" if free else "failed to escape", grabber))
    elif tangle := fighter.tangle:
        body = _muscle(now, who, strength) - figure("entangle", 0, [tangle], WORDS).whole
        left = [replace(tangle, pool=tangle.pool - max(0, body))] * (body < tangle.pool)
        bear(now, who, (*(each for each in fighter.figures.effects if each != tangle), *left))
        now.tell(Did(who, "stayed entangled" if left else "broke free"))


def outmuscles(now: Exchange, who: str, strength: int, other: str, against: int) -> int:
    """By how much BODY, STR against STR. A tie keeps a Grab, and loses a weapon (P53)."""
    return _muscle(now, who, strength) - _muscle(now, other, against)


def _muscle(now: Exchange, who: str, strength: int) -> int:
    return now.rolls(who, f"STR {strength}", strength_damage(strength), body=True)[1]


def simple(now: Exchange, deed: Simple) -> None:
    who, fighter = deed.who, now.fighters[deed.who]
    match deed.what:
        case "recover":
            health = recover(fighter.health, fighter.figures.frame)
            now.change(who, health=health)
            now.stand(who, openings=_RECOVERING, set=False, braced=False)
            now.tell(Did(who, "rested"))
            now.tell(Fared(who, "", "is at", health))
            now.spend(who)
        case "hold":
            now.change(who, holding=True)
            now.tell(Did(who, "held"))
            now.release(who)
        case "let go":
            let_go(now, who)
        case "withdraw":
            now.change(who, stance=Stance(out=fighter.stance.out), haymaker=None)
            interrupt(now, who)
            displace(now, who)
        case "spend half" | "spend all":
            now.stand(who, set=False, braced=False)
            now.spend(who, half=deed.what == "spend half")


def run(now: Exchange, deed: Run) -> None:
    fighter = now.stand(deed.who, set=False, braced=False)
    now.tell(Did(deed.who, "moved", "", f"{deed.metres} m"))
    displace(now, deed.who)
    pay_end(now, deed.who, max(1, round_cost(Fraction(deed.metres, 10))))
    now.spend(deed.who, half=deed.metres <= (fighter.running + 1) // 2)


def tend(now: Exchange, deed: Tend) -> None:
    (patient,) = deed.targets
    penalty = first_aid_penalty(now.fighters[patient].health.body) - deed.modifier
    success = now.tries(deed.who, "for Paramedics", now.fighters[deed.who].figures.first_aid - penalty, patient)
    now.change(patient, stable=success)
    now.tell(Did(deed.who, "stopped the bleeding" if success else "failed at first aid", patient))
    now.spend(deed.who)
