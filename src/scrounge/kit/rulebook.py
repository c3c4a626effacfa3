"""The rules that results link to, and the options that a campaign may switch."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from scrounge.errors import Refusal
from scrounge.formats.toml import load
from scrounge.kit.forms import read_value
from scrounge.names import match

Standing = Literal["original", "ruling", "unverified", "ours"]

STANDINGS: dict[Standing, str] = {
    "original": "The original's",
    "ruling": "Our ruling",
    "unverified": "† Unverified: for the GM to confirm",
    "ours": "Our own addition",
}


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    standing: Standing
    text: str
    subject: str = ""
    """What it and its options are listed under, if not the subject of its file."""


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """An option of the rules: one of some words, or a number."""

    id: str
    name: str
    rule: str
    default: str
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 10_000

    def read(self, typed: str) -> str:
        if set(self.choices) == {"yes", "no"}:
            return "yes" if read_value(typed, bool, self.name) else "no"
        if self.choices:
            return match(typed, self.choices, f"value of {self.id}")
        number = read_value(typed, int, self.name)
        if not self.low <= number <= self.high:
            raise Refusal(f"{self.name} must be from {self.low:,} to {self.high:,}, not {number}.")
        return str(number)


class _Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    subject: str = "Other rules"
    rule: tuple[Rule, ...] = ()
    option: tuple[Choice, ...] = ()


class Rulebook:
    def __init__(self, files: Iterable[Path]) -> None:
        chapters = [load(file, _Chapter) for file in files]
        self.rules = {
            rule.id: structs.replace(rule, subject=rule.subject or chapter.subject)
            for chapter in chapters
            for rule in chapter.rule
        }
        self.options = {option.id: option for chapter in chapters for option in chapter.option}

    def find(self, typed: str) -> Rule:
        """The rule with this id, or with this part in its id and name."""
        return self.rules.get(typed) or match(typed, self.rules.values(), "rule", lambda it: f"{it.id} {it.name}")
