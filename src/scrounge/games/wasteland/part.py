"""What both games' camps include."""

from scrounge.games.wasteland import CONTENT, story
from scrounge.games.wasteland.builder import part as builder
from scrounge.games.wasteland.camp import part as camp
from scrounge.games.wasteland.captions import CAPTIONS
from scrounge.games.wasteland.evening import part as evening
from scrounge.games.wasteland.foes.on_table import appear
from scrounge.games.wasteland.inventory import part as inventory
from scrounge.games.wasteland.nights import part as nights
from scrounge.kit.events import Revealing
from scrounge.kit.game import Detail, Listener, Part
from scrounge.kit.menu import THE_LIBRARY, MenuPage
from scrounge.kit.records import Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SEATED


def _reveal(scene: Scene, revealing: Revealing) -> None:
    if isinstance(record := revealing.record, Character) and record.side == "foe":
        appear(scene, [record])


PART = Part(
    captions=CAPTIONS,
    pages=[MenuPage("odds", "Odds", 100, SEATED, under=THE_LIBRARY)],
    commands=(story.Story,),
    details=(Detail(Item, story.story_tab, SEATED, order=95, tab="Story"),),
    listeners=(Listener(Revealing, _reveal),),
    includes=(
        builder.PART,
        camp.PART,
        evening.PART,
        inventory.PART,
        nights.PART,
    ),
    rulebook=(CONTENT / "rulebook.toml",),
)
