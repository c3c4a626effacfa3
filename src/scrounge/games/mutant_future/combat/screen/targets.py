"""One tap to use something, to stop, or to see to a status."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from scrounge.games.mutant_future.combat.commands.remedies import REMEDIES, LetGo, Remedy, kept_up, remedies_for
from scrounge.games.mutant_future.combat.commands.using import UseMutation
from scrounge.games.mutant_future.combat.model.fighter import mutations_had
from scrounge.games.mutant_future.combat.model.intent import is_attack, only_asks
from scrounge.games.mutant_future.combat.model.weapons import options_of, way_of
from scrounge.games.mutant_future.combat.resolver.positions import EVERYWHERE
from scrounge.games.mutant_future.combat.tactics.worth import wounding
from scrounge.games.mutant_future.combat.tracker.measuring import square_of
from scrounge.games.mutant_future.figures.figures import Figures, hides_wounds
from scrounge.games.mutant_future.figures.surroundings import company
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.uses import uses_left
from scrounge.games.wasteland.targets import ON_A_SHEET, nearest_first, neediest_first, with_a_warning
from scrounge.kit.buttons import button
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, Button, Buttons, Row
from scrounge.kit.world import World


def likely_friends(world: World, character: Character, effects: Sequence[Effect]) -> list[Character]:
    def hurt(who: Character) -> float:
        return 0 if hides_wounds(world, who) else 1 - who.hp / max(1, Figures(world, who).max_hp)

    return neediest_first(company(world, character)[0], effects, hurt)


def use_buttons(
    world: World, character: Character, effects: Sequence[Effect], make: Callable[..., Button], most: int = ON_A_SHEET
) -> list[Button]:
    """For each way of using it, and each likely target. `make(label, ask=…, **fields)` gives the command's button."""
    buttons = []
    for option in options_of(effects):
        used = [each.effect for each in way_of("", "", effects, option)]
        fields: dict[str, Any] = {"option": option} if option else {}
        if not (aimed := next((each for each in used if each.on != "self"), None)):
            buttons += [make(option or "Use", **fields)] if used else []
        elif aimed.area and aimed.area.size >= EVERYWHERE:
            everyone = [character.id, *(each.id for side in company(world, character) for each in side)]
            buttons.append(make(option or "Use", on=everyone, **fields))
        else:
            buttons += [] if is_attack(aimed) else [make(option or "Use", **fields)]
            buttons += _on_each(world, character, used, partial(make, **fields), option, most) if most else []
            buttons.append(make(f"{option}…" if option else "On…", ask=("on",), **fields))
    return buttons


def _on_each(
    world: World, character: Character, used: Sequence[Effect], make: Callable[..., Button], option: str, most: int
) -> list[Button]:
    """With no foe in sight, what is meant for one is offered for friends unless it wounds. An attack asks first."""
    aimed, way = next(each for each in used if each.on != "self"), f"{option}: " if option else ""
    foes = company(world, character)[1] if is_attack(aimed) or only_asks(aimed) else []
    likely = nearest_first(world, character, foes) or likely_friends(world, character, used)
    if is_attack(aimed) and not foes:
        if any(map(wounding, aimed.does)):
            return []
        return [with_a_warning(make(way + each.name, on=[each.id]), each) for each in likely[:most]]
    if aimed.area and len(likely) > 1 and not square_of(world, character.id):
        ids = [each.id for each in (*likely, *[character] * (not foes))]
        return [make(f"{way}{'All foes' if foes else 'All friends'}", on=ids)]
    return [make(way + each.name, on=[each.id]) for each in likely[:most]]


def mutation_buttons(world: World, character: Character, mutation: Mutation) -> list[Button]:
    """With Stop, while it is kept up."""

    def make(label: str, **fields: Any) -> Button:
        return button(world, UseMutation, label, who=character.id, mutation=mutation.name, **fields)

    kept = dict.fromkeys(it.name for _, it in kept_up(world, character) if it.name.startswith(mutation.name))
    stops = [button(world, LetGo, "Stop", who=character.id, what=name) for name in kept]
    spent = uses_left(character.used, mutation.id, mutation.cost, world.clock) == 0
    return stops + ([] if spent else use_buttons(world, character, mutation.effects, make))


def mutation_rows(world: World, character: Character) -> Iterator[Row]:
    """The ways to use a mutation that are not among their attacks."""
    for mutation in mutations_had(world, character):
        attacks = {each.option for each in mutation.effects if each.when == "used" and is_attack(each)}
        rest = tuple(each for each in mutation.effects if each.option not in attacks and "" not in attacks)
        if any(each.when == "used" and (each.option or not attacks) for each in rest):
            left = uses_left(character.used, mutation.id, mutation.cost, world.clock)
            badges = [Badge(f"{left} left", "" if left else "bad")] * (left is not None)
            buttons = mutation_buttons(world, character, structs.replace(mutation, effects=rest))
            yield Row(mutation.name, "", badges, [each for each in buttons if each.verb != LetGo.key()])


def pressing_buttons(world: World, character: Character) -> Iterator[Block]:
    """What they can do about their own state and their friends', and about what they keep up."""
    if not active(character):
        return
    buttons = [
        button(world, LetGo, f"Let go of {name}", who=character.id, what=name)
        for name in dict.fromkeys(effect.name for _, effect in kept_up(world, character))
    ]
    for patient in () if character.helpless else (character, *company(world, character)[0]):
        for status in remedies_for(character, patient):
            label = REMEDIES[status].label + f": {patient.name}" * (patient is not character)
            buttons.append(button(world, Remedy, label, who=character.id, status=status, on=patient.id))
    if buttons:
        yield Buttons(buttons)
