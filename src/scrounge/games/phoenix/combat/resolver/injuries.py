"""What the options `bleeding`, `wounding` and `impairing` add to a wound."""

from msgspec.structs import replace

from scrounge.games.hero.combat.health import hurt
from scrounge.games.hero.combat.injuries import IMPAIRED_FOR, bleed, bleeding_dice, gravity, stops_at, wounding_penalty
from scrounge.games.hero.combat.tables import Location
from scrounge.games.hero.combat.wounds import Blow, Force
from scrounge.games.phoenix.combat.model.events import Did, Fared, Noted
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import lift, suffer
from scrounge.games.phoenix.combat.resolver.starting import start, under_status
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.wasteland.effects.in_force import cured

WOUND_RULES = ("bleeding", "wounding", "impairing")
_KILLING = "killing"
_PARTS = {"Head": "head", **dict.fromkeys(("Hands", "Arms"), "arm"), **dict.fromkeys(("Thighs", "Legs", "Feet"), "leg")}
_OUT_COLD = -10


def injure(now: Exchange, id: str, body: int, blow: Blow, force: Force) -> None:
    """They are about to lose so much BODY to one hit."""
    fighter, rules = now.fighters[id], now.setting.wound_rules
    frame = fighter.figures.frame
    if frame.automaton or fighter.health.body - body <= -frame.full.body:
        return
    if "bleeding" in rules and frame.bleeds:
        killing = force.damage.killing or any(it.rule == _KILLING for it in cured(fighter.figures.effects, "bleeding"))
        if bleeding_dice(frame.full.body - fighter.health.body + body, killing):
            start(now, id, replace(under_status("bleeding"), rule=_KILLING * killing))
    if "wounding" in rules and not fighter.stance.out:
        needs = fighter.figures.roll("EGO") - wounding_penalty(body)
        if not now.tries(id, "for EGO, against the pain", needs):
            later = (
                wait for wait in range(1, TURN + 1) if (now.second + wait - 1) % TURN + 1 in fighter.figures.segments
            )
            start(now, id, under_status("reeling", now.clock + next(later, TURN) + 1))
    if "impairing" in rules and blow.location:
        _impair(now, id, blow.location, max(body, int(body / blow.location.body)))


def _impair(now: Exchange, id: str, place: Location, body: int) -> None:
    """A disabled part stays so until it is cured (P74)."""
    figures, part = now.fighters[id].figures, _PARTS.get(place.name, "torso")
    if not (how := gravity(body, figures.frame.full.body)):
        return
    if (
        how == "impaired"
        and part in ("head", "torso")
        and now.tries(id, "for CON, against the wound", figures.roll("CON"))
    ):
        return
    until = (
        None if how == "disabled" else now.clock + IMPAIRED_FOR[now.dice.named("for how long it lasts", id).die(6) - 1]
    )
    start(now, id, under_status(f"{part}-impaired", until))
    if part == "head":
        health = now.fighters[id].health
        suffer(now, id, health._replace(stun=min(health.stun, _OUT_COLD)), "a head wound")


def lose_blood(now: Exchange, id: str, resting: bool) -> None:
    """Once a Turn. It can stop by itself only in one who is `resting`."""
    fighter = now.fighters[id]
    wounds = cured(fighter.figures.effects, "bleeding")
    lost = fighter.figures.frame.full.body - fighter.health.body
    if not (count := bleeding_dice(lost, any(each.rule == _KILLING for each in wounds))):
        lift(now, id, wounds)
        return
    stun, body = now.dice.named("for bleeding", id).step(bleed, count)
    now.tell(Noted(id, "", "bleeding", f"{count}d6 come to {stun}{', with a 6' * body}."))
    now.tell(Did(id, "bled"))
    now.tell(Fared(id, "", "is at", health := hurt(fighter.health, stun, body)))
    suffer(now, id, health, "loss of blood")
    if resting and stun <= stops_at(count):
        lift(now, id, wounds)
