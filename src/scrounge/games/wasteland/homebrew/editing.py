"""Changing what a mutation, an item or a foe's trick does, one effect at a time."""

from collections.abc import Callable, Collection, Mapping
from itertools import count
from typing import Annotated, Any

from msgspec import Struct, defstruct, structs, to_builtins

from scrounge.errors import Refusal
from scrounge.formats.flat import flattened, nested
from scrounge.formats.typed import convert
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Does, Effect
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.games.wasteland.homebrew.figures import KINDS, fields_for, form_fields
from scrounge.games.wasteland.homebrew.finding import effects_in, with_effects
from scrounge.games.wasteland.homebrew.kindred import is_kin, likewise
from scrounge.games.wasteland.homebrew.words import words_of
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.browsing import listing_panels
from scrounge.kit.homebrew.defining import EMPTIED
from scrounge.kit.homebrew.shelves import everything, find
from scrounge.kit.homebrew.shelving import ContentChanged
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.tables.listing import CAMPAIGN, Listing

_Number = Annotated[int, Ask("Which, counted from 1", low=1, high=1_000, shown=False)]
_Swaps = Mapping[Effect, Effect | None]
_ADDITIONS = {
    "damage": "Do damage",
    "heal": "Heal",
    "change": "Change a figure",
    "status": "Set a status",
    "cure": "Cure a status",
    "absorb": "Absorb damage",
    "resist": "Resist damage",
    "immune": "Give an immunity",
    "grant": "Give a sense or a way of moving",
    "expose": "Poison, irradiate or infect",
    "question": "Put a question to the GM",
}


def _listing(world: World, name: str) -> Listing:
    return find(name, everything(world), "content").listing


def _effect(listing: Listing, number: int) -> Effect:
    effects = [effect for _, effect in effects_in(listing)]
    if not 0 < number <= len(effects):
        raise Refusal(f"{listing.name} has no effect number {number}.", field="effect")
    return effects[number - 1]


def _part(effect: Effect, number: int) -> Does:
    if not 0 < number <= len(effect.does):
        raise Refusal(f"That effect has no part number {number}.", field="part")
    return effect.does[number - 1]


class _Edit(Action, frozen=True, kw_only=True):
    page = "content"
    passed = "That has been changed since you looked. Open it again."

    name: Annotated[str, Ask("A mutation, an item or a foe", arg=True, shown=False)]

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return [effect for _, effect in effects_in(_listing(world, args["name"]))] if "name" in args else None

    def swap(self, scene: Scene, number: int, change: Callable[[Effect], Effect | None], kin_too: int = 0) -> Facts:
        """`kin_too` is the number of the part that changed, if the effects like it are to follow."""
        old, numbers = _listing(scene, self.name), count(1)
        changed = change(was := _effect(old, number))
        kin = (it for _, it in effects_in(old) if kin_too and is_kin(it, was))
        others = {it: likewise(it, was, changed, kin_too - 1) for it in kin if changed}
        for effect in filter(None, (changed, *others.values())):
            words_of(scene).check(effect)
        new = with_effects(old, lambda it: changed if next(numbers) == number else others.get(it, it))
        return self.keep(scene, old, new, {**others, was: changed}, changed)

    def keep(self, scene: Scene, old: Listing, new: Listing, swaps: _Swaps, now: Effect | None) -> Facts:
        """Things in play that are copies of it follow. With no swaps, `now` is added."""
        scene.shelve(new := structs.replace(new, source=CAMPAIGN))
        for record in scene.all(Record):
            if (followed := _followed(record, old, swaps, now)) != record:
                scene.put(followed)
        scene.announce(ContentChanged())
        sentences = [sentence(effect, words_of(scene)) for _, effect in effects_in(new)]
        said = sentence(now, words_of(scene)) if now else "An effect is taken away."
        scene.whisper(f"The GM changes {new.name}. {said}")
        scene.blocks += listing_panels(scene, new)
        return {"id": new.id, "effects": sentences}


def _followed(record: Record, old: Listing, swaps: _Swaps, now: Effect | None) -> Record:
    for field, copy in structs.asdict(record).items():
        if (
            isinstance(copy, Listing)
            and copy.id == old.id
            and (isinstance(old, type(copy)) or isinstance(copy, type(old)))
        ):
            if swaps:
                copy = with_effects(copy, lambda it: swaps.get(it, it))
            elif hasattr(copy, "effects"):
                copy = structs.replace(copy, effects=(*copy.effects, now))
            record = structs.replace(record, **{field: copy})
    return record


_Figures: Any = defstruct("_Figures", form_fields(), bases=(_Edit,), kw_only=True)


class ChangeEffect(_Figures, frozen=True, kw_only=True):  # type: ignore[misc, call-arg]
    """Change the figures of one effect of a mutation, an item or a foe, for everyone who has it."""

    verb = "change-effect"
    title = "Change an effect"

    effect: _Number = 1
    part: _Number = 1
    alike: Annotated[bool, Ask(label="Change its other kinds and ways too, where they have the same figure")] = False

    @classmethod
    def about(cls, world: World, args: Mapping[str, Any]) -> str:
        return sentence(cls._meant(world, args)[0], words_of(world)) if "name" in args else ""

    @classmethod
    def idle_fields(cls, world: World, args: Mapping[str, Any]) -> Collection[str]:
        own = fields_for(type(cls._meant(world, args)[1])) if "name" in args else {}
        return {name for kind in KINDS.values() for name in fields_for(kind)} - own.keys()

    @staticmethod
    def _meant(world: World, args: Mapping[str, Any]) -> tuple[Effect, Does]:
        effect = _effect(_listing(world, args["name"]), int(args.get("effect", 1)))
        return effect, _part(effect, int(args.get("part", 1)))

    def apply(self, scene: Scene) -> Facts:
        for name in self.idle_fields(scene, structs.asdict(self)):
            if getattr(self, name) is not None:
                raise Refusal(f"That part of the effect has no {name.replace('_', ' ')}.", field=name)
        facts: Facts = self.swap(scene, self.effect, self._changed, self.part * self.alike)
        return facts

    def _changed(self, effect: Effect) -> Effect:
        parts = [to_builtins(each) for each in effect.does]
        parts[self.part - 1] = self._figures(_part(effect, self.part))
        figures: dict[str, Any] = {**self._figures(effect), "does": parts}
        # What has lost its main figure goes altogether.
        for group, main in (("save", "against"), ("area", "size")):
            if not figures.get(group, {}).get(main):
                figures.pop(group, None)
        if "area" in figures or figures.get("on") == "area":
            figures["on"] = "area" if "area" in figures else "target"
        return convert(figures, Effect, "The effect")

    def _figures(self, old: Struct) -> dict[str, Any]:
        given = {
            path: value for name, path in fields_for(type(old)).items() if (value := getattr(self, name)) is not None
        }
        return nested({path: value for path, value in (flattened(old) | given).items() if value not in (EMPTIED, {})})


class AddEffect(_Edit, frozen=True, kw_only=True):
    """Give a mutation, an item or a foe something more to do. It starts with small figures, to be changed."""

    verb = "add-effect"
    title = "Add an effect"

    does: Annotated[str, Ask(label="It is to", arg=True, among=lambda world: _ADDITIONS)]
    to: Annotated[
        int, Ask("The effect that it is part of. With 0, it is a new one", low=0, high=1_000, shown=False)
    ] = 0
    called: Annotated[str, Ask("For a foe's new trick", label="It is called")] = ""

    @classmethod
    def idle_fields(cls, world: World, args: Mapping[str, Any]) -> Collection[str]:
        return () if "name" in args and hasattr(_listing(world, args["name"]), "tricks") else ("called",)

    def apply(self, scene: Scene) -> Facts:
        does, old = _starting(self.does, scene), _listing(scene, self.name)
        lasting = isinstance(does, data.Lasting)
        if self.to:
            lasts = f"1 {next(iter(words_of(scene).units))}" * lasting
            return self.swap(
                scene,
                self.to,
                lambda it: structs.replace(it, does=(*it.does, does), lasts=it.lasts or lasts * (it.when != "always")),
            )
        if not (hasattr(old, "effects") or hasattr(old, "tricks")):
            raise Refusal(f"{old.name} is not something that can have effects.", field="name")
        harmful = isinstance(does, data.Damage | data.Expose)
        new = Effect(does=(does,), when="always" if lasting else "used", on="target" if harmful else "self")
        if hasattr(old, "effects"):
            return self.keep(scene, old, structs.replace(old, effects=(*old.effects, new)), {}, new)
        figures = to_builtins(old)
        trick = {"name": self.called or "Trick", "effects": [to_builtins(new)]}
        foe = convert(figures | {"tricks": [*figures.get("tricks", ()), trick]}, type(old), old.name)
        return self.keep(scene, old, foe, {}, new)


def _starting(kind: str, world: World) -> Does:
    words = words_of(world)
    figure, status, hazard, gift = (
        next(iter(it)) for it in (words.figures, words.statuses, words.hazards, words.gifts or [""])
    )
    starts: dict[str, Does] = {
        "damage": data.Damage(dice="1d6"),
        "heal": data.Heal(dice="1d6"),
        "change": data.Change(figure=figure, by=1),
        "status": data.Status(status=status),
        "cure": data.Cure(status=status),
        "absorb": data.Absorb(points="1d6"),
        "resist": data.Resist(percent=50),
        "immune": data.Immune(to=hazard),
        "grant": data.Grant(gift=gift),
        "expose": data.Expose(hazard=hazard, strength=1),
        "question": data.Question(text="What comes of it?"),
    }
    return starts[kind]


class RemoveEffect(_Edit, frozen=True, kw_only=True):
    """Take an effect, or a part of one, from a mutation, an item or a foe."""

    verb = "remove-effect"
    title = "Remove an effect"

    effect: _Number = 1
    part: _Number = 1

    def apply(self, scene: Scene) -> Facts:
        return self.swap(scene, self.effect, self._without)

    def _without(self, effect: Effect) -> Effect | None:
        _part(effect, self.part)
        left = (*effect.does[: self.part - 1], *effect.does[self.part :])
        return structs.replace(effect, does=left) if left else None
