"""A site's hazards and salvage, in Hero's terms."""

from typing import NamedTuple

from scrounge.games.hero.combat.attack import Against
from scrounge.games.phoenix.camp.goods import leave_unrolled
from scrounge.games.phoenix.camp.sufferers import spared
from scrounge.games.phoenix.combat.commands.wounds import Hurt
from scrounge.games.phoenix.play.skills import roll_skill
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.gear import Salvage
from scrounge.games.phoenix.rules.salvage import Thing
from scrounge.games.wasteland.combat.events import Afflicted
from scrounge.games.wasteland.region.sites import Hazard, HazardKind
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.tables.table import RollTable


class _Harm(NamedTuple):
    avoided_by: str
    against: Against | None
    """With none, it does no harm at once."""
    killing: bool = False


_HARMS: dict[HazardKind, _Harm] = {
    "fall": _Harm("DEX", "PD"),
    "collapse": _Harm("DEX", "PD"),
    "trap": _Harm("DEX", "PD", killing=True),
    "fire": _Harm("DEX", "ED"),
    "shock": _Harm("DEX", "ED"),
    "acid": _Harm("DEX", "ED", killing=True),
    "poison": _Harm("CON", "none"),
    "radiation": _Harm("CON", "ED"),
    "disease": _Harm("CON", None),
    "mind": _Harm("EGO", "mental"),
}
_DEFENSES = {"none": "STUN with no defense", "mental": "STUN against Mental Defense"}


def _damage(hazard: Hazard) -> str:
    """Killing damage has a Damage Class more than the strength, at three to the die."""
    if not _HARMS[hazard.kind].killing:
        return f"{2 * hazard.strength}d6"
    dice, more = divmod(max(3, hazard.strength + 1), 3)
    return f"{dice}{('d6', 'd6+1', '½d6')[more]} killing"


def hazard_told(hazard: Hazard) -> str:
    roll, against, _ = _HARMS[hazard.kind]
    unless = f"unless {'an' if roll == 'EGO' else 'a'} {roll} roll is made"
    if not against:
        return f"a disease of strength {hazard.strength}, {unless}"
    return f"{_damage(hazard)} {_DEFENSES.get(against, f'against {against}')}, {unless}"


def spring(scene: Scene, hazard: Hazard, who: Character) -> None:
    roll, against, _ = _HARMS[hazard.kind]
    if hazard.kind in spared(scene, who):
        scene.say(f"{who.name} is not troubled by it.", rule="hazards", about=[who])
        return
    if not (saved := roll_skill(scene, who, roll) is not None) and against:
        Hurt(damage=_damage(hazard), who=(who.id,), against=against, cause=hazard.name).apply(scene)
    scene.announce(Afflicted(who.id, hazard.kind, hazard.strength, saved))


def put_item(scene: Scene, holder: str, listing: str) -> None:
    if gear := scene.content(Salvage).get(listing):
        leave_unrolled(scene, holder, Thing(gear, 1))


def has_table(world: World, table: str) -> bool:
    return f"salvage-{table}" in world.content(RollTable)
