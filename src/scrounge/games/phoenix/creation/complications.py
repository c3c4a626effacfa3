"""A character's complications in play: between their player and the GM, until one of them shares it."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.games.hero.lines import describe, title
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.creation.buying import swapped, within_limits
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.play.powers.gaps import complication_gaps, not_applied
from scrounge.games.phoenix.records import Character
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Badge, Block, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import match


def _title(who: Character, complication: Purchase) -> str:
    return title(complication, catalog_of(who.build))


def _by_name(who: Character) -> dict[str, Purchase]:
    """Namesakes are numbered."""
    named: dict[str, Purchase] = {}
    for place, each in enumerate(who.build.complications, 1):
        name = _title(who, each)
        named[f"{name} #{place}" if name in named else name] = each
    return named


class _OnComplication(Action, frozen=True, kw_only=True):
    page = "party"
    open_to = "players"

    who: Annotated[str, Ask("Whose it is", arg=True, pick=Character, where=lambda who: not who.foe, own=True)]
    complication: Annotated[str, Ask("One of theirs", arg=True)]

    def _meant(self, world: World) -> tuple[Character, Purchase]:
        who = world.get(Character, self.who)
        if not (theirs := _by_name(who)):
            raise Refusal(f"{who.name} has no complications.", field="who")
        return who, theirs.get(self.complication) or theirs[match(self.complication, theirs, "complication")]


class ShareComplication(_OnComplication, frozen=True, kw_only=True):
    """Let the whole table read a complication, or keep it between its player and the GM again."""

    verb = "share-complication"
    title = "Share a complication"

    off: Annotated[bool, Ask("Keep it private again")] = False

    def apply(self, scene: Scene) -> None:
        who, held = self._meant(scene)
        if held.shared != self.off:
            raise Refusal(f"{_title(who, held)} is {'shared' if held.shared else 'private'} already.")
        scene.change(who, build=swapped(who.build, held, replace(held, shared=not self.off)))
        if self.off:
            scene.confide(who, f"{who.name}'s complication is private again: {_title(who, held)}.", about=[who])
        else:
            scene.say(f"{who.name} has a complication: {_title(who, held)}.", about=[who])


class Reword(_OnComplication, frozen=True, kw_only=True):
    """Put a complication in other words. Its points stay as they are."""

    verb = "reword"
    title = "Reword a complication"

    wording: Annotated[str, Ask("What it is, in a few words", arg=True)]
    details: Annotated[str, Ask("The longer story; 'none' empties it", long=True)] = ""

    def apply(self, scene: Scene) -> None:
        who, old = self._meant(scene)
        new = replace(old, name=self.wording) if old.name else replace(old, subject=self.wording)
        new = replace(new, notes="" if self.details == "none" else self.details or old.notes)
        build = within_limits(swapped(who.build, old, new), who.name)
        if audit(scene, build)[0].complications != audit(scene, who.build)[0].complications:
            scene.protest("That wording would change its points, which only the GM can do.")
        scene.change(who, build=build)
        told = f"{who.name}'s complication now reads: {_title(who, new)}."
        scene.confide(who, told, others=told * new.shared, about=[who])


def on_the_sheet(world: World, who: Character) -> Iterator[Block]:
    def row(name: str, held: Purchase) -> Row:
        terms = describe(held, catalog_of(who.build)).removeprefix(f"{name} ")
        detail = " ".join(filter(None, (terms, held.notes, not_applied(complication_gaps(held)))))
        if not world.is_mine(who):
            return Row(name, detail)
        which: dict[str, Any] = {"who": who.id, "complication": name}
        words: dict[str, Any] = {"wording": held.name or held.subject, "details": held.notes}
        buttons = [
            button(world, ShareComplication, "Keep private" if held.shared else "Share", off=held.shared, **which),
            button(world, Reword, "Reword", ask=list(words), **which, **words),
        ]
        return Row(name, detail, [Badge("shared") if held.shared else Badge("private", "secret")], buttons)

    if theirs := _by_name(who):
        yield Section("Complications", [Rows([row(*each) for each in theirs.items()])], folded=True)
