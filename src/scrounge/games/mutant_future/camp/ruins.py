"""A site's hazards and salvage, in saves and classes."""

from scrounge.games.mutant_future.combat.model.deeds import Befall
from scrounge.games.mutant_future.combat.tracker.playing import befalling, carry_out
from scrounge.games.mutant_future.gear.loot import Lot
from scrounge.games.mutant_future.play.hoards import put_with
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.wasteland.effects.effect import Damage, Expose, Save, Status
from scrounge.games.wasteland.region.sites import Hazard, HazardKind
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.tables.table import RollTable

_DAMAGE_TYPES: dict[HazardKind, str] = {
    "fall": "falling",
    "collapse": "blunt",
    "trap": "sharp",
    "fire": "heat",
    "shock": "electricity",
    "acid": "acid",
}


def hazard_told(hazard: Hazard) -> str:
    if hazard.kind in _DAMAGE_TYPES:
        return f"{hazard.strength}d6, and half with a save against energy"
    if hazard.kind == "mind":
        return f"{hazard.strength}d4 and confused for {hazard.strength} turns, unless a save against stun is made"
    return f"class {hazard.strength} {hazard.kind}"


def _deed(hazard: Hazard) -> Befall:
    if type := _DAMAGE_TYPES.get(hazard.kind):
        damage = Damage(dice=f"{hazard.strength}d6", type=type)
        return befalling(hazard.name, damage, save=Save(against="energy", spares="half"))
    if hazard.kind == "mind":
        does = Damage(dice=f"{hazard.strength}d4", type="mental"), Status(status="confused")
        return befalling(hazard.name, *does, lasts=f"{hazard.strength} turns", save=Save(against="stun"))
    return befalling(hazard.kind, Expose(hazard=hazard.kind, strength=hazard.strength))


def spring(scene: Scene, hazard: Hazard, who: Character) -> None:
    carry_out(scene, _deed(hazard), who.id)


def put_item(scene: Scene, holder: str, listing: str) -> None:
    if gear := scene.content(Equipment).get(listing):
        put_with(scene, holder, [Lot(gear, 1)])


def has_table(world: World, table: str) -> bool:
    return table in world.content(RollTable)
