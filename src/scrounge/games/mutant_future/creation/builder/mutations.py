"""What a character is born with, turned over one card at a time, or picked if they were built."""

from collections.abc import Iterator
from zlib import crc32

from scrounge.games.mutant_future.creation import making
from scrounge.games.mutant_future.creation.builder import steps
from scrounge.games.mutant_future.creation.builder.context import Context
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.gear.describing import mutation_in_words
from scrounge.games.mutant_future.rules.mutations import Mutation, MutationLists
from scrounge.games.wasteland.builder.blocks import (
    Chip,
    Chips,
    Find,
    Held,
    Holdings,
    Pick,
    Picker,
    PickGroup,
    Reveal,
    tap,
)
from scrounge.kit.views import Badge, Block, Section, Text
from scrounge.names import listed


def mutations(context: Context) -> Iterator[Block]:
    race = context.figures.character.kind
    if race.mutations == "picked":
        yield from _picking(context)
    else:
        finds = [*each_mutation(context), *_body(context)]
        # Other dice or another race make another deck, which starts face down again.
        deck = crc32(repr((race.name, [it.name for it in finds])).encode())
        yield Reveal(f"born {deck}", finds, len(finds))
        none = f"A {race.name} has no mutations, and never will."
        yield Text(
            none if race.mutations == "none" else "The dice chose these. A drawback is there to play up.", "quiet"
        )
    yield from _own_dice(context)


def each_mutation(context: Context) -> Iterator[Find]:
    lists = mutation_lists(context.world)
    for mutated in map(lists.current, context.figures.character.mutations):
        mutation = lists.of(mutated)
        mark = Badge("drawback", "bad") if mutation.drawback else Badge("beneficial", "good")
        yield Find(str(mutated), mutation_in_words(mutation), f"{mutation.kind.capitalize()} mutation", [mark])


def _body(context: Context) -> Iterator[Find]:
    figures, who = context.figures, context.figures.character
    if who.natural_weapon:
        damage = figures.damage(who.natural_weapon, melee=True, labelled=False)
        yield Find(f"{damage} damage", "Claws, teeth, horns or hooves: you say which.", "Natural weapon")
    told = f"A d{who.kind.hit_die} for each of your {who.abilities.CON} points of Constitution"
    changed = ", and what your mutations make of that" * (figures.max_hp != who.max_hp)
    yield Find(f"{figures.max_hp} hit points", f"{told}{changed}.", "Hit points")


def _picking(context: Context) -> Iterator[Block]:
    lists, picks = mutation_lists(context.world), context.draft.picks
    picked, full = [lists.of(each) for each in picks], len(picks) >= making.ANDROID_PICKS
    drops = [[tap(steps.PickMutation, "Drop", mutation=lists.current(each).name)] for each in picks]
    # Any after the picks came with one of them.
    held = [
        Held(it.name, it.about, buttons=drops[at] if at < len(drops) else ())
        for at, it in enumerate(each_mutation(context))
    ]
    if not full:
        choices = {
            kind: [
                Pick(it.name, _offered(lists, it), "", tap(steps.PickMutation, it.name, mutation=it.name), it in picked)
                for it in making.pickable(lists)
                if it.kind == kind
            ]
            for kind in ("physical", "mental")
        }
        yield Picker("Search the mutations", [PickGroup(kind.capitalize(), them) for kind, them in choices.items()])
    if held:
        yield Section("Built into you", [Holdings(held)])
    if full:
        yield Text("Drop one to pick another.", "quiet")


def _offered(lists: MutationLists, mutation: Mutation) -> str:
    forms = [form.name.removeprefix(mutation.name).strip(" ()") for form in lists.forms(mutation)]
    return mutation.in_words or f"The dice settle its form: {listed(forms, 'or')}." * bool(forms)


def _own_dice(context: Context) -> Iterator[Block]:
    draft, who, chips = context.draft, context.figures.character, []
    race = who.kind
    if draft.own_body(who):
        yield Text("Hit points come from the player's own dice.", "quiet")
    elif not race.machine:
        dice = f"{'a d6 for your natural weapon, then ' * race.natural_weapon}{who.abilities.CON}d{race.hit_die}"
        chips.append(Chip(tap(steps.OwnHitPoints, "Roll hit points"), price=dice))
    if who.race in draft.own_mutations:
        yield Text("Mutations come from the player's own dice.", "quiet")
    elif race.mutations in ("rolled", "plant"):
        chips.append(Chip(tap(steps.OwnMutations, "Roll mutations")))
    if chips:
        told = "Switch on Real dice first. The GM sees these as well as the first roll."
        yield Section("Rather use your own dice?", [Chips("", chips, told)], folded=True)
