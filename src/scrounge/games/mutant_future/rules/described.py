"""All that the lists say of a mutation, besides the effects that everyone with it has."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.games.mutant_future.rules.vocabulary import WORDS, Effects
from scrounge.games.wasteland.effects.effect import Change, Does, Effect
from scrounge.names import capitalized, fold
from scrounge.tables.listing import Listing

Kind = Literal["physical", "mental", "plant"]


class Variant(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One way that a mutation may turn out."""

    called: Annotated[str, Meta(min_length=1, max_length=100)]
    """A # in it stands for the roll, as in '# ft'. A figure that becomes its `up_to` then becomes the roll."""
    up_to: Annotated[int, Meta(ge=0, le=1_000)] = 0
    """The highest roll that gives it. With 0, it takes the next number."""
    effects: Effects = ()

    def label(self, rolled: int) -> str:
        return self.called.replace("#", str(rolled))

    @property
    def name(self) -> str:
        return capitalized(self.called.replace("#", f"up to {self.up_to}"))

    def effects_at(self, rolled: int) -> tuple[Effect, ...]:
        def exact(does: Does) -> Does:
            follows = "#" in self.called and rolled and isinstance(does, Change) and does.becomes == self.up_to
            return structs.replace(does, becomes=rolled) if follows else does

        return tuple(structs.replace(each, does=tuple(map(exact, each.does))) for each in self.effects)


class Described(Listing, frozen=True, kw_only=True):
    kind: Kind = "physical"
    drawback: bool = False
    not_for_players: Annotated[bool, Meta(description="A player's plant rolls it again.")] = False
    forms: Annotated[tuple[str, ...], Meta(description="It turns out to be one of these mutations.")] = ()
    note: Annotated[str, Meta(description="What it does, in your own words.")] = ""
    flavour: Annotated[str, Meta(description="How it looks or feels, in a line.")] = ""
    partly_ours: Annotated[bool, Meta(description="Only some of its figures are reported.")] = False
    ours: Annotated[str, Meta(description="What was made up, to fill the gaps in what is reported.")] = ""
    second_brain: Literal["sound", "defective"] | None = None
    rolls: Annotated[str, Meta(max_length=40, description="The dice that pick its variant, once.")] = ""
    variants: Annotated[tuple[Variant, ...], Meta(max_length=100)] = ()

    @property
    def tops(self) -> list[tuple[int, Variant]]:
        """Each variant, after the highest roll that gives it."""
        tops: list[tuple[int, Variant]] = []
        for each in self.variants:
            tops.append((each.up_to or (tops[-1][0] if tops else 0) + 1, each))
        return tops

    def roll_for(self, detail: str) -> int:
        """The highest roll that gives the variant with these words, or 0."""
        wanted, low = fold(detail), 0
        for top, each in self.tops:
            rolls = range(top, low, -1) if "#" in each.called else (top,)
            if found := next((roll for roll in rolls if fold(each.label(roll)) == wanted), 0):
                return found
            low = top
        return 0

    def check_variants(self) -> None:
        tops = [top for top, _ in self.tops]
        if tops != sorted(set(tops)) or max(tops, default=0) > 1_000:
            raise Refusal(
                f"Each variant of {self.name} needs a higher up_to than the last, to 1,000.", field="variants"
            )
        if self.rolls:
            parse(self.rolls)
        for each in self.variants:
            for effect in each.effects:
                WORDS.check(effect)


def described(mutation: Described) -> dict[str, Any]:
    return {field: getattr(mutation, field) for field in Described.__struct_fields__}
