"""Factions and settlements remember what the party has done."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.people.records import Deed, Faction, PaidJob, Settlement, holder_of
from scrounge.games.wasteland.people.standing import MOST_REGARD, blood_price, bounded, regard_in_words
from scrounge.games.wasteland.region.places import party_hex
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Left
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Minded = TypeVar("Minded", Faction, Settlement)

_MOST_REMEMBERED = 40


def remember(scene: Scene, who: Minded, change: int, text: str, *, killed: int = 0) -> Minded:
    """`text` is like 'Paid their toll'."""
    who = scene.get(type(who), who.id)
    deeds = (*who.deeds, Deed(scene.clock, text, change, killed))[-_MOST_REMEMBERED:]
    who = scene.change(who, regard=bounded(who.regard + change), deeds=deeds)
    _tell(scene, who, text, change)
    return who


def _tell(scene: Scene, who: Faction | Settlement, text: str, change: int) -> None:
    told = f"{who.name} will remember: {text.rstrip('.')} ({change:+}). To them the party are now"
    scene.say(f"{told} {regard_in_words(who.regard)}.", rule="regard", about=[who])


def enlist(scene: Scene, faction: Faction, characters: Iterable[Character]) -> None:
    """These are its people, wherever they fall."""
    standing = (id for id in scene.get(Faction, faction.id).members if scene.record(id))
    scene.change(faction, members=(*standing, *(each.id for each in characters)))


def faction_of(world: World, who: Character) -> Faction | None:
    """The one that they were enlisted in, or the holder of the land if they are of its kind."""
    if enlisted := next((each for each in world.all(Faction) if who.id in each.members), None):
        return enlisted
    holder, listing = holder_of(world, party_hex(world)), foe_rules(world).listing_of(who)
    return holder if holder and listing and listing.id in holder.foes else None


def count_the_dead(scene: Scene, left: Left) -> None:
    """A day's dead are one deed."""
    who = left.character
    if left.how != "dead" or who.side != "foe" or who.hidden or not (faction := faction_of(scene, who)):
        return
    last = faction.deeds[-1] if faction.deeds else None
    if last and last.killed and last.clock // DAY == scene.clock // DAY:
        killed = last.killed + 1
        more = blood_price(killed) - blood_price(last.killed)
        deed = structs.replace(last, text=f"Killed {killed} of their people", change=last.change - more, killed=killed)
        faction = scene.change(faction, regard=bounded(faction.regard - more), deeds=(*faction.deeds[:-1], deed))
        if more:
            _tell(scene, faction, deed.text, deed.change)
    else:
        remember(scene, faction, -blood_price(1), "Killed one of their people", killed=1)
        for enemy in filter(None, (scene.maybe(Faction, id) for id in faction.enemies)):
            remember(scene, enemy, 1, "Fought their enemies")
    for job in scene.all(PaidJob):
        if (job.task, job.stage, job.against) == ("bounty", "taken", faction.id) and job.wanted:
            scene.change(job, wanted=job.wanted - 1)


class RecordDeed(Action, frozen=True, kw_only=True):
    """A faction or a settlement remembers something that the party did, and thinks better or worse of it."""

    verb = "deed"
    title = "Remember a deed"
    page = "people"

    who: Annotated[str, Ask("Who remembers", arg=True, pick=(Faction, Settlement))]
    text: Annotated[str, Ask("Like 'Put out the granary fire'", label="What the party did", arg=True)]
    change: Annotated[
        int, Ask("1 is a favour, 3 a rescue, and below 0 a wrong", low=-2 * MOST_REGARD, high=2 * MOST_REGARD)
    ] = 1

    def apply(self, scene: Scene) -> Facts:
        if not (text := self.text.strip()[:200]):
            raise Refusal("Say what the party did.", field="text")
        if faction := scene.maybe(Faction, self.who):
            return {"regard": remember(scene, faction, self.change, text).regard}
        return {"regard": remember(scene, scene.get(Settlement, self.who), self.change, text).regard}
