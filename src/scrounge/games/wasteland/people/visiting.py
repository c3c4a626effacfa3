"""Coming to a settlement, asking around in it, and its market."""

from typing import Annotated

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.inventing import own_dice
from scrounge.games.wasteland.people.jobs import a_local, jobs_of, new_job, offer
from scrounge.games.wasteland.people.news import catch_up
from scrounge.games.wasteland.people.persons import introduce
from scrounge.games.wasteland.people.records import PaidJob, Person, Settlement, settlement_here
from scrounge.games.wasteland.people.rumours import tell_rumour
from scrounge.games.wasteland.people.standing import SHUNNED
from scrounge.games.wasteland.people.troubles import afflict, end_trouble
from scrounge.games.wasteland.phrases import phrase
from scrounge.games.wasteland.region.events import Arrived
from scrounge.games.wasteland.region.places import hear_of, is_here
from scrounge.games.wasteland.trade.records import Trader, TraderKind, Ware
from scrounge.games.wasteland.trade.trader import discard, meet, new_trader, take_in_goods
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Where = Annotated[str, Ask("The one where the party is, unless given", pick=Settlement)]

_MOST_ON_OFFER = 3
STALLS = {"camp": 1, "village": 2, "town": 3}
_DEALS_IN: dict[Ware | None, TraderKind] = {
    "food": "provisioner",
    "water": "provisioner",
    "arms": "gunsmith",
    "tools": "tinker",
    "relics": "tinker",
    "transport": "drover",
    "fuel": "drover",
}
_OTHER_STALLS: tuple[TraderKind, ...] = ("gunsmith", "tinker", "provisioner", "drover")


def the_town(world: World, id: str) -> Settlement:
    """It must be at hand, and willing."""
    town = world.get(Settlement, id) if id else settlement_here(world)
    if town is None:
        raise Refusal("The party is not in a settlement.", field="settlement")
    if not is_here(world, town):
        raise Refusal(f"The party is not in {town.name}. Travel there first.", field="settlement")
    return town


def walk_in(scene: Scene, id: str) -> Settlement:
    town = the_town(scene, id)
    if town.standing(scene) <= SHUNNED:
        scene.protest(f"Nobody in {town.name} will have anything to do with the party.")
    return town if town.visited and not town.hidden else come_to(scene, town)


def on_arrival(scene: Scene, arrived: Arrived) -> None:
    for town in scene.all(Settlement):
        if town.hex == arrived.hex != arrived.came_from:
            come_to(scene, town)


def come_to(scene: Scene, town: Settlement) -> Settlement:
    hear_of(scene, town)
    first_time, town, dice = not town.visited, scene.change(town, visited=True), own_dice(scene)
    if first_time:
        told = f"{town.name}, a {town.symbol()} of about {town.population:,}. {town.look} {town.custom}"
        scene.say(told.strip(), rule="settlements", about=[town], event="visited", detail={"first": 1})
    else:
        scene.say(f"The party is back in {town.name}.", about=[town], event="visited")
    if fresh := not town.trouble and 0 < town.calm_until <= scene.clock:
        town = afflict(scene, town, dice)
    if town.trouble and (first_time or fresh):
        scene.say(town.trouble, about=[town])
    if town.raided_until > scene.clock:
        scene.say(phrase(scene, "after-a-raid", dice), rule="factions", about=[town])
    if leader := scene.maybe(Person, town.leader):
        introduce(scene, leader)
    catch_up(scene)
    return scene.get(Settlement, town.id)


class AskAround(Action, frozen=True, kw_only=True):
    """Hear a settlement's news, a rumour, and of any work. There is fresh talk once a day."""

    verb = "ask-around"
    page = "people"
    open_to = "players"
    invents = True

    settlement: Where = ""

    def apply(self, scene: Scene) -> Facts:
        town = walk_in(scene, self.settlement)
        if scene.clock < town.asked_until:
            scene.protest(f"{town.name} has nothing more to tell today.")
        town, dice = scene.change(town, asked_until=(scene.clock // DAY + 1) * DAY), own_dice(scene)
        scene.say(f"The party asks around in {town.name}.", about=[town])
        catch_up(scene)
        rumour = tell_rumour(scene, a_local(scene, town, dice), town)
        job = _work(scene, town, dice)
        return {"rumour": rumour.id if rumour else None, "job": job.id if job else None}


def _work(scene: Scene, town: Settlement, dice: Dice) -> PaidJob | None:
    """Any that the GM has put by for here comes first."""
    waiting = (each for each in scene.all(PaidJob) if each.hidden and each.stage == "offered")
    if job := next((each for each in waiting if each.settlement in ("", town.id)), None):
        return offer(scene, job)
    if sum(each.stage == "offered" for each in jobs_of(scene, town)) < _MOST_ON_OFFER:
        return offer(scene, new_job(scene, town, dice))
    return None


def traders_of(world: World, town: Settlement) -> list[Trader]:
    return [each for each in world.all(Trader) if each.settlement == town.id]


class GoToMarket(Action, frozen=True, kw_only=True):
    """Meet a settlement's traders. After a week, half of their stock is new."""

    verb = "market"
    title = "Go to market"
    page = "trade"
    opens_page = True
    open_to = "players"
    invents = True

    settlement: Where = ""

    def apply(self, scene: Scene) -> Facts:
        town = walk_in(scene, self.settlement)
        _set_up_stalls(scene, town)
        for trader in traders_of(scene, town):
            if scene.clock - trader.stocked >= scene.number("days_to_restock") * DAY:
                _restock(scene, trader)
            if trader.hidden:
                meet(scene, trader)
        scene.headline(f"The party goes to market in {town.name}", about=[town])
        return {"traders": [{"id": each.id, "name": each.name} for each in traders_of(scene, town)]}


def _set_up_stalls(scene: Scene, town: Settlement) -> None:
    """Up to its number. The first deals in its surplus and the second in everything; none in what it lacks."""
    there = [each.kind for each in traders_of(scene, town)]
    while len(there) < STALLS[town.symbol()]:
        first: tuple[TraderKind, ...] = (_DEALS_IN.get(town.surplus, "peddler"), "peddler")
        others = [each for each in _OTHER_STALLS if each not in (*there, _DEALS_IN.get(town.need))]
        kind = next((each for each in first if each not in there), None) or scene.dice.pick(others)
        there.append(new_trader(scene, kind, settlement=town.id).kind)


def _restock(scene: Scene, trader: Trader) -> None:
    """The oldest of it has been sold."""
    rolls, stock = scene.number("trader_stock"), [it for it in scene.held_by(Item, trader.id) if not it.hidden]
    sold = stock[: max(0, len(stock) - rolls // 2)]
    discard(scene, [*sold, *scene.held_within(Item, [each.id for each in sold])])
    take_in_goods(scene, scene.change(trader, counter=(), favour=0, haggled=False), rolls - rolls // 2)


class EndTrouble(Action, frozen=True, kw_only=True):
    """A settlement's trouble is over, however that came about. In time it has another."""

    verb = "end-trouble"
    title = "End the trouble"
    page = "people"

    settlement: Annotated[str, Ask("One with a trouble", arg=True, pick=Settlement, where=lambda it: bool(it.trouble))]

    def apply(self, scene: Scene) -> None:
        end_trouble(scene, scene.get(Settlement, self.settlement))
