"""Gaining a mutation."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.fields import Adventurer, mutation_names
from scrounge.games.mutant_future.figures.growth import with_mutation
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.results import NewMutation
from scrounge.games.mutant_future.figures.telling import all_thrown, tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutation, roll_mutation, settle
from scrounge.games.mutant_future.rules.shorthand import Kind
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Mutate(Action, frozen=True, kw_only=True):
    """Give a character a new mutation, rolled or named."""

    verb = "mutate"
    title = "New mutation"
    page = "referee"

    who: Adventurer
    kind: Annotated[Kind, Ask("The table to roll on")] = "physical"
    mutation: Annotated[str, Ask("This one, instead of rolling", suggest=mutation_names)] = ""

    def apply(self, scene: Scene) -> Facts:
        character, lists = scene.get(Character, self.who), mutation_lists(scene)
        if character.kind.irradiated != "mutates":
            scene.protest(f"A {character.kind.name} never mutates.")
        dice = scene.dice.named("for the mutation", by=character.id)
        if self.mutation:
            mutated, rolls = dice.watch(settle, lists, scene.listing(Mutation, self.mutation, "mutation"))
        else:
            mutated, rolls = dice.watch(roll_mutation, lists, self.kind, character.mutations)
        if any(lists.current(had).id == mutated.id for had in character.mutations):
            raise Refusal(f"{character.name} already has {mutated.name}.", field="mutation")
        mutation = lists.of(mutated)
        character = scene.put(with_mutation(character, mutated, lists))
        gained = f"{'a drawback' if mutation.drawback else 'a mutation'}{f' ({all_thrown(rolls)})' if rolls else ''}"
        tell(
            scene,
            character,
            f"{character.name} gains {gained}: {mutated}. {mutation.in_words}".strip(),
            rule="mutations",
        )
        return NewMutation(mutated.name, mutation.drawback)._asdict()

    def odds(self, world: World) -> Odds[NewMutation]:
        lists, had = mutation_lists(world), world.get(Character, self.who).mutations
        if self.mutation:
            gained = odds_of(settle, lists, world.listing(Mutation, self.mutation, "mutation"))
        else:
            gained = odds_of(roll_mutation, lists, self.kind, had)
        return gained.map(lambda mutated: NewMutation(mutated.name, lists.of(mutated).drawback))
