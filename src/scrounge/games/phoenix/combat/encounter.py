"""The simulator's sides: from an encounter file, or the party as it stands against fresh foes."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from scrounge.errors import Refusal
from scrounge.formats.toml import convert
from scrounge.games.hero.combat.tables import ANYWHERE, Aim
from scrounge.games.hero.naming import picked
from scrounge.games.phoenix.combat.arms import carried, encumbrance, usual_aim
from scrounge.games.phoenix.combat.contest import Skirmish, Team
from scrounge.games.phoenix.combat.entrants import Entrant, entrant
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.inventory import as_item
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.encounters.arena import Lineup
from scrounge.games.wasteland.encounters.foes import MOST_FOES
from scrounge.kit.world import World
from scrounge.names import numbered

_WHERE = "The encounter"


class _Side(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]
    fighter: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=20)]
    surprised: bool = False


class _Encounter(Struct, forbid_unknown_fields=True):
    side: Annotated[list[_Side], Meta(min_length=2, max_length=6)]
    game: str = ""
    name: str = ""
    hit_locations: bool | None = None


class _Group(Struct):
    """What a fighter's entry may have besides a foe's figures."""

    count: Annotated[int, Meta(ge=1, le=MOST_FOES)] = 1
    foe: str = ""
    """One from the list, whose figures the entry may change."""


def from_file(world: World, document: dict[str, Any]) -> Skirmish:
    encounter, kinds = convert(document, _Encounter, _WHERE), count()
    if len({side.name for side in encounter.side}) < len(encounter.side):
        raise Refusal("Two sides have the same name. Give each its own.")
    aim = usual_aim(world) if encounter.hit_locations is None else ANYWHERE if encounter.hit_locations else None
    teams = [
        Team(side.name, _foes([_group(world, side, entry) for entry in side.fighter], aim, kinds), side.surprised)
        for side in encounter.side
    ]
    return _skirmish(world, teams)


def against(world: World, foes: Lineup) -> Skirmish:
    aim, kinds = usual_aim(world), count()
    present = world.present(Character)
    party = (entrant(each, carried(world, each), aim, next(kinds), encumbrance(world, each)) for each in present)
    return _skirmish(world, [Team("The party", tuple(party)), Team("The enemy", _foes(foes, aim, kinds))])


def _skirmish(world: World, teams: list[Team]) -> Skirmish:
    return Skirmish(teams, knockdown=world.option("knockback") != "nothing")


def _group(world: World, side: _Side, entry: dict[str, Any]) -> tuple[Foe, int]:
    where, figures = f"{_WHERE}'s side {side.name}", {key.lower(): value for key, value in entry.items()}
    group = convert({key: figures.pop(key) for key in _Group.__struct_fields__ if key in figures}, _Group, where)
    listed = to_builtins(picked(group.foe, list(world.content(Foe).values()), "foe")) if group.foe else {}
    return convert(listed | figures, Foe, where), group.count


def _foes(foes: Lineup, aim: Aim | None, kinds: Iterator[int]) -> tuple[Entrant, ...]:
    entrants: list[Entrant] = []
    for foe, many in foes:
        one = entrant(Character(name=foe.name, side="foe", foe=foe), list(map(as_item, foe.gear)), aim, next(kinds))
        entrants += [one._replace(name=name) for name in numbered(foe.name, many)]
    return tuple(entrants)
