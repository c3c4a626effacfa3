"""What came of a deed, in a few words: 'Rook hits Raider 2 in the chest: 14 STUN, Stunned'."""

from collections.abc import Sequence

from scrounge.games.phoenix.combat import events
from scrounge.games.phoenix.combat.narrate import secret, sight, state_of
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.combat.events import Seen, Started
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.names import listed

_UPSHOTS = {"grabbed": "grabbed", "shoved": "shoved", "covered": "covered", "dropped": "disarmed"}
_DUDS = {"fizzled": "nothing happens", "jammed": "it jams", "blocked": "Blocked"}


def headline(scene: Scene, happened: Sequence[Event]) -> None:
    ids = dict.fromkeys(each.who for each in happened if isinstance(each, Seen | events.Figured) and each.who)
    people = [scene.get(Character, id) for id in ids]
    if whole := _gist(scene, happened, gm=True):
        scene.headline(_gist(scene, happened, gm=False), gm=whole, about=people)


def _gist(scene: Scene, happened: Sequence[Event], gm: bool) -> str:
    def name(id: str) -> str:
        return scene.get(Character, id).name

    def upshots(ids: Sequence[str]) -> str:
        told = {id: _upshot(happened, id, gm or not secret(scene.get(Character, id))) for id in ids}
        return "; ".join(f"{name(id)} " * (len(ids) > 1) + text for id, text in told.items() if text)

    if attacks := [each for each in happened if isinstance(each, events.Attacked)]:
        who, targets = name(attacks[0].who), list(dict.fromkeys(id for each in attacks for id in each.targets))
        rolls = [each for each in happened if isinstance(each, events.Hit)]
        if not rolls:
            duds = (_DUDS[each.what] for each in happened if isinstance(each, events.Did) and each.what in _DUDS)
            return f"{who} attacks {listed(map(name, targets))}: {next(duds, 'the weapon jams')}"
        if not (hits := sum(each.hits for each in rolls)):
            return f"{who} misses {listed(map(name, targets))}"
        struck = targets if len(attacks[0].targets) > 1 else list(dict.fromkeys(it.target for it in rolls if it.hits))
        places = [each.location for each in happened if isinstance(each, events.Wounded) and each.location]
        how = f" in the {places[0].lower()}" if hits == len(places) == 1 else f" {hits} times" * (hits > len(struck))
        start = f"{who} hits {listed(map(name, struck))}{how.replace(' 2 times', ' twice')}"
        return ": ".join(filter(None, (start, upshots(struck))))
    if hurt := list(dict.fromkeys(each.who for each in happened if isinstance(each, events.Wounded | Started))):
        return f"{name(hurt[0])}: " * (len(hurt) == 1) + upshots(hurt) if upshots(hurt) else ""
    if isinstance(power := next(iter(happened), None), events.Noted):
        return f"{name(power.who)} uses {power.name}" * (gm or not secret(scene.get(Character, power.who)))
    return " ".join(sight(scene, each) for each in happened if isinstance(each, events.Did)).rstrip(".")


def _upshot(happened: Sequence[Event], id: str, figures: bool) -> str:
    parts = []
    if wounds := [each for each in happened if isinstance(each, events.Wounded) and each.who == id]:
        totals = {"STUN": sum(each.stun for each in wounds), "BODY": sum(each.body for each in wounds)}
        taken = [f"{total} {what}" for what, total in totals.items() if total]
        parts += ["no harm"] if not taken else taken if figures else ["hurt"]
    for event in happened:
        match event:
            case events.Died(who=who) if who == id:
                parts.append("killed")
            case events.Became(who=who) if who == id:
                parts.append("knocked down" if event.state == "prone" else event.state)
            case Started(who=who) if who == id and (figures or event.statuses):
                parts.append(state_of(event, figures))
            case events.Did() if event.what in _UPSHOTS and (event.other or event.who) == id:
                parts.append(_UPSHOTS[event.what])
    return ", ".join(parts[1:] if parts[:1] == ["hurt"] and parts[1:] else parts)
