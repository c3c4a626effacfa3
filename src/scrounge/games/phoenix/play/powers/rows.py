"""Powers, talents and imported equipment on a sheet, where a tap uses one."""

from collections.abc import Iterator
from typing import Any

from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.commands.powers import UsePower, borne_from, needs_readying, usable_trait
from scrounge.games.phoenix.combat.model.weapons import focus_of
from scrounge.games.phoenix.combat.screen.sheet import buttons_for
from scrounge.games.phoenix.combat.screen.targets import with_targets
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.play.gadgets import gadget_buttons, uses_of
from scrounge.games.phoenix.play.powers.abilities import Ability, abilities_of
from scrounge.games.phoenix.play.powers.changing import change_button
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.charges import can_use, charges_left, has_stopped, readied_in
from scrounge.games.wasteland.effects.effect import Question
from scrounge.kit.buttons import button
from scrounge.kit.clock import duration
from scrounge.kit.views import Badge, Block, Button, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import counted


def shown_abilities(world: World, who: Character) -> list[Ability]:
    """Equipment that has left their hands says for itself what it does."""
    held = {item.name for item in world.held_within(Item, (who.id,))}
    return [each for each in abilities_of(who.build) if each.section != "equipment" or each.name in held]


def on_the_sheet(world: World, who: Character) -> Iterator[Block]:
    if who.foe:
        return
    abilities = shown_abilities(world, who)
    for section, heading in (("powers", "Powers"), ("training", "Talents and training"), ("equipment", "Equipment")):
        if theirs := [each for each in abilities if each.section == section]:
            gaps = sum(bool(each.gaps) for each in theirs)
            title = f"{heading} ({gaps} not wholly applied)" if gaps else heading
            yield Section(title, [Rows([_row(world, who, each) for each in theirs])], folded=section != "powers")


def _only_asks(who: Character, power: Power) -> bool:
    trait = usable_trait(who, power)
    return bool(trait and all(isinstance(does, Question) for effect in trait.used for does in effect.does))


def _row(world: World, who: Character, ability: Ability) -> Row:
    badges = [Badge("not applied" if ability.is_inert else "partly applied", "warn")] * bool(ability.gaps)
    title, detail = ability.title, ability.told
    if ability.section == "equipment":
        item = next(each for each in world.held_within(Item, (who.id,)) if each.name == ability.name)
        left = [Badge(f"{item.gear.uses - item.spent} of {counted(item.gear.uses, 'charge')}")] * bool(item.gear.uses)
        readying = power_buttons(world, who, ability.power) if ability.power else []
        uses = with_targets(world, who, gadget_buttons(world, item), uses_of(item))
        return Row(title, detail, left + badges, [*readying, *uses], link=item.id)
    if not (power := ability.power):
        return Row(title, detail, badges)
    buttons = power_buttons(world, who, power) or buttons_for(world, who, power)
    badges = [*power_states(world, who, power), *badges]
    return Row(title, detail, badges, [*buttons, *change_button(world, who, power)], working=ability.working)


def counts_charges(who: Character, power: Power) -> bool:
    """A weapon's are its ammo roll instead."""
    return bool(
        power.charges and (usable_trait(who, power) or any(each.id == power.id for each in who.profile.attacks))
    )


def power_states(world: World, who: Character, power: Power) -> Iterator[Badge]:
    focus = focus_of(on_person(world, who), power)
    if borne_from(world, who, power):
        yield Badge("on", "good")
    if counts_charges(who, power):
        left = charges_left(who.used, power, world.clock)
        yield Badge(f"{left} of {counted(power.charges, 'charge')}", "" if left else "bad")
    if has_stopped(who.used, power, world.clock):
        yield Badge("stopped", "bad")
    if power.focus and not focus:
        yield Badge("not at hand", "bad")
    if (wait := readied_in(who.used, power, world.clock)) is not None:
        yield Badge(f"ready in {duration(wait)}" if wait else "ready", "good")


def is_available(world: World, who: Character, power: Power) -> bool:
    """It has a charge left, and any focus is at hand."""
    return can_use(who.used, power, world.clock) and bool(not power.focus or focus_of(on_person(world, who), power))


def power_buttons(world: World, who: Character, power: Power) -> list[Button]:
    """An attack has its own, among the weapons."""
    given: dict[str, Any] = {"who": who.id, "power": power.id}

    def tap(label: str, **more: Any) -> Button:
        return button(world, UsePower, label, **given, **more)

    if who.status != "active":
        return []
    if borne_from(world, who, power):
        return [tap("Switch off", off=True)]
    if not is_available(world, who, power):
        return []
    trait = usable_trait(who, power)
    if needs_readying(world, who, power):
        return [tap("Get ready")]
    if trait is None:
        return []
    reaches = {effect.on for effect in trait.used}
    if "area" in reaches:
        return list(with_targets(world, who, [tap("Use on…", ask=["on"])], trait.used))
    if "target" in reaches:
        return list(with_targets(world, who, [tap("Use on self"), tap("Use on…", ask=["on"])], trait.used))
    if _only_asks(who, power):
        return [tap("Use"), tap("Ask more…", ask=["asking"])]
    return [tap("Switch on" if any(effect.lasts for effect in trait.used) and not power.check else "Use")]
