"""Getting away from an encounter: slipping past, or running."""

from fractions import Fraction
from typing import Annotated

from scrounge.games.wasteland.encounters import rules
from scrounge.games.wasteland.encounters.course import how_far, leave_encounter, send_away, show, tell
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.records import Encounter, the_encounter
from scrounge.games.wasteland.encounters.responses import Response, best_at, facing
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.kit.clock import HOUR
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def _hiding_bonus(encounter: Encounter) -> int:
    return rules.hiding_bonus(encounter.terrain, encounter.night, encounter.feet)


def _gone(scene: Scene, encounter: Encounter, told: str) -> None:
    """Whatever they were standing over is left behind with them."""
    scene.say(told, rule="getting-away")
    scene.headline(told.removesuffix("."))
    send_away(scene, encounter)
    leave_encounter(scene)


class SlipAway(Response, frozen=True, kw_only=True):
    """Slip past those whom the party has met. It is certain if they are surprised, and there is one try."""

    verb = "slip-away"
    title = "Slip away"

    who: Annotated[str, Ask("Who leads; the stealthiest, unless given", pick=Character, where=in_party)] = ""

    def apply(self, scene: Scene) -> Facts:
        encounter, _ = facing(scene)
        if not can_slip_away(encounter):
            scene.protest("They have seen the party, so it cannot slip away. It can still run.")
        show(scene, encounter)
        who = best_at(scene, "sneak", self.who)
        if encounter.surprised == "foes" or encounter_rules(scene).attempt(
            scene, who, "sneak", _hiding_bonus(encounter)
        ):
            _gone(scene, encounter, "The party slips away.")
            return {"success": True}
        encounter = scene.change(
            encounter, seen=True, feet=max(min(encounter.feet, rules.CLOSE_QUARTERS), encounter.feet // 2)
        )
        tell(scene, encounter, f"The party is seen, {how_far(scene, encounter)} off.", rule="getting-away")
        scene.headline("The party is seen")
        return {"success": False}

    def chance(self, world: World) -> Fraction:
        encounter, who = the_encounter(world), best_at(world, "sneak", self.who)
        unnoticed = encounter.surprised == "foes"
        return (
            Fraction(1) if unnoticed else encounter_rules(world).chance(world, who, "sneak", _hiding_bonus(encounter))
        )


def can_slip_away(encounter: Encounter) -> bool:
    return not encounter.seen and encounter.surprised != "party"


class RunForIt(Response, frozen=True, kw_only=True):
    """Run from those whom the party has met. The ill-disposed give chase, which takes an hour to shake off."""

    verb = "run-for-it"
    title = "Run for it"

    def apply(self, scene: Scene) -> Facts:
        encounter, _ = facing(scene)
        if encounter.caught:
            scene.protest("The party has been run down already.")
        show(scene, encounter)
        if (in_six := self._in_six(scene)) == 6:
            _gone(scene, encounter, "The party runs, and nothing follows.")
            return {"success": True}
        away, (roll,) = scene.dice.named("to get away").watch(rules.comes_up, in_six)
        scene.say(f"The party runs: {roll.total} on a d6, against {in_six} in 6.", rule="getting-away")
        if away:
            _gone(scene, encounter, "After an hour, the party has shaken them off.")
            scene.advance(HOUR)
        else:
            feet = min(encounter.feet, rules.CLOSE_QUARTERS)
            encounter = scene.change(encounter, caught=True, seen=True, feet=feet, surprised="nobody")
            tell(scene, encounter, f"The party is run down, and turns at {how_far(scene, encounter)}.")
            scene.headline("The party is run down")
        return {"success": away}

    def chance(self, world: World) -> Fraction:
        return Fraction(self._in_six(world), 6)

    def _in_six(self, world: World) -> int:
        encounter, fight = facing(world)
        if encounter.stance not in rules.ILL_DISPOSED or encounter.surprised == "foes":
            return 6
        shelf = world.content(foe_rules(world).foe)
        ours, theirs = encounter_rules(world).speeds(world, [shelf[it.foe] for it in fight.groups if it.foe in shelf])
        return rules.escape_in_six(ours, theirs, _hiding_bonus(encounter), encounter.surprised == "party")
