"""Mutations and equipment in a few plain words, for sheets, cards and shops."""

from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.combat import most_shots
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.names import counted


def mutation_in_words(mutation: Mutation) -> str:
    return mutation.in_words or "See the rulebook for what it does."


def gear_in_words(gear: Equipment) -> str:
    """'1d6, range 50/100/150', fires arrows'."""
    weapon = gear.kind == "weapon"
    parts = [
        gear.damage,
        f"{gear.to_hit:+} to hit" if gear.to_hit else "",
        f"AC {gear.armor_class}" if gear.kind == "armor" else "AC −1" if gear.kind == "shield" else "",
        f"{'thrown' if gear.thrown else 'range'} {'/'.join(map(str, gear.ranges))}'" if gear.ranges else "",
        f"{counted(most_shots(gear.trigger), 'shot')} a round" if gear.trigger else "",
        f"fires {gear.ammunition_called}" if weapon and gear.ammunition else "",
        f"{counted(gear.reload, 'round')} to reload" if gear.reload else "",
        "two hands" if gear.two_handed else "",
        f"save against {gear.save} for half" if gear.save else "",
        f"class {gear.poison_class} poison" if gear.poison_class else "",
        f"class {gear.radiation_class} radiation" if gear.radiation_class else "",
        f"heals {gear.heals}" if gear.heals else "",
        f"carries {pounds(gear.carries)}" if gear.carries else "",
        *(sentence(effect, WORDS).removesuffix(".") for effect in gear.effects),
    ]
    return ", ".join(filter(None, parts))


def supply_in_words(item: Item) -> str:
    """What is left in it."""
    gear = item.gear
    loaded = f"{item.loaded} of {gear.capacity} loaded" if gear.capacity else ""
    held = gear.ammunition_called if gear.kind == "ammunition" and gear.ammunition else "charges"
    return ", ".join(filter(None, (loaded, f"{item.charges} of {gear.charges} {held}" if gear.charges else "")))


def pounds(weight: float) -> str:
    return f"{round(weight, 2):,g} lb"
