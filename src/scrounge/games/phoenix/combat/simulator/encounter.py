"""The simulator's sides: from an encounter file, or the party as it stands against fresh foes."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, structs, to_builtins

from scrounge.errors import Refusal
from scrounge.forecast.simulation import Side
from scrounge.formats.toml import convert
from scrounge.games.hero.combat.tables import ANYWHERE, Aim
from scrounge.games.hero.naming import picked
from scrounge.games.phoenix.combat.model.state import Entrant
from scrounge.games.phoenix.combat.model.values import Stance
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.simulator.simulation import KeptItem, Skirmish
from scrounge.games.phoenix.combat.tactics.deciding import repertoire_of
from scrounge.games.phoenix.combat.tactics.morale import nerve_of
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of, outfitted, setting, usual_aim
from scrounge.games.phoenix.figures import LIGHT_OF_A_MAP, burden_of, on_person
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.inventory import as_item
from scrounge.games.phoenix.gear.training import upkeep_skill
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.foes.game import NOWHERE, Lineup, Venue
from scrounge.games.wasteland.foes.on_table import MOST_FOES
from scrounge.games.wasteland.maps.staging import Stage, stage
from scrounge.kit.world import World
from scrounge.names import numbered

_WHERE = "The encounter"


class _Side(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=200)]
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


class _Team(NamedTuple):
    name: str
    members: Sequence[tuple[Character, Sequence[Item]]]
    surprised: bool = False


def read_encounter(world: World, document: dict[str, Any]) -> Skirmish:
    encounter = convert(document, _Encounter, _WHERE)
    if len({side.name for side in encounter.side}) < len(encounter.side):
        raise Refusal("Two sides have the same name. Give each its own.")
    aim = usual_aim(world) if encounter.hit_locations is None else ANYWHERE if encounter.hit_locations else None
    teams = [
        _Team(side.name, _foes(side.name, [_group(world, side, entry) for entry in side.fighter]), side.surprised)
        for side in encounter.side
    ]
    return _skirmish(world, teams, aim)


def against(world: World, foes: Lineup, venue: Venue = NOWHERE) -> Skirmish:
    party = [(each, on_person(world, each)) for each in world.present(Character)]
    teams = [_Team("The party", party), _Team("The enemy", _foes("enemy", foes))]
    return _skirmish(world, teams, usual_aim(world), stage(world, venue, [who.id for who, _ in party], foes))


def fitness(world: World, character: Character) -> object:
    """Wounds count by the quarter."""
    fighter, items = fighter_of(world, character, at_rest=True), on_person(world, character)
    full, guard = fighter.figures.frame.full, fighter.guard("PD")
    wounds = [round(4 * left / max(1, most)) for left, most in zip(fighter.health[:2], full, strict=False)]
    arms = [it.attack.name for it in weapons_of(character.profile, items) if not (it.item and it.item.unfit)]
    values = [fighter.value(id).total for id in ("OCV", "DCV")]
    return tuple(full), wounds, guard.normal, guard.resistant, values, len(fighter.figures.segments), arms


def _skirmish(world: World, teams: list[_Team], aim: Aim | None, where: Stage | None = None) -> Skirmish:
    fighters, repertoires = {}, {}
    light = LIGHT_OF_A_MAP[where.light] if where else world.option("light")
    for team in teams:
        for who, items in team.members:
            entrant = Entrant(
                id=who.id, side=team.name, stance=Stance(surprised=team.surprised), called_at=team.surprised - 1
            )
            fighters[who.id] = outfitted(who, items, entrant, burden_of(world, who), clock=world.clock, light=light)
            repertoires[who.id] = repertoire_of(who, items, aim)
    kept = [
        KeptItem(
            item, upkeep_skill(who, [item.gear]).base, who.profile.roll("scrounging") if item.gear.recoverable else None
        )
        for who, items in teams[0].members
        for item in items
        if item.gear.usable and not item.wear.broken
    ]
    sides = [Side(team.name, tuple(who.name for who, _ in team.members)) for team in teams]
    everyone = [who for team in teams for who, _ in team.members]
    return Skirmish(
        sides,
        structs.replace(setting(world, fighters), light=light),
        repertoires,
        kept,
        stage=where,
        nerves={who.id: nerve for who in everyone if (nerve := nerve_of(who)).roll and world.option("morale") != "off"},
    )


def _group(world: World, side: _Side, entry: dict[str, Any]) -> tuple[Foe, int]:
    where, figures = f"{_WHERE}'s side {side.name}", {key.lower(): value for key, value in entry.items()}
    group = convert({key: figures.pop(key) for key in _Group.__struct_fields__ if key in figures}, _Group, where)
    listed = to_builtins(picked(group.foe, list(world.content(Foe).values()), "foe")) if group.foe else {}
    return convert(listed | figures, Foe, where), group.count


def _foes(side: str, foes: Lineup) -> list[tuple[Character, Sequence[Item]]]:
    named = [(foe, name) for foe, many in foes for name in numbered(foe.name, many)]
    return [
        (
            Character(id=(id := f"{side}.{place}"), name=name, side="foe", foe=foe),
            [structs.replace(as_item(gear), id=f"{id}.{number}", holder=id) for number, gear in enumerate(foe.gear)],
        )
        for place, (foe, name) in enumerate(named)
    ]
