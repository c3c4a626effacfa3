"""A whole spreadsheet of foes at once."""

from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.combat.bestiary.adding import Check, Where
from scrounge.games.mutant_future.combat.bestiary.readings import ask_about, checked, facts_of, shelve
from scrounge.games.mutant_future.foes.spreadsheet import read_spreadsheet
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Section, Table
from scrounge.names import counted

_CAUSES_NAMED = 3


class ImportFoes(Action, frozen=True, kw_only=True):
    """Add a spreadsheet of stat lines to the campaign's foes: a row each, under headings like Name, AC and HD."""

    verb = "import-foes"
    title = "Import foes"
    page = "foes"

    file: Annotated[Upload, Ask("CSV, Excel or OpenDocument", label="Spreadsheet", arg=True)]
    terrain: Where = ()
    encoding: Annotated[str, Ask("Only if accented letters come out wrong, like shift-jis")] = ""
    check: Check = False

    def apply(self, scene: Scene) -> Facts:
        read, skipped = read_spreadsheet(self.file, self.encoding or None)
        left_out = [f"Row {row} is skipped. {why}" for row, why in skipped]
        if not read:
            raise Refusal(" ".join((f"{self.file.name} has no foe that can be read.", *left_out[:_CAUSES_NAMED])))
        rows = [(row, checked(scene, reading)) for row, reading in read]
        doubted = [(str(row), it.foe.name, " ".join(it.doubts)) for row, it in rows if it.doubts]
        if self.check:
            opening = f"Nothing is made yet. Correct the file, or go ahead with its {counted(len(rows), 'foe')}."
            ask_about(scene, opening, [*left_out, *(f"Row {row}, {name}: {why}" for row, name, why in doubted)])
        scene.whisper(f"The GM imports {counted(len(rows), 'foe')} from {self.file.name}.")
        foes = [structs.replace(it.foe, terrain=it.foe.terrain or self.terrain) for _, it in rows]
        shelve(scene, *foes)
        if homeless := sum(not foe.terrain for foe in foes):
            scene.whisper(f"With no terrain, {homeless} of them will not wander or hold sites. Import again with one.")
        if not self.check:
            for line in left_out:
                scene.whisper(line)
            if doubted:
                scene.blocks.append(Section("What was assumed", [Table("", ("Row", "Foe", "Doubt"), doubted)]))
        return {"foes": [facts_of(reading) for _, reading in rows], "skipped": [each._asdict() for each in skipped]}
