"""Gaining a mutation."""

from typing import Annotated

from msgspec import structs

from scrounge.dice.source import QuickDice
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.fields import Adventurer
from scrounge.games.mutant_future.figures.growth import full_hit_points, with_mutation
from scrounge.games.mutant_future.figures.lists import mutation_lists, mutation_names
from scrounge.games.mutant_future.figures.results import NewMutation
from scrounge.games.mutant_future.figures.telling import all_thrown, tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.described import Kind
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation
from scrounge.games.mutant_future.rules.rolling_mutations import gain, roll_on_list, settle_form, with_secrets
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed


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
        dice, had = scene.dice.named("for the mutation", by=character.id), character.mutations
        first = self._named(scene) or roll_on_list(lists, self.kind, had, dice)
        gained = gain(lists, first, had, dice)
        if any(lists.current(each).id == gained[0].id for each in had):
            raise Refusal(f"{character.name} already has {gained[0].name}.", field="mutation")
        rolls = f" ({all_thrown(dice.made)})" if dice.made else ""
        for mutated in gained:
            mutation = lists.of(mutated)
            character = scene.put(with_mutation(character, mutated, lists))
            what = f"{'a drawback' if mutation.drawback else 'a mutation'}{rolls * (mutated is gained[0])}"
            told = f"{character.name} gains {what}: {mutated}. {mutation.in_words}"
            tell(scene, character, told.strip(), rule="mutations")
        keep_secrets(scene, character)
        return NewMutation(gained[0].name, lists.of(gained[0]).drawback)._asdict()

    def odds(self, world: World) -> Odds[NewMutation]:
        lists, had, named = mutation_lists(world), world.get(Character, self.who).mutations, self._named(world)
        gained = odds_of(lambda dice: settle_form(lists, named or roll_on_list(lists, self.kind, had, dice), dice))
        return gained.map(lambda mutated: NewMutation(mutated.name, lists.of(mutated).drawback))

    def _named(self, world: World) -> Mutated | None:
        """In full, it may say its variant and class. Otherwise a part of its name will do."""
        if not self.mutation:
            return None
        lists = mutation_lists(world)
        typed = lists.read(self.mutation)
        return typed if lists.listing(typed).id else Mutated.of(world.listing(Mutation, self.mutation, "mutation"))


def settled(scene: Scene, character: Character) -> Character:
    """With all that their mutations leave open rolled, and told. It is not stored."""
    lists, written = mutation_lists(scene), character.mutations
    for place, mutated in enumerate(written):
        gained, rolls = scene.dice.watch(gain, lists, mutated, character.mutations)
        if gained == (mutated,):
            continue
        told = f"{character.name}'s {mutated.name} ({all_thrown(rolls)}) is {gained[0]}."
        scene.say(told if character.side == "party" else "", gm=told, rule="M18", about=[character] * character.hidden)
        before, now = full_hit_points(character, lists), character.mutations
        character = structs.replace(character, mutations=(*now[:place], gained[0], *now[place + 1 :], *gained[1:]))
        character = structs.replace(character, hp=character.hp + max(0, full_hit_points(character, lists) - before))
    return character


def keep_secrets(scene: Scene, character: Character) -> Character:
    """Roll what a defective second brain hides, if it has not been."""
    lists, had = mutation_lists(scene), character.mutations
    if all(each.secrets or lists.listing(each).second_brain != "defective" for each in had):
        return character
    # Nobody is asked for these dice: how many there are would tell.
    dice = QuickDice(scene.secret_dice.random_roll(1, 2**48).total)
    now = tuple(with_secrets(lists, each, had, dice) for each in had)
    if secrets := [str(secret) for each in now for secret in each.secrets]:
        scene.whisper(f"{character.name}'s second brain has {listed(secrets)}.", rule="M46")
    return scene.change(character, mutations=now)
