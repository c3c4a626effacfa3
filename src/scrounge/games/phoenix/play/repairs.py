"""Repair, spread over the items at hand."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.build.penalties import OriginPenalty, penalty_on
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.gear.badges import in_a_phrase
from scrounge.games.phoenix.gear.fields import Hours, Modifier, Who
from scrounge.games.phoenix.gear.maintenance import awaits_choice, insist_on_choice, is_usable
from scrounge.games.phoenix.gear.telling import Target, becomes, hours_spent, pass_hours, tell_repair
from scrounge.games.phoenix.gear.training import fits, origin_skill, skill_named, upkeep_skill, with_effects
from scrounge.games.phoenix.gear.using import Tool, odds_with, tool_of, work_with
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.condition import Condition
from scrounge.games.phoenix.rules.repair import levels_of_effect, mendable, mended, repair_bonus
from scrounge.games.phoenix.rules.skills import skill_id
from scrounge.games.wasteland.belongings import party_gear
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import counted


def at_hand(world: World, absent: Collection[str] = ()) -> list[Item]:
    """The party's gear, but for what the absent have taken with them."""

    def is_here(item: Item) -> bool:
        holder = inventory.owner(world, item)
        return item.left_in_camp or holder is None or holder.id not in absent

    return [item for item in party_gear(world) if isinstance(item, Item) and is_here(item)]


def repair_target(
    world: World,
    who: Character,
    hours: float,
    items: Sequence[Item] = (),
    skill: str = "",
    modifier: int = 0,
    penalty: int | None = None,
) -> Target:
    rolled = skill_named(world, who, skill) if skill else upkeep_skill(who, [item.gear for item in items])
    rolled = rolled.plus(*penalty_on(world, who.build, rolled.skill, [item.gear for item in items], penalty).modifier)
    return with_effects(world, who, rolled.plus(repair_bonus(hours), hours_spent(hours)).plus(modifier, "modifier"))


def check_repairable(scene: Scene, item: Item, absent: Collection[str]) -> None:
    if item.plainly_broken:
        raise Refusal(f"{item.name} is past repair. Break it down for parts.")
    insist_on_choice(scene, item)
    if item not in at_hand(scene, absent):
        scene.protest(f"{item.name} is not at hand.")


def repair(
    scene: Scene,
    who: Character,
    hours: float,
    items: Sequence[Item] = (),
    absent: Collection[str] = (),
    skill: str = "",
    modifier: int = 0,
    tool: Item | None = None,
    penalty: int | None = None,
) -> int:
    """Roll for levels of repair. They go to the worst of the named items first, and the rest wait to be spent."""
    for item in items:
        check_repairable(scene, item, absent)
        if not item.veiled and not mendable(item.wear):
            raise Refusal(f"{item.name} is {item.wear}, which repair cannot lower. A letter at 1 has to be removed.")
    target = work_with(scene, repair_target(scene, who, hours, items, skill, modifier, penalty), tool)
    levels, (roll,) = scene.dice.named("to make repairs", by=who.id).watch(levels_of_effect, target.number)
    scene.say(f"{who.name} makes repairs: {tell_repair(roll, target, levels)}", rule="repair", about=[who])
    # A technical skill serves only what it fits (P42), unless the GM named it.
    technical = "" if skill or target.skill == skill_id(origin_skill(who)) else target.skill
    left = _spread(scene, who, [inventory.reveal(scene, item) for item in items], levels)
    Mend(who=who.id, levels=left, absent=tuple(absent), technical=technical, categories=target.categories).offer(scene)
    return levels


def _spread(scene: Scene, who: Character, items: Sequence[Item], levels: int) -> int:
    """Each level goes to the highest letter among the items. Gives the levels that are left."""
    conditions = {item.id: item.wear for item in items}
    while levels and (faults := [(id, letter) for id, each in conditions.items() for letter in mendable(each)]):
        id, letter = max(faults, key=lambda fault: conditions[fault[0]].level(fault[1]))
        conditions[id] = mended(conditions[id], letter)
        levels -= 1
    for item in items:
        if conditions[item.id] != item.wear:
            mend(scene, who, item, conditions[item.id])
    return levels


def mend(scene: Scene, who: Character, item: Item, condition: Condition) -> None:
    told = f"{who.name} mends {item.name}: {becomes(item.wear, (condition,), item.is_armor)}"
    inventory.tell(
        scene, item, told, rule="repair", event="mended", by=who, detail={"now": in_a_phrase(condition, item)}
    )
    inventory.set_condition(scene, item, condition)


class Mend(Action, frozen=True, kw_only=True):
    """One step in spending levels of repair."""

    verb = "mend"
    open_to = "owed"

    who: str
    levels: int
    absent: tuple[str, ...] = ()
    technical: str = ""
    categories: tuple[str, ...] = ()
    step: Literal["A", "B", "C", "look", "spread", "stop"] = "stop"
    item: str = ""

    def offer(self, scene: Scene) -> None:
        if not self.levels:
            return
        who, table = scene.get(Character, self.who), scene.seen_by(SCREEN)
        options: dict[str, Action] = {}
        for item in self._candidates(scene):
            if item.veiled:
                options[f"Open up {table.full_name(item)}"] = structs.replace(self, step="look", item=item.id)
            for letter in () if item.veiled else mendable(item.wear):
                label = f"{letter}{item.wear.level(letter)} on {table.full_name(item)}"
                options[label] = structs.replace(self, step=letter, item=item.id)
        if not options:
            scene.say(f"Nothing else at hand can take the {counted(self.levels, 'level')} left.", about=[who])
            return
        options["Worst first"] = structs.replace(self, step="spread", item="")
        options["Stop"] = structs.replace(self, step="stop", item="")
        scene.offer(who, f"Spend {counted(self.levels, 'level')} of repair", options, usual="Worst first")
        scene.say(f"{who.name} has {counted(self.levels, 'level')} of repair to spend.", about=[who])

    def apply(self, scene: Scene) -> None:
        who, items = scene.get(Character, self.who), self._candidates(scene)
        item = next((item for item in items if item.id == self.item), None)
        left = self.levels
        if self.step == "stop":
            scene.say(f"{who.name} packs the tools away.", about=[who])
            return
        if self.step == "spread":
            left = _spread(scene, who, [item for item in items if not item.veiled], left)
        elif item and self.step == "look":
            inventory.reveal(scene, item)
        elif item and self.step != "look" and self.step in mendable(item.wear):
            mend(scene, who, item, mended(item.wear, self.step))
            left -= 1
        structs.replace(self, levels=left).offer(scene)

    def _candidates(self, world: World) -> list[Item]:
        usable = (item for item in at_hand(world, self.absent) if item.gear.usable and not awaits_choice(world, item))
        return [item for item in usable if not self.technical or fits(self.technical, self.categories, item.gear)]


class Repair(Action, frozen=True, kw_only=True):
    """Spend hours on repair. Its levels go to the items named, or wait for the repairer to spend them."""

    verb = "repair"
    page = "party"

    who: Who
    items: Annotated[tuple[str, ...], Ask("Items to work on", arg=True, pick=Item, where=is_usable)] = ()
    hours: Hours
    skill: Annotated[str, Ask("A technical skill that fits, in place of the usual one")] = ""
    modifier: Modifier = 0
    penalty: OriginPenalty = None
    using: Tool = ""

    def _target(self, world: World) -> Target:
        items = [world.get(Item, id) for id in self.items]
        return repair_target(
            world, world.get(Character, self.who), self.hours, items, self.skill, self.modifier, self.penalty
        )

    def apply(self, scene: Scene) -> Facts:
        who, target = scene.get(Character, self.who), self._target(scene)
        items = [scene.get(Item, id) for id in self.items]
        levels = repair(
            scene, who, self.hours, items, (), self.skill, self.modifier, tool_of(scene, self.using), self.penalty
        )
        pass_hours(scene, self.hours)
        return {"target": target.number, "levels": levels}

    def odds(self, world: World) -> Odds[int]:
        tool = tool_of(world, self.using)
        return odds_with(world, self._target(world), tool, lambda number: odds_of(levels_of_effect, number))

    def chance(self, world: World) -> Fraction:
        return self.odds(world).chance()
