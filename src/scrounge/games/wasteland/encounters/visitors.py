"""Who comes to the party in a ruin."""

from collections.abc import Sequence
from typing import NamedTuple

from scrounge.games.wasteland.encounters import rules
from scrounge.games.wasteland.encounters.dealer import Dealer
from scrounge.games.wasteland.encounters.finding import at_something, from_own_table, wandering
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.numbers import suited
from scrounge.games.wasteland.encounters.setting import Setting
from scrounge.games.wasteland.foes.creature import Creature, Terrain
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.people.records import holder_of
from scrounge.games.wasteland.region.places import party_hex
from scrounge.kit.scene import Scene


class Visitors(NamedTuple):
    groups: tuple[Group, ...]
    """None, if nothing in the bestiary could come."""
    doing: str
    """To read aloud."""
    kinder: int = 0
    """To add to the reaction."""


def roll_visitors(scene: Scene, terrain: Terrain, usual: Sequence[Group] = ()) -> Visitors:
    """From a table of the GM's, or half of the time the place's `usual` kinds, or else any of its terrain."""
    dealer, shelf = Dealer(scene), scene.content(foe_rules(scene).foe)
    setting = Setting((terrain,), holder=holder_of(scene, party_hex(scene)))

    def walks(foe: Creature) -> bool:
        return encounter_rules(scene).nature(foe) != "rooted"

    found = from_own_table(scene, dealer, setting, indoors=True)
    if found and not found.groups:
        scene.whisper(found.entry.note, rule="own-encounters")
        found = None
    locals_ = [group for group in usual if group.foe in shelf and walks(shelf[group.foe])]
    if not found and locals_ and dealer.dice.die(2) == 1:
        groups: tuple[Group, ...] = (dealer.dice.pick(locals_),)
        groups = suited(scene, groups) if rules.is_fair(dealer.dice) else groups
        found = at_something(scene, dealer, [shelf[groups[0].foe]], groups, indoors=True)
    found = found or wandering(scene, dealer, setting, indoors=True)
    return Visitors(found.groups, found.doing, found.entry.reaction + rules.ILL_WILL) if found else Visitors((), "")
