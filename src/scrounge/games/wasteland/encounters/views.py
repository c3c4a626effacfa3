"""The encounter that is going on, and the buttons that roll one."""

from collections.abc import Iterator

from msgspec import structs

from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.encounters.checking import RollEncounter, Wander
from scrounge.games.wasteland.encounters.course import SURPRISES, how_far, of_them
from scrounge.games.wasteland.encounters.entries import Offer
from scrounge.games.wasteland.encounters.escaping import RunForIt, SlipAway, can_slip_away
from scrounge.games.wasteland.encounters.fighting import Engage
from scrounge.games.wasteland.encounters.outcomes import in_brief
from scrounge.games.wasteland.encounters.own_tables import AddEncounterTable
from scrounge.games.wasteland.encounters.records import Encounter, open_encounter, those_met
from scrounge.games.wasteland.encounters.responses import (
    Barter,
    Parley,
    PassOn,
    ShowEncounter,
    TakeUp,
    best_at,
    wares_of,
)
from scrounge.games.wasteland.encounters.rules import Stance
from scrounge.games.wasteland.fight_screen.game import in_an_interlude
from scrounge.games.wasteland.fight_screen.spoils import to_take
from scrounge.games.wasteland.foes.creature import TERRAINS
from scrounge.games.wasteland.foes.prepared import BringOn, PreparedFight, foes_told
from scrounge.games.wasteland.foes.rating import badge
from scrounge.games.wasteland.foes.simulating import SimulateFight
from scrounge.games.wasteland.region.places import party_hex
from scrounge.games.wasteland.region.rerolling import reroll_and_lock
from scrounge.kit.buttons import button, editable
from scrounge.kit.records import LOOT, Character, Item
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Row, Rows, Section, Text, Tone
from scrounge.kit.world import World

_TONES: dict[Stance, Tone] = {"hostile": "bad", "unfriendly": "warn", "friendly": "good", "helpful": "good"}


def encounter_now(world: World) -> Iterator[Block]:
    """Nothing for a seat that does not know of one."""
    if encounter := open_encounter(world):
        badges = [Badge(encounter.sort, "quiet"), *[Badge("players see nothing yet", "secret")] * encounter.hidden]
        blocks = list(encounter_page(world, encounter))
        yield Card(encounter.name, blocks, badges=badges * world.seat.is_gm, link=encounter.id * world.seat.is_gm)


def encounter_page(world: World, encounter: Encounter) -> Iterator[Block]:
    if encounter.text:
        yield Text(encounter.text, edit=editable(world, encounter, "text"))
    yield from map(Text, encounter.told)
    lying = (world.maybe(Item, id) for id in dict.fromkeys(encounter.loot))
    if loot := [item for item in lying if item and item.holder == LOOT]:
        yield to_take(world, loot, camp_rules(world).goods.row)
    if world.seat.is_gm:
        yield from _behind_the_screen(world, encounter)


def _behind_the_screen(world: World, encounter: Encounter) -> Iterator[Block]:
    fight, playable = those_met(world, encounter), bool(world.present(Character))
    if encounter.notes:
        yield Text(encounter.notes, "secret", edit=editable(world, encounter, "notes"))
    if encounter.hidden:
        yield Buttons([button(world, ShowEncounter, primary=not _comes_to_blows(encounter))])
    if fight:
        yield Rows([_those_met(world, encounter, fight, playable)])
    offers = [offer for offer in encounter.offers if not (offer.afterwards and fight)]
    if offers and playable:
        yield Rows([_offer(world, encounter, offer) for offer in offers])
    if waiting := [offer.label for offer in encounter.offers if offer.afterwards and fight]:
        yield Text(f"Afterwards: {'; '.join(waiting)}.", "quiet")
    trade = [button(world, Barter, "Trade", primary=bool(encounter.wares) and not encounter.hidden)]
    done = not (fight or offers or encounter.hidden or encounter.wares)
    more = [button(world, PassOn, primary=done), *reroll_and_lock(world, encounter)]
    yield Buttons(trade * bool(wares_of(world, encounter)) + more)


def _those_met(world: World, encounter: Encounter, fight: PreparedFight, playable: bool) -> Row:
    stance = [Badge(encounter.stance, _TONES.get(encounter.stance, ""))] if encounter.stance else []
    facts = (
        f"{how_far(world, encounter)} away",
        of_them(world, encounter, SURPRISES[encounter.surprised]),
        encounter.doing,
    )
    buttons: list[Button] = [
        button(world, Engage, "Fight", primary=_comes_to_blows(encounter)),
        button(world, Parley, "Talk again" if encounter.talks else "Talk"),
        *[button(world, SlipAway)] * can_slip_away(encounter),
        *[button(world, RunForIt, "Run")] * (not encounter.caught),
    ]
    edit = editable(world, encounter, "feet", "surprised", "stance")
    badges = [*stance, *filter(None, [badge(world, fight)])]
    return Row(foes_told(world, fight), ". ".join(filter(None, facts)) + ".", badges, buttons * playable, edit=edit)


def _comes_to_blows(encounter: Encounter) -> bool:
    """An ambush needs no telling first."""
    return encounter.stance == "hostile" and (encounter.surprised == "party" or not encounter.hidden)


def _offer(world: World, encounter: Encounter, offer: Offer) -> Row:
    label = f"{best_at(world, offer.roll).name} tries" if offer.roll else "Do it"
    buttons = [button(world, TakeUp, label, offer=offer.label)]
    if (offer.roll or (offer.harm and not offer.everyone)) and len(world.present(Character)) > 1:
        buttons.append(structs.replace(button(world, TakeUp, "Who…", ask=["who"], offer=offer.label), chance=""))
    return Row(offer.label, in_brief(world, encounter, offer), buttons=buttons)


def other_ways(world: World, encounter: Encounter) -> Iterator[Block]:
    """On its own page, where there is room."""
    if (fight := those_met(world, encounter)) and world.present(Character):
        yield Buttons(
            [
                button(world, Engage, "Fight with no map", no_map=True),
                button(world, BringOn, "Put them on the table", prepared=fight.id),
                button(world, SimulateFight, "Simulate", prepared=fight.id),
            ]
        )


def rolling_buttons(world: World) -> Iterator[Block]:
    """For the Foes page."""
    here = [button(world, RollEncounter, "Check here"), button(world, RollEncounter, "Something happens", sure=True)]
    blocks: list[Block] = [
        Buttons(
            here * bool(party_hex(world))
            or [button(world, RollEncounter, it.capitalize(), terrain=it) for it in TERRAINS]
        ),
        Buttons(
            [
                button(world, RollEncounter, "For certain…", ask=("terrain", "night", "entry", "table"), sure=True),
                button(world, Wander, "Foes…", ask=("terrain", "strength"), sure=True),
                button(world, AddEncounterTable, "Your own table…", ask=("text", "file", "name", "where")),
            ]
        ),
    ]
    yield Section("Encounters", [*blocks, *encounter_now(world)])


def foes_of_the_place(world: World) -> Iterator[Block]:
    """For the Fight page, between fights. A ruin has its own visitors."""
    if not (world.one(Fight) or in_an_interlude(world)):
        rolled = [button(world, Wander, each.capitalize(), terrain=each, sure=True) for each in TERRAINS]
        yield Section("Wandering foes", [Buttons(rolled), *encounter_now(world)])
