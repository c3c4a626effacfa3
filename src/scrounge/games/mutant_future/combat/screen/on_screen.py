"""Mutant Future on the fight's one screen. Players see of a foe only its name, its place and its plain state."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from scrounge.games.mutant_future.combat.bestiary.views import quick_foe
from scrounge.games.mutant_future.combat.commands.attack import Attack
from scrounge.games.mutant_future.combat.commands.flow import Declare, Next
from scrounge.games.mutant_future.combat.commands.lighting import SetLight, light_in_words
from scrounge.games.mutant_future.combat.commands.morale import CheckMorale, breakable
from scrounge.games.mutant_future.combat.commands.proposing import proposal as proposal
from scrounge.games.mutant_future.combat.commands.remedies import REMEDIES, Remedy, remedies_for
from scrounge.games.mutant_future.combat.commands.wounds import Afflict, Heal, Hurt
from scrounge.games.mutant_future.combat.model.state import acts_at_once, entrant_of, sides, standing, the_fight
from scrounge.games.mutant_future.combat.screen.choices import choices as choices
from scrounge.games.mutant_future.combat.screen.patching import patch_up as patch_up
from scrounge.games.mutant_future.combat.screen.patching import patching as patching
from scrounge.games.mutant_future.combat.tracker.measuring import Strike
from scrounge.games.mutant_future.combat.tracker.odds import chance_as_known
from scrounge.games.mutant_future.combat.tracker.order import by_sides
from scrounge.games.mutant_future.figures.figures import figures_of
from scrounge.games.mutant_future.figures.surroundings import GLOOM, lighting
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.fight_screen.game import TOO_FAR
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.kit.buttons import button
from scrounge.kit.records import active
from scrounge.kit.views import Block, Button, Buttons, Text, percent
from scrounge.kit.world import World


@runtime_checkable
class _Used(Protocol):
    """A mutation, or a piece of gear."""

    on: tuple[str, ...]

    def user(self, world: World) -> Character: ...

    def foreseen(self, world: World) -> Strike | None: ...


def heading(world: World) -> str:
    gloom = lighting(world) in GLOOM and not board_in_play(world)
    notes = ["Tied sides act at once"] * acts_at_once(world) + ([light_in_words(world)] if gloom else [])
    return ". ".join([f"Round {the_fight(world).round}", *notes])


def order(world: World) -> Sequence[str]:
    """The fallen and the fled come last."""
    up = {entrant.id for entrant, _ in standing(world)}
    return sorted((each.id for each in the_fight(world).order if each.gone != "left"), key=lambda id: id not in up)


def chance(world: World, action: object) -> tuple[float, str]:
    """A player's, against a foe's secret AC or WIL, is only about so much (M87)."""
    if isinstance(action, Attack):
        who, target, strikes = action.who, action.target[0], action.volley(world)
    elif isinstance(action, _Used) and action.on and (strike := action.foreseen(world)):
        who, target, strikes = action.user(world).id, action.on[0], [strike]
    else:
        return 0, ""
    if not (reaching := [each.weapon for each in strikes if target in each.targets and not each.trouble]):
        return 0, strikes[0].trouble or TOO_FAR
    if not any(each.effect.attack for each in reaching):
        return 1, "in reach"
    odds, exact = chance_as_known(world, who, reaching, world.get(Character, target))
    return float(odds), percent(odds) if exact else f"~{percent(odds)}"


def ending_turn(world: World, character: Character | None) -> Sequence[Button]:
    if not world.seat.is_gm:
        return [button(world, Next, "End my turn", primary=True)]
    return [button(world, Next, primary=True), *[button(world, Next, "Next side", side=True)] * by_sides(world)]


def about(world: World, character: Character) -> tuple[str, Sequence[Button]]:
    if not (active(character) and character.hp):
        return "", ()
    entrant, id = entrant_of(world, character.id), character.id
    told = [f"{entrant.side}, initiative {entrant.initiative}"] if entrant else []
    if world.seat.is_gm or character.side == "party":
        figures = figures_of(world, character)
        told += [f"AC {figures.armor_class}", f"moves {figures.pace.encounter} ft"]
    told += ["has acted"] * bool(entrant and not entrant.surprised and (entrant.done or entrant.used))
    if not world.seat.is_gm:
        return ", ".join(told), ()
    attack = button(world, Attack, ask=("target", "with_", "times", "range", "cover", "modifier"), who=id)
    others = (button(world, command, label, who=id) for command, label in ((Hurt, ""), (Heal, ""), (Afflict, "Effect")))
    return ", ".join(told), [attack, *others]


def refereeing(world: World) -> Sequence[Button]:
    shaky = (side for side in sides(world) if breakable(world, side))
    checks = [button(world, CheckMorale, f"Morale: {side}", side=side) for side in shaky]
    return [*checks, button(world, Declare), button(world, SetLight), quick_foe(world)]


def between_fights(world: World) -> Sequence[Block]:
    """First aid, by whoever of this seat's is fit to give it."""
    party = [each for each in world.party(Character) if each.hp]
    helpers = [each for each in party if world.is_mine(each) and not each.helpless]
    aid = {
        (patient.id, status): (helper, f"{REMEDIES[status].label}: {patient.name}")
        for helper in helpers
        for patient in party
        for status in remedies_for(helper, patient)
    }
    buttons = [button(world, Remedy, label, who=by.id, status=it, on=id) for (id, it), (by, label) in aid.items()]
    buttons += [quick_foe(world)] * world.seat.is_gm
    gloom = [Text(f"{light_in_words(world)}.", "warn", "M39")] * (lighting(world) in GLOOM)
    return [*gloom, Buttons(buttons)] if buttons else gloom
