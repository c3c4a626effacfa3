"""Every mutation and what it does, for anyone to look up."""

from collections.abc import Iterator
from typing import Annotated, get_args

from scrounge.errors import Refusal
from scrounge.games.mutant_future.figures.lists import mutation_lists, mutation_names
from scrounge.games.mutant_future.play.mutations.rows import change_button
from scrounge.games.mutant_future.rules.described import Kind
from scrounge.games.mutant_future.rules.mutations import Mutation, MutationLists
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.views import Badge, Block, Buttons, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, fold
from scrounge.tables.listing import Listing


class ListMutations(Question, frozen=True, kw_only=True):
    """List the mutations, with what each does and whose its figures are."""

    verb = "mutations"
    page = "reference"
    open_to = "players"
    bare_rule = True

    name: Annotated[str, Ask("Any part of a name. All, if left out", arg=True, suggest=mutation_names)] = ""
    kind: Annotated[Kind | None, Ask("Only those of one table")] = None

    def answer(self, world: World) -> Answer:
        lists, blocks, facts = mutation_lists(world), list[Block](), []
        for kind in (self.kind,) if self.kind else get_args(Kind):
            found = [each for each in _of_kind(lists, kind, world.seat.is_gm) if self._is_meant(lists, each)]
            facts += [_facts(lists, each, kind) for each in found]
            if found:
                blocks.append(Section(capitalized(kind), [Rows([_row(world, each, kind) for each in found])]))
        if not facts:
            raise Refusal(f"No mutation has '{self.name}' in its name. Leave it out to list them all.", field="name")
        return Answer(blocks=blocks, facts={"list": facts})

    def _is_meant(self, lists: MutationLists, mutation: Mutation) -> bool:
        return any(fold(self.name) in fold(each.name) for each in (mutation, *lists.forms(mutation)))


def _of_kind(lists: MutationLists, kind: Kind, untabled: bool) -> list[Mutation]:
    """Those on its table, and for the GM any that are on none. A form goes with the mutation that takes it."""
    tabled = {each: [lists.on(row) for row in lists.table(each).rows] for each in get_args(Kind)}
    placed = {it.id for each in tabled.values() for it in each}
    placed |= {form.id for each in lists.mutations.values() for form in lists.forms(each)}
    others = (each for each in lists.mutations.values() if untabled and each.kind == kind and each.id not in placed)
    return list({each.name: each for each in (*tabled[kind], *others) if each.id}.values())


def _standing(mutation: Mutation, kind: Kind) -> str:
    """That one works alike from a second table is our own guess."""
    return "ours" if mutation.source == "unverified" and kind != mutation.kind else mutation.standing


def _facts(lists: MutationLists, mutation: Mutation, kind: Kind) -> dict[str, object]:
    return {
        "name": mutation.name,
        "kind": kind,
        "text": lists.in_words(mutation),
        "standing": _standing(mutation, kind),
        "drawback": mutation.drawback,
        "ours": _ours(lists, mutation),
    }


def _ours(lists: MutationLists, mutation: Mutation) -> str:
    return "; ".join(each.ours for each in (mutation, *lists.forms(mutation)) if each.credit)


def _row(world: World, mutation: Mutation, kind: Kind) -> Row:
    lists = mutation_lists(world)
    ours = _ours(lists, mutation)
    said = (mutation.flavour, lists.in_words(mutation), f"Ours: {ours}." * bool(ours))
    marks = [Badge(_standing(mutation, kind), "quiet"), *[Badge("drawback", "bad")] * mutation.drawback]
    return Row(mutation.name, " ".join(filter(None, said)), marks, [change_button(world, mutation)])


def about(world: World, listing: Listing) -> Iterator[Block]:
    """For the GM who is about to change one."""
    if isinstance(listing, Mutation):
        yield Text(f"{capitalized(listing.mark)}. {listing.credit}".strip(), "quiet")
        if forms := [each for each in mutation_lists(world).forms(listing) if each.id]:
            yield Buttons([change_button(world, each, each.name) for each in forms])
