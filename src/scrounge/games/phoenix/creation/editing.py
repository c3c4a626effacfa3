"""The GM's `edit` takes names, and a record keeps ids."""

from msgspec import structs

from scrounge.games.phoenix.creation.buying import settled
from scrounge.games.phoenix.records import Character
from scrounge.kit.events import Edited
from scrounge.kit.scene import Scene


def keep_ids(scene: Scene, edit: Edited) -> None:
    if not isinstance(edit.after, Character) or edit.after.foe:
        return
    who = scene.get(Character, edit.after.id)
    ids = {power.name: power.id for power in who.profile.powers}
    used = tuple(structs.replace(each, source=ids.get(each.source, each.source)) for each in who.used)
    scene.change(who, build=settled(who.build), used=used)
