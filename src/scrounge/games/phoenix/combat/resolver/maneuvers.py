"""What else a Phase can be spent on: defending, taking aim, escaping, recovering, listening and first aid."""

from functools import lru_cache

from msgspec.structs import replace

from scrounge.games.hero.combat.health import first_aid_penalty, recover
from scrounge.games.hero.combat.move import UNARMED, Move, end_cost, movable_levels, strength_for
from scrounge.games.hero.combat.tables import Maneuver, maneuver_named
from scrounge.games.phoenix.combat.model.deeds import Perform, Simple, Tend
from scrounge.games.phoenix.combat.model.events import Did, Fared, Stood
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.model.values import Stance, block_value
from scrounge.games.phoenix.combat.resolver.applying import follow_on
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import (
    displace,
    interrupt,
    let_go,
    lift,
    lose_haymaker,
    pay_end,
    set_free,
    stop,
)
from scrounge.games.phoenix.combat.resolver.healing import staunch
from scrounge.games.phoenix.combat.resolver.holds import escape
from scrounge.games.phoenix.rules.condition import Condition
from scrounge.games.phoenix.rules.hindrances import hindrance
from scrounge.games.phoenix.rules.usage import Piece
from scrounge.games.phoenix.rules.vocabulary import shares
from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.effects.in_force import InForce, cured


def opening(name: str, dcv: int = 0, share: str = "full") -> tuple[InForce, ...]:
    """What something does to DCV until the next Phase (P51)."""
    does = (*[Change(figure="DCV", by=dcv)] * bool(dcv), *shares(DCV=share))
    return (InForce(source=name, name=name, does=does),) if does else ()


def concentration(name: str, level: int) -> tuple[InForce, ...]:
    return opening(f"{name} C{level}", share=hindrance(Condition(c=level), armor=False).dcv)


def _openings(maneuver: Maneuver, levels: int = 0) -> tuple[InForce, ...]:
    share = "half" if maneuver.half_dcv else "full"
    return opening(maneuver.name, maneuver.dcv, share) + opening("skill levels", levels)


_BY_SMELL = -3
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
    # A hold halves DCV in place of its maneuver's penalty.
    made = _openings(replace(maneuver, dcv=0) if stance.grabbing and maneuver.dcv < 0 else maneuver, levels)
    made += concentration(item, c) + _openings(maneuver_named("brace")) * stance.braced
    after = replace(stance, openings=made, block="", counter=stance.counter and winding)
    return None if after == stance or stance.out else after


def perform(now: Exchange, deed: Perform) -> None:
    who, maneuver = deed.who, deed.maneuver
    fighter, move = now.fighters[who], Move(UNARMED, maneuver)
    if maneuver.does == "brace":
        now.stand(who, braced=True, openings=_openings(maneuver))
        now.tell(Did(who, "braced"))
        return
    if maneuver.does == "escape":
        _struggle(now, who, move, deed.casual)
        return
    if maneuver.does == "set":
        now.stand(who, set=True)
        now.tell(Did(who, "set"))
    else:
        _defend(now, who, move, aborts=not (now.acting == who or fighter.holding))
        pay_end(now, who, end_cost(fighter.profile, move))
    now.spend(who)


def _struggle(now: Exchange, who: str, move: Move, casual: bool) -> None:
    fighter = now.fighters[who]
    strength = strength_for(fighter.profile, move.maneuver) + fighter.figures.of("escape")
    if casual:
        now.stand(who, shrugged=True)
        escape(now, who, strength // 2)
        return
    freed = escape(now, who, strength)
    pay_end(now, who, end_cost(fighter.profile, move))
    if freed != "with a full Phase":
        now.spend(who, half=freed == "with half a Phase")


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
            if fighter.stance.grabbed_by:
                set_free(now, who)
            now.change(who, stance=Stance(out=fighter.stance.out), haymaker=None)
            interrupt(now, who)
            displace(now, who)
        case "stop":
            for id, ended in stop(now, who, deed.source):
                follow_on(now, id, ended)
        case "put out":
            id = deed.targets[0] if deed.targets else who
            now.tell(Did(who, "beat at the flames"))
            lift(now, id, cured(now.fighters[id].figures.effects, "burning"))
            now.spend(who)
        case "listen":
            _listen(now, who, deed.targets[0])
        case "balk":
            now.tell(Did(who, "was balked"))
            now.spend(who)
        case "spend half" | "spend all":
            now.stand(who, set=False, braced=False)
            now.spend(who, half=deed.what == "spend half")


def roll_to_find(seeker: Fighter, other: Fighter) -> tuple[str, int]:
    """The deaf, and those who seek someone in silence, go by smell (P61)."""
    figures = seeker.figures
    if figures.senses.hears and "in-silence" not in other.figures.statuses:
        return "Hearing", figures.roll("perception") + figures.of("hearing")
    return "Smell", figures.roll("perception") + figures.of("smell") + _BY_SMELL


def _listen(now: Exchange, who: str, other: str) -> None:
    """A half action, to find an unseen foe by ear."""
    sense, needs = roll_to_find(now.fighters[who], now.fighters[other])
    if found := now.tries(who, f"for {sense} PER", needs):
        now.stand(who, sensed=other)
    now.tell(Did(who, "sensed" if found else "failed to sense", other))
    now.spend(who, half=True)


def tend(now: Exchange, deed: Tend) -> None:
    (patient,) = deed.targets
    penalty = first_aid_penalty(now.fighters[patient].health.body) - deed.modifier
    success = now.tries(deed.who, "for Paramedics", now.fighters[deed.who].figures.first_aid - penalty, patient)
    if success:
        staunch(now, patient, told=False)
    now.tell(Did(deed.who, "stopped the bleeding" if success else "failed at first aid", patient))
    now.spend(deed.who)
