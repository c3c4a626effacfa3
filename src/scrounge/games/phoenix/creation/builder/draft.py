"""A character in the making."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import LISTS, Build
from scrounge.games.phoenix.creation.buying import settled, within_limits
from scrounge.games.phoenix.creation.file import MOST_GEAR, Sheet, write_sheet
from scrounge.games.phoenix.creation.sheets import namesake, own_skills
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.phoenix.rules.salvage import stacked
from scrounge.kit import records
from scrounge.kit.commands import Action
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import file_stem

Stage = Literal["Start", "Origin", "Characteristics", "Skills", "Abilities", "Complications", "Gear", "Review"]


MOST_VERSIONS = 12


class Version(Struct, frozen=True, kw_only=True):
    """A draft's choices, put by when something replaced them. It holds no rolls, so going back rerolls nothing."""

    name: str = ""
    player: str = ""
    backstory: str = ""
    build: Build = Build()
    brought: tuple[Owned, ...] = ()
    ready_made: bool = False

    @property
    def blank(self) -> bool:
        return replace(self, build=replace(self.build, gear_points_spent=0)) == Version()


class Draft(records.Draft, frozen=True, kw_only=True):
    build: Build = Build()
    player: str = ""
    rolled: Annotated[tuple[Owned, ...], Meta(max_length=MOST_GEAR)] = ()
    """Starting gear, which nothing takes away: starting over rerolls none of it."""
    rolled_points: int = 0
    covered: int = 0
    """How many of the last of `rolled` came at once, to be turned over one by one."""
    brought: tuple[Owned, ...] = ()
    """Gear that came in an uploaded file."""
    stage: Stage = "Start"
    editing: str = ""
    """The place of the purchase that is open for changes."""
    ready_made: bool = False
    """Made at random, and not changed since."""
    earlier: tuple[Version, ...] = ()

    @property
    def version(self) -> Version:
        return Version(**{name: getattr(self, name) for name in Version.__struct_fields__})

    @property
    def gear(self) -> tuple[Owned, ...]:
        """As they will arrive with it, their foci aside."""
        return *self.brought, *stacked(dressed(self.rolled))

    def put_by(self) -> Self:
        """With its present choices among the earlier ones. When those are too many, a ready-made one goes first."""
        if self.version.blank or self.version in self.earlier:
            return self
        earlier = list(self.earlier)
        if len(earlier) >= MOST_VERSIONS:
            earlier.remove(next((each for each in earlier if each.ready_made), earlier[0]))
        return replace(self, earlier=(*earlier, self.version))

    def at(self, place: str) -> Purchase:
        """By its place or its handle."""
        if (purchase := self.places.get(place) or self.handles.get(place)) is None:
            raise Refusal("That is no longer on the character.")
        return purchase

    @property
    def places(self) -> dict[str, Purchase]:
        return {f"{name}.{at}": each for name in LISTS for at, each in enumerate(getattr(self.build, name))}

    @property
    def handles(self) -> dict[str, Purchase]:
        """Unlike a place, a handle means the same thing after something else has been dropped."""
        found: dict[str, Purchase] = {}
        for each in self.places.values():
            handle = f"{each.key[:200]}/{each.name[:200].strip()}"
            while handle in found:
                handle += "+"
            found[handle] = each
        return found

    def place_of(self, purchase: Purchase) -> str:
        return next((place for place, each in self.places.items() if each is purchase), "")


class Step(Action, frozen=True, kw_only=True):
    """Gives the draft as it should be next."""

    open_to = "draft"
    replaces: ClassVar[bool] = False
    """It gives other choices altogether, rather than changing these."""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        raise NotImplementedError

    def apply(self, scene: Scene) -> None:
        before = scene.get(Draft, "draft")
        draft = self.take(scene, before)
        if before.ready_made and not self.replaces and draft.version != before.version:
            draft = replace(draft, ready_made=False)
        scene.put(tidy(scene, draft))


class PlainStep(Step, frozen=True, kw_only=True):
    """A step that rolls nothing and says nothing, so that a plan for spending experience can take it too."""

    def take(self, scene: World, draft: Draft) -> Draft:
        raise NotImplementedError


def tidy(world: World, draft: Draft) -> Draft:
    build = replace(draft.build, gear_points_spent=max(draft.build.gear_points_spent, draft.rolled_points))
    return replace(draft, build=within_limits(settled(build, own_skills(world)), "The character"))


def dressed(rolled: tuple[Owned, ...]) -> list[Owned]:
    """Wearing only the best armor: with more, the defences do not add up and the hindrances do (P43).

    A suit that would cost them OCV or DCV is left off, as it is when found in play.
    """
    armor = ((each, read_condition(each.condition, True)) for each in rolled if each.kind == "armor")
    suits = [each for each, condition in armor if not (condition.c or condition.broken)]
    best = max(suits, key=lambda suit: suit.pd + suit.ed - read_condition(suit.condition, True).a, default=None)
    return [replace(each, worn=each is best) if each.kind == "armor" else each for each in rolled]


def draft_file(world: World, draft: Draft) -> Upload:
    if not draft.name:
        raise Refusal("The character needs a name first. Give one under Review.")
    if (other := namesake(world, draft.name)) and not world.is_mine(other):
        raise Refusal(f"There is a {other.name} already. Choose another name.")
    sheet = Sheet(
        name=draft.name,
        player=draft.player,
        notes=draft.backstory,
        build=draft.build,
        gear=draft.gear,
    )
    return Upload(f"{file_stem(draft.name)}.toml", write_sheet(sheet).encode())
