"""A character's TOML file: reading it into records, and writing records back with nothing lost."""

from collections import Counter
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs, to_builtins

from scrounge.errors import Refusal
from scrounge.formats import toml
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.creation.carried import (
    Carried,
    Prose,
    as_entry,
    as_it_looks,
    as_item,
    by_spelling,
    filed_as,
    read_carried,
)
from scrounge.games.mutant_future.creation.generator import Outfitted
from scrounge.games.mutant_future.creation.lasting import (
    read_ailment,
    read_in_force,
    written_ailments,
    written_in_force,
)
from scrounge.games.mutant_future.figures.figures import hides_wounds, innate
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.gear.carrying import dressed
from scrounge.games.mutant_future.records import Alignment, Character, HitPoints, Item, Tally
from scrounge.games.mutant_future.rules.abilities import ABILITIES, Abilities, Score
from scrounge.games.mutant_future.rules.coins import COINS, MOST_GP, copper
from scrounge.games.mutant_future.rules.experience import MOST_XP
from scrounge.games.mutant_future.rules.mutations import MutationLists
from scrounge.games.mutant_future.rules.sheets import Ability, RaceId
from scrounge.games.mutant_future.rules.vocabulary import ROUND
from scrounge.games.wasteland.effects.in_force import Course
from scrounge.games.wasteland.effects.uses import Used
from scrounge.games.wasteland.harm.stages import AilmentName
from scrounge.kit.clock import DAY
from scrounge.kit.records import Status
from scrounge.kit.world import World
from scrounge.names import fold, listed, slug

MOST_ITEMS = 1_000
MOST_MUTATIONS = 200

Name = Annotated[str, Meta(min_length=1, max_length=200)]


class CharacterFile(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    game: Literal["mutant-future"]
    name: Name
    player: Annotated[str, Meta(max_length=200)] = ""
    race: RaceId
    alignment: Alignment = "Neutral"
    xp: Annotated[int, Meta(ge=0, le=MOST_XP)] = 0
    hit_points: HitPoints
    wounds: HitPoints = 0
    natural_weapon: str = ""
    melee_damage: Tally = 0
    extra_attacks: Tally = 0
    bonuses: Annotated[tuple[str, ...], Meta(max_length=1_000)] = ()
    gp: Annotated[float, Meta(ge=0, le=MOST_GP)] = 0
    mutations: Annotated[tuple[Name, ...], Meta(max_length=MOST_MUTATIONS)] = ()
    secret_mutations: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    gear: Annotated[tuple[Name | Carried, ...], Meta(max_length=MOST_ITEMS)] = ()
    downloaded_gear: Annotated[tuple[str, ...], Meta(max_length=MOST_ITEMS)] = ()
    npc: bool = False
    employer: str = ""
    morale: Annotated[int, Meta(ge=2, le=12)] | None = None
    used_today: Annotated[tuple[Name, ...], Meta(max_length=10_000)] = ()
    failed_radiation_saves: Tally = 0
    status: Status = "active"
    epitaph: Prose = ""
    notes: Prose = ""
    notes_shared: bool = False
    gm_notes: Prose = ""
    abilities: dict[Ability, Score]
    mutation_ids: Annotated[dict[Name, Name], Meta(max_length=MOST_MUTATIONS)] = {}
    effects: Annotated[dict[Name, Annotated[int, Meta(ge=1, le=10**9)]], Meta(max_length=100)] = {}
    ailments: dict[AilmentName, Course] = {}


def read(world: World, upload: Upload) -> Outfitted:
    file = toml.convert(toml.read(upload), CharacterFile, upload.name)
    if missing := [ability for ability in ABILITIES if ability not in file.abilities]:
        raise Refusal(f"{upload.name}, abilities: needs {listed(missing)}.")
    if not file.name.strip():
        raise Refusal(f"{upload.name}, name: must not be empty.")
    if file.wounds > file.hit_points:
        raise Refusal(f"{upload.name}, wounds: must be at most the {file.hit_points} hit points.")
    lists = mutation_lists(world)
    meant = partial(lists.read, ids=file.mutation_ids)
    secrets = tuple(map(meant, file.secret_mutations))
    mutations = tuple(
        structs.replace(each, secrets=secrets) if lists.listing(each).second_brain == "defective" else each
        for each in map(meant, file.mutations)
    )
    midnight = (world.clock // DAY + 1) * DAY
    known = (each for each in world.all(Character) if not each.hidden and each.side != "foe")
    employers = [each.id for each in known if file.employer and fold(each.name) == fold(file.employer)]
    character = Character(
        **{field: getattr(file, key) for key, field in _CHARACTER_KEYS.items()},
        name=file.name.strip(),
        side="npc" if file.npc else "party",
        abilities=Abilities(*(file.abilities[ability] for ability in ABILITIES)),
        mutations=mutations,
        used=tuple(
            Used(id, times, midnight) for id, times in Counter(meant(name).id for name in file.used_today).items()
        ),
        max_hp=file.hit_points,
        hp=file.hit_points - file.wounds,
        copper=copper(file.gp),
        morale=file.morale,
        gear_filed=file.downloaded_gear,
        employer=employers[-1] if employers and fold(file.employer) != fold(file.name) else "",
        effects=tuple(
            read_in_force(lists, mutations, meant, name, world.clock + rounds * ROUND)
            for name, rounds in file.effects.items()
        )
        + tuple(read_ailment(*each) for each in file.ailments.items()),
    )
    brought = _in_all(character, lists) - character.max_hp
    character = structs.replace(character, max_hp=file.hit_points - brought)
    shelf = by_spelling(world)
    entries = [read_carried(entry) if isinstance(entry, str) else entry for entry in file.gear]
    items = [as_item(entry, shelf) for entry in entries]
    try:
        for record in (character, *items):
            record.check()
    except Refusal as refusal:
        raise Refusal(f"{upload.name}: {refusal.message}") from None
    return Outfitted(character, items if any(entry.equipped is not None for entry in entries) else dressed(items))


def write(world: World, character: Character, items: list[Item]) -> str:
    """A player gets an artifact that is not worked out only as it looks, and no retainer's morale."""
    if character.foe:
        raise Refusal(f"{character.name} has a stat line and no sheet, so there is no character file to write.")
    items = [item if item.worked_out or world.seat.is_gm else as_it_looks(item) for item in items]
    employer, shelf = world.record(character.employer), by_spelling(world)
    as_dressed = dressed(items) == items
    lists = mutation_lists(world)
    mutations = [lists.current(each) for each in character.mutations if not each.lent]
    secrets = [lists.current(secret) for each in mutations for secret in each.secrets if world.seat.is_gm]
    full = max(1, _in_all(character, lists))
    names = {each.id: each.name for each in mutations}
    file = CharacterFile(
        **{key: getattr(character, field) for key, field in _CHARACTER_KEYS.items()},
        game="mutant-future",
        name=character.name,
        npc=character.side != "party",
        abilities={ability: character.abilities[ability] for ability in ABILITIES},
        mutations=tuple(map(str, mutations)),
        secret_mutations=tuple(map(str, secrets)),
        mutation_ids={each.name: each.id for each in (*mutations, *secrets)},
        used_today=tuple(
            names.get(each.source, each.source)
            for each in character.used
            if each.until > world.clock
            for _ in range(each.times)
        ),
        morale=character.morale if world.seat.is_gm else None,
        hit_points=full,
        wounds=0 if character.id and hides_wounds(world, character) else max(0, full - character.hp),
        gp=character.copper / COINS["gp"],
        gear=tuple(as_entry(item, shelf, as_dressed) for item in items),
        downloaded_gear=tuple(dict.fromkeys(filed_as(item) for item in items)),
        employer=employer.name if employer else "",
        ailments=written_ailments(character),
        effects={
            written_in_force(lists, each): max(1, -((world.clock - each.until) // ROUND))
            for each in character.effects
            if each.until is not None and (world.seat.is_gm or not each.secret)
        },
    )
    document: dict[str, Any] = to_builtins(file)
    race = character.kind.name
    return toml.write(document | {"race": race if slug(race) == character.race else character.race})


_AS_THEY_ARE = (
    *("player", "race", "alignment", "xp", "natural_weapon", "melee_damage", "extra_attacks", "bonuses"),
    *("failed_radiation_saves", "status", "epitaph"),
)
# The field that each key of a file fills. A file's `notes` are its owner's, and the GM's are `gm_notes`.
_CHARACTER_KEYS = {key: key for key in _AS_THEY_ARE} | {
    "notes": "backstory",
    "notes_shared": "backstory_shared",
    "gm_notes": "notes",
}


def _in_all(character: Character, lists: MutationLists) -> int:
    """A file's hit points count the mutations and the effects that it lists."""
    timed = [each for each in character.effects if each.until is not None]
    return Numbers(character, tuple(innate(lists, character))).under(timed).hit_points.total
