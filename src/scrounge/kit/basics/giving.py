"""Items change hands."""

from typing import Annotated

from scrounge.errors import Forbidden, Refusal
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, STASH, Character, Item, active
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN


class Give(Action, frozen=True, kw_only=True):
    """Hand an item to a character, or put it in the stash or with the loot."""

    verb = "give"
    title = "Hand over"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("What is handed over", arg=True, pick=Item, own=True)]
    to: Annotated[str, Ask("Who gets it", arg=True, pick=Character, where=active, places=(STASH, LOOT))]
    count: Annotated[int | None, Ask("How many of a stack; all unless given", low=1, high=1_000_000)] = None

    def apply(self, scene: Scene) -> Facts:
        item, taker = scene.get(Item, self.item), scene.record(self.to)
        giver, to = scene.holder_name(item.holder), scene.holder_name(self.to)
        if item.holder == self.to:
            raise Refusal(f"{scene.name(item)} is already with {to}.", field="to")
        if isinstance(taker, Character) and taker.side != "party" and not scene.seat.is_gm:
            raise Forbidden(f"Only the GM can hand things to {to}.", field="to")
        table = scene.seen_by(SCREEN)
        source = f" from {giver}" if item.known(scene) else ""
        moved = scene.hand(item, self.to, self.count)
        many = f" × {moved.count}" if moved.count > 1 else ""
        target = table.holder_name(self.to) or "someone unseen"
        scene.say(
            f"{moved.known_as()}{many} passes{source} to {target}." if source or moved.known(scene) else "",
            gm=f"{moved.name}{many} passes from {giver} to {to}.",
            about=[moved, *([taker] if taker and not taker.hidden else [])],
            event="handed",
            detail={"from": LOOT} if item.holder == LOOT else None,
        )
        return {"id": moved.id, "holder": moved.holder}
