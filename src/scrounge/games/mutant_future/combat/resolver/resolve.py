"""The resolver. Play stores what it gives, odds enumerate it, and the simulator loops over it."""

from collections.abc import Sequence

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.combat.model.deeds import Befall, Blow, Deed, End, Tick, Use
from scrounge.games.mutant_future.combat.model.fighter import Fighter
from scrounge.games.mutant_future.combat.model.intent import is_personal
from scrounge.games.mutant_future.combat.resolver.striking import act, land, notice_wound, set_off
from scrounge.games.mutant_future.combat.resolver.subject import Subject
from scrounge.games.mutant_future.combat.resolver.suffering import Cause, befall, follow
from scrounge.games.mutant_future.combat.resolver.ticking import end_round
from scrounge.games.mutant_future.combat.resolver.wounding import die, named
from scrounge.kit.events import Event

Involved = tuple[Fighter, ...]


def resolve(
    fighters: Involved, deed: Deed, dice: Dice, screen: Dice | None = None
) -> tuple[Involved, tuple[Event, ...]]:
    """The same fighters as the deed leaves them, and all that happened. `screen` rolls what is secret."""
    events: list[Event] = []
    first, *rest = subjects = [Subject(it, place, events, dice, screen or dice) for place, it in enumerate(fighters)]
    match deed:
        case Use() if first.fighter.hp or deed.stage == "given off":
            act(deed, first, subjects if deed.on_self else rest)
        case Blow():
            land(deed, first if rest else None, subjects[-1])
        case Befall():
            for subject in subjects:
                if landed := befall(subject, deed.source, deed.bonus):
                    notice_wound(subject, None, Cause(*landed))
        case Tick():
            for subject in subjects:
                subject.round_is_over = deed.when == "each round"
            _tick(deed, first, rest)
        case End(fatal=True):
            die(first, named("the death of the body that they had taken"), "")
        case End():
            first.end((each for each in first.fighter.effects if each.source in deed.sources), ran_out=True)
    for subject in subjects:
        for ended in subject.ran_out:
            follow(subject, ended.source, ended.name, ended.then, ended.by)
    return tuple([subject.fighter for subject in subjects]), tuple(events)


def touches_doer(use: Use, doer: Fighter) -> bool:
    """If not, it comes out the same however wounded they are, against a target who does not answer back."""
    own = doer.effects or doer.body.changeable or any(when.startswith("on") for when in doer.body.triggers)
    personal = any(each.effect.on == "self" or is_personal(each) for each in use.sources)
    return bool(use.cost.uses or use.cost.recharge or use.riders or own or personal)


def answers_back(target: Fighter) -> bool:
    return any(when.startswith("when") for when in target.body.triggers)


def _tick(tick: Tick, bearer: Subject, near: Sequence[Subject]) -> None:
    if tick.when == "each round":
        end_round(bearer, near, fighting=tick.count > 0)
    for source in bearer.triggers(tick.when):
        every = source.effect.every * (tick.when != "as a fight starts")
        if bearer.fighter.hp and not (every and (not tick.count or tick.count % every)):
            set_off(source, bearer, near if source.effect.area else [it for it in near if it.fighter.hp][:1])
