"""What becomes of a stat line that has been read: its doubts are told, and it joins the campaign's foes."""

import re
from collections.abc import Callable, Iterable

from msgspec import structs, to_builtins

from scrounge.games.mutant_future.combat.bestiary.linking import linked, mutations_of
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.foes.blows import asked_about, with_venom
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.foes.reader import Reading
from scrounge.games.mutant_future.foes.writer import routines_text, stat_line
from scrounge.kit.commands import Facts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold


def checked(world: World, reading: Reading) -> Reading:
    """With what only the campaign's lists can settle, and the doubts that they raise."""
    foe, lists, doubts = reading.foe, mutation_lists(world), []
    mutations = mutations_of(world, foe)
    for written, had in zip(foe.mutations, mutations, strict=True):
        if not lists.of(had).id:
            doubts.append(
                f"'{written}' is no mutation that we know, so it only counts toward XP. "
                "Add it under Content to make it work."
            )
        elif not _says(written, str(had)):
            doubts.append(f"'{written}' is played as {had}.")
    venom = next((each.poison_class for each in mutations if each.poison_class), 0)
    attacks = tuple(with_venom(each, venom, foe.hit_dice.whole, doubts) for each in foe.attacks)
    settled = {asked_about(before) for before, after in zip(foe.attacks, attacks, strict=True) if before != after}
    doubts[:0] = (each for each in reading.doubts if each not in settled)
    return reading._replace(foe=structs.replace(foe, attacks=attacks), doubts=tuple(dict.fromkeys(doubts)))


def _says(written: str, played: str) -> bool:
    """Whether the stat line gave all of that, so that nothing was assumed."""
    return all(word[:5] in fold(written) for word in re.findall(r"\w+", fold(played)) if word != "ft")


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
