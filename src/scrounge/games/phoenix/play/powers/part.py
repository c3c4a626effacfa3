from scrounge.games.phoenix.combat.arms import focus_of
from scrounge.games.phoenix.combat.commands.powers import borne_from
from scrounge.games.phoenix.combat.powers import started_by
from scrounge.games.phoenix.play.powers import rows
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.bearers import end
from scrounge.kit.events import Handed
from scrounge.kit.game import Detail, Listener, Panel, Part
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SEATED


def end_with_the_focus(scene: Scene, handed: Handed) -> None:
    """A power that is on goes off once its focus is in other hands (P76)."""
    item = scene.get(Item, handed.item.id)
    for who in scene.all(Character) if item.paid else ():
        for power in who.profile.powers:
            if focus_of([item], power) and not focus_of(scene.held_by(Item, who.id), power):
                for each in borne_from(scene, who, power):
                    end(
                        scene,
                        each.id,
                        [it for it in started_by(each.effects, power) if it.kept_up_by or each.id == who.id],
                        WORDS,
                    )


PART = Part(
    details=(Detail(Character, rows.on_the_sheet, SEATED, order=35),),
    panels=(Panel("fight", rows.in_a_fight, SEATED, order=51),),
    listeners=(Listener(Handed, end_with_the_focus),),
)
