"""The twenty characteristics, each starting at an ordinary person's."""

from typing import Annotated

from msgspec import Meta, Struct

_Value = Annotated[int, Meta(ge=0, le=1000)]


class Characteristics(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    STR: _Value = 10
    DEX: _Value = 10
    CON: _Value = 10
    INT: _Value = 10
    EGO: _Value = 10
    PRE: _Value = 10
    OCV: _Value = 3
    DCV: _Value = 3
    OMCV: _Value = 3
    DMCV: _Value = 3
    SPD: Annotated[int, Meta(ge=1, le=12)] = 2
    PD: _Value = 2
    ED: _Value = 2
    REC: _Value = 4
    END: _Value = 20
    BODY: Annotated[int, Meta(ge=1, le=1000)] = 10
    STUN: _Value = 20
    Running: _Value = 12
    Swimming: _Value = 4
    Leaping: _Value = 4

    def __getitem__(self, name: str) -> int:
        value: int = getattr(self, name)
        return value

    def roll(self, name: str) -> int:
        return 9 + (self[name] + 2) // 5  # A fifth of it, to the nearest.


NAMES = Characteristics.__struct_fields__
PRIMARY = NAMES[:6]
"""Those that have a roll."""
BASE = Characteristics()
