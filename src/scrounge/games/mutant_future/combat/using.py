"""Using a mutation."""

from typing import Annotated

from scrounge.dice.notation import parse
from scrounge.games.mutant_future.combat.wounds import afflict, heal, roll_points
from scrounge.games.mutant_future.figures.fields import Anyone, mutation_names
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.telling import dice_for, tell
from scrounge.games.mutant_future.gear.describing import mutation_in_words
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.uses import uses_left, with_use
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.names import counted, match


def spend_use(scene: Scene, character: Character, mutation: Mutation) -> Character:
    """Count a use against the day's, or object that none is left."""
    character = scene.get(Character, character.id)
    if uses_left(character.used, mutation.id, mutation.cost, scene.clock) == 0:
        scene.protest(f"{character.name} has no use of {mutation.name} left today.")
    return scene.change(
        character, used=with_use(character.used, mutation.id, mutation.cost, scene.clock, WORDS, scene.dice)
    )


class UseMutation(Action, frozen=True, kw_only=True):
    """Use a mutation that heals, lasts for a time, or has only so many uses a day."""

    verb = "use-mutation"
    page = "referee"
    open_to = "players"

    who: Anyone
    mutation: Annotated[str, Ask("One that they have", arg=True, suggest=mutation_names)]
    on: Annotated[str, Ask("Whom it heals, if not the user", pick=Character, where=active)] = ""

    def apply(self, scene: Scene) -> Facts:
        character = scene.get(Character, self.who)
        had = map(mutation_lists(scene).of, character.mutations)
        mutation = match(self.mutation, had, f"mutation of {character.name}'s", lambda each: each.name)
        name, written = mutation.name, mutation.written()
        if written.attack:
            scene.protest(f"{name} is an attack. Attack with it, so that it is rolled against a target.")
        if character.helpless:
            scene.protest(f"{character.name} is asleep or paralyzed.")
        character = spend_use(scene, character, mutation)
        left = uses_left(character.used, mutation.id, mutation.cost, scene.clock)
        told = f"{character.name} uses {name}" + ("." if left is None else f", with {counted(left, 'use')} left today.")
        tell(scene, character, f"{told} {mutation_in_words(mutation)}", rule="mutations")
        if written.heals:
            patient = scene.get(Character, self.on or self.who)
            heal(scene, patient, roll_points(scene, patient, written.heals, "Healing"))
        if written.duration and not written.attack:
            rounds = parse(written.duration).roll(dice_for(scene, character))
            afflict(scene, character, name, max(1, rounds.total), mutation.id)
            tell(
                scene,
                character,
                f"It lasts {counted(max(1, rounds.total), 'round')}" + (f" ({rounds})." if rounds.faces else "."),
            )
        return {"uses_left": left}
