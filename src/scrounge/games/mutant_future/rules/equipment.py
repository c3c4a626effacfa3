"""Equipment as the lists give it: weapons, armor, ammunition, gear and artifacts."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, structs

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.games.mutant_future.rules.coins import MOST_GP
from scrounge.games.mutant_future.rules.gadgets import GADGETS
from scrounge.games.mutant_future.rules.hazards import Save
from scrounge.games.mutant_future.rules.sheets import Trigger
from scrounge.games.mutant_future.rules.vocabulary import WORDS, Effects
from scrounge.games.wasteland.effects.effect import Damage, Effect
from scrounge.games.wasteland.item_notes import guess_from
from scrounge.games.wasteland.vehicles.ride import Drive, GoesOn
from scrounge.names import listed
from scrounge.tables.listing import Guess, Listing

Kind = Literal["weapon", "armor", "shield", "ammunition", "gear"]
Place = Literal["head", "eyes", "face", "neck", "body", "back", "waist", "hands"]
Minutes = Annotated[int, Meta(ge=0, le=10_000_000)]
Feet = Annotated[int, Meta(ge=0, le=100_000)]
Rounds = Annotated[int, Meta(ge=0, le=10_000)]

WATER = "water"
DAILY = "day"
"""What fills some things again, besides an item."""

_WORDED = re.compile(r"(\d*d\d+(?: ?[+-] ?\d+)?),? \(?([^\W\d]{2}[^\d()]{0,60})\)?", re.IGNORECASE)


class Equipment(Listing, frozen=True, kw_only=True):
    """An entry in `[[item]]`. One with a complexity is an artifact."""

    kind: Kind = "gear"
    gp: Annotated[float, Meta(ge=0, le=MOST_GP, description="Its price, if it has one.")] | None = None
    weight: Annotated[float, Meta(ge=0, le=100_000, description="In pounds.")] = 0
    note: str = ""
    food: Annotated[float, Meta(ge=0, le=10_000, description="Days of food in each one.")] = 0
    water: Annotated[float, Meta(ge=0, le=10_000, description="Days of water in each one.")] = 0
    carries: Annotated[int, Meta(ge=0, le=1_000_000, description="Pounds that a vehicle or a mount takes.")] = 0

    speed: Annotated[int, Meta(ge=0, le=10_000, description="Miles an hour, flat out.")] = 0
    seats: Annotated[int, Meta(ge=0, le=100, description="Those whom it carries, with its driver.")] = 0
    hit_dice: Annotated[int, Meta(ge=0, le=100, description="Of a vehicle or a mount. It has armor_class too.")] = 0
    drive: Annotated[Drive, Meta(description="What moves it. A mount runs on feed, and a beast pulls a wagon.")] = ""
    tank: Annotated[float, Meta(ge=0, le=100_000, description="The gallons of fuel that it holds.")] = 0
    miles: Annotated[float, Meta(ge=0, le=100_000, description="On a gallon, a charge or a day's sunlight.")] = 0
    enclosed: Annotated[bool, Meta(description="It shields those inside, and keeps the weather off.")] = False
    goes_on: Annotated[GoesOn, Meta(description="A boat goes on water.")] = ""
    fuel: Annotated[float, Meta(ge=0, le=100_000, description="Gallons of fuel in each one.")] = 0
    feed: Annotated[float, Meta(ge=0, le=10_000, description="Days of a mount's feed in each one.")] = 0

    damage: Annotated[str, Meta(description="In dice notation.")] = ""
    to_hit: Annotated[int, Meta(ge=-20, le=20)] = 0
    short_range: Feet = 0
    medium_range: Feet = 0
    long_range: Feet = 0
    thrown: Annotated[bool, Meta(description="The weapon itself flies, as a spear does.")] = False
    melee: Annotated[bool, Meta(description="It can be used hand to hand although it has a range.")] = False
    two_handed: bool = False
    ammunition: Annotated[str, Meta(description="A fixed key that ties a weapon to its bundles, like 'arrows'.")] = ""
    ammunition_name: Annotated[str, Meta(description="What to call that ammunition, if not by its key.")] = ""
    trigger: Annotated[Trigger | None, Meta(description="Only firearms have one.")] = None
    capacity: Annotated[Rounds, Meta(description="Shots between reloadings. With 0, loading is part of shooting.")] = 0
    reload: Annotated[Rounds, Meta(description="Rounds that reloading takes.")] = 0
    save: Annotated[Save | None, Meta(description="A save that halves its damage.")] = None
    poison_class: Annotated[int, Meta(ge=0, le=20)] = 0
    radiation_class: Annotated[int, Meta(ge=0, le=10)] = 0
    heals: Annotated[str, Meta(description="Hit points that a use restores, in dice notation.")] = ""
    effects: Effects = ()
    damage_type: Annotated[str, Meta(description="Such as heat or sharp, for those who resist it.")] = ""
    blast: Annotated[Feet, Meta(description="The radius of its burst, in feet.")] = 0

    worn: Annotated[Place | None, Meta(description="Where it goes, if it works only while it is worn.")] = None
    runs: Annotated[Minutes, Meta(description="Minutes that a charge lasts, if it is lit or switched on.")] = 0
    cell: Annotated[str, Meta(description="The id of the cell or filter in it, if that is swapped whole.")] = ""
    refill: Annotated[str, Meta(description="What fills it again: 'water', each new 'day', or an item's id.")] = ""
    disposable: Annotated[bool, Meta(description="It is thrown away with its last charge.")] = False
    reusable: Annotated[bool, Meta(description="Using it does not use it up, though it has no charges.")] = False
    gadget: Annotated[str, Meta(description="What it does to things and places, such as make_water.")] = ""
    amount: Annotated[Minutes, Meta(description="The gadget's figure: days, charges, minutes or a chance in 6.")] = 1
    rare: Annotated[bool, Meta(description="It has a price, but is on no price list.")] = False

    armor_class: Annotated[int, Meta(ge=-20, le=20, description="What armor gives.")] | None = None

    complexity: Annotated[int, Meta(ge=0, le=3)] = 0
    looks: Annotated[str, Meta(description="All that players see of an artifact until it is worked out.")] = ""
    charges: Annotated[Rounds, Meta(description="Uses when full, or the shots in a bundle of ammunition.")] = 0

    headings: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("cost", "price", "value"), "gp"),
        **dict.fromkeys(("lb", "lbs", "pounds", "mass", "kg"), "weight"),
        **dict.fromkeys(("description", "notes"), "note"),
        **dict.fromkeys(("range", "short", "ft"), "short_range"),
        "medium": "medium_range",
        "long": "long_range",
        "dmg": "damage",
        "ac": "armor_class",
        "ammo": "ammunition",
    }
    units: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("short_range", "medium_range", "long_range"), "ft"),
        "weight": "lb",
        "gp": "gp",
    }
    parted: ClassVar[Mapping[str, tuple[str, ...]]] = {"short_range": ("short_range", "medium_range", "long_range")}

    @classmethod
    def imported(cls, figures: Mapping[str, Any], table: str) -> dict[str, Any]:
        kind = "weapon" if "damage" in figures else "armor" if "armor_class" in figures else "gear"
        return {"kind": kind}

    @classmethod
    def guessed(cls, name: str, figures: Mapping[str, Any]) -> Iterator[Guess]:
        said = guess_from(name, figures.get("note", ""), weapon="damage" in figures)
        arm = said.arm
        words = said.in_words(f"{arm.feet} ft" if arm else "")
        yield from (Guess(words[need], {need: days}) for need in ("food", "water") if (days := getattr(said, need)))
        if said.two_handed:
            yield Guess(words["hands"], {"two_handed": True})
        if arm:
            thirds = enumerate(cls.parted["short_range"], 1)
            yield Guess(words["range"], {field: arm.feet * third // 3 for third, field in thirds})
        if said.thrown:
            yield Guess("leaving the hand", {"thrown": True})
        if said.bursts or (said.thrown and said.shots == 1):
            yield Guess(words["once"], {"charges": 1})
        elif said.shots and not said.thrown:
            yield Guess(words["shots"], {"charges": said.shots})

    def _take_words_off_damage(self) -> None:
        """'2d6 heat' is of that type. Any other words after the dice, as from another game, go to the note."""
        if worded := _WORDED.fullmatch(self.damage):
            words = worded[2].lower().removesuffix("damage").strip()
            structs.force_setattr(self, "damage", worded[1])
            if words in WORDS.damage_types:
                structs.force_setattr(self, "damage_type", words)
            elif words:
                structs.force_setattr(self, "note", f"{self.note} ({worded[0]})".strip())

    def __post_init__(self) -> None:
        self._take_words_off_damage()
        for notation in filter(None, (self.damage, self.heals)):
            parse(notation)
        for effect in self.effects:
            WORDS.check(effect)
        if self.damage_type:
            WORDS.check(Effect(does=(Damage(dice="1", type=self.damage_type),), when="used"))
        if self.gadget and self.gadget not in GADGETS:
            raise Refusal(f"This game has no gadget '{self.gadget}'. It has {listed(GADGETS)}.", field="gadget")
        if self.kind == "weapon" and not (self.damage or self.effects):
            raise Refusal(f"{self.name} is a weapon, so it needs damage, like 1d8.", field="damage")
        if self.kind == "armor" and self.armor_class is None:
            raise Refusal(f"{self.name} is armor, so it needs an armor_class.", field="armor_class")

    @property
    def ranges(self) -> tuple[int, ...]:
        """Short, medium and long, or nothing. A range that is left out is the same as the one before."""
        medium = max(self.short_range, self.medium_range)
        longest = max(medium, self.long_range)
        return (self.short_range, medium, longest) if longest else ()

    @property
    def ammunition_called(self) -> str:
        return self.ammunition_name or self.ammunition

    @property
    def must_be_equipped(self) -> bool:
        """It does nothing in a pack."""
        return self.kind in ("weapon", "armor", "shield") or self.worn is not None

    @property
    def burns(self) -> bool:
        """It is lit, where an artifact is switched on."""
        return self.runs > 0 and not self.complexity

    @property
    def acts_when_used(self) -> bool:
        """What is fired or thrown is an attack instead."""
        used = self.heals or self.gadget or self.food or self.water or any(it.when == "used" for it in self.effects)
        return bool(used) and self.kind != "weapon" and not self.thrown

    @property
    def hand_to_hand(self) -> bool:
        return self.kind == "weapon" and (self.melee or not self.ranges)

    @property
    def for_sale(self) -> bool:
        return self.gp is not None and not (self.complexity or self.rare)
