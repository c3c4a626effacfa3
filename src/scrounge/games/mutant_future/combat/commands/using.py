"""Using a mutation, a foe's trick or a piece of gear, on oneself or on others."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.model.deeds import numbered
from scrounge.games.mutant_future.combat.model.fighter import mutations_had
from scrounge.games.mutant_future.combat.model.intent import is_attack
from scrounge.games.mutant_future.combat.model.state import acts_at_once, entrant_of
from scrounge.games.mutant_future.combat.model.weapons import (
    Weapon,
    is_allowed,
    options_of,
    way_of,
    weapon_id,
    weapons_at_hand,
    wielded,
)
from scrounge.games.mutant_future.combat.narration.headlines import headline
from scrounge.games.mutant_future.combat.tracker.bursting import play
from scrounge.games.mutant_future.combat.tracker.legality import (
    check_attacker,
    check_attacks,
    check_hosts,
    check_turn,
    note_attack,
)
from scrounge.games.mutant_future.combat.tracker.measuring import At, Strike, aim
from scrounge.games.mutant_future.combat.tracker.playing import Events, as_they_stand
from scrounge.games.mutant_future.combat.tracker.supplies import check_uses, fizzles
from scrounge.games.mutant_future.figures.fields import Anyone
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Cure, Effect, Heal, Question
from scrounge.games.wasteland.effects.uses import uses_left
from scrounge.games.wasteland.foes.on_table import appear
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import match

_UNKNOWN = Effect(does=(Question(text="What comes of it?"),), when="used", on="target")


def use(
    scene: Scene,
    user: Character,
    id: str,
    name: str,
    effects: Sequence[Effect],
    on: Sequence[str],
    option: str = "",
    at: str = "",
) -> Events:
    """Play what it does when used, in its first way unless told. With nobody named, a kindness is for its user."""
    if not (weapon := _way(scene, user, id, name, effects, option)):
        return ()
    attacks, used = is_attack(weapon.effect), [each.effect for each in weapon.use.sources]
    check_uses(scene, user, weapon.use, 1)
    if len(set(on)) > 1 and not any(each.area for each in used):
        raise Refusal(f"{name} has no area, so it works on one at a time.", field="on")
    planned = aim(scene.seen_by(scene.seat), user.id, weapon, on, at)
    if attacks and not (on or planned.square):
        scene.protest(f"Name those whom {name} strikes.")
    if planned.trouble:
        scene.protest(planned.objection)
    if attacks:
        check_hosts(scene, user, [*on, *planned.targets])
    if attacks and (hidden := [each for id in {user.id, *on} if (each := scene.get(Character, id)).hidden]):
        appear(scene, sorted(hidden, key=lambda each: each.id))
    take_action(scene, scene.get(Character, user.id), weapon, on)
    on_self = user.id in on or not (on or attacks)
    strike = aim(scene, user.id, weapon, on, at)
    deed = structs.replace(strike.weapon.use, on_self=on_self, at_once=attacks and acts_at_once(scene))
    events = () if fizzles(scene, user, deed) else play(scene, user.id, strike, deed)
    told = f"{user.name} uses {weapon.name}"
    headline(scene, events, told, told * (user.side == "party" and not user.hidden))
    return events


def foreseen(
    world: World, user: Character, name: str, effects: Sequence[Effect], on: Sequence[str], option: str
) -> Strike | None:
    """How it would be aimed. What is meant for its user is given to another by touch."""
    if not (way := way_of("", name, effects, option or options_of(effects)[0])):
        return None
    weapon = wielded(as_they_stand(world, user.id).numbers, "", way)
    if weapon.effect.on == "self":
        weapon = weapon.doing(Effect(does=(Heal(dice="0"),), when="used", on="target"))._replace(ranges=())
    return aim(world, user.id, weapon, on)


def take_action(scene: Scene, user: Character, weapon: Weapon, on: Sequence[str] = ()) -> None:
    """In a fight, using anything takes the place of an attack (M44)."""
    if is_attack(weapon.effect):
        check_attacker(scene, user, on)
    elif entrant_of(scene, user.id) or user.helpless:
        check_turn(scene, user)
    check_attacks(scene, user, [weapon])
    note_attack(scene, user, weapon)


def _way(scene: Scene, user: Character, id: str, name: str, effects: Sequence[Effect], option: str) -> Weapon | None:
    numbers, options = as_they_stand(scene, user.id).numbers, options_of(effects)
    if option and not options[0]:
        raise Refusal(f"{name} can be used in only one way.", field="option")
    option = match(option, options, f"way to use {name}") if option else options[0]
    if not (all_ := way_of(id, name, effects, option)):
        return None
    if not (allowed := numbered(id, (each for each in all_ if is_allowed(numbers, each.effect)))):
        scene.protest(f"{name} works only {WORDS.circumstances[all_[0].effect.only]}.")
    key = weapon_id(id, effects, option)
    armed = (each for each in weapons_at_hand(scene, user) if each.id == key and each.listed)
    return next(armed, None) or wielded(numbers, key, allowed or all_)._replace(per_round=numbers.attacks)


def _for_another(effects: Sequence[Effect]) -> Iterator[Effect]:
    """Someone named gets its healing and its cures, and the rest stays with its user."""
    for effect in effects:
        own = effect.when == "used" and effect.on == "self"
        given = tuple(each for each in effect.does if own and isinstance(each, Heal | Cure))
        if given:
            yield structs.replace(effect, does=given, on="target", lasts="")
        yield structs.replace(effect, does=tuple(each for each in effect.does if each not in given))


def _usable(world: World) -> list[str]:
    own = (each for each in world.all(Character) if active(each) and world.is_mine(each))
    return sorted({mutation.name for each in own for mutation in mutations_had(world, each)})


class UseMutation(Action, frozen=True, kw_only=True):
    """Use a mutation or a foe's trick. For range, cover or several blows, attack with it instead."""

    verb = "use-mutation"
    page = "referee"
    open_to = "players"

    who: Anyone
    mutation: Annotated[str, Ask("One that they have", arg=True, suggest=_usable)]
    on: Annotated[
        tuple[str, ...], Ask("Its target, or all in its area, if not the user", pick=Character, where=active)
    ] = ()
    option: Annotated[str, Ask("Which way, if it has several. The first, unless given")] = ""
    at: At = ""

    def user(self, world: World) -> Character:
        return world.get(Character, self.who)

    def foreseen(self, world: World) -> Strike | None:
        character = self.user(world)
        mutation = self._mutation(world, character)
        return foreseen(world, character, mutation.name, mutation.effects, self.on, self.option)

    def _mutation(self, world: World, character: Character) -> Mutation:
        had = mutations_had(world, character)
        return match(self.mutation, had, f"mutation of {character.name}'s", lambda each: each.name)

    def _way_told(self, mutation: Mutation) -> str:
        """Of several ways, only the one that is used."""
        if not (options := options_of(mutation.effects))[0]:
            return mutation.in_words
        option = match(self.option, options, f"way to use {mutation.name}") if self.option else options[0]
        way = (each for each in mutation.effects if each.option in ("", option) and each.when != "always")
        return structs.replace(mutation, effects=tuple(way)).in_words

    def apply(self, scene: Scene) -> Facts:
        character = scene.get(Character, self.who)
        mutation = self._mutation(scene, character)
        name, effects = mutation.name, mutation.effects or [_UNKNOWN]
        if not (used := [each for each in effects if each.when == "used"]):
            tell(scene, character, f"{character.name}'s {name} works by itself. {mutation.in_words}", rule="mutations")
        else:
            tell(
                scene, character, f"{character.name} uses {name}. {self._way_told(mutation)}".strip(), rule="mutations"
            )
        if self.on and all(each.on == "self" for each in used):
            effects = list(_for_another(effects))
        use(scene, character, mutation.id, name, effects, self.on, self.option, self.at)
        return {"uses_left": uses_left(scene.get(Character, self.who).used, mutation.id, mutation.cost, scene.clock)}
