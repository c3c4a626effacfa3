"""Gear, artifacts and hoards."""

from functools import partial

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.combat.screen.choices import MoreChoices
from scrounge.games.mutant_future.gear.following import follow_effects
from scrounge.games.mutant_future.gear.loot import Beaten
from scrounge.games.mutant_future.gear.running import run_down
from scrounge.games.mutant_future.play import equipping, hoards, item_buttons, looting, refilling
from scrounge.games.mutant_future.play.using_gear import UseItem
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.kit.events import TimePassed
from scrounge.kit.game import Listener, Part, Shelf
from scrounge.kit.homebrew.shelving import ContentChanged
from scrounge.kit.homebrew.table_uses import Drawn
from scrounge.tables.loader import load_listings
from scrounge.tables.table import RollTable

PART = Part(
    commands=(
        equipping.Equip,
        equipping.Unequip,
        UseItem,
        equipping.Switch,
        refilling.SwapCell,
        refilling.Refill,
        hoards.Hoard,
        looting.Loot,
    ),
    includes=[MoreChoices(choices=item_buttons.gear_choices)],
    listeners=(
        Listener(TimePassed, run_down, order=70),
        Listener(Beaten, hoards.offer_hoards),
        Listener(Drawn, looting.loot_what_was_drawn),
        Listener(ContentChanged, follow_effects),
    ),
    shelves=[
        Shelf(kind, type, partial(load_listings, CONTENT / "artifacts", kind, type))
        for kind, type in (("item", Equipment), ("table", RollTable))
    ],
    table_uses=(hoards.loot_uses,),
    rulebook=(CONTENT / "rules" / "gear.toml",),
)
