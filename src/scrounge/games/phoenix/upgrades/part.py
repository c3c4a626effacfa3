from scrounge.games.phoenix.upgrades import fights, foci, ids, items, powers
from scrounge.kit.game import Part
from scrounge.kit.upgrades import Upgrade

PART = Part(
    upgrades=(
        Upgrade(2, "record", "character", ids.character),
        Upgrade(2, "record", "item", items.item),
        Upgrade(2, "record", "item", foci.item),
        Upgrade(2, "record", "draft", ids.draft),
        Upgrade(2, "record", "fight", ids.fight),
        Upgrade(2, "record", "character", fights.character),
        Upgrade(2, "record", "fight", fights.fight),
        Upgrade(2, "record", "effect", fights.effect, into="who"),
        Upgrade(2, "action", "power", powers.put_by),
    )
)
