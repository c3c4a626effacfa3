"""What is seen on the way, where the party sleeps, and what it finds to eat and drink."""

from typing import Annotated, Literal

from msgspec import Meta

from scrounge.games.wasteland.journeys.records import change_journey, journey
from scrounge.games.wasteland.journeys.weather import land_dice
from scrounge.games.wasteland.region.records import Land
from scrounge.kit.scene import Scene
from scrounge.tables.listing import Listing

Kind = Literal["sight", "camp", "forage", "hunt", "water"]
Where = Land | Literal["road", "river"]
_REMEMBERED = 120


class Wayside(Listing, frozen=True, kw_only=True):
    """An entry in `[[wayside]]`."""

    kind: Kind = "sight"
    text: Annotated[str, Meta(max_length=1_000, description="A sentence or two, to read aloud.")] = ""
    lands: Annotated[tuple[Where, ...], Meta(description="Where it is found. With none, on any dry land.")] = ()


def wayside(scene: Scene, kind: Kind, *where: Where) -> str:
    """A line that suits the place. One that has been told waits its turn, and a sight is not seen twice."""
    told = journey(scene).told
    fit = [
        each
        for each in scene.content(Wayside).values()
        if each.kind == kind and (any(it in each.lands for it in where) if each.lands else "water" not in where)
    ]
    if fresh := [each for each in fit if each.id not in told]:
        found = land_dice(scene, kind, scene.clock, where).pick(fresh)
    elif fit and kind != "sight":
        found = min(fit, key=lambda each: told.index(each.id))
    else:
        return ""
    change_journey(scene, told=(*(id for id in told if id != found.id), found.id)[-_REMEMBERED:])
    return found.text or found.name
