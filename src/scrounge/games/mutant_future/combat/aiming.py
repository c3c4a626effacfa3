"""From what was typed to the blows that will be struck."""

from typing import Annotated, Literal

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.means import Means, left_this_round, means_at_hand
from scrounge.games.mutant_future.combat.state import fighter_of
from scrounge.games.mutant_future.figures.fields import Anyone
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import RANGE_BANDS, range_band
from scrounge.kit.commands import Command
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.world import World
from scrounge.names import fold, match

Cover = Literal["none", "light", "half", "heavy"]
COVER: dict[Cover, int] = {"none": 0, "light": -1, "half": -2, "heavy": -4}
MOST_TIMES = 20


def _attack_names(world: World) -> list[str]:
    own = (each for each in world.all(Character) if active(each) and world.is_mine(each))
    return sorted({means.name for each in own for means in means_at_hand(world, each)})


def _short_name(means: Means) -> str:
    return means.item.name if means.item else means.name


class Aimed(Command, frozen=True, kw_only=True):
    """The fields that an attack and its forecast share."""

    who: Anyone
    target: Annotated[
        tuple[str, ...], Ask("Several, for a blast that strikes them all", arg=True, pick=Character, where=active)
    ]
    with_: Annotated[
        str, Ask("A weapon, attack or mutation. The one in hand, or a foe's whole routine", suggest=_attack_names)
    ] = ""
    times: Annotated[int | None, Ask("Shots or blows. One, or all of a foe's", low=1, high=MOST_TIMES)] = None
    range: Annotated[int | None, Ask("In feet. Medium, if left out", low=0, high=100_000)] = None
    cover: Annotated[Cover, Ask("-1, -2 or -4 to hit")] = "none"
    modifier: Annotated[int, Ask("Added to the roll to hit", low=-100, high=100, gm=True)] = 0
    damage: Annotated[str, Ask("Dice to roll instead of the attack's own", gm=True)] = ""

    def volley(self, world: World) -> list[Means]:
        """One for each blow."""
        attacker = world.get(Character, self.who)
        among = means_at_hand(world, attacker)
        fighter = fighter_of(world, attacker.id)
        used = fighter.used if fighter else ()
        chosen = self._chosen(attacker, among, used)
        remaining = [each for each in chosen for _ in range(left_this_round(each, used, among))]
        blows = remaining or [each for each in chosen for _ in range(each.per_round)]
        if times := self.times or (0 if chosen[0].routine else 1):
            blows = (blows + blows[-1:] * times)[:times]
        return [self._adjusted(each, world.giver) for each in blows]

    def _chosen(self, attacker: Character, among: list[Means], used: tuple[str, ...]) -> list[Means]:
        if not among:
            raise Refusal(f"{attacker.name} has no attack. Give it one with foe-attack.", field="with_")
        if self.with_.isdecimal() and (routine := [each for each in among if str(each.routine) == self.with_]):
            return routine
        if self.with_:
            return self._named(attacker, among)
        shot = [each for each in among if self.range and each.listed and each.ranges]
        first = next((each for each in among if each.id in used), (shot or among)[0])
        return [each for each in among if each.routine == first.routine] if first.routine else [first]

    def _named(self, attacker: Character, among: list[Means]) -> list[Means]:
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

    def _adjusted(self, means: Means, giver: str) -> Means:
        if self.damage:
            means = means._replace(blow=means.blow._replace(damage=parse(self.damage)))
        if self.range is not None and len(means.ranges) > 1:
            band = range_band(means.ranges, self.range) or RANGE_BANDS[-1]
            means = means.plus(f"{band.name} range", band.modifier)
        cover = 0 if means.blow.delivery == "mental" else COVER[self.cover]
        return means.plus(f"{self.cover} cover", cover).plus(giver, self.modifier)
