"""What is in force on someone, as their file names it: a status, an ailment, or a mutation in one of its ways."""

from collections.abc import Callable, Sequence

from msgspec import structs

from scrounge.games.mutant_future.combat.model.weapons import options_of, way_of
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation, MutationLists
from scrounge.games.mutant_future.rules.rolling_mutations import lot
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Status
from scrounge.games.wasteland.effects.in_force import Course, InForce, begin, statuses
from scrounge.games.wasteland.harm.bearing import courses
from scrounge.games.wasteland.harm.stages import AILMENTS, AilmentName, stage_of


def written_in_force(lists: MutationLists, effect: InForce) -> str:
    """Under the mutation's name of today. What a mutation sets off by itself goes by its status."""
    if mutation := lists.mutations.get(effect.source):
        option = _option(mutation, effect.name)
        return f"{mutation.name} ({option})" if option else mutation.name
    return next(iter(statuses([effect])), effect.name) if "!" in effect.source else effect.name


def read_in_force(
    lists: MutationLists, had: Sequence[Mutated], meant: Callable[[str], Mutated], name: str, until: int
) -> InForce:
    """It is their own mutation in use, or another's that was used on them. Any dice of it fall by lot."""
    mutated = meant(name)
    own = next((each for each in had if each.id == mutated.id), None)
    mutation = lists.of(own or mutated)
    option = _option(mutation, name) or options_of(mutation.effects)[0]
    timed = [each for each in way_of(mutation.id, mutation.name, mutation.effects, option) if each.effect.lasts]
    for source in [each for each in timed if (each.effect.on == "self") == bool(own)] or timed:
        if started := begin(mutation.id, source.name, source.effect, "", 0, WORDS, lot(name)):
            return structs.replace(started, until=until, then=source.then)
    return InForce(source=name, name=name, does=(Status(status=name),), until=until)


def _option(mutation: Mutation, name: str) -> str:
    return next((each for each in options_of(mutation.effects) if each and name.endswith(f"({each})")), "")


def written_ailments(character: Character) -> dict[AilmentName, Course]:
    """When one was last treated means nothing on another campaign's clock."""
    return {ailment.hazard: structs.replace(course, tended=None) for ailment, course in courses(character).items()}


def read_ailment(hazard: AilmentName, course: Course) -> InForce:
    """Its penalties are put in force when its bearer joins a campaign."""
    ailment = AILMENTS[hazard]
    course = structs.replace(course, level=min(course.level, ailment.fatal - 1), tended=None)
    name = stage_of(ailment, course.level).name
    return InForce(source=ailment.source, name=name, does=(Status(status=ailment.status),), course=course)
