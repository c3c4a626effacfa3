"""The light, and who is fighting whom: what a character's circumstances come from (M39)."""

from collections.abc import Collection, Iterable, Sequence
from typing import ClassVar, Literal

from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.combat.fight import FOES, PARTY, Fight, side_of
from scrounge.games.wasteland.effects.in_force import InForce, cured
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.records import Record, active
from scrounge.kit.world import World

Lighting = Literal["open", "shade", "dim", "dark"]

DAYLIGHT = range(6 * HOUR, 18 * HOUR)
OF_A_FIGHT = frozenset(
    {"outnumbered", *(f"facing {it}" for it in ("machines", "mutants", "giants", "vermin", "fliers"))}
)
GLOOM = frozenset({"dim", "dark"})


class Light(Record, frozen=True, kw_only=True):
    """There is none while the party is in the open."""

    noun: ClassVar[str] = "light"

    level: Lighting

    def locked(self) -> Iterable[str]:
        return ("name", "hidden")


def lighting(world: World) -> Lighting:
    return light.level if (light := world.one(Light)) else "open"


def of_the_hour(world: World) -> frozenset[str]:
    return frozenset(world.built(_of_the_hour))


def _of_the_hour(world: World) -> list[str]:
    """Kept apart, so that the passing of a round changes nobody's figures."""
    if world.clock % DAY not in DAYLIGHT:
        return ["night", "sunless"]
    return ["daylight" if lighting(world) == "open" else "sunless"]


def of_the_day(world: World) -> frozenset[str]:
    """A whole day has its night, and in the open its daylight."""
    return frozenset({"night", "daylight" if lighting(world) == "open" else "sunless"})


def of_the_fight(enemies: Sequence[Collection[str]], allies: int) -> frozenset[str]:
    """From each enemy's kinds. The allies include oneself."""
    facing = {f"facing {kind}" for kinds in enemies for kind in kinds}
    return OF_A_FIGHT.intersection([*facing, *["outnumbered"] * (len(enemies) > allies)])


def master_of(effects: Sequence[InForce]) -> str | None:
    """The id of whoever controls them. It is empty if that is only the Mutant Lord's word."""
    return next((each.by for each in reversed(cured(effects, "controlled"))), None)


def allegiance(world: World, character: Character) -> str:
    """The side that they fight for, which is not their own while they are controlled."""
    fight = world.one(Fight)
    sides = {each.id: each.side for each in fight.entrants} if fight else {}
    own = sides.get(character.id) or side_of(character)
    if not character.effects or (master := master_of(character.effects)) is None:
        return own
    if isinstance(who := world.record(master), Character) and not who.hidden:
        return sides.get(master) or side_of(who)
    return FOES if own == PARTY else PARTY


def company(world: World, character: Character) -> tuple[list[Character], list[Character]]:
    """The others who are in sight: on their side, and against them. In a fight, only those who are in it."""
    fight, own = world.one(Fight), allegiance(world, character)
    seen = (it for it in world.all(Character) if active(it) and it.hp and not (it.hidden or it.away))
    near = [it for it in seen if (fight.has(it.id) if fight and fight.has(character.id) else not it.fought)]
    allies = [each for each in near if allegiance(world, each) == own]
    return [each for each in allies if each.id != character.id], [each for each in near if each not in allies]
