"""One tap from foes to a fight on a field."""

from random import Random
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.combat.roster import start_fight, waiting_foes
from scrounge.games.wasteland.foes.prepared import PreparedFight, bring_on
from scrounge.games.wasteland.maps.fields.making import FieldKind, for_meeting, keep_field, suiting
from scrounge.games.wasteland.maps.watching import look
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene


class StartOnField(Action, frozen=True, kw_only=True):
    """Make up a field that suits the foes, and start the fight on it."""

    verb = "start-on-field"
    title = "Start on a new field"
    page = "fight"
    opens_page = True

    prepared: Annotated[str, Ask("A prepared fight, whose foes come on", arg=True, pick=PreparedFight)] = ""
    kind: Annotated[FieldKind | None, Ask("One that suits the foes, unless given")] = None

    def apply(self, scene: Scene) -> Facts | None:
        if scene.one(Fight):
            raise Refusal("A fight is going on already. To give it a field, use field.")
        if self.prepared:
            bring_on(scene, scene.get(PreparedFight, self.prepared))
        # No dice: a GM who rolls real ones for surprise should not be asked to roll the scenery.
        seed = Random(f"{scene.clock} {[each.name for each in waiting_foes(scene) if not each.hidden]}").getrandbits(32)
        keep_field(scene, for_meeting(scene, self.kind or suiting(scene), seed), later=False)
        look(scene)
        return start_fight(scene)
