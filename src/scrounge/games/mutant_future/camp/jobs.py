"""Downtime jobs. Working out and repairing are the game's own; scrounging and foraging are ours."""

from fractions import Fraction

from scrounge.dice.source import Dice
from scrounge.forecast.odds import odds_of
from scrounge.games.mutant_future.camp.machines import work_on
from scrounge.games.mutant_future.combat.commands.wounds import heal
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import thrown
from scrounge.games.mutant_future.gear.carrying import receive
from scrounge.games.mutant_future.play import artifacts
from scrounge.games.mutant_future.play.artifacts import Prospect, needs_repair, needs_working_out
from scrounge.games.mutant_future.play.hoards import unearth
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.technology import BEST_GRADE, roll_attempts
from scrounge.games.wasteland.belongings import kept_by
from scrounge.games.wasteland.camp.jobs import patients
from scrounge.games.wasteland.camp_rules import Job, Shift
from scrounge.games.wasteland.sites.site import draw_down, found_sites, note_taken
from scrounge.games.wasteland.sites.tables import contents
from scrounge.kit.clock import HOUR
from scrounge.kit.records import LOOT, STASH, Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, listed, several

_LEAST_HOURS = 2
_MOST_CHANCE = 95
_MOST_TRIES = 100
_ROBOTS = 2
"""Their complexity."""


def roll_search(chance: int, dice: Dice) -> bool:
    return dice.die(100) <= min(_MOST_CHANCE, chance)


def _odds_in_favour(world: World, shift: Shift) -> Sum:
    step = world.number("search_step")
    odds = Sum().plus("hours", step * int(shift.hours - _LEAST_HOURS))
    return odds.plus("the place", step * shift.on.modifier if shift.on else 0).plus(
        "help", 2 * step * len(shift.helpers)
    )


def _searching_chance(world: World, shift: Shift) -> Fraction:
    return odds_of(roll_search, world.number("search_chance") + _odds_in_favour(world, shift).total).chance()


def _search(scene: Scene, shift: Shift, what: str, rule: str) -> bool:
    base, more = scene.number("search_chance"), _odds_in_favour(scene, shift)
    success, (roll,) = scene.dice.named("to search", by=shift.who.id).watch(roll_search, base + more.total)
    needs = f"{min(_MOST_CHANCE, base + more.total)} or less{f', from {base}{more}' * bool(more.parts)}"
    helped = f" with {listed(helper.name for helper in shift.helpers)}" * bool(shift.helpers)
    verdict = "Success." if success else "Nothing turns up."
    scene.say(
        f"{shift.who.name} {what}{helped}, {thrown(roll)}, needing {needs}. {verdict}", rule=rule, about=[shift.who]
    )
    return success


def _scrounge(scene: Scene, shift: Shift) -> None:
    who, site = shift.who, shift.on
    success = _search(scene, shift, f"scrounges in {site.name}" if site else "scrounges", "scrounging")
    if success and not site:
        unearth(scene, table(scene, "hoard-scraps"), who)
    elif success and site.loot:
        hoard = table(scene, contents(scene, site.kind).finds)
        note_taken(scene, site.id, unearth(scene, hoard, who, site))
    elif success:
        scene.say("The place has been picked clean.")
    if site:
        draw_down(scene, site, min(site.loot, success))


def _days_foraged(world: World, shift: Shift) -> int:
    return world.number("forage_days") + int(shift.hours - _LEAST_HOURS) // 2


def _forage(scene: Scene, shift: Shift) -> None:
    if _search(scene, shift, "forages", "foraging"):
        days = _days_foraged(scene, shift)
        item = receive(scene, scene.content(Equipment)["foraged-food-and-water"], shift.who.id, days)
        scene.say(f"{shift.who.name} brings back {several(item.name, days)}.", about=[item], event="found")


def _at_hand(world: World) -> list[Item]:
    keepers = (STASH, LOOT, *(who.id for who in world.party(Character)))
    return [world.get(Item, item.id) for item in kept_by(world, keepers)]


def _puzzles(world: World, who: Character) -> list[Item]:
    return [] if who.foe else list(filter(needs_working_out, _at_hand(world)))


def _repairable(world: World, who: Character) -> list[Record]:
    return [] if who.foe else [*filter(needs_repair, _at_hand(world)), *patients(world)]


def _prospect(world: World, shift: Shift) -> Prospect:
    if isinstance(shift.on, Item):
        return artifacts.prospect_for(world, shift.who, shift.on)
    figures = Figures(world, shift.who)
    return artifacts.prospect(world, _ROBOTS, figures.technology, BEST_GRADE, speed=figures.thinking_speed)


def _hours_a_try(world: World, shift: Shift) -> float:
    return _prospect(world, shift).seconds / HOUR


def _tries(world: World, shift: Shift) -> int:
    return min(_MOST_TRIES, round(shift.hours * HOUR) // max(1, _prospect(world, shift).seconds))


def _tinkering_chance(world: World, shift: Shift) -> Fraction:
    odds = odds_of(roll_attempts, _prospect(world, shift).chance, _tries(world, shift))
    return odds.chance(lambda run: run[0] == "success")


def _repair(scene: Scene, shift: Shift) -> None:
    if isinstance(shift.on, Item):
        artifacts.repair(scene, shift.who, shift.on, _tries(scene, shift))
        return
    outlook, tries = _prospect(scene, shift), _tries(scene, shift)
    if work_on(scene, shift.who, shift.on.name, outlook, tries, to="to repair", rule="healing"):
        heal(scene, shift.on, f"{scene.number('android_repair')}d6")


JOBS = (
    Job(
        id="scrounge",
        name="Scrounge",
        alone="Scrounge about",
        do=_scrounge,
        yields=lambda world, shift: "a hoard" if shift.on else "scraps",
        spent=lambda site: not site.loot,
        chance=_searching_chance,
        targets=found_sites,
        wants="site that the party has found",
        least_hours=lambda world, shift: _LEAST_HOURS,
        outdoors=True,
    ),
    Job(
        id="forage",
        name="Forage",
        do=_forage,
        yields=lambda world, shift: f"food and water, {counted(_days_foraged(world, shift), 'day')}",
        chance=_searching_chance,
        least_hours=lambda world, shift: _LEAST_HOURS,
        outdoors=True,
    ),
    Job(
        id="work-out",
        name="Work out",
        do=lambda scene, shift: artifacts.work_out(scene, shift.who, shift.on, _tries(scene, shift)),
        chance=_tinkering_chance,
        yields=lambda world, shift: "what it is, and its use",
        targets=_puzzles,
        wants="strange artifact",
        optional=False,
        least_hours=_hours_a_try,
    ),
    Job(
        id="repair",
        name="Repair",
        do=_repair,
        chance=_tinkering_chance,
        yields=lambda world, shift: "hit points back" if isinstance(shift.on, Character) else "it works again",
        targets=_repairable,
        wants="worn artifact or damaged android",
        optional=False,
        least_hours=_hours_a_try,
    ),
)
