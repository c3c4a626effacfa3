"""Whatever gives someone effects: a power, a talent, a foe's trick or a piece of gear."""

from typing import Annotated

from msgspec import Meta, Struct

from scrounge.games.wasteland.effects.effect import Effect


class Trait(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """What it does 'on a hit' goes with the weapon or attack of its name, or else with any bare-handed blow."""

    name: Annotated[str, Meta(max_length=200)]
    effects: Annotated[tuple[Effect, ...], Meta(max_length=20)]
    id: Annotated[str, Meta(max_length=700)] = ""
    """Of the power or the item that it comes from, if any."""

    @property
    def source(self) -> str:
        """What its uses are counted under."""
        return self.id or self.name

    @property
    def used(self) -> tuple[Effect, ...]:
        return tuple(each for each in self.effects if each.when == "used")

    @property
    def options(self) -> list[str]:
        """The ways in which it can be used, if there are several."""
        return list(dict.fromkeys(each.option for each in self.used if each.option))

    def reaching(self, option: str) -> list[Effect]:
        """The effects of one way of using it that go beyond its user."""
        return [each for each in self.used if each.on != "self" and each.option in ("", option)]
