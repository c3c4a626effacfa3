"""What a deed comes to. Players know the party's figures, and of anyone else only what is plain to see."""

from typing import ClassVar, Literal

from msgspec import structs

from scrounge.games.mutant_future.combat.model.deeds import Blow, Source
from scrounge.games.mutant_future.figures.figures import hides_wounds
from scrounge.games.mutant_future.figures.sums import Modifier
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.sheets import Harm
from scrounge.games.wasteland.combat import events
from scrounge.games.wasteland.combat.events import Rolls, Seen, is_open
from scrounge.kit.events import Event
from scrounge.kit.world import World

Modifiers = tuple[Modifier, ...]
Loss = Literal["dropped", "stolen", "ruined", "drained"]


class _Figured(Seen, frozen=True):
    plain_to_see: ClassVar[tuple[str, ...]] = ()
    """The fields that players know of anyone. With none, they know of it only in the party."""

    def as_known(self, table: World) -> Event | None:
        if is_open(table, self.who):
            return self
        seen = {name: getattr(self, name) for name in self.plain_to_see}
        return type(self)(self.who, **seen) if seen and table.record(self.who) else None


class Spent(_Figured, frozen=True):
    name: str
    left: int | None = None
    """Of its uses."""


class Attacked(_Figured, frozen=True):
    plain_to_see = ("target", "name", "hit", "roll")

    target: str
    """Nobody, for what is thrown at a spot."""
    name: str
    hit: bool
    roll: Literal["", "melee", "missile", "mental"] = ""
    rolls: Rolls = ()
    bonus: Modifiers = ()
    needs: int | None = None
    against: int | None = None
    """The target's AC or WIL."""
    defense: Modifiers = ()

    def as_known(self, table: World) -> Event | None:
        if self.target and not table.record(self.target):
            return None
        if self.target and is_open(table, self.who) and not is_open(table, self.target):
            return structs.replace(self, needs=None, against=None, defense=())
        return super().as_known(table)


class Scattered(Seen, frozen=True):
    """What they threw has landed away from the spot."""

    feet: int
    catches: Literal["", "all", "the edge", "nobody"] = ""
    """With no map."""
    way: int = 0
    """On a map, a d8: 1 is long, and the rest run clockwise."""


class GaveOff(Event, frozen=True):
    """On a map, an area that works by itself. Whoever holds the map sees to those inside it."""

    who: str
    source: Source
    toward: str = ""
    """Whoever set it off."""


class Rolled(_Figured, frozen=True):
    what: str
    dice: str
    total: int
    rolls: Rolls = ()


class Saved(_Figured, frozen=True):
    """Or failed to."""

    plain_to_see = ("against", "saved")

    against: str
    saved: bool
    rolls: Rolls = ()
    bonus: Modifiers = ()
    needs: int | None = None


class Exposed(Saved, frozen=True):
    strength: int = 0
    felt: int = 0
    """The class that got through their casing."""
    effect: Harm = "none"
    amount: int = 0

    def as_known(self, table: World) -> Event | None:
        return Saved(self.who, self.against, self.saved) if _is_numb(table, self.who) else super().as_known(table)


class Unaffected(_Figured, frozen=True):
    plain_to_see = ("by",)

    by: str
    why: str = ""


class Held(Seen, frozen=True):
    """A blow waits until all who act at once have acted."""

    place: int
    """Its target's, among the fighters."""
    blow: Blow
    damage: int

    def as_known(self, table: World) -> Event | None:
        return None


class Wounded(_Figured, frozen=True):
    damage: int
    """What came off their hit points, or would have if they had had so many."""
    dealt: int = 0
    """Before pools, resistances and weaknesses."""
    resisted: tuple[tuple[str, int], ...] = ()
    hp: int | None = None
    max_hp: int | None = None
    reduced: int = 0
    """What came off before all that."""

    def as_known(self, table: World) -> Event | None:
        if is_open(table, self.who) and _is_numb(table, self.who):
            return Unfelt(self.who)
        return super().as_known(table) or (Wounded(self.who, self.dealt) if table.record(self.who) else None)


class Healed(_Figured, frozen=True):
    points: int
    hp: int
    max_hp: int
    figure: str = ""
    """If not hit points."""

    def as_known(self, table: World) -> Event | None:
        return None if _is_numb(table, self.who) else super().as_known(table)


class Unfelt(Seen, frozen=True):
    """All that players know of a wound to one who feels no pain."""


class Drained(_Figured, frozen=True):
    """Of CON, for good, and of the hit dice that went with it."""

    constitution: int
    hp: int
    max_hp: int
    rolls: Rolls = ()

    def as_known(self, table: World) -> Event | None:
        unfelt = structs.replace(self, hp=0, rolls=())
        return super().as_known(table) and (unfelt if _is_numb(table, self.who) else self)


class Ended(_Figured, frozen=True):
    name: str = ""
    statuses: tuple[str, ...] = ()
    ailments: tuple[str, ...] = ()
    """Such as thirsty, where its name is only that of a stage."""

    def as_known(self, table: World) -> Event | None:
        seen = self.statuses and table.record(self.who)
        return super().as_known(table) or (Ended(self.who, "", self.statuses) if seen else None)


class Started(events.Started, frozen=True):
    pool: int = 0
    secret: bool = False

    def as_known(self, table: World) -> Event | None:
        known = super().as_known(table)
        if not isinstance(known, Started) or (is_open(table, self.who) and not self.secret):
            return known
        return structs.replace(known, seconds=None, pool=0, secret=False)


class Absorbed(events.Absorbed, frozen=True):
    secret: bool = False
    """Players know only whether any of it is left."""

    def as_known(self, table: World) -> Event | None:
        return super().as_known(table) and (structs.replace(self, left=-bool(self.left)) if self.secret else self)


class SetOff(_Figured, frozen=True):
    """Something of theirs works on them by itself."""

    name: str


class Chanced(_Figured, frozen=True):
    name: str
    percent: int
    came: bool
    rolls: Rolls = ()


class Astray(_Figured, frozen=True):
    """Whether the attack of someone confused is wasted."""

    plain_to_see = ("name", "wasted")

    name: str
    wasted: bool
    rolls: Rolls = ()


class Turned(Seen, frozen=True):
    """They send damage back."""

    target: str
    points: int

    def as_known(self, table: World) -> Event | None:
        return super().as_known(table) if table.record(self.target) else None


class Reflected(_Figured, frozen=True):
    """An attack comes back on them."""

    name: str


class Lost(Seen, frozen=True):
    item: str
    name: str
    how: Loss
    to: str = ""

    def as_known(self, table: World) -> Event | None:
        if self.how == "drained" and not is_open(table, self.who):
            return None
        return super().as_known(table) and structs.replace(self, item="", to=self.to * bool(table.record(self.to)))


class Mutating(_Figured, frozen=True):
    """Play rolls the mutation, since the lists are the campaign's."""


class Reverted(_Figured, frozen=True):
    name: str
    """Of the mutation lost."""


class Died(events.Died, frozen=True):
    cause: str = ""
    source: str = ""
    """The id of a weapon, if it was one."""

    def as_known(self, table: World) -> Event | None:
        known = {"by": self.by * bool(table.record(self.by)), "source": ""}
        return super().as_known(table) and structs.replace(self, **known)


def _is_numb(table: World, id: str) -> bool:
    return isinstance(who := table.record(id), Character) and hides_wounds(table, who)
