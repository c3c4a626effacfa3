"""Gaining a mutation, and using it."""

from typing import Annotated

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.growth import with_mutation
from scrounge.games.mutant_future.lists import mutation_lists
from scrounge.games.mutant_future.play.describing import mutation_in_words
from scrounge.games.mutant_future.play.fields import Adventurer, Anyone, mutation_names
from scrounge.games.mutant_future.play.results import NewMutation
from scrounge.games.mutant_future.play.telling import all_thrown, dice_for, tell
from scrounge.games.mutant_future.play.wounds import afflict, heal, roll_points
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Kind, Mutation, roll_mutation, settle
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, match


def uses_left(character: Character, mutation: Mutation) -> int | None:
    """Today. None is no limit."""
    return max(0, mutation.uses_a_day - character.used_today.count(mutation.id)) if mutation.uses_a_day else None


def spend_use(scene: Scene, character: Character, mutation: Mutation) -> Character:
    """Count a use against the day's, or object that none is left."""
    character = scene.get(Character, character.id)
    if uses_left(character, mutation) == 0:
        scene.protest(f"{character.name} has no use of {mutation.name} left today.")
    return (
        scene.change(character, used_today=(*character.used_today, mutation.id)) if mutation.uses_a_day else character
    )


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
        if self.mutation:
            mutated, rolls = scene.dice.watch(settle, lists, scene.listing(Mutation, self.mutation, "mutation"))
        else:
            mutated, rolls = scene.dice.watch(roll_mutation, lists, self.kind, character.mutations)
        if any(lists.current(had).id == mutated.id for had in character.mutations):
            raise Refusal(f"{character.name} already has {mutated.name}.", field="mutation")
        mutation = lists.of(mutated)
        character = scene.put(with_mutation(character, mutated, mutation))
        gained = f"{'a drawback' if mutation.drawback else 'a mutation'}{f' ({all_thrown(rolls)})' if rolls else ''}"
        tell(
            scene,
            character,
            f"{character.name} gains {gained}: {mutated}. {mutation_in_words(mutation)}",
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
        name = mutation.name
        if mutation.attack:
            scene.protest(f"{name} is an attack. Attack with it, so that it is rolled against a target.")
        if character.helpless:
            scene.protest(f"{character.name} is asleep or paralyzed.")
        character = spend_use(scene, character, mutation)
        left = uses_left(character, mutation)
        told = f"{character.name} uses {name}" + ("." if left is None else f", with {counted(left, 'use')} left today.")
        tell(scene, character, f"{told} {mutation_in_words(mutation)}", rule="mutations")
        if mutation.heals:
            patient = scene.get(Character, self.on or self.who)
            heal(scene, patient, roll_points(scene, patient, mutation.heals, "Healing"))
        if mutation.temporary:
            rounds = parse(mutation.duration).roll(dice_for(scene, character))
            afflict(scene, character, name, max(1, rounds.total), mutation.id)
            tell(
                scene,
                character,
                f"It lasts {counted(max(1, rounds.total), 'round')}" + (f" ({rounds})." if rounds.faces else "."),
            )
        return {"uses_left": left}
