"""Events in words. Players hear the words for what they know of an event, so nothing here decides what is secret."""

from collections.abc import Sequence

from scrounge.dice.notation import parse
from scrounge.dice.source import Roll
from scrounge.games.mutant_future.combat.model import events as it
from scrounge.games.mutant_future.combat.narration.phrases import Names, Vanished, as_told, in_brief, state_of
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import all_thrown, modified, thrown
from scrounge.games.mutant_future.rules.hazards import Exposure, harm_in_words
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.events import Fled, Seen
from scrounge.kit.events import Event
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.names import capitalized, counted, fold, listed

_CATCHES = {"all": "and still catches them", "the edge": "and they are at its edge", "nobody": "and harms nobody"}
_WAYS = (
    *("long", "long and to the right", "to the right", "short and to the right"),
    *("short", "short and to the left", "to the left", "long and to the left"),
)
_NAMELESS = ("attack", "special")
"""What a stat line calls a blow that it does not describe."""
_RULES: dict[type[Event], str] = {
    it.Scattered: "M32",
    it.Held: "M7",
    it.Died: "death",
    it.Drained: "M21",
    it.Started: "M30",
    it.Astray: "M35",
    it.Absorbed: "M41",
    **dict.fromkeys((it.Turned, it.Reflected, it.Lost, it.Reverted), "M42"),
}


def narrate(scene: Scene, events: Sequence[Event]) -> None:
    """The working, line by line."""
    table = scene.seen_by(SCREEN)
    scene.report(events)
    for event in as_told(scene, events):
        if isinstance(event, Seen) and (full := _words(event, scene.holder_name)):
            known = event if isinstance(event, it.Held) else event.as_known(table)
            ids = (getattr(event, field, "") for field in ("who", "target", "by", "source"))
            about = [record for id in ids if (record := scene.record(id))]
            told = _words(known, scene.holder_name) if isinstance(known, Seen) else ""
            died = (
                ""
                if not isinstance(event, it.Died)
                else "killed"
                if scene.get(Character, event.who).side == "foe"
                else "death"
            )
            cause = known.cause if isinstance(known, it.Died) and not known.by else None
            scene.say(
                told,
                gm=full,
                rule=_rule(event),
                about=about,
                event=died,
                detail=None if cause is None else {"how": cause and f"of {cause}"},
            )


def save_in_words(roll: Roll, bonus: Sum, needs: int, saved: bool) -> str:
    return f"{modified(roll, bonus)}, needing {needs}. {'Saved' if saved else 'Failed'}."


def exposure_in_words(rolls: Sequence[Roll], bonus: Sum, needs: int, exposure: Exposure) -> str:
    harm = harm_in_words(exposure.effect, str(exposure.amount))
    halved = ", halved" if len(rolls) > 1 and rolls[1].total != exposure.amount else ""
    working = f" ({thrown(rolls[1])}{halved})" if len(rolls) > 1 else ""
    return f"{save_in_words(rolls[0], bonus, needs, exposure.saved)} {capitalized(harm)}{working}."


def _rule(event: Event) -> str:
    if isinstance(event, it.Attacked):
        return "mental-attack" if event.roll == "mental" else "attack"
    return (
        event.against
        if isinstance(event, it.Exposed)
        else "saves"
        if isinstance(event, it.Saved)
        else _RULES.get(type(event), "")
    )


def _words(event: Seen, name: Names) -> str:
    who = name(event.who)
    match event:
        case it.Spent(left=int(left)):
            return f"{who} has {counted(left, 'use')} of {event.name} left."
        case it.Attacked():
            return _attack(event, name)
        case it.Scattered(catches=""):
            return f"It lands {event.feet} feet {_WAYS[event.way - 1]}."
        case it.Scattered():
            return f"It lands {event.feet} feet away, {_CATCHES[event.catches]}."
        case it.Rolled() if event.rolls or event.dice != str(event.total):
            faces = f" ({all_thrown(event.rolls)})" if event.rolls else ""
            return f"{capitalized(event.what)}: {parse(event.dice).text}{faces} makes {event.total}."
        case it.Exposed(needs=int(needs)):
            casing = f" (class {event.felt} gets through)" * (event.felt != event.strength)
            exposure = Exposure(event.saved, event.effect, event.amount)
            working = exposure_in_words(event.rolls, Sum(event.bonus), needs, exposure)
            return f"{who} meets class {event.strength} {event.against}{casing}, {working}"
        case it.Saved(needs=int(needs)):
            working = save_in_words(event.rolls[0], Sum(event.bonus), needs, event.saved)
            return f"{who}'s save against {event.against}, {working}"
        case it.Saved():
            return f"{who} {'makes' if event.saved else 'fails'} a save against {event.against}."
        case it.Unaffected():
            return f"{who} is not troubled by {event.by}{f': {event.why}' * bool(event.why)}."
        case it.Held():
            return "It lands when all who act at once have acted."
        case it.Absorbed():
            rest = "holds" if event.left < 0 else f"has {event.left or 'nothing'} left"
            return f"{who}'s {event.name} absorbs {event.points}, and {rest}."
        case it.Wounded(hp=int(hp)):
            shares = listed(f"{percent}% for {source}" for source, percent in event.resisted)
            steps = (f"of {event.dealt}", f"less {event.reduced}" * bool(event.reduced), f"at {shares}" * bool(shares))
            working = f" ({', '.join(filter(None, steps))})" * bool(shares or event.reduced)
            return f"{who} takes {event.damage} damage{working}, and has {hp} of {event.max_hp} hit points."
        case it.Wounded():
            return f"{who} takes {event.damage} damage."
        case it.Healed(figure=""):
            return f"{who} regains {counted(event.points, 'hit point')}, and has {event.hp} of {event.max_hp}."
        case it.Healed():
            return f"{who} regains {event.points} {WORDS.figures[event.figure]}."
        case it.Drained():
            lost = f" and {event.hp} of {event.max_hp} hit points ({all_thrown(event.rolls)} lost)" * bool(event.rolls)
            return f"{who} now has CON {event.constitution}{lost}."
        case it.Started():
            named = event.name and fold(event.name) not in fold(" ".join((state_of(event), *event.statuses)))
            return f"{who} is {in_brief(event)}{f', from {event.name}' * bool(named)}."
        case it.SetOff():
            return f"{who}'s {event.name} takes effect."
        case it.Chanced():
            verdict = "It happens" if event.came else "It does not happen"
            return f"{who}'s {event.name}, {all_thrown(event.rolls)}, needing {event.percent} or less. {verdict}."
        case it.Astray():
            roll = f" ({all_thrown(event.rolls)})" * bool(event.rolls)
            return f"{who} is confused{roll}, {f'and wastes the {event.name}' if event.wasted else 'but attacks'}."
        case it.Turned():
            return f"{who} sends {event.points} damage back at {name(event.target)}."
        case it.Reflected():
            return f"{event.name} turns the attack on {who}."
        case it.Lost():
            return f"{who} {in_brief(event)}{f' to {name(event.to)}' if event.to else ''}."
        case it.Reverted() | it.Unfelt() | it.Mutating() | Fled() | Vanished():
            return f"{who} {in_brief(event)}."
        case it.Ended():
            return f"{who} is no longer {state_of(event)}."
        case it.Died():
            cause = f"{name(event.by)}'s {event.cause}" if event.by else event.cause
            return f"{who} dies{f' of {cause}' * bool(cause)}."
    return ""


def _attack(event: it.Attacked, name: Names) -> str:
    who, verdict = name(event.who), "Hit" if event.hit else "Miss"
    weapon = f" with {event.name}" * (fold(event.name) not in _NAMELESS)
    opening = f"{who} attacks {name(event.target) if event.target else 'a spot'}{weapon}"
    if not event.roll:
        return f"{opening}."
    working = [modified(roll, Sum(event.bonus + event.defense)) for roll in event.rolls]
    if event.needs is not None:
        needing = "bound to fail" if event.needs > 20 else "bound to succeed" if event.needs < 1 else ""
        figure = "WIL" if event.roll == "mental" else "AC"
        working.append(f"{needing or f'needing {event.needs}'} against {figure} {event.against}")
    if event.rolls and event.roll != "mental" and (face := event.rolls[0].total) in (1, 20):
        verdict = f"A natural {face} {'hits' if event.hit else 'misses'}"
    return f"{opening}{': ' * bool(working)}{', '.join(working)}. {verdict}."
