"""The maintenance roll that a used item owes, and the owner's choice of what goes wrong."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.build.penalties import OriginPenalty, penalty_on
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.gear.badges import in_a_phrase
from scrounge.games.phoenix.gear.fields import Modifier
from scrounge.games.phoenix.gear.inventory import owed_about, set_condition, tell
from scrounge.games.phoenix.gear.results import Maintained, maintained
from scrounge.games.phoenix.gear.telling import Target, tell_maintenance
from scrounge.games.phoenix.gear.training import maintainer, skill_named, upkeep_skill
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.phoenix.rules.wear import Care, Maintenance, Outcomes, maintain
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Edited
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def is_usable(item: Item) -> bool:
    return item.gear.usable


def awaits_choice(world: World, item: Item) -> bool:
    return bool(owed_about(world, item, Settle.verb))


def insist_on_choice(world: World, item: Item) -> None:
    if awaits_choice(world, item):
        raise Refusal(f"A choice of condition waits for {item.name}. Answer that first.")


def offer_conditions(scene: Scene, item: Item, outcomes: Outcomes) -> Item:
    """The item takes the one outcome, or waits for its owner to pick. A foe takes the first."""
    if len(outcomes) == 1 or not item.known(scene):
        return set_condition(scene, item, outcomes[0])
    options = {explained(each, item.is_armor): Settle(item=item.id, condition=str(each)) for each in outcomes}
    scene.offer(item, f"Condition of {item.name}", options, about=item, usual=next(iter(options)))
    return scene.get(Item, item.id)


def chooser(world: World, item: Item, outcomes: Outcomes) -> str:
    """' Rook chooses.', if there is a choice."""
    holder = inventory.owner(world, item)
    return f" {holder.name if holder else 'The party'} chooses." if len(outcomes) > 1 and item.known(world) else ""


def owe_maintenance(scene: Scene, item: Item) -> None:
    """The roll depends on the condition, so it waits behind a choice of one."""
    waits = awaits_choice(scene, item)
    scene.change(item, maintenance="after the choice" if waits else "")
    if not waits and not owed_about(scene, item, Maintain.verb):
        scene.owe(item, f"Maintenance of {item.name}", Maintain(item=item.id), about=item)


def follow_edit(scene: Scene, edit: Edited) -> None:
    """A condition set by hand answers any choice of one, and an item at D owes nothing."""
    before, item = edit.before, edit.after
    if not (isinstance(before, Item) and isinstance(item, Item)):
        return
    if item.picked_up and item.ammo != before.ammo:
        # Or the end of the fight would empty it (P28).
        scene.change(item, picked_up=False)
    if item.condition == before.condition:
        return
    inventory.cancel_owed(scene, item, Settle.verb)
    if item.plainly_broken:
        inventory.retire(scene, item)
    elif item.maintenance == "after the choice":
        owe_maintenance(scene, item)


def _upshot(world: World, item: Item, who: Character, result: Maintenance) -> str:
    """Whether it works now, and its condition in words."""
    start = f"{who.name} {'maintains' if result.success else 'slips up in maintaining'} {item.name}."
    first, *others = result.outcomes
    if all(each.broken for each in result.outcomes):
        return f"{start} It is now good only for parts"
    works = "It still protects" if item.is_armor else "It works again" if item.stopped else "It still works"
    if others:
        return f"{start} {works}, but is worse.{chooser(world, item, result.outcomes).rstrip('.')} how"
    change = "and is no worse" if result.success or first == item.wear else "but is worse"
    return f"{start} {works}, {change}: {in_a_phrase(first, item)}"


def maintain_item(scene: Scene, item: Item, who: Character, target: Target, penalty: int | None = None) -> Maintained:
    insist_on_choice(scene, item)
    inventory.cancel_owed(scene, item, Maintain.verb)
    dice = scene.dice.named(f"to maintain {item.name}", by=who.id)
    doubted, item = item.veiled, inventory.reveal(scene, item)
    if item.plainly_broken:
        if doubted and not scene.seat.is_gm:
            # Or a player would learn its condition from the dice that are not asked for.
            dice.faces(3, 6)
        return maintained(Maintenance(Care.FAILURE, (item.wear,)))
    result, (roll,) = dice.watch(maintain, item.wear, target.number, item.is_armor)
    told = tell_maintenance(item.wear, item.is_armor, target, result, roll) + chooser(scene, item, result.outcomes)
    again = " It works again." if item.stopped and not result.outcomes[0].broken else ""
    rule = "armor" if item.is_armor else "maintenance"
    event = "" if result.success else "worn"
    tell(scene, item, f"{who.name} maintains {item.name}: {told}{again}", rule=rule, event=event, by=who)
    if item.known(scene):
        scene.headline(_upshot(scene, item, who, result), about=[item, who])
    made_by = target.number - roll.total if result.success and roll.total > 3 else None
    if reminder := penalty_on(scene, who.build, target.skill, [item.gear], penalty).reminder(made_by):
        scene.whisper(reminder, rule="P79", about=[who])
    offer_conditions(scene, scene.change(item, stopped=False, maintenance=""), result.outcomes)
    return maintained(result)


class Maintain(Action, frozen=True, kw_only=True):
    """Make an item's maintenance roll, with the best skill that applies."""

    verb = "maintain"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("A tool, vehicle, weapon or armor", arg=True, pick=Item, where=is_usable, own=True)]
    by: Annotated[str, Ask("Who rolls, if not its owner", pick=Character, where=active, own=True)] = ""
    skill: Annotated[str, Ask("Another skill that fits", gm=True)] = ""
    modifier: Modifier = 0
    penalty: OriginPenalty = None

    def _attempt(self, world: World) -> tuple[Item, Character, Target]:
        item = world.get(Item, self.item)
        if item.plainly_broken:
            raise Refusal(f"{item.name} is good only for parts, and is past maintenance.", field="item")
        who = world.get(Character, self.by) if self.by else maintainer(world, item)
        skill = skill_named(world, who, self.skill) if self.skill else upkeep_skill(who, [item.gear])
        penalty = penalty_on(world, who.build, skill.skill, [item.gear], self.penalty)
        return item, who, skill.plus(self.modifier, f"modifier ({world.giver})").plus(*penalty.modifier)

    def apply(self, scene: Scene) -> Facts:
        item, who, target = self._attempt(scene)
        if item.maintenance == "after the fight":
            scene.protest(f"{item.name} gets its maintenance when the fight is over.")
        return maintain_item(scene, item, who, target, self.penalty)._asdict()

    def odds(self, world: World) -> Odds[Maintained]:
        item, _, target = self._attempt(world)
        conditions = inventory.known_conditions(world, item)
        return Odds.mix(odds_of(maintain, each, target.number, item.is_armor) for each in conditions).map(maintained)


class Settle(Action, frozen=True, kw_only=True):
    """The owner's pick of two conditions."""

    verb = "settle-condition"
    open_to = "owed"

    item: str
    condition: str

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        condition = read_condition(self.condition, item.is_armor)
        tell(scene, item, f"{inventory.whose(scene, item)} is now {explained(condition, item.is_armor)}.", event="worn")
        if set_condition(scene, item, condition).maintenance == "after the choice":
            owe_maintenance(scene, item)
        return {"condition": self.condition}
