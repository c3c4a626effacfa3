"""Downtime jobs. All but foraging and the repair of a robot are the house rules' own."""

from fractions import Fraction

from scrounge.dice.hero_roll import succeeds
from scrounge.forecast.odds import odds_of
from scrounge.games.phoenix.camp.bodies import regain
from scrounge.games.phoenix.camp.machines import work_on
from scrounge.games.phoenix.gear.telling import Target, against
from scrounge.games.phoenix.gear.training import SCROUNGING, best_tool, skill_of, with_effects
from scrounge.games.phoenix.gear.using import odds_with, work_with
from scrounge.games.phoenix.play.faults import remove_letter
from scrounge.games.phoenix.play.finds import Found, keep
from scrounge.games.phoenix.play.repairs import repair, repair_target
from scrounge.games.phoenix.play.scrounging import odds_of_search, scrounge, search_target
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.phoenix.rules.repair import LEAST_HOURS, levels_of_effect, mendable, removable
from scrounge.games.wasteland.belongings import party_gear
from scrounge.games.wasteland.camp.jobs import patients
from scrounge.games.wasteland.camp_rules import Job, Shift
from scrounge.games.wasteland.sites.site import draw_down, found_sites
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def _least(world: World, shift: Shift) -> float:
    return LEAST_HOURS


def _scrounging_tool(world: World, shift: Shift) -> Item | None:
    return best_tool(world, shift.who, skill_of(shift.who, SCROUNGING))


def _scrounge(scene: Scene, shift: Shift) -> None:
    tool = _scrounging_tool(scene, shift)
    if not (site := shift.on):
        scrounge(scene, shift.who, shift.hours, 0, shift.helpers, tool=tool)
        return
    levels = scrounge(scene, shift.who, shift.hours, site.modifier, shift.helpers, site.name, site.loot, tool, site.id)
    draw_down(scene, site, levels)


def _scrounging_chance(world: World, shift: Shift) -> Fraction:
    modifier, tool = shift.on.modifier if shift.on else 0, _scrounging_tool(world, shift)
    return odds_of_search(world, shift.who, shift.hours, modifier, shift.helpers, tool).chance()


def _chance(world: World, target: Target, tool: Item | None) -> Fraction:
    return odds_with(world, target, tool, lambda number: odds_of(levels_of_effect, number)).chance()


def _survival(world: World, shift: Shift) -> Target:
    skill = skill_of(shift.who, "survival", world.option("terrain"))
    return with_effects(world, shift.who, search_target(skill, shift.hours, 0))


def _foraging_chance(world: World, shift: Shift) -> Fraction:
    target = _survival(world, shift)
    return _chance(world, target, best_tool(world, shift.who, target))


def _forage(scene: Scene, shift: Shift) -> None:
    who, target = shift.who, _survival(scene, shift)
    target = work_with(scene, target, best_tool(scene, who, target))
    levels, (roll,) = scene.dice.named("to forage", by=who.id).watch(levels_of_effect, target.number)
    scene.say(f"{who.name} forages: {against(roll, target)}", rule="foraging", about=[who])
    if levels:
        days = scene.number("forage_days") + levels - 1
        food = Owned(name="Foraged food and water", kind="provisions", value=1, kg=2, food=1, water=1, count=days)
        keep(scene, who.id, Found(food, ""), f"{who.name} brings back")


def _usable(world: World) -> list[Item]:
    return [item for item in party_gear(world) if isinstance(item, Item) and item.gear.usable]


def _repairable(world: World, who: Character) -> list[Record]:
    return [*(item for item in _usable(world) if item.seen or mendable(item.wear)), *patients(world)]


def _removable(world: World, who: Character) -> list[Item]:
    return [item for item in _usable(world) if not item.seen and removable(item.wear)]


def _repair_target(world: World, shift: Shift) -> Target:
    if isinstance(shift.on, Character):
        return repair_target(world, shift.who, shift.hours, skill="mechanics")
    return repair_target(world, shift.who, shift.hours, [shift.on] if shift.on else [])


def _repair_tool(world: World, shift: Shift) -> Item | None:
    tool = best_tool(world, shift.who, _repair_target(world, shift))
    return None if tool == shift.on else tool


def _repair(scene: Scene, shift: Shift) -> None:
    target = _repair_target(scene, shift)
    tool = _repair_tool(scene, shift)
    if not isinstance(shift.on, Character):
        repair(scene, shift.who, shift.hours, [shift.on] if shift.on else [], shift.absent, tool=tool)
        return
    if levels := work_on(
        scene, shift.who, shift.on.name, work_with(scene, target, tool), verb="repair", rule="healing"
    ):
        regain(scene, shift.on, levels, "is repaired")


def _repair_chance(world: World, shift: Shift) -> Fraction:
    return _chance(world, _repair_target(world, shift), _repair_tool(world, shift))


def _removal_chance(world: World, shift: Shift) -> Fraction:
    return odds_of(succeeds, _repair_target(world, shift).number).chance()


JOBS = (
    Job(
        id="scrounge",
        name="Scrounge",
        alone="Scrounge about",
        do=_scrounge,
        chance=_scrounging_chance,
        yields=lambda world, shift: "one find or more" if shift.who.profile.advanced_scrounging else "one find",
        spent=lambda site: not site.loot,
        targets=found_sites,
        wants="site that the party has found",
        least_hours=_least,
        outdoors=True,
    ),
    Job(
        id="forage",
        name="Forage",
        do=_forage,
        chance=_foraging_chance,
        yields=lambda world, shift: f"food and water, {world.number('forage_days')}+ days",
        least_hours=_least,
        outdoors=True,
    ),
    Job(
        id="repair",
        name="Repair",
        alone="Repair, and pick what afterwards",
        do=_repair,
        chance=_repair_chance,
        yields=lambda world, shift: "BODY back" if isinstance(shift.on, Character) else "gear fails less",
        targets=_repairable,
        wants="worn item or damaged robot",
        least_hours=_least,
    ),
    Job(
        id="remove-letter",
        name="Remove a fault",
        do=lambda scene, shift: remove_letter(scene, shift.who, shift.on, shift.hours, absent=shift.absent),
        chance=_removal_chance,
        yields=lambda world, shift: "gone for good",
        targets=_removable,
        wants="piece of gear with a letter at level 1",
        optional=False,
        least_hours=_least,
    ),
)
