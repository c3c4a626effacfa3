"""An effect as data: when it works, on whom, what resists it, what it does, for how long and at what cost.

The words that differ between games, such as figures, statuses and types of damage, are in each game's `Vocabulary`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Word = Annotated[str, Meta(max_length=100)]
Notation = Annotated[str, Meta(max_length=200)]
"""Dice, or a plain number."""
Distance = Annotated[int, Meta(ge=0, le=10_000_000)]
"""In the game's own unit."""
_Number = Annotated[int, Meta(ge=-100_000, le=100_000)]


class _Data(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class _Does(_Data, frozen=True, kw_only=True, tag_field="kind", tag=str.lower):
    pass


class Change(_Does, frozen=True, kw_only=True):
    """A figure is what it `becomes`, then changed `by` so much, then multiplied."""

    figure: Word
    becomes: _Number | None = None
    by: _Number = 0
    per: Word = ""
    """`by` counts once for each point of this other figure."""
    roll: Notation = ""
    """Rolled as the effect starts, and added to `by`."""
    dice: Notation = ""
    """For a figure that is itself rolled, such as damage: more dice each time."""
    times: Annotated[float, Meta(ge=0, le=1_000)] = 1
    most: _Number | None = None
    """Multiplying takes it no higher than this."""


class Damage(_Does, frozen=True, kw_only=True):
    dice: Notation
    type: Word = ""


class Ongoing(_Does, frozen=True, kw_only=True):
    """Damage, or healing, as each round ends."""

    dice: Notation
    type: Word = ""
    grows: Annotated[int, Meta(ge=0, le=20)] = 0
    """Its dice are rolled once more in each round, up to this many times."""
    heals: bool = False


class Heal(_Does, frozen=True, kw_only=True):
    dice: Notation
    figure: Word = ""
    """The game's usual one, unless given."""


class Absorb(_Does, frozen=True, kw_only=True):
    """A pool that is spent in place of its bearer, and ends when it is empty. One that is always had heals instead."""

    points: Notation
    types: tuple[Word, ...] = ()
    """Any damage, unless given."""


class Resist(_Does, frozen=True, kw_only=True):
    """Damage is taken at this percentage: 0 is immunity, and 200 is double."""

    percent: Annotated[int, Meta(ge=0, le=10_000)] = 0
    types: tuple[Word, ...] = ()


class Status(_Does, frozen=True, kw_only=True):
    status: Word


class Cure(_Does, frozen=True, kw_only=True):
    status: Word


class Immune(_Does, frozen=True, kw_only=True):
    """To a status or a hazard."""

    to: Word


class Grant(_Does, frozen=True, kw_only=True):
    """A sense, or a way of moving."""

    gift: Word
    range: Distance = 0


class Expose(_Does, frozen=True, kw_only=True):
    """To a hazard, such as poison, whose own save and harm the game knows."""

    hazard: Word
    strength: Annotated[int, Meta(ge=0, le=100)] = 0
    """With 0, the one that was rolled for its bearer."""


class Question(_Does, frozen=True, kw_only=True):
    """For what is about the story: one clear question to the GM."""

    text: Annotated[str, Meta(max_length=2_000)]


class Special(_Does, frozen=True, kw_only=True):
    """What is too singular for these words: a small function of the game's, by its name."""

    rule: Word
    amount: Notation = ""


Lasting = Change | Ongoing | Absorb | Resist | Status | Immune | Grant
"""What stays in force. The rest happens once."""
Does = Change | Damage | Ongoing | Heal | Absorb | Resist | Status | Cure | Immune | Grant | Expose | Question | Special

Trigger = Literal[
    "on a hit",
    "on a mental hit",
    "when hit",
    "when hit mentally",
    "when touched",
    "when wounded",
    "as a fight starts",
    "each round",
    "each day",
]
When = Literal["always", "used", "afterwards", Trigger]
"""'afterwards' follows the effect listed before it, on whoever bore that, once it has run its course."""


class Area(_Data, frozen=True, kw_only=True):
    size: Distance
    shape: Literal["radius", "cone", "line"] = "radius"
    around_user: bool = False
    """It starts where its user stands, and spares them."""


class Save(_Data, frozen=True, kw_only=True):
    against: Word
    modifier: Annotated[int, Meta(ge=-100, le=100)] = 0
    spares: Literal["all", "half", "all but damage"] = "all"
    """'half' is half the damage, and all of the rest."""
    again: Annotated[int, Meta(ge=0, le=1_000)] = 0
    """One who fails saves again after every so many rounds, to end it."""


class Cost(_Data, frozen=True, kw_only=True):
    uses: Annotated[int, Meta(ge=0, le=1_000)] = 0
    """With 0 there is no limit."""
    per: Literal["day", "week"] = "day"
    recharge: Word = ""
    """A duration, before it can be used again."""
    end: Annotated[int, Meta(ge=0, le=1_000)] = 0
    charges: Annotated[int, Meta(ge=0, le=1_000)] = 0


class Effect(_Data, frozen=True, kw_only=True):
    does: Annotated[tuple[Does, ...], Meta(max_length=60)]
    when: When = "always"
    only: Word = ""
    """A circumstance, such as daylight."""
    every: Annotated[int, Meta(ge=0, le=1_000)] = 0
    """For each round or day: only every so many rounds of a fight, or days."""
    chance: Annotated[int, Meta(ge=1, le=100)] = 100
    """In percent."""
    option: Word = ""
    """One way of using it, of which its user picks one. An effect with none goes with each."""
    on: Literal["self", "target", "area"] = "self"
    affects: Word = ""
    """Only this kind of creature."""
    range: Distance = 0
    area: Area | None = None
    attack: Literal["", "melee", "missile", "mental"] = ""
    """The roll that it must hit with."""
    save: Save | None = None
    defense: Word = ""
    """A figure that is taken off what it does."""
    lasts: Word = ""
    """A duration: '2d4 rounds', 'while kept up' or 'until cured'."""
    concentration: bool = False
    """It ends when its user attacks, or uses anything else."""
    secret: bool = False
    """Only the GM knows what is rolled for its pool, its duration and its recharging."""
    cost: Cost = Cost()
