"""Tricks, powers and gear among a fighter's choices."""

from collections.abc import Iterator
from typing import Any

from scrounge.games.phoenix.combat.commands.powers import UsePower, borne_from, needs_readying, usable_trait
from scrounge.games.phoenix.combat.resolver.trait_limits import hindrance_to
from scrounge.games.phoenix.combat.screen.offers import GEAR, POWERS, TRICKS
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.figures import light_of, on_person
from scrounge.games.phoenix.gear import supplies
from scrounge.games.phoenix.play.gadgets import SwitchOff, Use, runs_on, uses_of
from scrounge.games.phoenix.play.powers.rows import is_available, power_states, shown_abilities
from scrounge.games.phoenix.play.tricks import UseTrick, needs_no_aim, told
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.hostility import is_hostile
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.fight_screen.game import Aim, Choice
from scrounge.games.wasteland.maps.spacing import is_mapped
from scrounge.kit.views import Badge
from scrounge.kit.world import World


def choices(world: World, who: Character) -> Iterator[Choice]:
    fighter = fighter_of(world, who)
    for trick in who.foe.tricks if who.foe and world.seat.is_gm else ():
        barred = hindrance_to(fighter, trick, world.clock, light_of(world))
        args = {"trick": trick.name, "who": who.id}
        yield from _ways(is_mapped(world, who.id), trick, Choice(TRICKS, trick.name, "", UseTrick, args, barred=barred))
    yield from () if who.foe else _powers(world, who)
    yield from _gear(world, who)


def _ways(mapped: bool, trait: Trait, plain: Choice) -> Iterator[Choice]:
    """One for each of its options, aimed as its effects need."""
    if all(each.only == "calm" for each in trait.used):
        return
    options = trait.options
    for option in options if options and plain.command is not UsePower else [""]:
        effects = [each for each in trait.used if each.option in ("", option or next(iter(options), ""))]
        reaching = [each for each in effects if each.on != "self"]
        args: dict[str, Any] = {**plain.args, "option": option} if option else {**plain.args}
        area, hostile = next((each.area for each in reaching if each.area), None), any(map(is_hostile, reaching))
        aims: Aim = "foe" if hostile else "friend" if reaching and not (area and area.size > 1) else ""
        at_a_square = area and mapped and not needs_no_aim(reaching)
        yield plain._replace(
            label=f"{plain.label}: {option}" if option else plain.label,
            says=told(effects),
            args=args,
            aims="" if area and mapped and not at_a_square else aims,
            field="on",
            area=(area.shape, area.size) if area and at_a_square else None,
            more=["range"] * (plain.command is not UsePower and any(it.range and it.attack for it in reaching)),
        )


def _powers(world: World, who: Character) -> Iterator[Choice]:
    for power in filter(None, (each.power for each in shown_abilities(world, who))):
        args = {"who": who.id, "power": power.id}
        plain = Choice(POWERS, power.name, "", UsePower, args, badges=tuple(power_states(world, who, power)))
        if borne_from(world, who, power):
            yield plain._replace(
                label=f"{power.name}: switch off", says="It takes no time.", args={**args, "off": True}
            )
        elif not is_available(world, who, power):
            continue
        elif needs_readying(world, who, power):
            yield plain._replace(
                label=f"{power.name}: get ready", says="It takes Extra Time, starting with this Phase."
            )
        elif trait := usable_trait(who, power):
            yield from _ways(is_mapped(world, who.id), trait, plain)


def _gear(world: World, who: Character) -> Iterator[Choice]:
    for item in filter(uses_of, on_person(world, who)):
        args, count = {"item": item.id}, [Badge(f"× {item.count}")] * (item.count > 1)
        if runs_on(world, item):
            yield Choice(GEAR, f"{item.name}: put away", "What is left of its charge is kept.", SwitchOff, args)
        elif item.trait:
            empty = supplies.is_empty(item) and not item.banked
            barred = f"It {item.unfit}." if item.unfit else "It has run out." * empty
            yield from _ways(
                is_mapped(world, who.id),
                item.trait,
                Choice(GEAR, item.name, "", Use, args, badges=count, barred=barred),
            )
        if item.spent and supplies.supply_for(world, item):
            yield Choice(GEAR, f"{item.name}: refill", f"With {item.gear.refill}.", supplies.Refill, args)
