"""What play needs to know of someone. A character's is worked out from what they bought; a foe's is given."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from scrounge.games.hero.characteristics import BASE, Characteristics
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.limits import Limits
from scrounge.games.hero.weapons import FREE_WEAPONS, weapon_groups, weapon_types
from scrounge.names import fold, slug

UNTRAINED = 6
_TRANSPORT_GROUPS = {
    "Riding Animals": ("Equines",),
    "Common Motorized Ground Vehicles": ("Small Motorized Ground Vehicles", "Large Motorized Ground Vehicles"),
}

Breadth = Literal["one attack", "small group", "large group", "all HTH", "all ranged", "all attacks"]


class SkillRoll(Struct, frozen=True):
    id: str
    """Like 'stealth', 'ps-doctor' or 'survival'."""
    name: str
    """Like 'Stealth', 'PS: Doctor' or 'Survival (Mountain, Urban)'."""
    roll: int
    working: str = ""
    """Like 'INT 18 gives 13-, +1 bought'."""
    everyman: bool = False
    categories: tuple[str, ...] = ()
    characteristic: str = ""
    """The one that the roll starts from. An everyman or flat roll has none."""

    def covers(self, category: str) -> bool:
        return covered(category, self.categories)


def covered(category: str, categories: Sequence[str]) -> bool:
    """A skill bought without categories covers all. 'Temperate Forests' counts for 'Temperate/Subtropical'."""
    if not (category and categories):
        return True
    names = [f" {fold(name)} " for name in category.split("/")]
    return any(name in f" {fold(each)} " for name in names for each in categories)


class CombatLevels(Struct, frozen=True):
    count: int
    breadth: Breadth
    subject: str = ""
    """The attacks or weapons that they are for, in the player's words."""
    mental: bool = False

    @property
    def ocv_only(self) -> bool:
        return self.breadth == "one attack"

    def cover(self, attack: Attack) -> bool:
        """Whether they apply: by breadth, or because the subject names the attack, its familiarity or its group."""
        if attack.mental != self.mental:
            return False
        if self.breadth.startswith("all"):
            return self.breadth == "all attacks" or attack.ranged == (self.breadth == "all ranged")
        subject = _singular(self.subject)
        names = [_singular(name) for name in (attack.name, attack.id, *weapon_groups(attack.familiarity)) if name]
        return bool(self.subject) and any(name in subject or subject in name for name in names)


def _singular(name: str) -> str:
    return f" {fold(name)} ".replace("s ", " ")


class Check(Struct, frozen=True):
    name: str
    roll: int


class Power(Struct, frozen=True, kw_only=True):
    """A power, talent or perk as a sheet shows it."""

    id: str
    """The player's name for it, or else its purchase's key. Charges and jams are kept under this."""
    name: str
    kind: str
    text: str
    """The whole of it, like 'Blast 6d6; Focus (OAF), Charges 8'."""
    end: int = 0
    charges: int = 0
    recharges: bool = True
    activation: int = 0
    """The roll that it needs to work, if any."""
    check: Check | None = None
    """The roll that it is, like Perception for a sense."""
    limits: Limits = Limits()
    failing: Literal["plain", "burnout", "jammed"] = "plain"
    focus: str = ""
    """The name of the gear that it works through."""
    source: str = ""


class Complication(Struct, frozen=True):
    name: str
    text: str
    points: int


class Regeneration(Struct, frozen=True):
    body: int
    seconds: int


class Profile(Struct, frozen=True, kw_only=True, cache_hash=True):
    """What comes of a focus, which can be lost, or has to be switched on is left out of these figures."""

    characteristics: Characteristics = BASE
    """With powers added. PD and ED are the part that is not resistant."""
    skills: tuple[SkillRoll, ...] = ()
    """Perception is one of them."""
    advanced_scrounging: bool = False
    weapons: tuple[str, ...] = ()
    """Weapon Familiarities."""

    transports: tuple[str, ...] = ()
    """Transport Familiarities."""
    combat_levels: tuple[CombatLevels, ...] = ()
    range_levels: tuple[CombatLevels, ...] = ()
    """Penalty Skill Levels against range."""
    aim_levels: tuple[CombatLevels, ...] = ()
    """Penalty Skill Levels against aiming."""
    weapon_classes: tuple[CombatLevels, ...] = ()
    """Damage Classes with certain weapons, from Weapon Master or Deadly Blow."""
    weapon_elements: tuple[str, ...] = ()
    """The weapons that their martial maneuvers can be done with."""
    knacks: tuple[str, ...] = ()
    """The ids of the skills and talents that each bend one rule of a fight, like 'rapid-attack'."""
    maneuvers: tuple[str, ...] = ()
    """Martial maneuvers, by id."""
    extra_dcs: int = 0
    lightning_reflexes: int = 0
    attacks: tuple[Attack, ...] = ()
    """Each has the name of its power."""

    resistant_pd: int = 0
    resistant_ed: int = 0
    hardened: int = 0
    """The part of resistant PD and ED that Armor Piercing leaves whole."""
    mental_defense: int = 0
    flash_defense: int = 0
    damage_reduction: tuple[tuple[str, int], ...] = ()
    """Pairs like ('PD', 50): the percentage taken off damage against PD, ED or 'mental'."""
    damage_negation: tuple[tuple[str, int], ...] = ()
    """Pairs like ('PD', 2), in Damage Classes."""
    regeneration: Regeneration | None = None
    life_support: tuple[str, ...] = ()
    """Like 'radiation', 'all poisons' or 'never eats'."""
    cannot_be_stunned: bool = False
    takes_no_stun: bool = False
    no_hit_locations: bool = False
    does_not_bleed: bool = False

    powers: tuple[Power, ...] = ()
    traits: tuple[Power, ...] = ()
    """Perks, talents and skills that have no roll."""
    complications: tuple[Complication, ...] = ()

    def skill(self, name: str, category: str = "") -> SkillRoll | None:
        """By id, by its whole name, or as 'Survival' for 'Survival (Urban)'. The best that covers the category."""
        id = slug(name)
        known = [skill for skill in self.skills if skill.id == id] or [
            skill for skill in self.skills if id in (slug(skill.name), slug(skill.name.partition(" (")[0]))
        ]
        return max((skill for skill in known if skill.covers(category)), key=lambda skill: skill.roll, default=None)

    def roll(self, name: str) -> int:
        skill = self.skill(name)
        return skill.roll if skill else UNTRAINED

    def can_drive(self, transport: str) -> bool:
        known = {fold(name) for each in self.transports for name in (each, *_TRANSPORT_GROUPS.get(each, ()))}
        return not transport or fold(transport) in known

    def familiar_with(self, weapon: str) -> bool:
        known = {fold(name) for each in (*self.weapons, *FREE_WEAPONS) for name in weapon_types(each)}
        return not weapon or any(fold(name) in known for name in weapon_groups(weapon))
