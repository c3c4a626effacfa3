"""What factions do is news, which reaches the party in settlements."""

from collections.abc import Iterable

from scrounge.games.wasteland.people.records import Faction, News, Settlement, holder_of
from scrounge.games.wasteland.region.events import Arrived
from scrounge.games.wasteland.region.hexes import within
from scrounge.games.wasteland.region.places import hear_of
from scrounge.games.wasteland.region.records import Whereabouts
from scrounge.games.wasteland.wording import cut_short
from scrounge.kit.clock import DAY
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.names import lowered

_MOST_KEPT, _MOST_TOLD = 30, 6
"""Of what has been heard, and of what has not."""
_HEADLINE = 60


def day_told(clock: int) -> str:
    return f"Day {clock // DAY + 1}"


def headline(text: str) -> str:
    return cut_short(text, _HEADLINE)


def report(scene: Scene, text: str, clock: int, about: Iterable[Record]) -> None:
    """Old news that never reached the party is forgotten."""
    scene.put(News(name=headline(text), text=text, clock=clock, about=tuple(each.id for each in about)))
    scene.whisper(f"Elsewhere, on {day_told(clock).lower()}: {text}", rule="factions")
    for stale in [each for each in scene.all(News) if each.hidden][:-_MOST_KEPT]:
        scene.remove(stale)


def catch_up(scene: Scene) -> int:
    """The party hears the latest, and learns whose land is whose. Gives how much was new."""
    unheard = [each for each in scene.all(News) if each.hidden]
    for stale in unheard[:-_MOST_TOLD]:
        scene.remove(stale)
    for news in unheard[-_MOST_TOLD:]:
        tell_news(scene, news)
    for stale in [each for each in scene.all(News) if not each.hidden][:-_MOST_KEPT]:
        scene.remove(stale)
    party = scene.one(Whereabouts)
    _survey(scene, party.seen if party else ())
    return len(unheard)


def tell_news(scene: Scene, news: News) -> None:
    news = scene.change(news, hidden=False)
    scene.say(f"News from {day_told(news.clock).lower()}: {news.text}", rule="factions", about=[news], event="news")
    for record in map(scene.record, news.about):
        if isinstance(record, Faction):
            make_known(scene, record)
        elif isinstance(record, Settlement):
            hear_of(scene, record)


def make_known(scene: Scene, faction: Faction) -> Faction:
    if (faction := scene.get(Faction, faction.id)).hidden:
        faction = scene.change(faction, hidden=False)
        scene.say(f"{faction.name}: {faction.description}".rstrip(": "), about=[faction], event="met")
    return faction


def read_the_signs(scene: Scene, arrived: Arrived) -> None:
    """A faction marks its land, so the party knows whose it is in. A party that is lost maps none of it."""
    holder, party = holder_of(scene, arrived.hex), scene.one(Whereabouts)
    if holder and holder is not holder_of(scene, arrived.came_from):
        sign = f" {holder.sign}" * (holder.hidden or arrived.hex not in holder.known_land)
        scene.say(f"This land is held by {lowered(holder.name)}.{sign}".strip(), rule="factions")
    if holder:
        make_known(scene, holder)
    if not (party and party.astray):
        _survey(scene, within(arrived.hex, 1))


def _survey(scene: Scene, hexes: Iterable[str]) -> None:
    seen = set(hexes)
    for faction in scene.all(Faction):
        known = set(faction.known_land) - seen | seen.intersection(faction.land)
        if not faction.hidden and known != set(faction.known_land):
            scene.change(faction, known_land=tuple(sorted(known)))
