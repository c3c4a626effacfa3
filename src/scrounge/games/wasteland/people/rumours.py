"""Rumours point at places that exist. A few are false, which the party finds out by going there."""

from typing import Annotated

from scrounge.dice.source import Dice
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.inventing import own_dice, rolling_from, secret_seed
from scrounge.games.wasteland.people.nearby import TALK_CARRIES, fresh_site, unvisited_sites
from scrounge.games.wasteland.people.news import headline
from scrounge.games.wasteland.people.persons import LONGEST_TEXT, introduce
from scrounge.games.wasteland.people.records import Claim, PaidJob, Person, Rumour, Settlement
from scrounge.games.wasteland.people.tables import RumourKind, draw
from scrounge.games.wasteland.phrases import filled
from scrounge.games.wasteland.region.places import hear_of, party_hex, steps_by_land, way_to
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.trade.records import WARES, Ware
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import lowered

_OF_SETTLEMENTS = ("need", "surplus", "service")

_AND_BESIDES = ("And that is not all.", "There is more.", "It is a queer place.", "You know what they say of it.")


def spoken_of(world: World) -> set[str]:
    """The places that a rumour or a job points at already."""
    open_jobs = (each.place for each in world.all(PaidJob) if each.stage not in ("paid", "failed"))
    return {each.place for each in world.all(Rumour)}.union(open_jobs)


def _subjects(world: World, start: str) -> list[Place]:
    near, used = steps_by_land(world, start, 2 * TALK_CARRIES), spoken_of(world)
    towns = [each for each in world.all(Settlement) if not each.visited and near.get(each.hex)]
    unheard = (each for each in (*unvisited_sites(world, start), *towns[:3]) if each.id not in used)
    return [each for each in unheard if not start or each.hex != start]


def holds(claim: Claim, ware: Ware | None, place: Place) -> bool | None:
    """None if what the place is like does not settle it."""
    if isinstance(place, Settlement):
        truths = {"need": ware == place.need, "surplus": ware == place.surplus, "service": "healer" in place.services}
        return truths.get(claim)
    if isinstance(place, Site) and claim in ("quiet", "deadly"):
        return (place.danger in ("dangerous", "deadly")) == (claim == "deadly")
    return None


def _wares_for(kind: RumourKind, place: Place, false: bool) -> list[Ware]:
    """Those with which it can be said of the place, and be as true or as false as is wanted."""
    if isinstance(place, Settlement) != (kind.claim in _OF_SETTLEMENTS):
        return []
    if isinstance(place, Site) and kind.sites and place.kind not in kind.sites:
        return []
    return [each for each in WARES if holds(kind.claim, each, place) is not false]


def make_up_rumour(scene: Scene, rumour: Rumour, place: Place, dice: Dice, false: bool | None = None) -> Rumour:
    false = dice.die(100) <= scene.number("false_rumours") if false is None else false
    kind = draw(scene, RumourKind, lambda each: _wares_for(each, place, false), dice)
    ware = dice.pick(_wares_for(kind, place, false) if kind else WARES)
    kind = kind or RumourKind(name="", text="There is something worth seeing at {place}.")
    blanks = {"place": place.name, "ware": ware}
    hook = place.hook if isinstance(place, Site) and kind.claim == "hoard" and dice.die(2) == 1 else ""
    return scene.change(
        rumour,
        name=f"Talk of {lowered(place.name)}",
        place=place.id,
        text=filled(kind.text, blanks) + (f" {dice.pick(_AND_BESIDES)} {hook}" if hook else ""),
        claim=kind.claim,
        ware=ware,
        false=false,
        if_false=filled(kind.if_false, blanks),
        hoard=kind.hoard,
        checked=False,
    )


def new_rumour(scene: Scene, town: Settlement | None, dice: Dice) -> Rumour | None:
    """Hidden. A settlement that has run out of places to talk about learns of a new one; a traveller does not."""
    start = town.hex if town else party_hex(scene)
    if not (subjects := _subjects(scene, start)) and not town:
        return None
    place = dice.pick(subjects) if subjects else fresh_site(scene, start, (), dice)
    return make_up_rumour(scene, scene.put(Rumour(text="", settlement=town.id if town else "")), place, dice)


def tell_rumour(scene: Scene, teller: Person | None = None, town: Settlement | None = None) -> Rumour | None:
    """Any that the GM has put by for here comes first."""
    where = ("", town.id) if town else ("",)
    waiting = next((each for each in scene.all(Rumour) if each.hidden and each.settlement in where), None)
    rumour = waiting or new_rumour(scene, town, own_dice(scene))
    if rumour is None:
        return None
    return hear(scene, scene.change(rumour, teller=rumour.teller or (teller.id if teller else "")))


def hear(scene: Scene, rumour: Rumour) -> Rumour:
    teller, place = scene.maybe(Person, rumour.teller), scene.maybe(Place, rumour.place)
    who = f"{introduce(scene, teller).name} says" if teller else "It is said"
    if place and lowered(place.name).casefold() not in rumour.text.casefold():
        who += f" of {lowered(place.name)}"
    rumour = scene.change(rumour, hidden=False)
    told = f"{who}: “{rumour.text}”{put_on_the_map(scene, place)}"
    scene.say(told, gm=told + " It is false." * rumour.false, rule="rumours", about=[rumour], event="heard")
    return rumour


def put_on_the_map(scene: Scene, place: Place | None) -> str:
    """Gives a sentence on where it is, after a space."""
    if place is None:
        return ""
    hear_of(scene, place)
    way = way_to(scene.seen_by(SCREEN), place.hex)
    return "" if way == "here" else f" {place.name} is {way}."


def check_rumour(scene: Scene, rumour: Rumour) -> None:
    """The party has come to see. A hoard is put there only now, so that until then the GM can change its truth."""
    rumour, place = scene.change(rumour, checked=True), scene.record(rumour.place)
    if rumour.false:
        named = lowered(place.name if place else "it")
        told = f"The talk of {named} was false. {rumour.if_false}"
        scene.say(told.strip(), rule="rumours", about=[rumour], event="disproved", detail={"place": named})
    elif rumour.hoard and isinstance(place, Site):
        with rolling_from(scene, secret_seed(scene)):
            for _ in range(scene.number("hoard_rolls")):
                camp_rules(scene).goods.stock(scene, place.id, rumour.hoard)
        scene.whisper(f"The talk of {lowered(place.name)} was true, and its cache is the richer.", rule="rumours")


class NewRumour(Action, frozen=True, kw_only=True):
    """Make up a rumour, or write one. It waits until the party asks around, or you tell it."""

    verb = "rumour"
    title = "Add a rumour"
    page = "people"
    invents = True

    text: Annotated[str, Ask("Made up, unless given", label="What is said", arg=True)] = ""
    place: Annotated[str, Ask("What it puts on their map", pick=(Site, Settlement))] = ""
    settlement: Annotated[str, Ask("Anywhere, unless given", label="Where it is told", pick=Settlement)] = ""
    false: Annotated[bool, Ask("They find out when they get there", label="It is false")] = False
    if_false: Annotated[str, Ask("To read out then", label="What they find instead")] = ""

    def apply(self, scene: Scene) -> Facts:
        place, text = scene.maybe(Place, self.place), self.text.strip()[:LONGEST_TEXT]
        rumour = scene.put(Rumour(text=text, place=self.place, settlement=self.settlement, false=self.false))
        if text:
            name = f"Talk of {lowered(place.name)}" if place else headline(text)
            rumour = scene.change(rumour, name=name, kept=True)
        else:
            dice, town = own_dice(scene), scene.maybe(Settlement, self.settlement)
            start = town.hex if town else party_hex(scene)
            subjects = [place] if place else _subjects(scene, start)
            place = dice.pick(subjects) if subjects else fresh_site(scene, start, (), dice)
            rumour = make_up_rumour(scene, rumour, place, dice, self.false or None)
        rumour = scene.change(rumour, if_false=self.if_false[:LONGEST_TEXT] or rumour.if_false)
        scene.whisper(f"“{rumour.text}” It is {'false' if rumour.false else 'true'}.", rule="rumours", about=[rumour])
        return {"id": rumour.id, "text": rumour.text, "place": rumour.place, "false": rumour.false}
