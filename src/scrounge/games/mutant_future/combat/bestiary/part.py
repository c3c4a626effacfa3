"""x"""

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.combat.bestiary import views
from scrounge.games.mutant_future.combat.bestiary.adding import Monster, PasteFoe, QuickFoe
from scrounge.games.mutant_future.combat.bestiary.correcting import CorrectAttack
from scrounge.games.mutant_future.combat.bestiary.importing import ImportFoes
from scrounge.games.mutant_future.combat.bestiary.linking import DefineFoe
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.records import Character
from scrounge.kit.game import Detail, Panel, Part, Shelf
from scrounge.tables.loader import load_listings

PART = Part(
    commands=[Monster, PasteFoe, ImportFoes, QuickFoe, DefineFoe, CorrectAttack],
    panels=[Panel("foes", views.adding, order=10), Panel("foes", views.paste_box, order=40)],
    details=[Detail(Character, views.stat_block, order=22)],
    shelves=[Shelf("foe", Foe, lambda: load_listings(CONTENT / "foes", "foe", Foe))],
    rulebook=[CONTENT / "rules" / "foes.toml"],
)
