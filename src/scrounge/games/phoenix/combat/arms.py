"""A character and their gear, in the terms of Hero combat."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.combat.fighter import Fighter, Modifier
from scrounge.games.hero.combat.health import conscious
from scrounge.games.hero.combat.move import UNARMED, Move, damage_of, levels_for
from scrounge.games.hero.combat.tables import ANYWHERE, Aim, maneuver_named
from scrounge.games.hero.combat.to_hit import Value, value
from scrounge.games.hero.profile import Power, Profile
from scrounge.games.phoenix.combat.records import combatant, effects_on
from scrounge.games.phoenix.figures import armor_of, burden_of, on_person
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.condition import Condition
from scrounge.games.phoenix.rules.effects import hindrance
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.kit.world import World


class Weapon(NamedTuple):
    """An attack, and the item or power that it comes from."""

    attack: Attack
    item: Item | None = None
    power: Power | None = None

    @property
    def key(self) -> str:
        return self.item.id if self.item else self.attack.id or self.attack.name

    @property
    def unfit(self) -> str:
        return self.item.unfit if self.item else ""


BARE_HANDS = Weapon(UNARMED)
THROW = 16


def attack_of(gear: Gear, name: str) -> Attack:
    """A gun that lists no range reaches 10 m for each base point, as a power does."""
    shoots = gear.uses_ammo or gear.autofire > 1
    reach = gear.range or (50 * read_damage(gear.damage or "1d6").classes if shoots else THROW if gear.area else 0)
    return Attack(
        name=name,
        damage=gear.damage,
        effect="damage" if gear.damage else "other",
        against="none" if gear.nnd else "ED" if gear.energy else "PD",
        ocv=gear.ocv,
        range=reach,
        area=gear.area,
        autofire=gear.autofire,
        armor_piercing=gear.armor_piercing,
        penetrating=gear.penetrating,
        stun_multiplier=gear.stun_multiplier,
        end=gear.end,
        strength=not (reach or gear.energy),
        str_min=gear.str_min,
        familiarity=gear.familiarity,
    )


def weapons_of(profile: Profile, items: Sequence[Item]) -> list[Weapon]:
    """The hardest hitting first."""
    powers = {power.id: power for power in profile.powers}
    weapons = [
        *(
            Weapon(attack_of(item.gear, item.name), item, _own_roll(powers.get(item.name) or powers.get(item.gear.key)))
            for item in items
            if item.gear.kind == "weapon"
        ),
        *(Weapon(attack, power=powers.get(attack.id)) for attack in profile.attacks),
    ]
    strike = maneuver_named("strike")
    return [*sorted(weapons, key=lambda weapon: -weight(profile, Move(weapon.attack, strike))), BARE_HANDS]


def _own_roll(power: Power | None) -> Power | None:
    """Of the power that a weapon was bought as, the gear stands for all but Requires A Roll."""
    return structs.replace(power, charges=0, focus="") if power and power.focus and power.activation else None


def weight(profile: Profile, move: Move) -> int:
    """Its Damage Classes, with all that adds to them."""
    damage, added = damage_of(profile, move)
    return damage.plus(added.total).classes if move.attack.effect == "damage" else 0


def carried(world: World, character: Character) -> list[Item]:
    """A player's odds take armor of unknown condition for pristine. It is revealed as soon as it counts."""
    return [
        structs.replace(item, condition="pristine") if item.is_armor and item.seen and not world.seat.is_gm else item
        for item in on_person(world, character)
    ]


def focus_of(items: Sequence[Item], power: Power | None) -> Item | None:
    """The gear that a power works through."""
    if not power or not power.focus:
        return None
    return next((item for item in items if item.name == power.focus or item.gear.key == power.id), None)


def outfitted(profile: Profile, items: Sequence[Item]) -> Fighter:
    armor = armor_of(items)
    hindrances = (
        Modifier(f"{item.name} {item.condition}", ocv_share=left.ocv, dcv_share=left.dcv)
        for item in items
        if item.is_armor and item.worn and item.wear.c
        for left in [hindrance(item.wear, armor=True)]
    )
    return Fighter(profile, tuple(hindrances), armor.pd, armor.ed)


def encumbrance(world: World, character: Character) -> tuple[Modifier, ...]:
    penalty = burden_of(world, character).penalty
    return (Modifier("encumbered", dcv=penalty),) if penalty else ()


def fighter_of(world: World, character: Character) -> Fighter:
    fighter, state = outfitted(character.profile, carried(world, character)), combatant(world, character.id)
    stance = state.stance.modifiers(conscious(character.health, character.frame))
    effects = (effect.modifier for effect in effects_on(world, character.id))
    fighter = fighter.under(*encumbrance(world, character), *stance, *effects)
    return fighter._replace(block=block_value(fighter, state.block, state.blocked)) if state.block else fighter


def block_value(fighter: Fighter, maneuver_name: str, blocked: int) -> Value:
    maneuver = maneuver_named(maneuver_name)
    levels = sum(each.count for each in levels_for(fighter.profile.combat_levels, Move(UNARMED, maneuver)))
    ocv = value("OCV", fighter.profile.characteristics.OCV).plus(maneuver.ocv, maneuver.name)
    return fighter.ocv(ocv.plus(levels, "skill levels").plus(-2 * blocked, "earlier Blocks"))


def concentration(name: str, condition: Condition) -> tuple[Modifier, ...]:
    """What using a weapon in this condition does to DCV."""
    if not condition.c:
        return ()
    return (Modifier(f"{name} C{condition.c}", dcv_share=hindrance(condition, armor=False).dcv),)


def usual_aim(world: World) -> Aim | None:
    return ANYWHERE if world.flag("hit_locations") else None
