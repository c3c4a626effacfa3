"""Checking, adding and saving characters' files."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import structs

from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.creation import file
from scrounge.games.mutant_future.creation.carried import filed_as
from scrounge.games.mutant_future.creation.findings import findings
from scrounge.games.mutant_future.creation.generator import Outfitted
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.growth import full_hit_points, with_mutation
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.mutating import keep_secrets, settled
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear.carrying import burden
from scrounge.games.mutant_future.play.sheet import preview, title_of
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.abilities import ABILITIES
from scrounge.games.mutant_future.rules.hazards import SAVES
from scrounge.games.mutant_future.rules.mutations import MutationLists
from scrounge.games.mutant_future.rules.rolling_mutations import without_extras
from scrounge.games.wasteland.harm.bearing import bear, courses
from scrounge.kit import records
from scrounge.kit.game import Report
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold, listed

_FROM_THE_FILE = (
    *("name", "race", "alignment", "abilities", "mutations", "natural_weapon", "max_hp"),
    *("xp", "melee_damage", "extra_attacks", "bonuses"),
)


class CharacterFiles:
    suffixes: tuple[str, ...] = ()

    def check(self, world: World, upload: Upload, /) -> Report:
        character, items = file.read(world, upload)
        figures = Figures(world, character, items)
        facts = {
            "race": character.kind.name,
            "level": character.level,
            "characteristics": {ability: figures.abilities[ability] for ability in ABILITIES},
            "hit_points": figures.max_hp,
            "ac": figures.armor_class,
            "hits_ac_0_on": figures.attack_base,
            "melee": figures.to_hit(melee=True).total,
            "missile": figures.to_hit(melee=False).total,
            "saves": {save: figures.save_needs(save) for save in SAVES},
            "load": figures.load,
            "movement": figures.movement._asdict(),
        }
        return Report(name=character.name, findings=findings(figures), facts=facts, blocks=list(preview(figures)))

    def add(self, scene: Scene, upload: Upload, /) -> Character:
        character, items = file.read(scene, upload)
        former = namesake(scene, character)
        character = settled(scene, _as_rolled(mutation_lists(scene), character, former))
        if former:
            character = _with_new_gear(scene, _updated(scene, former, character), items, character.gear_filed)
            character = keep_secrets(scene, character)
        else:
            character = join(scene, Outfitted(character, items))
        found = findings(Figures(scene, character))
        for finding in found:
            tell(scene, character, f"{finding.severity.capitalize()}: {finding.message}", rule=finding.rule)
        return scene.change(scene.get(Character, character.id), illegal=any(it.severity == "error" for it in found))

    def save(self, world: World, character: records.Character) -> str:
        return file.write(world, world.get(Character, character.id), world.held_by(Item, character.id))


def namesake(world: World, character: Character) -> Character | None:
    """Whom adding this character would update: never a foe, or anyone hidden."""
    living = (each for each in world.all(Character) if not (each.foe or each.hidden) and each.status == "active")
    return next(
        (each for each in living if (fold(each.name), each.side) == (fold(character.name), character.side)), None
    )


def join(scene: Scene, newcomer: Outfitted) -> Character:
    """Put a character and their gear into the campaign."""
    character = scene.put(structs.replace(newcomer.character, gear_filed=_filed(newcomer.items)))
    for item in newcomer.items:
        scene.put(structs.replace(item, holder=character.id))
    for ailment, course in courses(character).items():
        bear(scene, character.id, ailment, course)
    character = scene.get(Character, character.id)
    most = Figures(scene, character).max_hp
    joins = "joins the party" if character.side == "party" else "is ready to be met"
    told = f"{character.name} {joins}: {title_of(character)}, {most} hit points, {burden(scene, character)}."
    tell(scene, character, told)
    return keep_secrets(scene, character)


def _updated(scene: Scene, former: Character, read: Character) -> Character:
    """The file gives the sheet. What happened in play stays, or goes only if the GM insists."""
    lists = mutation_lists(scene)
    if lost := list(_losses(lists, former, read)):
        scene.protest(f"{former.name} would lose {listed(lost)}, which the file lacks. Download them afresh to edit.")
    character = structs.replace(
        former,
        **{field: getattr(read, field) for field in _FROM_THE_FILE},
        **{field: getattr(read, field) or getattr(former, field) for field in ("player", "backstory", "morale")},
        notes=former.notes or read.notes,
        hp=max(1, full_hit_points(read, lists) - (full_hit_points(former, lists) - former.hp)),
    )
    tell(scene, character, f"{character.name} is updated from their file, and keeps their wounds, coins and gear.")
    return scene.put(character)


def _with_new_gear(scene: Scene, who: Character, items: list[Item], downloaded: tuple[str, ...]) -> Character:
    """What a download or an earlier file listed may have been used up or traded since, so only the rest arrives."""
    written = [item for item in items if filed_as(item) not in downloaded]
    had = {*who.gear_filed, *_filed(scene.held_within(Item, (who.id,)))}
    new = [scene.put(structs.replace(it, holder=who.id, equipped=False)) for it in written if filed_as(it) not in had]
    for item in new:
        told = f"{who.name} now has {item.known_as()}."
        scene.say(told if item.known(scene) else "", gm=f"{who.name} now has {item.name}.", about=[who, item])
    return scene.change(who, gear_filed=tuple(dict.fromkeys((*who.gear_filed, *_filed(written)))))


def _filed(items: Iterable[Item]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(filed_as, items)))


def _losses(lists: MutationLists, former: Character, read: Character) -> Iterator[str]:
    drops: dict[str, int] = {
        "XP": former.xp - read.xp,
        **{str(ability): former.abilities[ability] - read.abilities[ability] for ability in ABILITIES},
        "of their hit points": former.max_hp - read.max_hp,
        "melee damage": former.melee_damage - read.melee_damage,
        "of their attacks a round": former.extra_attacks - read.extra_attacks,
    }
    yield from (f"{drop:,} {what}" for what, drop in drops.items() if drop > 0)
    yield from (f"the level bonus '{bonus}'" for bonus in Counter(former.bonuses) - Counter(read.bonuses))
    kept = set(map(str, read.mutations))
    yield from (str(each) for each in map(lists.current, former.mutations) if str(each) not in kept)
    if read.backstory and former.backstory not in read.backstory:
        yield "their backstory as it stands"


def _as_rolled(lists: MutationLists, character: Character, former: Character | None) -> Character:
    """What the file leaves open stays as it was rolled before, with what that brought."""
    had = [lists.current(each) for each in (former.mutations if former else ())]
    written, character = character.mutations, structs.replace(character, mutations=())
    for mutated in written:
        kin = {mutated.id, *(each.id for each in lists.forms(lists.listing(mutated)))}
        old = next((each for each in had if each.id in kin), mutated)
        if mutated.detail in ("", old.detail) and mutated.hazard_class in (0, old.hazard_class):
            mutated = structs.replace(old, secrets=mutated.secrets or old.secrets)
        if mutated.id in {each.id for each in written}:
            character = structs.replace(character, mutations=(*character.mutations, mutated))
        else:
            character = with_mutation(character, mutated, lists)
    named = {each.id for each in (*character.mutations, *without_extras(lists, had))}
    brains = any(lists.listing(each).second_brain for each in written)
    extras = (each for each in had if brains and each.id not in named)
    return structs.replace(character, mutations=(*character.mutations, *extras))
