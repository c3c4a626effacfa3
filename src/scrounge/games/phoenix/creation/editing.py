"""What follows from the GM's changing a character by hand."""

from msgspec import structs

from scrounge.games.phoenix.build.build import MOST_CORRECTED, Build
from scrounge.games.phoenix.creation.buying import settled
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.records import Character
from scrounge.kit.events import Edited
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted


def keep_ids(scene: Scene, edit: Edited) -> None:
    """`edit` takes names, and a record keeps ids."""
    if not isinstance(edit.after, Character) or edit.after.foe:
        return
    who = scene.get(Character, edit.after.id)
    ids = {power.name: power.id for power in who.profile.powers}
    used = tuple(structs.replace(each, source=ids.get(each.source, each.source)) for each in who.used)
    scene.change(who, build=settled(who.build), used=used)


def keep_balance(scene: Scene, edit: Edited) -> None:
    if not (edit.correction and isinstance(edit.before, Character)) or edit.before.foe:
        return
    who = scene.get(Character, edit.before.id)
    if who.build == edit.before.build:
        return
    build = at_no_cost(scene, edit.before.build, who.build)
    if moved := build.corrections - who.build.corrections:
        scene.change(who, build=build)
        worth = f"{counted(abs(moved), 'point')} {'more' if moved > 0 else 'less'}"
        told = f"That is worth {worth}, and leaves what {who.name} has to spend alone. Award experience changes that."
        scene.whisper(told, rule="points", about=[who])


def at_no_cost(world: World, old: Build, new: Build) -> Build:
    """`new`, with as many points to spend as `old` had. A saving first pays off any overspending."""
    before = audit(world, old)[0]
    cost = audit(world, new)[0].total - before.total
    if cost < 0 and before.left < 0:
        cost = min(0, cost - before.left)
    return structs.replace(new, corrections=max(-MOST_CORRECTED, min(new.corrections + cost, MOST_CORRECTED)))
