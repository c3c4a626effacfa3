from scrounge.games.phoenix.combat.commands.powers import borne_from, switch_off
from scrounge.games.phoenix.combat.model.weapons import focus_of
from scrounge.games.phoenix.play.powers import rows
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.events import Handed
from scrounge.kit.game import Detail, Listener, Part
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SEATED


def end_with_the_focus(scene: Scene, handed: Handed) -> None:
    """A power that is on goes off once its focus is in other hands (P76)."""
    item = scene.get(Item, handed.item.id)
    for who in scene.all(Character) if item.paid else ():
        for power in who.profile.powers:
            if focus_of([item], power) and not focus_of(scene.held_by(Item, who.id), power):
                switch_off(scene, who, power, borne_from(scene, who, power))


PART = Part(
    details=(Detail(Character, rows.on_the_sheet, SEATED, order=35),),
    listeners=(Listener(Handed, end_with_the_focus),),
)
