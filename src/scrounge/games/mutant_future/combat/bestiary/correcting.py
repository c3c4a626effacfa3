"""Putting one of a foe's attacks right, without pasting its stat block again."""

from typing import Annotated, Any

from msgspec import defstruct, structs, to_builtins

from scrounge.errors import Refusal
from scrounge.formats.typed import convert
from scrounge.games.mutant_future.foes.foe import Foe, FoeAttack
from scrounge.games.mutant_future.foes.writer import routines_text
from scrounge.games.mutant_future.records import Character
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.defining import EMPTIED
from scrounge.kit.scene import Scene
from scrounge.kit.views import Button
from scrounge.kit.world import World
from scrounge.names import fold, match
from scrounge.tables.listing import CAMPAIGN

_USUAL = ("name", "damage", "count", "delivery", "poison_class", "radiation_class", "note")
_HELP = {
    "name": "A new name for it",
    "damage": "Dice like 1d8, or - for none",
    "count": "How many in a round",
    "routine": "A foe makes all the attacks of one routine in a round",
    "range": "In feet",
    "duration": "Rounds that what it inflicts lasts, like 1d6",
    "note": "What else a hit does, which you are then asked, or - for nothing",
}


def _foe_names(world: World) -> list[str]:
    return sorted(foe.name for foe in world.content(Foe).values())


# Every field of an attack, so that none is missed, with None for "leave it as it is".
_FIGURES = structs.fields(FoeAttack)
_Changes: Any = defstruct(
    "_Changes",
    [
        ("foe", Annotated[str, Ask("A listed foe", arg=True, suggest=_foe_names)]),
        ("attack", Annotated[str, Ask("Its name or number. With Add, a new name", arg=True)]),
        *(
            (
                field.name,
                Annotated[field.type | None, Ask(_HELP[field.name])] if field.name in _HELP else field.type | None,
                None,
            )
            for field in _FIGURES
        ),
        ("add", Annotated[bool, Ask("It is a new attack")], False),
        ("remove", Annotated[bool, Ask("Take this attack away")], False),
    ],
    bases=(Action,),
    kw_only=True,
    frozen=True,
)


class CorrectAttack(_Changes, frozen=True, kw_only=True):  # type: ignore[misc, call-arg]
    """Change, add or remove one of a foe's attacks, in the list and for those on the table."""

    verb = "foe-attack"
    title = "Correct a foe's attack"
    page = "foes"

    def apply(self, scene: Scene) -> Facts:
        foe = scene.listing(Foe, self.foe, "foe")
        attacks = [*foe.attacks, *[FoeAttack(name=self.attack)] * self.add]
        at = len(foe.attacks) if self.add else self._place(foe)
        attacks[at : at + 1] = [] if self.remove else [self._changed(attacks[at])]
        foe = structs.replace(foe, attacks=tuple(attacks), source=CAMPAIGN)
        scene.shelve(foe)
        for character in scene.all(Character):
            if character.foe and character.foe.id == foe.id:
                scene.change(character, foe=structs.replace(character.foe, attacks=foe.attacks))
        scene.whisper(f"{foe.name} now attacks with: {routines_text(foe)}.")
        return {"attacks": to_builtins(foe.attacks)}

    def _place(self, foe: Foe) -> int:
        places = {str(at + 1): at for at in range(len(foe.attacks))}
        if self.attack in places:
            return places[self.attack]
        if sum(fold(each.name) == fold(self.attack) for each in foe.attacks) > 1:
            raise Refusal(f"Several have that name. Give its number, from 1, in: {routines_text(foe)}.", field="attack")
        return match(self.attack, places.values(), f"attack of {foe.name}'s", lambda at: foe.attacks[at].name)

    def _changed(self, attack: FoeAttack) -> FoeAttack:
        given = {field.name: value for field in _FIGURES if (value := getattr(self, field.name)) is not None}
        figures = to_builtins(attack) | given
        return convert({key: value for key, value in figures.items() if value != EMPTIED}, FoeAttack, attack.name)


def _filled_in(attack: FoeAttack) -> dict[str, Any]:
    return {name: value for name, value in structs.asdict(attack).items() if value}


def corrections(world: World, foe: Foe) -> list[Button]:
    """A button for each attack, with its figures filled in, and one for a new attack."""
    buttons = [
        button(
            world,
            CorrectAttack,
            f"Correct {each.name}",
            ask=(*_USUAL, "remove"),
            foe=foe.name,
            attack=str(number),
            **_filled_in(each),
        )
        for number, each in enumerate(foe.attacks, 1)
    ]
    return [
        *buttons,
        button(world, CorrectAttack, "Add an attack", ask=("attack", *_USUAL[1:]), foe=foe.name, add=True),
    ]
