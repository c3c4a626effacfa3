"""What an effect does to someone, whether it is a Hero power with a rule of its own or any `Effect`."""

from msgspec.structs import replace

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.contests import step_reached
from scrounge.games.hero.combat.damage import Damage, read_damage
from scrounge.games.hero.combat.health import dead
from scrounge.games.hero.combat.wounds import Force
from scrounge.games.phoenix.combat.deeds import Apply
from scrounge.games.phoenix.combat.events import Became, Did, Measured, Noted
from scrounge.games.phoenix.combat.exchange import Exchange
from scrounge.games.phoenix.combat.harm import DAMAGE_TYPES, bear, deal, pay_end, takes_double
from scrounge.games.phoenix.combat.healing import heal
from scrounge.games.phoenix.combat.values import guard_of
from scrounge.games.phoenix.rules.vocabulary import WORDS, figure_in
from scrounge.games.wasteland.combat.events import Started
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.in_force import InForce, begin, cured, is_immune, statuses, with_new
from scrounge.games.wasteland.effects.uses import with_use
from scrounge.kit.clock import HOUR

_AGAINST = {type: against for against, type in DAMAGE_TYPES.items()}
IMPRESSIONS = {None: "unmoved", 0: "impressed", 10: "shaken", 20: "awed", 30: "cowed"}


def land_power(now: Exchange, who: str, attack: Attack, dice: Damage, targets: tuple[str, ...]) -> None:
    """A hit that does something other than damage (P58). Each kind of `Attack.effect` has its case here."""
    total, body = now.rolls(who, attack.name, dice, body=attack.effect in ("flash", "entangle"))
    for id in targets:
        target = now.fighters[id]
        match attack.effect:
            case "flash" if (seconds := body - target.profile.flash_defense) > 0:
                start(now, id, _status("blinded", now.clock + seconds))
            case "entangle" if body:
                held = _status("entangled", now.clock + HOUR, data.Change(figure="entangle", by=dice.dice))
                start(now, id, replace(held, pool=max(body, target.tangle.pool if target.tangle else 0)))
            case "flash" | "entangle":
                now.tell(Became(id, "unaffected"))
            case "mental power":
                measure(now, id, total, "EGO", target.profile.characteristics.EGO + target.profile.mental_defense)
            case _:
                now.tell(Did(id, "was affected"))


def _status(status: str, until: int, *more: data.Lasting) -> InForce:
    return InForce(source=status, name=status, does=(data.Status(status=status), *more), until=until)


def measure(now: Exchange, id: str, total: int, figure: str, against: int) -> None:
    step = step_reached(total, against)
    now.tell(Measured(id, "", figure, against, step))
    reach = "falls short" if step is None else f"reaches {figure} +{step}"
    if figure == "PRE":
        now.tell(Did(id, "was impressed", "", f"{IMPRESSIONS[step]}: it {reach}"))
    else:
        now.tell(Did(id, "was swayed", "", reach))


def start(now: Exchange, id: str, new: InForce) -> None:
    figures = now.fighters[id].figures
    if any(is_immune(status, figures.gear + figures.effects, WORDS) for status in statuses([new])):
        now.tell(Became(id, "unaffected"))
    else:
        now.tell(Started(id, new.name, tuple(statuses([new])), new.until and new.until - now.clock))
        bear(now, id, with_new(figures.effects, new))


def affect(now: Exchange, deed: Apply, effect: data.Effect, id: str) -> None:
    """A save is a characteristic's roll. Dice of damage or healing are Hero's: '2d6 [killing]' is killing damage."""
    target, save = now.fighters[id], effect.save
    needs = target.profile.characteristics.roll(save.against) + save.modifier if save else 0
    spared = save.spares if save and now.tries(id, f"for {save.against}, to resist", needs, deed.who) else ""
    defense = figure_in(target.profile, effect.defense)
    for does in effect.does:
        if spared == "all" or dead(now.fighters[id].health, target.figures.frame):
            break
        match does:
            case data.Damage():
                force = Force(_hero_dice(does.dice), against=_AGAINST[does.type or "physical"])
                guard = guard_of(target.figures, force.against, takes_double(now, target))
                left = (100 - guard.reduction) // (2 if spared == "half" else 1)
                guard = guard._replace(normal=defense if effect.defense else guard.normal, reduction=100 - left)
                deal(now, deed.who, force, {id: guard}, 1, "" if deed.who else deed.trait.name)
            case data.Heal() if not spared:
                total, body = now.rolls(deed.who or id, deed.trait.name, _hero_dice(does.dice), body=not does.figure)
                heal(now, id, **({does.figure.lower(): total} if does.figure else {"stun": total, "body": body}))
            case data.Cure() if not spared:
                effects = now.fighters[id].figures.effects
                bear(now, id, tuple(each for each in effects if each not in cured(effects, does.status)))
                now.tell(Did(id, "was cured", "", WORDS.condition(does.status).name))
            case data.Question() if not spared:
                now.tell(Noted(deed.who or id, "", deed.trait.name, does.text))
    if spared:
        now.tell(Did(id, "resisted"))
    elif new := begin(
        deed.trait.source, deed.trait.name, effect, deed.who, now.clock, WORDS, now.dice.named("", deed.who)
    ):
        start(now, id, replace(new, does=tuple(_lessened(each, defense) for each in new.does)))


def _hero_dice(notation: str) -> Damage:
    return Damage(0, pips=int(notation)) if notation.isdecimal() else read_damage(notation.replace("[", "").rstrip("]"))


def _lessened(does: data.Lasting, defense: int) -> data.Lasting:
    return replace(does, by=min(0, does.by + defense)) if isinstance(does, data.Change) and does.by < 0 else does


def pay(now: Exchange, deed: Apply, cost: data.Cost) -> None:
    who = deed.who
    now.change(
        who, used=with_use(now.fighters[who].used, deed.trait.source, cost, now.clock, WORDS, now.dice.named("", who))
    )
    pay_end(now, who, cost.end)
