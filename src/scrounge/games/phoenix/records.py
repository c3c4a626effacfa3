"""A Phoenix campaign's characters and items."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from msgspec import Meta, structs

from scrounge.dice.hero_roll import read_target
from scrounge.errors import Refusal
from scrounge.games.hero.combat.health import Frame, Health, bleeds, conscious, frame_of
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix import locks
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.privacy import in_public
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.traits import traits_of
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.rules.ammo import HIGHEST_ROLL, Ammo, checked
from scrounge.games.phoenix.rules.attitudes import Attitude, shown
from scrounge.games.phoenix.rules.condition import LETTERS, PRISTINE, Condition, read_condition
from scrounge.games.phoenix.rules.gear import MOST_UNITS, Defence, Face, Gear
from scrounge.games.phoenix.rules.hindrances import protection
from scrounge.games.phoenix.rules.lingering import Lingering
from scrounge.games.phoenix.rules.skills import skill_links
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import under
from scrounge.games.wasteland.effects import bearers
from scrounge.games.wasteland.vehicles.ride import Ride
from scrounge.kit import records
from scrounge.kit.forms import read_value
from scrounge.kit.world import World
from scrounge.names import fold
from scrounge.tables.listing import Link

_Lost = Annotated[int, Meta(ge=0, le=1_000_000)]


class Character(bearers.Character, frozen=True, kw_only=True):
    build: Build = Build()
    foe: Foe | None = None
    """A stat line, in place of a build."""
    stun_lost: _Lost = 0
    body_lost: _Lost = 0
    end_lost: _Lost = 0
    stable: bool = False
    """Dying, but no longer bleeding."""
    lingering: tuple[Lingering, ...] = ()
    gear_filed: tuple[str, ...] = ()
    """The names of the gear that their files have listed."""
    build_filed: Build | None = None
    """Their build without what has changed in play, by which a file that would undo that is known."""
    attitude: Literal["", Attitude] = ""
    """Toward the party, once they have met. Players have only what it passes for."""

    @property
    def base(self) -> Profile:
        return self.foe.profile() if self.foe else profile(self.build)

    @property
    def profile(self) -> Profile:
        """With the effects that are in force."""
        return under(self.base, self.effects) if self.effects else self.base

    @property
    def traits(self) -> tuple[Trait, ...]:
        return self.foe.tricks if self.foe else traits_of(self.build)

    @property
    def frame(self) -> Frame:
        return frame_of(self.profile)

    @property
    def health(self) -> Health:
        full = self.frame.full
        return Health(full.stun - self.stun_lost, full.body - self.body_lost, full.end - self.end_lost)

    @property
    def awake(self) -> bool:
        return self.status == "active" and conscious(self.health, self.frame)

    @property
    def bleeding(self) -> bool:
        return self.status == "active" and bleeds(self.health, self.frame, self.stable)

    def links(self) -> Iterable[Link]:
        """A build carries its own copies of the campaign's skills, and a foe its stat line."""
        if self.foe:
            return self.foe.links()
        own = {skill.id for skill in self.build.house_skills}
        return skill_links(*(each.kind for each in self.build.skills if each.cost is None and each.kind not in own))

    def with_health(self, health: Health) -> Self:
        stun, body, end = (max(0, full - left) for full, left in zip(self.frame.full, health, strict=True))
        return structs.replace(self, stun_lost=stun, body_lost=body, end_lost=end)

    def as_known(self, world: World) -> Self:
        known = super().as_known(world)
        if self.attitude and (option := world.option("attitudes")) != "open":
            seems = shown(self.attitude, bool(self.foe and self.foe.two_faced)) if option == "manner" else ""
            known = structs.replace(known, attitude=seems)
        if self.foe or world.confides(self.id):
            return known
        return structs.replace(known, build=in_public(self.build), build_filed=None)

    def locked(self) -> Iterable[str]:
        return *super().locked(), *locks.of_character(self.build, self.foe)

    def shortcuts(self) -> dict[str, str]:
        return {name: str(left) for name, left in self.health._asdict().items()}

    def edited(self, shortcut: str, value: str) -> Self:
        left, full = read_value(value, int, shortcut.upper()), getattr(self.frame.full, shortcut)
        if left > full:
            raise Refusal(f"{self.name} has {full} {shortcut.upper()} at most. Raise the characteristic to give more.")
        return self.with_health(self.health._replace(**{shortcut: left}))


class Item(records.Item, frozen=True, kw_only=True):
    gear: Gear
    condition: str = "pristine"
    """The truth, like 'A4+C1'. It is a secret while the item is `veiled`."""
    seen: Annotated[tuple[Face, ...], Meta(max_length=2)] = ()
    """The player's two dice, while the roll for its condition is partly hidden."""
    unrolled: bool = False
    """On a trader's stall, and not looked over: its condition has yet to be rolled."""
    preset: bool = False
    """Not looked over, but the GM has set the condition that a look will find."""
    dents: tuple[Defence, ...] = ()
    """The defence that each of armor's levels of A took."""
    ammo_roll: Annotated[int, Meta(ge=0, le=HIGHEST_ROLL)] = 0
    """0 when dry."""
    stockpile: Annotated[int, Meta(ge=0, le=MOST_UNITS)] = 0
    spent: Annotated[int, Meta(ge=0, le=100)] = 0
    """Of the charges for its effects. A canteen is empty at 1."""
    drawn: Annotated[float, Meta(ge=0, lt=1)] = 0
    """The share that is gone from a lot of batteries, oil or the like, which has topped something up."""
    banked: Annotated[int, Meta(ge=0)] = 0
    """The seconds that it had still to run when it was switched off."""
    ride: Ride = Ride()
    """For a vehicle or a mount."""

    worn: bool = False
    wears: bool = True
    """Whether use makes it owe maintenance (P11)."""
    paid: bool = False
    """Bought with character points."""
    stopped: bool = False
    """Jammed or burned out, until its maintenance roll."""
    picked_up: bool = False
    """In the present fight."""
    fired: bool = False
    """It will owe an ammo roll when the fight is over."""
    maintenance: Literal["", "after the fight", "after the choice"] = ""
    """When it will come to owe a maintenance roll."""

    def links(self) -> Iterable[Link]:
        return self.gear.links()

    def as_known(self, world: World) -> Self:
        known = super().as_known(world)
        return structs.replace(known, condition="pristine", dents=(), preset=False) if self.preset else known

    @property
    def veiled(self) -> bool:
        """Whether it has a condition that the party does not know."""
        return bool(self.seen) or self.preset

    @property
    def is_armor(self) -> bool:
        return self.gear.kind == "armor"

    @property
    def wear(self) -> Condition:
        return read_condition(self.condition, self.is_armor)

    @property
    def ammo(self) -> Ammo:
        return Ammo(self.ammo_roll, self.stockpile)

    @property
    def protection(self) -> tuple[int, int]:
        """The PD and ED that armor has left."""
        return protection(self.gear, self.wear, self.dents)

    @property
    def at_work(self) -> bool:
        """Whether its effects that need no use are in force on whoever has it."""
        return not (self.plainly_broken or self.stopped or self.left_in_camp) and (self.worn or not self.is_armor)

    @property
    def trait(self) -> Trait | None:
        """None while it does nothing."""
        return (
            Trait(name=self.name, id=self.id, effects=self.gear.effects) if self.gear.effects and self.at_work else None
        )

    @property
    def plainly_broken(self) -> bool:
        """At D, with no hidden die to keep that from the party."""
        return self.wear.broken and not self.veiled

    @property
    def unfit(self) -> str:
        """Why it cannot be used now, if it cannot."""
        if self.plainly_broken:
            return "is good only for parts"
        if self.stopped:
            return "has stopped until its maintenance roll"
        return "is out of ammunition" if self.gear.uses_ammo and self.ammo.dry else ""

    def locked(self) -> Iterable[str]:
        ride = ("ride.riders", "ride.team") if self.gear.kind in ("vehicle", "mount") else ("ride",)
        return *super().locked(), *ride, *locks.of_item(self.gear, self.unrolled)

    def shortcuts(self) -> dict[str, str]:
        condition = {"condition": self.condition, **self._faults()} if self.gear.usable else {}
        return condition | ({"ammo": str(Ammo(self.ammo_roll))} if self.gear.uses_ammo else {})

    def _faults(self) -> dict[str, str]:
        """Its condition in the parts that are picked one by one. Only armor can have A and B together."""
        wear = self.wear
        a, b, c = (f"{letter}{wear.level(letter)}" if wear.level(letter) else "none" for letter in LETTERS)
        fault = "D" if wear.broken else a if self.is_armor or wear.a else b
        return {"fault": fault, **({"slowing": b} if self.is_armor else {}), "handling": c}

    def edited(self, shortcut: str, value: str) -> Self:
        if shortcut in (faults := self._faults()):
            kept = [each for each in (faults | {shortcut: value}).values() if fold(each) not in ("none", "d")]
            value = "D" if fold(value) == "d" else "+".join(kept) or str(PRISTINE)
        if shortcut == "ammo":
            return structs.replace(self, ammo_roll=0 if fold(value) == "dry" else read_target(value))
        return structs.replace(self, condition=str(read_condition(value, self.is_armor)), unrolled=False)

    def check(self) -> None:
        read_condition(self.condition, self.is_armor)
        checked(self.ammo)
        if len(self.seen) == 1:
            raise Refusal("A partly hidden roll shows two dice, or none once it is revealed.")
