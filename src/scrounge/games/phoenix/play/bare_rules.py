"""The gear rules on bare numbers, with no campaign."""

from dataclasses import replace
from typing import Annotated

from scrounge.dice.hero_roll import read_target
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.gear import results, telling
from scrounge.games.phoenix.gear.fields import AMMO_ROLL, SKILL, DamageClasses, Hours, Margin, Place, Stockpile
from scrounge.games.phoenix.gear.telling import Target
from scrounge.games.phoenix.gear.training import SCROUNGING
from scrounge.games.phoenix.play.finds import condition_die, owned_facts, roll_finds
from scrounge.games.phoenix.play.scrounging import search_target
from scrounge.games.phoenix.rules import ammo, found, repair, search, wear
from scrounge.games.phoenix.rules.condition import Condition, read_condition
from scrounge.games.phoenix.rules.gear import MOST_UNITS
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.phoenix.rules.salvage import MASTER
from scrounge.games.phoenix.rules.skills import skill_name
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, fold

_Condition = Annotated[str, Ask("Like pristine, A4 or B2+C1", arg=True)]


class _BareRule(Action, frozen=True, kw_only=True):
    bare_rule = True
    page = "referee"


def _working(text: str, armor: bool = False) -> Condition:
    condition = read_condition(text, armor)
    if condition.broken:
        raise Refusal("An item at D is good only for parts: it cannot be used or maintained.", field="condition")
    return condition


class RollCondition(_BareRule, frozen=True, kw_only=True):
    """Roll a found item's condition."""

    verb = "condition"
    title = "Condition of a find"

    hidden: Annotated[bool, Ask("The player rolls two dice, and the GM the third in secret")] = False

    def apply(self, scene: Scene) -> Facts:
        if self.hidden:
            seen = scene.dice.named("for a look at it").faces(2, 6)
            condition, (third,) = scene.secret_dice.watch(found.hidden_condition, seen)
            scene.say(f"Condition: {telling.tell_glimpse(seen)}", rule="P13")
            scene.whisper(f"The hidden die is {third}: {explained(condition, False)}.")
            return {"condition": str(condition), "possible": list(map(str, found.possible_conditions(seen)))}
        condition, (roll,) = scene.dice.named("for its condition").watch(found.roll_condition, condition_die(scene))
        scene.say(f"Condition: {roll} gives {explained(condition, False)}.", rule="condition")
        return {"condition": str(condition)}

    def odds(self, world: World) -> Odds[str]:
        return odds_of(found.roll_condition, "3d6" if self.hidden else condition_die(world)).map(str)


class Use(_BareRule, frozen=True, kw_only=True):
    """Use an item, which may jam or burn out."""

    verb = "use"
    title = "Burnout or Jammed roll"

    condition: _Condition

    def apply(self, scene: Scene) -> Facts:
        condition = _working(self.condition)
        use, rolls = scene.dice.named("for it to work").watch(wear.use, condition)
        scene.say(f"Use: {telling.tell_use(condition, use, rolls)}{_picks(use.outcomes)}", rule="condition")
        return results.used(use)._asdict()

    def odds(self, world: World) -> Odds[results.Used]:
        return odds_of(wear.use, _working(self.condition)).map(results.used)


class Maintain(_BareRule, frozen=True, kw_only=True):
    """Make the maintenance roll for an item that was used."""

    verb = "maintain"
    title = "Maintenance roll"

    condition: _Condition
    skill: Annotated[int, SKILL]
    armor: Annotated[bool, Ask("The item is armor")] = False

    def apply(self, scene: Scene) -> Facts:
        condition = _working(self.condition, self.armor)
        result, (roll,) = scene.dice.named("to maintain it").watch(wear.maintain, condition, self.skill, self.armor)
        told = telling.tell_maintenance(condition, self.armor, Target("skill", self.skill), result, roll)
        rule = "armor" if self.armor else "maintenance"
        scene.say(f"Maintenance: {told}{_picks(result.outcomes)}", rule=rule)
        return results.maintained(result)._asdict()

    def odds(self, world: World) -> Odds[results.Maintained]:
        condition = _working(self.condition, self.armor)
        return odds_of(wear.maintain, condition, self.skill, self.armor).map(results.maintained)


def _picks(outcomes: wear.Outcomes) -> str:
    return " The owner chooses." if len(outcomes) > 1 else ""


class Repair(_BareRule, frozen=True, kw_only=True):
    """Roll for levels of repair."""

    verb = "repair"
    title = "Repair roll"

    skill: Annotated[int, SKILL]
    hours: Hours

    def _target(self) -> Target:
        return Target("skill", self.skill).plus(repair.repair_bonus(self.hours), telling.hours_spent(self.hours))

    def apply(self, scene: Scene) -> Facts:
        target = self._target()
        levels, (roll,) = scene.dice.named("to make repairs").watch(repair.levels_of_effect, target.number)
        scene.say(f"Repair: {telling.tell_repair(roll, target, levels)}", rule="repair")
        return {"target": target.number, "levels": levels}

    def odds(self, world: World) -> Odds[int]:
        return odds_of(repair.levels_of_effect, self._target().number)


class Search(_BareRule, frozen=True, kw_only=True):
    """Make a scrounging roll, and roll what it finds."""

    verb = "search"
    title = "Scrounging roll"

    skill: Annotated[int, SKILL]
    hours: Hours
    advanced: Annotated[bool, Ask("With advanced Scrounging")] = False
    modifier: Place = 0

    def _target(self) -> Target:
        return search_target(Target(skill_name(SCROUNGING), self.skill), self.hours, self.modifier)

    def apply(self, scene: Scene) -> Facts:
        target = self._target()
        levels, (roll,) = scene.dice.named("to scrounge").watch(search.search, target.number, self.advanced)
        scene.say(f"Scrounging: {telling.tell_search(roll, target, levels)}", rule="scrounging")
        finds = roll_finds(scene, MASTER, levels - 1) if levels else []
        for find in finds:
            scene.say(f"The find: {find.told}", rule="P10")
        if levels > 1:
            extra = counted(levels - 1, "more level")
            scene.say(f"The GM spends {extra}, each on another roll, a larger quantity or a better item.", rule="P24")
        return {"target": target.number, "levels": levels, "finds": [owned_facts(find.owned) for find in finds]}

    def odds(self, world: World) -> Odds[int]:
        return odds_of(search.search, self._target().number, self.advanced)


class AmmoRoll(_BareRule, frozen=True, kw_only=True):
    """Make the ammo roll after a fight, or for a burst of autofire."""

    verb = "ammo"
    title = "Ammo roll"

    roll: Annotated[int, replace(AMMO_ROLL, arg=True)]
    stockpile: Stockpile = 0
    recover: Annotated[int | None, replace(SKILL, help="The Scrounging roll of a search for arrows")] = None
    burst: Annotated[bool, Ask("The roll for a burst, in the fight")] = False

    def _ammo(self) -> ammo.Ammo:
        if self.burst and self.recover is not None:
            raise Refusal("Arrows are searched for after the fight, not after a burst.", field="recover")
        return ammo.Ammo(self.roll, self.stockpile)

    def apply(self, scene: Scene) -> Facts:
        before = self._ammo()
        if self.burst:
            after, rolls = scene.dice.named("for its ammunition").watch(ammo.check_burst, before)
        else:
            after, rolls = scene.dice.named("for its ammunition").watch(ammo.check_ammo, before, self.recover)
        recovery = None if self.recover is None else Target(skill_name(SCROUNGING), self.recover)
        scene.say(f"Ammunition: {telling.tell_ammo(before, after, recovery, rolls)}", rule="ammo")
        return results.supply(after)._asdict()

    def odds(self, world: World) -> Odds[results.Supply]:
        if self.burst:
            return odds_of(ammo.check_burst, self._ammo()).map(results.supply)
        return odds_of(ammo.check_ammo, self._ammo(), self.recover).map(results.supply)


def _roll_or_dry(text: str) -> int:
    return 0 if fold(text) == "dry" else read_target(text)


class Restock(_BareRule, frozen=True, kw_only=True):
    """Apply units of ammunition to a weapon."""

    verb = "restock"
    title = "Restocking"

    roll: Annotated[int, Ask("The ammo roll, or dry", arg=True, read=_roll_or_dry)]
    charges: Annotated[int, Ask("The weapon's charges", low=1, high=1_000_000)]
    add: Annotated[int, Ask("Units to apply", low=1, high=MOST_UNITS)]
    stockpile: Stockpile = 0

    def apply(self, scene: Scene) -> Facts:
        before = ammo.checked(ammo.Ammo(self.roll, self.stockpile))
        after = ammo.restock(before, self.charges, self.add)
        scene.say(f"Restocking {telling.tell_restock(before, after, self.charges, self.add)}", rule="restocking")
        return results.supply(after)._asdict()


class FindAmmo(_BareRule, frozen=True, kw_only=True):
    """Roll how much ammunition was found."""

    verb = "find-ammo"
    title = "Size of an ammunition find"

    dc: DamageClasses
    margin: Margin = 0

    def apply(self, scene: Scene) -> Facts:
        units, (roll,) = scene.dice.named("for the amount of ammunition").watch(
            ammo.find_ammo, self.dc, self.margin // 2
        )
        dice = f"3d6, +{self.margin // 2}d6 for a margin of {self.margin}" if self.margin // 2 else "3d6"
        scene.say(f"Ammunition ({dice}): {telling.tell_ammo_find(roll, self.dc, units)}", rule="restocking")
        return {"count": units}

    def odds(self, world: World) -> Odds[int]:
        return odds_of(ammo.find_ammo, self.dc, self.margin // 2)


COMMANDS = (RollCondition, Use, Maintain, Repair, Search, AmmoRoll, Restock, FindAmmo)
