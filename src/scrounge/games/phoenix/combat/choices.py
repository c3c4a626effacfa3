"""The buttons for what one character can do in a fight."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Any

from msgspec import structs

from scrounge.dice.hero_roll import succeeds
from scrounge.forecast.odds import odds_of
from scrounge.games.hero.combat.move import Move, known_maneuvers
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.to_hit import needed
from scrounge.games.phoenix.combat.arms import fighter_of, usual_aim, weapons_of
from scrounge.games.phoenix.combat.bestiary import summary
from scrounge.games.phoenix.combat.chances import at_any_time, coping, other_attacks, ways_to_move
from scrounge.games.phoenix.combat.commands.aid import FirstAid, needs_first_aid
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.commands.flow import Hold, Next
from scrounge.games.phoenix.combat.commands.forecast import AttackOdds
from scrounge.games.phoenix.combat.commands.maneuvers import PickUp, Recover, UseManeuver, within_reach
from scrounge.games.phoenix.combat.commands.moves import Dive, Run
from scrounge.games.phoenix.combat.commands.presence import PresenceAttack
from scrounge.games.phoenix.combat.commands.things import Smash
from scrounge.games.phoenix.combat.describing import what_it_does
from scrounge.games.phoenix.combat.fighter import Fighter, Weapon
from scrounge.games.phoenix.combat.odds import readiness
from scrounge.games.phoenix.combat.plans import dice_of
from scrounge.games.phoenix.combat.state import Fight
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.gear.ammunition import Restock, ammo_for
from scrounge.games.phoenix.gear.inventory import knows_condition
from scrounge.games.phoenix.gear.using import Use, is_wielded
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.charges import charges_left, has_stopped
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section, percent
from scrounge.kit.world import World
from scrounge.names import counted

_TYPICAL_DCVS = (3, 5, 7)
_VERBS = {"barrier": "Raise it", "darkness": "Place it"}


def weapon_rows(world: World, character: Character) -> Rows:
    fighter, weapons = fighter_of(world, character), weapons_of(character.profile, on_person(world, character))
    return Rows([_weapon_row(world, fighter, each) for each in weapons])


def _weapon_row(world: World, fighter: Fighter, weapon: Weapon) -> Row:
    attack, item, profile = weapon.attack, weapon.item, fighter.profile
    move = Move(attack, maneuver_named("strike"))
    ocv, unfit = fighter.attack_value(move), item.unfit if item else ""
    damage, added = dice_of(fighter.figures, move)
    figures = summary(
        structs.replace(attack, damage=str(damage.plus(added.total)) if attack.effect == "damage" else attack.damage)
    )
    dcvs = _TYPICAL_DCVS[: 1 if attack.at_a_point else None]
    works = 1 if unfit else readiness(world, fighter.id, weapon)
    hits = ", ".join(f"{percent(works * _chance(needed(ocv.total, dcv)))} at {attack.opposed_by} {dcv}" for dcv in dcvs)
    detail = f"{figures if attack.effect == 'damage' else what_it_does(attack)}."
    detail += f" {ocv}. Hits {hits}." * (not attack.helps)
    badges = list(_gear_badges(world, item)) if item else []
    if weapon.power and weapon.power.charges:
        badges.append(Badge(counted(charges_left(fighter.used, weapon.power, world.clock), "charge")))
    if weapon.power and has_stopped(fighter.used, weapon.power, world.clock):
        badges.append(Badge("stopped", "bad"))
    if unfit:
        reload = [button(world, Restock, ask=["units"], weapon=item.id)] if item and _can_restock(world, item) else []
        return Row(attack.name, f"It {unfit}.", badges, reload, link=item.id if item else "")
    given: dict[str, Any] = {"who": fighter.id, "with_": weapon.key}
    near = ["range", "apart" if attack.area else "cover"] if attack.range else ["apart"] * attack.explosion
    near = ["level", "order", "keep_up"] if attack.effect == "mental power" else near
    more = ["maneuver", *near, "attacks", *([] if attack.ranged else ["velocity"])]
    more += ["burst"] * (attack.autofire > 1) + ["aim"] * bool(usual_aim(world)) + ["modifier"] * world.seat.is_gm
    more += ["dcv_levels", "damage_levels"] * bool(profile.combat_levels)
    buttons = []
    if attack.helps:
        buttons.append(button(world, MakeAttack, "On themselves", target=[fighter.id], **given))
        buttons.append(button(world, MakeAttack, "On another", **given))
    elif world.one(Fight):
        buttons.append(
            attack_button(world, fighter, weapon, _VERBS.get(attack.effect, "Attack"), ask=near, primary=True)
        )
        if attack.autofire > 1:
            buttons.append(attack_button(world, fighter, weapon, "Burst", ask=near, burst=True))
        if attack.effect == "telekinesis":
            buttons.append(button(world, MakeAttack, "Grab", ask=near, maneuver="grab", **given))
        buttons.append(button(world, MakeAttack, "Maneuver", ask=more, **given))
    elif attack.effect not in ("damage", "telekinesis"):
        buttons.append(button(world, MakeAttack, "Use", ask=near, **given))
    elif item and not attack.id and is_wielded(item):
        buttons.append(button(world, Use, item=item.id))
    # On a phone a third button takes a line of its own, and in a fight the attack's form has the odds.
    if not attack.helps and (world.seat.is_gm or len(buttons) < 2):
        guesses = [] if world.seat.is_gm else ["dcv", "defense", "resistant"]
        buttons.append(button(world, AttackOdds, "Odds", ask=more + guesses, **given))
    return Row(attack.name, detail, badges, buttons, link=item.id if item else "")


def _can_restock(world: World, item: Item) -> bool:
    return item.gear.uses_ammo and item.ammo.dry and bool(ammo_for(world, item))


def attack_button(world: World, fighter: Fighter, weapon: Weapon, label: str, **args: Any) -> Button:
    """With no target yet, or one whose DCV is a secret, it shows its chance against an ordinary person's."""
    made = button(world, MakeAttack, label, who=fighter.id, with_=weapon.key, **args)
    ocv = fighter.attack_value(Move(weapon.attack, maneuver_named("strike"))).total
    chance = readiness(world, fighter.id, weapon) * _chance(needed(ocv, _TYPICAL_DCVS[0]))
    supposed = f"{percent(chance)} at {weapon.attack.opposed_by} {_TYPICAL_DCVS[0]}"
    return made if made.chance else structs.replace(made, chance=supposed)


@cache
def _chance(needs: int) -> Fraction:
    return odds_of(succeeds, needs).chance()


def _gear_badges(world: World, item: Item) -> Iterator[Badge]:
    if not knows_condition(world, item):
        yield Badge("condition unknown", "quiet")
    elif item.condition != "pristine":
        yield Badge(item.condition, "warn")
    if item.gear.uses_ammo:
        yield Badge(f"ammo {item.ammo}", "bad" if item.ammo.dry else "")
    if item.count > 1:
        yield Badge(f"× {item.count}")


def defenses(world: World, character: Character, prefix: str = "") -> list[Button]:
    dive = button(world, Dive, f"{prefix}Dive For Cover", ask=["metres"], who=character.id)
    return [*_maneuvers(world, character, ("dodge", "block"), prefix), dive]


def _maneuvers(world: World, character: Character, kinds: tuple[str, ...], prefix: str = "") -> list[Button]:
    known = [each.name for each in known_maneuvers(character.profile) if each.does in kinds]
    return [button(world, UseManeuver, prefix + name, maneuver=name, who=character.id) for name in known]


def phase_blocks(world: World, fight: Fight, character: Character) -> list[Block]:
    """For someone whose Phase it is, or who holds one."""
    state, who = fighter_of(world, character), character.id
    passing = [button(world, Hold, who=who), button(world, Next)] if fight.acting == who else []
    if state.haymaker:
        land = button(world, MakeAttack, "Land the Haymaker", primary=True, **state.haymaker.declared)
        return [Buttons([land, button(world, Next, "Give it up")])]
    everyone = world.all(Character)
    buttons = [
        *_maneuvers(world, character, ("escape",) if state.stance.grabbed_by or state.tangle else ()),
        *coping(world, state),
        *at_any_time(world, fight, state),
        *defenses(world, character),
        *_maneuvers(world, character, ("set", "brace")),
        button(world, Recover, who=who),
        button(world, Run, f"Move (Running {state.running} m)", ask=ways_to_move(world, fight, state), who=who),
        *other_attacks(world, fight, character, state),
        *(
            button(world, FirstAid, f"First aid for {each.name}", patient=each.id, who=who)
            for each in everyone
            if each.side == character.side and needs_first_aid(each)
        ),
    ]
    if any(map(within_reach, (*everyone, *world.all(Item)))):
        buttons.append(button(world, PickUp, "Pick up a weapon", who=who))
    return [weapon_rows(world, character), Buttons([*buttons, *passing])]


def on_the_sheet(world: World, character: Character) -> Iterator[Block]:
    fight = world.one(Fight)
    if fight and world.is_mine(character) and character.status == "active" and fight.may_act(character.id):
        yield Section("This Phase", phase_blocks(world, fight, character))
    elif character.status == "active":
        fighter = fighter_of(world, character)
        others = [button(world, PresenceAttack, who=character.id)]
        others += at_any_time(world, fight or Fight(), fighter)
        if not fight:
            others += _maneuvers(world, character, ("escape",) if fighter.tangle else ())
            others += [*coping(world, fighter), button(world, Smash, ask=["thing", "with_"], who=character.id)]
        yield Section("Attacks", [weapon_rows(world, character), Buttons(others)])
