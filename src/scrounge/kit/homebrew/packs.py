"""Packs, out of one campaign and into another."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.kit.commands import Action, Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.shelves import in_brief, kinds_of, own
from scrounge.kit.homebrew.shelving import shelve_all
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import file_stem
from scrounge.tables.pack import Pack, read_pack, write_pack
from scrounge.tables.table import RollTable


def file_or_text(file: Upload | None, text: str, name: str) -> Upload:
    if bool(file) == bool(text.strip()):
        raise Refusal(f"Give a file or paste the text{', not both' if file else ''}.", field="file")
    return file or Upload(name, text.encode())


class AddPack(Action, frozen=True, kw_only=True):
    """Add a pack of content. The campaign keeps its own copy."""

    verb = "add-pack"
    title = "Add a pack"
    page = "content"

    file: Annotated[Upload | None, Ask("A pack, in TOML", arg=True)] = None
    text: Annotated[str, Ask("Or the text of one", long=True)] = ""

    def apply(self, scene: Scene) -> Facts:
        file = file_or_text(self.file, self.text, "Pasted pack")
        pack = read_pack(file, scene.game.id, kinds_of(scene.game), scene.content(RollTable))
        shelve_all(scene, pack.listings, f"The GM adds {pack.name}: {in_brief(scene, pack.listings)}.")
        return {"name": pack.name, "added": len(pack.listings)}


class ExportPack(Question, frozen=True, kw_only=True):
    """Write the campaign's own content to a pack, for another campaign to add."""

    verb = "export-pack"
    title = "Download as a pack"
    page = "content"
    gives_file = True

    name: Annotated[str, Ask("The pack's name", arg=True)] = "House content"

    def answer(self, world: World) -> Answer:
        listings = [each.listing for each in own(world)]
        if not listings:
            raise Refusal("This campaign has no content of its own yet.")
        text = write_pack(Pack(self.name, listings), world.game.id, kinds_of(world.game))
        return Answer(file=Upload(f"{file_stem(self.name)}.toml", text.encode()))
