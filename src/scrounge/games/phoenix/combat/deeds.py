"""What else a Phase can be spent on: defending, recovering, moving and picking up a weapon."""

from fractions import Fraction
from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.hero.combat.fighter import RECOVERING
from scrounge.games.hero.combat.health import recover
from scrounge.games.hero.combat.move import UNARMED, Move, end_cost, movable_levels, openings, strength_for
from scrounge.games.hero.combat.tables import Maneuver, maneuver_named, tables
from scrounge.games.hero.rounding import round_cost
from scrounge.games.phoenix.combat.arms import carried, fighter_of, weapons_of
from scrounge.games.phoenix.combat.declaring import known_maneuvers, running
from scrounge.games.phoenix.combat.effects import struggle
from scrounge.games.phoenix.combat.flow import Who, whose_turn
from scrounge.games.phoenix.combat.injuries import awake, figures, let_go, pay_end, tell
from scrounge.games.phoenix.combat.landing import wrestle
from scrounge.games.phoenix.combat.records import combatant, mark, mark_stance, tangle_on, the_fight
from scrounge.games.phoenix.combat.taps import InPhase
from scrounge.games.phoenix.combat.turns import actor, check_able, claim_phase, end_phase, enlist, may_act
from scrounge.games.phoenix.gear.using import pick_up
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def _quiet_maneuvers(world: World) -> list[str]:
    return [each.name for each in tables().maneuvers if not each.attacks]


def spend_half(scene: Scene, character: Character) -> None:
    if combatant(scene, character.id).half_spent:
        end_phase(scene, character)
    else:
        mark(scene, character.id, half_spent=True)


def _need_full_phase(scene: Scene, character: Character, what: str) -> None:
    if combatant(scene, character.id).half_spent:
        scene.protest(f"{what} takes a Full Phase, and {character.name} has only half of one left.")


class UseManeuver(InPhase, frozen=True, kw_only=True):
    """Dodge, Block, Set, Brace or Escape. A Dodge or a Block out of turn aborts the next Phase."""

    verb = "maneuver"
    page = "fight"
    open_to = "players"

    maneuver: Annotated[str, Ask("A maneuver that is not an attack", arg=True, suggest=_quiet_maneuvers)]
    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        character, maneuver = actor(scene, self.who), maneuver_named(self.maneuver)
        if maneuver.attacks:
            raise Refusal(f"{maneuver.name} is an attack. Give it to the attack command as its maneuver.")
        if maneuver not in known_maneuvers(character):
            scene.protest(f"{character.name} has not learned {maneuver.name}.")
        if maneuver.does in ("dodge", "block"):
            _defend(scene, character, maneuver)
        elif maneuver.does == "escape":
            _escape(scene, claim_phase(scene, character), maneuver)
        else:
            _take_aim(scene, claim_phase(scene, character), maneuver)
        return whose_turn(scene)


def _defend(scene: Scene, character: Character, maneuver: Maneuver) -> None:
    fight = the_fight(scene)
    check_able(scene, character)
    character, state, aborts = enlist(scene, character), fight.of(character.id), not may_act(fight, character)
    if aborts and state.stance.aborted:
        scene.protest(f"{character.name} has already aborted their next Phase.")
    elif aborts and state.attacked_at == fight.second:
        scene.protest(f"{character.name} has attacked in this Segment, and cannot abort until the next.")
    move = Move(UNARMED, maneuver)
    dodges = maneuver.does == "dodge"
    move = move._replace(dcv_levels=movable_levels(character.profile, move)) if dodges else move
    stance = structs.replace(state.stance, openings=openings(move), aborted=aborts)
    block = "" if dodges else maneuver.id
    mark(scene, character.id, stance=stance, block=block, blocked=0, haymaker=None, set=False, braced=False)
    fighter, does = fighter_of(scene, character), f"{character.name} {'aborts to' if aborts else 'uses'}"
    values = f"{fighter.block}; {fighter.dcv()}" if fighter.block else fighter.dcv()
    seen = f"{does} {maneuver.does.capitalize()}."
    tell(scene, character, f"{does} {maneuver.name}: {values}.", seen=seen, rule="phases" if aborts else "P51")
    pay_end(scene, character, end_cost(character.profile, move))
    end_phase(scene, character)


def _take_aim(scene: Scene, character: Character, maneuver: Maneuver) -> None:
    if maneuver.does == "brace":
        mark(scene, character.id, braced=True)
        mark_stance(scene, character.id, openings=openings(Move(UNARMED, maneuver)))
        scene.say(f"{character.name} Braces: +2 against range, at half DCV.", rule="P51", about=[character])
    else:
        _need_full_phase(scene, character, maneuver.name)
        mark(scene, character.id, set=True)
        scene.say(f"{character.name} Sets, for +1 OCV.", rule="P51", about=[character])
        end_phase(scene, character)


def _escape(scene: Scene, character: Character, maneuver: Maneuver) -> None:
    state, strength = combatant(scene, character.id), strength_for(character.profile, maneuver)
    if state.stance.grabbed_by:
        grabber = scene.get(Character, state.stance.grabbed_by)
        free = wrestle(scene, character, strength, grabber, state.grip)
        result = "breaks free of" if free else "cannot break free of"
        scene.say(f"{character.name} {result} {grabber.name}.", rule="P53", about=[character, grabber])
        mark_stance(scene, character.id, grabbed_by="" if free else grabber.id)
    elif tangle := tangle_on(scene, character.id):
        struggle(scene, character, tangle, strength)
    else:
        raise Refusal(f"Nobody has hold of {character.name}.")
    pay_end(scene, character, end_cost(character.profile, Move(UNARMED, maneuver)))
    end_phase(scene, character)


class LetGo(Action, frozen=True, kw_only=True):
    """Let go of whoever is grabbed. It takes no time."""

    verb = "let-go"
    page = "fight"
    open_to = "players"

    who: Who = ""

    def apply(self, scene: Scene) -> None:
        if not let_go(scene, character := actor(scene, self.who)):
            raise Refusal(f"{character.name} has hold of nobody.")


class Recover(InPhase, frozen=True, kw_only=True):
    """Spend a Full Phase at half DCV, to get back REC in STUN and END."""

    verb = "recover"
    title = "Take a Recovery"
    page = "fight"
    open_to = "players"

    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        character = claim_phase(scene, actor(scene, self.who))
        _need_full_phase(scene, character, "A Recovery")
        health = recover(character.health, character.frame)
        scene.put(character.with_health(health))
        mark_stance(scene, character.id, openings=(RECOVERING,))
        mark(scene, character.id, set=False, braced=False)
        start = f"{character.name} takes a Recovery"
        tell(scene, character, f"{start}, at half DCV: {figures(health)}.", seen=f"{start}.", rule="recovery")
        end_phase(scene, character)
        return {**health._asdict(), **whose_turn(scene)}


class Run(InPhase, frozen=True, kw_only=True):
    """Move. Up to half of Running takes half a Phase, and more takes it all."""

    verb = "move"
    page = "fight"
    open_to = "players"

    metres: Annotated[int, Ask("How far", arg=True, low=1, high=1000)]
    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        character = claim_phase(scene, actor(scene, self.who))
        state, full = combatant(scene, character.id), running(scene, character)
        half = (full + 1) // 2
        if state.stance.grabbed_by or tangle_on(scene.seen_by(scene.seat), character.id):
            scene.protest(f"{character.name} is {'grabbed' if state.stance.grabbed_by else 'entangled'}.")
        if self.metres > (most := half if state.half_spent else full):
            scene.protest(f"{character.name} can move {most} m in what is left of the Phase.")
        scene.say(f"{character.name} moves {self.metres} m.", about=[character])
        mark(scene, character.id, set=False, braced=False)
        pay_end(scene, character, max(1, round_cost(Fraction(self.metres, 10))))
        (end_phase if self.metres > half else spend_half)(scene, character)
        return whose_turn(scene)


def within_reach(record: Record) -> bool:
    if isinstance(record, Item):
        return record.gear.kind == "weapon" and record.holder == LOOT
    return isinstance(record, Character) and not awake(record)


class PickUp(InPhase, frozen=True, kw_only=True):
    """Pick up a weapon, with half a Phase. Another's may run empty with any shot, and is dry after the fight."""

    verb = "pick-up"
    page = "fight"
    open_to = "players"

    item: Annotated[
        str, Ask("A weapon on the ground, or someone fallen", arg=True, pick=(Item, Character), where=within_reach)
    ]
    who: Who = ""

    def apply(self, scene: Scene) -> Facts:
        character = claim_phase(scene, actor(scene, self.who))
        item = self._weapon(scene, character)
        if item is None:
            spend_half(scene, character)
            return whose_turn(scene)
        if item.id in combatant(scene, character.id).dropped:
            scene.hand(item, character.id)
            start = f"{character.name} takes back"
            tell(scene, character, f"{start} {item.name}.", seen=f"{start} the weapon.")
        else:
            pick_up(scene, item, character)
        mark(scene, character.id, weapon=item.id, set=False, braced=False)
        spend_half(scene, character)
        return whose_turn(scene)

    def _weapon(self, scene: Scene, character: Character) -> Item | None:
        """What a foe holds is a secret, so looking costs a player the time even if there is nothing."""
        found = scene.record(self.item)
        if isinstance(found, Item):
            return found
        fallen = scene.get(Character, self.item)
        for weapon in weapons_of(fallen.profile, carried(scene, fallen)):
            if weapon.item:
                return weapon.item
        if scene.seat.is_gm or fallen.shows_holdings(scene):
            raise Refusal(f"{fallen.name} holds no weapon. Whatever was dropped lies with the loot.")
        scene.say(f"{character.name} finds no weapon on {fallen.name}.", about=[character, fallen])
        return None
