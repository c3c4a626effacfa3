"""What came of a deed, in a few words: 'Rook hits Raider 2 in the chest: 14 STUN, Stunned'."""

from collections.abc import Collection, Sequence

from scrounge.games.phoenix.combat.model import events
from scrounge.games.phoenix.combat.narration.narrate import adjustment, lasting, phrase, secret, sign_of, state_of
from scrounge.games.phoenix.combat.narration.phrases import DONE_TO_ANOTHER, UPSHOTS
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.events import Seen
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.names import listed

_DUDS = {"fizzled": "nothing happens", "jammed": "it jams", "blocked": "Blocked"}
_OPENINGS = ("impressed", "fell", "moved")
"""These are followed by what came of them."""


def headline(scene: Scene, happened: Sequence[Event], unseen: Collection[str] = ()) -> None:
    """The `unseen` were in hiding where a blast came down."""
    seen = [each for each in happened if not (isinstance(each, Seen | events.Figured) and each.who in unseen)]
    people = [scene.get(Character, id) for id in events.touched(seen)]
    if whole := _Gist(scene, happened, gm=True).text():
        scene.headline(_Gist(scene, seen, gm=False).text(), gm=whole, about=people)


class _Gist:
    def __init__(self, scene: Scene, happened: Sequence[Event], gm: bool) -> None:
        self.scene, self.happened, self.gm = scene, happened, gm
        self.seen = [each for each in happened if isinstance(each, events.Did)]

    def name(self, id: str) -> str:
        return self.scene.get(Character, id).name

    def names(self, ids: Sequence[str]) -> str:
        return listed(map(self.name, ids)) or "the spot"

    def knows(self, id: str) -> bool:
        return self.gm or not secret(self.scene.get(Character, id))

    def upshots(self, first: Sequence[str] = ()) -> str:
        """Someone who is alone in `first` goes unnamed."""
        told = self.by_whom(first)
        return "; ".join(f"{self.name(id)} " * ([id] != list(first)) + text for id, text in told.items())

    def by_whom(self, first: Sequence[str]) -> dict[str, str]:
        touched = events.touched(self.happened)
        told = {id: upshot(self.happened, id, self.knows(id)) for id in dict.fromkeys((*first, *touched))}
        return {id: text for id, text in told.items() if text}

    def of_a_use(self, use: events.Invoked) -> str:
        """Those who fared alike are told together, and what was used is not named again."""
        targets = list(use.targets or [use.who])
        alike: dict[str, list[str]] = {}
        for id, text in self.by_whom(targets).items():
            alike.setdefault(text, []).append(id)
        parts = []
        for text, ids in alike.items():
            everyone, each = set(ids) == set(targets), " each" * (len(ids) > 1 and text[0].isdigit())
            brief = text.replace(f"under {use.name} for ", "in effect for " if everyone else "affected for ")
            parts.append(f"{self.names(ids)} " * (not everyone) + brief + each)
        return "; ".join(parts)

    def dud(self) -> str:
        wide = any(isinstance(each, events.Hit) and not each.hits for each in self.happened)
        return next((_DUDS[each.what] for each in self.seen if each.what in _DUDS), "it goes wide" * wide)

    def text(self) -> str:
        if self.happened and isinstance(first := self.happened[0], events.Stopped) and self.knows(first.who):
            return _joined(f"{self.name(first.who)} stops {first.name}", self.upshots())
        leads = (it for it in self.happened if isinstance(it, events.Attacked | events.Invoked | events.Did))
        lead = next((it for it in leads if not (isinstance(it, events.Did) and it.what == "let go")), None)
        attacks = [it for it in self.happened if isinstance(it, events.Attacked) and lead and it.who == lead.who]
        if attacks and not isinstance(lead, events.Did):
            return self.attack(attacks)
        if isinstance(lead, events.Invoked) and not lead.triggered and self.knows(lead.who):
            others = listed(self.name(id) for id in lead.targets if id != lead.who)
            start = f"{self.name(lead.who)} uses {lead.name}{f' on {others}' * bool(others)}"
            return _joined(start, self.of_a_use(lead) or self.dud())
        if isinstance(lead, events.Did) and lead.what in _OPENINGS:
            alike = [each for each in self.seen if each.what == lead.what]
            start = " ".join(phrase(self.scene, each) for each in alike).rstrip(".")
            return _joined(start, self.upshots([each.who for each in alike if each.what == "fell"]))
        kinds = events.Wounded | events.Started | events.Adjusted | events.Became
        hurt = list(dict.fromkeys(each.who for each in self.happened if isinstance(each, kinds)))
        if hurt and (told := self.upshots(hurt)):
            return f"{self.name(hurt[0])}: " * (len(hurt) == 1) + told
        return " ".join(phrase(self.scene, each) for each in self.seen).rstrip(".") or self.upshots()

    def attack(self, attacks: list[events.Attacked]) -> str:
        who, targets = self.name(attacks[0].who), list(dict.fromkeys(id for each in attacks for id in each.targets))
        rolls = [each for each in self.happened if isinstance(each, events.Hit) and each.who == attacks[0].who]
        if not rolls:
            return f"{who} attacks {self.names(targets)}: {self.dud() or 'the weapon jams'}"
        if not (hits := sum(each.hits for each in rolls)):
            wide = next((f", and it lands {each.detail}" for each in self.seen if each.what == "scattered"), "")
            return _joined(f"{who} misses {self.names(targets)}{wide}", self.upshots(targets))
        each_rolled = len(attacks[0].targets) == 1 or len(rolls) > 1
        struck = list(dict.fromkeys(it.target for it in rolls if it.hits and it.target)) if each_rolled else targets
        places = [each.location for each in self.happened if isinstance(each, events.Wounded) and each.location]
        how = f" in the {places[0].lower()}" if hits == len(places) == 1 else f" {hits} times" * (hits > len(struck))
        start = f"{who} hits {self.names(struck)}{how.replace(' 2 times', ' twice')}"
        walled = (f"the {it.detail} stops it" for it in self.seen if it.what in ("was stopped", "damaged a wall"))
        return _joined(start, self.upshots(struck) or next(walled, ""))


def _joined(start: str, upshots: str) -> str:
    return f"{start}: {upshots}" if upshots else start


def upshot(happened: Sequence[Event], id: str, figures: bool) -> str:
    """What came of it for one. Without `figures`, only what can be seen."""
    parts = []
    if wounds := [each for each in happened if isinstance(each, events.Wounded) and each.who == id]:
        totals = {"STUN": sum(each.stun for each in wounds), "BODY": sum(each.body for each in wounds)}
        taken = [f"{total} {what}" for what, total in totals.items() if total]
        parts += ["no harm"] if not taken else taken if figures else ["hurt"]
    swayed = any(
        isinstance(it, events.Did) and it.who == id and it.what in ("was swayed", "was read") for it in happened
    )
    for event in happened:
        match event:
            case events.Did() if event.what in UPSHOTS:
                if (event.other if event.what in DONE_TO_ANOTHER else event.who) == id:
                    parts.append(UPSHOTS[event.what].format(detail=event.detail))
            case Seen(who=who) | events.Figured(who=who) if who != id:
                pass
            case events.Died():
                parts.append("killed")
            case events.Became():
                parts.append("knocked down" if event.state == "prone" else event.state)
            case events.Started() if not swayed and (figures or event.plain):
                parts.append(state_of(event, figures and not event.plain) + lasting(event) * figures)
            case events.Adjusted():
                parts.append(adjustment(event) if figures else sign_of(event))
            case events.Ended():
                conditions = map(WORDS.condition, statuses([event.effect]))
                states = [each.name for each in conditions if figures or each.plain_to_see]
                parts += [f"no longer {it}" for it in states or [f"under {event.effect.name}"] * figures]
    parts = list(dict.fromkeys(filter(None, parts)))
    return ", ".join(parts[1:] if parts[:1] == ["hurt"] and parts[1:] else parts)
