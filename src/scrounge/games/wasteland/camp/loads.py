"""Gear that is not on anyone's back: left in camp, or loaded on a vehicle or a mount."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import among, keeper, party_gear
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import several


def carriers(world: World) -> list[Item]:
    return [item for item in party_gear(world) if camp_rules(world).goods.capacity(item)]


def cargo(world: World, carrier: Item) -> list[Item]:
    return [item for item in world.held_by(Item, carrier.id) if not item.hidden]


def burden(world: World, carrier: Item) -> float:
    weight = camp_rules(world).goods.weight
    return round(sum(weight(item) * item.count + burden(world, item) for item in cargo(world, carrier)), 2)


def capacity(world: World, carrier: Item) -> float:
    return camp_rules(world).goods.capacity(carrier) * carrier.count


def load_told(world: World, carrier: Item) -> str:
    return f"{burden(world, carrier):,g} of {capacity(world, carrier):,g} {camp_rules(world).goods.UNIT}"


class Load(Action, frozen=True, kw_only=True):
    """Load an item on a vehicle or a mount. To unload it, hand it over."""

    verb = "load"
    page = "camp"
    open_to = "players"

    item: Annotated[str, Ask("What is loaded", arg=True, pick=Item, own=True)]
    onto: Annotated[
        str,
        Ask(
            "A vehicle or a mount of the party's",
            arg=True,
            suggest=lambda world: [world.full_name(each) for each in carriers(world)],
        ),
    ]
    count: Annotated[int | None, Ask("How many of a stack; all unless given", low=1, high=1_000_000)] = None

    def apply(self, scene: Scene) -> Facts:
        seen, item = scene.seen_by(scene.seat), scene.get(Item, self.item)
        carrier = among(seen, carriers(seen), self.onto, "vehicle or mount of the party's")
        if item.holder == carrier.id:
            raise Refusal(f"{seen.name(item)} is on {seen.name(carrier)} already.", field="onto")
        loaded = scene.hand(item, carrier.id, self.count)
        if burden(scene, carrier) > capacity(scene, carrier):
            scene.protest(f"That is too much for {carrier.known_as()}: {load_told(scene, carrier)}.")
        told = f"{several(loaded.known_as(), loaded.count)} is loaded on {carrier.known_as()}"
        scene.say(f"{told}, which carries {load_told(scene, carrier)}.", rule="loads", about=[loaded], event="handed")
        return {"id": loaded.id, "load": burden(scene, carrier)}


class LeaveInCamp(Action, frozen=True, kw_only=True):
    """Leave an item in camp, where others can work on it while its owner is out, or take it up again."""

    verb = "leave-in-camp"
    title = "Leave in camp"
    page = "camp"
    open_to = "players"

    item: Annotated[str, Ask("Something that a character carries", arg=True, pick=Item, own=True)]
    back: Annotated[bool, Ask("Take it up again", label="Take it back")] = False

    def apply(self, scene: Scene) -> None:
        item = scene.get(Item, self.item)
        owner = scene.record(keeper(scene, item))
        if not isinstance(owner, Character):
            raise Refusal(f"Nobody carries {item.known_as()}, so nobody would take it out of camp.", field="item")
        if item.left_in_camp != self.back:
            raise Refusal(f"{item.known_as()} is {'not' if self.back else 'already'} left in camp.", field="item")
        scene.change(item, left_in_camp=not self.back)
        told = ("{} takes up {} again." if self.back else "{} leaves {} in camp.").format(owner.name, item.known_as())
        scene.say(told if item.known(scene) else "", gm=told, rule="downtime", about=[item])
