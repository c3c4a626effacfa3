"""The buttons that come and go with how a fight stands: holds, walls, fires and unseen foes."""

from collections.abc import Iterator
from typing import Any

from scrounge.games.phoenix.combat.arms import fighting, weapons_of
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.commands.coping import Douse, Listen, Stop
from scrounge.games.phoenix.combat.commands.maneuvers import LetGo, UseManeuver
from scrounge.games.phoenix.combat.commands.presence import PresenceAttack
from scrounge.games.phoenix.combat.commands.things import Smash, Throw
from scrounge.games.phoenix.combat.fighter import Fighter
from scrounge.games.phoenix.combat.moving import WAYS
from scrounge.games.phoenix.combat.state import Fight, Wall
from scrounge.games.phoenix.figures import gloom_on, in_force, on_person
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.circumstances import PITCH_DARK
from scrounge.games.phoenix.rules.senses import Senses, perceives
from scrounge.games.wasteland.effects.in_force import cured, statuses
from scrounge.kit.buttons import button
from scrounge.kit.records import active
from scrounge.kit.views import Button
from scrounge.kit.world import World


def ways_to_move(world: World, fight: Fight, fighter: Fighter) -> list[str]:
    """The fields of a move that can matter now."""
    matter = {
        "by": any(each in fighter.figures.gifts for each in WAYS),
        "noncombat": True,
        "into": any(each.suppressing and world.record(each.id) for each in fight.entrants),
        "around": any(each.shelters for each in world.all(Wall)),
    }
    return [field for field, does in matter.items() if does]


def other_attacks(world: World, fight: Fight, character: Character, fighter: Fighter) -> Iterator[Button]:
    who = character.id
    foes = [each.id for each in fighting(world) if each.awake and fight.of(each.id).side != fighter.side]
    all_foes: dict[str, Any] = {"target": foes} if foes else {}
    only_one = all_foes if len(foes) == 1 else {}
    for maneuver in ("Grab", "Shove", "Cover"):
        yield button(world, MakeAttack, maneuver, who=who, maneuver=maneuver, **only_one)
    weapons = weapons_of(character.profile, on_person(world, character))
    if any(each.attack.autofire > 1 for each in weapons):
        yield button(
            world, MakeAttack, "Suppression Fire", ask=["range", "areas"], who=who, maneuver="suppression-fire"
        )
    lifts = any(each.attack.effect == "telekinesis" for each in weapons)
    yield button(world, Throw, ask=["item", "kg", "range", *["with_"] * lifts], who=who)
    for wall in () if fighter.tangle else world.all(Wall):
        yield button(world, Smash, f"Break the {wall.name}", thing=wall.name, who=who)
    yield button(world, Smash, ask=["thing", "with_"], who=who)
    extra = ["given", "extra_dice"] * world.seat.is_gm
    yield button(world, PresenceAttack, ask=extra, who=who, **all_foes)


def coping(world: World, fighter: Fighter) -> Iterator[Button]:
    """With what they, or their friends, are under."""
    who, me = fighter.id, world.get(Character, fighter.id)
    if fighter.tangle and not (fighter.stance.shrugged or fighter.stance.grabbed_by):
        yield button(world, UseManeuver, "Shrug it off", maneuver="escape", casual=True, who=who)
    others = fighting(world) or [each for each in world.all(Character) if each.side == me.side and active(each)]
    for each in others:
        if each.side != me.side:
            if each.awake and not _perceives(world, fighter, each):
                yield button(world, Listen, f"Listen for {each.name}", target=each.id, who=who)
            continue
        if cured(each.effects, "burning"):
            yield button(world, Douse, "" if each is me else f"Beat out {each.name}'s flames", target=each.id, who=who)
        if cured(each.effects, "entangled") and each.id != who:
            yield button(world, Smash, f"Cut {each.name} free", free=each.id, who=who)


def _perceives(world: World, fighter: Fighter, other: Character) -> bool:
    senses = Senses(statuses(in_force(world, other)))
    dark = world.option("light") == PITCH_DARK and gloom_on(world, world.get(Character, fighter.id)) > 0
    return perceives(fighter.figures.senses, senses, pitch_dark=dark)


def at_any_time(world: World, fight: Fight, fighter: Fighter) -> Iterator[Button]:
    """What takes no Phase. In their Phase, a hold can be used with a roll."""
    who = fighter.id
    if (covering := fighter.covering) and (target := world.record(covering.target)) and active(target):
        yield button(world, MakeAttack, f"Let {target.name} have it", primary=True, **covering.declared)
    for held in filter(None, (world.record(each.id) for each in fight.entrants if each.stance.grabbed_by == who)):
        if fighter.stance.just_grabbed or fight.may_act(who):
            for how in ("Squeeze", "Slam", "Throw"):
                yield button(world, MakeAttack, f"{how} {held.name}", who=who, target=[held.id], maneuver=how)
        yield button(world, LetGo, who=who)
    for each in fighter.kept_up:
        if each.end or each.concentration:
            yield button(world, Stop, f"Stop {each.name}", what=each.name, who=who)
