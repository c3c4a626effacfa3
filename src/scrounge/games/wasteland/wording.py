"""Turns of phrase that several folders share."""

from collections.abc import Collection, Container
from itertools import chain, count

from scrounge.names import listed

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
"""Each at its own place."""


def sentences(*parts: str) -> str:
    """Those that are not empty, one after another."""
    return " ".join(filter(None, parts))


def listed_are(names: Collection[str]) -> str:
    """'Ada is', 'Ada and Rook are'."""
    return f"{listed(names)} {'is' if len(names) == 1 else 'are'}"


def days_of(days: float, need: str) -> str:
    """'1 day of food', '0.5 days of water'."""
    return f"{days:g} {'day' if days == 1 else 'days'} of {need}"


def uncapitalized(text: str) -> str:
    return text[:1].lower() + text[1:]


def cut_short(text: str, longest: int) -> str:
    """At the end of a word."""
    return text if len(text) <= longest else text[:longest].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


def free_name(name: str, taken: Container[str]) -> str:
    """'Road', or if that is taken 'Road 2'."""
    return next(each for each in chain([name], (f"{name} {number}" for number in count(2))) if each not in taken)
