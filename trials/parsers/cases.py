"""What the parsers' cases are made of."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from random import Random
from typing import NamedTuple

import scrounge
from scrounge import Campaign, Upload
from scrounge.kit import pages
from scrounge.kit.commands import Action
from scrounge.kit.records import Character
from tests.monkey import SAMPLES, taken_back
from trials import mutations

PHOENIX, MUTANT_FUTURE = GAMES = "phoenix", "mutant-future"
FOES = {PHOENIX: "Feral dog", MUTANT_FUTURE: "Cable rat"}


class Case(NamedTuple):
    """One way into a parser. At least one of its seeds must be accepted."""

    name: str
    read: Callable[[bytes], object]
    seeds: list[bytes]
    mutate: Callable[[bytes, Random], bytes]


def of_text(
    name: str,
    read: Callable[[str], object],
    seeds: Iterable[str],
    mutate: Callable[[str, Random], str] = mutations.in_text,
) -> Case:
    return of_file(name, lambda data: read(data.decode(errors="replace")), seeds, mutate)


def of_file(
    name: str,
    read: Callable[[bytes], object],
    seeds: Iterable[str],
    mutate: Callable[[str, Random], str] = mutations.in_text,
) -> Case:
    """A text file, which is read from its bytes."""

    def mutated(data: bytes, random: Random) -> bytes:
        return mutate(data.decode(errors="replace"), random).encode(errors="replace")

    return Case(name, read, [seed.encode() for seed in seeds], mutated)


@cache
def demo(title: str) -> Campaign:
    return scrounge.scratch_campaign(title, demo=True)


@contextmanager
def borrowed(title: str) -> Iterator[Campaign]:
    """A demo that goes back to how it was. Whatever was put into it must draw."""
    campaign = demo(title)
    before = campaign.ledger.state()
    with taken_back(campaign):
        yield campaign
        world = campaign.world()
        after = campaign.ledger.state().items()
        changed = [it for noun, records in after for it in records.values() if before[noun].get(it.id) is not it]
        for record in changed[:3] + [world.record(it.belongs_to()) for it in changed[:1]]:
            if record:
                pages.tabs(world, record)


def give(campaign: Campaign, verb: str, /, **fields: object) -> object:
    """An action or a question. Objections are overruled, and whoever must be named is the first of the party."""
    fields = {name: first(campaign) if value is Character else value for name, value in fields.items()}
    if issubclass(campaign.game.commands[verb], Action):
        return campaign.do(verb, fields, seed=1, anyway=True)
    return campaign.ask(verb, fields)


def first(campaign: Campaign) -> str:
    return campaign.world().party(Character)[0].id


def samples(pattern: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob(pattern))]


def sample(name: str) -> Upload:
    return Upload(name, (SAMPLES / name).read_bytes())
