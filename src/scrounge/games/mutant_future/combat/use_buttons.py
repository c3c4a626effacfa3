"""One tap to use something, to stop, or to see to a status."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import structs

from scrounge.games.mutant_future.combat.fighter import mutations_had
from scrounge.games.mutant_future.combat.intent import is_attack, only_asks
from scrounge.games.mutant_future.combat.positions import square_of
from scrounge.games.mutant_future.combat.reach import EVERYWHERE
from scrounge.games.mutant_future.combat.remedies import REMEDIES, LetGo, Remedy, kept_up, remedies_for
from scrounge.games.mutant_future.combat.using import UseMutation
from scrounge.games.mutant_future.combat.weapons import options_of, way_of
from scrounge.games.mutant_future.figures.surroundings import company
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.uses import uses_left
from scrounge.kit.buttons import button
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, Button, Buttons, Row
from scrounge.kit.world import World

MOST_TARGETS = 6


def use_buttons(
    world: World, character: Character, effects: Sequence[Effect], make: Callable[..., Button]
) -> list[Button]:
    """For each way of using it, and each likely target. `make(label, ask=…, **fields)` gives the command's button."""
    allies, enemies = company(world, character)
    buttons = []
    for option in options_of(effects):
        used = [each.effect for each in way_of("", "", effects, option)]
        fields: dict[str, Any] = {"option": option} if option else {}
        if not (aimed := next((each for each in used if each.on != "self"), None)):
            buttons += [make(option or "Use", **fields)] if used else []
            continue
        attacks, on = is_attack(aimed), f"{option}: " if option else ""
        likely = enemies if attacks or only_asks(aimed) else allies
        if aimed.area and aimed.area.size >= EVERYWHERE:
            buttons.append(make(option or "Use", on=[each.id for each in (character, *allies, *enemies)], **fields))
            continue
        if not attacks:
            buttons.append(make(option or "Use", **fields))
        if aimed.area and len(likely) > 1 and not square_of(world, character.id):
            ids = [each.id for each in (*likely, *[character] * (likely is allies))]
            buttons.append(make(f"{on}{'All foes' if likely is enemies else 'All friends'}", on=ids, **fields))
        else:
            buttons += [make(f"{on}{each.name}", on=[each.id], **fields) for each in likely[:MOST_TARGETS]]
        buttons.append(make(f"{option}…" if option else "On…", ask=("on",), **fields))
    return buttons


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
