"""Wandering foes: whether any come, what they are, how many and how far off."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, NamedTuple

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.wasteland.encounters.arena import arena
from scrounge.games.wasteland.encounters.creature import STRENGTHS, TERRAINS, Creature, Strength, Terrain
from scrounge.games.wasteland.encounters.foes import MOST_FOES
from scrounge.games.wasteland.encounters.prepared import Group, PreparedFight
from scrounge.games.wasteland.encounters.views import prepared_row
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Buttons, Rows, Section, Text
from scrounge.kit.world import World

_IN_SIX: dict[Terrain, int] = {"desert": 2, "forest": 2, "hills": 2, "water": 2, "mountains": 3, "swamp": 3}
_CLOSE = ("ruins", "underground", "settlement")
_BY_D12: tuple[Strength, ...] = tuple(
    each for each, faces in zip(STRENGTHS, (5, 4, 2, 1), strict=True) for _ in range(faces)
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Wilds(Part):
    """What a game changes about wandering foes, if anything."""

    lure: Callable[[World], int] = lambda world: 0
    """What the party adds to the chance in 6."""
    distance: Callable[[int], str] = lambda feet: f"{round(feet * 0.3)} m"
    rule: str = "wandering"


class Checked(NamedTuple):
    met: bool

    def __str__(self) -> str:
        return "something comes" if self.met else "nothing comes"


def comes(in_six: int, dice: Dice) -> bool:
    return dice.die(6) <= in_six


def roll_feet(terrain: Terrain, dice: Dice) -> int:
    return dice.total(2, 6) * 10 if terrain in _CLOSE else dice.total(4, 6) * 30


def dwellers(world: World, terrains: Collection[Terrain]) -> dict[Strength, list[Creature]]:
    """Those that live in any of them, under each strength that there is one of."""
    found: dict[Strength, list[Creature]] = {}
    for foe in world.content(arena(world).foe).values():
        if any(each in terrains for each in foe.terrain):
            found.setdefault(arena(world).strength(foe), []).append(foe)
    return found


def _wilds(world: World) -> Wilds:
    return next((part for part in world.game.parts if isinstance(part, Wilds)), Wilds())


def _in_six(world: World, terrain: Terrain) -> int:
    return max(0, min(6, _IN_SIX.get(terrain, 1) + _wilds(world).lure(world)))


class Wander(Action, frozen=True, kw_only=True):
    """Check in secret for wandering foes. Any that come wait as a prepared fight, in place of the last that did."""

    verb: ClassVar[str] = "wander"
    title: ClassVar[str] = "Wandering foes"
    page: ClassVar[str] = "foes"

    terrain: Annotated[Terrain, Ask("Where the party is", arg=True)]
    sure: Annotated[bool, Ask("Something comes, with no check", label="For certain")] = False
    strength: Annotated[Strength | None, Ask("Of one of them. Rolled, unless given")] = None

    def apply(self, scene: Scene) -> Facts:
        if not (living := dwellers(scene, [self.terrain])):
            raise Refusal(f"No foe in the list has the terrain {self.terrain}.", field="terrain")
        if self.strength and self.strength not in living:
            raise Refusal(f"No {self.strength} foe in the list has the terrain {self.terrain}.", field="strength")
        wilds, dice, in_six = _wilds(scene), scene.secret_dice, _in_six(scene, self.terrain)
        if not self.sure:
            met, (roll,) = dice.named("for wandering foes").watch(comes, in_six)
            told = f"Wandering foes, {self.terrain}: {roll.total} on a d6, against {in_six} in 6. "
            scene.whisper(told + ("Something comes." if met else "Nothing comes."), rule=wilds.rule)
            if not met:
                return {"met": False}
        wanted = STRENGTHS.index(self.strength or _BY_D12[dice.named("for their strength").die(12) - 1])
        foe = dice.pick(living[min(living, key=lambda it: (abs(STRENGTHS.index(it) - wanted), STRENGTHS.index(it)))])
        count = max(1, min(MOST_FOES, parse(foe.usual_number).total(dice.named("for how many"))))
        away = wilds.distance(roll_feet(self.terrain, dice.named("for how far off")))
        for earlier in scene.all(PreparedFight):
            if earlier.wandering:
                scene.remove(earlier)
        name, groups = f"Wandering: {foe.name}", (Group(foe.id, count),)
        fight = scene.put(PreparedFight(name=name, groups=groups, notes=f"{away} away", wandering=True))
        scene.whisper(f"{count} × {foe.name}, {away} away.", rule=wilds.rule, about=[fight])
        return {"met": True, "foe": foe.name, "count": count, "distance": away, "prepared": fight.id}

    def odds(self, world: World) -> Odds[Checked]:
        return odds_of(comes, 6 if self.sure else _in_six(world, self.terrain)).map(Checked)


def wandering(world: World) -> Iterator[Block]:
    blocks: list[Block] = [
        Buttons(
            [
                *(button(world, Wander, each.capitalize(), terrain=each) for each in TERRAINS),
                button(world, Wander, "For certain…", ask=("terrain", "strength"), sure=True),
            ]
        )
    ]
    for fight in world.all(PreparedFight):
        if fight.wandering and not fight.fought:
            blocks.append(Rows([prepared_row(world, fight)]))
            foes = filter(None, (world.content(arena(world).foe).get(group.foe) for group in fight.groups))
            for foe in foes:
                blocks += [Text(foe.look)] * bool(foe.look) + [Text(foe.tactics, "quiet")] * bool(foe.tactics)
    yield Section("Wandering foes", blocks)
