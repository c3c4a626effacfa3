"""Someone's mutations on their sheet: what each does, a tap to use it, and its uses left."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.screen.targets import mutation_buttons
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.gear.describing import mutation_in_words
from scrounge.games.mutant_future.play.mutations.defining import DefineMutation
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation
from scrounge.games.wasteland.effects.uses import drawn_from, ready_in, uses_left
from scrounge.kit.buttons import button
from scrounge.kit.clock import duration
from scrounge.kit.homebrew.browsing import LookUp
from scrounge.kit.homebrew.shelves import key_of
from scrounge.kit.views import Badge, Button, Row
from scrounge.kit.world import World
from scrounge.names import listed

_MOST_BUTTONS = 9


def mutation_rows(figures: Figures) -> Iterator[Row]:
    """One who is not in the campaign, or is past playing, has nothing to press."""
    world, character = figures.world, figures.character
    lists, playing = mutation_lists(world), bool(character.id) and character.status == "active"
    gm = world.seat.is_gm
    for mutated in map(lists.current, character.mutations):
        mutation = lists.of(mutated)
        marks = [*_marks(mutated, mutation, gm), *_readiness(figures, mutation)]
        if mutated.secrets and gm:
            marks.append(Badge(f"hides {listed(map(str, mutated.secrets))}", "secret"))
        buttons = (
            [*_few(mutation_buttons(world, character, mutation)), change_button(world, mutation)] if playing else []
        )
        said = filter(None, (mutation_in_words(mutation), mutation.credit * gm))
        yield Row(
            str(mutated), " ".join(said), marks, buttons, why="" if gm or not mutation.id else mutation.provenance
        )


def change_button(world: World, mutation: Mutation, label: str = "Change") -> Button:
    """The GM's way to the editor. One that no list has must be listed first."""
    if not mutation.id:
        return button(world, DefineMutation, "List it", ask=("kind", "drawback", "note"), name=mutation.name)
    return button(world, LookUp, label, name=key_of(world, mutation))


def _few(buttons: list[Button]) -> list[Button]:
    """Where every way has a button for every target, each keeps its likeliest, and asks for any other."""
    if len(buttons) <= _MOST_BUTTONS:
        return buttons
    likeliest = {each.args.get("option"): each for each in reversed(buttons) if "on" in each.args}
    return [each for each in buttons if "on" not in each.args or each in likeliest.values()]


def _marks(mutated: Mutated, mutation: Mutation, gm: bool) -> Iterator[Badge]:
    if not mutation.id:
        yield Badge("not listed, so it does nothing", "warn")
        return
    yield Badge("drawback", "bad") if mutation.drawback else Badge(mutation.kind, "quiet")
    if gm or not mutation.provenance:
        yield Badge(mutation.mark, "quiet")
    if mutated.lent:
        yield Badge("the second brain's", "warn")


def _readiness(figures: Figures, mutation: Mutation) -> Iterator[Badge]:
    world, character = figures.world, figures.character
    for pool in (each for each in figures.pools if each.name == mutation.name):
        left: int | None = pool.pool - drawn_from(character.used, pool.source)
        yield Badge(f"{left} of {pool.pool} points left", "good" if left else "warn")
    if (left := uses_left(character.used, mutation.id, mutation.cost, world.clock)) is not None:
        yield Badge(f"{left} left {'today' if mutation.cost.per == 'day' else 'this week'}", "good" if left else "warn")
    if wait := ready_in(character.used, mutation.id, world.clock):
        secret = any(each.secret for each in mutation.effects) and not world.seat.is_gm
        yield Badge("not ready yet" if secret else f"ready in {duration(wait)}", "warn")
