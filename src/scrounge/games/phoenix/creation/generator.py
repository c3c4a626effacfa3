"""A legal, sensible character at random: a role's wishes, each granted if the rules and the points allow it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from scrounge.dice.source import Dice
from scrounge.games.hero.catalog import offers
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.lines import read_line, worded
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.weapons import weapon_groups
from scrounge.games.phoenix.build.build import Build, OriginName
from scrounge.games.phoenix.build.origins import Background, background_named, catalog_of, house_rules
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.settings import Settings
from scrounge.games.phoenix.creation.buying import raised, with_characteristic, with_origin, with_purchase
from scrounge.games.phoenix.creation.file import read_written
from scrounge.games.phoenix.creation.findings import findings
from scrounge.games.phoenix.creation.ledger import ledger_of
from scrounge.games.phoenix.creation.power_limits import MAINTENANCE
from scrounge.games.phoenix.creation.roles import Role, cast_role, roles
from scrounge.games.phoenix.rules.gear import Gear

T = TypeVar("T")

_GENERAL_LEVELS = ("combat-skill-levels +1 (all attacks)", "skill-levels +1 (overall)")


class Wanted(NamedTuple):
    points: int
    origin: OriginName = ""
    backgrounds: tuple[Background, ...] = ()
    role: str = ""


class _Shopper:
    def __init__(self, build: Build, points: int, settings: Settings) -> None:
        self.build = build
        self._points = points
        self._settings = settings
        ledger = ledger_of(build, settings)
        self._spent, self._excesses = ledger.total, ledger.excesses

    def consider(self, build: Build) -> bool:
        """Take a change that costs something, is affordable, passes no maximum and breaks no rule."""
        ledger = ledger_of(build, self._settings)
        if not self._spent < ledger.total <= self._points or ledger.excesses != self._excesses:
            return False
        if any(finding.severity == "error" for finding in findings(build, ledger, self._settings)):
            return False
        self.build, self._spent = build, ledger.total
        return True

    def buy(self, lines: Iterable[str]) -> None:
        for line in lines:
            wish = read_line(line, catalog_of(self.build))
            if wish.kind in NAMES:
                self.consider(with_characteristic(self.build, wish.kind, wish.levels))
            elif not _has_already(self.build, wish):
                self.consider(with_purchase(self.build, wish))

    def step_up(self, characteristics: Iterable[str]) -> bool:
        steps = {offer.id: offer.per for offer in offers()["characteristics"]}
        taken = [
            self.consider(with_characteristic(self.build, name, self.build.characteristics[name] + steps[name]))
            for name in characteristics
        ]
        return any(taken)

    def train(self) -> bool:
        """Raise each skill that can be raised."""
        skills = [
            each for each in self.build.skills if catalog_of(self.build).skill(each.kind) or "-levels" in each.kind
        ]
        taken = [self.consider(raised(self.build, skill, 1)) for skill in skills]
        return any(taken)


def _has_already(build: Build, wish: Purchase) -> bool:
    if wish.kind == "wf":
        return all(profile(build).familiar_with(weapon) for weapon in wish.options)
    if wish.kind == "tf":
        return all(profile(build).can_drive(transport) for transport in wish.options)
    return wish.kind == "literacy" and build.origin == "TMP"


def generate(wanted: Wanted, gear: Sequence[Gear], settings: Settings, dice: Dice) -> tuple[Role, Build]:
    """They learn to use the weapons and the transport among `gear`."""
    origin, role = cast_role(wanted.origin, wanted.backgrounds, wanted.role, dice)
    build = _outline(wanted, origin, role, settings, dice)
    sidelines = [
        next(each for each in reversed(roles().role) if each.background == background.id)
        for background in dict.fromkeys(wanted.backgrounds)
        if background.id != role.background
    ]
    shopper = _Shopper(build, wanted.points, settings)
    for each in (role, *sidelines):
        for power in _gifts(each, shopper.build, dice):
            shopper.consider(with_purchase(shopper.build, power))
        shopper.buy(each.core)
        shopper.buy(roles().basics)
    shopper.buy(_arms(gear))
    more = _shuffled(role.more, dice)
    shopper.buy(more[: len(more) - dice.die(3)])
    for _ in range(dice.die(3)):
        shopper.step_up(role.strengths)
    shopper.train()
    while shopper.step_up((*role.strengths, *roles().rounding_out)):
        pass
    shopper.buy((*more, *_GENERAL_LEVELS))
    while shopper.train():
        pass
    shopper.buy(roles().pastimes)
    return role, shopper.build


def rounded_out(build: Build, settings: Settings) -> Build:
    """With the points that are left spent on what anyone needs, and on what they have. Nothing new is bought."""
    shopper = _Shopper(build, ledger_of(build, settings).budget, settings)
    shopper.buy(roles().basics)
    shopper.train()
    while shopper.step_up(roles().rounding_out) or shopper.train():
        pass
    return shopper.build


def _outline(wanted: Wanted, origin: OriginName, role: Role, settings: Settings, dice: Dice) -> Build:
    """Origin, backgrounds and complications."""
    asked = [background.id for background in wanted.backgrounds]
    build = with_origin(
        Build(
            backgrounds=tuple(asked if role.background in asked else [role.background, *asked]),
            high_maximum=role.high_maximum,
            vocation=dice.pick(role.vocations) if role.vocations else "",
            experience=max(0, wanted.points - settings.starting_points),
        ),
        origin,
    )
    if not build.backgrounds and role.second:
        build = replace(build, backgrounds=(role.second,))
    rules = house_rules()
    others = _shuffled((*roles().origin_complications[origin], *roles().complications), dice)
    for line in (*role.complications, *others):
        more = with_purchase(build, read_line(line, catalog_of(build)))
        ledger = ledger_of(more, settings)
        kind = more.complications[-1].kind
        of_its_type = sum(each.price.real for each in ledger.bought if each.purchase.kind == kind)
        if ledger.complications <= rules.complications and of_its_type <= rules.complications_of_a_type:
            build = more
    return build


def _gifts(role: Role, build: Build, dice: Dice) -> Iterator[Purchase]:
    background = background_named(role.background)
    source = background.source if background and background.source else "gear"
    upkeep = (worded(MAINTENANCE, lasting=True),) if source == "gear" and build.origin == "Topsider" else ()
    for written in dice.pick(role.gifts) if role.gifts else ():
        power = read_written(written, catalog_of(build), role.name)
        yield replace(power, source=source, modifiers=(*power.modifiers, *upkeep))


def _arms(gear: Sequence[Gear]) -> list[str]:
    """The familiarity and the STR for all that they have, and a level with the best weapon."""
    weapons = sorted((each for each in gear if each.kind == "weapon"), key=lambda each: (each.one_use, -each.value))
    types = [weapon_groups(weapon.familiarity)[0] for weapon in weapons if weapon.familiarity]
    return [
        *(f"wf ({name})" for name in types),
        *(f"STR {weapon.str_min}" for weapon in weapons if weapon.str_min),
        *(f"tf ({each.familiarity})" for each in gear if each.familiarity and each.kind in ("vehicle", "mount")),
        *(f"combat-skill-levels: {name} +1 (small group)" for name in types[:1]),
    ]


def _shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    left = list(things)
    return [left.pop(dice.die(len(left)) - 1) for _ in things]
