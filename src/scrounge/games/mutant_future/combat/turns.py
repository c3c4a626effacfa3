"""The sequence of a fight: surprise, initiative, whose turn it is, and who comes and goes."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from scrounge.games.mutant_future.combat.landing import land_waiting
from scrounge.games.mutant_future.combat.state import (
    STEPS,
    Fight,
    Fighter,
    acts_at_once,
    change_fighter,
    fighter_of,
    standing,
    team_of,
    the_fight,
)
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.telling import modified
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import roll_surprise
from scrounge.games.mutant_future.rules.vocabulary import ROUND
from scrounge.games.wasteland.encounters.foes import Arrived
from scrounge.kit.events import Left
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed


def by_sides(world: World) -> bool:
    return world.option("initiative") == "side"


def new_fighter(character: Character, team: str = "") -> Fighter:
    return Fighter(id=character.id, team=team or team_of(character), xp=character.foe.worth if character.foe else 0)


def teams(world: World) -> list[str]:
    """The sides that still stand, in the order in which they roll: the party first."""
    present = standing(world, the_fight(world))
    return list(dict.fromkeys(fighter.team for fighter, _ in sorted(present, key=_party_first)))


def surprise(scene: Scene, team: str) -> None:
    for fighter in the_fight(scene).team(team):
        change_fighter(scene, fighter.id, surprised=True)


def roll_for_surprise(scene: Scene) -> None:
    for team in teams(scene):
        members = [character for fighter, character in standing(scene, the_fight(scene)) if fighter.team == team]
        surprised_on = min(Figures(scene, member).surprised_on for member in members)
        surprised, (roll,) = scene.dice.watch(roll_surprise, surprised_on)
        verdict = "surprised, and lose the first round" if surprised else "not surprised"
        told = f"{team}: {verdict} (d6: {roll}, against {surprised_on} or less)."
        scene.say(f"{team}: {verdict}.", gm=told, rule="M7")
        if surprised:
            surprise(scene, team)


def begin_round(scene: Scene) -> None:
    fight = the_fight(scene)
    fresh = (
        structs.replace(each, done=False, used=(), surprised=each.surprised and not fight.round) for each in fight.order
    )
    fight = scene.change(fight, round=fight.round + 1, order=tuple(fresh))
    scene.say(f"Round {fight.round}.", rule="sequence")
    _roll_initiative(scene, sorted(standing(scene, fight), key=_party_first), {})
    _give_turn(scene, None)


def pass_turn(scene: Scene) -> None:
    """To the next who can act, in this round or the next."""
    fight = the_fight(scene)
    last = fight.fighter(fight.turn)
    change_fighter(scene, fight.turn, done=True)
    fight = scene.change(fight, turn="")
    following = _next_up(scene)
    if not (last and following and following.initiative == last.initiative):
        land_waiting(scene, fight)
    if _next_up(scene):
        _give_turn(scene, last)
    else:
        scene.tick(ROUND)
        begin_round(scene)


def sort_order(scene: Scene) -> None:
    """By initiative; and within a side, by the sheet's sequence. Those who have acted stay ahead."""
    fight = the_fight(scene)
    ranks = {team: rank for rank, team in enumerate(teams(scene))}

    def place(fighter: Fighter) -> tuple[int, ...]:
        to_come = not fighter.done and fighter.id != fight.turn
        step = STEPS.index(fighter.step) if to_come else 0
        return -fighter.initiative, ranks.get(fighter.team, len(ranks)), to_come, step

    scene.change(fight, order=tuple(sorted(fight.order, key=place)))


def reorder(scene: Scene) -> None:
    """After a declaration. Whoever has the turn and has not used it may have to wait."""
    fight = the_fight(scene)
    acting = fight.fighter(fight.turn)
    if acting and not acting.used:
        scene.change(fight, turn="")
    sort_order(scene)
    if acting and not acting.used:
        if (first := _next_up(scene)) and first.id != acting.id and first.initiative == acting.initiative:
            _give_turn(scene, acting)
        else:
            scene.change(fight, turn=acting.id)


def take_in(scene: Scene, characters: Sequence[Character], team: str = "") -> None:
    """Someone who joins after their initiative has gone by waits for the next round (M27)."""
    fight = the_fight(scene)
    known = {fighter.team: fighter.initiative for fighter, _ in standing(scene, fight)}
    newcomers = [(new_fighter(character, team), character) for character in characters]
    earlier = {fighter.id: fighter for fighter in fight.order}
    ids = {character.id for character in characters}
    staying = (fighter for fighter in fight.order if fighter.id not in ids)
    scene.change(fight, order=(*staying, *(fighter for fighter, _ in newcomers)))
    scene.say(f"Joining the fight: {listed(each.name for each in characters)}.", rule="M27", about=characters)
    _roll_initiative(scene, newcomers, known)
    fight = the_fight(scene)
    acting = fight.fighter(fight.turn)
    for fighter in fight.order:
        if fighter.id in ids:
            had_turn = fighter.id in earlier and earlier[fighter.id].done
            change_fighter(scene, fighter.id, done=had_turn or bool(acting and fighter.initiative > acting.initiative))
    sort_order(scene)
    if not acting and _next_up(scene):
        _give_turn(scene, None)


def take_out(scene: Scene, ids: Sequence[str], how: str) -> None:
    """If it was the turn of one of them, it passes on."""
    for id in ids:
        change_fighter(scene, id, gone=how)
    if the_fight(scene).turn in ids:
        pass_turn(scene)


def take_in_arrivals(scene: Scene, arrived: Arrived) -> None:
    if scene.one(Fight):
        take_in(scene, [scene.get(Character, each.id) for each in arrived.characters])


def notice_departure(scene: Scene, left: Left) -> None:
    """The dead keep their place, in case the Mutant Lord brings them back. The turn passes over them."""
    id = left.character.id
    if not fighter_of(scene, id):
        return
    if left.how != "dead":
        take_out(scene, [id], "dead" if left.character.status == "dead" else "left")
    elif the_fight(scene).turn == id:
        pass_turn(scene)


def _party_first(pair: tuple[Fighter, Character]) -> tuple[bool, str]:
    fighter, character = pair
    return character.side != "party", fighter.team


def _roll_initiative(scene: Scene, who: Iterable[tuple[Fighter, Character]], sides: dict[str, int]) -> None:
    """`sides` holds the rolls already made in this round."""
    told, rolled = [], {}
    for fighter, character in who:
        if not by_sides(scene):
            bonus = Figures(scene, character).initiative
            rolled[fighter.id] = scene.secret_dice.die(6) + bonus.total
            shown = modified(scene.secret_dice.rolls[-1], bonus)
            told.append(f"{character.name} {shown if character.side == 'party' else rolled[fighter.id]}")
            continue
        if fighter.team not in sides:
            sides[fighter.team] = scene.secret_dice.die(6)
            told.append(f"{fighter.team} {sides[fighter.team]}")
        rolled[fighter.id] = sides[fighter.team]
    fight = the_fight(scene)
    order = (structs.replace(each, initiative=rolled.get(each.id, each.initiative)) for each in fight.order)
    scene.change(fight, order=tuple(order))
    sort_order(scene)
    if told:
        scene.say(f"Initiative: {', '.join(told)}.", rule="sequence")


def _next_up(world: World) -> Fighter | None:
    present = standing(world, the_fight(world))
    return next((each for each, who in present if not (each.done or each.surprised or who.helpless)), None)


def _give_turn(scene: Scene, last: Fighter | None) -> None:
    fighter = _next_up(scene)
    if not fighter:
        scene.say("Nobody can act in this round.", rule="sequence")
        return
    fight = the_fight(scene)
    passed_over = fight.order.index(fighter)
    order = (structs.replace(each, done=True) if at < passed_over else each for at, each in enumerate(fight.order))
    fight = scene.change(fight, turn=fighter.id, order=tuple(order))
    if acts_at_once(scene, fight) and not (last and last.initiative == fighter.initiative):
        scene.say(f"Those tied on {fighter.initiative} act at once: damage lands after all have acted.", rule="M7")
    scene.say(f"It is {scene.get(Character, fighter.id).name}'s turn.")
