"""What people who are well disposed can tell of the ruin that they are in."""

from collections.abc import Callable, Sequence

from msgspec import structs

from scrounge.games.wasteland.exploring.charting import key_of, learn
from scrounge.games.wasteland.exploring.company import WELL_DISPOSED, change_company, in_view, nature_of, of_them
from scrounge.games.wasteland.exploring.hazards import armed
from scrounge.games.wasteland.exploring.opening import told_of
from scrounge.games.wasteland.exploring.records import OUTSIDE, Company, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, Step
from scrounge.games.wasteland.people.rumours import tell_rumour
from scrounge.games.wasteland.sites.room import Room
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import lowered

_AT_A_TIME = 2


def will_tell(world: World, company: Company) -> bool:
    people = any(nature_of(world, who) == "people" for who in in_view(world, company))
    return people and (company.stance in WELL_DISPOSED or company.outcome == "surrendered")


def has_told_all(company: Company) -> bool:
    return len(company.topics) == len(_TOPICS)


def confide(scene: Scene, ruin: Ruin, company: Company) -> list[str]:
    """The next two things that they know, and the party does not."""
    said, topics = len(scene.lines), list(company.topics)
    talk, things = _Talk(scene, ruin, company), 0
    for topic, tell in _TOPICS.items():
        if topic not in topics and things < _AT_A_TIME:
            topics.append(topic)
            things += tell(talk)
    if not things:
        scene.say(of_them(scene, company, "They have|has nothing more to tell."), rule="ruin-talk")
    told = [line.text for line in scene.lines[said:] if line.text]
    change_company(scene, company, topics=tuple(topics), told=(*company.told, *told * bool(things)))
    return told


class _Talk:
    """Each topic is true if they had something to say of it. The nearest room comes first."""

    def __init__(self, scene: Scene, ruin: Ruin, company: Company) -> None:
        self._scene, self._ruin, self._company = scene, ruin, company
        self._routes = ruin.routes(the_delve(scene).room, lambda step: not ruin.is_secret(step))

    def warning(self) -> bool:
        if (room := self._first("hazard", _has_an_unseen_hazard)) and room.hazard:
            self._scene.change(room, hazard=structs.replace(room.hazard, noticed=True))
            return self._say(f"They warn|warns of {room.hazard.name}, {self._where(room)}.")
        if room := self._first("foes", _is_held_against_them):
            what = "something that is" if sum(it.count for it in room.waiting) == 1 else "others, who are"
            return self._say(f"They warn|warns of {what} best left alone, {self._where(room)}.")
        return False

    def way(self) -> bool:
        scene, ruin = self._scene, self._ruin
        near = (step for id in self._routes if ruin.is_entered(id) for step in ruin.out_of(id))
        for step in near:
            if ruin.is_secret(step) and (room := ruin.room(step.near.room)):
                learn(scene, [step])
                return self._say(f"They know|knows of {told_of(scene, step)}, {self._where(room)}.")
        if room := self._first("cache", lambda it: it.cache and not it.searched):
            return self._say(f"They say|says that whatever is worth having lies {self._where(room)}.")
        return False

    def clue(self) -> bool:
        if room := self._first("clue", lambda it: bool(it.clue) and not it.searched):
            return self._say(f"They have|has seen something {self._where(room)}: ", quoting=room.clue)
        return False

    def rumour(self) -> bool:
        return self._is_new(f"rumour {self._company.home or self._company.who[0]}") and bool(tell_rumour(self._scene))

    def _first(self, what: str, fits: Callable[[Room], bool]) -> Room | None:
        rooms = filter(None, map(self._ruin.room, self._routes))
        return next((room for room in rooms if fits(room) and self._is_new(f"{what} {room.id}")), None)

    def _is_new(self, key: str) -> bool:
        if new := key not in (chart := the_chart(self._scene)).hearsay:
            self._scene.change(chart, hearsay=(*chart.hearsay, key))
        return new

    def _where(self, room: Room) -> str:
        if room.entered:
            return f"back in {_the(room)}" if self._routes[room.id] else "in this very room"
        return f"in {_the(room)}{self._directions(self._routes[room.id])}"

    def _directions(self, route: Sequence[Step]) -> str:
        """From the last door on the way that the party knows."""
        known = [
            at for at, step in enumerate(route) if self._ruin.is_entered(step.near.room) and key_of(self._scene, step)
        ]
        if not known or route[known[-1]].near.room == OUTSIDE:
            return ""
        rooms = len(route) - known[-1]
        return f", {'just' if rooms == 1 else f'{rooms} rooms'} beyond {told_of(self._scene, route[known[-1]])}"

    def _say(self, text: str, quoting: str = "") -> bool:
        self._scene.say(of_them(self._scene, self._company, text) + quoting, rule="ruin-talk")
        return True


def _the(room: Room) -> str:
    """'the walk-in freezer', but 'the MRI suite'."""
    name = lowered(room.name).removeprefix("the ")
    return f"the {name.lower() if name[1:].islower() else name}"


def _has_an_unseen_hazard(room: Room) -> bool:
    return (hazard := armed(room)) is not None and not hazard.noticed


def _is_held_against_them(room: Room) -> bool:
    return bool(room.waiting and room.inhabitants and room.inhabitants.mood == "hostile")


_TOPICS: dict[str, Callable[[_Talk], bool]] = {
    "a warning": _Talk.warning,
    "a way": _Talk.way,
    "a clue": _Talk.clue,
    "a rumour": _Talk.rumour,
}
