"""What every screen of the builder is drawn from."""

from dataclasses import dataclass
from functools import cached_property

from scrounge.games.hero.lines import title
from scrounge.games.hero.pricing import Terms
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.creation.builder.draft import Draft
from scrounge.games.phoenix.creation.builder.words import in_full
from scrounge.games.phoenix.creation.ledger import Ledger
from scrounge.games.phoenix.creation.orders import on_sale
from scrounge.kit.game import Finding
from scrounge.kit.world import World


@dataclass(frozen=True)
class Context:
    world: World
    draft: Draft
    ledger: Ledger
    found: list[Finding]
    in_play: Build | None = None
    """The character as they are, when it is experience that is being spent."""

    @property
    def build(self) -> Build:
        return self.draft.build

    @cached_property
    def terms(self) -> Terms:
        return self.ledger.terms._replace(catalog=on_sale(self.world, self.build))

    @property
    def kept(self) -> Build | None:
        """What may not be given up. The GM may take anything back."""
        return None if self.world.seat.is_gm else self.in_play

    def as_kept(self, purchase: Purchase) -> Purchase | None:
        held = self.kept.abilities if self.kept else ()
        return next((each for each in held if same_thing(each, purchase)), None)

    @cached_property
    def _handles(self) -> dict[int, str]:
        return {id(each): handle for handle, each in self.draft.handles.items()}

    def handle(self, purchase: Purchase) -> str:
        return self._handles.get(id(purchase), "")

    def name(self, purchase: Purchase) -> str:
        return purchase.name or in_full(title(purchase, self.terms.catalog))


def same_thing(one: Purchase, other: Purchase) -> bool:
    return (one.kind, one.subject, one.name) == (other.kind, other.subject, other.name)
