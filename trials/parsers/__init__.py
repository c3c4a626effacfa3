"""Each parser that we wrote, with what uses its result, and sound inputs to start from."""

from collections.abc import Callable, Iterable

from trials.parsers import characters, content, drawn, requests, typed
from trials.parsers.cases import Case

PARSERS: dict[str, Callable[[], Iterable[Case]]] = {
    "dice": typed.dice,
    "notations": typed.notations,
    "fields": typed.fields,
    "edits": typed.edits,
    "towns": typed.towns,
    "hero-lines": characters.hero_lines,
    "hdc": characters.designer_files,
    "characters": characters.sheets,
    "inventories": characters.inventories,
    "exports": characters.exports,
    "stat-blocks": content.stat_blocks,
    "bestiaries": content.bestiaries,
    "tables": content.tables,
    "workbooks": content.workbooks,
    "encounter-tables": content.encounter_tables,
    "encounters": content.encounters,
    "packs": content.packs,
    "bench": content.bench,
    "uvtt": drawn.exported_maps,
    "pictures": drawn.pictures,
    "requests": requests.requests,
}
