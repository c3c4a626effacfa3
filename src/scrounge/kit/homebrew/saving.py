"""Taking what is on the bench into the campaign."""

from scrounge.kit.commands import Action, Facts
from scrounge.kit.homebrew.bench import OnTheBench, Sent
from scrounge.kit.homebrew.browsing import shown_listing
from scrounge.kit.homebrew.defining import Define
from scrounge.kit.homebrew.shelves import Shelved
from scrounge.kit.homebrew.shelving import shelve_all
from scrounge.kit.homebrew.table_recipe import checked
from scrounge.kit.scene import Scene
from scrounge.tables.table import RollTable


class KeepListing(OnTheBench, Action, frozen=True, kw_only=True):
    """Save what is on the bench."""

    verb = "keep-listing"
    title = "Saved"

    sent: Sent

    def apply(self, scene: Scene) -> Facts:
        drafted = self.drafted(scene)
        listing, shelf = drafted.listing(self.sent), drafted.recipe.shelf
        if isinstance(listing, RollTable):
            told = f"The GM {'changes' if drafted.old else 'adds'} the table {listing.name}."
            shelve_all(scene, [checked(scene, listing)], told)
        else:
            define = scene.game.commands[f"custom-{shelf}"]
            assert issubclass(define, Define)
            define.keep(scene, listing, drafted.model, is_new=not drafted.old)
        kept = Shelved(shelf, scene.content(type(listing))[listing.id])
        scene.blocks[:0] = shown_listing(scene, kept)
        return {"id": listing.id}
