"""A draft's figures as its sheet will have them: in its armor and under its load."""

from msgspec.structs import replace

from scrounge.games.hero.encumbrance import Burden, burden
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.tracker.fighters import outfitted
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.words import words
from scrounge.games.phoenix.creation.foci import with_foci
from scrounge.games.phoenix.figures import kg_of
from scrounge.games.phoenix.gear.inventory import as_item
from scrounge.games.phoenix.play.sheet import figure_stats
from scrounge.games.phoenix.records import Character
from scrounge.kit.views import Stats


def figures(context: Context) -> Stats:
    who = Character(id="draft", name=context.draft.name, build=context.build)
    gear = (owned for owned in with_foci(context.build, context.draft.gear) if not owned.hidden)
    items = [replace(as_item(owned), id=f"gear-{place}") for place, owned in enumerate(gear)]
    load = burden(kg_of(items), who.profile.characteristics.STR) if context.world.flag("encumbrance") else Burden(0, 0)
    fighter = outfitted(who, items, Fight().of(who.id), load)
    return Stats(figure_stats(who, fighter, (id for group in words().characteristics.values() for id in group)))
