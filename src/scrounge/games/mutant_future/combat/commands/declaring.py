"""From what was typed to the blows that will be struck."""

from typing import Annotated

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.model.deeds import Visibility
from scrounge.games.mutant_future.combat.model.state import entrant_of
from scrounge.games.mutant_future.combat.model.weapons import Weapon, left_this_round, weapons_at_hand
from scrounge.games.mutant_future.combat.resolver.positions import Cover, feet
from scrounge.games.mutant_future.combat.tracker.measuring import At, Given, Strike, aim, line_to, square_of
from scrounge.games.mutant_future.figures.fields import Anyone
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.effects.effect import Damage, Question
from scrounge.kit.commands import Command
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.world import World
from scrounge.names import counted, fold, match

MOST_TIMES = 20


def _attack_names(world: World) -> list[str]:
    own = (each for each in world.all(Character) if active(each) and world.is_mine(each))
    return sorted({weapon.name for each in own for weapon in weapons_at_hand(world, each)})


def _short_name(weapon: Weapon) -> str:
    return (weapon.item or weapon.mutation or weapon).name


class Declaration(Command, frozen=True, kw_only=True):
    """The fields that an attack and its forecast share."""

    who: Anyone
    target: Annotated[
        tuple[str, ...],
        Ask("Blows are shared out among several, and an area strikes them all", arg=True, pick=Character, where=active),
    ] = ()
    with_: Annotated[
        str, Ask("A weapon, attack or mutation. The one in hand, or a foe's whole routine", suggest=_attack_names)
    ] = ""
    times: Annotated[int | None, Ask("Shots or blows. One a target, or all of a foe's", low=1, high=MOST_TIMES)] = None
    range: Annotated[int | None, Ask("In feet, if not as on the map or as last given", low=0, high=100_000)] = None
    cover: Annotated[Cover | None, Ask("-1, -2 or -4 to hit, likewise")] = None
    light: Annotated[Visibility | None, Ask("On the target, if not that of the place")] = None
    modifier: Annotated[int, Ask("Added to the roll to hit", low=-100, high=100, gm=True)] = 0
    damage: Annotated[str, Ask("Dice to roll instead of the attack's own", gm=True)] = ""
    at: At = ""

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.target))

    @property
    def given(self) -> Given:
        return Given(self.range, self.cover, self.light)

    def volley(self, world: World) -> list[Strike]:
        """Each blow, and whom it is for: all that are named if it has an area, and otherwise each in turn (M33).

        A foe leaves out those of its routine that cannot reach.
        """
        blows, named = self._blows(world), self.target
        if not (named or self.at or (square_of(world, self.who) and all(each.effect.area for each in blows))):
            raise Refusal("Name a target.", field="target")
        if self.at:
            blows = [each for each in blows if each.effect.area] or blows
        if len(named) > len(blows) and not any(each.effect.area for each in blows):
            too_few = f"{counted(len(blows), 'blow')} cannot be shared among {len(named)} targets"
            raise Refusal(f"Only an area attack strikes several at once, and {too_few}.", field="target")
        strikes = [
            aim(
                world,
                self.who,
                it,
                named if it.effect.area or not named else [named[turn % len(named)]],
                self.at,
                self.given,
            )
            for turn, it in enumerate(blows)
        ]
        strikes = [each._replace(weapon=each.weapon.plus(world.giver, self.modifier)) for each in strikes]
        return ([each for each in strikes if not each.trouble] if blows[0].routine else []) or strikes

    def at_the_first(self, world: World) -> tuple[Character, list[Strike]]:
        """Whom a forecast is about, and what is aimed at them."""
        volley = self.volley(world)
        inside = (id for each in volley for id in each.targets if (who := world.record(id)) and active(who))
        if not (first := next(iter(self.target), None) or next(inside, None)):
            raise Refusal("Nobody in sight is inside it.", field="at")
        if not (strikes := [each for each in volley if first in each.targets]):
            raise Refusal("Out of its reach.", field="target")
        return world.get(Character, first), strikes

    def _far(self, world: World, *, remembered: bool) -> int:
        """Feet to the first target, if that calls for something shot or thrown."""
        mapped = square_of(world, self.who)
        if self.range is not None and (world.seat.is_gm or not mapped):
            return self.range
        line = line_to(world, self.who, self.target[0]) if self.target and (mapped or remembered) else None
        return feet(line.metres) if line and not line.adjacent else 0

    def _blows(self, world: World) -> list[Weapon]:
        attacker = world.get(Character, self.who)
        among = weapons_at_hand(world, attacker)
        entrant = entrant_of(world, attacker.id)
        used = entrant.used if entrant else ()
        chosen = self._chosen(attacker, among, used, self._far(world, remembered=not self.with_))
        remaining = [each for each in chosen for _ in range(left_this_round(each, used, among))]
        blows = remaining or [each for each in chosen for _ in range(each.per_round)]
        usual = 0 if chosen[0].routine else 1 if chosen[0].effect.area else len(self.target)
        if times := self.times or usual:
            blows = (blows + blows[-1:] * times)[:times]
        return [self._adjusted(each) for each in blows]

    def _chosen(self, attacker: Character, among: list[Weapon], used: tuple[str, ...], far: int) -> list[Weapon]:
        if not among:
            raise Refusal(f"{attacker.name} has no attack. Give it one with foe-attack.", field="with_")
        if self.with_.isdecimal() and (routine := [each for each in among if str(each.routine) == self.with_]):
            return routine
        if self.with_:
            return self._named(attacker, among, far)
        shot = [each for each in among if each.listed and (each.effect.area if self.at else far and each.ranges)]
        shot.sort(key=lambda each: bool(each.ranges) and far > each.ranges[-1])
        begun = (each for each in among if each.id in used and (each.routine or each in shot or not shot))
        first = next(begun, (shot or among)[0])
        return [each for each in among if each.routine == first.routine] if first.routine else [first]

    def _named(self, attacker: Character, among: list[Weapon], far: int) -> list[Weapon]:
        if by_id := [each for each in among if each.id == self.with_]:
            return by_id
        named = [each for each in among if fold(each.name) == fold(self.with_) != fold(_short_name(each))]
        if not named:
            # A spear is one name for two attacks: at a distance, it is thrown.
            names = {fold(_short_name(each)): _short_name(each) for each in among}
            name = fold(match(self.with_, names.values(), f"attack of {attacker.name}'s"))
            named = [each for each in among if fold(_short_name(each)) == name]
        if far:
            named = [each for each in named if each.ranges] or named
        if named[0].routine:
            return [each for each in named if each.routine == named[0].routine]
        return named[:1]

    def _adjusted(self, weapon: Weapon) -> Weapon:
        effect = weapon.effect
        if self.damage:
            own = next((each for each in effect.does if isinstance(each, Damage)), Damage(dice=""))
            rest = (each for each in effect.does if not isinstance(each, Damage))
            weapon = weapon.doing(
                structs.replace(effect, does=(structs.replace(own, dice=parse(self.damage).text), *rest))
            )
        elif not (effect.does or effect.lasts):
            weapon = weapon.doing(structs.replace(effect, does=(Question(text="It hits. What does it do?"),)))
        return weapon
