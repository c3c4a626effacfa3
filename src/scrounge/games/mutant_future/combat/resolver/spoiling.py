"""The special rules that take or ruin gear (M42)."""

from msgspec import structs

from scrounge.games.mutant_future.combat.model import events
from scrounge.games.mutant_future.combat.model.deeds import Source
from scrounge.games.mutant_future.combat.model.weapons import LOST
from scrounge.games.mutant_future.combat.resolver.subject import Subject
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.records import Item
from scrounge.games.wasteland.effects.effect import Change, Effect, Special
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.names import slug

_RUINED_ARMOR = 2
_POWER = ("power", "fusion", "plutonium")
_CELLS = ("power", "minifusion", "plutonium")


def disarm(subject: Subject, source: Source, by: str) -> None:
    _lose(subject, source, _in_hand(subject.fighter.numbers), "dropped")


def steal(subject: Subject, source: Source, by: str) -> None:
    loose = _loose(subject.fighter.numbers) if by else []
    item = subject.dice.named("for what is taken", by).pick(loose) if loose else None
    _lose(subject, source, item, "stolen", by)


def corrode(subject: Subject, source: Source, by: str) -> None:
    _lose(subject, source, _outermost(subject.fighter.numbers), "ruined")


def drain_power(subject: Subject, source: Source, by: str) -> None:
    charged: list[Item | None] = [*_charged(subject.fighter.numbers)]
    for item in charged or [None]:
        _lose(subject, source, item, "drained")


def finds_nothing(effect: Effect, numbers: Numbers) -> bool:
    """Whether it does nothing but spoil gear, of which they have none."""
    prey = {"disarm": _in_hand, "steal": _loose, "corrode": _outermost, "drain_power": _charged}
    return bool(effect.does) and all(
        isinstance(it, Special) and it.rule in prey and not prey[it.rule](numbers) for it in effect.does
    )


def _loose(numbers: Numbers) -> list[Item]:
    return [it for it in numbers.items if not (it.equipped or it.gear.carries)]


def _outermost(numbers: Numbers) -> Item | None:
    worn = next((it for it in numbers.items if it.gear.kind == "armor" and it.works), None)
    return (worn if numbers.character.foe else numbers.armor) or _in_hand(numbers)


def _charged(numbers: Numbers) -> list[Item]:
    return [each for each in numbers.items if _is_charged(each)]


def _is_charged(item: Item) -> bool:
    """Cells, the weapons that they feed, and any artifact whose charges are not doses, fuel or a filter."""
    gear = item.gear
    if gear.ammunition:
        return gear.ammunition in _POWER and bool(item.charges or item.loaded)
    electric = gear.cell.startswith(_CELLS) if gear.cell else not (gear.thrown or gear.disposable or gear.water)
    return bool(gear.complexity and (item.charges or item.left) and electric)


def _in_hand(numbers: Numbers) -> Item | None:
    held = (it for it in numbers.items if it.gear.kind == "weapon" and it.works and not (it.gear.thrown and it.charges))
    return next((item for item in held if item.equipped or numbers.character.foe), None)


def _lose(subject: Subject, source: Source, item: Item | None, how: events.Loss, to: str = "") -> None:
    if not item:
        subject.tell(events.Unaffected(subject.id, source.name, "they have nothing for it to work on"))
        return
    left = structs.replace(item, count=item.count - 1) if item.count > 1 else None
    if how == "drained":
        left = structs.replace(item, charges=0, loaded=0, left=0, running=False)
    fighter = subject.fighter
    subject.fighter = fighter.becoming(structs.replace(fighter, body=fighter.body.without(item.id, left)))
    subject.tell(events.Lost(subject.id, item.id, item.known_as(), how, to))
    if fighter.character.foe and item.gear.kind in ("weapon", "armor") and (how == "drained" or not left):
        worse = (Change(figure="armor_class", by=_RUINED_ARMOR),) * (item.gear.kind == "armor")
        subject.bear(InForce(source=LOST + slug(item.name), name=f"the loss of {item.known_as()}", does=worse))
