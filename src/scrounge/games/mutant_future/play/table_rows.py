"""Linking the rows of a group's own mutation and level bonus tables to what they mean."""

from msgspec import structs

from scrounge.games.mutant_future.figures.lists import LEVEL_BONUS, MUTATION_TABLES, mutation_lists
from scrounge.games.mutant_future.rules.experience import GAINS, gain_in, read_gain
from scrounge.games.mutant_future.rules.mutations import MutationLists, giving
from scrounge.kit.homebrew.shelves import own
from scrounge.kit.homebrew.shelving import ContentChanged
from scrounge.kit.scene import Scene
from scrounge.names import a_few, fold, listed, slug
from scrounge.tables.table import RollTable, Row


def link_rows(scene: Scene, changed: ContentChanged) -> None:
    lists = mutation_lists(scene)
    for _, table in own(scene):
        if not isinstance(table, RollTable) or table.id not in (LEVEL_BONUS, *MUTATION_TABLES):
            continue
        imported = table in changed.imported
        if table.id == LEVEL_BONUS:
            rows = tuple(_bonus(row, imported) for row in table.rows)
        else:
            rows = tuple(_mutation(lists, row, imported) for row in table.rows)
        if rows != table.rows:
            scene.shelve(structs.replace(table, rows=rows))
        if imported:
            _report(scene, table, rows)


def _bonus(row: Row, imported: bool) -> Row:
    """Another bonus may have been typed over the words of a download, beside the old id."""
    stated = row.means.lower()
    if stated not in GAINS:
        return structs.replace(row, means=read_gain(row.result))
    retyped = imported and stated != "note" and gain_in(row.result, exactly=True)
    return structs.replace(row, means=retyped or stated)


def _mutation(lists: MutationLists, row: Row, imported: bool) -> Row:
    """Another's name may have been typed beside the old id. The name that the id was made from is not another's."""
    meant, named = lists.on(row), lists.named(row.result)
    retyped = imported and fold(named.name) == fold(row.result) and named.id and slug(row.result) != meant.id
    mutation = named if retyped else meant
    return row if row.link and not mutation.id else giving(mutation, row)


def _report(scene: Scene, table: RollTable, rows: tuple[Row, ...]) -> None:
    """Say where a row was not taken at its word."""
    pairs = zip(table.rows, rows, strict=True)
    if others := [f"'{old.result}' gives {new.result}" for old, new in pairs if fold(old.result) != fold(new.result)]:
        scene.whisper(f"In {table.name}, {a_few(others)}. To give another, change the row's Means id or empty it.")
    if table.id == LEVEL_BONUS and (unknown := [f"'{row.result}'" for row in rows if row.means not in GAINS]):
        advice = f"Give each a Means id: {listed(GAINS, 'or')}."
        scene.whisper(f"In {table.name}, the rules do nothing for {a_few(unknown)}. {advice}")
