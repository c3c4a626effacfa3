"""A game's own words for effects."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from scrounge.dice.notation import Expression, parse
from scrounge.errors import Refusal
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Does, Effect, Lasting
from scrounge.kit.clock import DAY, HOUR, MINUTE
from scrounge.names import listed

KEPT_UP = "while kept up"
UNTIL_CURED = "until cured"
_CLOCK = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_DURATION = re.compile(r"(.*?\S)\s*([a-z]{3,20}?)s?", re.IGNORECASE)


class Condition(NamedTuple):
    """What a status means."""

    name: str
    """What someone is: 'asleep'."""
    does: tuple[Lasting, ...] = ()
    helpless: bool = False
    plain_to_see: bool = True
    means: str = ""
    """For a sentence, where the name does not say it."""


class Duration(NamedTuple):
    amount: Expression
    unit: int
    """In seconds."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Vocabulary:
    """Each mapping gives, by id, the words for a sentence."""

    figures: Mapping[str, str]
    statuses: Mapping[str, Condition]
    damage_types: Mapping[str, str]
    saves: Mapping[str, str]
    hazards: Mapping[str, str]
    gifts: Mapping[str, str]
    circumstances: Mapping[str, str]
    specials: Mapping[str, str]
    """Each may name its {amount}."""
    units: Mapping[str, int]
    """The seconds in the game's own units of time, such as a round."""
    distance: str
    """Its unit."""
    creatures: Mapping[str, str] = field(default_factory=dict)
    """The kinds that an effect may be limited to."""
    phrases: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For a figure whose name reads badly before a number: the words for `becomes`, `by` or `times`, around a {}."""
    far: tuple[int, str] | None = None
    """A unit for long distances, after its size in the usual one."""

    def duration(self, text: str) -> Duration | None:
        """None for one with no end on the clock."""
        if text in ("", KEPT_UP, UNTIL_CURED):
            return None
        units = {**self.units, **_CLOCK}
        if not (found := _DURATION.fullmatch(text.strip())) or found[2].lower() not in units:
            choices = listed((f"{unit}s" for unit in units), "or")
            raise Refusal(f"'{text}' is no duration. Give a number or dice of {choices}; {KEPT_UP}; or {UNTIL_CURED}.")
        return Duration(parse(found[1]), units[found[2].lower()])

    def condition(self, status: str) -> Condition:
        """One that the GM has named is just its name."""
        return self.statuses.get(status) or Condition(status)

    def check(self, effect: Effect) -> None:
        """Refuse an effect that the game could not play."""
        for text in (effect.lasts, effect.cost.recharge):
            self.duration(text)
        _known("circumstance", [effect.only], self.circumstances)
        _known("save", [effect.save.against if effect.save else ""], self.saves)
        _known("figure", [effect.defense], self.figures)
        _known("kind of creature", [effect.affects], self.creatures)
        if (effect.on == "area") != bool(effect.area):
            raise Refusal("An effect on an area needs the area's size, and no other effect has one.")
        if effect.when != "always" and not effect.lasts and any(isinstance(it, Lasting) for it in effect.does):
            raise Refusal("Say how long it lasts, like 1d6 rounds.")
        for does in effect.does:
            self._check(does)

    def _check(self, does: Does) -> None:
        for notation in _notations(does):
            parse(notation)
        match does:
            case data.Change():
                _needed("figure", does.figure, self.figures)
                _known("figure", [does.per], self.figures)
            case data.Heal():
                _known("figure", [does.figure], self.figures)
            case data.Damage() | data.Ongoing():
                _known("type of damage", [does.type], self.damage_types)
            case data.Absorb() | data.Resist():
                _known("type of damage", does.types, self.damage_types)
            case data.Immune():
                _needed("status or hazard", does.to, {**self.statuses, **self.hazards})
            case data.Grant():
                _needed("sense or way of moving", does.gift, self.gifts)
            case data.Expose():
                _needed("hazard", does.hazard, self.hazards)
            case data.Special():
                _known("special rule", [does.rule], self.specials)


def _notations(does: Does) -> Iterator[str]:
    return filter(None, (getattr(does, name, "") for name in ("dice", "roll", "points", "amount")))


def _known(what: str, ids: Iterable[str], among: Mapping[str, object]) -> None:
    for id in ids:
        if id and id not in among:
            raise Refusal(f"This game has no {what} '{id}'. It has {listed(among) or 'none'}.")


def _needed(what: str, id: str, among: Mapping[str, object]) -> None:
    if not id:
        raise Refusal(f"This effect needs its {what}. To do without, remove the effect.")
    _known(what, [id], among)
