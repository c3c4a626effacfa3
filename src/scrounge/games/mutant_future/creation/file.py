"""A character's TOML file: reading it into records, and writing records back with nothing lost."""

import re
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs, to_builtins

from scrounge.errors import Refusal
from scrounge.formats import toml
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.creation.generator import Outfitted
from scrounge.games.mutant_future.lists import mutation_lists
from scrounge.games.mutant_future.play.fields import known_gear
from scrounge.games.mutant_future.play.gear import can_equip, dressed
from scrounge.games.mutant_future.records import ROUND, Alignment, Character, Effect, Grade, HitPoints, Item, Tally
from scrounge.games.mutant_future.rules.abilities import ABILITIES, Abilities, Score
from scrounge.games.mutant_future.rules.coins import COINS, MOST_GP, copper
from scrounge.games.mutant_future.rules.equipment import Equipment, Rounds
from scrounge.games.mutant_future.rules.experience import MOST_XP
from scrounge.games.mutant_future.rules.mutations import Mutated, MutationLists, read_mutated
from scrounge.games.mutant_future.rules.sheets import Ability, RaceId
from scrounge.kit.records import Status
from scrounge.kit.world import World
from scrounge.names import fold, listed, slug

MOST_ITEMS = 1_000
MOST_MUTATIONS = 200

Name = Annotated[str, Meta(min_length=1, max_length=200)]
Prose = Annotated[str, Meta(max_length=100_000)]

_SEVERAL = re.compile(r"(.+?)\s+[x×]\s?([1-9][0-9]{0,5})|([1-9][0-9]{0,5})\s?[x×]\s+(.+)", re.IGNORECASE)
_PLAIN = structs.asdict(Equipment(name=""))


class Carried(Equipment, frozen=True, kw_only=True):
    """An entry of `gear`. With an `id` it stands alone; without, it changes the listed item of that name."""

    count: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    equipped: bool | None = None
    charges_left: Rounds | None = None
    loaded: Rounds | None = None
    grade: Grade = 5
    works: bool = True
    worked_out: bool = True
    left_in_camp: bool = False
    hidden: bool = False
    called: str = ""
    notes: Prose = ""
    gm_notes: Prose = ""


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
    gear: Annotated[tuple[Name | Carried, ...], Meta(max_length=MOST_ITEMS)] = ()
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


def read(world: World, upload: Upload) -> Outfitted:
    file = toml.convert(toml.read(upload), CharacterFile, upload.name)
    if missing := [ability for ability in ABILITIES if ability not in file.abilities]:
        raise Refusal(f"{upload.name}, abilities: needs {listed(missing)}.")
    if not file.name.strip():
        raise Refusal(f"{upload.name}, name: must not be empty.")
    if file.wounds > file.hit_points:
        raise Refusal(f"{upload.name}, wounds: must be at most the {file.hit_points} hit points.")
    meant = partial(_mutated, mutation_lists(world), file.mutation_ids)
    mutations = tuple(map(meant, file.mutations))
    in_use = {name: id for name in file.effects if (id := meant(name).id) in {each.id for each in mutations}}
    known = (each for each in world.all(Character) if not each.hidden and each.side != "foe")
    employers = [each.id for each in known if file.employer and fold(each.name) == fold(file.employer)]
    character = Character(
        **{field: getattr(file, key) for key, field in _CHARACTER_KEYS.items()},
        name=file.name.strip(),
        side="npc" if file.npc else "party",
        abilities=Abilities(*(file.abilities[ability] for ability in ABILITIES)),
        mutations=mutations,
        used_today=tuple(meant(name).id for name in file.used_today),
        max_hp=file.hit_points,
        hp=file.hit_points - file.wounds,
        copper=copper(file.gp),
        morale=file.morale,
        employer=employers[-1] if employers and fold(file.employer) != fold(file.name) else "",
        effects=tuple(
            Effect(name, world.clock + rounds * ROUND, in_use.get(name, "")) for name, rounds in file.effects.items()
        ),
    )
    shelf = _by_spelling(world)
    entries = [_carried(entry) if isinstance(entry, str) else entry for entry in file.gear]
    items = [_item(entry, shelf) for entry in entries]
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
    items = [item if item.worked_out or world.seat.is_gm else _as_it_looks(item) for item in items]
    employer, shelf = world.record(character.employer), _by_spelling(world)
    as_dressed = dressed(items) == items
    mutations = list(map(mutation_lists(world).current, character.mutations))
    names = {each.id: each.name for each in mutations}
    file = CharacterFile(
        **{key: getattr(character, field) for key, field in _CHARACTER_KEYS.items()},
        game="mutant-future",
        name=character.name,
        npc=character.side != "party",
        abilities={ability: character.abilities[ability] for ability in ABILITIES},
        mutations=tuple(map(str, mutations)),
        mutation_ids={each.name: each.id for each in mutations},
        used_today=tuple(names.get(id, id) for id in character.used_today),
        morale=character.morale if world.seat.is_gm else None,
        hit_points=character.max_hp,
        wounds=character.max_hp - character.hp,
        gp=character.copper / COINS["gp"],
        gear=tuple(_entry(item, shelf, as_dressed) for item in items),
        employer=employer.name if employer else "",
        effects={
            names.get(each.mutation, each.name): max(1, each.rounds_left(world.clock)) for each in character.effects
        },
    )
    document: dict[str, Any] = to_builtins(file)
    race = character.kind.name
    return toml.write(document | {"race": race if slug(race) == character.race else character.race})


_AS_THEY_ARE = (
    *("player", "race", "alignment", "xp", "natural_weapon", "melee_damage", "extra_attacks", "bonuses"),
    *("failed_radiation_saves", "status", "epitaph"),
)
_ITEM_STATE = ("count", "grade", "works", "worked_out", "left_in_camp", "hidden")
# The field that each key of a file fills. A file's `notes` are its owner's, and the GM's are `gm_notes`.
_CHARACTER_KEYS = {key: key for key in _AS_THEY_ARE} | {
    "notes": "backstory",
    "notes_shared": "backstory_shared",
    "gm_notes": "notes",
}
_ITEM_KEYS = {key: key for key in _ITEM_STATE} | {"notes": "remarks", "gm_notes": "notes"}


def _mutated(lists: MutationLists, ids: dict[str, str], text: str) -> Mutated:
    """By the id that a download gives for its name, or else by the name."""
    typed = read_mutated(text)
    id = ids.get(typed.name, "")
    return lists.current(structs.replace(typed, id=id)) if id in lists.mutations else lists.read(text)


def _spelling(name: str) -> str:
    return fold(name).replace(" ", "")


def _by_spelling(world: World) -> dict[str, Equipment]:
    """'Sword, long' is also 'Long sword' and 'longsword'. Its id serves too, so an older name still finds it."""
    listings = known_gear(world)
    turned = {_spelling(" ".join(reversed(gear.name.split(",", 1)))): gear for gear in listings if "," in gear.name}
    return {_spelling(gear.id): gear for gear in listings} | turned | {_spelling(gear.name): gear for gear in listings}


def _carried(text: str) -> Carried:
    """'Dagger', 'Dagger x3' or '3 x Dagger'."""
    if several := _SEVERAL.fullmatch(text.strip()):
        return Carried(name=several[1] or several[4], count=int(several[2] or several[3]))
    return Carried(name=text.strip())


def _item(entry: Carried, shelf: dict[str, Equipment]) -> Item:
    """A bare name that no list has is kept with no id, which `check` warns of."""
    figures = {field: value for field, plain in _PLAIN.items() if (value := getattr(entry, field)) != plain}
    known = None if entry.id else shelf.get(_spelling(entry.name))
    if known:
        figures = structs.asdict(known) | figures | {"name": known.name}
    elif not entry.id and len(figures) > 1:
        figures["id"] = slug(entry.name)
    gear = Equipment(**{"name": entry.name, **figures})
    return Item(
        **{field: getattr(entry, key) for key, field in _ITEM_KEYS.items()},
        name=entry.called or gear.name,
        gear=gear,
        equipped=bool(entry.equipped),
        charges=gear.charges if entry.charges_left is None else entry.charges_left,
        loaded=gear.capacity if entry.loaded is None else entry.loaded,
    )


def _entry(item: Item, shelf: dict[str, Equipment], as_dressed: bool) -> str | Carried:
    """The shortest entry that gives the item back. A campaign's own is written in full, so that it travels."""
    gear = item.gear
    by_name = (
        shelf.get(_spelling(gear.name)) == gear and gear.source in ("original", "ours") and slug(gear.name) == gear.id
    )
    entry = Carried(
        **({"name": gear.name} if by_name else structs.asdict(gear)),
        **{key: getattr(item, field) for key, field in _ITEM_KEYS.items()},
        called="" if item.name == gear.name else item.name,
        equipped=None if as_dressed or not (item.equipped or can_equip(item)) else item.equipped,
        charges_left=None if item.charges == gear.charges else item.charges,
        loaded=None if item.loaded == gear.capacity else item.loaded,
    )
    text = f"{gear.name} x{item.count}" if item.count > 1 else gear.name
    return text if _carried(text) == entry else entry


def _as_it_looks(item: Item) -> Item:
    looks = item.known_as()
    gear = Equipment(id=slug(looks), name=looks, looks=looks, weight=item.gear.weight, complexity=item.gear.complexity)
    return structs.replace(Item.of(gear, item.holder, item.count), worked_out=False, left_in_camp=item.left_in_camp)
