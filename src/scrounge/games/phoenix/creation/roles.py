"""The roles that the generator knows, and the names that it gives."""

from collections.abc import Collection, Sequence
from itertools import count

from msgspec import Struct

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.formats import toml
from scrounge.games.hero.naming import picked
from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.build.build import Build, HighMaximum, OriginName
from scrounge.games.phoenix.build.origins import Background, background_named, house_rules, origin_name
from scrounge.games.phoenix.creation.file import Written
from scrounge.names import fold, listed, match


class Role(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    name: str
    description: str
    origin: OriginName = ""
    """The only one that it suits."""
    background: str
    second: str = ""
    """The background to take where the first is the origin's own."""
    high_maximum: HighMaximum = ""
    vocations: tuple[str, ...] = ()
    core: tuple[str, ...]
    """Bought first, in order."""
    more: tuple[str, ...]
    """Bought in any order, while the points last."""
    strengths: tuple[str, ...]
    """The characteristics that take the first of what is left."""
    complications: tuple[str, ...]
    gifts: tuple[tuple[Written, ...], ...] = ()
    """Sets of powers that belong together. A character has one set."""


class Roles(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    basics: tuple[str, ...]
    rounding_out: tuple[str, ...]
    pastimes: tuple[str, ...]
    complications: tuple[str, ...]
    origin_complications: dict[str, tuple[str, ...]]
    names: dict[str, tuple[str, ...]]
    role: tuple[Role, ...]


def roles() -> Roles:
    return toml.load(CONTENT / "roles.toml", Roles)


def background_typed(typed: str) -> Background:
    if background := background_named(typed):
        return background
    names = {name: each for each in house_rules().background for name in (each.name, *each.aliases)}
    return names[match(typed, names, "background")]


def cast_role(origin: OriginName, backgrounds: Sequence[Background], typed: str, dice: Dice) -> tuple[OriginName, Role]:
    """An origin and a role that fit all that was asked for."""
    fitting = [picked(typed, roles().role, "role")] if typed else list(roles().role)
    needs = {f"the {each.name} background": each.origin for each in backgrounds}
    needs |= {f"the {fitting[0].name} role": fitting[0].origin} if typed else {}
    origins = {need for need in (origin, *needs.values()) if need}
    if len(origins) > 1:
        clash = listed(f"{what} needs the {origin_name(need)} origin" for what, need in needs.items() if need)
        raise Refusal(f"No {origin or 'one'} character can be that: {clash}.")
    fitting = [role for role in fitting if not origins or role.origin in ("", *origins)]
    suited = [role for role in fitting if role.background in (each.id for each in backgrounds)]
    role = dice.pick(suited or fitting)
    either: tuple[OriginName, ...] = ("TMP", "Topsider")
    return dice.pick([each for each in either if each in (origins or either) and role.origin in ("", each)]), role


def random_name(build: Build, taken: Collection[str], dice: Dice) -> str:
    """One that is not among the folded names `taken`."""
    kind = "Robot" if "robot" in build.backgrounds else build.origin
    names = [f"{given} {family}" for given in roles().names[kind] for family in roles().names[f"{kind} family"]]
    rounds = ([f"{name} {round}".removesuffix(" 1") for name in names] for round in count(1))
    return dice.pick(next(filter(None, ([name for name in each if fold(name) not in taken] for each in rounds))))
