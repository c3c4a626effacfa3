"""What an action did to each player: kept with its entry, for their phone to tell them.

A notice is made by comparing what that player knew of a record before the action with what they know after it, so it
holds nothing that their sheet would not show. It reaches them only if they heard the entry.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct, structs

from scrounge.kit.game import Part
from scrounge.kit.menu import GEAR
from scrounge.kit.records import LOOT, STASH, Character, Item, Owed, Record, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN, Seat
from scrounge.kit.views import Tone
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, several

_NAMED = 3
"""Things in one notice. The rest are counted."""
_MOST_MARKS = 60


class Notice(Struct, frozen=True, kw_only=True, omit_defaults=True):
    text: str = ""
    """Like 'Ada loses 3 STUN', which her player reads as 'You lose 3 STUN'. With none, it only marks what is new."""
    tone: Tone = ""
    page: str = ""
    """Where it is seen."""
    new: tuple[str, ...] = ()
    """What is new on that page: records by id, and anything else by its row's title."""
    about: tuple[str, ...] = ()
    cue: str = ""
    """The line that tells why is about one of those, and has this word."""
    subject: str = ""
    """A later notice on the same subject takes its place."""
    to: tuple[str, ...] = ()
    """The characters whose players get it."""
    player: str = ""
    """Or the name of a seat. With neither, it is for every player."""

    def is_for(self, seat: Seat) -> bool:
        if self.player:
            return seat.name == self.player
        return not self.to or not seat.confidences.isdisjoint(self.to)


@dataclass(frozen=True)
class Novelty:
    """A kind of record that is news when a player first knows of one."""

    kind: type[Record]
    page: str
    told: Callable[[Any], str]
    """Like 'A rumour: …'. With nothing, it is only marked."""


class Noticing(Part, frozen=True, kw_only=True):
    changes: Sequence[Callable[[World, World, Any, Any], Iterable[Notice]]] = ()
    """Each gets the player's world before and after, then their character before and after."""
    gear: Sequence[Callable[[World, World, Any, Any], Iterable[Notice]]] = ()
    """The same, for an item that their character has kept."""
    novelties: Sequence[Novelty] = ()
    others: Sequence[Callable[[World, Scene], Iterable[Notice]]] = ()
    """For what changes no character and no item. Each gets the whole world before and after, and keeps its secrets."""


def noticed(before: World, scene: Scene) -> list[Notice]:
    """It looks only at what the action touched."""
    touched: dict[str, list[str]] = defaultdict(list)
    for noun, id in scene.touched:
        touched[noun].append(id)
    parts = [part for part in scene.game.parts if isinstance(part, Noticing)]
    return [
        *_answers(before, scene, touched[Owed.noun]),
        *(it for id in touched[Character.noun] for it in _changes(before, scene, id, parts)),
        *(it for id in touched[Item.noun] for it in _wear(before, scene, id, parts)),
        *(it for part in parts for tell in part.others for it in tell(before, scene)),
        *_arrivals(before, scene, touched[Item.noun]),
        *(
            it
            for part in parts
            for kind in part.novelties
            for it in _novel(before, scene, kind, touched[kind.kind.noun])
        ),
    ]


def _answers(before: World, scene: Scene, ids: Sequence[str]) -> Iterator[Notice]:
    for id in ids:
        request = before.record(id)
        if isinstance(request, Owed) and not (request.who or scene.record(id)) and (player := request.options[0].by):
            yield Notice(text="The GM has answered your request", page="log", player=player)


def _changes(before: World, scene: Scene, id: str, parts: Sequence[Noticing]) -> Iterator[Notice]:
    who = before.record(id)
    if not (isinstance(who, Character) and in_party(who)):
        return
    then, now = before.for_player_of(who), scene.for_player_of(who)
    was, is_ = then.record(id), now.record(id)
    if not (isinstance(was, Character) and isinstance(is_, Character)):
        return
    if is_.status == "dead":
        found = [Notice(text=f"{is_.name} has died", tone="bad")]
    else:
        found = [it for part in parts for tell in part.changes for it in tell(then, now, was, is_)]
    for notice in found:
        subject = notice.subject and f"{id} {notice.subject}"
        yield structs.replace(notice, page=notice.page or "sheet", about=(id,), subject=subject, to=before.keepers(id))


def _wear(before: World, scene: Scene, id: str, parts: Sequence[Noticing]) -> Iterator[Notice]:
    item, tells = before.record(id), [tell for part in parts for tell in part.gear]
    who = before.record(item.holder) if tells and isinstance(item, Item) else None
    if not (isinstance(who, Character) and in_party(who)):
        return
    then, now = before.for_player_of(who), scene.for_player_of(who)
    was, is_ = then.record(id), now.record(id)
    if isinstance(was, Item) and isinstance(is_, Item) and is_.holder == who.id:
        for notice in (it for tell in tells for it in tell(then, now, was, is_)):
            yield structs.replace(notice, page=GEAR.id, about=(id,), subject=id, to=before.keepers(who.id))


def _arrivals(before: World, scene: Scene, ids: Sequence[str]) -> Iterator[Notice]:
    """Holdings are counted by name, since a stack may be split or joined with nothing gained."""
    if not ids:
        return
    then, now = before.seen_by(SCREEN), scene.seen_by(SCREEN)
    gained: Counter[tuple[str, str]] = Counter()
    come: dict[str, list[Item]] = defaultdict(list)
    for was, item in ((then.record(id), now.record(id)) for id in ids):
        if isinstance(was, Item):
            stayed = isinstance(item, Item) and item.holder == was.holder
            # One that has been worked out has a new name, and is no new thing.
            gained[was.holder, (item if item and stayed else was).known_as()] -= was.count
        if isinstance(item, Item):
            gained[item.holder, item.known_as()] += item.count
            if not (isinstance(was, Item) and was.holder == item.holder and was.count >= item.count):
                come[item.holder].append(item)
    for holder, items in come.items():
        items = [each for each in items if gained[holder, each.known_as()] > 0]
        names = list(dict.fromkeys(several(it.known_as(), gained[holder, it.known_as()]) for it in items))
        who, new = then.record(holder), tuple(each.id for each in items[:_MOST_MARKS])
        if items and (holder in (STASH, LOOT) or (isinstance(who, Character) and in_party(who))):
            opening = f"{who.name} gets" if who else "To be taken:" if holder == LOOT else "In the stash:"
            text, to = f"{opening} {_some(names)}", before.keepers(holder)
            yield Notice(text=text, tone="good", page=GEAR.id, new=new, about=new, to=to)


def _some(names: Sequence[str]) -> str:
    """Names have commas and 'and' of their own."""
    rest = len(names) - _NAMED
    return "; ".join([*names[:_NAMED], f"and {rest} more"] if rest > 1 else names)


def _novel(before: World, scene: Scene, novelty: Novelty, ids: Sequence[str]) -> Iterator[Notice]:
    found: dict[tuple[str, ...], list[Record]] = defaultdict(list)
    for record in filter(None, map(scene.record, ids)):
        to = scene.keepers(record.confidant())
        if record.confidant() and not to:
            continue
        seat = Seat(role="player", characters=to)
        if (known := scene.seen_by(seat).record(record.id)) and not before.seen_by(seat).record(record.id):
            found[to].append(known)
    for to, records in found.items():
        new = tuple(each.id for each in records[:_MOST_MARKS])
        many = capitalized(counted(len(records), f"new {novelty.kind.noun}"))
        text = many if len(records) > 1 else novelty.told(records[0])
        yield Notice(text=text, page=novelty.page, new=new, about=new, to=to)
