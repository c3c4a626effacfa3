"""Foes that play themselves, by the simulator's tactics (P110)."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.phoenix.combat.commands.fields import InPhase
from scrounge.games.phoenix.combat.commands.proposing import next_step, present, proposal
from scrounge.games.phoenix.combat.model.deeds import Run, Simple, Strike
from scrounge.games.phoenix.combat.model.events import Attacked, Hit, Invoked, Wounded, only
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.narration.headlines import upshot
from scrounge.games.phoenix.combat.narration.narrate import secret
from scrounge.games.phoenix.combat.tactics.deciding import MOST_STEPS, Step, still_fighting
from scrounge.games.phoenix.combat.tracker.morale import give_up
from scrounge.games.phoenix.combat.tracker.order import whose_turn
from scrounge.games.phoenix.combat.tracker.playing import pass_turn, play
from scrounge.games.phoenix.gear.using import take_up
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.combat.fight import PARTY, change_entrants, the_fight
from scrounge.games.wasteland.combat.roster import InTurn
from scrounge.games.wasteland.maps.walking import walk
from scrounge.kit.commands import Facts
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

__all__ = ["PlayFoe", "PlayFoes", "play_phase", "proposal"]

_MOST_PHASES = 200


def _acting_foe(world: World) -> Character | None:
    acting = world.record(the_fight(world, Fight).acting)
    return acting if isinstance(acting, Character) and acting.side != "party" else None


def _moment(world: World) -> tuple[int, str]:
    fight = the_fight(world, Fight)
    return fight.second, fight.acting


def play_phase(scene: Scene) -> list[Event]:
    """Of whoever is acting, to its end."""
    began, happened = _moment(scene), list[Event]()
    for _ in range(MOST_STEPS):
        happened += _take(scene, next_step(scene, present(scene)))
        if _moment(scene) != began:
            return happened
    pass_turn(scene)
    return happened


def _take(scene: Scene, step: Step) -> Sequence[Event]:
    deed, who = step.deed, scene.get(Character, step.deed.who)
    happened: Sequence[Event] = ()
    if step.notes:
        change_entrants(scene, who.id, **step.notes)
    if isinstance(deed, Strike) and deed.weapon.item and not take_up(scene, deed.weapon.item):
        deed = Simple(who.id, what="spend all")
    if isinstance(deed, Run) and deed.path:
        walk(scene, who, deed.path, through_doors=True)
    elif isinstance(deed, Run) or not step.leaves:
        happened = play(scene, deed)
    if step.leaves and (who := scene.get(Character, who.id)).awake and the_fight(scene, Fight).has(who.id):
        give_up(scene, {who.id: step.leaves})
    return happened


class PlayFoe(InTurn, frozen=True, kw_only=True):
    """The foe whose Phase it is does what its tactics propose."""

    verb = "play-foe"
    title = "Play this foe"
    passed = InPhase.passed

    def apply(self, scene: Scene) -> Facts:
        if not _acting_foe(scene):
            raise Refusal("It is not a foe's Phase.")
        play_phase(scene)
        _one_headline(scene)
        return whose_turn(scene)


class PlayFoes(PlayFoe, frozen=True, kw_only=True):
    """Play all foes by their tactics, up to the next player's Phase."""

    verb = "play-foes"
    title = "Play all foes"

    def apply(self, scene: Scene) -> Facts:
        if not (foe := _acting_foe(scene)):
            raise Refusal("It is not a foe's Phase.")
        before, played, happened = the_fight(scene, Fight), list[str](), list[Event]()
        while foe and len(played) < _MOST_PHASES:
            played.append(foe.name)
            first = len(scene.lines)
            happened += play_phase(scene)
            # What came of each Phase now leads its own working.
            said = {each.text for each in scene.lines[first:]}
            scene.lines[first:first] = [each for each in scene.headlines if f"{each.text}." not in said]
            scene.headlines.clear()
            foe = _acting_foe(scene) if PARTY in still_fighting(present(scene)).values() else None
        told, whole = (_summary(scene, before, happened, gm=gm) for gm in (False, True))
        scene.headline(told, gm=whole)
        return {"played": played, **whose_turn(scene)}


def _one_headline(scene: Scene) -> None:
    """Each part of it ends as a sentence, but for the last."""
    scene.headlines[:-1] = [
        structs.replace(each, **{it: f"{text}." for it in ("text", "gm", "aside") if (text := getattr(each, it))})
        for each in scene.headlines[:-1]
    ]


def _summary(scene: Scene, before: Fight, happened: Sequence[Event], *, gm: bool) -> str:
    """'The foes act. Ada: 14 STUN, Stunned. Missed: Rook. Fled: Raider 2'."""
    aimed_at = [id for each in only(Attacked, happened) for id in each.targets]
    struck = {each.target for each in only(Hit, happened) if each.hits}
    touched = [
        id for it in only(Invoked, happened) for id in it.targets if before.of(id).side != before.of(it.who).side
    ]
    touched += [each.who for each in only(Wounded, happened)]
    people = [scene.get(Character, id) for id in dict.fromkeys((*aimed_at, *touched)) if scene.record(id)]
    results = [(it, upshot(happened, it.id, gm or not secret(it))) for it in people if gm or not it.hidden]
    alike = {result: [who.name for who, its in results if its == result] for _, result in results if result}
    parts = [f"{listed(names)}: {result}" for result, names in alike.items()]
    changed = [(it, before.of(it.id)) for it in the_fight(scene, Fight).entrants if scene.record(it.id)]
    groups = {
        "Missed": [who.id for who, result in results if who.id in aimed_at and not (result or who.id in struck)],
        "Running away": [it.id for it, was in changed if it.routed and not (was.routed or it.gone)],
        "Fled": [it.id for it, was in changed if it.gone == "fled" != was.gone],
        "Surrendered": [it.id for it, was in changed if it.gone == "left" != was.gone],
    }
    parts += [f"{label}: {listed(scene.get(Character, id).name for id in ids)}" for label, ids in groups.items() if ids]
    return ". ".join(["The foes act", *parts]) if parts else "The foes act, and nobody is harmed"
