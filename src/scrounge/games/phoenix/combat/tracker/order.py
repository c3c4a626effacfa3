"""Phoenix's `OrderOfPlay`, and who may act now."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.phoenix.combat.model.deeds import Simple
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.model.values import Stance
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of, is_wary
from scrounge.games.phoenix.combat.tracker.playing import pass_turn, play
from scrounge.games.phoenix.gear.inventory import reveal
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.combat.fight import FOES, PARTY, Gone, change_entrants, side_of, the_fight
from scrounge.games.wasteland.combat.roster import Surprise
from scrounge.games.wasteland.effects.in_force import is_helpless
from scrounge.games.wasteland.foes.on_table import appear
from scrounge.kit.commands import Facts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

MOST_FIGHTERS = 200


def begin(scene: Scene, characters: Sequence[Character], surprise: Surprise) -> None:
    scene.put(Fight(name="The fight"))
    scene.headline("A fight begins")
    take_in(scene, characters, "")
    if side := {"party": PARTY, "foes": FOES}.get(surprise):
        scene.say(f"The {surprise} {'is' if side == PARTY else 'are'} surprised.", rule="P50")
        caught = [
            each.id for each in characters if side_of(each) == side and not is_wary(fighter_of(scene, each).figures)
        ]
        change_entrants(scene, *caught, stance=Stance(surprised=True), called_at=0)
    pass_turn(scene)


def take_in(scene: Scene, characters: Sequence[Character], side: str) -> None:
    """Whoever has a Phase in this Segment still gets it (P50)."""
    fight = the_fight(scene, Fight)
    entrants = {each.id: each for each in fight.entrants}
    for each in characters:
        entrants[each.id] = structs.replace(fight.of(each.id), side=side or side_of(each), gone="")
        for item in scene.held_by(Item, each.id):
            if item.is_armor and item.worn and item.seen:
                reveal(scene, item)
    if sum(not each.gone for each in entrants.values()) > MOST_FIGHTERS:
        raise Refusal(f"A fight holds {MOST_FIGHTERS} at most. Clear some of the dead away.")
    scene.change(fight, entrants=tuple(entrants.values()))


def take_out(scene: Scene, ids: Sequence[str], how: Gone) -> None:
    change_entrants(scene, *ids, gone=how)
    for id in ids:
        notice_death(scene, scene.get(Character, id))


def notice_death(scene: Scene, character: Character) -> None:
    play(scene, Simple(character.id, what="withdraw"), leads=False)


def is_down(world: World, character: Character) -> bool:
    return not character.awake


def moment(world: World) -> object:
    fight = the_fight(world, Fight)
    return fight.second, fight.acting if world.record(fight.acting) else ""


def whose_turn(world: World) -> Facts:
    if not (fight := world.one(Fight)):
        return {}
    acting = world.record(fight.acting)
    return {"segment": fight.segment, "acting": acting.name if acting else None}


def enlist(scene: Scene, character: Character) -> Character:
    """Bring someone into the fight, and into sight."""
    if character.hidden:
        character = scene.get(Character, appear(scene, [character])[0].id)
    fight = the_fight(scene, Fight)
    take_in(scene, [character], fight.of(character.id).side)
    return character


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


def check_able(scene: Scene, character: Character) -> Character:
    if not character.awake:
        scene.protest(f"{character.name} is knocked out.")
    elif fighter_of(scene, character).stance.stunned:
        scene.protest(f"{character.name} is Stunned.")
    for effect in character.effects:
        if is_helpless([effect], WORDS):
            scene.protest(f"{character.name} cannot act: {effect.name}.")
    return character


def claim_phase(scene: Scene, character: Character, *, charging: bool = False) -> Character:
    """Object unless it is their Phase, or they are holding one. The hidden may strike when they like."""
    fight = the_fight(scene, Fight)
    check_able(scene, character)
    if not (character.hidden or fight.may_act(character.id)):
        acting = scene.record(fight.acting)
        whose = f" It is {acting.name}'s." if acting and not acting.hidden else ""
        scene.protest(f"It is not {character.name}'s Phase.{whose}")
    elif fight.of(character.id).has_run and not charging:
        scene.protest(f"{character.name} has made a Full Move, which only a Move By or a Move Through can follow.")
    return enlist(scene, character)


def claim_any_time(scene: Scene, character: Character) -> Character:
    """Their Phase, if there is a fight."""
    return (claim_phase if scene.one(Fight) else check_able)(scene, character)


def bar_to_aborting(fight: Fight, id: str) -> str:
    entrant = fight.of(id)
    if entrant.stance.aborted:
        return "has already aborted their next Phase"
    if entrant.stance.surprised:
        return "is surprised, and cannot abort"
    return "has acted in this Segment, and cannot abort until the next" * (entrant.acted_at == fight.second)
