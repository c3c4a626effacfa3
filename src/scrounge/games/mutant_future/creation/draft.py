"""A character in the builder. Every roll follows from one throw of the dice, so no choice can reroll anything."""

from zlib import crc32

from msgspec import structs

from scrounge.dice.source import TableDice
from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.creation import file, making
from scrounge.games.mutant_future.creation.generator import Outfitted, roll_name
from scrounge.games.mutant_future.creation.sheets import namesake
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.gear.carrying import dressed
from scrounge.games.mutant_future.play.shopping import price_of
from scrounge.games.mutant_future.records import Alignment, Character, Item
from scrounge.games.mutant_future.rules.mutations import Mutated
from scrounge.games.mutant_future.rules.sheets import RaceId
from scrounge.kit import records
from scrounge.kit.world import World
from scrounge.names import file_stem

_ROLLED = ("id", "scores", "purse", "luck", "own_bodies", "own_mutations")


class Draft(records.Draft, frozen=True, kw_only=True):
    scores: tuple[int, ...] = ()
    purse: int = 0
    luck: int = 0
    """Seeds the rolls that depend on a choice: hit points, mutations and a natural weapon."""
    own_bodies: tuple[Character, ...] = ()
    """Hit points and natural weapons from the player's real dice, each for one race and CON."""
    own_mutations: dict[RaceId, tuple[Mutated, ...]] = {}  # noqa: RUF012
    race: RaceId | None = None
    picks: tuple[Mutated, ...] = ()
    """An android's, before any form, variant or class is rolled."""
    basket: tuple[Item, ...] = ()
    alignment: Alignment = "Neutral"
    player: str = ""
    uploaded: str = ""
    """A character's file, which stands in for all of the above."""
    earlier: "Draft | None" = None
    """The choices that were last cleared away."""

    @property
    def has_choices(self) -> bool:
        return self.with_choices(Draft()) != structs.replace(self, earlier=None)

    def with_choices(self, other: "Draft") -> "Draft":
        """Another's choices, with the dice as they fell here."""
        return structs.replace(other, **{field: getattr(self, field) for field in _ROLLED}, earlier=None)

    def giving_way_to(self, other: "Draft") -> "Draft":
        """The same, with the present choices kept so that they can be taken back."""
        earlier = structs.replace(self, earlier=None) if self.has_choices else self.earlier
        return structs.replace(self.with_choices(other), earlier=earlier)

    @property
    def left(self) -> int:
        return self.purse - sum(price_of(item.gear, item.count) for item in self.basket)

    @property
    def called(self) -> str:
        """Until a name is saved, one that is made up."""
        return self.name or roll_name(self.race or "mutant-human", self.dice("name"))

    def own_body(self, like: Character) -> Character | None:
        same = (like.race, like.abilities.CON)
        return next((each for each in self.own_bodies if (each.race, each.abilities.CON) == same), None)

    def dice(self, purpose: str) -> TableDice:
        """The same faces each time, for the same purpose."""
        return TableDice(seed=self.luck + crc32(purpose.encode()))


def built(world: World, draft: Draft) -> Outfitted | None:
    """The character so far, once there are scores and a race."""
    if draft.uploaded:
        return file.read(world, Upload("The file", draft.uploaded.encode()))
    if not draft.scores or not draft.race:
        return None
    lists, body = mutation_lists(world), making.roll_body(draft.race, draft.scores, draft.dice("body"))
    if own := draft.own_body(body):
        body = structs.replace(own, abilities=body.abilities)
    mutations = draft.own_mutations.get(draft.race) or making.roll_mutations(body.kind, lists, draft.dice("mutations"))
    if body.kind.mutations == "picked":
        mutations = making.settle_picks(lists, draft.picks, draft.dice)
    character = making.born_with(body, mutations, lists, draft.left)
    described = structs.replace(
        character, name=draft.called, alignment=draft.alignment, player=draft.player, backstory=draft.backstory
    )
    return Outfitted(described, dressed(draft.basket))


def unfinished(world: World, draft: Draft) -> str:
    """What must be done before the GM can take it, if anything."""
    if draft.uploaded:
        return ""
    if not draft.scores:
        return "Roll your abilities first."
    if not draft.race:
        return "Pick a race first."
    if namesake(world, Character(name=draft.called, hp=1, max_hp=1)):
        return f"The party already has a {draft.called}. Pick another name."
    return ""


def as_file(world: World, draft: Draft) -> Upload:
    so_far = built(world, draft)
    if (missing := unfinished(world, draft)) or so_far is None:
        raise Refusal(missing)
    return Upload(f"{file_stem(so_far.character.name)}.toml", (draft.uploaded or file.write(world, *so_far)).encode())
