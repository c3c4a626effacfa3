"""The game's `OrderOfPlay`: whose turn it is, and who comes and goes."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec import structs

from scrounge.games.mutant_future.combat.model import sequence
from scrounge.games.mutant_future.combat.model.state import (
    Entrant,
    Fight,
    acts_at_once,
    entrant_of,
    party_first,
    standing,
    the_fight,
)
from scrounge.games.mutant_future.combat.tracker.clock import start_to_fight
from scrounge.games.mutant_future.combat.tracker.playing import end_lapsed_ties, land_waiting
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.telling import modified
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import roll_surprise
from scrounge.games.mutant_future.rules.vocabulary import ROUND
from scrounge.games.wasteland.combat.events import Fled
from scrounge.games.wasteland.combat.fight import FOES, PARTY, Gone, change_entrants, side_of
from scrounge.games.wasteland.combat.roster import Surprise
from scrounge.kit.commands import Facts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def by_sides(world: World) -> bool:
    return world.option("initiative") == "side"


def begin(scene: Scene, characters: Sequence[Character], surprise: Surprise) -> None:
    scene.put(Fight(name="The fight", entrants=tuple(map(_entrant, characters))))
    all_ = _by_side(scene, (each.id for each in characters))
    for side, members in all_.items():
        surprised, working = side == {"party": PARTY, "foes": FOES}.get(surprise), ""
        if surprise == "roll":
            others = (each for other in all_.values() if other is not members for each in other.values())
            dice = scene.dice.named("for surprise", next(iter(members)))
            most = sequence.surprised_on(members.values(), others)
            surprised, working = roll_surprise(most, dice), f" (d6: {dice.made[0]}, against {most} or less)"
        if surprised or working:
            told = f"{side}: {'surprised, and lose the first round' if surprised else 'not surprised'}"
            scene.say(f"{told}.", gm=f"{told}{working}.", rule="M7")
        change_entrants(scene, *members, surprised=surprised)
    start_to_fight(scene, [id for members in all_.values() for id in members])
    _begin_round(scene)


def take_in(scene: Scene, characters: Sequence[Character], side: str) -> None:
    """Someone who joins after their initiative has gone by waits for the next round (M27)."""
    fight, ids = the_fight(scene), [each.id for each in characters]
    before = {each.id for each in fight.entrants}
    known = {entrant.side: entrant.initiative for entrant, _ in standing(scene)} if by_sides(scene) else {}
    had_turn = [each.id for each in fight.entrants if each.id in ids and each.done]
    newcomers = [_entrant(each, side) for each in characters]
    newcomers = [structs.replace(each, initiative=known.get(each.side, 0)) for each in newcomers]
    scene.change(fight, entrants=(*(each for each in fight.entrants if each.id not in ids), *newcomers))
    fight = _roll_initiative(scene, (each.id for each in newcomers if each.side not in known))
    acting = fight.entrant(fight.acting)
    gone_by = (each.id for each in fight.entrants if acting and each.id in ids and each.initiative > acting.initiative)
    change_entrants(scene, *had_turn, *gone_by, done=True)
    start_to_fight(scene, [id for id in ids if id not in before])
    if not (acting or the_fight(scene).acting) and _next_up(scene):
        _give_turn(scene, None)


def take_out(scene: Scene, ids: Sequence[str], how: Gone) -> None:
    change_entrants(scene, *ids, gone=how)
    end_lapsed_ties(scene)
    if the_fight(scene).acting in ids:
        pass_turn(scene)


def notice_flight(scene: Scene, fled: Fled) -> None:
    if entrant_of(scene, fled.who) and scene.get(Character, fled.who).hp:
        take_out(scene, [fled.who], "fled")


def notice_death(scene: Scene, character: Character) -> None:
    if the_fight(scene).acting == character.id:
        pass_turn(scene)


def is_down(world: World, character: Character) -> bool:
    return character.helpless or character.has("controlled")


def moment(world: World) -> object:
    fight = the_fight(world)
    return fight.round, fight.acting if world.record(fight.acting) else ""


def whose_turn(world: World) -> Facts:
    fight = the_fight(world)
    acting = world.record(fight.acting)
    return {"round": fight.round, "turn": acting.name if acting else None}


def heading(world: World) -> str:
    number, name = whose_turn(world).values()
    return f"Round {number}: " + (f"{name}'s turn" if name else "nobody can act")


def pass_turn(scene: Scene) -> None:
    """To the next who can act, in this round or the next."""
    last = the_fight(scene).entrant(the_fight(scene).acting)
    change_entrants(scene, the_fight(scene).acting, done=True)
    fight = scene.change(the_fight(scene), acting="")
    if not (last and (following := _next_up(scene)) and following.initiative == last.initiative):
        change_entrants(
            scene, *(it.id for it in fight.entrants if last and it.initiative >= last.initiative), done=True
        )
        land_waiting(scene)
    if _next_up(scene):
        _give_turn(scene, last)
    else:
        scene.tick(ROUND)
        _begin_round(scene)


def reorder(scene: Scene) -> None:
    """After a declaration. Whoever has the turn and has not used it may have to wait."""
    acting, first = the_fight(scene).entrant(the_fight(scene).acting), _next_up(scene)
    if acting and first and not acting.used and first.id != acting.id and first.initiative == acting.initiative:
        _give_turn(scene, acting)


def _entrant(character: Character, side: str = "") -> Entrant:
    return Entrant(id=character.id, side=side or side_of(character), xp=character.foe.worth if character.foe else 0)


def _by_side(world: World, ids: Iterable[str]) -> dict[str, dict[str, Numbers]]:
    """The party first, and each side as they joined."""
    wanted, found = set(ids), dict[str, dict[str, Numbers]]()
    for entrant in sorted(the_fight(world).entrants, key=lambda each: party_first(each.side)):
        if entrant.id in wanted:
            found.setdefault(entrant.side, {})[entrant.id] = Figures(world, world.get(Character, entrant.id))
    return found


def _begin_round(scene: Scene) -> None:
    fight = the_fight(scene)
    fresh = (
        structs.replace(it, done=False, used=(), moved=0, ran=False, surprised=it.surprised and not fight.round)
        for it in fight.entrants
    )
    scene.say(f"Round {scene.change(fight, round=fight.round + 1, entrants=tuple(fresh)).round}.", rule="sequence")
    _roll_initiative(scene, (entrant.id for entrant, _ in standing(scene)))
    _give_turn(scene, None)


def _roll_initiative(scene: Scene, ids: Iterable[str]) -> Fight:
    rolling, dice, told = _by_side(scene, ids), scene.dice.named(""), []
    units = sequence.units(rolling, by_sides(scene))
    counts = {unit: count for count, acting in sequence.roll_initiative(units, dice) for unit in acting}
    for unit, roll in zip(units, dice.made, strict=True):
        change_entrants(scene, *unit.members, initiative=counts[unit])
        own = rolling[unit.side][unit.roller]
        shown = modified(roll, own.initiative) if own.character.side == "party" else counts[unit]
        helped = f" ({roll.total}, {unit.bonus:+})" * bool(unit.bonus and own.character.side == "party")
        told.append(f"{unit.side} {counts[unit]}{helped}" if by_sides(scene) else f"{own.character.name} {shown}")
    if told:
        scene.say(f"Initiative: {', '.join(told)}.", rule="sequence")
    return the_fight(scene)


def _next_up(world: World) -> Entrant | None:
    return next((each for each, who in standing(world) if not (each.done or each.surprised or who.helpless)), None)


def _give_turn(scene: Scene, last: Entrant | None) -> None:
    if not (entrant := _next_up(scene)):
        scene.say("Nobody can act in this round.", rule="sequence")
        return
    passed_over = takewhile(lambda each: each.id != entrant.id, the_fight(scene).order)
    change_entrants(scene, *(each.id for each in passed_over), done=True)
    scene.change(the_fight(scene), acting=entrant.id)
    if acts_at_once(scene) and not (last and last.initiative == entrant.initiative):
        scene.say(f"Those tied on {entrant.initiative} act at once: damage lands after all have acted.", rule="M7")
    scene.say(f"It is {scene.get(Character, entrant.id).name}'s turn.")
