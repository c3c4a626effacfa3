"""Telling a player what has happened to their character."""

from collections.abc import Iterator

from scrounge.games.mutant_future.figures.figures import hides_wounds
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.coins import money
from scrounge.kit.notices import Notice, Noticing
from scrounge.kit.world import World
from scrounge.names import counted, listed


def _health(then: World, now: World, was: Character, who: Character) -> Iterator[Notice]:
    """One who feels no pain is told nothing."""
    if (change := who.hp - was.hp) and not (hides_wounds(then, was) or hides_wounds(now, who)):
        text = f"{who.name} {'regains' if change > 0 else 'loses'} {counted(abs(change), 'hit point')}"
        yield Notice(text=f"{text}, and has {who.hp}", tone="good" if change > 0 else "bad", cue="hit point")


def _gains(then: World, now: World, was: Character, who: Character) -> Iterator[Notice]:
    if (earned := who.xp - was.xp) > 0:
        level = f"is now level {who.level}, with {earned:,} more" if who.level > was.level else f"earns {earned:,}"
        yield Notice(text=f"{who.name} {level} experience", tone="good", cue="XP")
    if (coins := who.copper - was.copper) > 0:
        yield Notice(text=f"{who.name} gets {money(coins)}", tone="good", page="gear", cue=money(coins))


def _mutations(then: World, now: World, was: Character, who: Character) -> Iterator[Notice]:
    had, has = ({each.name for each in it.mutations} for it in (was, who))
    if new := [mutation_lists(now).current(each) for each in who.mutations if each.name not in had]:
        text = f"{who.name} mutates: {listed(each.name for each in new)}"
        yield Notice(text=text, tone="warn", new=tuple(map(str, new)), cue=new[0].name)
    elif gone := sorted(had - has):
        yield Notice(text=f"{who.name} loses {listed(gone)}", tone="warn", cue=gone[0])


NOTICING = Noticing(changes=(_health, _gains, _mutations))
