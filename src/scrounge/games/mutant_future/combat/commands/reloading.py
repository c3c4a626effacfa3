"""Reloading (M28)."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.model.state import entrant_of, the_fight
from scrounge.games.mutant_future.combat.tracker.legality import check_turn
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear.carrying import bearer, draw_ammunition, one_of, rounds_for
from scrounge.games.mutant_future.records import Item
from scrounge.games.wasteland.combat.fight import change_entrants
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def takes_reloading(item: Item) -> bool:
    return item.usable and item.gear.capacity > 0


def can_reload(world: World, item: Item) -> bool:
    spare = rounds_for(world.held_by(Item, item.holder), item)
    return takes_reloading(item) and item.loaded < item.gear.capacity and spare > 0


class Reload(Action, frozen=True, kw_only=True):
    """Fill a gun from the ammunition that its bearer carries. In a fight, it takes the round's attacks."""

    verb = "reload"
    page = "fight"
    open_to = "players"

    item: Annotated[str, Ask("A weapon that holds shots", arg=True, pick=Item, where=takes_reloading, own=True)]

    def apply(self, scene: Scene) -> Facts:
        item = one_of(scene, scene.get(Item, self.item))
        character, gear = bearer(scene, item), item.gear
        if item.loaded >= gear.capacity:
            raise Refusal(f"{item.name} is full.")
        if (entrant := entrant_of(scene, character.id)) and gear.reload:
            check_turn(scene, character)
            if entrant.used:
                scene.protest(f"{character.name} has attacked in this round, and reloading takes all of one.")
            change_entrants(scene, character.id, reloading_through=the_fight(scene).round + gear.reload - 1)
        room = gear.capacity - item.loaded
        if not (drawn := draw_ammunition(scene, item, room) if gear.ammunition else room):
            scene.protest(f"{character.name} has no {gear.ammunition_called} for {item.name}.")
        item = scene.change(item, loaded=item.loaded + (drawn or room))
        spare = rounds_for(Figures(scene, character).items, item)
        told = f"{character.name} reloads {item.name}: {item.loaded} of {gear.capacity} loaded, {spare} spare."
        tell(scene, character, told, f"{character.name} reloads.", rule="M28")
        scene.headline(f"{character.name} reloads", about=[character])
        return {"loaded": item.loaded, "spare": spare}
