"""What a Mutant Lord is asked for each sort of gear, for a foe and for a mutation."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from scrounge.games.mutant_future.figures.mutating import Mutate
from scrounge.games.mutant_future.gear.describing import gear_in_words, mutation_in_words, pounds
from scrounge.games.mutant_future.play.shopping import Grant, price_of
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.equipment import Equipment, Kind
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.homebrew import recipes as shared
from scrounge.kit.buttons import button
from scrounge.kit.captions import Caption, listed_as, prose
from scrounge.kit.homebrew.recipes import Recipe, seen_in
from scrounge.kit.views import Button
from scrounge.kit.world import World
from scrounge.names import capitalized, fold

_ARTIFACT = "note complexity looks rare"
_DICE = "Dice, like 1d8."
_GEAR: Mapping[str, str | Caption] = {
    "name": "Name",
    "damage": Caption("Damage", help=_DICE),
    "heals": Caption("Hit points that it heals", help=_DICE),
    "short_range": Caption("Short range, in feet", help="0 is hand to hand."),
    "armor_class": Caption("Armor class", help="Less is better, and no armor is 9."),
    "charges": Caption("Uses when full", help="Or the shots in a bundle."),
    "complexity": Caption("Complexity", help="From 1 to 3 makes it an artifact, to be worked out."),
    "rare": "It is on no price list",
    "cures": shared.cures_among(WORDS),
}
_ABILITIES = "strength dexterity constitution intelligence willpower charisma"
_MUTATION: Mapping[str, str | Caption] = {
    "kind": "Table",
    "drawback": "It is a drawback",
    "note": prose("Anything else that it does"),
    "flavour": "How it looks or feels",
    "attack": "How it hits",
    "damage": Caption("Damage", help=_DICE),
    "range": "Range, in feet",
    "save": "Save against",
    "save_halves": "A save only halves it",
    "inflicts": "It inflicts",
    "duration": Caption("Rounds that it lasts", help="A number, or dice."),
    "heals": Caption("Hit points that it heals", help=_DICE),
    "uses_a_day": Caption("Uses a day", help="0 is no limit."),
    "armor_class": Caption("Added to armor class", help="Less is better."),
    "natural_armor": "Armor class of its hide",
    "to_hit": "Bonus to hit",
    "movement_percent": "Movement, in percent",
    "forms": listed_as("It turns out to be one of", "mutation"),
    **{ability: f"Added to {ability.capitalize()}" for ability in _ABILITIES.split()},
}


def _reads(world: World, gear: Equipment) -> list[str]:
    foot = [pounds(gear.weight)] * bool(gear.weight) + ([] if gear.gp is None else [money(price_of(gear))])
    return [capitalized(gear_in_words(gear)), gear.note, " · ".join(foot)]


def _offers(world: World, gear: Equipment) -> Iterator[Button]:
    return (button(world, Grant, label, item=gear.id, to=holder) for holder, label in shared.recipients(world).items())


def _gear(names: tuple[str, str], kind: Kind, first: str, more: str, **rest: Any) -> Recipe:
    fits: Callable[[Equipment], object] = rest.pop("fits", lambda gear: gear.kind == kind)
    return Recipe(
        fold(names[0]).partition(" ")[0],
        *names,
        "item",
        group=shared.GEAR,
        first=f"{first} weight gp",
        more=f"{more} {_ARTIFACT}",
        given={"kind": kind},
        captions=_GEAR,
        fits=fits,
        reads=_reads,
        offers=_offers,
        **rest,
    )


def _mutation_offers(world: World, mutation: Mutation) -> Iterator[Button]:
    for who in world.party(Character):
        if who.kind.irradiated == "mutates" and all(had.id != mutation.id for had in who.mutations):
            yield button(world, Mutate, f"Give to {who.name}", who=who.id, mutation=mutation.name)


def _mutation(id: str, names: tuple[str, str], first: str, more: str, **rest: Any) -> Recipe:
    return Recipe(
        id,
        *names,
        "mutation",
        group=shared.CREATURES,
        first=f"kind {first}",
        more=f"{more} flavour note drawback",
        leaves="variants rolls ours partly_ours",
        captions=_MUTATION,
        reads=lambda world, mutation: [mutation_in_words(mutation), mutation.flavour],
        offers=_mutation_offers,
        **rest,
    )


def _is_used(mutation: Mutation) -> bool:
    effects = (*mutation.effects, *(effect for variant in mutation.variants for effect in variant.effects))
    return any(effect.when == "used" for effect in effects)


RECIPES = (
    _gear(
        ("Weapon", "Weapons"),
        "weapon",
        "damage short_range long_range ammunition two_handed",
        "medium_range to_hit damage_type thrown melee trigger capacity reload charges blast save poison_class",
    ),
    _gear(("Armor", "Armor"), "armor", "armor_class", ""),
    _gear(
        ("Medicine", "Medicines"),
        "gear",
        "heals charges cures",
        "disposable",
        fits=lambda gear: gear.heals or shared.mends(gear),
        shaped=[shared.when_used("cures", "cure", "status", many=True, frame={})],
    ),
    _gear(
        ("Tool or gadget", "Tools and gadgets"),
        "gear",
        "gadget amount charges runs worn",
        "cell refill disposable reusable",
        fits=lambda gear: not gear.speed and (gear.gadget or gear.runs or gear.worn),
    ),
    _gear(
        ("Vehicle or mount", "Vehicles and mounts"),
        "gear",
        "speed seats carries drive hit_dice",
        "armor_class tank miles enclosed goes_on",
        fits=lambda gear: gear.speed,
        needs="speed",
    ),
    _gear(("Ammunition", "Ammunition"), "ammunition", "ammunition charges", "", needs="ammunition charges"),
    _gear(("Provisions", "Provisions"), "gear", "food water feed", "", fits=lambda gear: gear.food or gear.water),
    _gear(("Other gear", "Other gear"), "gear", "note", "kind fuel", fits=lambda gear: True),
    Recipe(
        "foe",
        "Foe",
        "Foes",
        "foe",
        group=shared.CREATURES,
        first="look hd ac morale attacks attacks.name attacks.damage attacks.count loot.name loot.value",
        leaves="tricks mutation_ids gear_ids",
        given={"hd": "1", "attacks": [{}]},
        captions={
            **shared.FOE_CAPTIONS,
            "hd": Caption("Hit dice", help="Like 4, 3+1 or 1/2."),
            "mutations": seen_in("Mutations", "mutation", "name"),
            "gear": seen_in("What it carries", "item", "name"),
            "hoard": Caption(
                "Hoard", help="A class from the rulebook, or a table.", among=listed_as("", "table").among, open=True
            ),
        },
        reads=shared.foe_reads,
        offers=shared.foe_offers,
    ),
    _mutation(
        "power",
        ("Mutation to use", "Mutations to use"),
        "attack damage range heals uses_a_day",
        "save save_halves inflicts duration",
        fits=_is_used,
    ),
    _mutation(
        "mutation",
        ("Lasting mutation", "Lasting mutations"),
        "drawback armor_class to_hit movement_percent note",
        f"{_ABILITIES} natural_armor",
    ),
)
