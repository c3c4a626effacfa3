"""A stat line keeps its mutations and gear as they were written, and beside them the ids of what they are."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.foes.brackets import aside
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.foes.spelling import mutation_meant
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutated
from scrounge.games.mutant_future.rules.rolling_mutations import as_stated, by_lot
from scrounge.kit.homebrew.defining import form_for
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold, slug
from scrounge.tables.table import RollTable


def mutations_of(world: World, foe: Foe) -> tuple[Mutated, ...]:
    """What the stat line leaves open is drawn alike for the whole kind (M66)."""
    lists, ids = mutation_lists(world), _paired(foe.mutations, foe.mutation_ids)

    def meant(text: str) -> Mutated:
        listing = lists.mutations.get(ids.get(text, "")) or mutation_meant(lists, text)
        return by_lot(lists, as_stated(lists, listing, aside(text)[1]), foe.id) if listing.id else Mutated.of(listing)

    return tuple(map(meant, foe.mutations))


def gear_of(world: World, foe: Foe) -> list[Equipment]:
    """What no list has is carried as a bare name."""
    listed, ids = world.content(Equipment), _paired(foe.gear, foe.gear_ids)

    def meant(text: str) -> Equipment:
        namesakes = (gear for gear in listed.values() if fold(gear.name) == fold(text))
        found = listed.get(ids.get(text, "")) or next(namesakes, None) or listed.get(slug(text))
        return found or Equipment(id=slug(text), name=text, source="campaign")

    return list(map(meant, foe.gear))


def hoard_of(world: World, foe: Foe) -> str:
    table = world.content(RollTable).get(foe.hoard) if foe.hoard.startswith("hoard-") else None
    return table.name if table else foe.hoard


def linked(world: World, foe: Foe, earlier: Foe | None = None) -> Foe:
    """With its ids filled in. Words that it shares with an earlier version go on meaning what they did."""
    mutations = _paired(earlier.mutations, earlier.mutation_ids) if earlier else {}
    gear = _paired(earlier.gear, earlier.gear_ids) if earlier else {}
    foe = structs.replace(
        foe,
        mutation_ids=tuple(mutations.get(text, "") for text in foe.mutations),
        gear_ids=tuple(gear.get(text, "") for text in foe.gear),
    )
    return structs.replace(
        foe,
        mutation_ids=tuple(each.id for each in mutations_of(world, foe)),
        gear_ids=tuple(each.id for each in gear_of(world, foe)),
    )


def _paired(words: Sequence[str], ids: Sequence[str]) -> dict[str, str]:
    return dict(zip(words, ids, strict=True)) if len(words) == len(ids) else {}


_Form: Any = form_for("foe", Foe)


class DefineFoe(_Form, frozen=True, kw_only=True):  # type: ignore[misc, call-arg]
    """Add your own foe, or change a listed one. Foes in play stay as they are."""

    @classmethod
    def keep(cls, scene: Scene, listing: Foe, model: Foe | None, *, is_new: bool) -> None:
        super().keep(scene, linked(scene, listing, model), model, is_new=is_new)
