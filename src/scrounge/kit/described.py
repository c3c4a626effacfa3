"""A stored value as the GM meets it: its label, its heading, what it may be, and how it reads."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct, inspect

from scrounge.kit.captions import UNSHOWN, Caption
from scrounge.kit.clock import duration, moment
from scrounge.kit.game import Game
from scrounge.kit.paths import parts_of
from scrounge.kit.records import Record
from scrounge.kit.world import World
from scrounge.names import capitalized, worded

_LONGEST_TOLD = 80
_SHORTEST_HELP = 25
"""Anything less only gives a unit, which the label has."""


class Member(NamedTuple):
    """One of a list that a value lies within, such as a skill or an effect."""

    path: str
    title: str
    heading: str


@dataclass(frozen=True)
class Described:
    path: str
    value: Any
    caption: Caption
    heading: str
    within: tuple[Member, ...]
    holder: object
    kind: inspect.Type
    """Of the value, or of each in a list of words."""
    optional: bool = False
    offered: bool = True
    """False for what only the terminal offers."""

    @property
    def full_label(self) -> str:
        return " · ".join((*(each.title for each in self.within), self.caption.label))

    @property
    def many(self) -> bool:
        return isinstance(self.value, tuple) or self.caption.form == "chips"

    @property
    def keys(self) -> list[str]:
        """What it holds now, as a form would send it."""
        if self.caption.form == "chips":
            return [each.strip() for each in self.value.split(";") if each.strip()]
        if isinstance(self.value, bool):
            return ["yes" if self.value else "no"]
        if self.caption.form == "hundredths":
            return [_number(self.value / 100)]
        held = self.value if self.many else [] if self.value in (None, "") else [self.value]
        return [_number(each) if isinstance(each, float) else str(each) for each in held]

    def choices(self, world: World) -> Mapping[str, str] | None:
        if self.caption.among:
            return self.caption.among(world, self.holder)
        # Whatever ties it to other records is picked by their names.
        if tied := next((record for key in self.keys if "." in key and (record := world.record(key))), None):
            return {each.id: world.full_name(each) for each in world.all(type(tied))}
        if isinstance(self.kind, inspect.LiteralType):
            return {str(each): worded(str(each)) or "None" for each in self.kind.values}
        return {"yes": "Yes", "no": "No"} if self.optional and isinstance(self.kind, inspect.BoolType) else None

    def in_words(self, world: World) -> str:
        if self.caption.form in ("moment", "span") and self.value is not None:
            return duration(self.value) if self.caption.form == "span" else moment(self.value)
        labels = self.choices(world) or {}
        told = " ".join(", ".join(labels.get(key, key) for key in self.keys).split()) or labels.get("", "none")
        return told if len(told) <= _LONGEST_TOLD else f"{told[: _LONGEST_TOLD - 1]}…"


def _number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").removesuffix(".")


def described(world: World, record: Record, path: str) -> Described:
    """`path` is one of `values_of(record)`."""
    if (shortcut := record.shortcuts().get(path)) is not None:
        heading, caption = caption_of(world.game, type(record), path)
        plain = inspect.IntType() if re.fullmatch(r"-?\d+", shortcut) else inspect.StrType()
        shown = caption is not UNSHOWN
        return Described(
            path, shortcut, caption if shown else Caption(worded(path)), heading, (), record, plain, offered=shown
        )
    node: Any = record
    found = Described(path, None, Caption(""), "", (), record, inspect.AnyType())
    walked = ""
    while (parts := parts_of(node)) is not None:
        key = next(key for key in parts if f"{path}.".startswith(f"{walked}{key}."))
        found = _field(world, found, node, key) if _has_fields(node) else _member(world, found, walked, key, parts[key])
        node, walked = parts[key], f"{walked}{key}."
    # An empty place for structs has nothing to type into.
    vacant = isinstance(found.kind, inspect.StructType | inspect.NamedTupleType)
    return replace(found, value=node, offered=found.offered and not vacant)


def _has_fields(node: object) -> bool:
    return isinstance(node, Struct) or hasattr(node, "_fields")


def _field(world: World, outer: Described, holder: object, name: str) -> Described:
    owner: type = type(holder)
    heading, caption = caption_of(world.game, owner, name)
    kind, optional, told = _fields(owner)[name]
    offered = outer.offered and caption is not UNSHOWN
    caption = replace(
        caption, label=caption.label or worded(name), help=caption.help or told * (len(told) > _SHORTEST_HELP)
    )
    # What holds others is their heading.
    heading = caption.label if parts_of(getattr(holder, name)) is not None else heading or outer.heading
    return Described(outer.path, None, caption, heading, outer.within, holder, kind, optional, offered)


def _member(world: World, outer: Described, walked: str, key: str, member: object) -> Described:
    if not _has_fields(member):
        return replace(outer, caption=replace(outer.caption, label=f"{outer.caption.label}: {worded(key)}"))
    titles = (each.title for part in world.game.parts for each in part.captions if isinstance(member, each.kind))
    title = next((title(world, member) for title in titles if title), getattr(member, "name", ""))
    named = Member(f"{walked}{key}", capitalized(title) or f"{outer.heading} {key}", outer.heading)
    return replace(outer, heading="", within=(*outer.within, named))


@cache
def caption_of(game: Game, kind: type, name: str) -> tuple[str, Caption]:
    """With its heading. A subclass's own comes first."""
    listed = [each for part in game.parts for each in part.captions]
    for captions in (each for base in kind.__mro__ for each in listed if each.kind is base):
        for heading, group in captions.groups.items():
            if (caption := group.get(name)) is not None:
                return heading, Caption(caption) if isinstance(caption, str) else caption
    return "", Caption(worded(name))


@cache
def _fields(kind: type) -> dict[str, tuple[inspect.Type, bool, str]]:
    """Each field's type within any list, whether it may be None, and what its annotation says of it."""
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType | inspect.NamedTupleType)
    return {field.name: _bare(field.type) for field in info.fields}


def _bare(kind: inspect.Type, optional: bool = False, told: str = "") -> tuple[inspect.Type, bool, str]:
    match kind:
        case inspect.Metadata():
            return _bare(kind.type, optional, told or (kind.extra_json_schema or {}).get("description", ""))
        case inspect.VarTupleType():
            return _bare(kind.item_type, optional, told)
        case inspect.DictType():
            return _bare(kind.value_type, optional, told)
        case inspect.UnionType():
            kinds = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
            widest = max(
                kinds, key=lambda each: (isinstance(each, inspect.StrType), isinstance(each, inspect.FloatType))
            )
            return _bare(widest, optional or kind.includes_none, told)
    return kind, optional, told
