"""Going from room to room, in a body or token by token."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring.charting import lay_out, learn, redraw, swing_open
from scrounge.games.wasteland.exploring.company import facing, keep_track, meet_inhabitants
from scrounge.games.wasteland.exploring.hazards import armed, cross
from scrounge.games.wasteland.exploring.party import file_in, in_the_dark, look_round, room_of, ruins_board, walk_up_to
from scrounge.games.wasteland.exploring.records import OUTSIDE, Way, finds, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, Step
from scrounge.games.wasteland.exploring.turns import KNOWN_ROOM, NEW_ROOM, spend
from scrounge.games.wasteland.harm.surroundings import is_daylight
from scrounge.games.wasteland.maps.features import Light, steps_between
from scrounge.games.wasteland.maps.game import Moving
from scrounge.games.wasteland.maps.records import the_board
from scrounge.games.wasteland.maps.tokens import put_token
from scrounge.games.wasteland.maps.watching import look
from scrounge.games.wasteland.plans.plan import Plan, Space
from scrounge.games.wasteland.sites.room import Room
from scrounge.games.wasteland.wording import listed_are
from scrounge.kit.scene import Scene
from scrounge.names import listed

_WINDOWLESS = ("bunker", "silo", "subway", "caves", "warren", "ship")


def light_in(plan: Plan, space: Space | None, clock: int) -> Light:
    """With no space, it is outside."""
    if not is_daylight(clock):
        return "dark"
    if space is None or space.open_air:
        return "lit"
    return "dark" if space.floor < 0 or plan.layout in _WINDOWLESS else "dim"


def set_the_light(scene: Scene, ruin: Ruin) -> None:
    delve, board = the_delve(scene), ruins_board(scene)
    light = light_in(ruin.plan, ruin.space(delve.room), scene.clock)
    if board and light != delve.light:
        scene.change(delve, light=light)
        scene.change(board, light=light)


def lead(scene: Scene, ruin: Ruin, walkers: Sequence[Character], route: Sequence[Step]) -> bool:
    """Whether they get to its end. They stop at anything that calls for a decision."""
    ids, last, headlines = [who.id for who in walkers], None, len(scene.headlines)
    if route:
        scene.announce(Moving(tuple(ids)))
    for step in route:
        delve = the_delve(scene)
        onward = [
            who for who in walkers if room_of(delve, who) == step.near.room and _goes_on(scene, who, step.far.room)
        ]
        if onward and not cross(scene, ruin.room(step.near.room), onward):
            break
        new, before, last = not ruin.is_entered(step.far.room), _unsettled(scene), step
        if new:
            # Of several new rooms, the headline is the last one's.
            del scene.headlines[headlines:]
            walk_up_to(scene, ruin, walkers, step.near)
        _take(scene, ruin, ids, step)
        arrive(scene, ruin, ids, step.far.room)
        keep_track(scene, ruin)
        if _unsettled(scene) > before or (new and armed(ruin.room(step.far.room))):
            break
        if new and step is not route[-1]:
            look(scene)
    if last:
        file_in(scene, ruin, ids, last.far.square)
        _note_the_overflow(scene, ruin, ids)
        _say_where(scene, ruin, walkers, last.far.room)
    return not route or last is route[-1]


def _unsettled(scene: Scene) -> int:
    """Those with whom the party is at peace are walked past."""
    return sum(not each.at_peace for each in facing(scene))


def _note_the_overflow(scene: Scene, ruin: Ruin, ids: Sequence[str]) -> None:
    delve, board = the_delve(scene), the_board(scene)
    stand = {token.id: ruin.room_at(delve.level, token.square) for token in board.tokens if token.id in ids}
    scene.change(delve, spilled=delve.spilled | {id: room for id, room in stand.items() if room != delve.where[id]})


def _goes_on(scene: Scene, who: Character, to: str) -> bool:
    """Whoever turns back at the threshold has not crossed the room."""
    return the_delve(scene).came_from.get(who.id) != to


def _take(scene: Scene, ruin: Ruin, ids: Sequence[str], step: Step) -> None:
    if (board := ruins_board(scene)) and step.far.level != step.near.level:
        scene.change(board, tokens=tuple(each for each in board.tokens if each.id not in ids), in_view=b"")
    board = lay_out(scene, ruin, step.far.level)
    learn(scene, [step])
    swing_open(scene, step)
    for id in ids:
        put_token(scene, board, id, step.far.square)


def _say_where(scene: Scene, ruin: Ruin, walkers: Sequence[Character], id: str) -> None:
    everyone = len(walkers) == len(scene.present(Character))
    who = "The party is" if everyone else listed_are([it.name for it in walkers])
    room = ruin.room(id)
    told = f"{who} now in: {room.name}" if room else f"{who} outside"
    scene.say(f"{told}.", about=walkers)
    if not scene.headlines:
        scene.headline(told, about=walkers)
    elif set(the_delve(scene).where.values()) != {id}:
        names = listed(it.name for it in walkers)
        scene.headline(f"{names} {'go' if walkers[1:] else 'goes'} ahead of the others", about=walkers)
    say_the_ways(scene, id)


def say_the_ways(scene: Scene, room: str) -> None:
    def told(way: Way) -> str:
        return f"{way.key}, {way.name.lower()}" + (" (barred)" if way.bar else " (unexplored)" * (way.to is None))

    if ways := [told(way) for way in the_chart(scene).ways if way.room == room]:
        scene.say(f"Ways on: {'; '.join(ways)}.")


def arrive(scene: Scene, ruin: Ruin, ids: Sequence[str], id: str) -> None:
    """Their tokens are in the room already."""
    delve, room = the_delve(scene), ruin.room(id)
    moved = [each for each in ids if delve.where.get(each) != id]
    scene.change(
        delve,
        room=id,
        left_lying=delve.left_lying if id in delve.where.values() else tuple(each.id for each in finds(scene)),
        spilled={each: room for each, room in delve.spilled.items() if each not in ids},
        where=delve.where | dict.fromkeys(moved, id),
        came_from=delve.came_from | {each: delve.where.get(each, OUTSIDE) for each in moved},
    )
    if not scene.one(Fight) and id not in delve.where.values():
        spend(scene, KNOWN_ROOM if ruin.is_entered(id) else NEW_ROOM)
    set_the_light(scene, ruin)
    if room and not room.entered:
        _enter(scene, room, scene.get(Character, ids[0]))
        redraw(scene, ruin)
        if not scene.one(Fight):
            look_round(scene, ruin, [scene.get(Character, each) for each in ids], id)
    if room:
        meet_inhabitants(scene, ruin, scene.get(Room, id))


def _enter(scene: Scene, room: Room, first: Character) -> None:
    room = scene.change(room, hidden=False, entered=True, door=room.door and structs.replace(room.door, forced=True))
    scene.headline(room.name, gm=f"{room.number}. {room.name}")
    scene.say(f"{room.name}. {room.text}".strip(), about=[room], event="entered")
    if (hazard := armed(room)) and hazard.sign:
        scene.say(hazard.sign, rule="ruin-hazards")
    if in_the_dark(scene, first):
        scene.say("It is pitch dark, and they go by touch.", rule="ruin-light")


def follow_tokens(scene: Scene, ruin: Ruin) -> None:
    """Whoever has walked, been thrown or been put into another room has gone there."""
    if not (board := ruins_board(scene)):
        return
    level, party = the_delve(scene).level, scene.present(Character)
    for who in party:
        if not (token := board.token(who.id)):
            continue
        was, now = room_of(the_delve(scene), who), ruin.room_at(level, token.square)
        if now == OUTSIDE:
            near = (it for it in ruin.out_of(OUTSIDE) if steps_between(it.near.square, token.square) <= 1)
            learn(scene, [step for step in near if step.near.level == level and not ruin.is_secret(step)])
        if now not in (was, the_delve(scene).spilled.get(who.id)) and (
            now != OUTSIDE or level == ruin.plan.floors[0].level
        ):
            if _goes_on(scene, who, now):
                cross(scene, ruin.room(was), [who])
            arrive(scene, ruin, [who.id], now)
    delve = the_delve(scene)
    if late := [who.id for who in party if not board.token(who.id)]:
        space = ruin.space(delve.room)
        file_in(scene, ruin, late, space.middle if space else ruin.plan.floor(level).arrival)
    if (where := {who.id: room_of(delve, who) for who in party}) != delve.where:
        scene.change(delve, where=where)
