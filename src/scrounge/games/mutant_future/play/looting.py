"""Loot from a table that the GM rolls by hand, or from a few words (M61)."""

from typing import Annotated

from scrounge.games.mutant_future.gear.loot import MOST_OF_ONE, Lot, loot_in, loot_in_words
from scrounge.games.mutant_future.play.hoards import hand_out
from scrounge.games.mutant_future.play.shopping import Holder
from scrounge.games.mutant_future.rules.coins import COINS
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.table_uses import Drawn
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene
from scrounge.kit.views import Buttons
from scrounge.names import a_few, several
from scrounge.tables.listing import BUILT_IN


class Loot(Action, frozen=True, kw_only=True):
    """The party finds something, listed or not. It needs no figures."""

    verb = "loot"
    title = "Add to the loot"
    page = "sites"

    what: Annotated[str, Ask("Like 'Tyre gauge', 'Brass clock, worth 40 gp' or '12 sp'", arg=True)]
    count: Annotated[int, Ask("How many", low=1, high=MOST_OF_ONE)] = 1
    to: Holder = LOOT

    def apply(self, scene: Scene) -> Facts:
        loot = list(loot_in_words(self.what, self.count, scene.content(Equipment), counted=False))
        if found := hand_out(scene, loot, self.to, "The party finds"):
            scene.headline(f"The party finds {a_few(found)}")
        return {"found": found}


def loot_what_was_drawn(scene: Scene, drawn: Drawn) -> None:
    """A table of the GM's may as well be of rumours, so unless it is known to be loot, that takes one more tap."""
    table, own = drawn.table, drawn.table.source not in BUILT_IN
    has_items = any(drawn.draw.items()) or any(row.item for row in table.rows)
    loot = [each for each in loot_in(drawn.draw, scene.content(Equipment)) if each]
    if own and (has_items or table.used or table.id.startswith("hoard")):
        hand_out(scene, loot, LOOT, "Into the loot goes")
    elif loot and (own or has_items):
        lots = [each for each in loot if isinstance(each, Lot) and each.number]
        buttons = [
            button(scene, Loot, f"Loot: {several(gear.name, many)}", what=_entry(gear), count=many)
            for gear, many in lots
        ]
        if coins := sum(each for each in loot if isinstance(each, int)):
            buttons.append(button(scene, Loot, "Share out the coins", what=f"{coins} cp"))
        scene.blocks.append(Buttons(buttons))


def _entry(gear: Equipment) -> str:
    return gear.name + f", worth {round((gear.gp or 0) * COINS['gp'])} cp" * bool(gear.gp)
