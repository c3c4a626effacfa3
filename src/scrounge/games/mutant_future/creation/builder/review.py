"""The finished character: named by their player, and looked over by the GM."""

from collections.abc import Iterator
from typing import get_args

from scrounge.games.mutant_future.creation.builder import naming, starting_over
from scrounge.games.mutant_future.creation.builder.context import Context
from scrounge.games.mutant_future.creation.builder.draft import Draft
from scrounge.games.mutant_future.creation.builder.mutations import each_mutation
from scrounge.games.mutant_future.creation.builder.shop import about
from scrounge.games.mutant_future.gear.describing import pounds
from scrounge.games.mutant_future.play.captions import IN_FULL
from scrounge.games.mutant_future.play.sheet import title_of
from scrounge.games.mutant_future.records import Alignment
from scrounge.games.mutant_future.rules.abilities import ABILITIES
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.wasteland.builder.blocks import Chip, Chips, Held, Holdings, Typed, tap
from scrounge.kit.views import Block, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, several

_FROM_A_FILE = "This character comes from a file, so their dice were not rolled here."
_WHAT_KIND: dict[str | None, str] = {"mutant-animal": "Which animal, looks", "mutant-plant": "Which plant, looks"}


def review(context: Context) -> Iterator[Block]:
    draft = context.draft
    if draft.uploaded:
        yield Text(_FROM_A_FILE, "warn")
    else:
        hint = "" if draft.name else draft.called(context.world)
        yield Typed("Character's name", tap(naming.Name, "Save"), "name", draft.name, hint, may_be_empty=True)
        told = f"Left empty, they are called {hint}." * bool(hint)
        yield Chips("", [Chip(tap(naming.MakeUpName, "Make up another"))], told)
        leanings = [Chip(tap(naming.Describe, it, alignment=it), it == draft.alignment) for it in get_args(Alignment)]
        yield Chips("Alignment", leanings, "Lawful keeps its word, Chaotic suits itself, and Neutral gets by.")
    yield from _summary(context, folded=True)
    if not draft.uploaded:
        hint = f"{_WHAT_KIND.get(draft.race, 'Looks')}, habits and past. Between you and the GM"
        yield Typed("Backstory", tap(naming.Backstory, "Save"), "text", draft.backstory, hint, long=True)
    again = Chip(tap(starting_over.StartOver, "Start over", confirm=context.asking("Clear all that you have chosen?")))
    yield Section(
        "Start over", [Chips("", [again], "Every choice is cleared. The dice stay as they fell.")], folded=True
    )


def overview(world: World, draft: Draft) -> Iterator[Block]:
    if not draft.has_body:
        return
    context = Context(world, draft)
    if draft.uploaded:
        yield Text(_FROM_A_FILE, "warn")
    yield from _summary(context, folded=False)
    if story := context.figures.character.backstory:
        yield Section("Backstory", [Text(story)])


def _summary(context: Context, *, folded: bool) -> Iterator[Block]:
    figures, who = context.figures, context.figures.character
    vitals = [
        Stat("Hit points", str(figures.max_hp)),
        Stat("Armor Class", str(figures.armor_class), "lower is better"),
        Stat("Move", str(figures.movement), f"carrying {pounds(figures.load)}"),
        Stat("Purse", money(who.copper)),
        *[Stat("Natural weapon", who.natural_weapon)] * bool(who.natural_weapon),
    ]
    scores = [Stat(IN_FULL[ability], str(figures.abilities[ability])) for ability in ABILITIES]
    yield Section(f"{capitalized(title_of(who))}, {who.alignment}", [Stats(vitals), Stats(scores)])
    if held := [Held(it.name, it.about, badges=it.badges) for it in each_mutation(context)]:
        yield Section("Mutations", [Holdings(held)])
    # A file may name an artifact, which is not for a player to read of.
    pack = [
        Held(several(context.world.name(it), it.count), about(it.gear, it.count) if it.gear.for_sale else "")
        for it in figures.items
    ]
    yield Section(f"Gear ({len(pack)})", [Holdings(pack, "Only the clothes that you stand in.")], folded=folded)
