"""The meeting that is going on, and the buttons that roll one."""

from collections.abc import Iterator

from msgspec import structs

from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.encounters.creature import TERRAINS
from scrounge.games.wasteland.encounters.danger import SimulateFight
from scrounge.games.wasteland.encounters.prepared import BringOn, PreparedFight, roster
from scrounge.games.wasteland.encounters.rating import badge
from scrounge.games.wasteland.meetings.checking import Encounter, Wander
from scrounge.games.wasteland.meetings.course import SURPRISES, how_far, of_them
from scrounge.games.wasteland.meetings.entries import Offer
from scrounge.games.wasteland.meetings.fighting import Engage
from scrounge.games.wasteland.meetings.outcomes import in_brief
from scrounge.games.wasteland.meetings.own_tables import AddEncounterTable
from scrounge.games.wasteland.meetings.records import Meeting, open_meeting, those_met
from scrounge.games.wasteland.meetings.responses import (
    Barter,
    Evade,
    Flee,
    Parley,
    PassOn,
    ShowMeeting,
    TakeUp,
    best_at,
    can_slip_away,
    wares_of,
)
from scrounge.games.wasteland.meetings.rules import Stance
from scrounge.games.wasteland.people.records import named_by
from scrounge.games.wasteland.region.places import party_hex
from scrounge.games.wasteland.region.rerolling import reroll_and_lock
from scrounge.games.wasteland.screen.spoils import to_take
from scrounge.kit.buttons import button, editable
from scrounge.kit.records import LOOT, Character, Item
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Row, Rows, Section, Text, Tone
from scrounge.kit.world import World

_TONES: dict[Stance, Tone] = {"hostile": "bad", "unfriendly": "warn", "friendly": "good", "helpful": "good"}


def meeting_now(world: World) -> Iterator[Block]:
    """Nothing for a seat that does not know of one."""
    if meeting := open_meeting(world):
        badges = [Badge(meeting.sort, "quiet"), *[Badge("players see nothing yet", "secret")] * meeting.hidden]
        blocks = list(meeting_page(world, meeting))
        yield Card(meeting.name, blocks, badges=badges * world.seat.is_gm, link=meeting.id * world.seat.is_gm)


def meeting_page(world: World, meeting: Meeting) -> Iterator[Block]:
    if meeting.text:
        yield Text(meeting.text, edit=editable(world, meeting, "text"))
    yield from map(Text, meeting.told)
    lying = (named_by(world, Item, id) for id in dict.fromkeys(meeting.loot))
    if loot := [item for item in lying if item and item.holder == LOOT]:
        yield to_take(world, loot, camp_rules(world).goods.row)
    if world.seat.is_gm:
        yield from _behind_the_screen(world, meeting)


def _behind_the_screen(world: World, meeting: Meeting) -> Iterator[Block]:
    fight, playable = those_met(world, meeting), bool(world.present(Character))
    if meeting.notes:
        yield Text(meeting.notes, "secret", edit=editable(world, meeting, "notes"))
    if meeting.hidden:
        yield Buttons([button(world, ShowMeeting, primary=not _comes_to_blows(meeting))])
    if fight:
        yield Rows([_those_met(world, meeting, fight, playable)])
    offers = [offer for offer in meeting.offers if not (offer.afterwards and fight)]
    if offers and playable:
        yield Rows([_offer(world, meeting, offer) for offer in offers])
    if waiting := [offer.label for offer in meeting.offers if offer.afterwards and fight]:
        yield Text(f"Afterwards: {'; '.join(waiting)}.", "quiet")
    trade = [button(world, Barter, "Trade", primary=bool(meeting.wares) and not meeting.hidden)]
    done = not (fight or offers or meeting.hidden or meeting.wares)
    more = [button(world, PassOn, primary=done), *reroll_and_lock(world, meeting)]
    yield Buttons(trade * bool(wares_of(world, meeting)) + more)


def _those_met(world: World, meeting: Meeting, fight: PreparedFight, playable: bool) -> Row:
    stance = [Badge(meeting.stance, _TONES.get(meeting.stance, ""))] if meeting.stance else []
    facts = (f"{how_far(world, meeting)} away", of_them(world, meeting, SURPRISES[meeting.surprised]), meeting.doing)
    buttons: list[Button] = [
        button(world, Engage, "Fight", primary=_comes_to_blows(meeting)),
        button(world, Parley, "Talk again" if meeting.talks else "Talk"),
        *[button(world, Evade)] * can_slip_away(meeting),
        *[button(world, Flee, "Run")] * (not meeting.caught),
    ]
    edit = editable(world, meeting, "feet", "surprised", "stance")
    badges = [*stance, *filter(None, [badge(world, fight)])]
    return Row(roster(world, fight), ". ".join(filter(None, facts)) + ".", badges, buttons * playable, edit=edit)


def _comes_to_blows(meeting: Meeting) -> bool:
    """An ambush needs no telling first."""
    return meeting.stance == "hostile" and (meeting.surprised == "party" or not meeting.hidden)


def _offer(world: World, meeting: Meeting, offer: Offer) -> Row:
    label = f"{best_at(world, offer.roll).name} tries" if offer.roll else "Do it"
    buttons = [button(world, TakeUp, label, offer=offer.label)]
    if (offer.roll or (offer.harm and not offer.everyone)) and len(world.present(Character)) > 1:
        buttons.append(structs.replace(button(world, TakeUp, "Who…", ask=["who"], offer=offer.label), chance=""))
    return Row(offer.label, in_brief(world, meeting, offer), buttons=buttons)


def other_ways(world: World, meeting: Meeting) -> Iterator[Block]:
    """On its own page, where there is room."""
    if (fight := those_met(world, meeting)) and world.present(Character):
        yield Buttons(
            [
                button(world, Engage, "Fight with no map", no_map=True),
                button(world, BringOn, "Put them on the table", prepared=fight.id),
                button(world, SimulateFight, "Simulate", prepared=fight.id),
            ]
        )


def encounters(world: World) -> Iterator[Block]:
    """For the Foes page."""
    here = [button(world, Encounter, "Check here"), button(world, Encounter, "Something happens", sure=True)]
    blocks: list[Block] = [
        Buttons(
            here * bool(party_hex(world)) or [button(world, Encounter, it.capitalize(), terrain=it) for it in TERRAINS]
        ),
        Buttons(
            [
                button(world, Encounter, "For certain…", ask=("terrain", "night", "entry", "table"), sure=True),
                button(world, Wander, "Foes…", ask=("terrain", "strength"), sure=True),
                button(world, AddEncounterTable, "Your own table…", ask=("text", "file", "name", "where")),
            ]
        ),
    ]
    yield Section("Encounters", [*blocks, *meeting_now(world)])


def foes_of_the_place(world: World) -> Iterator[Block]:
    """For the Fight page, between fights."""
    if not world.one(Fight):
        rolled = [button(world, Wander, each.capitalize(), terrain=each, sure=True) for each in TERRAINS]
        yield Section("Wandering foes", [Buttons(rolled), *meeting_now(world)])
