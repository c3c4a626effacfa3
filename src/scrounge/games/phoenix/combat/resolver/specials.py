"""The vocabulary's special rules. Most are Hero powers, so that a gadget's Flash is a power's Flash."""

from scrounge.dice.notation import parse
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.attack import Effect as Kind
from scrounge.games.hero.combat.health import recover
from scrounge.games.phoenix.combat.model.events import Did, Noted
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import floor
from scrounge.games.phoenix.combat.resolver.healing import restore, staunch
from scrounge.games.phoenix.combat.resolver.holds import grab, shove
from scrounge.games.phoenix.combat.resolver.power_effects import darken, land_power
from scrounge.games.phoenix.combat.resolver.presence import overawe
from scrounge.games.phoenix.combat.resolver.starting import cure, start
from scrounge.games.phoenix.rules.hero_dice import hero_dice
from scrounge.games.phoenix.rules.vocabulary import TURN, WORDS, changes
from scrounge.games.wasteland.effects.effect import Effect, Special
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP
from scrounge.kit.clock import MINUTE
from scrounge.names import counted

_POWERS: dict[str, tuple[Kind, str]] = {
    "flash": ("flash", ""),
    "deafen": ("flash", "hearing"),
    "entangle": ("entangle", ""),
    "mind-control": ("mental power", "mind control"),
}
_ADJUSTMENTS: dict[str, Kind] = {"aid": "aid", "drain": "drain", "healing": "healing"}
_LUCK_LASTS = 5 * MINUTE


def special(
    now: Exchange, who: str, source: str, name: str, effect: Effect, does: Special, targets: list[str], end: int
) -> None:
    rule, roller = does.rule, who or targets[0]
    kind, _, figure = rule.partition("-")

    def number() -> int:
        return max(0, parse(does.amount or "1").total(now.dice.named(f"for {name}", roller)))

    if rule in _POWERS or kind in _ADJUSTMENTS:
        power, subject = _POWERS.get(rule) or (_ADJUSTMENTS[kind], figure)
        land_power(
            now, who, Attack(name=name, effect=power, subject=subject), hero_dice(does.amount, now.dice), targets
        )
    elif rule == "darkness":
        lasts = WORDS.duration(effect.lasts)
        seconds = lasts.amount.total(now.dice.named("for how long it lasts", roller)) * lasts.unit if lasts else TURN
        field = Attack(name=name, id=source, effect="darkness", area=effect.area.size if effect.area else 1, end=end)
        darken(now, who, field, targets, None if who and effect.lasts == KEPT_UP else now.clock + max(1, seconds))
    elif rule == "barrier":
        body = number()
        land_power(
            now, who, Attack(name=name, effect="barrier", body=body, defense=body), hero_dice("0d6", now.dice), targets
        )
    elif rule == "presence":
        overawe(now, now.rolls(roller, name, hero_dice(does.amount, now.dice))[0], targets)
    elif rule == "luck":
        _luck(now, name, max(1, hero_dice(does.amount, now.dice).dice), targets)
    else:
        amount = number() if rule in ("grab", "shove") else 0
        for id in targets:
            _bodily(now, who, rule, amount, id)


def _bodily(now: Exchange, who: str, rule: str, amount: int, id: str) -> None:
    fighter = now.fighters[id]
    match rule:
        case "grab" if not (who and fighter.stance.grabbed_by == who):
            grab(now, who, id, amount)
        case "shove":
            shove(now, who, id, amount)
        case "knock-down":
            floor(now, id)
        case "stop-bleeding":
            staunch(now, id)
        case "wake":
            for status in ("knocked-out", "asleep", "stunned"):
                cure(now, id, status)
        case "recover":
            rested = recover(fighter.health, fighter.figures.frame)
            now.tell(Did(id, "was treated"))
            restore(now, id, *(after - before for after, before in zip(rested, fighter.health, strict=True)))


def _luck(now: Exchange, name: str, count: int, targets: list[str]) -> None:
    """Each 6 is +1 to OCV, DCV and every roll, for five minutes (P71)."""
    for id in targets:
        sixes = now.dice.named(f"for {name}", id).faces(count, 6).count(6)
        now.tell(Noted(id, "", name, f"{count}d6 show {counted(sixes, 'six', 'sixes')}."))
        if sixes:
            does = changes(OCV=sixes, DCV=sixes, rolls=sixes)
            start(now, id, InForce(source="luck", name=name, does=does, until=now.clock + _LUCK_LASTS))
        else:
            now.tell(Did(id, "had no luck"))
