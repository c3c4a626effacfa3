"""Traders, as they are stored."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from scrounge.kit.records import Record

TraderKind = Literal["peddler", "provisioner", "gunsmith", "tinker", "drover"]

_Hundredths = Annotated[int, Meta(ge=0)]


class Pick(Struct, frozen=True):
    """Something that a customer has put on the counter, from either side."""

    who: str
    item: str
    holder: str
    count: Annotated[int, Meta(ge=1)]


class Trader(Record, frozen=True, kw_only=True):
    """While the party is with them, all of this is in plain sight."""

    noun: ClassVar[str] = "trader"

    kind: TraderKind
    description: str = ""
    favour: Annotated[int, Meta(ge=-20, le=20)] = 0
    """Steps by which haggling has moved their prices the party's way."""
    haggled: bool = False
    coin: _Hundredths = 0
    credit: _Hundredths = 0
    """What they owe the party, where there is no coin to give as change."""
    counter: tuple[Pick, ...] = ()
