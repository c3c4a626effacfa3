"""What used gear owes once the fight, or the strain, is over."""

from collections.abc import Iterable

from scrounge.games.phoenix.gear.ammunition import owe_ammo_roll, set_ammo
from scrounge.games.phoenix.gear.inventory import is_partys, tell, whose
from scrounge.games.phoenix.gear.maintenance import owe_maintenance
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.ammo import DRY
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.kit.scene import Scene


def open_aftermath(scene: Scene, items: Iterable[Item]) -> None:
    """The party's gear comes to owe its ammo and maintenance rolls. Anyone else's is spared them."""
    for item in items:
        if item.picked_up and not item.ammo.dry:
            tell(scene, item, f"{whose(scene, item)} was picked up in the fight, and is now dry.", rule="P28")
            item = set_ammo(scene, item, DRY)
        if not (item.picked_up or item.fired or item.maintenance):
            continue
        scene.change(item, picked_up=False, fired=False)
        if not is_partys(scene, item):
            scene.change(item, maintenance="", stopped=False)
            continue
        if item.fired:
            owe_ammo_roll(scene, item)
        if item.maintenance:
            owe_maintenance(scene, item)


def owe_when_calm(scene: Scene, items: Iterable[Item]) -> None:
    """At once, unless a fight is on, whose end will ask for them."""
    if not scene.one(Fight):
        open_aftermath(scene, items)
