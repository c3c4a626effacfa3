"""The resolver's working copy, which nothing outside it sees."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from scrounge.dice.hero_roll import succeeds
from scrounge.dice.source import Dice
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.damage import Damage
from scrounge.games.hero.combat.wounds import roll_damage
from scrounge.games.phoenix.combat.model.events import Rolled, Tried
from scrounge.games.phoenix.combat.model.fighter import Fighter, Involved
from scrounge.games.phoenix.combat.model.state import Wall
from scrounge.games.wasteland.effects.effect import Trigger
from scrounge.games.wasteland.maps.features import Square
from scrounge.kit.events import Event


class Cue(NamedTuple):
    """Something that may set off a trait of `who`."""

    trigger: Trigger
    who: str
    other: str = ""
    attack: Attack | None = None
    metres: int = 0


class Exchange:
    __slots__ = (
        "acting",
        "blast",
        "clock",
        "cues",
        "dice",
        "events",
        "field",
        "fighters",
        "second",
        "setting",
        "tell",
        "walls",
    )

    def __init__(self, involved: Involved, dice: Dice) -> None:
        self.fighters, self.walls, self.dice = involved.fighters.copy(), involved.walls, dice
        self.field = involved.field
        self.blast: Square | None = None
        """Where on the map the latest area came down, or began."""
        self.setting = involved
        """For what no deed changes: the options, the light, and whether there is a fight."""
        self.cues: tuple[Cue, ...] = ()
        self.second, self.acting, self.clock = involved.second, involved.acting, involved.clock
        self.events: list[Event] = []
        self.tell: Callable[[Event], None] = self.events.append

    def change(self, id: str, /, **values: Any) -> Fighter:
        fighter = self.fighters[id] = replace(self.fighters[id], **values)
        return fighter

    def stand(self, id: str, /, **values: Any) -> Fighter:
        """Change their stance."""
        return self.change(id, stance=replace(self.fighters[id].stance, **values))

    def circumstances(self, id: str) -> frozenset[str]:
        return self.fighters[id].circumstances(self.clock, self.setting.fighting, self.setting.light)

    def wall_between(self, one: str, other: str) -> Wall | None:
        return next((each for each in self.walls if each.parts(one, other)), None)

    def tries(self, who: str, what: str, needs: int, other: str = "") -> bool:
        """3d6, asked for as `what`, like 'to Block'. With `other`, the target holds their figures too."""
        dice = self.dice.named(what, who)
        success = dice.step(succeeds, needs)
        self.tell(Tried(who, other, what, needs, success, dice.made))
        return success

    def rolls(self, who: str, what: str, effect: Damage, *, body: bool = False) -> tuple[int, int]:
        """The total, and the count as BODY."""
        dice = self.dice.named(f"for {what}", who)
        total, counted = dice.step(roll_damage, effect, body)
        self.tell(Rolled(who, "", what, effect, total, counted if body else None, dice.made))
        return total, counted

    def spend(self, id: str, *, half: bool = False) -> None:
        """All of a Phase, or half. A held one takes the place of any that is due in this Segment."""
        fighter = self.fighters[id]
        called_at = self.second if fighter.holding else fighter.called_at
        if half and not fighter.half_spent:
            self.change(id, acted_at=self.second, called_at=called_at, half_spent=True)
        else:
            self.fighters[id] = replace(fighter, acted_at=self.second, called_at=called_at, holding=False)
            self.release(id)

    def release(self, id: str) -> None:
        """The turn, if it is theirs."""
        if self.acting == id:
            self.acting = ""
