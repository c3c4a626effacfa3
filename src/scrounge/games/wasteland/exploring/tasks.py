"""What the commands that set someone to work have in common."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring.charting import key_of, lay_out
from scrounge.games.wasteland.exploring.company import stand_offs
from scrounge.games.wasteland.exploring.game import Challenge, Result, exploring_rules
from scrounge.games.wasteland.exploring.party import at_hand, here, in_the_dark, is_up, refuse_in_a_fight, room_of
from scrounge.games.wasteland.exploring.records import Delve, Way, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, Step, the_ruin
from scrounge.games.wasteland.exploring.turns import turns_due
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.records import in_party
from scrounge.kit.scene import Scene
from scrounge.kit.views import Button
from scrounge.kit.world import World

_MOST_OWED = 2
"""The turns that players may run ahead of the clock."""


def known_ways(world: World) -> Mapping[str, str]:
    """Those out of the seat's room, and then the rest, each under its letter."""
    room, ways = here(world), dict[str, str]()
    for way in sorted(the_chart(world).ways, key=lambda each: each.room != room):
        place = f"from {found.name}" if (found := world.record(way.room)) else "from outside"
        ways.setdefault(way.key, f"{way.key}: {way.name if way.room == room else place}")
    return ways


WayKey = Annotated[str, Ask("A door or a stair, by its letter or its name", arg=True, among=known_ways)]
Doer = Annotated[str, Ask("Who does it; the likeliest, unless given", pick=Character, where=in_party, own=True)]


def way_at(world: World, key: str) -> Way:
    """From the seat's own side of it, if it has one."""
    ways = sorted((it for it in the_chart(world).ways if it.key == key), key=lambda it: it.room != here(world))
    if not ways:
        raise Refusal("The party knows of no such way.", field="way")
    return ways[0]


def step_of(world: World, ruin: Ruin, way: Way) -> Step:
    return next(step for step in ruin.out_of(way.room) if key_of(world, step) == way.key)


def laid_out(scene: Scene) -> Ruin:
    """With its map back in play, if the GM has put it away."""
    refuse_in_a_fight(scene)
    ruin = the_ruin(scene)
    lay_out(scene, ruin, the_delve(scene).level)
    return ruin


class InARuin(Action, frozen=True, kw_only=True):
    page = "fight"
    passed = "The party has moved on since you looked, so nothing was done."

    @classmethod
    def shown(cls, world: World, args: Mapping[str, object]) -> object:
        return here(world) if world.one(Delve) else "outside"

    @classmethod
    def is_timely(cls, world: World) -> bool:
        return world.one(Delve) is not None


class Task(InARuin, frozen=True, kw_only=True):
    """One roll by one character, in the room where they are."""

    open_to = "players"
    takes_a_turn: ClassVar[bool] = True

    who: Doer = ""

    def challenge(self, world: World, who: Character) -> Challenge:
        raise NotImplementedError

    def room(self, world: World) -> str:
        return room_of(the_delve(world), world.get(Character, self.who)) if self.who else here(world)

    def doer(self, world: World) -> Character:
        """A player's who have this turn free come first."""
        room, delve = self.room(world), the_delve(world)
        able = [who for who in at_hand(world, room) if self.who in ("", who.id)]
        if not able:
            down = self.who and not is_up(world, world.get(Character, self.who))
            raise Refusal("They are in no state to." if down else "Nobody who could do that is there. Go there first.")
        busy = delve.worked if self.takes_a_turn and not world.seat.is_gm else ()
        return max(able, key=lambda who: (who.id not in busy, len(able) == 1 or self._chance_of(world, who)))

    def as_it_stands(self, world: World, who: Character) -> Challenge:
        return self.challenge(world, who)._replace(dark=in_the_dark(world, who))

    def ready(self, scene: Scene) -> tuple[Ruin, Character]:
        """Every refusal that is not the command's own."""
        ruin, who = laid_out(scene), self.doer(scene.seen_by(scene.seat))
        if any(each.stance == "hostile" for each in stand_offs(scene)):
            scene.protest("There is no time for that, with foes about to attack.")
        return ruin, scene.get(Character, who.id)

    def attempt(self, scene: Scene, who: Character) -> Result:
        return exploring_rules(scene).attempt(scene, who, self.as_it_stands(scene.seen_by(scene.seat), who))

    def takes_time(self, world: World) -> bool:
        refuse_in_a_fight(world)
        delve, who = the_delve(world), self.doer(world)
        self.challenge(world, who)
        return (self.takes_a_turn and who.id in delve.worked) or turns_due(delve) >= _MOST_OWED

    def chance(self, world: World) -> Fraction | None:
        return self._chance_of(world, self.doer(world))

    def odds(self, world: World) -> Odds[Result]:
        chance = self._chance_of(world, self.doer(world))
        weights = {Result(True): chance.numerator, Result(False): chance.denominator - chance.numerator}
        return Odds({result: weight for result, weight in weights.items() if weight})

    def _chance_of(self, world: World, who: Character) -> Fraction:
        return exploring_rules(world).chance(world, who, self.as_it_stands(world, who))


def task_button(world: World, task: type[Task], label: str = "", **args: Any) -> Button:
    """One that may have to wait for the GM names who does it, so that it stays the player's own."""
    if not world.seat.is_gm and turns_due(the_delve(world)):
        args["who"] = task(**args).doer(world).id
    return button(world, task, label, **args)
