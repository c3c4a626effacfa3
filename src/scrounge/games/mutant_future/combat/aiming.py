"""From what was typed to the blows that will be struck."""

from typing import Annotated, Literal

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.deeds import Visibility
from scrounge.games.mutant_future.combat.state import entrant_of
from scrounge.games.mutant_future.combat.weapons import Weapon, left_this_round, weapons_at_hand
from scrounge.games.mutant_future.figures.fields import Anyone
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import RANGE_BANDS, range_band
from scrounge.games.wasteland.effects.effect import Damage, Question
from scrounge.kit.commands import Command
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.world import World
from scrounge.names import counted, fold, match

Cover = Literal["none", "light", "half", "heavy"]
COVER: dict[Cover, int] = {"none": 0, "light": -1, "half": -2, "heavy": -4}
MOST_TIMES = 20


def _attack_names(world: World) -> list[str]:
    own = (each for each in world.all(Character) if active(each) and world.is_mine(each))
    return sorted({weapon.name for each in own for weapon in weapons_at_hand(world, each)})


def _short_name(weapon: Weapon) -> str:
    return (weapon.item or weapon.mutation or weapon).name


class Aimed(Command, frozen=True, kw_only=True):
    """The fields that an attack and its forecast share."""

    who: Anyone
    target: Annotated[
        tuple[str, ...],
        Ask("Blows are shared out among several, and an area strikes them all", arg=True, pick=Character, where=active),
    ]
    with_: Annotated[
        str, Ask("A weapon, attack or mutation. The one in hand, or a foe's whole routine", suggest=_attack_names)
    ] = ""
    times: Annotated[int | None, Ask("Shots or blows. One a target, or all of a foe's", low=1, high=MOST_TIMES)] = None
    range: Annotated[int | None, Ask("In feet. Medium, if left out", low=0, high=100_000)] = None
    cover: Annotated[Cover, Ask("-1, -2 or -4 to hit")] = "none"
    light: Annotated[Visibility | None, Ask("On the target, if not that of the place")] = None
    modifier: Annotated[int, Ask("Added to the roll to hit", low=-100, high=100, gm=True)] = 0
    damage: Annotated[str, Ask("Dice to roll instead of the attack's own", gm=True)] = ""

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.target))

    def volley(self, world: World) -> list[tuple[Weapon, tuple[str, ...]]]:
        """Each blow, and whom it is for: all that are named if it has an area, and otherwise each in turn (M33)."""
        blows, named = self._blows(world), self.target
        if len(named) > len(blows) and not any(each.effect.area for each in blows):
            too_few = f"{counted(len(blows), 'blow')} cannot be shared among {len(named)} targets"
            raise Refusal(f"Only an area attack strikes several at once, and {too_few}.", field="target")
        return [(it, self.targets if it.effect.area else (named[at % len(named)],)) for at, it in enumerate(blows)]

    def at_the_first(self, world: World) -> list[Weapon]:
        return [weapon for weapon, targets in self.volley(world) if self.target[0] in targets]

    def _blows(self, world: World) -> list[Weapon]:
        attacker = world.get(Character, self.who)
        among = weapons_at_hand(world, attacker)
        entrant = entrant_of(world, attacker.id)
        used = entrant.used if entrant else ()
        chosen = self._chosen(attacker, among, used)
        remaining = [each for each in chosen for _ in range(left_this_round(each, used, among))]
        blows = remaining or [each for each in chosen for _ in range(each.per_round)]
        usual = 0 if chosen[0].routine else 1 if chosen[0].effect.area else len(self.target)
        if times := self.times or usual:
            blows = (blows + blows[-1:] * times)[:times]
        return [self._adjusted(each, world.giver) for each in blows]

    def _chosen(self, attacker: Character, among: list[Weapon], used: tuple[str, ...]) -> list[Weapon]:
        if not among:
            raise Refusal(f"{attacker.name} has no attack. Give it one with foe-attack.", field="with_")
        if self.with_.isdecimal() and (routine := [each for each in among if str(each.routine) == self.with_]):
            return routine
        if self.with_:
            return self._named(attacker, among)
        shot = [each for each in among if self.range and each.listed and each.ranges]
        first = next((each for each in among if each.id in used), (shot or among)[0])
        return [each for each in among if each.routine == first.routine] if first.routine else [first]

    def _named(self, attacker: Character, among: list[Weapon]) -> list[Weapon]:
        if by_id := [each for each in among if each.id == self.with_]:
            return by_id
        named = [each for each in among if fold(each.name) == fold(self.with_) != fold(_short_name(each))]
        if not named:
            # A spear is one name for two attacks: given a range, it is thrown.
            names = {fold(_short_name(each)): _short_name(each) for each in among}
            name = fold(match(self.with_, names.values(), f"attack of {attacker.name}'s"))
            named = [each for each in among if fold(_short_name(each)) == name]
        if self.range:
            named = [each for each in named if each.ranges] or named
        if named[0].routine:
            return [each for each in named if each.routine == named[0].routine]
        return named[:1]

    def _adjusted(self, weapon: Weapon, giver: str) -> Weapon:
        effect = weapon.effect
        if self.damage:
            own = next((each for each in effect.does if isinstance(each, Damage)), Damage(dice=""))
            rest = (each for each in effect.does if not isinstance(each, Damage))
            weapon = weapon.doing(
                structs.replace(effect, does=(structs.replace(own, dice=parse(self.damage).text), *rest))
            )
        elif not (effect.does or effect.lasts):
            weapon = weapon.doing(structs.replace(effect, does=(Question(text="It hits. What does it do?"),)))
        if self.range is not None and len(weapon.ranges) > 1:
            band = range_band(weapon.ranges, self.range) or RANGE_BANDS[-1]
            weapon = weapon.plus(f"{band.name} range", band.modifier)
        weapon = weapon._replace(use=structs.replace(weapon.use, feet=self.range, light=self.light))
        cover = 0 if weapon.effect.attack == "mental" else COVER[self.cover]
        return weapon.plus(f"{self.cover} cover", cover).plus(giver, self.modifier)
