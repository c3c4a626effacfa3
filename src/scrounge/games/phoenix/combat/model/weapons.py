"""All that someone can attack with: their weapons, their powers and their bare hands."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from scrounge.games.hero.attacks import modified
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.combat.move import Move, weight
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.powers import wielding
from scrounge.games.hero.profile import Power, Profile
from scrounge.games.phoenix.combat.model.fighter import BARE_HANDS, Weapon
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.hindrances import hindrance

THROW = 16


@lru_cache(maxsize=1024)
def attack_of(gear: Gear, name: str) -> Attack:
    """A gun that lists no range reaches 10 m for each base point, as a power does."""
    shoots = gear.uses_ammo or gear.autofire > 1
    reach = gear.range or (50 * read_damage(gear.damage or "1d6").classes if shoots else THROW if gear.area else 0)
    alike = ("damage", "ocv", "area", "autofire", "armor_piercing", "penetrating", "stun_multiplier", "end", "str_min")
    plain = Attack(
        name=name,
        effect="damage" if gear.damage else "other",
        against="none" if gear.nnd else "ED" if gear.energy else "PD",
        range=reach,
        strength=not (reach or gear.energy),
        familiarity=gear.familiarity,
        explosion=gear.explosion,
        **{figure: getattr(gear, figure) for figure in alike},
    )
    return modified(plain, gear.modifiers)


def weapons_of(profile: Profile, items: Sequence[Item]) -> list[Weapon]:
    """The hardest hitting first, and bare hands last."""
    powers, strike = {power.id: power for power in profile.powers}, maneuver_named("strike")
    weapons = [
        Weapon(
            attack_of(item.gear, item.name),
            item,
            _own_roll(powers.get(item.name) or powers.get(item.gear.key)) or wielding(item.name, item.gear.modifiers),
        )
        for item in items
        if item.gear.kind == "weapon"
    ]
    weapons += [Weapon(each, focus_of(items, powers.get(each.id)), powers.get(each.id)) for each in profile.attacks]
    return [*sorted(weapons, key=lambda weapon: -weight(profile, Move(weapon.attack, strike))), BARE_HANDS]


def _own_roll(power: Power | None) -> Power | None:
    """Of the power that a weapon was bought as, the gear stands for all but Requires A Roll."""
    return structs.replace(power, charges=0, focus="") if power and power.focus and power.activation else None


def focus_of(items: Sequence[Item], power: Power | None) -> Item | None:
    """The gear that a power works through."""
    if not power or not power.focus:
        return None
    return next((item for item in items if item.name == power.focus or item.gear.key == power.id), None)


def takes_full_phase(weapon: Weapon) -> bool:
    """As far as anyone knows."""
    return bool(weapon.item and not weapon.item.veiled and hindrance(weapon.item.wear, armor=False).full_phase)
