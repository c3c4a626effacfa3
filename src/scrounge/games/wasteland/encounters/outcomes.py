"""What an offer brings, made to happen and put in words."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from scrounge.games.wasteland.camp.records import camp, change_camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.encounters.course import send_away, tell
from scrounge.games.wasteland.encounters.entries import Lead, Offer, Outcome
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.harming import strike
from scrounge.games.wasteland.encounters.records import Encounter, those_met
from scrounge.games.wasteland.encounters.rules import CLOSE_QUARTERS
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.harm.provisions import give_away, tracked
from scrounge.games.wasteland.people.persons import introduce, new_person
from scrounge.games.wasteland.people.records import Faction, Settlement
from scrounge.games.wasteland.people.regard import remember
from scrounge.games.wasteland.people.rumours import tell_rumour
from scrounge.games.wasteland.region.hexes import distance, within
from scrounge.games.wasteland.region.places import hear_of, land_at, length, places, see, way_to
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.sites import Hazard, Site
from scrounge.games.wasteland.sites.making import new_site
from scrounge.games.wasteland.wording import days_of, listed_are
from scrounge.kit.clock import HOUR
from scrounge.kit.records import LOOT, Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed, lowered, several
from scrounge.tables.table import RollTable

NEEDS = ("food", "water")
_A_FEW_DAYS_WALK = 6
"""In hexes."""
_TRIES_FOR_LOOT = 3
_LEADS: dict[Lead, str] = {"site": "a ruin", "settlement": "a settlement", "bunker": "a bunker", "cache": "a cache"}


def bring_about(scene: Scene, encounter: Encounter, offer: Offer, outcome: Outcome, who: Character) -> None:
    tell(scene, encounter, outcome.text)
    _provide(scene, encounter, outcome)
    _leave_loot(scene, encounter, outcome)
    _harm(scene, encounter, outcome, scene.present(Character) if outcome.everyone else [who])
    for each in scene.present(Character) if outcome.heals else ():
        if camp_rules(scene).bodies.pace(scene, each) and camp_rules(scene).bodies.wounds(scene, each):
            camp_rules(scene).bodies.recover(scene, each, outcome.heals)
    _inform(scene, encounter, outcome)
    if outcome.regard and (faction := scene.maybe(Faction, encounter.faction)):
        remember(scene, faction, outcome.regard, f"On the road: {offer.label}")
    if those_met(scene, encounter) and outcome.peace:
        send_away(scene, encounter)
    elif those_met(scene, encounter) and outcome.angers:
        feet, caught_out = min(encounter.feet, CLOSE_QUARTERS), encounter.surprised == "party"
        scene.change(encounter, stance="hostile", feet=feet, seen=True, surprised="party" if caught_out else "nobody")
        tell(scene, encounter, "It has come to blows.")
    if outcome.hours:
        tell(scene, encounter, f"It takes {counted(outcome.hours, 'hour')}.")
        scene.advance(outcome.hours * HOUR)


def _provide(scene: Scene, encounter: Encounter, outcome: Outcome) -> None:
    for need in NEEDS:
        if (days := getattr(outcome, need)) > 0:
            change_camp(scene, **{need: getattr(camp(scene), need) + days})
            tell(scene, encounter, f"The party gains {days_of(days, need)}.", rule="provisions")
        elif days and need in tracked(scene) and (given := give_away(scene, need, -days)):
            tell(scene, encounter, f"The party parts with {days_of(given, need)}.", rule="provisions")


def _leave_loot(scene: Scene, encounter: Encounter, outcome: Outcome) -> None:
    before = {item.id: item.count for item in scene.held_by(Item, LOOT)}

    def found() -> list[tuple[Item, int]]:
        gained = ((item, item.count - before.get(item.id, 0)) for item in scene.held_by(Item, LOOT))
        return [(item, count) for item, count in gained if count > 0]

    for table in filter(None, map(scene.content(RollTable).get, outcome.loot)):
        so_far = found()
        # A row may be of coins or of nothing, and a find was promised.
        for _ in range(_TRIES_FOR_LOOT):
            if found() == so_far:
                encounter_rules(scene).find(scene, table)
    if outcome.item and (item_of := foe_rules(scene).spoil):
        scene.put(item_of(outcome.item, LOOT))
    if items := [(item, count) for item, count in found() if not item.hidden]:
        told = f"Found: {listed(several(item.known_as(), count) for item, count in items)}."
        scene.say(told, about=[item for item, _ in items], event="found")
        encounter = scene.get(Encounter, encounter.id)
        scene.change(encounter, told=(*encounter.told, told), loot=(*encounter.loot, *(item.id for item, _ in items)))


def _hazard(encounter: Encounter, outcome: Outcome) -> Hazard:
    return Hazard(name=encounter.name, kind=outcome.harm or "fall", strength=outcome.strength)


def _harm(scene: Scene, encounter: Encounter, outcome: Outcome, victims: Sequence[Character]) -> None:
    if not outcome.harm:
        return
    if hurt := strike(scene, _hazard(encounter, outcome), [each.id for each in victims]):
        tell(scene, encounter, f"{listed_are(hurt)} the worse for it.")
    else:
        tell(scene, encounter, "Nobody seems the worse.")


@contextmanager
def _on_the_card(scene: Scene, encounter: Encounter) -> Iterator[None]:
    """What the table hears within stays on the players' screens."""
    said = len(scene.lines)
    yield
    heard = (line.text for line in scene.lines[said:] if line.text)
    scene.change(encounter, told=(*scene.get(Encounter, encounter.id).told, *heard))


def _inform(scene: Scene, encounter: Encounter, outcome: Outcome) -> None:
    if outcome.view and land_at(scene, encounter.hex):
        see(scene, within(encounter.hex, outcome.view))
        tell(scene, encounter, f"The land for {length(scene, outcome.view)} around is on the map.")
    if outcome.reveals:
        place = _lead_to(scene, encounter.hex, outcome.reveals)
        hear_of(scene, place)
        way = way_to(scene, place.hex)
        tell(scene, encounter, f"Now on the map: {lowered(place.name)}, {'close by' if way == 'here' else way}.")
        encounter = scene.get(Encounter, encounter.id)
        scene.change(encounter, places=(*encounter.places, place.id))
    teller = None
    if outcome.person:
        teller = new_person(scene, role=outcome.person, faction=encounter.faction * (encounter.sort == "patrol"))
        # The table has just heard how they look and behave, and it may be a cow.
        notes = f"Met on the way: {encounter.text} {encounter.notes}".strip()
        with _on_the_card(scene, encounter):
            introduce(scene, scene.change(teller, look="", manner="", notes=notes))
        teller = scene.change(teller, manner=teller.manner)
    if outcome.rumour:
        with _on_the_card(scene, encounter):
            if not tell_rumour(scene, teller):
                scene.say("There is no news that the party has not heard.")


def _lead_to(scene: Scene, hex: str, lead: Lead) -> Place:
    """The nearest that the party has not heard of. Where there is no such ruin nearby, there comes to be one."""

    def hexes_to(place: Place) -> int:
        return distance(hex, place.hex) if hex and place.hex else 0

    kind = Settlement if lead == "settlement" else Site
    known = sorted((each for each in places(scene) if isinstance(each, kind)), key=hexes_to)
    unheard = [each for each in known if each.hidden and hexes_to(each) <= _A_FEW_DAYS_WALK]
    if lead == "settlement" and known:
        return (unheard or known)[0]
    if fitting := [each for each in unheard if each.symbol() == lead or lead == "site"]:
        return fitting[0]
    around = (each for each in within(hex, 2) if each != hex) if hex else ()
    dry = [each for each in around if (land := land_at(scene, each)) and land.terrain != "water"]
    kind_of_site = {"bunker": "bunker", "cache": "bunker", "settlement": "homes"}.get(lead, "")
    return new_site(scene, kind=kind_of_site, hex=scene.secret_dice.pick(dry or [hex]))


def in_brief(world: World, encounter: Encounter, offer: Offer) -> str:
    """For the GM: 'Brings 1 find and a rumour. Costs 1 hour. On a failure: it comes to blows.'"""
    failed = "; ".join(_effects(world, encounter, offer.failed)) if offer.failed else ""
    told = [*_effects(world, encounter, offer), *[f"on a failure: {failed}"] * bool(failed)]
    return " ".join(f"{capitalized(each)}." for each in told)


def _effects(world: World, encounter: Encounter, outcome: Outcome) -> Iterator[str]:
    """What it brings, what it costs, and what else comes of it."""
    faction, days = world.maybe(Faction, encounter.faction), {need: getattr(outcome, need) for need in NEEDS}
    regard = f"{abs(outcome.regard)} regard with {lowered(faction.name)}" if faction else ""
    gains = (
        *(count > 0 and days_of(count, need) for need, count in days.items()),
        outcome.loot and counted(len(outcome.loot), "find"),
        outcome.item and outcome.item.name,
        outcome.heals and "healing",
        outcome.reveals and f"the way to {_LEADS[outcome.reveals]}",
        outcome.view and "the lie of the land",
        outcome.rumour and "a rumour",
        outcome.person and f"an NPC to keep ({outcome.person})",
        outcome.regard > 0 and regard,
    )
    costs = (
        *(count < 0 and need in tracked(world) and days_of(-count, need) for need, count in days.items()),
        outcome.hours and counted(outcome.hours, "hour"),
        outcome.regard < 0 and regard,
    )
    for verb, things in (("brings", gains), ("costs", costs)):
        if named := [each for each in things if each and isinstance(each, str)]:
            yield f"{verb} {listed(named)}"
    if outcome.harm:
        harm = camp_rules(world).ruins.hazard_told(_hazard(encounter, outcome))
        yield f"{'everyone' if outcome.everyone else 'whoever tries'} risks {harm}"
    yield from ["it ends without a fight"] * outcome.peace + ["it comes to blows"] * outcome.angers
