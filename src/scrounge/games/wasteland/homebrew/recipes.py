"""What both games' recipes have in common: foes, medicines, and handing a thing to someone."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import to_builtins

from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.games.wasteland.foes.bestiary import gm_notes
from scrounge.games.wasteland.foes.creature import Creature
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.on_table import AddFoes
from scrounge.games.wasteland.foes.prepared import PrepareFight
from scrounge.kit.buttons import button
from scrounge.kit.captions import Caption, prose
from scrounge.kit.homebrew.recipes import Figures, Shaped
from scrounge.kit.records import STASH, Character
from scrounge.kit.views import Button
from scrounge.kit.world import World
from scrounge.names import capitalized

GEAR, CREATURES = "Gear", "Creatures and characters"

FOE_CAPTIONS: Mapping[str, str | Caption] = {
    "name": "Name",
    "look": prose("To read aloud"),
    "appearing": Caption("Number appearing", help="A number, or dice."),
    "loot": "What it leaves",
    "loot.name": "Name",
    "attacks": "Attacks",
    "attacks.name": "Attack",
}


def foe_reads(world: World, foe: Creature) -> list[str]:
    return [foe.look, foe_rules(world).describe(foe), *(f"{label}: {text}" for label, text in gm_notes(foe))]


def foe_offers(world: World, foe: Creature) -> Iterator[Button]:
    yield button(world, AddFoes, "Put it on the table", primary=True, foe=foe.id, usual=True)
    yield button(world, PrepareFight, "Prepare a fight", ask=("count", "hidden"), foe=foe.id)


def recipients(world: World) -> dict[str, str]:
    """A label for each holder that a new thing can go to."""
    return {who.id: f"Give to {who.name}" for who in world.party(Character)} | {STASH: "Put in the stash"}


def cures_among(words: Vocabulary) -> Caption:
    return Caption("It cures", among=lambda *_: {id: capitalized(it.name) for id, it in words.statuses.items()})


def when_used(name: str, kind: str, key: str, *, many: bool, frame: Figures, **rest: str) -> Shaped:
    """The `key` of each thing of a `kind` that a medicine does. `frame` is its effect, if it has none yet."""

    def taken(effects: Any) -> Figures | None:
        return next((effect for effect in effects if effect.get("when") == "used"), None)

    def out(listing: Any) -> object:
        values = [it[key] for it in (taken(to_builtins(listing.effects)) or {}).get("does", ()) if it["kind"] == kind]
        return values if many else next(iter(values), "")

    def back(world: World, value: Any, figures: Figures) -> Figures:
        effects = list(figures.get("effects", ()))
        old = taken(effects)
        does = [it for it in (old["does"] if old else ()) if it["kind"] != kind]
        does += [{"kind": kind, key: each, **rest} for each in (value or () if many else filter(None, [value]))]
        at = effects.index(old) if old else len(effects)
        effects[at : at + 1] = [(old or {"when": "used", **frame}) | {"does": does}] * bool(does)
        return {"effects": effects}

    return Shaped(name, tuple[str, ...] if many else str, out, back)


def mends(listing: Any) -> bool:
    used = (effect for effect in to_builtins(listing.effects) if effect.get("when") == "used")
    return any(does["kind"] in ("heal", "cure") for effect in used for does in effect["does"])
