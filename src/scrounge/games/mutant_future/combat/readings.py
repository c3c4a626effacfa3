"""What becomes of a stat line that has been read: its doubts are told, and it joins the campaign's foes."""

from collections.abc import Callable, Iterable

from msgspec import to_builtins

from scrounge.games.mutant_future.combat.linking import linked, mutations_of
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.foes.reader import Reading
from scrounge.games.mutant_future.foes.writer import routines_text, stat_line
from scrounge.kit.commands import Facts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def checked(world: World, reading: Reading) -> Reading:
    """With the doubts that only the campaign's lists can raise."""
    foe, lists = reading.foe, mutation_lists(world)
    doubts = [
        f"'{written}' is no mutation that we know, so it only counts toward XP. Add it under Content to make it work."
        for written, had in zip(foe.mutations, mutations_of(world, foe), strict=True)
        if not lists.of(had).id
    ]
    return reading._replace(doubts=(*reading.doubts, *doubts))


def ask_about(scene: Scene, opening: str, doubts: Iterable[str]) -> None:
    """Nothing is made until the GM has seen them and goes ahead."""
    if lines := [f"• {doubt}" for doubt in doubts]:
        scene.protest("\n".join((opening, *lines)))


def in_brief(foe: Foe) -> str:
    return f"{foe.name}: {stat_line(foe)}. Attacks: {routines_text(foe)}."


def report(reading: Reading, say: Callable[[str], None]) -> Facts:
    foe = reading.foe
    say(f"{foe.name}: {stat_line(foe)}.")
    say(f"Attacks: {routines_text(foe)}.")
    if foe.mutations:
        say(f"Mutations: {'; '.join(foe.mutations)}.")
    for doubt in reading.doubts:
        say(f"Note: {doubt}")
    return facts_of(reading)


def facts_of(reading: Reading) -> Facts:
    foe = reading.foe
    return {
        "name": foe.name,
        "count": reading.number,
        "ac": foe.ac,
        "hd": foe.hd or None,
        "hp": foe.hp or None,
        "attacks": to_builtins(foe.attacks),
        "morale": foe.morale,
        "save_level": foe.saves_at,
        "xp": foe.worth,
        "table_xp": foe.table_xp,
        "mutations": list(foe.mutations),
        "description": foe.description,
        "notes": list(reading.doubts),
    }


def shelve(scene: Scene, *foes: Foe) -> None:
    listed = scene.content(Foe)
    for foe in [linked(scene, each) for each in foes]:
        if foe.id in listed:
            scene.whisper(f"It takes the place of the {foe.name} in the list. Any on the table stay as they are.")
        scene.shelve(foe)
