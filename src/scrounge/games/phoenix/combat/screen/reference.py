"""Combat tables for the GM's screen."""

from collections.abc import Iterator

from scrounge.games.hero.combat.damage import killing_damage
from scrounge.games.hero.combat.tables import tables
from scrounge.games.hero.combat.things import materials
from scrounge.games.hero.combat.to_hit import POINT_BLANK, range_penalty
from scrounge.games.phoenix.combat.narration.describing import maneuver_row
from scrounge.kit.views import Table
from scrounge.kit.world import World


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
