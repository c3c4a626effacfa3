"""A character's attacks, on their sheet."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from scrounge.games.hero.combat.move import Move
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.to_hit import needed
from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.commands.forecast import AttackOdds
from scrounge.games.phoenix.combat.commands.presence import PresenceAttack
from scrounge.games.phoenix.combat.commands.things import Smash
from scrounge.games.phoenix.combat.model.fighter import Fighter, Weapon
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.screen.attack_choices import figures_told, fuller_form, weapon_badges
from scrounge.games.phoenix.combat.screen.choices import as_button, quiet_maneuvers
from scrounge.games.phoenix.combat.screen.offers import ATTACKS
from scrounge.games.phoenix.combat.screen.situational_choices import at_any_time, can_restock, coping
from scrounge.games.phoenix.combat.screen.targets import with_targets
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.odds import chance_of_roll, readiness
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.gear.ammunition import Restock
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.targets import ON_A_SHEET
from scrounge.kit.buttons import button, editable
from scrounge.kit.views import Block, Button, Buttons, Row, Rows, Section, Spots, percent
from scrounge.kit.world import World

_TYPICAL_DCVS = (3, 5, 7)


def attacks_on_the_sheet(world: World, character: Character) -> Iterator[Block]:
    if character.status != "active":
        return
    fight, fighter = world.one(Fight), fighter_of(world, character)
    choices = list(at_any_time(world, fight or Fight(), fighter))
    others = [button(world, PresenceAttack, who=character.id)]
    if not fight:
        choices += [*(quiet_maneuvers(fighter, ATTACKS, "escape") if fighter.tangle else ()), *coping(world, fighter)]
    others += [as_button(world, each) for each in choices]
    others.append(button(world, Smash, ask=["thing", "with_"], who=character.id))
    weapons = weapons_of(character.profile, on_person(world, character))
    rows = [_aimed_row(world, character, fighter, each, ON_A_SHEET) for each in weapons]
    yield Section("Attacks", [Rows(rows), Buttons(others)])


def buttons_for(world: World, who: Character, what: Item | Power, most: int = ON_A_SHEET) -> list[Button]:
    """Those that attack with it, for its row in the pack or among the powers."""
    weapons = weapons_of(who.profile, on_person(world, who)) if who.status == "active" else []
    own = [it for it in weapons if (it.item == what if isinstance(what, Item) else it.attack.id == what.id)]
    buttons = _aimed_row(world, who, fighter_of(world, who), own[0], most).buttons if own else ()
    return [each for each in buttons if each.verb in (MakeAttack.key(), Smash.key())]


def _aimed_row(world: World, who: Character, fighter: Fighter, weapon: Weapon, most: int) -> Row:
    """In a fight, a sheet leaves the targets to the fight's screen."""
    row = _weapon_row(world, fighter, weapon)
    if most == ON_A_SHEET and world.one(Fight):
        return row
    attacks = [each for each in row.buttons if each.verb == MakeAttack.key()]
    aimed = with_targets(world, who, attacks, helps=weapon.attack.helps, most=most)
    return structs.replace(row, buttons=[*aimed, *(each for each in row.buttons if each not in attacks)])


def _weapon_row(world: World, fighter: Fighter, weapon: Weapon) -> Row:
    attack, item = weapon.attack, weapon.item
    badges, link = list(weapon_badges(world, fighter, weapon)), item.id if item else ""
    if item and item.unfit:
        reload = [button(world, Restock, ask=["units"], weapon=item.id)] if can_restock(world, item) else []
        return Row(attack.name, f"It {item.unfit}.", badges, reload, link=link)
    move = Move(attack, maneuver_named("strike"))
    ocv, works = fighter.attack_value(move), readiness(world, fighter.id, weapon)
    hits = ", ".join(
        f"{percent(works * chance_of_roll(needed(ocv.total, dcv)))} at {attack.opposed_by} {dcv}"
        for dcv in _TYPICAL_DCVS[: 1 if attack.at_a_point else None]
    )
    detail = f"{figures_told(fighter, move)}." + f" {ocv}. Hits {hits}." * (not attack.helps)
    given: dict[str, Any] = {"who": fighter.id, "with_": weapon.key}
    more, fight = ["target", *fuller_form(world, fighter, attack)], world.one(Fight)
    buttons = []
    if attack.helps:
        buttons.append(button(world, MakeAttack, "On themselves", target=[fighter.id], **given))
        buttons.append(button(world, MakeAttack, "On another", ask=["target"], **given))
    elif fight:
        buttons += [button(world, MakeAttack, "Attack", ask=more, **given)] * fight.may_act(fighter.id)
    elif not attack.hurts:
        near = [each for each in more if each in ("target", "range", "apart", "cover", "level", "order", "keep_up")]
        buttons.append(button(world, MakeAttack, "Use", ask=near, **given))
    elif attack.effect == "damage" and (item or attack.id):
        buttons.append(button(world, Smash, "Break something…", ask=["thing"], **given))
    if not attack.helps:
        guesses = [] if world.seat.is_gm else ["dcv", "defense", "resistant"]
        buttons.append(button(world, AttackOdds, "Odds", ask=more + guesses, **given))
    return Row(attack.name, detail, badges, buttons, link=link, edit=_sources(world, fighter, weapon))


def _sources(world: World, fighter: Fighter, weapon: Weapon) -> Spots:
    """A power's figures are changed in its own row."""
    if not world.seat.is_gm or weapon.power:
        return ()
    if weapon.item:
        return editable(world, weapon.item, "gear.damage", "gear.ocv", "gear.range", "gear.autofire", "gear.str_min")
    who = world.get(Character, fighter.id)
    if who.foe and weapon.attack in who.foe.attacks:
        place = who.foe.attacks.index(weapon.attack) + 1
        return editable(world, who, *(f"foe.attacks.{place}.{figure}" for figure in ("damage", "ocv", "range")))
    if who.foe and weapon.attack in who.foe.own_attacks:
        return editable(world, who, "foe.damage", "foe.range")
    return editable(world, who, "build.characteristics.STR", "foe.strength")
