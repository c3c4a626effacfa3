"""A character in the builder. Every roll follows from one throw of the dice, so no choice can reroll anything."""

from typing import Literal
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
from scrounge.games.mutant_future.rules.sheets import Ability, RaceId
from scrounge.kit import records
from scrounge.kit.world import World
from scrounge.names import file_stem, fold

Stage = Literal["Start", "Abilities", "Race", "Mutations", "Kit", "Shop", "Review"]
PLACE = ("stage", "held", "unpacking")
_NO_CHOICES = ("id", "player", "scores", "purse", "luck", "own_bodies", "own_mutations", *PLACE)
_NAMES_TRIED = 50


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
    stage: Stage = "Start"
    held: Ability | Literal[""] = ""
    """The score that was tapped first, of two to swap."""
    unpacking: str = ""
    """The role whose kit is in the basket, just as it was rolled."""

    @property
    def has_body(self) -> bool:
        return bool(self.uploaded or (self.scores and self.race))

    @property
    def has_choices(self) -> bool:
        return self.with_choices(Draft()) != structs.replace(self, earlier=None)

    def with_choices(self, other: "Draft") -> "Draft":
        """Another's choices, with the dice as they fell here."""
        return structs.replace(other, **{field: getattr(self, field) for field in _NO_CHOICES}, earlier=None)

    def giving_way_to(self, other: "Draft") -> "Draft":
        """The same, with the present choices kept so that they can be taken back."""
        earlier = structs.replace(self, earlier=None) if self.has_choices else self.earlier
        return structs.replace(self.with_choices(other), earlier=earlier)

    @property
    def left(self) -> int:
        return self.purse - sum(price_of(item.gear, item.count) for item in self.basket)

    def called(self, world: World) -> str:
        """Until a name is saved, one that is made up."""
        return self.name or made_up_name(world, self)

    def own_body(self, like: Character) -> Character | None:
        same = (like.race, like.abilities.CON)
        return next((each for each in self.own_bodies if (each.race, each.abilities.CON) == same), None)

    def dice(self, purpose: str) -> TableDice:
        """The same faces each time, for the same purpose."""
        return TableDice(seed=self.luck + crc32(purpose.encode()))


def made_up_name(world: World, draft: Draft, after: str = "") -> str:
    """One that nobody in the party has. The same draft gives the same one, `after` the same other."""
    dice, taken = draft.dice(f"name{after}"), {fold(after), *(fold(who.name) for who in world.party(Character))}
    names = (roll_name(draft.race or "mutant-human", dice) for _ in range(_NAMES_TRIED))
    return next((name for name in names if fold(name) not in taken), "Nameless")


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
        character, name=draft.called(world), alignment=draft.alignment, player=draft.player, backstory=draft.backstory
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
    if namesake(world, Character(name=(name := draft.called(world)), hp=1, max_hp=1)):
        return f"The party already has a {name}. Pick another name."
    return ""


def as_file(world: World, draft: Draft) -> Upload:
    so_far = built(world, draft)
    if (missing := unfinished(world, draft)) or so_far is None:
        raise Refusal(missing)
    return Upload(f"{file_stem(so_far.character.name)}.toml", (draft.uploaded or file.write(world, *so_far)).encode())
