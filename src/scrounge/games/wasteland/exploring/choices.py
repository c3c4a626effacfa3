"""What a seat can do in a room, besides going on: searching, taking finds and going back."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring.company import (
    stand_offs,
)
from scrounge.games.wasteland.exploring.gauges import lighting_up, needs_light
from scrounge.games.wasteland.exploring.hazards import armed
from scrounge.games.wasteland.exploring.moving import Enter, LeaveRuin
from scrounge.games.wasteland.exploring.party import at_hand, played
from scrounge.games.wasteland.exploring.records import finds, the_chart, the_delve
from scrounge.games.wasteland.exploring.refereeing import MakeNoise, NextTurn, Visitors
from scrounge.games.wasteland.exploring.searching import LookCloser, MakeSafe, SearchRoom, TakeFinds
from scrounge.games.wasteland.exploring.secrets import numbered
from scrounge.games.wasteland.exploring.tasks import task_button
from scrounge.games.wasteland.exploring.turns import turns_due
from scrounge.games.wasteland.foes.on_table import AddFoes
from scrounge.games.wasteland.sites.room import Room
from scrounge.kit.basics.giving import Give
from scrounge.kit.buttons import button
from scrounge.kit.records import STASH, Item
from scrounge.kit.views import Badge, Button, Row
from scrounge.kit.world import World
from scrounge.names import counted, listed, several

_MOST_FINDS, _MOST_FRESH = 30, 4


class Spoils(Struct, frozen=True, kw_only=True):
    fresh: Sequence[Row]
    """Found since the party last moved on."""
    rest: Sequence[Row]
    buttons: Sequence[Button]


def likely_actions(world: World, room: Room | None) -> list[Button]:
    """The two or three things that make sense here and now, besides going on."""
    if stand_offs(world):
        return []
    found, due = [], turns_due(the_delve(world))
    if world.seat.is_gm and due:
        found.append(button(world, NextTurn, f"Pass {counted(due, 'turn')}" if due > 1 else "End the turn"))
    if needs_light(world):
        found += [light for _, light in lighting_up(world)[:1]]
    if room and at_hand(world, room.id):
        if (hazard := armed(room)) and hazard.noticed:
            found.append(task_button(world, MakeSafe))
        elif the_chart(world).signs.get(room.id):
            found.append(task_button(world, LookCloser))
        if not room.searched:
            found.append(task_button(world, SearchRoom, "Search, and risk it" if _is_risky(world, room) else "Search"))
    if world.seat.is_gm and (strays := set(the_delve(world).where.values()) - {room.id if room else ""}):
        found += [button(world, Enter, "Regroup here", room=room.id)] if room and strays else []
    return [structs.replace(each, primary=not at) for at, each in enumerate(found)]


def _is_risky(world: World, room: Room) -> bool:
    return bool(the_chart(world).signs.get(room.id) or ((hazard := armed(room)) and hazard.noticed))


def other_actions(world: World, room: Room | None) -> Iterator[Button]:
    if room and room.searched and at_hand(world, room.id):
        yield task_button(world, SearchRoom, "Search again" + ", and risk it" * _is_risky(world, room))
    yield from (light for _, light in lighting_up(world))
    if world.seat.is_gm:
        yield button(world, NextTurn, "Wait a turn")
        yield button(world, MakeNoise, ask=["loudness"])
        yield button(world, Visitors)
        yield button(world, AddFoes, ask=("count", "hidden"))


def leaving(world: World) -> Button | None:
    return button(world, LeaveRuin) if world.seat.is_gm else None


def going_alone(world: World) -> str:
    """For a player, whose tap on a door moves fewer than the GM's does."""
    mine = played(world)
    if not mine or len(mine) == len(world.present(Character)):
        return ""
    return f"A door takes only {listed(who.name for who in mine)}. The GM moves the whole party."


def spoils(world: World) -> Spoils | None:
    items, mine, lying = finds(world), played(world), the_delve(world).left_lying
    if not (items and mine):
        return None
    to = STASH if world.seat.is_gm else mine[0].id

    def row(item: Item) -> Row:
        give = button(world, Give, item=item.id) if to == STASH else button(world, Give, "Take", item=item.id, to=to)
        return Row(several(world.name(item), item.count), link=item.id, buttons=[give])

    ordered = sorted(items, key=lambda item: item.id not in lying)[::-1][:_MOST_FINDS]
    fresh = [item for item in ordered if item.id not in lying][:_MOST_FRESH]
    label = f"All {len(items)} to the stash" if to == STASH else f"Take all {len(items)}"
    everything = button(world, TakeFinds, label if items[1:] else "To the stash", to=to)
    return Spoils(
        fresh=list(map(row, fresh)),
        rest=[row(item) for item in ordered if item not in fresh],
        buttons=[everything] * (to == STASH or len(items) > 1),
    )


def rooms_to_go_to(world: World, here: str) -> Iterator[Row]:
    """Those that have been entered: first where the others are, and then any with something left to do."""
    delve, chart, ranked = the_delve(world), the_chart(world), []
    for id in dict.fromkeys(way.room for way in chart.ways if way.room != here):
        if room := world.maybe(Room, id):
            ways = [way for way in chart.ways if way.room == id]
            new, others = sum(way.to is None for way in ways), id in delve.where.values()
            badges = [Badge("the others", "good")] * others + [Badge(f"{new} unexplored", "warn")] * bool(new)
            badges += [Badge("not searched", "quiet")] * (not room.searched)
            if rise := ways[0].level - delve.level:
                badges.append(Badge("above" if rise > 0 else "below", "quiet"))
            name = numbered(room) if world.seat.is_gm else room.name
            go = [button(world, Enter, "Go", room=id)] * bool(played(world))
            ranked.append(((not others, not new, room.searched), Row(name, badges=badges, buttons=go)))
    yield from (row for _, row in sorted(ranked, key=lambda each: each[0]))
