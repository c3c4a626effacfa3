"""Mutations and equipment in a few plain words, for sheets, cards and shops."""

from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.combat import most_shots
from scrounge.games.mutant_future.rules.equipment import DAILY, Equipment
from scrounge.games.mutant_future.rules.gadgets import gadget_in_words
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.kit.clock import MINUTE, duration
from scrounge.names import capitalized, counted


def mutation_in_words(mutation: Mutation) -> str:
    return mutation.in_words or "It does nothing until the GM gives it an effect."


def gear_in_words(gear: Equipment) -> str:
    """Its figures, then what it does, with no full stop at the end."""
    return ". ".join(filter(None, (", ".join(figures_of(gear)), what_it_does(gear).removesuffix("."))))


def figures_of(gear: Equipment) -> list[str]:
    """'1d6', 'range 50/100/150'', 'fires arrows'."""
    weapon, each = gear.kind == "weapon", " a charge" * (gear.charges > 1)
    parts = [
        f"{gear.damage} {gear.damage_type}".strip() if gear.damage else "",
        f"{gear.to_hit:+} to hit" if gear.to_hit else "",
        f"AC {gear.armor_class}" if gear.kind == "armor" else "AC −1" if gear.kind == "shield" else "",
        f"{'thrown' if gear.thrown else 'range'} {'/'.join(map(str, gear.ranges))}'" if gear.ranges else "",
        f"bursts over {gear.blast} ft" if gear.blast else "",
        f"{counted(most_shots(gear.trigger), 'shot')} a round" if gear.trigger else "",
        f"fires {gear.ammunition_called}" if weapon and gear.ammunition else "",
        f"{counted(gear.reload, 'round')} to reload" if gear.reload else "",
        "two hands" if gear.two_handed else "",
        f"save against {gear.save} for half" if gear.save else "",
        f"class {gear.poison_class} poison" if gear.poison_class else "",
        f"class {gear.radiation_class} radiation" if gear.radiation_class else "",
        f"heals {gear.heals}" if gear.heals else "",
        *(f"{_days(days)} of {need}{each}" for need, days in (("food", gear.food), ("water", gear.water)) if days),
        f"{gear.fuel:g} {'gallon' if gear.fuel == 1 else 'gallons'} of fuel" if gear.fuel else "",
        f"carries {pounds(gear.carries)}" if gear.carries else "",
    ]
    return list(filter(None, parts))


def what_it_does(gear: Equipment) -> str:
    """In whole sentences."""
    told = [_sentence(gear, effect) for effect in gear.effects]
    if gear.gadget:
        told.insert(0, f"{capitalized(gadget_in_words(gear.gadget, gear.amount))}.")
    if gear.runs and (gear.charges or gear.burns):
        lasts = duration(gear.runs * MINUTE)
        each = ("Each" if gear.burns else "A charge") if gear.charges > 1 else "It"
        told.append(f"{each} {'burns' if gear.burns else 'runs'} for {lasts}.")
    if gear.refill == DAILY:
        told.append("It recharges itself by each midnight.")
    return " ".join(told)


def _sentence(gear: Equipment, effect: Effect) -> str:
    told = sentence(effect, WORDS)
    if effect.when != "always":
        return told.replace("A shot at", "Thrown at", 1) if gear.thrown else told
    held = "carried" if not gear.must_be_equipped else "in hand" if gear.kind in ("weapon", "shield") else "worn"
    state = held if not gear.runs else "lit" if gear.burns else "on"
    return f"While {state}{', ' if effect.only else ': '}{told[0].lower() + told[1:] if told[1:2].islower() else told}"


def _days(days: float) -> str:
    return f"{days:g} {'day' if days == 1 else 'days'}"


def supply_in_words(item: Item) -> str:
    """What is left in it."""
    gear = item.gear
    loaded = f"{item.loaded} of {gear.capacity} loaded" if gear.capacity else ""
    held = gear.ammunition_called if gear.kind == "ammunition" and gear.ammunition else "charges"
    charges = f"{item.charges} of {gear.charges} {'unlit' if gear.burns else held}" if gear.charges else ""
    if gear.charges == 1 and gear.refill:
        charges = "full" if item.charges else "" if item.left else "empty"
    elif gear.charges == item.charges == 1 and (gear.disposable or gear.thrown):
        charges = ""
    started = f"{duration(-(-item.left // MINUTE) * MINUTE)} to go" if item.left else ""
    return ", ".join(filter(None, (loaded, started, charges)))


def pounds(weight: float) -> str:
    return f"{round(weight, 2):,g} lb"
