"""Mental powers, and Breakout rolls (P65)."""

from msgspec.structs import replace

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.contests import (
    BREAKOUTS,
    LEVELS,
    Intent,
    breakout_modifier,
    illusory_damage,
    mental_power,
    step_reached,
    usual_level,
)
from scrounge.games.hero.combat.damage import Damage
from scrounge.games.hero.combat.wounds import Force
from scrounge.games.phoenix.combat.model.events import Became, Did, Measured
from scrounge.games.phoenix.combat.resolver.blows import jolt
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import keep_up, lift
from scrounge.games.phoenix.combat.resolver.starting import linger, start
from scrounge.games.phoenix.rules.lingering import Sway, Upkeep
from scrounge.games.phoenix.rules.vocabulary import changes
from scrounge.games.wasteland.combat.questions import Asked
from scrounge.games.wasteland.effects.effect import Lasting, Status
from scrounge.games.wasteland.effects.in_force import InForce

_STATUSES = {
    "mind control": "controlled",
    "mental illusions": "deluded",
    "telepathy": "mind-read",
    "mind scan": "mind-read",
}
HURTS_STUN, HURTS_BODY, FLEES, CUT_OFF = 10, 20, 20, 30


def usual_intent(attack: Attack, dice: Damage) -> Intent:
    """With none named, the most that an average roll would do to an ordinary mind."""
    level = usual_level(dice)
    return Intent(level, harms=mental_power(attack.subject) == "mental illusions" and HURTS_STUN <= level < CUT_OFF)


def sway(now: Exchange, who: str, id: str, attack: Attack, dice: Damage, total: int, intent: Intent) -> None:
    """The dice, less Mental Defense, must reach EGO and the level that was named, or nothing happens."""
    figures, power = now.fighters[id].figures, mental_power(attack.subject)
    if figures.frame.automaton:
        now.tell(Became(id, "unaffected"))
        return
    against = figures.of("EGO") + figures.of("mental_defense")
    now.tell(Measured(id, "", "EGO", against, step_reached(total, against)))
    if (spare := total - against - intent.over_ego) < 0:
        now.tell(Did(id, "was not swayed"))
        return
    source, wording = f"{power} by {who}", intent.wording or LEVELS[power][intent.level // 10]
    hold = Sway(
        source=source,
        at=now.clock,
        by=who,
        power=power,
        level=intent.level,
        wording=intent.wording,
        modifier=breakout_modifier(spare),
        began=now.clock,
        fed=intent.kept_up,
        harm=illusory_damage(total, dice).dice if intent.harms and intent.level >= HURTS_STUN else 0,
    )
    if not start(now, id, InForce(source=source, name=attack.name, does=_does(power, intent.level)), hold):
        return
    now.tell(Did(id, "was read" if _STATUSES[power] == "mind-read" else "was swayed", "", wording))
    if intent.kept_up and who:
        keep_up(now, who, Upkeep(source=source, name=attack.name, on=(id,), end=attack.end))
    if _STATUSES[power] == "mind-read":
        now.tell(Asked(who or id, attack.name, f"It reaches {wording}. What is learned?", id))
    if not now.setting.fighting:
        break_out(now, id)


def _does(power: str, level: int) -> tuple[Lasting, ...]:
    if power != "mental illusions":
        return (Status(status=_STATUSES[power]),)
    if level >= CUT_OFF:
        return (Status(status="entranced"),)
    return (Status(status="deluded"), *changes(OCV=-level // 10, DCV=-level // 10))


def break_out(now: Exchange, id: str) -> None:
    """Each roll that is due. It takes no time."""
    for hold in now.fighters[id].sways:
        if hold.at > now.clock:
            continue
        figures = now.fighters[id].figures
        if now.tries(
            id, "for EGO, to break out", figures.roll("EGO") + figures.of("breakout") + hold.modifier, _maker(now, hold)
        ):
            now.tell(Did(id, "broke out"))
            lift(now, id, [each for each in figures.effects if each.source == hold.source])
            continue
        wait = (
            BREAKOUTS[hold.tries] if hold.tries < len(BREAKOUTS) else BREAKOUTS[-1] * (hold.tries - len(BREAKOUTS) + 2)
        )
        at = max(hold.began + wait, now.clock + 1)
        linger(now, id, replace(hold, at=at, tries=hold.tries + 1, modifier=hold.modifier + (not hold.fed)))
        now.tell(Did(id, "failed to break out"))
        if hold.harm:
            jolt(now, id, Force(Damage(hold.harm), body=hold.level >= HURTS_BODY), "an illusion", _maker(now, hold))


def _maker(now: Exchange, hold: Sway) -> str:
    return hold.by if hold.by in now.fighters else ""


def obeys(now: Exchange, id: str) -> bool:
    """As their Phase begins. Gives whether their orders take the whole of it, as running away does."""
    for hold in now.fighters[id].sways:
        if hold.power == "mind control":
            now.tell(Did(id, "obeyed", "", hold.wording or LEVELS[hold.power][hold.level // 10]))
            if hold.level == FLEES and not hold.wording:
                return True
    return False
