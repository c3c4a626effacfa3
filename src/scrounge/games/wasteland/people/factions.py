"""Making factions, and giving them land."""

from typing import Annotated

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.inventing import own_dice
from scrounge.games.wasteland.people.nearby import dry_hex
from scrounge.games.wasteland.people.persons import (
    LONGEST_NAME,
    LONGEST_TEXT,
    Name,
    Written,
    make_up_person,
    new_person,
)
from scrounge.games.wasteland.people.records import Faction, Person, Temper, holders
from scrounge.games.wasteland.people.tables import FactionKind, draw
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import steps_by_land, the_region
from scrounge.games.wasteland.region.records import Region
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import lowered

_NEAREST, _FARTHEST = 4, 10
"""A seat's steps from home."""
_APART = 6
_HEXES_FOR_ONE = 12


def make_factions(scene: Scene) -> None:
    """Around home, however large the region is, since that is where they will matter. Two start at odds."""
    region, dice = the_region(scene), own_dice(scene)
    for kept in scene.all(Faction):
        scene.change(kept, land=(), known_land=())
        grant(scene, kept, free_seat(scene, dice))
    room = len(steps_by_land(scene, region.home, _FARTHEST)) // _HEXES_FOR_ONE
    made = [
        new_faction(scene, free_seat(scene, dice), dice) for _ in range(len(scene.all(Faction)), _wanted(scene, room))
    ]
    if len(made) > 1:
        set_terms(scene, made[0], made[1], "enemies")


def _wanted(world: World, room: int) -> int:
    return min(world.number("factions"), max(1, room))


def free_seat(world: World, dice: Dice) -> str:
    """Nothing, where there is no room."""
    region, held = world.one(Region), holders(world)
    steps = steps_by_land(world, region.home, _FARTHEST) if region else {}
    seats = [each.land[0] for each in world.all(Faction) if each.land]
    free = [hex for hex in steps if steps[hex] and hex not in held]
    apart = [hex for hex in free if steps[hex] >= _NEAREST and all(distance(hex, it) >= _APART for it in seats)]
    close = [hex for hex in apart if not seats and steps[hex] == _NEAREST]
    return dice.pick(close or apart or free or [""])


def grant(scene: Scene, faction: Faction, seat: str) -> Faction:
    """Its seat, and the free land within two steps but for home."""
    if not seat:
        return scene.get(Faction, faction.id)
    held, home = holders(scene), the_region(scene).home
    for hex in [seat, *(hex for hex in steps_by_land(scene, seat, 2) if hex not in held and hex not in (home, seat))]:
        hand_over(scene, hex, faction)
    return scene.get(Faction, faction.id)


def hand_over(scene: Scene, hex: str, faction: Faction | None) -> None:
    for each in scene.all(Faction):
        if faction and each.id == faction.id:
            scene.change(each, land=tuple(dict.fromkeys((*each.land, hex))))
        elif hex in each.land:
            scene.change(each, land=tuple(held for held in each.land if held != hex))


def set_terms(scene: Scene, one: Faction, other: Faction, terms: str) -> None:
    """'allies', 'enemies' or neither."""
    for id, other_id in ((one.id, other.id), (other.id, one.id)):
        each = scene.get(Faction, id)
        ties = {
            kind: (*(it for it in getattr(each, kind) if it != other_id), *[other_id] * (kind == terms))
            for kind in ("allies", "enemies")
        }
        scene.change(each, **ties)


def new_faction(scene: Scene, seat: str, dice: Dice) -> Faction:
    first_move = scene.clock + dice.die(max(1, scene.number("days_between_moves"))) * DAY
    faction = scene.put(Faction(name="The Strangers", next_move=first_move, seed=dice.pick(range(2**48))))
    return grant(scene, make_up_faction(scene, faction, dice), seat)


def make_up_faction(scene: Scene, faction: Faction, dice: Dice) -> Faction:
    """Give it a creed that no other has, and by choice a temper that none has either."""
    others = scene.all(Faction)
    creeds, tempers = {each.creed for each in others}, {each.temper for each in others if each.creed}
    creed = draw(scene, FactionKind, lambda it: it.id not in creeds and it.temper not in tempers, dice)
    creed = (
        creed
        or draw(scene, FactionKind, lambda it: it.id not in creeds, dice)
        or FactionKind(name=f"Band {len(others)}")
    )
    if not (leader := scene.maybe(Person, faction.leader)):
        leader = new_person(scene, role=creed.title, faction=faction.id, dice=dice)
    elif not leader.kept:
        make_up_person(scene, scene.change(leader, role=creed.title), dice)
    told = {each: getattr(creed, each) for each in ("name", "description", "sign", "wants", "aim", "steps", "temper")}
    return scene.change(faction, creed=creed.id, foes=creed.foes, progress=0, leader=leader.id, **told)


class NewFaction(Action, frozen=True, kw_only=True):
    """Make up a faction, or name one and write it yourself. Players know nothing of it until they cross its path."""

    verb = "faction"
    title = "Add a faction"
    page = "people"
    invents = True

    name: Name = ""
    hex: Annotated[str, Ask("The number of its seat on the map. Somewhere free, unless given")] = ""
    description: Written = ""
    wants: Annotated[str, Ask("As it tells the world")] = ""
    aim: Annotated[str, Ask("What it is really after. Only you see this")] = ""
    steps: Annotated[str, Ask("Toward that aim, one to a line, each as a piece of news", long=True)] = ""
    temper: Annotated[Temper | None, Ask("It decides the moves that it favours")] = None

    def apply(self, scene: Scene) -> Facts:
        seat, dice = dry_hex(scene, self.hex) if self.hex.strip() else "", own_dice(scene)
        faction = new_faction(scene, seat or free_seat(scene, dice), dice)
        if name := self.name.strip()[:LONGEST_NAME]:
            # A creed's words would not fit another name.
            blank = dict.fromkeys(("creed", "description", "sign", "wants", "aim"), "")
            faction = scene.change(faction, name=name, steps=(), foes=(), **blank)
            scene.change(scene.get(Person, faction.leader), role="leader")
        written: dict[str, object] = {it: getattr(self, it)[:LONGEST_TEXT] for it in ("description", "wants", "aim")}
        written["steps"] = tuple(filter(None, (line.strip()[:LONGEST_TEXT] for line in self.steps.splitlines())))[:20]
        written = {key: value for key, value in written.items() if value}
        faction = scene.change(faction, kept=bool(name or written), temper=self.temper or faction.temper, **written)
        scene.whisper(f"{faction.name}. {faction.description}".strip(), rule="factions", about=[faction])
        return {"id": faction.id, "name": faction.name, "land": faction.land}


class ClaimHex(Action, frozen=True, kw_only=True):
    """Give a hex to a faction, or take it from whoever holds it."""

    verb = "claim-hex"
    title = "Change who holds a hex"
    page = "people"

    faction: Annotated[str, Ask("Nobody, unless given", arg=True, pick=Faction)] = ""
    hex: Annotated[str, Ask("Its number on the map. Where the party is, unless given")] = ""

    def apply(self, scene: Scene) -> None:
        the_region(scene)
        hex, faction = dry_hex(scene, self.hex), scene.maybe(Faction, self.faction)
        if not hex:
            raise Refusal("Say which hex.", field="hex")
        hand_over(scene, hex, faction)
        scene.whisper(f"Hex {hex} is now held by {lowered(faction.name) if faction else 'nobody'}.")
