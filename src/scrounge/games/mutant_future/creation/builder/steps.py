"""The builder's steps that make the character: dice, race and mutations."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, cast

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.creation import making
from scrounge.games.mutant_future.creation.builder.draft import Draft, Stage, built
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.telling import all_thrown, thrown
from scrounge.games.mutant_future.rules.abilities import ABILITIES, Method
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.mutations import Mutated
from scrounge.games.mutant_future.rules.sheets import Ability, RaceId, sheets
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, match


class Step(Action, frozen=True, kw_only=True):
    open_to = "draft"

    def apply(self, scene: Scene) -> None:
        before = scene.get(Draft, "draft")
        after = scene.put(self.take(scene, before))
        # Race and CON decide what the same dice give, so the GM hears each result that a player has seen.
        was, now = _fate(scene, before), _fate(scene, after)
        if now and now != was:
            scene.say(f"{now}, in place of this: {was}." if was else f"{now}.", rule="races")

    def take(self, scene: Scene, draft: Draft) -> Draft:
        raise NotImplementedError


def _fate(world: World, draft: Draft) -> str:
    """All that the dice have made of the choices so far."""
    if draft.uploaded or not (so_far := built(world, draft)):
        return ""
    who = so_far.character
    weapon = [f"a natural weapon of {who.natural_weapon}"] * bool(who.natural_weapon)
    mutations = map(mutation_lists(world).current, who.mutations)
    hit_points = f"{Figures(world, *so_far).max_hp} hit points"
    return f"A {who.kind.name} with {listed([hit_points, *weapon, *map(str, mutations)])}"


def rolled(draft: Draft) -> Draft:
    if draft.uploaded:
        raise Refusal("This character comes from a file. Start over to build one here.")
    if not draft.scores:
        raise Refusal("Roll your abilities first.")
    return draft


def with_dice_rolled(scene: Scene, draft: Draft) -> Draft:
    scores, rolls = scene.dice.watch(making.roll_scores, cast(Method, scene.option("abilities")))
    purse, (gold,) = scene.dice.watch(making.roll_purse)
    for ability, score, roll in zip(ABILITIES, scores, rolls, strict=True):
        scene.say(f"{ability}, {thrown(roll)}{'' if score == roll.total else f', or {score} without the lowest'}.")
    scene.say(f"Gold, {thrown(gold)}, which is {money(purse)}.", rule="making")
    scene.headline(f"Your six abilities are rolled, and {money(purse)} to spend.")
    player = draft.player or scene.seat.name * (not scene.seat.is_gm)
    return structs.replace(draft, scores=scores, purse=purse, luck=scene.secret_dice.die(2**48), player=player)


class Go(Step, frozen=True, kw_only=True):
    """Turn to another part of the builder."""

    verb = "go"

    stage: Stage

    def apply(self, scene: Scene) -> None:
        scene.change(scene.get(Draft, "draft"), stage=self.stage, held="")


class RollAbilities(Step, frozen=True, kw_only=True):
    """Roll the six abilities in the sheet's order, and then 3d8 for gold. It is done only once."""

    verb = "roll"
    title = "Roll the dice"

    def take(self, scene: Scene, draft: Draft) -> Draft:
        if draft.scores:
            raise Refusal("Your dice are already rolled, and they stand.")
        return structs.replace(with_dice_rolled(scene, draft), stage="Abilities")


class Swap(Step, frozen=True, kw_only=True):
    """Swap two of your scores."""

    verb = "swap"
    title = "Swap two scores"

    one: Ability
    other: Ability

    def take(self, scene: Scene, draft: Draft) -> Draft:
        if scene.option("abilities") != "arranged":
            raise Refusal("Scores stay in the order rolled, unless the GM sets the option to arrange them.")
        scores = dict(zip(ABILITIES, rolled(draft).scores, strict=True))
        scores[self.one], scores[self.other] = scores[self.other], scores[self.one]
        return structs.replace(draft, scores=tuple(scores.values()))


class Hold(Step, frozen=True, kw_only=True):
    """Take up one score, to swap it with the next that is taken up."""

    verb = "hold"

    ability: Ability

    def take(self, scene: Scene, draft: Draft) -> Draft:
        swapped = Swap(one=draft.held or self.ability, other=self.ability).take(scene, draft)
        return structs.replace(swapped, held="" if draft.held else self.ability)


class PickRace(Step, frozen=True, kw_only=True):
    """Pick a race. Coming back to one gives the same hit points and mutations."""

    verb = "race"

    race: RaceId

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return structs.replace(rolled(draft), race=self.race, stage="Mutations")


def _race(draft: Draft) -> RaceId:
    if not (race := rolled(draft).race):
        raise Refusal("Pick a race first.")
    return race


@contextmanager
def _real_dice_only(scene: Scene) -> Iterator[None]:
    """Left to Scrounge, the first roll would be a reroll. It is refused unseen, even if more dice are waited for."""
    try:
        yield
    finally:
        if scene.dice.rolls and not scene.dice.rolls[0].real:
            raise Refusal("This is for real dice: switch them on, and give the faces.", field="dice")


class OwnHitPoints(Step, frozen=True, kw_only=True):
    """Roll hit points with real dice, once: a Mutant Animal's d6 for its weapon, then a die for each point of CON."""

    verb = "roll-hit-points"

    def take(self, scene: Scene, draft: Draft) -> Draft:
        first = making.roll_body(_race(draft), draft.scores, draft.dice("body"))
        if first.machine or draft.own_body(first):
            raise Refusal("Your hit points are settled, and they stand.")
        with _real_dice_only(scene):
            body, rolls = scene.dice.watch(making.roll_body, first.race, draft.scores)
        scene.say(f"Real dice for hit points, after seeing the first roll: {all_thrown(rolls)}.", rule="races")
        return structs.replace(draft, own_bodies=(*draft.own_bodies, body))


class OwnMutations(Step, frozen=True, kw_only=True):
    """Roll mutations with real dice, once: how many (two d4s, or a plant's d6), then a d100 for each."""

    verb = "roll-mutations"

    def take(self, scene: Scene, draft: Draft) -> Draft:
        race, lists = _race(draft), mutation_lists(scene)
        kind = sheets().races[race]
        if kind.mutations not in ("rolled", "plant") or race in draft.own_mutations:
            raise Refusal("There are no mutations left for you to roll.")
        with _real_dice_only(scene):
            mutations = making.roll_mutations(kind, lists, scene.dice, details=draft.dice("forms"))
        scene.say(
            f"Real dice for mutations, after seeing the first roll: {all_thrown(scene.dice.rolls)}.", rule="mutations"
        )
        return structs.replace(draft, own_mutations={**draft.own_mutations, race: mutations})


def _pickable(world: World) -> Iterable[str]:
    return sorted(mutation.name for mutation in making.pickable(mutation_lists(world)))


class PickMutation(Step, frozen=True, kw_only=True):
    """Pick one of an android's three mutations or, if it is picked already, drop it."""

    verb = "mutation"

    mutation: Annotated[str, Ask("A beneficial one", suggest=_pickable)]

    def take(self, scene: Scene, draft: Draft) -> Draft:
        race = rolled(draft).race
        if race is None or sheets().races[race].mutations != "picked":
            raise Refusal("Only a Basic Android, a Synthetic or a Replicant picks mutations.")
        lists = mutation_lists(scene)
        choices = {*map(Mutated.of, making.pickable(lists)), *map(lists.current, draft.picks)}
        chosen = match(self.mutation, choices, "beneficial mutation")
        others = tuple(pick for pick in draft.picks if lists.current(pick) != chosen)
        if others != draft.picks:
            return structs.replace(draft, picks=others)
        if len(draft.picks) >= making.ANDROID_PICKS:
            raise Refusal("You have your three. Drop one to pick another.")
        return structs.replace(draft, picks=(*draft.picks, chosen))
