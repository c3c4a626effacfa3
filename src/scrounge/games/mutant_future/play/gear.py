"""Putting gear on, putting it away, and using it."""

from typing import Annotated

from msgspec import structs

from scrounge.games.mutant_future.combat.using import use
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.growth import keep_within_maximum
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear.carrying import bearer, burden, can_equip, can_use, clash, spend_charges
from scrounge.games.mutant_future.gear.describing import supply_in_words
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.wasteland.effects.effect import Effect, Heal
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.names import listed


class Equip(Action, frozen=True, kw_only=True):
    """Put on armor, or take up a weapon or a shield. Whatever is in its way is put away."""

    verb = "equip"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("A weapon, armor or a shield that works", arg=True, pick=Item, where=can_equip, own=True)]

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        character = bearer(scene, item)
        others = (other for other in scene.held_by(Item, character.id) if other.equipped and other.id != item.id)
        in_the_way = [scene.change(other, equipped=False) for other in others if clash(item.gear, other.gear)]
        stowed = [other.known_as() for other in in_the_way if not other.hidden]
        scene.change(item, equipped=True, left_in_camp=False)
        keep_within_maximum(scene)
        told = f"{character.name} {'puts on' if item.gear.kind == 'armor' else 'takes up'} {item.name}"
        told += f", and puts away {listed(stowed)}" if stowed else ""
        tell(scene, character, f"{told}: {burden(scene, character)}.", rule="armor-class")
        return {"ac": Figures(scene, character).armor_class}


class Unequip(Action, frozen=True, kw_only=True):
    """Take off armor, or put away a weapon or a shield. It still counts toward the load."""

    verb = "unequip"
    title = "Put away"
    page = "party"
    open_to = "players"

    item: Annotated[
        str, Ask("Something worn or in hand", arg=True, pick=Item, where=lambda item: item.equipped, own=True)
    ]

    def apply(self, scene: Scene) -> Facts:
        item = scene.change(scene.get(Item, self.item), equipped=False)
        character = bearer(scene, item)
        keep_within_maximum(scene)
        tell(
            scene,
            character,
            f"{character.name} puts away {item.known_as()}: {burden(scene, character)}.",
            rule="armor-class",
        )
        return {"ac": Figures(scene, character).armor_class}


class UseItem(Action, frozen=True, kw_only=True):
    """Use a charge of an artifact, or use up one of something like rations or oil."""

    verb = "use"
    page = "party"
    open_to = "players"

    item: Annotated[
        str, Ask("Gear that works, and is no weapon or armor", arg=True, pick=Item, where=can_use, own=True)
    ]
    on: Annotated[
        tuple[str, ...], Ask("Its target, or all in its area, if not the user", pick=Character, where=active)
    ] = ()

    def apply(self, scene: Scene) -> None:
        item = scene.get(Item, self.item)
        user = bearer(scene, item)
        if item.gear.charges:
            told = f"uses {item.name}: {supply_in_words(spend_charges(scene, item))} left"
        elif item.gear.complexity:
            told = f"uses {item.name}"
        else:
            scene.use_up(item)
            told = f"uses up {item.name}" + f", and has {item.count - 1} left" * (item.count > 1)
        tell(scene, user, f"{user.name} {told}. {item.gear.note}".strip(), about=[item])
        heals = [Effect(does=(Heal(dice=item.gear.heals),), when="used")] * bool(item.gear.heals)
        # What is meant for its user can be given to another.
        effects = [
            structs.replace(it, on="target") if it.on == "self" and self.on else it
            for it in (*heals, *item.gear.effects)
        ]
        use(scene, user, item.gear.id, item.name, effects, self.on)
