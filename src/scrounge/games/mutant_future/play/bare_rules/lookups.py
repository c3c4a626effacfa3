"""Experience, movement, range, abilities and money on bare numbers."""

from decimal import Decimal
from typing import Annotated

from msgspec import structs

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.lists import known_gear, table
from scrounge.games.mutant_future.figures.results import Gained
from scrounge.games.mutant_future.figures.telling import all_thrown
from scrounge.games.mutant_future.gear.describing import gear_in_words, pounds
from scrounge.games.mutant_future.play.sheet import ability_hint
from scrounge.games.mutant_future.play.shopping import Count, Money, Ware, price_of, ware
from scrounge.games.mutant_future.rules import experience
from scrounge.games.mutant_future.rules.abilities import ABILITIES, modifiers
from scrounge.games.mutant_future.rules.coins import COINS, in_coins, money, read_money
from scrounge.games.mutant_future.rules.combat import range_band
from scrounge.games.mutant_future.rules.hit_dice import read_hit_dice
from scrounge.games.mutant_future.rules.movement import movement_for
from scrounge.games.mutant_future.rules.sheets import Ability
from scrounge.kit.commands import Action, Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Text
from scrounge.kit.world import World
from scrounge.names import listed, match, several


def _told(text: str, rule: str, **facts: object) -> Answer:
    return Answer(blocks=[Text(text, rule=rule)], facts=facts)


class _LookUp(Question, frozen=True, kw_only=True):
    page = "reference"
    open_to = "players"
    bare_rule = True


class MonsterXp(_LookUp, frozen=True, kw_only=True):
    """Look up what a monster is worth."""

    verb = "xp"
    title = "A monster's XP"

    hd: Annotated[str, Ask("Hit dice, like 4, 3+1 or 1/2", label="Hit dice", arg=True)]
    abilities: Annotated[int, Ask("Mutations and special abilities, drawbacks included", low=0, high=100)] = 0

    def answer(self, world: World) -> Answer:
        hit_dice = read_hit_dice(self.hd)
        base, with_one, xp = (experience.monster_xp(hit_dice, count) for count in (0, 1, self.abilities))
        working = f"{base:,} + {self.abilities} × {with_one - base:,} (abilities) = " if self.abilities else ""
        return _told(f"A monster of {hit_dice} HD is worth {working}{xp:,} XP.", "monster-xp", xp=xp)


class LevelFor(_LookUp, frozen=True, kw_only=True):
    """Look up the level for an amount of experience."""

    verb = "level"

    xp: Annotated[int, Ask("Experience points", label="XP", arg=True, low=0, high=experience.MOST_XP)]

    def answer(self, world: World) -> Answer:
        level = experience.level_for(self.xp)
        next_at = experience.xp_for(level + 1)
        told = f"{self.xp:,} XP is level {level}. Level {level + 1} comes at {next_at:,}."
        return _told(told, "levels", level=level, next=next_at)


class Move(_LookUp, frozen=True, kw_only=True):
    """Look up movement under a load."""

    verb = "move"

    pounds: Annotated[float, Ask("The load, with worn armor", arg=True, low=0)]
    armor: Annotated[bool, Ask("One column slower, for armor")] = False

    def answer(self, world: World) -> Answer:
        movement = movement_for(self.pounds, self.armor)
        pace = (
            f"{movement.turn}' a turn, {movement.encounter}' a round in an encounter, and {movement.running}' at a run"
        )
        told = f"Under {pounds(self.pounds)}: {pace if movement.turn else 'nobody can move'}."
        return _told(told, "movement", **movement._asdict())


class Range(_LookUp, frozen=True, kw_only=True):
    """Look up a missile weapon's modifier at a distance."""

    verb = "range"

    weapon: Annotated[str, Ask("A weapon with a range", arg=True)]
    feet: Annotated[int, Ask("The distance", arg=True, low=0)]

    def answer(self, world: World) -> Answer:
        ranged = (gear for gear in known_gear(world) if gear.ranges)
        gear = match(self.weapon, ranged, "weapon with a range", lambda gear: gear.name)
        band = range_band(gear.ranges, self.feet)
        verdict = f"{band.name} range, {band.modifier:+} to hit" if band else "out of range"
        told = f"{gear.name} ({gear_in_words(gear)}) at {self.feet:,}': {verdict}."
        return _told(told, "ranges", band=band and band.name, modifier=band and band.modifier)


class AbilityScore(_LookUp, frozen=True, kw_only=True):
    """Look up what a score gives in each ability."""

    verb = "ability"

    score: Annotated[int, Ask("The score", arg=True, low=1, high=99)]

    def answer(self, world: World) -> Answer:
        lines = [Text(f"{ability} {self.score}: {ability_hint(ability, self.score)}.") for ability in ABILITIES]
        row = modifiers(self.score)
        lines.append(Text(f"As DEX, individual initiative {row.initiative:+}. As CHA, retainers' morale {row.morale}."))
        return Answer(
            blocks=lines, facts={name: value for name, value in structs.asdict(row).items() if name != "start"}
        )


class Coins(_LookUp, frozen=True, kw_only=True):
    """Change an amount into each kind of coin."""

    verb = "coins"

    amount: Money

    def answer(self, world: World) -> Answer:
        amount = read_money(self.amount)
        worths = {coin: str(Decimal(amount) / worth) for coin, worth in COINS.items()}
        told = f"{money(amount)} is {listed((f'{worth} {coin}' for coin, worth in worths.items()), 'or')}."
        return _told(told, "prices", coins=in_coins(amount), copper=amount)


class Price(_LookUp, frozen=True, kw_only=True):
    """Look up a price and a weight."""

    verb = "price"

    item: Ware
    count: Count = 1

    def answer(self, world: World) -> Answer:
        gear = ware(world, self.item)
        price, weight = price_of(gear, self.count), gear.weight * self.count
        parts = ", ".join(filter(None, (money(price), pounds(weight), gear_in_words(gear))))
        return _told(
            f"{several(gear.name, self.count)}: {parts}.", "prices", name=gear.name, copper=price, pounds=weight
        )


class LevelBonus(Action, frozen=True, kw_only=True):
    """Roll what a new level brings."""

    verb = "level-bonus"
    page = "referee"
    bare_rule = True

    android: Annotated[bool, Ask("A Basic Android or Synthetic, who raises only INT, WIL or CHA")] = False

    def apply(self, scene: Scene) -> Facts:
        bonus, rolls = scene.dice.watch(experience.roll_level_bonus, table(scene, "level-bonus"), self._may_raise)
        scene.say(f"A new level ({all_thrown(rolls)}): {bonus.text}.", rule="levels")
        return Gained(bonus.text, bonus.kind, bonus.ability)._asdict()

    def odds(self, world: World) -> Odds[Gained]:
        return odds_of(experience.roll_level_bonus, table(world, "level-bonus"), self._may_raise).map(
            lambda bonus: Gained(bonus.text, bonus.kind, bonus.ability)
        )

    @property
    def _may_raise(self) -> tuple[Ability, ...]:
        return experience.MINDS if self.android else ABILITIES
