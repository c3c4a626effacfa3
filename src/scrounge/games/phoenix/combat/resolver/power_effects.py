"""What a Hero power does when it is not damage. Each kind of `Attack.effect` has its case here."""

from collections.abc import Collection

from msgspec.structs import replace

from scrounge.games.hero.combat.adjusting import highest
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.contests import Intent
from scrounge.games.hero.combat.damage import Damage
from scrounge.games.phoenix.combat.model.events import Became, Did, Noted
from scrounge.games.phoenix.combat.model.state import Wall
from scrounge.games.phoenix.combat.resolver.adjusting import adjust, figures_named
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import bear, keep_up, lift
from scrounge.games.phoenix.combat.resolver.healing import heal, heal_figure
from scrounge.games.phoenix.combat.resolver.minds import sway, usual_intent
from scrounge.games.phoenix.combat.resolver.obstacles import toughness
from scrounge.games.phoenix.combat.resolver.starting import start, under_status
from scrounge.games.phoenix.combat.resolver.terrain import barrier_span, raise_cloud
from scrounge.games.phoenix.rules.charges import spent, with_spent
from scrounge.games.phoenix.rules.lingering import Upkeep
from scrounge.games.wasteland.combat.questions import Asked
from scrounge.games.wasteland.effects.ailments import AILMENTS
from scrounge.games.wasteland.effects.effect import Change, Immune, Status
from scrounge.games.wasteland.effects.in_force import InForce, statuses, with_new
from scrounge.games.wasteland.maps.features import Cloud
from scrounge.kit.clock import HOUR
from scrounge.names import fold

_DISPELLED_AT = 15
_BODILY = {*AILMENTS, "bleeding", "reeling", "head-impaired", "torso-impaired", "arm-impaired", "leg-impaired"}


def land_power(
    now: Exchange, who: str, attack: Attack, dice: Damage, targets: Collection[str], intent: Intent | None = None
) -> None:
    """Its dice are rolled once for all."""
    if attack.effect == "darkness":
        darken(now, who, attack, targets)
        return
    if attack.effect == "barrier":
        _raise_wall(now, who, attack, targets)
        return
    counted = attack.effect in ("flash", "entangle") or (attack.effect == "healing" and not attack.subject)
    rolled = dice.plus(attack.body) if attack.effect == "entangle" else dice
    total, body = now.rolls(who or next(iter(targets)), attack.name, rolled, body=counted) if any(rolled) else (0, 0)
    for id in targets:
        match attack.effect:
            case "flash":
                _flash(now, id, attack, body)
            case "entangle":
                _entangle(now, id, body, dice.dice + attack.defense)
            case "aid" | "drain":
                adjust(now, id, attack, total, highest(dice))
            case "healing" if figures := figures_named(attack.subject, now.fighters[id].profile):
                for figure in figures:
                    heal_figure(now, id, figure, total)
            case "healing":
                heal(now, id, total, body)
            case "mental power":
                sway(now, who, id, attack, dice, total, intent or usual_intent(attack, dice))
            case "dispel":
                _dispel(now, id, attack, total)
            case "transform":
                _transform(now, who, id, attack, total)
            case _:
                now.tell(
                    Asked(
                        who or id, attack.name, f"It takes hold{f', for {total}' * bool(total)}. What does it do?", id
                    )
                )


def _heard(attack: Attack) -> bool:
    return "hearing" in attack.subject.lower()


def _flash(now: Exchange, id: str, attack: Attack, body: int) -> None:
    """A second does not add to the first. Against any sense but sight and hearing, it dulls smell."""
    subject = attack.subject.lower()
    if (seconds := body - now.fighters[id].figures.of("flash_defense")) <= 0:
        now.tell(Became(id, "unaffected"))
        return
    lost = ["blinded"] * ("sight" in subject or not subject) + ["deafened"] * _heard(attack)
    for status in lost:
        start(now, id, under_status(status, now.clock + seconds))
    if not lost:
        does = (Change(figure="smell", by=-10),)
        start(now, id, InForce(source=attack.name, name=attack.name, does=does, until=now.clock + seconds))


def _entangle(now: Exchange, id: str, body: int, defense: int) -> None:
    """Of two, the better counts, with 1 more BODY."""
    fighter = now.fighters[id]
    if not body:
        now.tell(Became(id, "unaffected"))
        return
    if old := fighter.tangle:
        body, defense = max((body, defense), (old.pool, toughness(old)), key=sum)
        bear(now, id, tuple(each for each in fighter.figures.effects if each != old))
    held = under_status("entangled", now.clock + HOUR, Change(figure="entangle", by=defense))
    start(now, id, replace(held, pool=body + bool(old)))


def darken(now: Exchange, who: str, attack: Attack, targets: Collection[str], until: int | None = None) -> None:
    """With no `until` it is kept up. Its `amount` is the metres that someone has yet to go to be out of it (P61)."""
    source, status = attack.id or attack.name, "in-silence" if _heard(attack) else "in-darkness"
    dark = InForce(
        source=source, name=attack.name, does=(Status(status=status),), until=until, amount=max(1, attack.area)
    )
    dark = replace(dark, kept_up_by="" if until else who)
    if at := None if _heard(attack) else now.blast:
        raise_cloud(now, Cloud("smoke" if until else "darkness", at, max(1, attack.area), until))
        now.tell(
            Did(who, "raised a cloud", "", f"{'smoke' if until else 'darkness'}, {max(1, attack.area)} m in radius")
        )
        targets = ()
    inside = [id for id in targets if not (id == who and attack.personal_immunity) and start(now, id, dark)]
    if who and attack.personal_immunity:
        own = replace(dark, does=(Immune(to=status),), amount=0)
        bear(now, who, with_new(now.fighters[who].figures.effects, own))
        inside.append(who)
    if who and (inside or at) and not until:
        keep_up(now, who, Upkeep(source=source, name=attack.name, on=tuple(inside), end=attack.end, at=at))


def _raise_wall(now: Exchange, who: str, attack: Attack, targets: Collection[str]) -> None:
    """It stands between those who are named and everyone else. A foe's is only 'Barrier', as its powers are secret."""
    names = {each.name for each in now.walls}
    name = next(
        it for number in range(1, len(names) + 2) if (it := f"Barrier {number}".removesuffix(" 1")) not in names
    )
    wall = Wall(name=name, pd=attack.defense, ed=attack.defense, body=attack.body)
    if now.field and now.blast:
        now.walls += (replace(wall, span=barrier_span(now.field, now.field.at[who], now.blast)),)
        now.tell(Did(who, "raised a wall", "", name))
        return
    now.walls += (replace(wall, shelters=tuple(targets)),)
    for id in targets:
        now.tell(Did(id, "was walled", "", name))


def _dispel(now: Exchange, id: str, attack: Attack, total: int) -> None:
    """The latest effect that it names, or the latest of any (P71)."""
    figures = now.fighters[id].figures
    open_to_it = [each for each in figures.effects if _BODILY.isdisjoint(statuses([each]))]
    named = [each for each in open_to_it if fold(attack.subject)[:5] in fold(f"{each.name} {each.source}")]
    if (ended := (named or open_to_it)[-1:]) and total - figures.of("power_defense") >= _DISPELLED_AT:
        lift(now, id, ended)
    else:
        now.tell(Became(id, "unaffected"))


def _transform(now: Exchange, who: str, id: str, attack: Attack, total: int) -> None:
    """A day's rolls add up, to twice their BODY (P71)."""
    fighter, source = now.fighters[id], f"transformed by {attack.name}"
    used = with_spent(fighter.used, source, max(0, total - fighter.figures.of("power_defense")), now.clock)
    so_far, needs = spent(used, source, now.clock), 2 * fighter.figures.frame.full.body
    now.change(id, used=used)
    now.tell(Noted("", "", attack.name, f"{so_far} of the {needs} that it needs."))
    if so_far < needs:
        now.tell(Did(id, "began to change"))
    elif start(now, id, replace(under_status("transformed"), name=attack.subject or attack.name)):
        now.tell(
            Asked(
                who or id, attack.name, f"They become {attack.subject or 'something else'}. What can they still do?", id
            )
        )
