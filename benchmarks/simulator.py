"""The reference fight, against a plain script on the d20 library."""

import random
from pathlib import Path

import d20
import psutil

import scrounge
from benchmarks.measure import compare, once, report, seconds

ENCOUNTER = Path(__file__).parents[1] / "tests" / "samples" / "encounter.toml"

FIGHTS = 4_000
SCRIPT_FIGHTS = 400
LONG_RUN = 100_000
MEGABYTE = 2**20


def script_fight() -> bool:
    """The same fight as a GM would script it. True if the party wins."""
    party = [{"hp": 55} for _ in range(4)]
    pack = [{"hp": d20.roll("4d8").total} for _ in range(8)]

    def attack(attackers: int, targets: list[dict[str, int]], needs: int, damage: str, at_once: bool) -> None:
        for _ in range(attackers):
            if targets:
                target = random.choice(targets)
                if d20.roll("1d20").total >= needs:
                    target["hp"] -= d20.roll(damage).total
                    if not at_once:
                        clear(targets)

    def clear(side: list[dict[str, int]]) -> None:
        side[:] = [fighter for fighter in side if fighter["hp"] > 0]

    while party and pack:
        lead = d20.roll("1d6").total - d20.roll("1d6").total
        turns = [(party, pack, 13, "1d8+1"), (pack, party, 12, "1d8")]
        for attackers, targets, needs, damage in turns if lead > 0 else reversed(turns):
            attack(len(attackers), targets, needs, damage, at_once=not lead)
        clear(party)
        clear(pack)
    return bool(party)


def memory() -> int:
    """Of this process and its workers."""
    this = psutil.Process()
    return sum(each.memory_info().rss for each in (this, *this.children()))


def main() -> None:
    one_core()
    two_cores()


def one_core() -> None:
    script_wins = []
    ours, theirs = seconds(
        lambda: scrounge.simulate(ENCOUNTER, FIGHTS, seed=1, workers=1),
        lambda: script_wins.extend(script_fight() for _ in range(SCRIPT_FIGHTS)),
        rounds=5,
    )
    compare("The reference fight, one core", ours / FIGHTS, {"d20 script": theirs / SCRIPT_FIGHTS}, 15)
    report("Fights a second", f"{FIGHTS / ours:,.0f}; d20 script {SCRIPT_FIGHTS / theirs:,.0f}")
    wins = scrounge.simulate(ENCOUNTER, FIGHTS, seed=1).facts["wins"]["Party"]
    report("The party wins", f"{wins:.0%}; d20 script {sum(script_wins) / len(script_wins):.0%}")


def two_cores() -> None:
    """Starting the workers is part of the time."""
    sizes: dict[int, float] = {}

    def note_size(done: int, fights: int) -> None:
        if (tenth := 10 * done // fights) not in sizes:
            sizes[tenth] = memory() / MEGABYTE

    one = once(lambda: scrounge.simulate(ENCOUNTER, LONG_RUN, seed=1, workers=1))
    two = once(lambda: scrounge.simulate(ENCOUNTER, LONG_RUN, seed=1, workers=2, progress=note_size))
    compare(f"{LONG_RUN:,} fights on two cores", two, {"one core": one}, 1.7)
    early, late = sizes[1], sizes[10]
    report("Memory a tenth in, and at the end", f"{early:.0f} MB and {late:.0f} MB; target no growth", late < early + 2)
