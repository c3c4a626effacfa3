"""Mutant Future's characters and items, as a campaign stores them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta, structs

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.games.mutant_future.foes.foe import MOST_HIT_POINTS, Foe
from scrounge.games.mutant_future.rules.abilities import Abilities
from scrounge.games.mutant_future.rules.coins import money, read_money
from scrounge.games.mutant_future.rules.combat import UNARMORED
from scrounge.games.mutant_future.rules.equipment import Equipment, Rounds
from scrounge.games.mutant_future.rules.experience import MOST_LEVEL, MOST_XP, level_for, xp_for
from scrounge.games.mutant_future.rules.mutations import Mutated, read_mutated
from scrounge.games.mutant_future.rules.sheets import Race, RaceId, sheets
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects import bearers
from scrounge.games.wasteland.effects.in_force import is_helpless, statuses
from scrounge.games.wasteland.vehicles.ride import Ride
from scrounge.kit import records
from scrounge.kit.forms import read_value
from scrounge.kit.world import World
from scrounge.names import fold
from scrounge.tables.listing import Link

Alignment = Literal["Lawful", "Neutral", "Chaotic"]
HitPoints = Annotated[int, Meta(ge=0, le=10 * MOST_HIT_POINTS)]
Tally = Annotated[int, Meta(ge=0, le=1_000)]
Grade = Annotated[int, Meta(ge=0, le=5)]

_OF_A_SHEET = (
    *("race", "alignment", "abilities", "natural_weapon"),
    *("level", "xp", "melee_damage", "extra_attacks", "bonuses"),
)
_READ_ON_ARRIVAL = ("id", "source", "mutations", "mutation_ids", "gear", "gear_ids")
_OF_A_VEHICLE = ("speed", "seats", "hit_dice", "drive", "tank", "miles", "enclosed")
_OF_A_WEAPON = (
    *("damage", "to_hit", "short_range", "medium_range", "long_range", "melee", "two_handed", "trigger", "capacity"),
    *("save", "poison_class", "radiation_class", "damage_type", "blast"),
)


class Item(records.Item, frozen=True, kw_only=True):
    gear: Equipment
    """Its own copy, which later changes to the lists leave alone."""
    equipped: bool = False
    """Worn, or in hand."""
    charges: Rounds = 0
    """Uses or ammunition left, in each one of a stack."""
    loaded: Rounds = 0
    """Shots in a weapon that has a capacity."""
    grade: Grade = 5
    works: bool = True
    """A secret until it is worked out."""
    worked_out: bool = True
    running: bool = False
    """Lit, or switched on."""
    left: Annotated[int, Meta(ge=0, le=1_000_000_000)] = 0
    """Seconds, of the charge that it has started on."""
    ride: Ride = Ride()

    @classmethod
    def of(cls, gear: Equipment, holder: str = records.STASH, count: int = 1) -> Self:
        """A new one: full, loaded and understood."""
        return cls(name=gear.name, gear=gear, holder=holder, count=count, charges=gear.charges, loaded=gear.capacity)

    @property
    def usable(self) -> bool:
        return self.worked_out and self.works

    @property
    def in_effect(self) -> bool:
        """Whether what it does by itself counts now (M55)."""
        placed = self.equipped or not self.gear.must_be_equipped
        return self.usable and placed and (self.running or not self.gear.runs)

    @property
    def weight(self) -> float:
        return self.gear.weight * self.count

    def known_as(self) -> str:
        return self.name if self.worked_out else self.gear.looks or "Strange artifact"

    def locked(self) -> Iterator[str]:
        gear, kind = self.gear, self.gear.kind
        strikes = kind == "weapon" or (kind == "gear" and gear.thrown)
        counts = {
            **dict.fromkeys(("gear.id", "gear.name", "gear.source", "gear.effects"), False),
            **{f"gear.{field}": strikes for field in _OF_A_WEAPON},
            **dict.fromkeys(("loaded", "gear.reload"), strikes and gear.capacity > 0),
            "gear.thrown": kind in ("weapon", "gear"),
            "gear.ammunition": strikes or kind == "ammunition",
            "gear.ammunition_name": bool(gear.ammunition) and (strikes or kind == "ammunition"),
            "gear.armor_class": kind == "armor" or gear.carries > 0,
            **{f"gear.{field}": gear.carries > 0 for field in _OF_A_VEHICLE},
            "ride": gear.carries > 0,
            **dict.fromkeys(("ride.riders", "ride.team"), False),
            "gear.heals": kind == "gear",
            "gear.looks": not self.worked_out,
            "equipped": self.equipped or gear.must_be_equipped,
            **dict.fromkeys(("running", "left"), gear.runs > 0),
            **dict.fromkeys(("gear.cell", "gear.refill", "gear.disposable"), gear.charges > 0 and kind != "ammunition"),
            **dict.fromkeys(("gear.worn", "gear.gadget"), kind == "gear"),
            "gear.runs": gear.runs > 0,
            "gear.amount": bool(gear.gadget),
            "gear.reusable": kind == "gear" and not (gear.charges or gear.complexity),
            "gear.rare": False,
            "charges": gear.charges > 0 or kind == "ammunition",
        }
        return (path for path, has_effect in counts.items() if not has_effect)

    def shortcuts(self) -> dict[str, str]:
        return {"gear.kind": self.gear.kind}

    def edited(self, shortcut: str, value: str) -> Self:
        """What becomes a weapon or armor starts as the least of its kind, since it must have that figure."""
        kind, gear = fold(value), self.gear
        damage = gear.damage or ("1d4" if kind == "weapon" else "")
        armor_class = UNARMORED - 1 if kind == "armor" and gear.armor_class is None else gear.armor_class
        return structs.replace(self, gear=structs.replace(gear, kind=kind, damage=damage, armor_class=armor_class))

    def check(self) -> None:
        if not self.usable and not self.gear.complexity:
            raise Refusal(f"{self.name} is no artifact, so it needs no working out or repair. Give it a complexity.")


def in_effect(items: Iterable[Item]) -> list[Item]:
    """Those whose effects count. A second of a kind adds nothing."""
    return list({item.gear.id or item.id: item for item in items if item.gear.effects and item.in_effect}.values())


class Character(bearers.Character, frozen=True, kw_only=True):
    foe: Foe | None = None
    """A stat line, which stands in for race, abilities and level."""
    race: RaceId = "mutant-human"
    alignment: Alignment = "Neutral"
    abilities: Abilities = Abilities()
    """Before mutations."""
    mutations: tuple[Mutated, ...] = ()
    natural_weapon: str = ""
    hp: HitPoints
    max_hp: Annotated[int, Meta(ge=-10 * MOST_HIT_POINTS, le=10 * MOST_HIT_POINTS)]
    """Before mutations and other effects. `Figures.max_hp` counts them."""
    xp: Annotated[int, Meta(ge=0, le=MOST_XP)] = 0
    melee_damage: Tally = 0
    extra_attacks: Tally = 0
    bonuses: tuple[str, ...] = ()
    """What each new level brought, in words."""
    copper: Annotated[int, Meta(ge=0)] = 0
    """All their coins, counted in copper."""
    failed_radiation_saves: Tally = 0
    """Today."""
    mental_hits: Tally = 0
    """Taken today by a mind that must be hit more than once."""
    employer: str = ""
    """Whose retainer they are."""
    morale: Annotated[int, Meta(ge=2, le=12)] | None = None
    """A retainer's, or one that stands in for the stat line's."""
    gear_filed: tuple[str, ...] = ()
    """The ids of the gear that their files have listed."""
    illegal: bool = False
    """They broke the rules for making a character when they joined."""
    bonuses_due: Tally = 0
    """How many of their latest levels wait for the player to roll the bonus."""

    @property
    def level(self) -> int:
        return level_for(self.xp)

    @property
    def kind(self) -> Race:
        return sheets().races[self.race]

    @property
    def machine(self) -> bool:
        return self.foe.machine if self.foe else self.kind.machine

    @property
    def helpless(self) -> bool:
        return is_helpless(self.effects, WORDS)

    def has(self, status: str) -> bool:
        return status in statuses(self.effects)

    def as_known(self, world: World) -> Self:
        mutations = tuple(each.as_known() for each in self.mutations)
        return structs.replace(super().as_known(world), gear_filed=(), mutations=mutations)

    def belongs_to(self) -> str:
        return self.employer

    def links(self) -> Iterable[Link]:
        return (Link("mutation", each.id) for each in self.mutations)

    def locked(self) -> Iterator[str]:
        yield from super().locked()
        yield from ("employer", "gear_filed", "illegal", "bonuses_due", *["mental_hits"] * (not self.mental_hits))
        for place, effect in enumerate(self.effects, 1):
            fixed = ("source", "does", "kept_up_by", *["pool"] * (not effect.pool))
            yield from (f"effects.{place}.{field}" for field in fixed)
        yield from (f"used.{place}.source" for place in range(1, len(self.used) + 1))
        if self.foe or self.kind.irradiated == "nothing":
            yield "failed_radiation_saves"
        if not self.foe:
            yield "foe"
            return
        yield from _OF_A_SHEET
        yield from (f"foe.{field}" for field in _READ_ON_ARRIVAL)
        if self.foe.hd:
            yield "foe.hp"
        if self.morale:
            yield "foe.morale"

    def shortcuts(self) -> dict[str, str]:
        return {
            "money": money(self.copper),
            "level": str(self.level),
            "mutations": "; ".join(map(str, self.mutations)),
        }

    def edited(self, shortcut: str, value: str) -> Self:
        if shortcut == "money":
            return structs.replace(self, copper=read_money(value))
        if shortcut == "mutations":
            ids = {fold(each.name): each.id for each in self.mutations}
            typed = (read_mutated(each) for each in value.split(";") if fold(each) not in ("", "none", "-"))
            return structs.replace(
                self, mutations=tuple(structs.replace(each, id=ids.get(fold(each.name), "")) for each in typed)
            )
        level = read_value(value, int, "Level")
        if not 1 <= level <= MOST_LEVEL:
            raise Refusal(f"Level must be from 1 to {MOST_LEVEL}, not {level}.")
        return self if level == self.level else structs.replace(self, xp=xp_for(level))

    def check(self) -> None:
        if self.natural_weapon:
            parse(self.natural_weapon)
        if self.employer and self.employer == self.id:
            raise Refusal(f"{self.name} cannot be their own retainer.")


def has_sheet(character: Character) -> bool:
    """Alive, and with abilities of their own instead of a stat line."""
    return character.foe is None and character.status == "active"
