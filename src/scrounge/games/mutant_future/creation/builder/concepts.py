"""Ready ideas for a character, and the step that starts from one."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Struct, structs

from scrounge.formats import toml
from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.creation import making
from scrounge.games.mutant_future.creation.builder.draft import Draft
from scrounge.games.mutant_future.creation.builder.steps import Step, with_dice_rolled
from scrounge.games.mutant_future.creation.generator import RoleId, best_role, outfit, wanderers
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.rules.abilities import Abilities
from scrounge.games.mutant_future.rules.mutations import Mutated
from scrounge.games.mutant_future.rules.sheets import Ability, RaceId, sheets
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import match


class Concept(Struct, frozen=True):
    name: str
    about: str
    race: RaceId
    role: RoleId
    picks: tuple[str, ...] = ()
    """An android's mutations."""


class _Words(Struct, frozen=True):
    abilities: dict[Ability, str]
    races: dict[RaceId, str]
    uses: dict[str, str]
    concepts: dict[str, Concept]


def words() -> _Words:
    return toml.load(CONTENT / "rules" / "builder.toml", _Words)


def _names(world: World) -> Iterable[str]:
    return (each.name for each in words().concepts.values())


class TakeConcept(Step, frozen=True, kw_only=True):
    """Start from a concept: its race, its kit and an android's mutations. The dice are rolled, if they were not yet."""

    verb = "concept"

    concept: Annotated[str, Ask("If left out, one that suits the scores", suggest=_names)] = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        concepts = list(words().concepts.values())
        named = match(self.concept, concepts, "concept", lambda each: each.name) if self.concept else None
        draft = draft if draft.scores else with_dice_rolled(scene, draft)
        suited = [each for each in concepts if each.role == best_role(Abilities(*draft.scores))]
        concept = named or draft.dice("concept").named("for a concept").pick(suited)
        role = wanderers().roles[concept.role]
        basket = outfit(scene, role, draft.purse, draft.dice(concept.role).named("for the kit"))
        chosen = Draft(race=concept.race, picks=_picks(scene, concept), basket=tuple(basket))
        scores = making.arranged(draft.scores, role.abilities) if scene.option("abilities") == "arranged" else ()
        return structs.replace(
            draft.giving_way_to(chosen), scores=scores or draft.scores, stage="Abilities", unpacking=concept.role
        )


def _picks(world: World, concept: Concept) -> tuple[Mutated, ...]:
    """Where the GM has changed the lists, the player picks what is missing."""
    if sheets().races[concept.race].mutations != "picked":
        return ()
    pickable = {each.name: each for each in making.pickable(mutation_lists(world))}
    return tuple(Mutated.of(pickable[name]) for name in concept.picks if name in pickable)
