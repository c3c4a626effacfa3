"""The choices that come and go with how a fight stands: holds, walls, fires, the fallen and unseen foes."""

from collections.abc import Iterator

from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.phoenix.combat.commands.aid import FirstAid, needs_first_aid
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.commands.coping import Douse, Listen, Stop
from scrounge.games.phoenix.combat.commands.maneuvers import LetGo, PickUp, UseManeuver, within_reach
from scrounge.games.phoenix.combat.commands.presence import PresenceAttack
from scrounge.games.phoenix.combat.commands.things import Smash, Throw
from scrounge.games.phoenix.combat.model.fighter import Fighter, Weapon
from scrounge.games.phoenix.combat.model.state import Fight, Wall
from scrounge.games.phoenix.combat.narration.describing import what_maneuver_does
from scrounge.games.phoenix.combat.screen.offers import ATTACKS, DEFENSES, GEAR, MANEUVERS, POWERS
from scrounge.games.phoenix.combat.tracker.fighters import fighting
from scrounge.games.phoenix.figures import gloom_on, light_of, on_person, senses_in
from scrounge.games.phoenix.gear.ammunition import Restock, ammo_for
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.circumstances import PITCH_DARK
from scrounge.games.phoenix.rules.senses import perceives, perceives_along
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.games.wasteland.fight_screen.game import Choice
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.maps.spacing import between, is_mapped
from scrounge.kit.records import active
from scrounge.kit.world import World


def other_attacks(world: World, fight: Fight, fighter: Fighter, weapons: list[Weapon]) -> Iterator[Choice]:
    who, gm = {"who": fighter.id}, world.seat.is_gm
    lifts = any(each.attack.effect == "telekinesis" for each in weapons)
    says, more = "Whatever lies to hand, as far and as hard as STR allows.", ["item", "kg", "range", *["with_"] * lifts]
    yield Choice(MANEUVERS, "Throw something", says, Throw, who, "foe", more=more)
    for wall in () if fighter.tangle else world.all(Wall):
        yield Choice(MANEUVERS, f"Break the {wall.name}", "Damage adds up.", Smash, {**who, "thing": wall.name})
    if foes := [each.id for each in fighting(world) if each.awake and fight.of(each.id).side != fighter.side]:
        says, more = "Awe or frighten every foe. It takes no time.", ["target", *["given", "extra_dice"] * gm]
        yield Choice(MANEUVERS, "Presence Attack", says, PresenceAttack, {**who, "target": foes}, more=more)


def coping(world: World, fighter: Fighter) -> Iterator[Choice]:
    """With what they, or their friends, are under."""
    who, me = {"who": fighter.id}, world.get(Character, fighter.id)
    if fighter.tangle and not (fighter.stance.shrugged or fighter.stance.grabbed_by):
        args = {**who, "maneuver": "escape", "casual": True}
        yield Choice(ATTACKS, "Shrug it off", "Half of STR against the Entangle, in no time.", UseManeuver, args)
    others = fighting(world) or [each for each in world.all(Character) if each.side == me.side and active(each)]
    for each in others:
        them = {**who, "target": each.id}
        if each.side != me.side:
            if each.awake and not _perceives(world, fighter, each):
                says = "Half a Phase and a PER roll, to fight them by ear."
                yield Choice(MANEUVERS, f"Listen for {each.name}", says, Listen, them)
            continue
        if cured(each.effects, "burning"):
            label = "Beat out the flames" if each.id == me.id else f"Beat out {each.name}'s flames"
            yield Choice(DEFENSES, label, "It takes the Phase.", Douse, them)
        if cured(each.effects, "entangled") and each.id != me.id:
            yield Choice(MANEUVERS, f"Cut {each.name} free", "Attack the Entangle.", Smash, {**who, "free": each.id})


def _perceives(world: World, fighter: Fighter, other: Character) -> bool:
    """One who is out of sight on a map may be in its dark or its smoke, for all that a player knows."""
    mine, theirs = fighter.figures.senses, senses_in(world, other)
    if is_mapped(world, fighter.id, other.id) and (line := between(world, fighter.id, other.id)):
        return perceives_along(mine, theirs, line)
    if (board := board_in_play(world)) and board.token(fighter.id):
        return not (board.light == "dark" or board.clouds) and perceives(mine, theirs)
    dark = light_of(world) == PITCH_DARK and gloom_on(world, world.get(Character, fighter.id)) > 0
    return perceives(mine, theirs, pitch_dark=dark)


def lending_a_hand(world: World, character: Character) -> Iterator[Choice]:
    """First aid, and getting a weapon to work with."""
    who, everyone = {"who": character.id}, world.all(Character)
    for each in everyone:
        if each.side == character.side and needs_first_aid(each):
            says = "A Paramedics roll, to stop the bleeding."
            yield Choice(DEFENSES, f"First aid for {each.name}", says, FirstAid, {**who, "patient": each.id})
    for found in filter(within_reach, (*fighting(world), *world.all(Item))):
        label = f"Pick up {found.name}" if isinstance(found, Item) else f"Take {found.name}'s weapon"
        yield Choice(GEAR, label, "It takes half a Phase.", PickUp, {**who, "item": found.id})
    for item in filter(lambda each: can_restock(world, each), on_person(world, character)):
        says = "From the ammunition to hand."
        yield Choice(GEAR, f"Restock {item.name}", says, Restock, {"weapon": item.id}, more=["units"])


def can_restock(world: World, item: Item) -> bool:
    return item.gear.uses_ammo and item.ammo.dry and bool(ammo_for(world, item))


def at_any_time(world: World, fight: Fight, fighter: Fighter) -> Iterator[Choice]:
    """What takes no Phase. In their Phase, a hold can be used with a roll."""
    who = {"who": fighter.id}
    if (covering := fighter.covering) and (target := world.record(covering.target)) and active(target):
        yield Choice(ATTACKS, f"Let {target.name} have it", "It hits, with no roll.", MakeAttack, covering.declared)
    for held in filter(None, (world.record(it.id) for it in fight.entrants if it.stance.grabbed_by == fighter.id)):
        if fighter.stance.just_grabbed or fight.may_act(fighter.id):
            for how in map(maneuver_named, ("squeeze", "slam", "throw")):
                args = {**who, "target": [held.id], "maneuver": how.name}
                yield Choice(ATTACKS, f"{how.name} {held.name}", what_maneuver_does(how), MakeAttack, args)
        yield Choice(MANEUVERS, "Let go", "It takes no time.", LetGo, who)
    for each in fighter.kept_up:
        if each.end or each.concentration or each.at:
            yield Choice(POWERS, f"Stop {each.name}", "It takes no time.", Stop, {**who, "what": each.name})
