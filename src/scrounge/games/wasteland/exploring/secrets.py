"""What only the GM is shown of a ruin."""

from collections.abc import Iterator

from scrounge.games.wasteland.belongings import true_names
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.exploring.charting import key_of, name_of
from scrounge.games.wasteland.exploring.hazards import armed
from scrounge.games.wasteland.exploring.records import the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin
from scrounge.games.wasteland.foes.prepared import PreparedFight, foes_told
from scrounge.games.wasteland.maps.features import centre
from scrounge.games.wasteland.maps.view import Mark
from scrounge.games.wasteland.sites.room import Room
from scrounge.games.wasteland.sites.salvage import salvage_in
from scrounge.games.wasteland.wording import sentences
from scrounge.kit.world import World
from scrounge.names import capitalized


def secrets_of(world: World, ruin: Ruin, id: str) -> Iterator[tuple[str, str]]:
    """Each with what kind of thing it is."""
    if room := ruin.room(id):
        if hazard := armed(room):
            yield "Hazard", f"{capitalized(hazard.name)}: {camp_rules(world).ruins.hazard_told(hazard)}"
        if room.waiting:
            yield "Inhabitants", _who(world, room)
        if things := salvage_in(world, room):
            yield "Salvage", true_names(things)
        if room.clue and not room.searched:
            yield "Clue", room.clue
    for step in ruin.out_of(id):
        if ruin.is_secret(step):
            yield "Secret", f"{name_of(step)}, to {numbered(ruin.room(step.far.room))}"
    if notes := room.notes if room else sentences(ruin.site.story, ruin.site.tenants, ruin.site.notes):
        yield "Notes" if room else "The truth", notes


def _who(world: World, room: Room) -> str:
    return foes_told(world, PreparedFight(groups=room.waiting))


def numbered(room: Room | None) -> str:
    return f"{room.number}. {room.name}" if room else "the outside"


def warning(world: World, room: Room | None) -> str:
    """What waits there, in a few words."""
    if not room:
        return ""
    return ", ".join([*[_who(world, room)] * bool(room.waiting), *["a hazard"] * bool(armed(room))])


def beyond(world: World, ruin: Ruin, id: str) -> dict[str, Room | None]:
    """Where each way out of a room leads, by its letter."""
    return {key_of(world, step): ruin.room(step.far.room) for step in ruin.out_of(id)}


def room_numbers(world: World, ruin: Ruin) -> Iterator[Mark]:
    level = the_delve(world).level
    for room in ruin.rooms():
        if (space := ruin.space(room.id)) and space.floor == level and room.id not in ruin.annexes:
            kind = "held" if room.waiting else "risky" if armed(room) else "done" if room.entered else "new"
            title = ": ".join(filter(None, (numbered(room), warning(world, room))))
            yield Mark(str(room.number), centre(space.middle), f"room {kind}", title, "enter", {"room": room.id})
