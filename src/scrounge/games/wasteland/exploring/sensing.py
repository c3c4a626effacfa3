"""For gadgets that reach past a wall: the party's room, and those that open off it."""

from collections.abc import Collection, Iterator

from msgspec import structs

from scrounge.games.wasteland.exploring.charting import key_of
from scrounge.games.wasteland.exploring.company import count_in
from scrounge.games.wasteland.exploring.hazards import armed
from scrounge.games.wasteland.exploring.opening import told_of
from scrounge.games.wasteland.exploring.records import the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import the_ruin
from scrounge.games.wasteland.region.sites import Hazard
from scrounge.games.wasteland.sites.room import Room
from scrounge.kit.scene import Scene
from scrounge.names import counted


def sense_company(scene: Scene) -> list[str]:
    """They cannot surprise the party after that."""
    ruin, found = the_ruin(scene), []
    for step in ruin.out_of(the_delve(scene).room):
        if (key := key_of(scene, step)) and (count := count_in(scene, ruin, step.far.room, hiding=True)):
            scene.change(chart := the_chart(scene), heard=chart.heard | {key: f"{counted(count, 'creature')} beyond"})
            found.append(f"{counted(count, 'creature')} beyond {told_of(scene, step)}")
    return found


def hazards_near(scene: Scene, kinds: Collection[str]) -> Iterator[tuple[str, Room, Hazard]]:
    """Of these kinds, or of any. Each comes with where it is, the nearest first."""
    ruin, here = the_ruin(scene), the_delve(scene).room
    places = {step.far.room: f"beyond {told_of(scene, step)}" for step in ruin.out_of(here) if key_of(scene, step)}
    for id, where in {here: "here", **places}.items():
        if (room := ruin.room(id)) and (hazard := armed(room)) and (not kinds or hazard.kind in kinds):
            yield where, room, hazard


def sense_hazards(scene: Scene, kinds: Collection[str]) -> list[tuple[str, Hazard]]:
    """Each is noticed from then on."""
    found = list(hazards_near(scene, kinds))
    for _, room, hazard in found:
        scene.change(room, hazard=structs.replace(hazard, noticed=True))
    return [(where, hazard) for where, _, hazard in found]
