"""Encounter files, for the simulator."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs, to_builtins

from scrounge.errors import Refusal
from scrounge.formats.typed import convert
from scrounge.games.mutant_future.combat.contest import Combatant, Skirmish, Troop
from scrounge.games.mutant_future.combat.tactics import fresh_foes
from scrounge.games.mutant_future.foes.foe import MOST_ATTACKS, ArmorClass, Foe, Morale
from scrounge.games.mutant_future.foes.routines import read_damage
from scrounge.games.mutant_future.rules.combat import SURPRISED_ON, UNARMORED, character_base
from scrounge.games.mutant_future.rules.experience import MOST_LEVEL
from scrounge.games.wasteland.encounters.foes import MOST_FOES
from scrounge.kit.world import World
from scrounge.names import fold

MOST_FIGHTERS = 500


class _Fighter(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A foe from the list, or figures: a character's `level` and `hp`, or a monster's `hd`."""

    name: str = ""
    foe: str = ""
    count: Annotated[int, Meta(ge=1, le=MOST_FOES)] = 1
    level: Annotated[int, Meta(ge=0, le=MOST_LEVEL)] | None = None
    hd: str | int | None = None
    hp: str | int | None = None
    ac: ArmorClass | None = None
    damage: str | int | None = None
    attacks: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] = 1
    bonus: Annotated[int, Meta(ge=-20, le=20)] = 0
    morale: Morale | None = None


class _Side(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    fighter: Annotated[list[_Fighter], Meta(min_length=1)]
    morale: Morale | None = None
    surprised: bool | Literal["roll"] = False


class _Encounter(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str = ""
    name: str = ""
    initiative: Literal["side", "individual"] = "side"
    side: Annotated[list[_Side], Meta(min_length=2, max_length=10)]


def read_encounter(world: World, document: dict[str, Any]) -> Skirmish:
    encounter = convert(document, _Encounter, "The encounter")
    if len({fold(side.name) for side in encounter.side}) < len(encounter.side):
        raise Refusal("Two sides of the encounter have the same name. Rename one.")
    if sum(fighter.count for side in encounter.side for fighter in side.fighter) > MOST_FIGHTERS:
        raise Refusal(f"An encounter may have {MOST_FIGHTERS} fighters at most.")
    troops = (
        Troop(
            side.name,
            tuple(each for fighter in side.fighter for each in _combatants(world, side, fighter)),
            SURPRISED_ON if side.surprised == "roll" else 6 * bool(side.surprised),
        )
        for side in encounter.side
    )
    return Skirmish(tuple(troops), encounter.initiative == "side")


def _combatants(world: World, side: _Side, fighter: _Fighter) -> list[Combatant]:
    combatants = fresh_foes(world, _foe(world, side, fighter), fighter.count)
    base = None if fighter.level is None else character_base(fighter.level)
    plan = tuple(
        tuple(
            blow._replace(
                bonus=blow.bonus + fighter.bonus, skill=base if base and blow.delivery != "mental" else blow.skill
            )
            for blow in turn * fighter.attacks
        )
        for turn in combatants[0].plan
    )
    return [each._replace(plan=plan) for each in combatants]


def _foe(world: World, side: _Side, fighter: _Fighter) -> Foe:
    where = f"The encounter, {side.name}, {fighter.name or fighter.foe or 'a fighter'}"
    given = {
        "name": fighter.name or None,
        "ac": fighter.ac,
        "hd": None if fighter.hd is None else str(fighter.hd),
        "hp": None if fighter.hp is None else str(fighter.hp),
        "save_level": fighter.level,
        "morale": fighter.morale or side.morale,
    }
    if fighter.foe:
        figures = to_builtins(world.listing(Foe, fighter.foe, "foe"))
    elif fighter.damage is None:
        raise Refusal(f'{where}: give its damage, like damage = "1d8", or name a foe from the list.')
    else:
        figures = {"name": side.name, "ac": UNARMORED}
    foe = convert(figures | {key: value for key, value in given.items() if value is not None}, Foe, where)
    return foe if fighter.damage is None else structs.replace(foe, attacks=read_damage(str(fighter.damage)))
