"""Events in words: the whole working for the GM, and for players what they may know."""

from scrounge.games.phoenix.combat.model import events
from scrounge.games.phoenix.combat.narration.phrases import PHRASES
from scrounge.games.phoenix.combat.narration.working import defenses, dice_of_hit
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.vocabulary import TURN, WORDS
from scrounge.games.wasteland.combat.events import Absorbed, Seen
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.kit.clock import duration
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, listed, slug

_STATES = {"Stunned": "stunned", "knocked out": "knocked-out", "awake": "knocked-out", "dying": "dying"}
_STATES |= dict.fromkeys(("hesitating", "shaken", "awed", "cowed"), "presence")
_STATES |= {"blinded": "unseen", "in-darkness": "unseen", "entangled": "entangle"}


def secret(character: Character) -> bool:
    """Whether players must not learn their figures."""
    return character.side != "party"


def secret_from(world: World, character: Character) -> bool:
    """Whether this seat must not."""
    return secret(character) and not world.seat.is_gm


def tell(scene: Scene, character: Character, text: str, *, seen: str = "", rule: str = "") -> None:
    """A line with someone's figures in it. If those are secret, players hear only what can be `seen`."""
    scene.say(seen if secret(character) else text, gm=text, rule=rule, about=[character])


def phrase(scene: Scene, did: events.Did) -> str:
    who, other = (scene.get(Character, id).name if id else "the spot" for id in (did.who, did.other))
    return PHRASES[did.what][0].format(who=who, other=other, detail=did.detail)


def state_of(started: events.Started, named: bool) -> str:
    """Unless it is `named`, only what is plain to see."""
    name = [f"under {started.name}"] * (named and slug(started.name) not in started.statuses)
    return listed([*name, *(WORDS.condition(each).name for each in (started.statuses if named else started.plain))])


def lasting(started: events.Started) -> str:
    seconds = started.seconds
    return "" if not seconds else f" for {counted(seconds, 'Segment') if seconds < TURN else duration(seconds)}"


def adjustment(event: events.Adjusted) -> str:
    """'STR -7'."""
    return f"{WORDS.figures[event.figure]} {event.by:+}"


def sign_of(event: events.Adjusted) -> str:
    """What can be seen of it."""
    return "" if event.fades else "healed" if not event.points else "strengthened" if event.points > 0 else "weakened"


def narrate(scene: Scene, event: Event, weapon: Item | None) -> None:
    """A kill goes into the story of the `weapon`."""
    if isinstance(event, events.Figured):
        people = [scene.get(Character, id) for id in (event.who, event.other) if id]
        if told := _working(event, people[0].name if people else ""):
            seen = "" if not people else _glimpse(event, people[0]) if any(map(secret, people)) else told[0]
            scene.say(seen, gm=told[0], rule=told[1], about=people[:1])
    elif isinstance(event, Seen):
        _narrate_seen(scene, event, scene.get(Character, event.who), weapon)


def _narrate_seen(scene: Scene, event: Seen, who: Character, weapon: Item | None) -> None:
    match event:
        case events.Did():
            about = [who, *([scene.get(Character, event.other)] if event.other else [])]
            scene.say(phrase(scene, event), rule=PHRASES[event.what][1], about=about)
        case events.Became():
            told = {"awake": "comes to", "prone": "is knocked down"}.get(event.state, f"is {event.state}")
            scene.say(f"{who.name} {told}.", rule=_STATES.get(event.state, ""), about=[who])
        case events.Died():
            by = [scene.get(Character, event.by)] if event.by else []
            told = f"{who.name} is {'wrecked' if who.frame.automaton else 'killed'} by {event.cause or by[0].name}."
            about_all = [who, *by, *filter(None, [weapon and scene.record(weapon.id)])]
            scene.say(
                told,
                rule="dying",
                about=about_all,
                event="killed" if secret(who) else "death",
                detail={"how": f"of {event.cause}"} if event.cause else None,
            )
        case events.Attacked():
            ways = [event.maneuver] * (event.maneuver != "Strike") + [f"a burst of {event.shots}"] * (event.shots != 1)
            start = f"{who.name} attacks {listed(scene.get(Character, id).name for id in event.targets) or 'the spot'}"
            means = "unarmed" if event.weapon == "Unarmed" else f"with {event.weapon}"
            tell(scene, who, f"{start} {means}{f' ({listed(ways)})' if ways else ''}.", seen=f"{start}.")
        case events.Started():
            told, seen = (f"{who.name} is {state_of(event, named)}" for named in (True, False))
            rule = next((_STATES[each] for each in event.statuses if each in _STATES), "")
            tell(scene, who, f"{told}{lasting(event)}.", seen=f"{seen}." * bool(event.plain), rule=rule)
        case events.Ended():
            conditions = [WORDS.condition(status) for status in statuses([event.effect])]
            state = listed((it.name for it in conditions), "or") or f"under {event.effect.name}"
            told = f"{who.name} is no longer {state}."
            tell(scene, who, told, seen=told * bool(conditions and all(it.plain_to_see for it in conditions)))
        case events.Invoked():
            others = listed(scene.get(Character, id).name for id in event.targets if id != who.id)
            about = [who, *(scene.get(Character, id) for id in event.targets)]
            start = f"{who.name}'s {event.name} works" if event.triggered else f"{who.name} uses {event.name}"
            told = f"{start}{f' on {others}' * bool(others)}."
            scene.say("" if secret(who) else told, gm=told, about=about)
        case events.Stopped():
            tell(scene, who, f"{who.name} no longer keeps up {event.name}.", rule="P70")
        case Absorbed():
            tell(scene, who, f"{event.name} absorbs {event.points}, and has {event.left} left.", rule="P59")


def _working(event: events.Figured, name: str) -> tuple[str, str] | None:
    """With the rule that it follows."""
    match event:
        case events.RolledToHit():
            text = f"{event.ocv}, against {event.dcv}, needs {event.needs}-. Rolled {event.rolls[0]}. {_result(event)}"
            return text, "autofire" if event.shots > 1 else "to-hit"
        case events.RolledDamage():
            classes = f"Damage Classes: {', '.join(event.classes)}. " * bool(event.classes)
            text = dice_of_hit(event.blow, event.rolls, event.force)
            return classes + text, "hit-locations" if event.blow.location else "damage"
        case events.Wounded(working=(blow, force, guard, resisted)):
            shares = "".join(f", {percent}% for {source}" for source, percent in resisted)
            return f"{defenses(blow, force, guard)}{shares}: {name} takes {event.wound}.", "damage"
        case events.Tried():
            return f"{name} rolls {event.what}: {event.rolls[0]} against {event.needs}-.", ""
        case events.Rolled():
            faces = ", then ".join(map(str, event.rolls)) or "no dice"
            body = "" if event.body is None else f" and {event.body} BODY"
            return f"{name}, {event.dice.notation} for {event.what}: {faces}, for {event.total}{body}.", ""
        case events.Measured():
            return f"{name} resists with {event.against}.", ""
        case events.Fared(health=(stun, body, end)):
            how = event.how if event.how == "is at" else f"{event.how}:"
            return f"{name} {how} STUN {stun}, BODY {body}, END {end}.", "" if event.how == "is at" else "recovery"
        case events.Tired():
            burned = f", and for lack of it {event.rolls[0]} STUN" if event.rolls else ""
            return f"{name} spends {event.end} END{burned}: {event.left} END left.", "recovery"
        case events.Stood():
            return f"Until their next Phase, {name} has {'; '.join(map(str, event.values))}.", "P51"
        case events.UsedCharges():
            return f"{event.power} has {counted(event.left, 'charge')} left.", "P57"
        case events.Noted():
            return f"{name}'s " * bool(name) + f"{event.name}: {event.text}", ""
        case events.Adjusted() if event.fades or event.points:
            left = f"{counted(abs(event.points), 'point')}{' left' * event.fades}" if event.points else "it is over"
            return f"{name}{' fades back' * event.fades}: {adjustment(event)} ({left}).", "adjustment"
        case events.Chipped():
            return (
                f"{event.thing} meets {event.rolled} BODY and loses {event.lost}, which leaves {event.left}.",
                "breaking",
            )
    return None


def _glimpse(event: events.Figured, who: Character) -> str:
    """What is left of the working for players, when it holds a secret."""
    match event:
        case events.RolledToHit():
            return f"{event.ocv}. Rolled {event.rolls[0]}. " * (not secret(who)) + _result(event)
        case events.Wounded() if not secret(who):
            return f"{who.name} takes {event.wound}."
        case events.Wounded() if not any(event.wound):
            return f"{who.name} is not hurt."
        case events.Adjusted() if event.points and not event.fades:
            return f"{who.name} is {sign_of(event)}."
        case events.Tried() if not secret(who):
            return f"{who.name} rolls {event.what}: {event.rolls[0]}."
    return ""


def _result(event: events.RolledToHit) -> str:
    if not event.hits:
        return "A miss." if event.other else "It goes wide."
    return "A hit." if event.shots == 1 else f"{counted(event.hits, 'hit')}."
