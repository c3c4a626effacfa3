"""What happens in a fight. Players know the party's figures, and of anyone else only what can be seen."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar

from msgspec import structs

from scrounge.games.hero.combat.damage import Damage
from scrounge.games.hero.combat.health import Health
from scrounge.games.hero.combat.to_hit import Value
from scrounge.games.hero.combat.wounds import Blow, Force, Guard, Wound
from scrounge.games.phoenix.rules.usage import Usage
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat import events
from scrounge.games.wasteland.combat.events import Rolls, Seen, is_open
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.kit.events import Event
from scrounge.kit.world import World

State = Literal["Stunned", "knocked out", "awake", "dying", "prone", "unaffected"]


class Figured(Event, frozen=True):
    """It holds figures of `who`, and of any `other`."""

    who: str
    other: str

    def as_known(self, table: World) -> Event | None:
        return self if is_open(table, self.who) and (not self.other or is_open(table, self.other)) else None


class Did(Seen, frozen=True):
    """Something that anyone can see. `narration/phrases.py` lists them."""

    what: str
    other: str = ""
    detail: str = ""

    def as_known(self, table: World) -> Event | None:
        return self if table.record(self.who) and (not self.other or table.record(self.other)) else None


class Became(Seen, frozen=True):
    state: State


class Died(events.Died, frozen=True):
    cause: str = ""


class Started(events.Started, frozen=True):
    @property
    def plain(self) -> tuple[str, ...]:
        """Those of its statuses that anyone can see."""
        return tuple(each for each in self.statuses if WORDS.condition(each).plain_to_see)

    def as_known(self, table: World) -> Event | None:
        if is_open(table, self.who):
            return self
        return Started(self.who, "", self.plain) if self.plain and table.record(self.who) else None


class PhaseBegan(Seen, frozen=True):
    second: int


class Attacked(Seen, frozen=True):
    targets: tuple[str, ...]
    weapon: str = ""
    maneuver: str = ""
    shots: int | None = None

    def as_known(self, table: World) -> Event | None:
        return (
            self if is_open(table, self.who) else Attacked(self.who, self.targets) if table.record(self.who) else None
        )


class Invoked(Seen, frozen=True):
    """They use something that is no attack, or it works by itself."""

    name: str
    targets: tuple[str, ...] = ()
    triggered: bool = False

    def as_known(self, table: World) -> Event | None:
        return self if is_open(table, self.who) else None


class Ended(Seen, frozen=True):
    effect: InForce

    def as_known(self, table: World) -> Event | None:
        known = InForce(source="", name=self.effect.name, does=self.effect.does)
        return Ended(self.who, known) if is_open(table, self.who) and not self.effect.secret else None


class Stopped(Seen, frozen=True):
    """They no longer keep something up."""

    source: str
    name: str
    on: tuple[str, ...]

    def as_known(self, table: World) -> Event | None:
        return self if is_open(table, self.who) else None


class Hit(Seen, frozen=True):
    target: str
    hits: int
    """0 is a miss."""


class RolledToHit(Figured, frozen=True):
    """An area has no `other`."""

    ocv: Value
    dcv: Value
    needs: int
    shots: int
    hits: int
    rolls: Rolls


class Tried(Figured, frozen=True):
    """Any other roll that is made or failed. A `Did` or a `Became` says what came of it."""

    what: str
    needs: int
    success: bool
    rolls: Rolls


class Rolled(Figured, frozen=True):
    """The dice of a power, of PRE or of STR."""

    what: str
    dice: Damage
    total: int
    body: int | None
    rolls: Rolls


class Measured(Figured, frozen=True):
    """A total against one of their figures: a step of +0 to +30, or None if it falls short."""

    figure: str
    against: int
    step: int | None


class RolledDamage(Figured, frozen=True):
    force: Force
    classes: tuple[str, ...]
    blow: Blow
    rolls: Rolls


class Wounded(Figured, frozen=True):
    """By `other`."""

    stun: int
    body: int
    location: str
    working: tuple[Blow, Force, Guard, tuple[tuple[str, int], ...]] | None
    """With the name and percentage of each resistance."""

    @property
    def wound(self) -> Wound:
        return Wound(self.stun, self.body)

    @property
    def wears_armor(self) -> bool:
        return bool(self.working and self.working[1].does_body)

    def as_known(self, table: World) -> Event | None:
        return structs.replace(self, working=None) if is_open(table, self.who) else None


class Fared(Figured, frozen=True):
    """Their STUN, BODY and END have changed."""

    how: Literal["is at", "recovers", "bleeds"]
    health: Health


class Adjusted(Figured, frozen=True):
    """By an Aid, a Drain or a Healing. `by` is the change to the figure."""

    figure: str
    by: int
    points: int
    fades: bool = False


class Chipped(Figured, frozen=True):
    """A wall or an Entangle is hit. It has no `who`, since only the GM knows its figures."""

    thing: str
    rolled: int
    lost: int
    left: int


class Tired(Figured, frozen=True):
    end: int
    left: int
    rolls: Rolls
    """Of STUN, for the END that they lacked."""


class Stood(Figured, frozen=True):
    """Their DCV until their next Phase, after their OCV to Block if they do."""

    values: tuple[Value, ...]


class UsedGear(Figured, frozen=True):
    item: str
    usage: Usage


class UsedCharges(Figured, frozen=True):
    power: str
    left: int


class Disarmed(Figured, frozen=True):
    item: str


class Noted(Figured, frozen=True):
    """A remark, for whoever knows their figures. With no `who` it is the GM's."""

    name: str
    text: str


E = TypeVar("E", bound=Event)


def only(kind: type[E], among: Sequence[Event]) -> Iterator[E]:
    return (each for each in among if isinstance(each, kind))


def touched(happened: Sequence[Event]) -> list[str]:
    """Those whom the events are of, in order."""
    return list(dict.fromkeys(each.who for each in happened if isinstance(each, Seen | Figured) and each.who))
