"""Using an item for what it does: a light, a drug, a smoke bomb (P80)."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.hero.combat.move import UNARMED
from scrounge.games.hero.powers import handling
from scrounge.games.phoenix.combat.commands.objections import objections_to_power
from scrounge.games.phoenix.combat.model.deeds import Apply, Simple
from scrounge.games.phoenix.combat.model.fighter import Weapon
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.measuring import At
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.gear import inventory, supplies, using
from scrounge.games.phoenix.gear.inventory import tell, whose
from scrounge.games.phoenix.gear.results import used
from scrounge.games.phoenix.play.tricks import Aimed, Metres, Option, aim_buttons, make_ready
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.condition import PRISTINE
from scrounge.games.phoenix.rules.lingering import origin
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.phoenix.rules.wear import Use as Outcome
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.bearers import end
from scrounge.games.wasteland.effects.effect import Cure, Effect, Grant, Heal, Lasting, Special
from scrounge.games.wasteland.effects.in_force import InForce, cured
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Handed
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Button
from scrounge.kit.world import World
from scrounge.names import listed

_SURE = Outcome(works=True, stopped=False, outcomes=(PRISTINE,))


def uses_of(item: Item) -> tuple[Effect, ...]:
    return tuple(each for each in item.gear.effects if each.when == "used")


def _can_be_used(item: Item) -> bool:
    return using.is_wielded(item) or bool(uses_of(item))


def runs_on(world: World, item: Item) -> tuple[Character, InForce] | None:
    """Who has it switched on. A drug is not switched off again, nor a candle that has left its stack."""
    if not any(each.on == "self" and each.lasts for each in uses_of(item)) or _is_consumed(item):
        return None
    return next(((who, it) for who in world.all(Character) for it in who.effects if origin(it.source) == item.id), None)


def gives_light(item: Item) -> bool:
    return any(isinstance(it, Grant) and it.gift == "light" for each in uses_of(item) for it in each.does)


def _is_consumed(item: Item) -> bool:
    return item.gear.one_use or (not item.gear.refill and any(each.cost.charges for each in uses_of(item)))


class Use(using.Use, frozen=True, kw_only=True):
    """Use an item. A weapon, tool or vehicle may jam or burn out, and then owes its rolls."""

    item: Annotated[str, Ask("What is used", arg=True, pick=Item, where=_can_be_used, own=True)]
    on: Aimed = ()
    option: Option = ""
    range: Metres = None
    at: At = ""

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        if self.on and not uses_of(item):
            raise Refusal(f"{item.name} does nothing to anyone that way. For a weapon, make an attack.", field="on")
        if self._only_strains(item):
            return super().apply(scene)
        who, trait = self._user(scene, item), _trait_of(item)
        if item.left_in_camp and scene.one(Fight):
            scene.protest(f"{item.name} was left in camp.")
        if item.is_armor and not item.worn:
            scene.protest(f"{item.name} has to be worn.")
        charges = 0 if item.banked else max(each.cost.charges for each in trait.used)
        if item.gear.uses and item.spent + charges > item.gear.uses:
            scene.protest(f"{item.name} has run out{f', and needs {item.gear.refill}' * bool(item.gear.refill)}.")
        if runs_on(scene, item):
            scene.protest(f"{item.name} is in use already.")
        power = handling(item.name, item.gear.modifiers)
        for why in objections_to_power(scene, who.name, fighter_of(scene, who), Weapon(UNARMED, item, power)):
            scene.protest(why)
        deed = make_ready(scene, who, trait, self.on, self.option, self.at, self.range)
        who = scene.get(Character, deed.who)
        patients = [scene.get(Character, id) for id in self.on] or [who]
        if charges and not any(_needs(each, trait) for each in patients):
            scene.protest(f"{listed(each.name for each in patients)} would gain nothing from {item.name}.")
        gently = not scene.one(Fight) and item.gear.kind == "tool"
        outcome = using.strain(scene, item, gently=gently) if using.is_wielded(item) else _SURE
        if outcome.works and scene.record(item.id):
            scene.change(item, banked=0)
            if charges:
                supplies.spend(scene, item, charges)
        if (
            plain := outcome.works
            and not power
            and all(isinstance(it, Lasting) for each in trait.used for it in each.does)
        ):
            told = f"{who.name} {'lights' if gives_light(item) else 'uses'} {item.name}"
            others = [scene.get(Character, id) for id in self.on if id != who.id]
            told += f" on {listed(each.name for each in others)}" * bool(others)
            scene.headline(told, about=[who, item, *others])
        if outcome.works:
            play(scene, structs.replace(deed, power=power), leads=not plain)
        elif (fight := scene.one(Fight)) and fight.has(who.id):
            play(scene, Simple(who.id, what="spend all"), leads=False)
        if using.is_wielded(item):
            using.settle_after_use(scene, item)
        return used(outcome)._asdict()

    def meant(self, world: World) -> Apply | None:
        item = world.get(Item, self.item)
        return Apply(self._user(world, item).id, self.on, trait=_trait_of(item), option=self.option)

    def _only_strains(self, item: Item) -> bool:
        """With nobody named, a weapon or a tool of some trade is put to its usual work."""
        has_other_work = item.gear.kind == "weapon" or bool(item.gear.skill)
        needs_aim = any(each.attack or (each.on != "self" and item.gear.kind == "weapon") for each in uses_of(item))
        return self.burst or not uses_of(item) or (has_other_work and needs_aim and not (self.on or self.at))

    def _user(self, world: World, item: Item) -> Character:
        """What nobody holds is used by the player who takes it up, or else by whoever it is for."""
        if who := inventory.owner(world, item):
            return who
        if not (ids := world.seat.characters or self.on):
            raise Refusal(f"Nobody holds {item.name}. Give it to someone, or say whom it is used on.", field="on")
        return world.get(Character, ids[0])

    def chance(self, world: World) -> Fraction | None:  # type: ignore[override]
        item = world.get(Item, self.item)
        chance = super().chance(world) if using.is_wielded(item) else Fraction(1)
        return None if chance == 1 else chance


def _needs(who: Character, trait: Trait) -> bool:
    """False only where it just heals or cures what they have not got. A player cannot tell that of a stranger."""
    does = [it for each in trait.used for it in each.does]
    if who.side != "party" or any(each.area for each in trait.used):
        return True
    whole = not (who.stun_lost or who.body_lost or who.end_lost)
    return not all(
        not cured(who.effects, it.status)
        if isinstance(it, Cure)
        else whole and (isinstance(it, Heal) or it == Special(rule="stop-bleeding"))
        for it in does
    )


def _trait_of(item: Item) -> Trait:
    """One that was switched off runs for as long as it had left."""
    effects = (
        structs.replace(each, lasts=f"{item.banked} seconds") if item.banked and each.when == "used" else each
        for each in item.gear.effects
    )
    return Trait(name=item.name, id=item.id, effects=tuple(effects))


def _switch_off(scene: Scene, item: Item) -> None:
    if running := runs_on(scene, item):
        who, effect = running
        left = effect.until - scene.clock if effect.until and item.gear.uses else 0
        end(scene, who.id, [each for each in who.effects if origin(each.source) == item.id], WORDS)
        scene.change(item, banked=max(0, left))


def switch_off_when_handed(scene: Scene, handed: Handed) -> None:
    item = scene.get(Item, handed.item.id)
    if (running := runs_on(scene, item)) and running[0].id != item.holder:
        _switch_off(scene, item)


class SwitchOff(Action, frozen=True, kw_only=True):
    """Switch a light or a gadget off, or put it away. What is left of its charge is kept."""

    verb = "switch-off"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("What is in use", arg=True, pick=Item, where=uses_of, own=True)]

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        if not runs_on(scene, item):
            raise Refusal(f"{item.name} is not in use.", field="item")
        tell(scene, item, f"{whose(scene, item)} is put away.", rule="P80")
        _switch_off(scene, item)
        return {"seconds": scene.get(Item, item.id).banked}


def gadget_buttons(world: World, item: Item) -> Iterator[Button]:
    """Those that make sense now."""
    lamp = gives_light(item)
    if runs_on(world, item):
        yield button(world, SwitchOff, "Put out" if lamp else "Put away", item=item.id)
    elif uses_of(item) and not item.unfit and (item.banked or not supplies.is_empty(item)):
        yield from aim_buttons(world, Use, _trait_of(item), "Light" if lamp else "Use", item=item.id)
    if item.spent and item.gear.refill == supplies.WATER:
        yield button(world, supplies.Refill, "Fill", item=item.id)
    elif item.spent and supplies.supply_for(world, item):
        yield button(world, supplies.Refill, item=item.id)
