"""The GM's `edit` takes names, and a record keeps ids."""

from scrounge.games.phoenix.creation.buying import settled
from scrounge.games.phoenix.records import Character, Spent
from scrounge.kit.events import Edited
from scrounge.kit.scene import Scene


def keep_ids(scene: Scene, edit: Edited) -> None:
    if not isinstance(edit.after, Character) or edit.after.foe:
        return
    who = scene.get(Character, edit.after.id)
    ids = {power.name: power.id for power in who.profile.powers}
    scene.change(
        who,
        build=settled(who.build),
        powers_stopped=tuple(ids.get(name, name) for name in who.powers_stopped),
        charges_used=tuple(Spent(ids.get(each.power, each.power), each.charges) for each in who.charges_used),
    )
