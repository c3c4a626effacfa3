"""Lasting changes to a character, the same whether they are being made or played."""

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.figures.figures import Figures, innate
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.experience import LevelBonus, raisable, roll_level_bonus
from scrounge.games.mutant_future.rules.mutations import Mutated, MutationLists
from scrounge.games.mutant_future.rules.sheets import Ability
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.tables.table import RollTable


def hp_after(hp: int, old_max: int, new_max: int) -> int:
    """Hit points come with an effect that raises the maximum. When it falls, only those above it are lost."""
    return min(new_max, hp + max(0, new_max - old_max))


def with_hit_points(character: Character, more: int) -> Character:
    """A new maximum of their own. Wounds stay as they were, but losing hit points this way never kills (M21)."""
    least = min(1, character.max_hp)
    return structs.replace(character, max_hp=max(least, character.max_hp + more), hp=max(1, character.hp + more))


def with_ability(character: Character, ability: Ability, by: int, dice: Dice) -> Character:
    """Each point of CON gained or lost is a hit die (M3, M21)."""
    abilities = character.abilities.raised(ability, by)
    points = abilities.CON - character.abilities.CON
    changed = structs.replace(character, abilities=abilities)
    if not points or not abilities.CON or character.machine:
        return changed
    rolled = dice.named("for hit points").total(abs(points), character.kind.hit_die)
    return with_hit_points(changed, rolled if points > 0 else -rolled)


def full_hit_points(character: Character, lists: MutationLists) -> int:
    """With their mutations, and without gear or anything that wears off."""
    return Numbers(character, tuple(innate(lists, character))).under(()).max_hp


def with_mutation(character: Character, mutated: Mutated, lists: MutationLists) -> Character:
    changed = structs.replace(character, mutations=(*character.mutations, mutated))
    before, after = (Numbers(each, tuple(innate(lists, each))).max_hp for each in (character, changed))
    return structs.replace(changed, hp=hp_after(character.hp, before, after))


def with_new_level(character: Character, bonuses: RollTable, dice: Dice) -> tuple[Character, LevelBonus]:
    bonus = roll_level_bonus(bonuses, raisable(character.abilities, character.machine), dice)
    changed = structs.replace(
        character,
        bonuses=(*character.bonuses, bonus.text),
        melee_damage=character.melee_damage + (bonus.kind == "damage"),
        extra_attacks=character.extra_attacks + (bonus.kind == "attack"),
    )
    return with_ability(changed, bonus.ability, 1, dice) if bonus.ability else changed, bonus


def follow_maximum(scene: Scene, character: Character, old_max: int) -> None:
    """After a change that may have moved it."""
    hp = hp_after(character.hp, old_max, Figures(scene, character).max_hp)
    if character.status == "active" and hp != character.hp:
        scene.change(character, hp=hp)


def keep_within_maximum(scene: Scene, event: Event | None = None) -> None:
    """Whatever gave someone more hit points may just have ended."""
    for character in scene.all(Character):
        if character.status == "active" and character.hp > (most := Figures(scene, character).max_hp):
            scene.change(character, hp=most)
