"""Entering what a mutation does, and tying the names that the Mutant Lord types to the lists."""

from typing import Annotated, Any

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.growth import follow_maximum
from scrounge.games.mutant_future.figures.lists import mutation_lists, mutation_names
from scrounge.games.mutant_future.figures.mutating import keep_secrets, settled
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutation, MutationLists
from scrounge.kit.commands import Facts
from scrounge.kit.events import Edited
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.defining import form_for
from scrounge.kit.scene import Scene
from scrounge.names import slug

_Form: Any = form_for("mutation", Mutation)


class DefineMutation(_Form, frozen=True, kw_only=True):  # type: ignore[misc, call-arg]
    """Change what a mutation does, or add your own. It counts for everyone who has it."""

    title = "Your own mutation"

    name: Annotated[str, Ask("Its name, new or listed", arg=True, suggest=mutation_names)]

    def apply(self, scene: Scene) -> Facts:
        if not (self.whole or self.like or self.changes or self._figures()):
            raise Refusal("Give at least one figure, such as its attack, damage, uses a day or a note.")
        facts: Facts = _Form.apply(structs.replace(self, name=self._full_name(scene)), scene)
        return facts

    @classmethod
    def keep(cls, scene: Scene, listing: Mutation, model: Mutation | None, *, is_new: bool) -> None:
        before = mutation_lists(scene)
        maxima = {each.id: Figures(scene, each).max_hp for each in scene.all(Character) if each.mutations}
        super().keep(scene, listing, model, is_new=is_new)
        lists = mutation_lists(scene)
        mutation = lists.mutations[listing.id]
        scene.shelve(structs.replace(mutation, forms=tuple(each.id or each.name for each in lists.forms(mutation))))
        _follow(scene, before, mutation)
        for id, most in maxima.items():
            follow_maximum(scene, scene.get(Character, id), most)

    @classmethod
    def tell(cls, scene: Scene, listing: Mutation, *, is_new: bool) -> None:
        told = f"{listing.name} is now: {listing.in_words or 'only a name.'}"
        seen = (member for member in scene.party(Character) if not member.hidden)
        shared = any(had.id == listing.id for member in seen for had in member.mutations)
        scene.say(told if shared else "", gm=told, rule="mutations")

    def _full_name(self, scene: Scene) -> str:
        """A part of a name will do for a mutation that someone has. Any other name is taken as typed."""
        if self.whole or self.like or self.changes:
            return self.name
        lists = mutation_lists(scene)
        had = {lists.of(had).name for character in scene.all(Character) for had in character.mutations}
        partly = [name for name in had if slug(self.name) in slug(name)]
        namesakes = [each.name for each in lists.mutations.values() if slug(each.name) == slug(self.name)]
        return namesakes[0] if namesakes else partly[0] if len(partly) == 1 else self.name


def _follow(scene: Scene, before: MutationLists, mutation: Mutation) -> None:
    """Whoever has it takes the name that it has now."""

    def was_it(old: Mutation) -> bool:
        return old.id == mutation.id or (not old.id and slug(old.name) == slug(mutation.name))

    lists = mutation_lists(scene)
    for character in scene.all(Character):
        had = character.mutations
        now = tuple(
            lists.current(structs.replace(each, id=mutation.id)) if was_it(before.listing(each)) else each
            for each in had
        )
        if now != had:
            scene.change(character, mutations=now)


def link_edited(scene: Scene, edited: Edited) -> None:
    """`edit` takes mutations by name, and only the campaign's lists can say which are meant, and what they bring."""
    before, character, lists = edited.before, scene.record(edited.after.id), mutation_lists(scene)
    if not (isinstance(character, Character) and isinstance(before, Character)):
        return
    if character.mutations != before.mutations:
        had = {str(each): each for each in before.mutations}
        typed = (had.get(str(it)) or (it if it.id else lists.read(str(it))) for it in character.mutations)
        character = structs.replace(character, mutations=tuple(map(lists.current, typed)))
        character = keep_secrets(scene, scene.change(character, mutations=settled(scene, character).mutations))
    figures = Figures(scene, character)
    if (character.hp, character.max_hp) == (before.hp, before.max_hp):
        follow_maximum(scene, character, Figures(scene, before).max_hp)
    elif character.hp > (most := figures.hit_points.total):
        told = f"{character.name} cannot have {character.hp} of {most} hit points. Raise max_hp first."
        raise Refusal(told, field="value")
