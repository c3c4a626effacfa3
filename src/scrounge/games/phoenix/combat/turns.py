"""Whose turn it is, and the passing of Phases, Segments and Turns."""

from collections.abc import Iterable

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.hero.combat.fighter import quickness
from scrounge.games.hero.combat.stance import start_phase
from scrounge.games.hero.combat.tables import phases
from scrounge.games.phoenix.combat.injuries import TURN, awake, end_of_turn, figures, let_go, secret, suffer, tell
from scrounge.games.phoenix.combat.records import Combatant, Fight, combatant, effects_on, mark, the_fight
from scrounge.games.phoenix.gear.inventory import reveal
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.encounters.foes import appear
from scrounge.kit.clock import MINUTE
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

MOST_COMBATANTS = 200


def fighting(world: World, fight: Fight) -> list[Character]:
    """Those in the fight that the seat knows of, in the order that they joined."""
    return [each for state in fight.combatants if isinstance(each := world.record(state.id), Character)]


def standing_foes(world: World) -> list[Character]:
    return [each for each in world.all(Character) if each.side == "foe" and awake(each) and not each.hidden]


def by_quickness(characters: Iterable[Character]) -> list[Character]:
    return sorted(characters, key=lambda each: (-quickness(each.profile), secret(each)))


def waiting(world: World, fight: Fight) -> list[Character]:
    """Those whose turn in this Segment is not over. A Haymaker lands last."""
    present = [each for each in fighting(world, fight) if each.status == "active" and not each.hidden]
    left = [each for each in by_quickness(present) if not fight.of(each.id).done]
    swinging = [each for each in left if (blow := fight.of(each.id).haymaker) and blow.lands <= fight.second]
    due = [each for each in left if fight.segment in phases(each.profile.characteristics.SPD)]
    return [*(each for each in due if each not in swinging), *swinging]


def enlist(scene: Scene, character: Character) -> Character:
    """Bring someone into the fight, and into sight."""
    if character.hidden:
        character = scene.get(Character, appear(scene, [character])[0].id)
    fight = the_fight(scene)
    if not fight.has(character.id):
        if len(fight.combatants) >= MOST_COMBATANTS:
            raise Refusal(f"A fight holds {MOST_COMBATANTS} at most. Clear some of the dead away.")
        scene.change(fight, combatants=(*fight.combatants, Combatant(id=character.id)))
    for item in scene.held_by(Item, character.id):
        if item.is_armor and item.worn and item.seen:
            reveal(scene, item)
    return character


def withdraw(scene: Scene, character: Character) -> None:
    let_go(scene, character)
    fight = the_fight(scene)
    scene.change(fight, combatants=tuple(each for each in fight.combatants if each.id != character.id))
    if fight.acting == character.id:
        pass_turn(scene)


def actor(world: World, who: str) -> Character:
    """Whoever is named; or else the one whose Phase it is, or the player's own character."""
    if who:
        return world.get(Character, who)
    fight = world.one(Fight)
    known = (each for each in world.all(Character) if world.seat.is_gm or not each.hidden)
    mine = [each for each in known if world.is_mine(each) and each.status == "active"]
    likely = [each for each in mine if fight and each.id == fight.acting] or mine
    if len(likely) != 1:
        raise Refusal("Say who does it.", field="who")
    return likely[0]


def check_able(scene: Scene, character: Character) -> None:
    if not awake(character):
        scene.protest(f"{character.name} is knocked out.")
    elif combatant(scene, character.id).stance.stunned:
        scene.protest(f"{character.name} is Stunned.")
    for effect in effects_on(scene.seen_by(scene.seat), character.id):
        if effect.no_actions:
            scene.protest(f"{character.name} cannot act: {effect.name}.")


def claim_phase(scene: Scene, character: Character) -> Character:
    """Object unless it is their Phase, or they are holding one. The hidden may strike when they like."""
    fight = the_fight(scene)
    check_able(scene, character)
    if not (character.hidden or may_act(fight, character)):
        acting = scene.record(fight.acting)
        whose = f" It is {acting.name}'s." if acting and not acting.hidden else ""
        scene.protest(f"It is not {character.name}'s Phase.{whose}")
    return enlist(scene, character)


def may_act(fight: Fight, character: Character) -> bool:
    return fight.acting == character.id or fight.of(character.id).holding


def end_phase(scene: Scene, character: Character) -> None:
    mark(scene, character.id, holding=False)
    if the_fight(scene).acting == character.id:
        pass_turn(scene)
    else:
        skip_the_felled(scene)


def skip_the_felled(scene: Scene) -> None:
    """Pass the turn if whoever has it has just been Stunned or knocked out."""
    fight = scene.one(Fight)
    acting = scene.record(fight.acting) if fight else None
    if isinstance(acting, Character) and (not awake(acting) or combatant(scene, acting.id).stance.stunned):
        pass_turn(scene)


def pass_turn(scene: Scene) -> None:
    """On to the next fighter who can act, or to the end of a Turn in which nobody could."""
    mark(scene, the_fight(scene).acting, done=True)
    scene.change(the_fight(scene), acting="")
    for _ in range(2 * TURN):
        while queue := waiting(scene, the_fight(scene)):
            if _start_phase(scene, queue[0]):
                fight = scene.change(the_fight(scene), acting=queue[0].id)
                scene.say(f"{fight.moment}: {queue[0].name}'s Phase.{_one_sided(scene, fight)}")
                return
            mark(scene, queue[0].id, done=True)
        _next_segment(scene)
    scene.say(f"{the_fight(scene).moment}: nobody can act.")


def _start_phase(scene: Scene, character: Character) -> bool:
    fight, name = the_fight(scene), character.name
    state = fight.of(character.id)
    if state.haymaker and state.haymaker.lands == fight.second:
        return True
    start, stance, health = start_phase(state.stance, character.health, character.frame)
    mark(scene, character.id, stance=stance, holding=False, haymaker=None, half_spent=start == "rises")
    if start != "spent":
        mark(scene, character.id, block="", blocked=0)
    if health != character.health:
        tell(scene, character, f"{name} recovers: {figures(health)}.", rule="knocked-out")
        suffer(scene, character, health, "")
    if start == "clears":
        scene.say(f"{name} spends the Phase shaking off being Stunned.", rule="stunned")
    elif start == "spent":
        scene.say(f"{name} has already spent this Phase by aborting.", rule="phases")
    elif start == "rises":
        scene.say(f"{name} gets up, with half the Phase.", rule="P55")
    if start not in ("acts", "rises"):
        return False
    held_by = next((effect for effect in effects_on(scene, character.id) if effect.no_actions), None)
    if held_by:
        scene.say(f"{name} loses the Phase: {held_by.name}.")
    return held_by is None


def _next_segment(scene: Scene) -> None:
    fight = the_fight(scene)
    if fight.segment == 12:
        for character in fighting(scene, fight):
            if character.status == "active":
                end_of_turn(scene, character, full_minute=fight.second > 0 and fight.second % MINUTE == 0)
    fight = the_fight(scene)
    fresh = tuple(
        structs.replace(each, done=False, haymaker=blow if blow and blow.lands > fight.second else None)
        for each in fight.combatants
        for blow in [each.haymaker]
    )
    scene.change(fight, second=fight.second + 1, combatants=fresh)
    scene.tick(1)


def _one_sided(world: World, fight: Fight) -> str:
    everyone = [each for each in fighting(world, fight) if not each.hidden]
    standing = {each.side == "foe" for each in everyone if awake(each)}
    if True not in standing and any(each.side == "foe" for each in everyone):
        return " No foe is standing."
    return "" if False in standing else " None of the party is standing."
