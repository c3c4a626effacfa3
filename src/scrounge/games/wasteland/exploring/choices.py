"""What a seat can do in a ruin, as buttons."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, structs

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.encounters.rules import ILL_DISPOSED
from scrounge.games.wasteland.exploring.company import (
    SURPRISES,
    WELL_DISPOSED,
    as_they_seem,
    facing,
    in_view,
    manner_of,
    members,
    of_them,
    roll_call,
    stand_offs,
)
from scrounge.games.wasteland.exploring.doors import Force, Listen, OpenWith, PickLock
from scrounge.games.wasteland.exploring.game import exploring_rules
from scrounge.games.wasteland.exploring.gauges import lighting_up, needs_light
from scrounge.games.wasteland.exploring.hazards import armed
from scrounge.games.wasteland.exploring.moving import Enter, Go, LeaveRuin
from scrounge.games.wasteland.exploring.party import at_hand, played
from scrounge.games.wasteland.exploring.records import Company, Way, finds, the_chart, the_delve
from scrounge.games.wasteland.exploring.refereeing import (
    FightThem,
    LetThemBe,
    MakeNoise,
    NameThem,
    NextTurn,
    Parley,
    TheyYield,
    TradeWithThem,
    Visitors,
    will_trade,
)
from scrounge.games.wasteland.exploring.ruin import Ruin
from scrounge.games.wasteland.exploring.searching import LookCloser, MakeSafe, SearchRoom, TakeFinds
from scrounge.games.wasteland.exploring.secrets import beyond, numbered, warning
from scrounge.games.wasteland.exploring.tasks import Task
from scrounge.games.wasteland.exploring.telling import has_told_all, will_tell
from scrounge.games.wasteland.exploring.turns import turns_due
from scrounge.games.wasteland.foes.on_table import AddFoes, Appear
from scrounge.games.wasteland.sites.room import DOOR_STRENGTHS, STUCK, Room
from scrounge.kit.basics.roster import Give
from scrounge.kit.buttons import button
from scrounge.kit.records import STASH, Item
from scrounge.kit.views import Badge, Button, Row
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed, several

_MOST_GADGETS = 2
_ORDINALS = {1: "2nd", 2: "3rd"}
_MOST_FINDS, _MOST_FRESH = 30, 4


class Exit(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    leads: str
    """Where to, as far as the seat knows."""
    note: str = ""
    warning: str = ""
    """For the GM."""
    new: bool
    go: Button | None = None
    buttons: Sequence[Button] = ()


class Faced(Struct, frozen=True, kw_only=True):
    who: str
    doing: str
    manner: str
    told: Sequence[str] = ()
    secrets: str = ""
    buttons: Sequence[Button] = ()
    tense: bool


class Spoils(Struct, frozen=True, kw_only=True):
    fresh: Sequence[Row]
    """Found since the party last moved on."""
    rest: Sequence[Row]
    buttons: Sequence[Button]


def _task(world: World, task: type[Task], label: str = "", **args: Any) -> Button:
    """One that may have to wait for the GM names who does it, so that it stays the player's own."""
    if not world.seat.is_gm and turns_due(the_delve(world)):
        args["who"] = task(**args).doer(world).id
    return button(world, task, label, **args)


def exits(world: World, room: str, ruin: Ruin | None) -> list[Exit]:
    """The unexplored come first. Only the GM has the ruin."""
    leads = beyond(world, ruin, room) if ruin else {}
    ways = sorted((way for way in the_chart(world).ways if way.room == room), key=lambda way: way.to is not None)
    found, kept = [], dict[str, Button]()
    for way in ways:
        there = None if way.to is None else known.name if (known := world.record(way.to)) else "Outside"
        heard = the_chart(world).heard.get(way.key, "") if way.to is None else ""
        bar = f"{DOOR_STRENGTHS[way.strength].capitalize()}: {way.bar}" if way.bar else ""
        found.append(
            Exit(
                key=way.key,
                name=_told_apart(way, ways),
                leads=capitalized(numbered(leads.get(way.key))) if ruin else there or "Unexplored",
                note=". ".join(filter(None, (bar, heard))),
                warning=warning(world, leads.get(way.key)),
                new=way.to is None,
                go=None if way.bar or not played(world) else button(world, Go, "Go", way=way.key),
                buttons=list(_at_the_door(world, way, kept, heard=bool(heard))) if at_hand(world, room) else (),
            )
        )
    return found


def _told_apart(way: Way, ways: Sequence[Way]) -> str:
    """A corridor has many a south door: 'South door, 2nd from the west'."""
    alike = sorted((each for each in ways if each.name == way.name), key=lambda each: each.at)
    if len(alike) == 1 or len({each.at for each in alike}) < len(alike):
        return way.name
    place, (across, down) = (
        alike.index(way),
        (abs(far - near) for near, far in zip(alike[0].at, alike[-1].at, strict=True)),
    )
    if across < down:
        place = sorted(alike, key=lambda each: each.at[::-1]).index(way)
    first, last = ("north", "south") if across < down else ("west", "east")
    if place in (0, len(alike) - 1):
        return f"{way.name}, {last if place else first} end"
    return f"{way.name}, {_ORDINALS.get(place, f'{place + 1}th')} from the {first}"


def _at_the_door(world: World, way: Way, kept: dict[str, Button], *, heard: bool) -> Iterator[Button]:
    """A corridor has many doors, and the chance of hearing is the same at each."""
    if way.bar:
        yield _task(world, Force, way=way.key)
        if way.strength != STUCK:
            yield _task(world, PickLock, way=way.key)
        carried = (item for who in at_hand(world, way.room) for item in world.held_by(Item, who.id))
        gadgets = {world.name(item): item.id for item in carried if exploring_rules(world).opens_doors(item)}
        for name, id in list(gadgets.items())[:_MOST_GADGETS]:
            yield button(world, OpenWith, name, way=way.key, item=id)
    if way.to is None and way.kind == "door" and not heard:
        listen = kept["listen"] = kept.get("listen") or _task(world, Listen, way=way.key)
        yield structs.replace(listen, args=listen.args | {"way": way.key})


def faced(world: World) -> Iterator[Faced]:
    for company in facing(world):
        gm, tense = world.seat.is_gm, not company.at_peace
        yield Faced(
            who=roll_call(world, company) if gm else as_they_seem(world, company),
            doing=company.doing,
            manner=manner_of(world, company),
            told=company.told,
            secrets=_behind_the_screen(world, company) if gm else "",
            buttons=list(_responses(world, company)),
            tense=tense and company.stance not in WELL_DISPOSED,
        )


def _behind_the_screen(world: World, company: Company) -> str:
    seen, fresh = in_view(world, company), not (company.at_peace or company.outcome)
    hidden = len(members(world, company)) - len(seen)
    told = (
        of_them(world, company, SURPRISES[company.surprise]) * fresh,
        f"{hidden} unseen" * bool(hidden),
        f"Players see {as_they_seem(world, company).lower()}" * any(who.unnamed for who in seen),
        f"Wants: {company.wants}" * bool(company.wants),
    )
    return " ".join(each if each.endswith((".", "!", "?", "”")) else f"{each}." for each in told if each)


def _responses(world: World, company: Company) -> Iterator[Button]:
    """The likeliest comes first."""
    seen, gm, tense = in_view(world, company), world.seat.is_gm, not company.at_peace
    willing, broken_off = will_tell(world, company), tense and company.outcome == "broken off"
    warlike = tense and (company.stance in ILL_DISPOSED or not seen)
    if gm and broken_off:
        yield button(world, TheyYield, "They give in", how="surrender", primary=True)
        yield button(world, TheyYield, "They flee", how="flee")
    fight = [button(world, FightThem, "Fight on" * broken_off, primary=warlike and not broken_off)] * gm
    yield from fight * warlike
    if seen and played(world) and not (willing and has_told_all(company)):
        label = ("Ask for more" if company.topics else "Ask what they know") * willing
        yield button(world, Parley, label, primary=tense and not warlike)
    if gm:
        yield from [button(world, TradeWithThem)] * will_trade(world, company)
        yield from fight * (not warlike)
        yield from [button(world, LetThemBe)] * (tense or not company.home)
        if hidden := [who.id for who in members(world, company) if who.hidden]:
            yield button(world, Appear, "They show themselves", who=hidden)
        yield from [button(world, NameThem, "Name them")] * any(who.unnamed for who in seen)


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
            found.append(_task(world, MakeSafe))
        elif the_chart(world).signs.get(room.id):
            found.append(_task(world, LookCloser))
        if not room.searched:
            found.append(_task(world, SearchRoom, "Search, and risk it" if _is_risky(world, room) else "Search"))
    if world.seat.is_gm and (strays := set(the_delve(world).where.values()) - {room.id if room else ""}):
        found += [button(world, Enter, "Regroup here", room=room.id)] if room and strays else []
    return [structs.replace(each, primary=not at) for at, each in enumerate(found)]


def _is_risky(world: World, room: Room) -> bool:
    return bool(the_chart(world).signs.get(room.id) or ((hazard := armed(room)) and hazard.noticed))


def other_actions(world: World, room: Room | None) -> Iterator[Button]:
    if room and room.searched and at_hand(world, room.id):
        yield _task(world, SearchRoom, "Search again" + ", and risk it" * _is_risky(world, room))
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
