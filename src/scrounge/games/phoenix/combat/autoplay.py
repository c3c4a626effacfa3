"""Foes that play themselves, by the simulator's tactics (P110)."""

from collections.abc import Sequence
from zlib import crc32

from scrounge.dice.source import QuickDice
from scrounge.errors import Refusal
from scrounge.games.phoenix.combat.arms import fighting, involving, usual_aim
from scrounge.games.phoenix.combat.deeds import Apply, Deed, Perform, Simple, Strike
from scrounge.games.phoenix.combat.events import Attacked
from scrounge.games.phoenix.combat.fighter import Involved
from scrounge.games.phoenix.combat.headlines import upshot
from scrounge.games.phoenix.combat.narrate import secret
from scrounge.games.phoenix.combat.order import whose_turn
from scrounge.games.phoenix.combat.playing import only, pass_turn, play
from scrounge.games.phoenix.combat.resolve import resolve
from scrounge.games.phoenix.combat.state import Fight
from scrounge.games.phoenix.combat.tactics import decide, options_of, tricks_of
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.gear.using import take_up
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.combat.fight import the_fight
from scrounge.games.wasteland.combat.roster import InTurn
from scrounge.kit.commands import Facts
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

_MOST_PHASES = 200


def _present(world: World) -> Involved:
    return involving(world, [each for each in fighting(world) if each.status == "active" and not each.hidden])


def _next_deed(world: World, now: Involved) -> Deed:
    foe = world.get(Character, now.acting)
    standing = {id: each.side for id, each in now.fighters.items() if not each.stance.out}
    if len(set(standing.values())) < 2:
        return Simple(foe.id, what="spend all")

    def pick(among: Sequence[str]) -> str:
        """Each foe has its own order of dislike, so that what is proposed is what is done."""
        return min(among, key=lambda id: crc32(f"{foe.name} {world.get(Character, id).name}".encode()))

    options = options_of(foe.profile, on_person(world, foe), usual_aim(world))
    return decide(now, options, tricks_of(foe), standing, {}, pick)


def _said(world: World, deed: Deed) -> str:
    whom = listed(world.get(Character, id).name for id in deed.targets if id != deed.who)
    match deed:
        case Strike():
            return f"attacks {whom} with {deed.weapon.attack.name}"
        case Apply():
            return f"uses {deed.trait.name}{f' on {whom}' * bool(whom)}"
        case Perform():
            return "tries to break free"
        case Simple(what="recover"):
            return "takes a Recovery"
        case Simple(what="put out"):
            return "beats out the flames"
    return "does nothing"


def proposal(world: World, foe: Character) -> str:
    """Nothing, unless it is their Phase."""
    now, parts = _present(world), list[str]()
    while now.acting == foe.id and foe.id in now.fighters and len(parts) < 2:
        parts.append(_said(world, deed := _next_deed(world, now)))
        now = resolve(now, deed, QuickDice(0))[0]
    told = ", and ".join(parts)
    return told[:1].upper() + told[1:]


def _acting_foe(world: World) -> Character | None:
    acting = world.record(the_fight(world, Fight).acting)
    return acting if isinstance(acting, Character) and acting.side != "party" else None


def _play_phase(scene: Scene) -> list[Event]:
    began, happened = the_fight(scene, Fight), list[Event]()
    for _ in range(2):
        deed = _next_deed(scene, _present(scene))
        if isinstance(deed, Strike) and deed.weapon.item and not take_up(scene, deed.weapon.item):
            deed = Simple(deed.who, what="spend all")
        happened += play(scene, deed)
        if (the_fight(scene, Fight).second, the_fight(scene, Fight).acting) != (began.second, began.acting):
            return happened
    pass_turn(scene)
    return happened


class PlayFoe(InTurn, frozen=True, kw_only=True):
    """The foe whose Phase it is does what its tactics propose."""

    verb = "play-foe"
    title = "Play this foe"
    passed = "The fight has moved on since you looked, so nothing was done. See whose Phase it is now."

    def apply(self, scene: Scene) -> Facts:
        if not _acting_foe(scene):
            raise Refusal("It is not a foe's Phase.")
        _play_phase(scene)
        return whose_turn(scene)


class PlayFoes(PlayFoe, frozen=True, kw_only=True):
    """Play all foes by their tactics, up to the next player's Phase."""

    verb = "play-foes"
    title = "Play all foes"

    def apply(self, scene: Scene) -> Facts:
        if not _acting_foe(scene):
            raise Refusal("It is not a foe's Phase.")
        happened = list[Event]()
        for _ in range(_MOST_PHASES):
            happened += _play_phase(scene)
            standing = {each.side for each in _present(scene).fighters.values() if not each.stance.out}
            if not _acting_foe(scene) or len(standing) < 2:
                break
        targets = [scene.get(Character, id) for id in {id: 0 for it in only(Attacked, happened) for id in it.targets}]
        told = [
            "; ".join(f"{it.name} {upshot(happened, it.id, gm or not secret(it)) or 'is missed'}" for it in targets)
            for gm in (False, True)
        ]
        scene.headlines.clear()
        scene.headline(f"The foes act: {told[0]}".rstrip(": "), gm=f"The foes act: {told[1]}".rstrip(": "))
        return whose_turn(scene)
