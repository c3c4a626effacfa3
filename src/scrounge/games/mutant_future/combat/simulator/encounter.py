"""Who the simulator fights with: from an encounter file, or from the campaign as it stands."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs, to_builtins

from scrounge.errors import Refusal
from scrounge.formats.typed import convert
from scrounge.games.mutant_future.combat.bestiary.adding import embodied
from scrounge.games.mutant_future.combat.model.fighter import fighter_of
from scrounge.games.mutant_future.combat.model.weapons import weapons_at_hand
from scrounge.games.mutant_future.combat.simulator.setup import Team
from scrounge.games.mutant_future.combat.simulator.simulation import Skirmish
from scrounge.games.mutant_future.combat.tactics.plans import Planner
from scrounge.games.mutant_future.combat.tracker.order import by_sides
from scrounge.games.mutant_future.figures.figures import Figures, morale_modifier
from scrounge.games.mutant_future.foes.foe import MOST_ATTACKS, MOST_HIT_POINTS, ArmorClass, Foe, Morale
from scrounge.games.mutant_future.foes.routines import read_damage
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import UNARMORED, character_base
from scrounge.games.mutant_future.rules.experience import MOST_LEVEL
from scrounge.games.wasteland.combat.fight import FOES, PARTY
from scrounge.games.wasteland.foes.game import NOWHERE, Lineup, Venue
from scrounge.games.wasteland.foes.on_table import MOST_FOES
from scrounge.games.wasteland.maps.staging import stage
from scrounge.kit.world import World
from scrounge.names import fold, numbered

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
    teams = (
        Team(
            side.name,
            tuple(each for fighter in side.fighter for each in _members(world, side, fighter)),
            None if side.surprised == "roll" else bool(side.surprised),
        )
        for side in encounter.side
    )
    return Skirmish(tuple(teams), encounter.initiative == "side")


def against(world: World, lineup: Lineup, venue: Venue = NOWHERE) -> Skirmish:
    """The party as it stands."""
    party = [
        (each.name, Planner(fighter_of(world, each), morale_modifier=morale_modifier(world, each).total))
        for each in world.present(Character)
    ]
    foes = [each for foe, count in lineup for each in _fresh(world, foe, count)]
    staged = stage(world, venue, [each.id for each in world.present(Character)], lineup)
    return Skirmish((Team(PARTY, tuple(party)), Team(FOES, tuple(foes))), by_sides(world), staged)


def fitness(world: World, character: Character) -> object:
    """Wounds count by the quarter."""
    figures = Figures(world, character)
    arms = [(each.name, each.damage) for each in weapons_at_hand(world, character)]
    wounds = round(4 * character.hp / max(1, figures.max_hp))
    return figures.max_hp, wounds, figures.armor_class, figures.attack_base, sorted(figures.statuses), arms


def _fresh(world: World, foe: Foe, count: int, **attacks: Any) -> list[tuple[str, Planner]]:
    planner = Planner(fighter_of(world, embodied(world, foe, foe.name, MOST_HIT_POINTS)), fresh=True, **attacks)
    return [(name, planner) for name in numbered(foe.name, count)]


def _members(world: World, side: _Side, fighter: _Fighter) -> list[tuple[str, Planner]]:
    base = None if fighter.level is None else character_base(fighter.level)
    return _fresh(
        world, _foe(world, side, fighter), fighter.count, base=base, bonus=fighter.bonus, attacks=fighter.attacks
    )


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
