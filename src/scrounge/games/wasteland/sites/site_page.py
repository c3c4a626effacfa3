"""A site's own page, and a room's."""

from collections.abc import Iterator
from typing import Any

from scrounge.games.wasteland.belongings import true_names
from scrounge.games.wasteland.camp.downtime import Downtime
from scrounge.games.wasteland.camp.planning import TakeJob
from scrounge.games.wasteland.camp.records import camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.views import prepared_row
from scrounge.games.wasteland.region.places import is_here, way_to
from scrounge.games.wasteland.region.rerolling import reroll_and_lock
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites import redrawing, writing
from scrounge.games.wasteland.sites.commands import FindSite, MakeRooms, Plunder, Spring
from scrounge.games.wasteland.sites.key import exits_told, key_lines, read_aloud
from scrounge.games.wasteland.sites.printing import PrintSite, drawn
from scrounge.games.wasteland.sites.room import DOOR_STRENGTHS, Room, plan_of, rooms_of
from scrounge.games.wasteland.sites.site import fights_at, is_picked_clean
from scrounge.kit.basics.backstories import gm_notes
from scrounge.kit.buttons import button, editable
from scrounge.kit.commands import Action
from scrounge.kit.records import Character, Item
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Row, Rows, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, listed


def badges_of(world: World, site: Site) -> list[Badge]:
    clean = [Badge("picked clean", "quiet")] * (site.emptied and not site.loot)
    if not world.seat.is_gm:
        return clean
    return [
        Badge(site.danger, "secret", edit=editable(world, site, "danger")),
        *[Badge("locked", "quiet")] * site.kept,
        *clean,
    ]


def ways_in(world: World, site: Site) -> list[Button]:
    explore = world.game.commands.get("explore")
    enter = [button(world, explore, "Explore", primary=True, site=site.id)] if explore and is_here(world, site) else []
    return enter + [button(world, FindSite, site=site.id)] * site.hidden


def searchers(world: World, site: Site) -> Iterator[Block]:
    """Who will scrounge here in the next downtime, and who else might."""
    if site.hidden or not is_here(world, site) or not site.loot:
        return
    here = {plan.who for plan in camp(world).plans if plan.on == site.id}
    party = world.present(Character)
    if going := [who.name for who in party if who.id in here]:
        run = button(world, Downtime, "Run the downtime", primary=True)
        yield Rows([Row(f"{listed(going)} will scrounge here", "When the GM runs the downtime", buttons=[run])])
    mine = [who for who in party if world.is_mine(who)]
    labels = {
        who.id: f"Send {who.name}" if len(mine) > 1 else "Scrounge here next" for who in mine if who.id not in here
    }
    yield Buttons([button(world, TakeJob, label, who=id, job="scrounge", on=site.id) for id, label in labels.items()])


def site_page(world: World, site: Site) -> Iterator[Block]:
    where = "" if is_here(world, site) else way_to(world, site.hex)
    what = " · ".join(filter(None, (site.what, where)))
    found = [Badge("not found", "secret")] * site.hidden
    yield Rows(
        [
            Row(
                what,
                badges=badges_of(world, site) + found,
                buttons=ways_in(world, site),
                edit=editable(world, site, "label", "kind"),
            )
        ]
    )
    yield Text(site.description, edit=editable(world, site, "description", "name"))
    if is_picked_clean(world, site):
        yield Text("It is picked clean.", "quiet")
    yield from _behind_the_screen(world, site) if world.seat.is_gm else _as_the_party_knows_it(world, site)
    if site.taken:
        yield Section(f"Taken from here: {len(site.taken)}", [Text("; ".join(site.taken))], folded=True)


def _as_the_party_knows_it(world: World, site: Site) -> Iterator[Block]:
    yield Stats([Stat("Scrounging", f"{site.modifier:+}")])
    if site.hazard:
        yield Text(f"Beware {site.hazard}.", "warn")
    yield from searchers(world, site)
    if rooms := rooms_of(world, site):
        rows = [Row(room.name, room.text, _state_of(room), link=room.id) for room in rooms]
        yield Section("Rooms entered", [Rows(rows)])
    if clues := [Row(room.name, room.clue) for room in rooms if room.clue]:
        yield Section("What you have learned", [Rows(clues)])


def _behind_the_screen(world: World, site: Site) -> Iterator[Block]:
    told = {"What happened": "story", "Who lives here": "tenants", "What people say": "hook"}
    rows = [
        Row(title, text, edit=editable(world, site, path))
        for title, path in told.items()
        if (text := getattr(site, path))
    ]
    rows += [prepared_row(world, fight) for fight in fights_at(world, site)]
    if hazard := site.own_hazard:
        spring = [] if site.sprung else [button(world, Spring, "Spring it", site=site.id)]
        state = Badge("sprung", "quiet") if site.sprung else Badge("hazard", "secret")
        rows.append(
            Row(
                capitalized(hazard.name),
                camp_rules(world).ruins.hazard_told(hazard),
                [state],
                spring,
                edit=editable(world, site, "hazard", "hazard_kind", "hazard_strength", "sprung"),
            )
        )
    if cache := world.held_by(Item, site.id):
        rows.append(Row("The cache", true_names(cache), buttons=[button(world, Plunder, "Open it", site=site.id)]))
    yield Rows(rows)

    add = button(world, writing.AddRoom, ask=["text", "clue"], site=site.id)
    if rooms := rooms_of(world, site):
        yield from _key(world, site, rooms)
        drawing = "Draw a new plan" if plan_of(world, site) else "Draw a plan"
        draw = [button(world, redrawing.DrawSite, drawing, ask=["layout"], site=site.id)]
        yield Buttons([add, *draw * (not any(room.entered for room in rooms))])
    else:
        yield Text("Its rooms are made when the party goes in, or now if you want to read ahead.", "quiet")
        yield Buttons([button(world, MakeRooms, site=site.id), add])

    stats = [
        Stat("Scrounging", f"{site.modifier:+}", edit=editable(world, site, "modifier")),
        Stat("Finds left", str(site.loot), tone="secret", edit=editable(world, site, "loot")),
    ]
    yield Section("Scrounging in downtime", [Stats(stats), *searchers(world, site)])
    yield Buttons(reroll_and_lock(world, site))
    yield from gm_notes(world, site)


def _key(world: World, site: Site, rooms: list[Room]) -> Iterator[Block]:
    if plan := plan_of(world, site):
        yield drawn(world, site, {room.number: room for room in rooms})
    copies = [("Print the plan and key", False)] + [("Print the players' copy", True)] * any(
        not it.hidden for it in rooms
    )
    yield Buttons([button(world, PrintSite, label, ask=["paper"], site=site.id, players=it) for label, it in copies])
    for level in dict.fromkeys(room.floor for room in rooms):
        here = [room for room in rooms if room.floor == level]
        title = plan.floor(level).name if plan and len(plan.floors) > 1 else "Rooms"
        yield Section(title, [_entry(world, room) for room in here])


def _entry(world: World, room: Room) -> Card:
    exits = exits_told(world, room)
    blocks: list[Block] = [
        Text(read_aloud(room), edit=editable(world, room, "text", "name")),
        *(Text(f"{what}: {text}", "secret") for what, text in key_lines(world, room)),
    ]
    return Card(f"{room.number}. {room.name}", blocks, exits and f"Opens on {exits}", _state_of(room), link=room.id)


def _state_of(room: Room) -> list[Badge]:
    states = ["searched" if room.searched else "entered" * room.entered, "locked" * room.kept]
    return [Badge(state, "quiet") for state in states if state]


def room_page(world: World, room: Room) -> Iterator[Block]:
    site = world.get(Site, room.site)
    if not world.seat.is_gm:
        yield Rows([Row(site.name, badges=_state_of(room), link=site.id)])
        yield Text(room.text)
        if room.hazard:
            yield Text(f"Beware {room.hazard.name}.", "warn")
        yield from (Text(text) for text in (room.clue, room.taken and f"Taken: {listed(room.taken)}.") if text)
        return
    rewrite = button(
        world, writing.WriteRoom, "Rewrite", ask=["name", "text"], room=room.id, name=room.name, text=room.text
    )
    yield Rows([Row(f"Room {room.number} of {site.name}", badges=_state_of(room), link=site.id)])
    yield Text(read_aloud(room), edit=editable(world, room, "text", "name"))
    yield Buttons([rewrite, *(reroll_and_lock(world, room) if room.use else ())])
    yield Rows(list(_parts(world, room)))
    beyond = [each for id in room.exits if (each := world.maybe(Room, id))]
    add = button(world, writing.AddRoom, "Add a room off it", ask=["text", "clue"], site=site.id, beside=room.id)
    yield Section("Opens on", [Rows([Row(f"{it.number}. {it.name}", link=it.id) for it in beyond]), Buttons([add])])
    yield from gm_notes(world, room)


def _parts(world: World, room: Room) -> Iterator[Row]:
    """Each thing that a room may hold, with the buttons that change it."""
    told, hazard, held = dict(key_lines(world, room)), room.hazard, room.inhabitants

    if "Without a fight" in told:
        told["Inhabitants"] += f" Without a fight: {told.pop('Without a fight')}"

    def change(command: type[Action], part: str, **now: Any) -> Button:
        filled = {name: value for name, value in now.items() if value}
        label = "Change" if part in told and filled else "Add"
        return button(world, command, label, ask=list(now), room=room.id, **filled)

    door = {"text": room.door and room.door.text, "how": room.door and DOOR_STRENGTHS[room.door.strength]}
    harm = {name: getattr(hazard, name, "") for name in ("name", "sign", "kind", "strength")}
    first = world.content(foe_rules(world).foe).get(room.waiting[0].foe) if room.waiting else None
    who = {"foe": first and first.name, "count": first and room.waiting[0].count}
    who |= {name: first and getattr(held, name) for name in ("doing", "mood", "wants")}
    changes = {
        "Door": change(writing.SetDoor, "Door", **door),
        "Hazard": change(writing.SetHazard, "Hazard", **harm),
        "Inhabitants": change(writing.SetInhabitants, "Inhabitants", **who),
        "Salvage": change(writing.AddSalvage, "Salvage", item=""),
        "Clue": change(writing.WriteRoom, "Clue", clue=room.clue),
    }
    for part, edit in changes.items():
        buttons = [
            edit,
            *[button(world, writing.ClearRoom, "Take out", room=room.id, what=part.lower())] * (part in told),
        ]
        if part == "Hazard" and hazard and not hazard.sprung:
            buttons.insert(0, button(world, Spring, "Spring it", site=room.site, room=room.id))
        yield Row(part, told.get(part, ""), buttons=buttons)
    yield from (Row(part, text) for part, text in told.items() if part not in changes)
