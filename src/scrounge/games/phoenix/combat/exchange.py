"""The resolver's working copy, which nothing outside it sees."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from scrounge.dice.hero_roll import succeeds
from scrounge.dice.source import Dice
from scrounge.games.hero.combat.damage import Damage
from scrounge.games.hero.combat.wounds import roll_damage
from scrounge.games.phoenix.combat.events import Rolled, Tried
from scrounge.games.phoenix.combat.fighter import Fighter, Involved
from scrounge.kit.events import Event


class Exchange:
    __slots__ = ("acting", "clock", "dice", "events", "fighters", "heavy_hits", "second", "tell")

    def __init__(self, involved: Involved, dice: Dice) -> None:
        self.fighters, self.heavy_hits, self.dice = involved.fighters.copy(), involved.heavy_hits, dice
        self.second, self.acting, self.clock = involved.second, involved.acting, involved.clock
        self.events: list[Event] = []
        self.tell: Callable[[Event], None] = self.events.append

    def change(self, id: str, /, **values: Any) -> Fighter:
        fighter = self.fighters[id] = replace(self.fighters[id], **values)
        return fighter

    def stand(self, id: str, /, **values: Any) -> Fighter:
        """Change their stance."""
        return self.change(id, stance=replace(self.fighters[id].stance, **values))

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
