from scrounge.kit.game import Part
from scrounge.kit.older import notes
from scrounge.kit.upgrades import Upgrade

PART = Part(
    upgrades=(
        Upgrade(2, "record", "character", notes.of_character),
        Upgrade(2, "record", "item", notes.of_item),
        Upgrade(2, "record", "draft", notes.of_draft),
    )
)
