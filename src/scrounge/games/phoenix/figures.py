"""What a character's armor and load make of their figures."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from scrounge.games.hero.encumbrance import Burden, burden
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.circumstances import PITCH_DARK, circumstances, gloom, had
from scrounge.games.phoenix.rules.hindrances import Hindrance, hindrance, running_in_armor
from scrounge.games.phoenix.rules.senses import Senses
from scrounge.games.phoenix.rules.skills import bare_skill
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.effect import Grant, Immune
from scrounge.games.wasteland.effects.in_force import InForce, every, statuses
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.maps.spacing import battlefield
from scrounge.kit.world import World

LIGHT_OF_A_MAP = {"lit": "lit", "dim": "night", "dark": PITCH_DARK}


class Armor(NamedTuple):
    """All that someone wears. The best defences count, and every hindrance (P43)."""

    pd: int
    ed: int
    hindrances: tuple[Hindrance, ...]
    levels_of_b: int

    def running(self, base: int, lost_to_load: int = 0) -> int:
        return max(0, running_in_armor(base, self.levels_of_b) - lost_to_load)


def armor_of(items: Iterable[Item]) -> Armor:
    worn = [
        _as_it_seems(item)
        for item in items
        if item.worn and item.is_armor and not (item.plainly_broken or item.left_in_camp)
    ]
    return Armor(
        pd=max((item.protection[0] for item in worn), default=0),
        ed=max((item.protection[1] for item in worn), default=0),
        hindrances=tuple(hindrance(item.wear, armor=True) for item in worn if item.wear.c),
        levels_of_b=sum(item.wear.b for item in worn),
    )


def _as_it_seems(armor: Item) -> Item:
    """Armor whose condition is partly hidden counts as new, until a fight or its maintenance reveals it."""
    return structs.replace(armor, condition="pristine", dents=()) if armor.seen else armor


def on_person(world: World, who: Character) -> list[Item]:
    """What a player does not know of must not show in their figures."""
    return [item for item in world.held_by(Item, who.id) if not (item.left_in_camp or item.hidden)]


def kg_carried(world: World, who: Character) -> float:
    return kg_of(on_person(world, who))


def kg_of(items: Iterable[Item]) -> float:
    """Vehicles and mounts carry themselves."""
    return sum(item.gear.kg * item.count for item in items if item.gear.kind not in ("vehicle", "mount"))


def burden_of(world: World, who: Character) -> Burden:
    """A foe's stat line allows for its gear already."""
    if who.foe or not world.flag("encumbrance"):
        return Burden(0, 0)
    return burden(kg_carried(world, who), who.profile.characteristics.STR)


def skill_penalty(world: World, who: Character, name: str) -> int:
    """Only DEX, and the skills that start from it, suffer."""
    if not (penalty := burden_of(world, who).penalty):
        return 0
    nimble = (skill.name for skill in world.content(Skill).values() if skill.characteristic == "DEX")
    return penalty if bare_skill(name) in ("DEX", *nimble) else 0


def traits_of(who: Character, items: Iterable[Item]) -> tuple[Trait, ...]:
    return (*who.traits, *(trait for item in items if (trait := item.trait)))


def light_of(world: World) -> str:
    """As a value of the option `light`. A map in play has its own (P104)."""
    return world.built(_light)[0]


def _light(world: World) -> list[str]:
    """Kept apart, so that a move, which changes the board, changes nobody's figures."""
    return [LIGHT_OF_A_MAP[board.light] if (board := board_in_play(world)) else world.option("light")]


def in_force(world: World, who: Character) -> tuple[InForce, ...]:
    """What has been started on them, and what their traits and their gear always do."""
    return tuple(world.built(_in_force, who))


def _in_force(world: World, who: Character) -> tuple[InForce, ...]:
    """Kept apart, since each turn of a fight moves the clock and hardly ever changes this."""
    if not (traits := traits_of(who, on_person(world, who))):
        return who.effects
    holding = circumstances(world.clock, bool(world.one(Fight)), light_of(world), who.health.body, who.frame.full.body)
    return had(traits, holding) + who.effects


def senses_in(world: World, who: Character) -> Senses:
    return _senses(in_force(world, who))


@lru_cache(maxsize=1024)
def _senses(effects: tuple[InForce, ...]) -> Senses:
    granted = sorted((each for _, each in every(Grant, effects, WORDS)), key=lambda each: each.range)
    immune = {each.to for _, each in every(Immune, effects, WORDS)}
    return Senses(statuses(effects), {each.gift: each.range for each in granted}, immune)


def gloom_on(world: World, who: Character) -> int:
    """What the dark takes from their Sight PER. A light lifts it: one near them, or with no map any on their side."""
    return world.built(_gloom_on, who)[0]


def _gloom_on(world: World, who: Character) -> list[int]:
    if not (penalty := gloom(light_of(world), world.clock)) or senses_in(world, who).sees_in_the_dark:
        return [0]
    if (field := battlefield(world)) and who.id in field.at:
        return [penalty * (field.light_at(field.at[who.id]) != "lit")]
    company = world.present(Character) if who.side == "party" else [who]
    return [0 if any("light" in senses_in(world, each).gifts for each in company) else penalty]
