"""Combat tables for the GM's screen."""

from collections.abc import Iterator

from scrounge.games.hero.combat.damage import killing_damage
from scrounge.games.hero.combat.tables import Maneuver, tables
from scrounge.games.hero.combat.things import materials
from scrounge.games.hero.combat.to_hit import POINT_BLANK, range_penalty
from scrounge.kit.views import Table
from scrounge.kit.world import World

_DOES = {
    "cover": "the damage waits until the attacker chooses",
    "disarm": "STR against STR, to knock a weapon away",
    "grab": "holds the target",
    "shove": "pushes the target 1 m for each 5 STR",
    "suppress": "autofire on whoever moves in a zone, until the next Phase",
    "escape": "STR against STR, to break free",
    "block": "OCV against OCV, to stop a hand-to-hand attack; may be aborted to",
    "dodge": "may be aborted to",
    "set": "a Full Phase of aiming",
    "brace": "+2 against range",
}


def combat_tables(world: World) -> Iterator[Table]:
    printed = tables()
    speeds = [(str(speed), " ".join(map(str, each))) for speed, each in enumerate(printed.phases, start=1)]
    yield Table("Speed chart", ("SPD", "Segments"), speeds)
    reaches = [POINT_BLANK * 2**doublings for doublings in range(7)]
    yield Table("Range", ("Up to", "OCV"), [(f"{reach} m", str(-range_penalty(reach))) for reach in reaches])
    for title, martial in (("Standard maneuvers", False), ("Martial maneuvers", True)):
        rows = [maneuver_row(each) for each in printed.maneuvers if each.martial == martial]
        yield Table(title, ("Maneuver", "OCV", "DCV", "Effect"), rows)
    places = [
        (
            f"{each.low}-{each.high}" if each.high > each.low else str(each.low),
            each.name,
            *(f"× {times:g}" for times in (each.killing_stun, each.normal_stun, each.body)),
            str(each.ocv),
        )
        for each in printed.locations
    ]
    yield Table("Hit locations", ("3d6", "Place", "Killing STUN", "Normal STUN", "BODY", "To aim"), places)
    shots = [(each.name, f"{each.dice}d6+{each.plus}", str(each.ocv)) for each in printed.placed_shots]
    yield Table("Placed shots", ("Shot", "Location", "OCV"), shots)
    things = [(each.name, str(each.pd), str(each.ed), str(each.body)) for each in materials()]
    yield Table("Doors and walls", ("Thing", "PD", "ED", "BODY"), things)
    classes = [(str(count), f"{count}d6", killing_damage(count).notation) for count in range(1, 13)]
    yield Table("Damage Classes", ("DC", "Normal", "Killing"), classes)


def maneuver_row(maneuver: Maneuver) -> tuple[str, ...]:
    effects = {
        _DOES.get(maneuver.does, ""): maneuver.does in _DOES,
        maneuver.damage: maneuver.damage,
        "no defense": maneuver.no_defense,
        f"+{maneuver.classes} DC": maneuver.classes,
        f"+{maneuver.strength} STR": maneuver.strength,
        "half STR": maneuver.half_strength,
        f"+1 DC for each {maneuver.velocity} m of speed": maneuver.velocity,
        "-1 OCV for each 10 m": maneuver.reckless,
        "and a grab": maneuver.grabs,
        "both fall" if maneuver.falls_too else "the target falls": maneuver.falls,
        "lands at the end of the next Segment": maneuver.delayed,
        "a roll for each target": maneuver.repeats,
        "-2 OCV for each attack past the first": maneuver.cumulative,
        "after a Block": maneuver.after_block,
        "on someone grabbed": maneuver.needs_hold,
        "it ends the hold": maneuver.throws,
    }
    effect = ", ".join(text for text, holds in effects.items() if holds) or "the attack's own damage"
    return maneuver.name, f"{maneuver.ocv:+}", "half" if maneuver.half_dcv else f"{maneuver.dcv:+}", effect
