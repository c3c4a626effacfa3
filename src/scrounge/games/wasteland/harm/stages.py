"""The seven ailments and their stages. All of the figures are ours."""

from typing import Literal, NamedTuple

from scrounge.kit.clock import DAY, HOUR, MINUTE

AilmentName = Literal["hunger", "thirst", "cold", "heat", "disease", "poison", "radiation"]


class Stage(NamedTuple):
    name: str
    level: int
    """Where it starts, in seconds of worsening at the usual pace."""
    heals: bool = False
    """Whether wounds still heal."""


class Ailment(NamedTuple):
    """Its first stage changes no figure. Each game says what the other three do."""

    hazard: AilmentName
    kind: Literal["need", "weather", "dose"]
    status: str
    stages: tuple[Stage, Stage, Stage, Stage]
    fatal: int
    point: int
    """What each point of a hazard's strength adds."""
    recovery: float
    """What each second takes off, once it has stopped getting worse."""
    remedy: str
    rule: str

    @property
    def source(self) -> str:
        """Of the effect that it puts in force."""
        return f"ailment.{self.hazard}"


_ALL = (
    Ailment(
        "hunger",
        "need",
        "hungry",
        (
            Stage("Hungry", 0),
            Stage("Weak with hunger", 3 * DAY),
            Stage("Starving", 10 * DAY),
            Stage("Skin and bone", 20 * DAY),
        ),
        fatal=30 * DAY,
        point=DAY,
        recovery=1,
        remedy="food",
        rule="provisions",
    ),
    Ailment(
        "thirst",
        "need",
        "thirsty",
        (Stage("Dry", 0), Stage("Thirsty", 12 * HOUR), Stage("Parched", 36 * HOUR), Stage("Delirious", 60 * HOUR)),
        fatal=4 * DAY,
        point=6 * HOUR,
        recovery=4,
        remedy="water",
        rule="provisions",
    ),
    Ailment(
        "cold",
        "weather",
        "chilled",
        (
            Stage("Chilled", 0, heals=True),
            Stage("Shivering", 4 * HOUR),
            Stage("Numb with cold", 16 * HOUR),
            Stage("Freezing", 28 * HOUR),
        ),
        fatal=40 * HOUR,
        point=2 * HOUR,
        recovery=2,
        remedy="shelter, a fire or warm clothes",
        rule="exposure",
    ),
    Ailment(
        "heat",
        "weather",
        "overheated",
        (
            Stage("Sweating", 0, heals=True),
            Stage("Overheated", 4 * HOUR),
            Stage("Faint with heat", 16 * HOUR),
            Stage("Sunstruck", 28 * HOUR),
        ),
        fatal=40 * HOUR,
        point=2 * HOUR,
        recovery=2,
        remedy="shelter, or rest in the shade",
        rule="exposure",
    ),
    Ailment(
        "disease",
        "dose",
        "diseased",
        (
            Stage("Infected", 0, heals=True),
            Stage("Feverish", 12 * HOUR),
            Stage("Very ill", 3 * DAY),
            Stage("Sinking", 7 * DAY),
        ),
        fatal=9 * DAY,
        point=2 * DAY,
        recovery=1,
        remedy="rest, treatment or a drug",
        rule="disease",
    ),
    Ailment(
        "poison",
        "dose",
        "poisoned",
        (
            Stage("Poisoned", 0, heals=True),
            Stage("Queasy", 10 * MINUTE, heals=True),
            Stage("Racked", 3 * HOUR),
            Stage("Failing", 7 * HOUR),
        ),
        fatal=11 * HOUR,
        point=2 * HOUR,
        recovery=1,
        remedy="rest, treatment or an antidote",
        rule="lingering-poison",
    ),
    Ailment(
        "radiation",
        "dose",
        "irradiated",
        (
            Stage("Irradiated", 0, heals=True),
            Stage("Radiation sick", 21 * HOUR, heals=True),
            Stage("Losing hair", 57 * HOUR),
            Stage("Bleeding inside", 93 * HOUR),
        ),
        fatal=6 * DAY,
        point=6 * HOUR,
        recovery=1 / 8,
        remedy="treatment or a drug",
        rule="radiation-dose",
    ),
)
AILMENTS: dict[str, Ailment] = {each.hazard: each for each in _ALL}
HUNGER, THIRST, COLD, HEAT, DISEASE, POISON, RADIATION = _ALL
NEEDS = {"food": HUNGER, "water": THIRST}


def severity(ailment: Ailment, level: float) -> int:
    """Its stage, from 0 to 3."""
    return sum(level >= stage.level for stage in ailment.stages[1:])


def stage_of(ailment: Ailment, level: float) -> Stage:
    return ailment.stages[severity(ailment, level)]


def next_level(ailment: Ailment, level: float) -> int:
    """Where the next stage starts, or death."""
    return next((stage.level for stage in ailment.stages if stage.level > level), ailment.fatal)
