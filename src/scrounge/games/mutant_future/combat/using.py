"""Using a mutation or a piece of gear, on oneself or on others."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.deeds import Use, sources
from scrounge.games.mutant_future.combat.hitting import is_attack
from scrounge.games.mutant_future.combat.legality import check_attacks, check_turn, note_attack
from scrounge.games.mutant_future.combat.narrate import headline
from scrounge.games.mutant_future.combat.playing import as_they_stand, carry_out
from scrounge.games.mutant_future.combat.state import acts_at_once
from scrounge.games.mutant_future.combat.supplies import check_uses
from scrounge.games.mutant_future.combat.weapons import Weapon
from scrounge.games.mutant_future.figures.fields import Anyone, mutation_names
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear.describing import mutation_in_words
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Effect, Heal, Question
from scrounge.games.wasteland.effects.uses import uses_left
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.names import match

_UNKNOWN = Effect(does=(Question(text="What comes of it?"),), when="used", on="target")


def use(scene: Scene, user: Character, id: str, name: str, effects: Sequence[Effect], on: Sequence[str]) -> None:
    """Play the effects that it has when used. With nobody named, what does no harm is for its user."""
    body, used = as_they_stand(scene, user.id).body, [each for each in effects if each.when == "used"]
    if not used:
        return
    if not (allowed := list(filter(body.allows, used))):
        scene.protest(f"{name} works only {WORDS.circumstances[used[0].only]}.")
    deed = Use(sources(id, name, allowed or used, "used"), body.numbers.attack_base, on_self=user.id in on or not on)
    check_uses(scene, user, deed, 1)
    if len(set(on)) > 1 and not any(each.area for each in used):
        raise Refusal(f"{name} has no area, so it works on one at a time.", field="on")
    if any(map(is_attack, used)):
        if not on:
            scene.protest(f"Name those whom {name} strikes.")
        check_turn(scene, user)
        check_attacks(scene, user, [weapon := Weapon(f"mutation.{id}", name, deed)])
        note_attack(scene, user, weapon)
        deed = structs.replace(deed, on_self=user.id in on, at_once=acts_at_once(scene))
    headline(scene, carry_out(scene, deed, *dict.fromkeys((user.id, *on))))


def _healing_another(effects: Sequence[Effect]) -> Iterator[Effect]:
    """Someone named gets its healing, and the rest stays with its user."""
    for effect in effects:
        heals = tuple(each for each in effect.does if isinstance(each, Heal) and effect.on == "self")
        yield structs.replace(effect, does=tuple(each for each in effect.does if each not in heals))
        if heals:
            yield structs.replace(effect, does=heals, on="target", lasts="")


class UseMutation(Action, frozen=True, kw_only=True):
    """Use a mutation that needs no roll to hit."""

    verb = "use-mutation"
    page = "referee"
    open_to = "players"

    who: Anyone
    mutation: Annotated[str, Ask("One that they have", arg=True, suggest=mutation_names)]
    on: Annotated[
        tuple[str, ...], Ask("Its target, or all in its area, if not the user", pick=Character, where=active)
    ] = ()

    def apply(self, scene: Scene) -> Facts:
        character, had = scene.get(Character, self.who), as_they_stand(scene, self.who).body.mutations
        mutation = match(self.mutation, had, f"mutation of {character.name}'s", lambda each: each.name)
        name, effects = mutation.name, mutation.effects or [_UNKNOWN]
        if any(each.attack for each in effects if each.when == "used"):
            scene.protest(f"{name} is an attack. Attack with it, so that it is rolled against a target.")
        if character.helpless:
            scene.protest(f"{character.name} is asleep or paralyzed.")
        tell(scene, character, f"{character.name} uses {name}. {mutation_in_words(mutation)}", rule="mutations")
        if all(each.on == "self" for each in effects if each.when == "used") and self.on:
            effects = list(_healing_another(effects))
        use(scene, character, mutation.id, name, effects, self.on)
        return {"uses_left": uses_left(scene.get(Character, self.who).used, mutation.id, mutation.cost, scene.clock)}
