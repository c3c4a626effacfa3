"""What a piece of gear is. The salvage lists, character files and a campaign's items share this description."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, get_args

from msgspec import Meta
from msgspec.structs import force_setattr

from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.games.phoenix.rules.skills import skill_links
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.item_notes import guess_from
from scrounge.games.wasteland.region.sites import SiteKind
from scrounge.games.wasteland.vehicles.ride import Drive, GoesOn
from scrounge.names import fold, slug
from scrounge.tables.listing import Guess, Link, Listing

Kind = Literal["weapon", "armor", "tool", "vehicle", "mount", "ammo", "consumable", "provisions", "goods"]
Category = Literal[
    "transportation", "high-tech", "weapons", "armor", "tools", "trade", "ammo", "necessities", "salvage", "junk"
]

Supply = Literal["", "batteries", "filters", "lamp oil", "medical supplies", "a new day", "water"]
Defence = Literal["PD", "ED"]
Face = Annotated[int, Meta(ge=1, le=6)]

USABLE: tuple[Kind, ...] = ("weapon", "armor", "tool", "vehicle")
MOST_UNITS = 100_000
TWO_HANDED = "Required Hands (two)"

_Small = Annotated[int, Meta(ge=0, le=100)]
_Large = Annotated[int, Meta(ge=0, le=1_000_000)]
_Amount = Annotated[float, Meta(ge=0, le=1_000_000)]
_Modifier = Annotated[int, Meta(ge=-20, le=20)]
_Word = Annotated[str, Meta(max_length=80)]

# The figure that gives away what an imported thing is.
_SIGNS: dict[str, tuple[Kind, Category]] = {
    "speed": ("vehicle", "transportation"),
    "damage": ("weapon", "weapons"),
    "pd": ("armor", "armor"),
    "ed": ("armor", "armor"),
    "ammo_type": ("ammo", "ammo"),
    "skill": ("tool", "tools"),
    "food": ("provisions", "necessities"),
    "water": ("provisions", "necessities"),
}


def _says(help: str) -> Meta:
    return Meta(description=help)


class Gear(Listing, frozen=True, kw_only=True):
    """The figures of one kind of thing, as it was when new. Those that do not apply stay at 0."""

    kind: Annotated[
        Kind, _says("Weapons, armor, tools and vehicles have a condition. A consumable serves to remove a letter.")
    ] = "goods"
    description: Annotated[str, Meta(max_length=2000)] = ""
    value: Annotated[_Amount, _says("In barter, for one that is pristine. A day's food is about 1.")] = 0
    kg: Annotated[_Amount, _says("The weight of one.")] = 0

    damage: Annotated[_Word, _says("Like '2d6 killing' or '4d6 normal'.")] = ""
    ocv: Annotated[_Modifier, _says("Added to its user's OCV.")] = 0
    range: Annotated[_Large, _says("Metres. 0 is hand to hand.")] = 0
    str_min: Annotated[_Small, _says("The STR that it takes to use well.")] = 0
    familiarity: Annotated[
        _Word,
        _says("The Weapon Familiarity that it needs, like Handguns or Blades, or a vehicle's Transport Familiarity."),
    ] = ""
    area: Annotated[_Small, _says("The radius of its blast, in metres.")] = 0
    explosion: Annotated[bool, _says("Its blast weakens with distance.")] = False
    armor_piercing: Annotated[bool, _says("It halves the target's defence.")] = False
    penetrating: Annotated[bool, _says("A little of its damage gets through any defence.")] = False
    nnd: Annotated[bool, _says("No normal defence counts against it, and it does no BODY.")] = False
    stun_multiplier: Annotated[int, Meta(ge=0, le=10), _says("Added to its killing damage's STUN multiplier.")] = 0
    end: Annotated[_Small, _says("The END that each use costs, besides its user's STR.")] = 0
    energy: Annotated[bool, _says("Its damage goes against ED.")] = False
    autofire: Annotated[_Small, _says("Shots in a burst.")] = 0
    one_use: Annotated[bool, _says("Gone once used, like a grenade.")] = False
    modifiers: Annotated[
        tuple[Annotated[str, Meta(max_length=300)], ...],
        Meta(max_length=40),
        _says("Hero advantages and limitations of its attack, like STUN Only."),
    ] = ()

    ammo_type: Annotated[
        _Word, _says("What it fires, or is: pistol, rifle, shotgun, heavy, arrows, energy cells or the like.")
    ] = ""
    ammo_dc: Annotated[
        _Small, _says("The ammunition's Damage Classes. A weapon's follow from its damage unless given.")
    ] = 0
    charges: Annotated[_Large, _says("Shots that it holds, which set its starting ammo roll.")] = 0
    recoverable: Annotated[bool, _says("What it shoots can be found again, like arrows.")] = False

    pd: Annotated[_Small, _says("Resistant, for armor and vehicles alike.")] = 0
    ed: Annotated[_Small, _says("Resistant too.")] = 0
    body: Annotated[_Small, _says("Of a vehicle or mount.")] = 0
    speed: Annotated[_Large, _says("Kilometres an hour, flat out.")] = 0
    load: Annotated[_Large, _says("Kilograms that it carries, riders included.")] = 0
    seats: Annotated[_Small, _says("Those whom it carries, with its driver. With 0, as many as its load allows.")] = 0
    drive: Annotated[Drive, _says("What moves it. A mount runs on feed, and a beast has to pull a wagon.")] = ""
    tank: Annotated[_Amount, _says("The litres of fuel that it holds.")] = 0
    km: Annotated[_Amount, _says("How far it goes on a litre, or on a day's sunlight.")] = 0
    enclosed: Annotated[bool, _says("Its defences shield those inside, and keep the weather off.")] = False
    goes_on: Annotated[GoesOn, _says("A boat goes on water.")] = ""

    skill: Annotated[_Word, _says("The skill that it is used with.")] = ""
    bonus: Annotated[_Modifier, _says("What it adds to that skill's roll.")] = 0
    upkeep: Annotated[
        _Word, _says("The technical skill that can maintain it, where that is not the usual one for its kind.")
    ] = ""

    food: Annotated[_Amount, _says("Days of food in each one.")] = 0
    water: Annotated[_Amount, _says("Days of water in each one.")] = 0
    fuel: Annotated[_Amount, _says("Litres of fuel in each one.")] = 0
    feed: Annotated[_Amount, _says("Days of a mount's feed in each one.")] = 0

    effects: Annotated[tuple[Effect, ...], Meta(max_length=10)] = ()
    uses: Annotated[_Small, _says("The charges that it holds for its effects. With 0, a charge is one of them.")] = 0
    refill: Annotated[Supply, _says("What restores its charges, or with 'water' what it is filled with.")] = ""
    supplies: Annotated[Supply, _says("What it is used up as, to refill other things.")] = ""

    def __post_init__(self) -> None:
        if self.damage:
            read_damage(self.damage)
        for effect in self.effects:
            WORDS.check(effect)
        # Whoever writes down damage and no kind means a weapon.
        signs = [sign for sign in ("speed", "damage", "pd", "ed") if getattr(self, sign)]
        if self.kind == "goods" and signs:
            force_setattr(self, "kind", _SIGNS[signs[0]][0])

    @property
    def stacks(self) -> bool:
        """One is as good as another: it has no condition, rider or contents of its own."""
        return not (self.usable or self.kind == "mount" or self.refill)

    @property
    def usable(self) -> bool:
        """Whether it has a condition."""
        return self.kind in USABLE

    @property
    def uses_ammo(self) -> bool:
        fires = self.kind == "weapon" or (self.usable and bool(self.ammo_type))
        return fires and self.charges > 0 and not self.one_use

    @property
    def damage_classes(self) -> int:
        """Of the ammunition that it fires, or is."""
        return self.ammo_dc or (read_damage(self.damage).classes if self.damage else 1)

    @property
    def key(self) -> str:
        """What ties a focus to its purchase, where the player has not named that."""
        return self.id or slug(self.name)

    def links(self) -> Iterable[Link]:
        return skill_links(self.skill, self.upkeep)

    def figures(self) -> dict[str, Any]:
        """The description alone, without what a list or a character file adds to it."""
        return {field: getattr(self, field) for field in Gear.__struct_fields__}


def feeds(ammo: Gear, weapon: Gear) -> bool:
    """Type and Damage Classes must both match. 'Arrow' and 'arrows' are one type."""
    fits = ammo.kind == "ammo" and weapon.uses_ammo and ammo.damage_classes == weapon.damage_classes
    return fits and fold(ammo.ammo_type).removesuffix("s") == fold(weapon.ammo_type).removesuffix("s")


class Salvage(Gear, frozen=True, kw_only=True):
    """Gear that can be found: a row of its category's roll table."""

    category: Category
    weight: Annotated[
        int,
        Meta(ge=0, le=1000),
        _says("How many faces of the table's die it takes. At 0 it is listed but never rolled."),
    ] = 1
    count: Annotated[_Word, _says("How many are found, in dice notation. Ammunition has a rule of its own.")] = ""
    found_at: Annotated[tuple[SiteKind, ...], _says("The kinds of site where it belongs. With none, anywhere.")] = ()

    headings: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("cost", "price", "barter"), "value"),
        **dict.fromkeys(("weight", "mass", "lb", "lbs", "pounds"), "kg"),
        **dict.fromkeys(("notes", "note"), "description"),
        "dmg": "damage",
        "m": "range",
        "ammo": "ammo_type",
        "shots": "charges",
        "dc": "ammo_dc",
    }
    units: ClassVar[Mapping[str, str]] = {"kg": "kg", "range": "m"}
    unlisted: ClassVar[tuple[str, ...]] = ("weight",)

    @classmethod
    def guessed(cls, name: str, figures: Mapping[str, Any]) -> Iterator[Guess]:
        said = guess_from(name, figures.get("description", ""), weapon="damage" in figures)
        arm = said.arm
        words = said.in_words(f"{arm.metres} m" if arm else "")
        yield from (Guess(words[need], {need: days}) for need in ("food", "water") if (days := getattr(said, need)))
        if said.two_handed:
            yield Guess(words["hands"], {"modifiers": [TWO_HANDED]})
        if arm:
            yield Guess(words["range"], {"range": arm.metres})
        if arm and arm.familiarity:
            yield Guess(f"one of the {arm.familiarity}", {"familiarity": arm.familiarity})
        if arm and not said.thrown and (said.shots or "charges" in figures):
            yield Guess(f"with {arm.ammunition} for ammo", {"ammo_type": arm.ammunition})
            yield Guess(words["shots"], {"charges": said.shots})
        elif said.shots == 1 or said.bursts:
            yield Guess(words["once"], {"one_use": True})

    @classmethod
    def imported(cls, figures: Mapping[str, Any], table: str) -> dict[str, Any]:
        """One that comes with a table has no weight of its own: it comes up only there."""
        kind, category = next((guess for sign, guess in _SIGNS.items() if figures.get(sign)), ("goods", "junk"))
        own = table.removeprefix("salvage-")
        return {"kind": kind, "category": own if own in get_args(Category) else category, "weight": 0 if table else 1}


class Owned(Gear, frozen=True, kw_only=True):
    """Gear as a character file lists it."""

    count: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    condition: _Word = "pristine"
    ammo_roll: Annotated[
        Annotated[int, Meta(ge=3, le=17)] | Literal["dry"] | None,
        _says("Left out, it is the starting roll for the charges."),
    ] = None
    stockpile: Annotated[int, Meta(ge=0, le=MOST_UNITS)] = 0
    spent: Annotated[_Small, _says("Of its `uses`. A canteen is empty at 1.")] = 0
    worn: Annotated[bool, _says("For armor.")] = True
    dents: Annotated[
        tuple[Defence, ...], _says("The defence that each of the armor's levels of A took. Left out, they are rolled.")
    ] = ()
    wears: Annotated[bool, _says("False for a TMP member's focus that is not Subject to Maintenance Rules.")] = True
    seen: Annotated[tuple[Face, ...], Meta(max_length=2), _says("The player's two dice of a partly hidden roll.")] = ()
    paid: Annotated[bool, _says("Bought with character points.")] = False
    notes: Annotated[str, _says("Its owner's remarks, for anyone to read.")] = ""
    gm_notes: Annotated[str, _says("The GM's own.")] = ""
    hidden: Annotated[bool, _says("The players do not know of it.")] = False
    downloaded_as: Annotated[str, _says("A download writes its name here, so that it is not brought twice.")] = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        read_condition(self.condition, self.kind == "armor")
