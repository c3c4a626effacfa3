"""All that a fighter can do now: in their Phase, with a held one, or out of turn."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from scrounge.games.hero.combat.motion import half_move
from scrounge.games.hero.combat.move import known_maneuvers
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.commands.maneuvers import Recover, UseManeuver
from scrounge.games.phoenix.combat.commands.moves import Dive, Run
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.model.state import Fight, Wall
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.narration.describing import what_maneuver_does
from scrounge.games.phoenix.combat.resolver.moving import WAYS, speed
from scrounge.games.phoenix.combat.screen.attack_choices import attacks, maneuvers
from scrounge.games.phoenix.combat.screen.offers import ATTACKS, DEFENSES, GROUPS, MANEUVERS, more_choices
from scrounge.games.phoenix.combat.screen.situational_choices import at_any_time, coping, lending_a_hand, other_attacks
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.order import bar_to_aborting
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.fight_screen.game import Choice
from scrounge.games.wasteland.maps.spacing import is_mapped
from scrounge.kit.buttons import button
from scrounge.kit.views import Button
from scrounge.kit.world import World

_SHORT_DIVE = 4


def choices(world: World, character: Character) -> list[Choice]:
    fight = world.one(Fight)
    if not (fight and character.status == "active" and character.awake):
        return []
    fighter = fighter_of(world, character)
    if not fight.may_act(character.id):
        found = [*at_any_time(world, fight, fighter), *aborts(world, fight, fighter)]
    elif fighter.haymaker:
        found = [Choice(ATTACKS, "Land the Haymaker", "It is wound up.", MakeAttack, fighter.haymaker.declared)]
    else:
        found = list(_in_phase(world, fight, character, fighter))
    return list(_told_apart(sorted(found, key=lambda each: GROUPS.index(each.group))))


def _in_phase(world: World, fight: Fight, character: Character, fighter: Fighter) -> Iterator[Choice]:
    name, who, weapons = character.name, character.id, weapons_of(character.profile, on_person(world, character))
    if fighter.has_run:
        yield from maneuvers(world, name, fighter, weapons)
        return
    if fighter.is_held:
        yield from quiet_maneuvers(fighter, ATTACKS, "escape")
    yield from at_any_time(world, fight, fighter)
    yield from attacks(world, name, fighter, weapons)
    yield from _defenses(world, fighter)
    says = f"A Full Phase at half DCV, for {fighter.figures.frame.rec} STUN and END."
    yield Choice(
        DEFENSES, "Take a Recovery", says, Recover, {"who": who}, barred="It takes a Full Phase." * fighter.half_spent
    )
    yield from coping(world, fighter)
    yield from lending_a_hand(world, character)
    yield from _moves(world, fight, fighter)
    yield from quiet_maneuvers(fighter, MANEUVERS, "set", "brace")
    yield from maneuvers(world, name, fighter, weapons)
    yield from other_attacks(world, fight, fighter, weapons)
    yield from more_choices(world, character)


def quiet_maneuvers(fighter: Fighter, group: str, *kinds: str) -> Iterator[Choice]:
    for each in known_maneuvers(fighter.profile):
        if each.does in kinds:
            args = {"maneuver": each.name, "who": fighter.id}
            barred = "It takes a Full Phase." * (each == maneuver_named("set") and fighter.half_spent)
            yield Choice(group, each.name, what_maneuver_does(each), UseManeuver, args, barred=barred)


def _defenses(world: World, fighter: Fighter) -> Iterator[Choice]:
    yield from quiet_maneuvers(fighter, DEFENSES, "dodge", "block")
    says, who = "A DEX roll, at -1 for each 2 m, to land prone out of a blast's way.", {"who": fighter.id}
    if is_mapped(world, fighter.id):
        yield Choice(DEFENSES, "Dive For Cover", says, Dive, who, field="at", area=("radius", 0))
    else:
        yield Choice(DEFENSES, "Dive For Cover", says, Dive, {**who, "metres": _SHORT_DIVE}, more=["metres"])


def aborts(world: World, fight: Fight, fighter: Fighter) -> Iterator[Choice]:
    if not (bar_to_aborting(fight, fighter.id) or fighter.stance.stunned or fighter.figures.helpless):
        for each in _defenses(world, fighter):
            yield each._replace(label=f"Abort to {each.label}", says=f"{each.says} It costs the next Phase.")


def _moves(world: World, fight: Fight, fighter: Fighter) -> Iterator[Choice]:
    """On a map, running or flying is done by moving the token."""
    ways = [each for each in WAYS if each in fighter.figures.gifts]
    if is_mapped(world, fighter.id):
        for way in dict.fromkeys(each for each in (*ways, "leaping") if each != "flight"):
            if full := speed(fighter, way):
                says = f"Straight to a square: {half_move(full)} m with half of the Phase, or {full} m with all."
                leap = {"who": fighter.id, "by": way}
                yield Choice(MANEUVERS, f"Move by {way}", says, Run, leap, field="at", area=("radius", 0))
        return
    more = ["metres", *["by"] * bool(ways), "noncombat"]
    more += ["into"] * any(each.suppressing and world.record(each.id) for each in fight.entrants)
    more += ["around"] * any(each.shelters for each in world.all(Wall))
    for way in ("", *ways):
        full, by = speed(fighter, way), f" by {way}" * bool(way)
        args: dict[str, Any] = {"who": fighter.id, "by": way or "running"}
        if half := half_move(full):
            says = f"{half} m, with half of the Phase."
            yield Choice(MANEUVERS, f"Half Move{by}", says, Run, {**args, "metres": half}, more=more)
        if full and not fighter.half_spent:
            says = f"{full} m, with all of the Phase."
            yield Choice(MANEUVERS, f"Full Move{by}", says, Run, {**args, "metres": full}, more=more)


def _told_apart(found: list[Choice]) -> Iterator[Choice]:
    """A pair of pistols has one name."""
    seen = Counter[str]()
    for each in found:
        seen[each.key] += 1
        yield each._replace(label=f"{each.label} ({seen[each.key]})") if seen[each.key] > 1 else each


def as_button(world: World, choice: Choice) -> Button:
    """For away from the fight's screen, where it asks for its aim."""
    aim = [choice.field] if choice.aims or choice.area else []
    return button(world, choice.command, choice.label, ask=aim, **choice.args)
