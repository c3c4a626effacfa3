"""Starting and ending a fight, and passing the turn."""

from collections.abc import Sequence
from typing import Annotated, Literal

from scrounge.games.phoenix.combat.commands.fields import InPhase, Who
from scrounge.games.phoenix.combat.model.deeds import Simple
from scrounge.games.phoenix.combat.model.state import Entrant, Fight, Wall
from scrounge.games.phoenix.combat.tracker.order import actor, claim_phase, whose_turn
from scrounge.games.phoenix.combat.tracker.playing import pass_turn, play
from scrounge.games.phoenix.gear.aftermath import open_aftermath
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.combat import roster
from scrounge.games.wasteland.combat.fight import change_entrants, the_fight
from scrounge.kit.clock import duration
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Owed
from scrounge.kit.scene import Scene
from scrounge.names import counted


class StartFight(roster.StartFight, frozen=True, kw_only=True):
    """Start a fight between the party and the foes who wait on the table, or those of a prepared fight."""

    surprise: Annotated[Literal["nobody", "party", "foes"], Ask("Who is surprised")] = "nobody"


class Next(InPhase, frozen=True, kw_only=True):
    """End the present Phase. An attack or a defense ends it by itself."""

    verb = "next"
    title = "End the Phase"

    def apply(self, scene: Scene) -> Facts:
        acting = scene.record(the_fight(scene, Fight).acting)
        if not scene.seat.is_gm and not (acting and scene.is_mine(acting)):
            scene.protest("It is not your Phase.")
        pass_turn(scene)
        return whose_turn(scene)


class Hold(InPhase, frozen=True, kw_only=True):
    """Hold the Phase, to act at any moment before the next one."""

    verb = "hold"

    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        play(scene, Simple(claim_phase(scene, actor(scene, self.who)).id, what="hold"))
        return whose_turn(scene)


class EndFight(roster.EndFight, frozen=True, kw_only=True):
    """End the fight. Fallen foes leave their gear as loot, and ammo and maintenance rolls come due."""

    passed = InPhase.passed

    def finish_blows(self, scene: Scene) -> None:
        """Whoever is still running gets away."""
        running = (scene.record(each.id) for each in the_fight(scene, Fight).entrants if each.routed and not each.gone)
        change_entrants(
            scene, *(each.id for each in running if isinstance(each, Character) and each.awake), gone="fled"
        )

    def aftermath(self, scene: Scene, fight: Fight, beaten: Sequence[Entrant]) -> Facts:
        scene.headline("The fight is over")
        scene.say(f"The fight is over, after {duration(fight.second + 1)}.")
        for wall in scene.all(Wall):
            if wall.shelters:
                scene.remove(wall)
        earlier = scene.all(Owed)
        open_aftermath(scene, scene.all(Item))
        for character in scene.all(Character):
            if fight.has(character.id) and character.bleeding and (character.side != "foe" or character.awake):
                scene.say(f"{character.name} is still dying, and needs first aid.", rule="dying", about=[character])
        owed = scene.all(Owed)
        if rolls := sum(each not in earlier for each in owed):
            scene.whisper(f"The aftermath: {counted(rolls, 'roll')} to make.")
        return {"seconds": fight.second + 1, "owed": [each.name for each in owed]}
