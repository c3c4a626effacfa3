"""A weapon's ammo roll after a fight, and restocking it."""

from fractions import Fraction
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.gear.inventory import tell, whose
from scrounge.games.phoenix.gear.results import Supply, supply
from scrounge.games.phoenix.gear.telling import Target, tell_ammo, tell_restock
from scrounge.games.phoenix.gear.training import SCROUNGING, maintainer, skill_of
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.ammo import Ammo, check_ammo, restock
from scrounge.games.phoenix.rules.gear import MOST_UNITS, Gear, feeds
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import STASH
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted

_Weapon = Annotated[
    str, Ask("A weapon that uses ammunition", arg=True, pick=Item, where=lambda item: item.gear.uses_ammo, own=True)
]


def calibre(gear: Gear) -> str:
    """'rifle, DC 6'."""
    return f"{gear.ammo_type or 'untyped'}, DC {gear.damage_classes}"


def ammo_for(world: World, weapon: Item) -> list[Item]:
    """What fits the weapon, in its holder's pack and then in the stash."""
    holders = dict.fromkeys([weapon.holder, STASH] if inventory.is_partys(world, weapon) else [weapon.holder])
    near = (item for holder in holders for item in world.held_by(Item, holder))
    return [item for item in near if not item.hidden and feeds(item.gear, weapon.gear)]


def set_ammo(scene: Scene, weapon: Item, ammo: Ammo) -> Item:
    if ammo.dry:
        inventory.cancel_owed(scene, weapon, AmmoRoll.verb)
    return scene.change(weapon, ammo_roll=ammo.roll, stockpile=ammo.stockpile)


def recovery_of(world: World, weapon: Item) -> Target | None:
    """The search for its arrows, if they can be found again."""
    return skill_of(maintainer(world, weapon), SCROUNGING) if weapon.gear.recoverable else None


def owe_ammo_roll(scene: Scene, weapon: Item) -> None:
    if not weapon.ammo.dry and not inventory.owed_about(scene, weapon, AmmoRoll.verb):
        search = ", and the search for what it shot" if weapon.gear.recoverable else ""
        scene.owe(weapon, f"Ammo roll of {weapon.name}{search}", AmmoRoll(weapon=weapon.id), about=weapon)


class AmmoRoll(Action, frozen=True, kw_only=True):
    """Make a weapon's ammo roll after a fight, with the search for arrows."""

    verb = "ammo"
    title = "Ammo roll"
    page = "party"
    open_to = "players"

    weapon: _Weapon
    hurried: Annotated[bool, Ask("There is no time to search for arrows")] = False

    def _attempt(self, world: World) -> tuple[Item, Target | None]:
        weapon = world.get(Item, self.weapon)
        return weapon, None if self.hurried else recovery_of(world, weapon)

    def apply(self, scene: Scene) -> Facts:
        weapon, recovery = self._attempt(scene)
        inventory.cancel_owed(scene, weapon, self.verb)
        if weapon.ammo.dry:
            tell(scene, weapon, f"{whose(scene, weapon)} is dry already, so there is nothing to roll.")
            return supply(weapon.ammo)._asdict()
        dice = scene.dice.named(f"for the ammunition of {weapon.name}", by=weapon.id)
        after, rolls = dice.watch(check_ammo, weapon.ammo, recovery.number if recovery else None)
        told = f"Ammunition of {whose(scene, weapon)}: {tell_ammo(weapon.ammo, after, recovery, rolls)}"
        tell(scene, weapon, told, rule="ammo", event="ran dry" if after.dry else "")
        set_ammo(scene, scene.change(weapon, fired=False), after)
        return supply(after)._asdict()

    def odds(self, world: World) -> Odds[Supply]:
        weapon, recovery = self._attempt(world)
        if weapon.ammo.dry:
            return Odds.certain(supply(weapon.ammo))
        return odds_of(check_ammo, weapon.ammo, recovery.number if recovery else None).map(supply)

    def chance(self, world: World) -> Fraction:
        """Not to run dry."""
        return self.odds(world).chance(lambda left: left.roll)


class Restock(Action, frozen=True, kw_only=True):
    """Apply ammunition to a weapon. Once applied, it cannot be moved."""

    verb = "restock"
    page = "party"
    open_to = "players"

    weapon: _Weapon
    units: Annotated[int, Ask("How many to apply", low=1, high=MOST_UNITS)] = 1
    ammo: Annotated[
        str,
        Ask("Ammunition, if not the first that fits", pick=Item, where=lambda item: item.gear.kind == "ammo", own=True),
    ] = ""

    def apply(self, scene: Scene) -> Facts:
        weapon = scene.get(Item, self.weapon)
        stacks = [scene.get(Item, self.ammo)] if self.ammo else ammo_for(scene, weapon)
        if not stacks:
            raise Refusal(f"{weapon.name} takes {calibre(weapon.gear)}, and there is none at hand or in the stash.")
        if not feeds(stacks[0].gear, weapon.gear):
            scene.protest(f"{weapon.name} takes {calibre(weapon.gear)}; {stacks[0].name} is {calibre(stacks[0].gear)}.")
        if (stock := sum(stack.count for stack in stacks)) < self.units:
            raise Refusal(f"Only {counted(stock, 'unit')} of that ammunition can be had.", field="units")
        wanted = self.units
        for stack in stacks:
            if taken := min(wanted, stack.count):
                scene.use_up(stack, taken)
                wanted -= taken
        after = restock(weapon.ammo, weapon.gear.charges, self.units)
        told = tell_restock(weapon.ammo, after, weapon.gear.charges, self.units)
        tell(scene, weapon, f"{whose(scene, weapon)} is restocked {told}", rule="restocking")
        set_ammo(scene, weapon, after)
        return supply(after)._asdict()
